-- Lua's string patterns, matched in Lua. The library's own matcher can backtrack for years inside
-- one instruction, where no limit on work can stop it.

---@type Runtime
local runtime = ...
local byte, sub, concat, unpack = string.byte, string.sub, table.concat, table.unpack
local find_plainly, tointeger = string.find, math.tointeger

local PERCENT, OPEN, CLOSE, CARET, DOLLAR, DOT, DASH = byte("%[]^$.-", 1, -1)
local LEFT, RIGHT, STAR, PLUS, QUERY, ZERO, NINE, LETTER_B, LETTER_F = byte("()*+?09bf", 1, -1)
local UNFINISHED, POSITION = -1, -2

-- The classes of the C locale, as ranges from each odd byte to the next.
local CLASSES = {
  a = "azAZ",
  c = "\0\31\127\127",
  d = "09",
  g = "!~",
  l = "az",
  p = "!/:@[`{~",
  s = "\t\r  ",
  u = "AZ",
  w = "azAZ09",
  x = "afAF09",
}
local lower, char = string.lower, string.char

---@param c integer
---@param letter integer what follows a "%"
---@return boolean
local function in_class(c, letter)
  local name = lower(char(letter))
  local ranges = CLASSES[name]
  if not ranges then return c == letter end
  local is_in = false
  for i = 1, #ranges, 2 do
    is_in = is_in or (c >= byte(ranges, i) and c <= byte(ranges, i + 1))
  end
  return is_in == (name == char(letter))
end

-- Where the item that starts at `at` ends: one past a character, a class or a set.
---@param pattern string
---@param at integer
---@return integer
local function item_end(pattern, at)
  local first = byte(pattern, at)
  if first == PERCENT and at == #pattern then error("malformed pattern (ends with '%')", 0) end
  if first ~= OPEN then return at + (first == PERCENT and 2 or 1) end
  at = at + (byte(pattern, at + 1) == CARET and 2 or 1)
  repeat
    if at > #pattern then error("malformed pattern (missing ']')", 0) end
    at = at + (byte(pattern, at) == PERCENT and 2 or 1)
  until byte(pattern, at) == CLOSE
  return at + 1
end

---@param c integer|nil
---@param pattern string
---@param at integer
---@param after integer
---@return boolean
local function item_matches(c, pattern, at, after)
  local first = byte(pattern, at)
  if not c or first == DOT then return c ~= nil end
  if first == PERCENT then return in_class(c, byte(pattern, at + 1)) end
  if first ~= OPEN then return c == first end
  local wanted = byte(pattern, at + 1) ~= CARET
  at = at + (wanted and 1 or 2)
  while at < after - 1 do
    local low, dash, high = byte(pattern, at, at + 2)
    local is_range = low ~= PERCENT and dash == DASH and at + 2 < after - 1
    if low == PERCENT then
      if in_class(c, dash) then return wanted end
    elseif c >= low and c <= (is_range and high or low) then
      return wanted
    end
    at = at + (low == PERCENT and 2 or is_range and 3 or 1)
  end
  return not wanted
end

---@class Matching
---@field text string
---@field pattern string
---@field starts integer[] of the captures
---@field lengths integer[]

-- Matches the pattern from `at` against the text from `from`, and gives where the match ends.
---@type fun(m: Matching, from: integer, at: integer): integer|nil
local match

local function open_capture(m, from, at)
  local is_position = byte(m.pattern, at + 1) == RIGHT
  local count = #m.starts + 1
  m.starts[count], m.lengths[count] = from, is_position and POSITION or UNFINISHED
  local last = match(m, from, at + (is_position and 2 or 1))
  if not last then
    m.starts[count], m.lengths[count] = nil, nil
  end
  return last
end

local function close_capture(m, from, at)
  local open = #m.starts
  while open > 0 and m.lengths[open] ~= UNFINISHED do
    open = open - 1
  end
  if open == 0 then error("invalid pattern capture", 0) end
  m.lengths[open] = from - m.starts[open]
  local last = match(m, from, at + 1)
  if not last then m.lengths[open] = UNFINISHED end
  return last
end

local function match_balanced(m, from, at)
  local opener, closer = byte(m.pattern, at + 2, at + 3)
  if not closer then error("malformed pattern (missing arguments to '%b')", 0) end
  local depth = 1
  for i = from + 1, byte(m.text, from) == opener and #m.text or 0 do
    local c = byte(m.text, i)
    depth = depth + (c == closer and -1 or c == opener and 1 or 0)
    if depth == 0 then return match(m, i + 1, at + 4) end
  end
end

local function match_frontier(m, from, at)
  if byte(m.pattern, at + 2) ~= OPEN then error("missing '[' after '%f' in pattern", 0) end
  local after = item_end(m.pattern, at + 2)
  local before = from > 1 and byte(m.text, from - 1) or 0
  if
    not item_matches(before, m.pattern, at + 2, after)
    and item_matches(byte(m.text, from) or 0, m.pattern, at + 2, after)
  then
    return match(m, from, after)
  end
end

local function match_earlier(m, from, at)
  local index = byte(m.pattern, at + 1) - ZERO
  local start, length = m.starts[index], m.lengths[index]
  if not start or length == UNFINISHED then error("invalid capture index %" .. index, 0) end
  if
    length >= 0 and sub(m.text, start, start + length - 1) == sub(m.text, from, from + length - 1)
  then
    return match(m, from + length, at + 2)
  end
