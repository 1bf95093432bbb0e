---A place that an O may take, as another piece or as itself.
---@class Change
---@field shape string The new piece's cells, top row first.
---@field state integer Its state, if it has those cells in several.
---@field x integer From the O's lower left cell to its own.
---@field y integer
---@field needs "snug"|"flat"|"room" It must be unable to move at all; unable to move up or down; or just fit.

---@param shape string
---@param state integer
---@param x integer
---@param y integer
---@param needs "snug"|"flat"|"room"|nil
---@return Change
local function to(shape, state, x, y, needs)
  return { shape = shape, state = state, x = x, y = y, needs = needs or "snug" }
end

local I, O, S, Z = "####", "##/##", ".##/##.", "##./.##"
local J_UP, L_UP, T_UP = "#../###", "..#/###", ".#./###"
local J_DOWN, L_DOWN, T_DOWN = "###/..#", "###/#..", "###/.#."

---What each run of three turns tries, in order.
---@type table<string, Change[]>
local CHANGES = {
  ["cw cw cw"] = { to(T_DOWN, 2, 0, -1), to(T_DOWN, 2, -1, -1), to(T_UP, 0, -1, 0) },
  ["ccw ccw ccw"] = { to(T_DOWN, 2, -1, -1), to(T_DOWN, 2, 0, -1), to(T_UP, 0, 0, 0) },
  ["cw ccw cw"] = {
    to(S, 2, 0, 0), to(S, 2, -1, -1), to(S, 2, -1, 0), to(Z, 2, -1, 0), to(Z, 2, 0, -1), to(Z, 2, 0, 0),
  },
  ["ccw cw ccw"] = {
    to(Z, 2, -1, 0), to(Z, 2, 0, -1), to(Z, 2, 0, 0), to(S, 2, 0, 0), to(S, 2, -1, -1), to(S, 2, -1, 0),
  },
  ["cw cw ccw"] = { to(L_DOWN, 2, -1, -1), to(J_DOWN, 2, -1, -1), to(J_UP, 0, 0, 0) },
  ["ccw ccw cw"] = { to(J_DOWN, 2, 0, -1), to(L_DOWN, 2, 0, -1), to(L_UP, 0, -1, 0) },
  ["flip flip flip"] = {
    to(I, 0, -1, 1, "flat"), to(I, 0, -2, 1, "flat"), to(I, 0, 0, 1, "flat"),
    to(I, 2, -1, 0, "room"), to(I, 2, -2, 0, "room"), to(I, 2, 0, 0, "room"),
  },
  ["cw flip cw"] = { to(O, 0, 1, -1, "room") },
  ["cw cw flip"] = { to(O, 0, 2, -1, "room") },
  ["cw flip flip"] = { to(O, 0, 1, -2, "room") },
  ["ccw flip ccw"] = { to(O, 0, -1, -1, "room") },
  ["ccw ccw flip"] = { to(O, 0, -2, -1, "room") },
  ["ccw flip flip"] = { to(O, 0, -1, -2, "room") },
}

---@type Mod
local mod = { description = "Turn a wedged O three times, and it becomes a piece that fits the gap." }

---Whether the piece has this shape, with each cell `scale` wide and high.
---@param game Game
---@param piece Piece|PieceSpec
---@param shape string
---@param scale number
---@return boolean
local function looks_like(game, piece, shape, scale)
  local rows, cells = shape:split("/"), game:cells({ name = piece.name, state = piece.state, x = 0, y = 0 })
  if #cells ~= 4 * scale * scale then return false end
  for _, cell in ipairs(cells) do
    local row, column = rows[#rows - cell.y // scale], cell.x // scale + 1
    if not row or row:sub(column, column) ~= "#" then return false end
  end
  return true
end

---Pieces are found by shape, so that their names do not matter.
---@param game Game
---@param o Piece
---@param change Change
---@return PieceSpec?
local function changed(game, o, change)
  local scale = o.width // 2
  for _, name in ipairs(change.shape == O and { o.name } or game.piece_names) do
    local states = game:states(name)
    for later = 0, states - 1 do
      local state = (change.state + later) % states
      local piece = { name = name, state = state, x = o.x + change.x * scale, y = o.y + change.y * scale }
      if looks_like(game, piece, change.shape, scale) then return piece end
    end
  end
end

---@param game Game
---@param piece Piece|PieceSpec
---@param dx integer
---@param dy integer
---@return boolean
local function blocked(game, piece, dx, dy)
  return not game:fits({ name = piece.name, state = piece.state, x = piece.x + dx, y = piece.y + dy })
end

---@param game Game
---@param piece Piece|PieceSpec
---@return boolean
local function wedged(game, piece)
  return blocked(game, piece, -1, 0) and blocked(game, piece, 1, 0)
end

---@param game Game
local function forget(game)
  game.state.turns = {}
end

mod.on_start, mod.on_hold, mod.on_lock = forget, forget, forget

function mod.on_turn(game, o, turn)
  local is_o = o.width == o.height and o.width % 2 == 0 and looks_like(game, o, O, o.width // 2)
  if not (is_o and wedged(game, o) and blocked(game, o, 0, -1)) then return forget(game) end
  local turns = game.state.turns
  table.insert(turns, turn)
  if #turns > 3 then table.remove(turns, 1) end

  for _, change in ipairs(CHANGES[table.concat(turns, " ")] or {}) do
    local piece = changed(game, o, change)
    if piece and game:fits(piece) then
      local covered, tight = blocked(game, piece, 0, 1), wedged(game, piece)
      local flat = covered and blocked(game, piece, 0, -1)
      if change.needs == "room" or flat and (change.needs == "flat" or tight) then
        game:replace_piece(piece, covered and tight and "full")
        return forget(game)
      end
    end
  end
end

return mod
