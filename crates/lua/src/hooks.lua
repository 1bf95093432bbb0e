-- Builds `game` and each hook's arguments. Tables are made here from plain values, which is several
-- times faster than making them in Rust.

---@type { xpcall: function, record: function, run: function }, { get: function, set: function, methods: table }
local sandbox, natives = ...
local xpcall, record = sandbox.xpcall, sandbox.record

---@type Game
local game = natives.methods
game.state = {}
setmetatable(game, { __index = natives.get, __newindex = natives.set, __metatable = false })

---@type string[]
local names

---@return Piece
local function piece(id, state, x, y, width, height)
  return { name = names[id + 1], state = state, x = x, y = y, width = width, height = height }
end

---@param hook function
local function plain(hook)
  return function(...) return xpcall(hook, record, game, ...) end
end

--- For hooks that take a piece and then up to two values.
---@param hook function
local function with_piece(hook)
  return function(first, second, ...) return xpcall(hook, record, game, piece(...), first, second) end
end

---@param hook function
local function with_clear(hook)
  return function(points, lines, spin, combo, back_to_back, perfect, chain, id, state, x, y, width, height, ...)
    return xpcall(hook, record, game, {
      points = points, lines = lines, rows = { ... }, spin = spin, combo = combo,
      back_to_back = back_to_back, perfect = perfect, chain = chain, piece = piece(id, state, x, y, width, height),
    })
  end
end

local ADAPTERS = {
  on_spawn = with_piece, on_try_move = with_piece, on_try_turn = with_piece, on_spin = with_piece,
  on_place = with_piece, on_move = with_piece, on_turn = with_piece,
  on_score = with_clear, on_lock = with_clear, on_clear = with_clear,
}

return {
  game = game,
  ---@param list string[]
  rename = function(list) names = list return true end,
  run_main = function() return xpcall(sandbox.run, record) end,
  ---@param name string
  ---@param hook function
  adapt = function(name, hook) return true, (ADAPTERS[name] or plain)(hook) end,
}
