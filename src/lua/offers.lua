-- Writes orders from a verb's form: for examples, for a report's links, and for a bot.

---@type Runtime
local runtime = ...
local host, fail, text_of, types, call =
  runtime.host, runtime.fail, runtime.text_of, runtime.types, runtime.call

local MOST_TRIED, FIRST_TRIED, MOST_OFFERED = 1000, 100, 64
local SOME_TEXT = "a few words"

-- What is written for a slot, as a list. Nil and an empty list both give an empty one.
---@param slot table
---@param value any
---@return any[]
local function things_in(slot, value)
  local is_list = slot.is_list and type(value) == "table" and not host.seat_number(value)
  return is_list and value or { value }
end

-- The parts in brackets that have a value, and the first slot that needs a value and has none.
---@param verb table
---@param values any[]
---@return table<integer, boolean>, table|nil
local function find_given(verb, values)
  local is_given = {}
  for i, slot in ipairs(verb.slots) do
    if slot.group and #things_in(slot, values[i]) > 0 then is_given[slot.group] = true end
  end
  for i, slot in ipairs(verb.slots) do
    local is_needed = not slot.group or is_given[slot.group]
    if is_needed and #things_in(slot, values[i]) == 0 then return is_given, slot end
  end
  return is_given, nil
end

-- The values are in the order of the form. A part in brackets is left out if it has no value.
---@param verb table
---@param values any[]
---@return string
function runtime.spell(verb, values)
  local is_given, lacking = find_given(verb, values)
  if lacking then
    fail(
      '"%s" needs %s, but argument %d of %s(…) is %s',
      verb.usage,
      lacking.what,
      lacking.slot,
      verb.name,
      values[lacking.slot] == nil and "nil" or "an empty list"
    )
  end
  local words = { verb.name }
  for _, part in ipairs(verb.parts) do
    if not part.group or is_given[part.group] then
      for _, each in ipairs(things_in(part, part.word or values[part.slot])) do
        words[#words + 1] = text_of(each)
      end
    end
  end
  return table.concat(words, " ")
end

---@param verb table
---@return string
function runtime.example_of(verb)
  local values = {}
  for i, slot in ipairs(verb.slots) do
    local declared = types[slot.type]
    values[i] = declared.kind == "seat" and "ada"
      or declared.kind == "text" and SOME_TEXT
      or declared.names and declared.names[1]
      or math.min(math.max(1, declared.least), declared.most)
  end
  return runtime.spell(verb, values)
end

-- The verb may also answer a question that has no subject, and its slot is then like any other.
---@param slot table
---@param subject any
---@return boolean
local function is_fixed(slot, subject) return slot.is_subject and subject ~= nil end

-- How many values a slot can have. One in brackets has one more, which is nil.
local function count_values(slot, subject)
  local declared = types[slot.type]
  local count = declared.kind == "number" and declared.most - declared.least + 1
    or declared.kind == "text" and 1
    or #(declared.names or call.seats)
  return is_fixed(slot, subject) and 1 or count + (slot.group and 1 or 0)
end

local function value_at(slot, place, subject)
  local declared = types[slot.type]
  if is_fixed(slot, subject) then return subject end
  if slot.group and place == 0 then return nil end
  if declared.kind == "text" then return SOME_TEXT end
  return runtime.value_of(declared, place - (slot.group and 1 or 0) + (declared.least or 0))
end

-- Tries every order of a form, or if they are too many the first hundred and then a sample.
local function add_legal(lines, verb, subject, is_legal)
  local total = 1.0
  for _, slot in ipairs(verb.slots) do
    total = total * count_values(slot, subject)
  end
  local luck, seen = host.pick(1 << 30), {}
  for try = 0, math.min(total, MOST_TRIED) - 1 do
    local values, order, rest = {}, { verb = verb.name }, math.tointeger(try)
    for i = #verb.slots, 1, -1 do
      local slot = verb.slots[i]
      if total > MOST_TRIED and try >= FIRST_TRIED then
        luck = luck * 6364136223846793005 + 1442695040888963407
        rest = luck >> 33
      end
      local count = count_values(slot, subject)
      values[i], rest = value_at(slot, rest % count, subject), rest // count
      order[slot.key] = slot.is_list and { values[i] } or values[i]
    end
    local _, lacking = find_given(verb, values)
    local line = not lacking and is_legal(verb, order) and runtime.spell(verb, values)
    if line and not seen[line] then
      seen[line], lines[#lines + 1] = true, line
    end
  end
end

-- Legal answers to a question. Of very many it keeps the first, and others at even steps.
---@param question table
---@param subject any
---@param is_legal fun(verb: table, order: table): boolean
---@return string[]
function runtime.legal_orders(question, subject, is_legal)
  local offers = {}
  for _, verb in ipairs(question.verbs) do
    local lines = {}
    add_legal(lines, verb, subject, is_legal)
    local stride = (#lines - 1) // MOST_OFFERED + 1
    for i = host.pick(stride), #lines, math.max(stride, 1) do
      offers[#offers + 1] = lines[i]
    end
  end
  return offers
end
