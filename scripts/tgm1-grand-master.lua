---@type Mod
local mod = { description = "Awards TGM1's GM grade for passing three checkpoints." }

---@type { level: integer, score: integer, seconds: integer }[]
local CHECKPOINTS = {
  { level = 300, score = 12000, seconds = 4 * 60 + 15 },
  { level = 500, score = 40000, seconds = 7 * 60 + 30 },
  { level = 999, score = 126000, seconds = 13 * 60 + 30 },
}

function mod.on_level_change(game, level, previous)
  for _, checkpoint in ipairs(CHECKPOINTS) do
    local crossed = previous < checkpoint.level and level >= checkpoint.level
    if crossed and game.score >= checkpoint.score and game.frame <= checkpoint.seconds * game.tick_rate then
      game.state.passed = (game.state.passed or 0) + 1
    end
  end
  if game.state.passed == #CHECKPOINTS then game.grade = "GM" end
end

return mod
