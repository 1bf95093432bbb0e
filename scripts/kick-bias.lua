-- The square of the farthest that a shifted kick may reach.
local REACH = 5

---@type Mod
local mod = { description = "Press a piece against something as it turns, and its kicks lean that way." }

---1 if the button is held and the piece cannot move that way; otherwise 0.
---@param game Game
---@param piece Piece
---@param held boolean?
---@param dx integer
---@param dy integer
---@return integer
local function presses(game, piece, held, dx, dy)
  local moved = { name = piece.name, state = piece.state, x = piece.x + dx, y = piece.y + dy }
  return held and not game:fits(moved) and 1 or 0
end

function mod.on_try_turn(game, _, _, kicks)
  local piece, held, step = game.piece, game.buttons, game.shift_step
  if not piece then return end
  local side = presses(game, piece, held.right, step, 0) - presses(game, piece, held.left, -step, 0)
  local down = presses(game, piece, held.soft, 0, -1)
  if side == 0 and down == 0 then return end

  local tests = {}
  ---@param dx integer
  ---@param dy integer
  local function lean(dx, dy)
    for _, kick in ipairs(kicks) do
      local x, y = kick.x + dx * step, kick.y + dy * step
      if x * dx >= 0 and x * x + y * y <= REACH * step * step then table.insert(tests, { x = x, y = y }) end
    end
  end
  if side ~= 0 then lean(side, -down) end
  if down ~= 0 then lean(0, -1) end
  return table.move(kicks, 1, #kicks, #tests + 1, tests)
end

return mod
