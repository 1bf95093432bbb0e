---@type Mod
local mod = {
  description = "Clears in quick succession multiply each other.",
  params = {
    seconds = { default = 4, min = 0.1, max = 60, help = "How long a streak lasts without a clear." },
  },
}

function mod.on_start(game)
  game.state.streak = 0
end

function mod.on_score(game, clear)
  if clear.lines == 0 then return end
  local state = game.state
  state.streak += 1
  state.ends = game.frame + math.ceil(game.params.seconds * game.tick_rate)
  game:hud("Streak", "x" .. state.streak)
  return clear.points * state.streak
end

function mod.on_frame(game)
  if game.state.streak > 0 and game.frame >= game.state.ends then
    game.state.streak = 0
    game:hud("Streak", nil)
  end
end

return mod
