---@type Mod
local mod = {
  description = "Pays a bonus for each piece that locks near the floor.",
  params = {
    bonus = { default = 50, min = 0, max = 1000, whole = true, help = "Points for a low piece." },
  },
}

function mod.on_score(game, clear)
  if clear.piece.y < 4 then
    return clear.points + game.params.bonus
  end
end

return mod
