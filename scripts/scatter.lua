---@type Mod
local mod = { description = "Pieces enter in a random column." }

function mod.on_spawn(game, piece)
  -- A piece that shifts by several columns could never line up with the others from between them.
  piece.x = math.random(0, (game.width - piece.width) // game.shift_step) * game.shift_step
  -- Bad luck alone should not end the game.
  if game:fits(piece) then return { x = piece.x } end
end

return mod
