return {
  buttons = { go = {} },
  on_press = function(game)
    game:replace_piece({ name = "P", state = 1, x = 0, y = 5 })
    game:note(60)
    game:effect("boom")
    game:push_garbage(1, 0)
    game:result("Presses", 1)
    game:result("events", "none")
    game:rank_by("Presses", 2.5)
    game:set("queue.previews", 1)
    game:set("look.ghost", false)
    print("pressed")
  end,
}
