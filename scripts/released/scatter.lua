---@type Mod
local mod = { description = "Pieces enter in a random column." }

function mod.on_spawn(game, piece)
  piece.x = math.random(0, game.width - piece.width)
  -- Bad luck alone should not end the game.
  if game:fits(piece) then return { x = piece.x } end
end

return mod
