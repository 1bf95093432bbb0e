-- Two more pieces, the first time that they run out.
return {
  on_lose = function(game, reason)
    if reason ~= "out-of-pieces" or game.state.spared then return end
    game.state.spared = true
    game.queue = { "L", "J" }
    return false
  end,
}
