-- Cuts Luau's library down to what is safe and replays exactly. Runs before the mod, unguarded.

---@class Natives
---@field fraction fun(): number
---@field reseed fun(seed: number)
---@field print fun(line: string)
---@field vet fun(problem: any): any
---@field pattern_price fun(text: string, pattern: string): number
---@field set_pattern_price fun(price: number)
---@field file fun(name: string): integer
---@field chunk fun(file: integer): function

---@type Natives
local natives = ...

local type, select, error, rawget, getmetatable = type, select, error, rawget, getmetatable
local raw_next, raw_tostring, raw_pcall, raw_setmetatable = next, tostring, pcall, setmetatable
local pack, unpack, concat, raw_sort, raw_move = table.pack, table.unpack, table.concat, table.sort, table.move
local raw_format, raw_resume, floor, pow = string.format, coroutine.resume, math.floor, math.pow

local KEPT = {}
for name in string.gmatch([[
  _G _VERSION assert bit32 coroutine error getmetatable ipairs math rawequal rawget rawlen rawset
  select string table tonumber type typeof unpack utf8
]], "%S+") do
  KEPT[name] = true
end
for name in raw_next, table.clone(_G) do
  if not KEPT[name] then _G[name] = nil end
end
table.foreach, table.foreachi, math.noise = nil, nil, nil

-- Addresses never show.

---@param value any
---@return string
local function show(value)
  local kind = type(value)
  if kind == "string" or kind == "number" or kind == "boolean" or kind == "nil" then
    return raw_tostring(value)
  end
  local meta = getmetatable(value)
  local method = type(meta) == "table" and rawget(meta, "__tostring")
  if not method then return kind end
  local text = method(value)
  return type(text) == "string" and text or error("'__tostring' must return a string", 0)
end
tostring = show

function string.format(pattern, ...)
  local values = pack(...)
  for index = 1, values.n do
    local kind = type(values[index])
    if kind ~= "string" and kind ~= "number" then values[index] = show(values[index]) end
  end
  return raw_format(pattern, unpack(values, 1, values.n))
end

function print(...)
  local values = pack(...)
  for index = 1, values.n do values[index] = show(values[index]) end
  natives.print(concat(values, "\t", 1, values.n))
end

-- Tables iterate in sorted order: numbers, strings, false, true.

local RANKS = { number = 1, string = 2, boolean = 3 }

