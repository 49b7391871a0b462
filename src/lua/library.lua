-- The standard library that a script gets. Whatever could differ between two machines, or could do
-- unbounded work within one instruction, is left out or written anew.

---@type Runtime
local runtime = ...
local host, patterns = runtime.host, runtime.patterns
local concat, sort, unpack, pack = table.concat, table.sort, table.unpack, table.pack
local format, rep, tointeger = string.format, string.rep, math.tointeger

---@param text string
---@param ... any
function runtime.fail(text, ...) error(format(text, ...), 0) end
local fail = runtime.fail

local function copy_of(from, names)
  local copy = {}
  for name in string.gmatch(names, "%S+") do
    copy[name] = from[name]
  end
  return copy
end

local env =
  copy_of(_G, "assert error ipairs rawequal rawget rawlen rawset select tonumber type _VERSION")
runtime.env = env
env._G, env.components, env.pcall = env, runtime.components, host.pcall

-- The real one would run its handler where the limits cannot reach.
function env.xpcall(body, handler, ...)
  local results = pack(host.pcall(body, ...))
  if results[1] then return unpack(results, 1, results.n) end
  return false, (handler(results[2]))
end

-- An address, and the sign of a NaN, differ from one machine to the next.
---@param value any
---@return string
function runtime.text_of(value)
  local kind = type(value)
  if value ~= value then return "nan" end
  if kind ~= "table" and kind ~= "function" then return tostring(value) end
  local text = tostring(value)
  if text == "-nan" then return "nan" end -- from a `__tostring` that gave a NaN
  return text == kind .. ": " .. format("%p", value) and kind or text
end
local text_of = runtime.text_of
env.tostring = text_of

-- For a value that Lua's own library would turn into text, and so show the sign of a NaN.
---@param value any
---@return any
local function without_sign(value) return value ~= value and "nan" or value end

-- Lua's own order of keys depends on a seed that it takes from addresses and the clock.
local RANKS = { number = 1, string = 2, boolean = 3, table = 4 }
local seat_number = host.seat_number

local function comes_first(a, b)
  local kind = type(a)
  if kind ~= type(b) then return RANKS[kind] < RANKS[type(b)] end
  if kind == "table" then return seat_number(a) < seat_number(b) end
  if kind == "boolean" then return b and not a end
  return a < b
end

