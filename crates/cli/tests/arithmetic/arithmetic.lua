-- Each subject keeps a digest of all its results on the HUD, so a replay that differs on some machine names the subject.

local PRIME = 2147483647
local EDGES = { 0, -0, 1, -1, 0.5, -2.5, 0.1, 2 ^ 31, -2 ^ 31 - 1, 2 ^ 53 + 2, 2 ^ 63, 1e22, 1e308, 5e-324, 1 / 0, -1 / 0, 0 / 0 }
local NUMERALS = {
  "0x1p-1074", "0x.8p1", "0xffffffffffffffffff", "1e400", "-1e-400", "2.2250738585072011e-308", "9007199254740993",
  "1.00000000000000011102230246251565404236316680908203125", "inf", "nan", "-Infinity", "1,5", " 7 ", "1e", "1d2", "\xa01",
}

--- Mostly of a usual size, and now and then vast, tiny or awkward.
---@return number
local function any_number()
  local sort = math.random(8)
  if sort == 1 then return EDGES[math.random(#EDGES)] end
  if sort == 2 then return math.random(-999, 999) / 8 end
  return math.ldexp(math.random() - 0.5, if sort == 3 then math.random(-1070, 1020) else math.random(-8, 60))
end

---@type table<string, fun(a: number, b: number, c: number): ...any>
local SUBJECTS = {
  remainder = function(a, b, c)
    return a % b, a % 0.3, c % 7, a // b, math.fmod(a, b), a * b + c, tostring(a) % b
  end,
  power = function(a, b)
    return a ^ b, math.abs(a) ^ (b % 3), 1.07 ^ (a % 99), math.sqrt(a), math.exp(a % 50), math.log(a), math.log(a, b),
      math.log10(b)
  end,
  angles = function(a, b)
    return math.sin(a), math.cos(a), math.tan(a), math.asin(a % 1), math.acos(a % 1), math.atan(a), math.atan2(a, b),
      math.sinh(a % 9), math.cosh(a % 9), math.tanh(a), math.deg(a), math.rad(a)
  end,
  rounding = function(a, b, c)
    local whole, part = math.modf(a)
    return whole, part, math.floor(a), math.ceil(a), math.round(a), math.sign(a), math.min(a, b), math.max(a, b),
      math.clamp(a, -1, 1), math.ldexp(a, c), math.frexp(b)
  end,
  blending = function(a, b, c)
    return math.lerp(a, b, c % 1), math.map(a, 0, b, c, 0.7)
  end,
  bits = function(a, b, c)
    return bit32.bxor(a, b), bit32.lshift(a, c % 40), bit32.arshift(a, c), bit32.countlz(b), string.pack("<fd", a, b)
  end,
  writing = function(a, b, c)
    return tostring(a), `{b}`, c .. "", string.format("%d %5.0f %.2f %.30f", a, a, b, c),
      string.format("%e %.0E %g %#.3g %.17G %+08.1f", a, b, c, a, b, c), string.format("%x %o", a % 2 ^ 53 // 1, b % 999 // 1)
  end,
  reading = function(a, b)
    return tonumber(tostring(a)), tonumber(string.format("%.25e", b)), tonumber(NUMERALS[math.random(#NUMERALS)]),
      tonumber(string.format("%.0f", a % 2 ^ 70), 11), tonumber("-zz", 36)
  end,
  letters = function()
    local text = string.char(math.random(0, 255), math.random(0, 255))
    return text:upper(), text:lower(), text < "a\x80", string.format("%q", text), (text:gsub("%p", "p")),
      (text:gsub("%s", "s")), (text:gsub("%c", "c")), (text:gsub("%w", "w")), utf8.len(text)
  end,
  chance = function(a)
    return math.random(), math.random(6), math.random(-2 ^ 40, 2 ^ 40), math.random() * a
  end,
}

--- Takes in every bit of each value, by arithmetic that is exact on any machine.
---@param digest integer
---@return integer
local function digested(digest, ...)
  for index = 1, select("#", ...) do
    local value = select(index, ...)
    local bytes = if type(value) == "number" then string.pack("<d", value) else tostring(value)
    for at = 1, #bytes do digest = (digest * 257 + bytes:byte(at)) % PRIME end
  end
  return digest
end

---@type Mod
local mod = { description = "Scores each lock by a digest of many calculations." }

function mod.on_score(game, clear)
  local points = clear.points
  for name, subject in pairs(SUBJECTS) do
    local digest = game.state[name] or 0
    for _ = 1, 8 do
      -- A refusal is a result too, but its words may change between releases.
      local results = table.pack(pcall(subject, any_number(), any_number(), any_number()))
      digest = digested(digest, table.unpack(results, 1, if results[1] then results.n else 1))
    end
    game.state[name] = digest
    game:hud(name, digest)
    points += digest % 1000
  end
  return points
end

return mod