end

local function match_item(m, from, at)
  local text, pattern = m.text, m.pattern
  local after = item_end(pattern, at)
  local suffix = byte(pattern, after)
  local function fits(i) return item_matches(byte(text, i), pattern, at, after) end
  if suffix == QUERY then
    return fits(from) and match(m, from + 1, after + 1) or match(m, from, after + 1)
  elseif suffix == DASH then
    local last = match(m, from, after + 1)
    while not last and fits(from) do
      from = from + 1
      last = match(m, from, after + 1)
    end
    return last
  elseif suffix == STAR or suffix == PLUS then
    local most = from
    while fits(most) do
      most = most + 1
    end
    for i = most, from + (suffix == PLUS and 1 or 0), -1 do
      local last = match(m, i, after + 1)
      if last then return last end
    end
  elseif fits(from) then
    return match(m, from + 1, after)
  end
end

function match(m, from, at)
  local first, second = byte(m.pattern, at, at + 1)
  if not first then return from end
  if first == LEFT then return open_capture(m, from, at) end
  if first == RIGHT then return close_capture(m, from, at) end
  if first == DOLLAR and not second then return from > #m.text and from or nil end
  if first == PERCENT and second then
    if second == LETTER_B then return match_balanced(m, from, at) end
    if second == LETTER_F then return match_frontier(m, from, at) end
    if second >= ZERO and second <= NINE then return match_earlier(m, from, at) end
  end
  return match_item(m, from, at)
end

local function as_text(value)
  if type(value) == "number" then return runtime.text_of(value) end
  if type(value) ~= "string" then error("a string is expected, not a " .. type(value), 0) end
  return value
end

local function start_of(text, from)
  from = tointeger(from or 1) or error("the place to start from must be a whole number", 0)
  return from > 0 and from or (from == 0 or from < -#text) and 1 or #text + from + 1
end

-- The first match from `from` on that does not end at `not_at`: its start, its end and its captures.
local function search(text, pattern, from, not_at, may_anchor)
  local is_anchored = may_anchor and byte(pattern) == CARET
  local m = { text = text, pattern = pattern, starts = {}, lengths = {} }
  for start = from, is_anchored and math.min(from, #text + 1) or #text + 1 do
    local after = match(m, start, is_anchored and 2 or 1)
    if after and after ~= not_at then
      local captures = {}
      for i, length in ipairs(m.lengths) do
        if length == UNFINISHED then error("unfinished capture", 0) end
        captures[i] = length == POSITION and m.starts[i]
          or sub(text, m.starts[i], m.starts[i] + length - 1)
      end
      return start, after, captures
    end
    m.starts, m.lengths = {}, {}
  end
end

local function or_whole(captures, text, start, after)
  return #captures > 0 and captures or { sub(text, start, after - 1) }
end

local function expand(replacement, whole, captures)
  local pieces, at = {}, 1
  while true do
    local mark = find_plainly(replacement, "%", at, true)
    pieces[#pieces + 1] = sub(replacement, at, mark and mark - 1)
    if not mark then return concat(pieces) end
    local c = byte(replacement, mark + 1) or 0
    pieces[#pieces + 1] = c == PERCENT and "%"
      or c == ZERO and whole
      or c <= NINE and captures[c - ZERO]
      or error("invalid use of '%' in replacement string", 0)
    at = mark + 2
  end
end

local function replace(replacement, whole, captures)
  local value
  if type(replacement) == "table" then
    value = replacement[captures[1]]
  elseif type(replacement) == "function" then
    value = replacement(unpack(captures))
  else
    value = expand(as_text(replacement), whole, captures)
  end
  return value and as_text(value) or whole
end

local patterns = {}
runtime.patterns = patterns

function patterns.find(text, pattern, from, is_plain)
  text, pattern = as_text(text), as_text(pattern)
  if is_plain then
    runtime.host.spend(#text * (#pattern // 64 + 1))
    return find_plainly(text, pattern, from, true)
  end
  local start, after, captures = search(text, pattern, start_of(text, from), nil, true)
  if not start then return nil end
  return start, after - 1, unpack(captures)
end

function patterns.match(text, pattern, from)
  text = as_text(text)
  local start, after, captures = search(text, as_text(pattern), start_of(text, from), nil, true)
  if not start then return nil end
  return unpack(or_whole(captures, text, start, after))
end

function patterns.gmatch(text, pattern, from)
  text, pattern = as_text(text), as_text(pattern)
  from = start_of(text, from)
  local last
  return function()
    local start, after, captures = search(text, pattern, from, last, false)
    if not start then return nil end
    from, last = after, after
    return unpack(or_whole(captures, text, start, after))
  end
end

function patterns.gsub(text, pattern, replacement, most)
  text, pattern = as_text(text), as_text(pattern)
  local pieces, count, from, last = {}, 0, 1, nil
  while count < (most or math.huge) and not (count > 0 and byte(pattern) == CARET) do
    local start, after, captures = search(text, pattern, from, last, true)
    if not start then break end
    pieces[#pieces + 1] = sub(text, from, start - 1)
    pieces[#pieces + 1] =
      replace(replacement, sub(text, start, after - 1), or_whole(captures, text, start, after))
    count, from, last = count + 1, after, after
  end
  return concat(pieces) .. sub(text, from), count
end
