---@type Mod
local mod = { description = "After a clear, a new piece that has no room is lifted until it fits." }

function mod.on_lock(game, clear)
  game.state.cleared = clear.lines > 0
end

function mod.on_spawn(game, piece)
  if not game.state.cleared then return end
  for y = piece.y, game.rows - piece.height do
    local lifted = { name = piece.name, state = piece.state, x = piece.x, y = y }
    if game:fits(lifted) then return lifted end
  end
end

return mod
