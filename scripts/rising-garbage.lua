---@type Mod
local mod = {
  description = "Garbage rises faster and faster. Each line that you clear holds it off for a second.",
  params = {
    seconds = { default = 8, min = 0.1, max = 600, help = "The time until the first row." },
    haste = { default = 0.97, min = 0.5, max = 1, help = "Each wait, as a share of the one before." },
  },
}

---@param game Game
local function show(game)
  game:hud("Next row", math.ceil((game.state.due - game.frame) / game.tick_rate) .. " s")
end

function mod.on_start(game)
  game.state.wait = game.params.seconds * game.tick_rate
  game.state.due = game.frame + game.state.wait
  show(game)
end

function mod.on_clear(game, clear)
  game.state.due += clear.lines * game.tick_rate
end

function mod.on_frame(game)
  local state = game.state
  if game.frame >= state.due then
    game:push_garbage()
    game:effect("shake")
    state.wait *= game.params.haste
    state.due = game.frame + state.wait
  end
  show(game)
end

return mod