---@param t table
---@return (number|string|boolean)[]
local function sorted_keys(t)
  if type(t) ~= "table" then error("cannot iterate over " .. type(t), 0) end
  local keys, texts, in_order = {}, {}, true
  for key in raw_next, t do
    local rank = RANKS[type(key)]
    if rank == 1 then
      keys[#keys + 1] = key
      in_order = in_order and key == #keys
    elseif rank == 2 then
      texts[#texts + 1] = key
    elseif not rank then
      error("cannot iterate over a table whose keys are tables or functions: their order would differ between runs", 0)
    end
  end
  if not in_order then raw_sort(keys) end
  raw_sort(texts)
  raw_move(texts, 1, #texts, #keys + 1, keys)
  if rawget(t, false) ~= nil then keys[#keys + 1] = false end
  if rawget(t, true) ~= nil then keys[#keys + 1] = true end
  return keys
end

---@param t table
---@param keys any[]
---@param index integer the last key visited
---@return fun(): any, any
local function walk(t, keys, index)
  return function()
    while index < #keys do
      index += 1
      local value = rawget(t, keys[index])
      if value ~= nil then return keys[index], value end
    end
    return nil
  end
end

---@param t table
local function ordered_pairs(t)
  return walk(t, sorted_keys(t), 0), t, nil
end
pairs = ordered_pairs

---@return boolean
local function comes_after(a, b)
  if type(a) ~= type(b) then return RANKS[type(a)] > RANKS[type(b)] end
  if type(a) == "boolean" then return a and not b end
  return a > b
end

-- The walk in progress, so that calling `next` in a loop does not sort at every step.
local walked, walked_key, walker

---@param t table
---@param key any
local function ordered_next(t, key)
  if key == nil or not rawequal(t, walked) or key ~= walked_key then
    local keys, index = sorted_keys(t), 0
    while key ~= nil and index < #keys and not comes_after(keys[index + 1], key) do index += 1 end
    walked, walker = t, walk(t, keys, index)
  end
  local value
  walked_key, value = walker()
  return walked_key, value
end
next = ordered_next

--- What every `for ... in` passes through.
local function each(source, state, control)
  if source == ordered_next and control == nil then return ordered_pairs(state) end
  if type(source) ~= "table" then return source, state, control end
  local meta = getmetatable(source)
  if type(meta) ~= "table" then return ordered_pairs(source) end
  if rawget(meta, "__iter") then return each(meta.__iter(source)) end
  if rawget(meta, "__call") then return function(...) return source(...) end, state, control end
  return ordered_pairs(source)
end

function setmetatable(t, meta)
  if type(meta) == "table" and rawget(meta, "__mode") ~= nil then
    error("weak tables are not available, since games must replay exactly", 0)
  end
  return raw_setmetatable(t, meta)
end

-- The other library functions are charged for their work in Rust, but this one does its work later.

local raw_gmatch = string.gmatch

local function matched(...)
  natives.set_pattern_price(0)
  return ...
end

function string.gmatch(text, pattern)
  local next_match, price = raw_gmatch(text, pattern), natives.pattern_price(text, pattern)
  if price == 0 then return next_match end
  return function()
    natives.set_pattern_price(price)
    return matched(next_match())
  end
end

-- A budget that runs out cannot be caught.

local function vetted(ok, ...)
  if ok then return ok, ... end
  return false, natives.vet((...))
end

function pcall(...)
  return vetted(raw_pcall(...))
end

function coroutine.resume(...)
  return vetted(raw_resume(...))
end

local function handled(handler, ok, ...)
  if ok then return ok, ... end
  return false, (select(2, vetted(raw_pcall(handler, ...))))
end

function xpcall(body, handler, ...)
  return handled(handler, vetted(raw_pcall(body, ...)))
end

-- Arithmetic and chance are the same everywhere.

local frexp = math.frexp
function math.frexp(x)
  local fraction, exponent = frexp(x)
  return fraction, if fraction - fraction == 0 then exponent else 0
end

-- MinGW's drops the sign of a fraction that is zero.
local modf = math.modf
function math.modf(x)
  local whole, fraction = modf(x)
  return whole, if fraction == 0 and (whole < 0 or 1 / whole < 0) then -0 else fraction
end

-- A remainder is a product and a difference, each rounded. Luau built to fuse the two would play other games.
local dividend, divisor = tonumber("1e17"), tonumber("0.3")
local product = floor(dividend / divisor) * divisor
if dividend % divisor ~= dividend - product then
  error("this build of Minoforge cannot run mods exactly; build it with no CXXFLAGS that change arithmetic", 0)
end

function math.random(low, high)
  if low == nil then return natives.fraction() end
  if high == nil then low, high = 1, low end
  low, high = floor(low), floor(high)
  if not (low <= high) then error("math.random: the interval is empty", 0) end
  return low + floor(natives.fraction() * (high - low + 1))
end

function math.randomseed(seed)
  natives.reseed(seed)
end

-- The guard writes `a ^ b` as `a ^ power ^ b`, which calls this twice: first to keep `b`, then to raise `a`.
local power = {}
raw_setmetatable(power, {
  __metatable = false,
  __pow = function(base, exponent)
    if not rawequal(base, power) then
      if not (tonumber(base) and tonumber(power[1])) then
        error("attempt to perform arithmetic (^) on " .. type(base) .. " and " .. type(power[1]), 0)
      end
      return pow(base, power[1])
    end
    power[1] = exponent
    return power
  end,
})

-- Files.

local last_return, modules, LOADING = { 1 }, {}, {}

---@param file? integer its place among the mod's files; nil for its own
---@param name? string
local function run(file, name)
  file = file or 0
  if modules[file] == LOADING then error("`" .. name .. "` requires itself", 0) end
  if modules[file] == nil then
    modules[file] = LOADING
    local result = natives.chunk(file)(each, power, last_return)
    modules[file] = result == nil or result
  end
  return modules[file]
end

function require(name)
  return run(natives.file(type(name) == "string" and name or error("require needs a file's name", 0)), name)
end

return { last_return = last_return, run = run }
