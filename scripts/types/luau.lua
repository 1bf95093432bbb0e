---@meta
-- Luau's library, as mods have it. `.luarc.json` switches the language server's own off, but for `coroutine` and `utf8`.

_G = {}
_VERSION = "Luau"

---@generic T
---@param value? T
---@param message? any
---@return T
---@return any ...
function assert(value, message, ...) end

---@param problem any
---@param level? integer
function error(problem, level) end

---@param value any
---@return table
function getmetatable(value) end

---@generic V
---@param list V[]
---@return fun(list: V[], index?: integer): integer, V
---@return V[]
---@return integer
function ipairs(list) end

---@generic K, V
---@param t table<K, V>
---@param key? K
---@return K?
---@return V?
function next(t, key) end

---@generic K, V
---@param t table<K, V>
---@return fun(t: table<K, V>, key?: K): K, V
---@return table<K, V>
function pairs(t) end

---@param body function
---@return boolean ok
---@return any ...
function pcall(body, ...) end

---@param ... any
function print(...) end

---@return boolean
function rawequal(a, b) end

---@param t table
---@return any
function rawget(t, key) end

---@param value table|string
---@return integer
function rawlen(value) end

---@param t table
---@return table
function rawset(t, key, value) end

---@param name string A file in the mod's own folder.
---@return unknown
function require(name) end

---@param index integer|"#"
---@return any ...
function select(index, ...) end

---@param t table
---@param meta? table
---@return table
function setmetatable(t, meta) end

---@param value any
---@param base? integer
---@return number?
function tonumber(value, base) end

---@param value any
---@return string
function tostring(value) end

---@param value any
---@return "nil"|"boolean"|"number"|"string"|"table"|"function"|"thread"
function type(value) end

---@param value any
---@return string
function typeof(value) end

---@generic V
---@param list V[]
---@param first? integer
---@param last? integer
---@return V ...
function unpack(list, first, last) end

---@param body function
---@param handler function
---@return boolean ok
---@return any ...
function xpcall(body, handler, ...) end

---@class bit32lib
---@field arshift fun(x: number, bits: number): integer
---@field band fun(...: number): integer
---@field bnot fun(x: number): integer
---@field bor fun(...: number): integer
---@field btest fun(...: number): boolean
---@field bxor fun(...: number): integer
---@field byteswap fun(x: number): integer
---@field countlz fun(x: number): integer
---@field countrz fun(x: number): integer
---@field extract fun(x: number, bit: number, width?: number): integer
---@field lrotate fun(x: number, bits: number): integer
---@field lshift fun(x: number, bits: number): integer
---@field replace fun(x: number, value: number, bit: number, width?: number): integer
---@field rrotate fun(x: number, bits: number): integer
---@field rshift fun(x: number, bits: number): integer
bit32 = {}

---@class mathlib
---@field acos fun(x: number): number
---@field asin fun(x: number): number
---@field atan fun(y: number, x?: number): number
---@field atan2 fun(y: number, x: number): number
---@field ceil fun(x: number): integer
---@field cos fun(x: number): number
---@field cosh fun(x: number): number
---@field deg fun(x: number): number
---@field e number
---@field exp fun(x: number): number
---@field floor fun(x: number): integer
---@field fmod fun(x: number, y: number): number
---@field frexp fun(x: number): number, integer
---@field huge number
---@field isfinite fun(x: number): boolean
---@field isinf fun(x: number): boolean
---@field isnan fun(x: number): boolean
---@field ldexp fun(x: number, y: number): number
---@field lerp fun(from: number, to: number, part: number): number
---@field log fun(x: number, base?: number): number
---@field log10 fun(x: number): number
---@field map fun(x: number, low: number, high: number, new_low: number, new_high: number): number
---@field modf fun(x: number): integer, number
---@field nan number
---@field phi number
---@field pi number
---@field pow fun(x: number, y: number): number
---@field rad fun(x: number): number
---@field randomseed fun(seed: number)
---@field round fun(x: number): integer
---@field sign fun(x: number): integer
---@field sin fun(x: number): number
---@field sinh fun(x: number): number
---@field sqrt fun(x: number): number
---@field sqrt2 number
---@field tan fun(x: number): number
---@field tanh fun(x: number): number
---@field tau number
math = {}

---@generic N: number
---@param x N
---@return N
function math.abs(x) end

---@generic N: number
---@param x N
---@param low N
---@param high N
---@return N
function math.clamp(x, low, high) end

---@generic N: number
---@param x N
---@param ... N
---@return N
function math.max(x, ...) end

---@generic N: number
---@param x N
---@param ... N
---@return N
function math.min(x, ...) end

---@overload fun(): number
---@overload fun(high: number): integer
---@param low number
---@param high number
---@return integer
function math.random(low, high) end

---@class stringlib
---@field byte fun(text: string|number, first?: integer, last?: integer): integer, ...
---@field char fun(...: integer): string
---@field find fun(text: string|number, pattern: string, from?: integer, plain?: boolean): integer?, integer?, ...
---@field format fun(pattern: string, ...: any): string
---@field gmatch fun(text: string|number, pattern: string): fun(): string, ...
---@field gsub fun(text: string|number, pattern: string, with: string|number|table|function, limit?: integer): string, integer
---@field len fun(text: string|number): integer
---@field lower fun(text: string|number): string
---@field match fun(text: string|number, pattern: string, from?: integer): any, ...
---@field pack fun(format: string, ...: any): string
---@field packsize fun(format: string): integer
---@field rep fun(text: string|number, times: integer): string
---@field reverse fun(text: string|number): string
---@field split fun(text: string|number, separator?: string): string[]
---@field sub fun(text: string|number, first: integer, last?: integer): string
---@field unpack fun(format: string, bytes: string, from?: integer): ...
---@field upper fun(text: string|number): string
string = {}

---@class tablelib
---@field clear fun(t: table)
---@field concat fun(list: table, separator?: string, first?: integer, last?: integer): string
---@field create fun(count: integer, value?: any): table
---@field find fun(list: table, value: any, from?: integer): integer?
---@field getn fun(list: table): integer
---@field isfrozen fun(t: table): boolean
---@field maxn fun(list: table): integer
---@field move fun(from: table, first: integer, last: integer, at: integer, to?: table): table
---@field pack fun(...: any): table
---@field remove fun(list: table, index?: integer): any
---@field unpack fun(list: table, first?: integer, last?: integer): ...
table = {}

---@generic T: table
---@param t T
---@return T
function table.clone(t) end

---@generic T: table
---@param t T
---@return T
function table.freeze(t) end

---@overload fun(list: table, value: any)
---@param list table
---@param index integer
---@param value any
function table.insert(list, index, value) end

---@generic V
---@param list V[]
---@param before? fun(a: V, b: V): boolean
function table.sort(list, before) end
