---@type Mod
local mod = {
  description = "You cannot lose: a full field is swept clean, and the pace never rises.",
  params = {
    seconds = { default = 1, min = 0, max = 60, help = "The least time that a row of falling takes." },
  },
}

function mod.on_gravity(game, frames)
  return math.max(frames, game.params.seconds * game.tick_rate)
end

function mod.on_lose(game)
  game:set_board("")
  game:message("Breathe")
  game:effect("flash")
  return false
end

return mod
