---@type Mod
local mod = {
  description = "The game is won by clearing with a few pieces in a row.",
  params = {
    streak = { default = 3, min = 1, max = 50, whole = true, help = "Clears in a row that win." },
  },
}

---@param game Game
---@param streak integer
local function set_streak(game, streak)
  game.state.streak = streak
  game:bar("Streak", streak, game.params.streak)
end

function mod.on_start(game)
  set_streak(game, 0)
end

function mod.on_lock(game, clear)
  set_streak(game, clear.lines > 0 and game.state.streak + 1 or 0)
  if game.state.streak >= game.params.streak then
    game:win()
  end
end

return mod