---@param record table
---@return any[]
function runtime.keys_of(record)
  if type(record) ~= "table" then fail("a table is expected, not a %s", type(record)) end
  local keys = {}
  for key in next, record do
    if type(key) == "function" or (type(key) == "table" and not seat_number(key)) then
      fail("keys that are tables or functions have no fixed order; use a list")
    end
    keys[#keys + 1] = key
  end
  sort(keys, comes_first)
  return keys
end
local keys_of = runtime.keys_of

function env.pairs(record)
  local keys, at = keys_of(record), 0
  return function()
    repeat
      at = at + 1
    until keys[at] == nil or rawget(record, keys[at]) ~= nil
    if keys[at] ~= nil then return keys[at], rawget(record, keys[at]) end
  end,
    record,
    nil
end

function env.next(record, last)
  for _, key in ipairs(keys_of(record)) do
    if last == nil or comes_first(last, key) then return key, rawget(record, key) end
  end
  return nil
end

-- `__gc` and `__mode` would show when garbage is collected. A copy is kept, so that neither can be
-- added later.
local METAMETHODS = {}
for name in
  string.gmatch(
    "index newindex call tostring len eq lt le concat add sub mul div idiv mod pow unm "
      .. "band bor bxor bnot shl shr",
    "%S+"
  )
do
  METAMETHODS[#METAMETHODS + 1] = "__" .. name
end
local copies = {}

function env.setmetatable(record, meta)
  if type(record) ~= "table" or (meta ~= nil and type(meta) ~= "table") then
    fail("setmetatable takes two tables")
  end
  if meta and (rawget(meta, "__gc") or rawget(meta, "__mode") or rawget(meta, "__close")) then
    fail("a game cannot use __gc, __mode or __close")
  end
  local copy = meta and {}
  for _, name in ipairs(meta and METAMETHODS or {}) do
    copy[name] = rawget(meta, name)
  end
  if copy then copies[copy] = meta end
  return setmetatable(record, copy)
end

function env.getmetatable(value) return copies[getmetatable(value) or false] end

runtime.LARGEST_NUMBER = 999999999 -- It fits a C int.

---@param value any
---@param what string
---@param least? integer with `most`, or neither
---@param most? integer
---@return integer
function runtime.whole(value, what, least, most)
  local number = type(value) == "number" and tointeger(value)
  if not number or (least and (number < least or number > most)) then
    local range = least and format(" from %d to %d", least, most) or ""
    fail("%s must be a whole number%s, not %s", what, range, text_of(value))
  end
  return number --[[@as integer]]
end

---@param list any
---@param what string the function that was given it
---@return any[]
function runtime.check_list(list, what)
  if type(list) ~= "table" then fail("%s takes a list first, not %s", what, text_of(list)) end
  return list
end
local whole, check_list = runtime.whole, runtime.check_list

env.table = { pack = pack, unpack = unpack }

function env.table.move(from, first, last, start, to)
  to = to or from
  local span = whole(last, "a position") - whole(first, "a position")
  local is_backwards = whole(start, "a position") > first and rawequal(from, to)
  for i = is_backwards and span or 0, is_backwards and 0 or span, is_backwards and -1 or 1 do
    to[start + i] = from[first + i]
  end
  return to
end
local move = env.table.move

function env.table.insert(list, ...)
  local count = #check_list(list, "table.insert")
  if select("#", ...) == 1 then
    list[count + 1] = ...
    return
  end
  local at, value = ...
  if select("#", ...) ~= 2 or whole(at, "a position") < 1 or at > count + 1 then
    fail("table.insert: position out of bounds")
  end
  move(list, at, count, at + 1)
  list[at] = value
end

function env.table.remove(list, at)
  local count = #check_list(list, "table.remove")
  at = whole(at or count, "a position")
  if at ~= count and (at < 1 or at > count + 1) then
    fail("table.remove: position out of bounds")
  end
  local value = list[at]
  move(list, at + 1, count, at)
  list[math.max(at, count)] = nil
  return value
end

-- It takes seats too, as their names.
function env.table.concat(list, separator, first, last)
  local texts = {}
  for i = first or 1, last or #check_list(list, "table.concat") do
    texts[#texts + 1] = seat_number(list[i]) and text_of(list[i]) or without_sign(list[i]) or false
  end
  return concat(texts, without_sign(separator))
end

local function less(a, b)
  if seat_number(a) and seat_number(b) then return seat_number(a) < seat_number(b) end
  return a < b
end

-- A merge sort, so equals keep their order. The library's takes pivots from the clock.
function env.table.sort(list, before)
  before = before or less
  local count = #check_list(list, "table.sort")
  local from, to, run = move(list, 1, count, 1, {}), {}, 1
  while run < count do
    for start = 1, count, 2 * run do
      local middle, after = math.min(start + run, count + 1), math.min(start + 2 * run, count + 1)
      local left, right = start, middle
      for i = start, after - 1 do
        if left < middle and (right == after or not before(from[right], from[left])) then
          to[i], left = from[left], left + 1
        else
          to[i], right = from[right], right + 1
        end
      end
    end
    from, to, run = to, from, 2 * run
  end
  move(from, 1, count, 1, list)
end

env.math = copy_of(
  math,
  "abs ceil floor fmod huge max maxinteger min mininteger modf pi sqrt tointeger type ult"
)

-- C libraries differ in the last digits of these, but sums and products are the same everywhere.
function env.math.sin(angle)
  local x = (angle + math.pi) % (2 * math.pi) - math.pi
  local term, sum = x, x
  for n = 2, 30, 2 do
    term = -term * x * x / (n * (n + 1))
    sum = sum + term
  end
  return sum
end
local sin = env.math.sin

function env.math.cos(angle) return sin(angle + math.pi / 2) end

-- Each is called by its own name, which Lua then gives in an error about an argument.
env.utf8 = copy_of(utf8, "char charpattern")
function env.utf8.codepoint(text, ...) return utf8.codepoint(without_sign(text), ...) end
function env.utf8.codes(text, ...) return utf8.codes(without_sign(text), ...) end
function env.utf8.len(text, ...) return utf8.len(without_sign(text), ...) end
function env.utf8.offset(text, ...) return utf8.offset(without_sign(text), ...) end

env.string = copy_of(string, "char")
function env.string.byte(text, ...) return string.byte(without_sign(text), ...) end
function env.string.sub(text, ...) return string.sub(without_sign(text), ...) end
function env.string.len(text) return string.len(without_sign(text)) end
function env.string.lower(text) return string.lower(without_sign(text)) end
function env.string.reverse(text) return string.reverse(without_sign(text)) end
function env.string.upper(text) return string.upper(without_sign(text)) end

for _, name in ipairs { "find", "match", "gmatch", "gsub" } do
  env.string[name] = patterns[name]
end

function env.string.rep(text, count, separator)
  host.spend(whole(count, "the number of copies"))
  return rep(without_sign(text), count, without_sign(separator))
end

---@param form string
---@param ... any
---@return string
function runtime.format(form, ...)
  if type(form) ~= "string" then fail("text is expected, not %s", text_of(form)) end
  local values = pack(...)
  host.spend(#form)
  for letter in string.gmatch(form, "%%[-+ #.%d]*(.?)") do
    if letter == "p" then fail("%%p would show an address") end
  end
  for i = 1, values.n do
    local value = values[i]
    if type(value) == "table" or type(value) == "function" or value ~= value then
      values[i] = text_of(value)
    end
  end
  return format(form, unpack(values, 1, values.n))
end
env.string.format = runtime.format

-- Methods of strings are the script's too, so the runtime never calls one.
getmetatable("").__index = env.string
