-- What a script calls while it plays: asking, dice and the story. It also turns orders into tables.

---@type Runtime
local runtime = ...
local env, host, fail, text_of, types =
  runtime.env, runtime.host, runtime.fail, runtime.text_of, runtime.types
local check_list = runtime.check_list

local LONGEST_LINE, LONGEST_PURPOSE = 4000, 200

-- Of the call in hand. The machine starts afresh for each, so it needs no clearing.
---@class Call
---@field seats table[]
---@field has_table? boolean it may roll and tell
---@field is_bot? boolean
---@field is_ahead? boolean
---@field phase? table
runtime.call = { seats = {} }
local call = runtime.call

-- A seat, a name or a number, from the number that C knows it by.
---@param declared table
---@param number integer
---@return any
function runtime.value_of(declared, number)
  if declared.kind == "number" then return number end
  return (declared.names or call.seats)[number + 1]
end

-- A question's subject, from its place among them; and back.
function runtime.subject_at(question, place)
  local about = question.about
  return about and runtime.value_of(about, place - 1 + (about.least or 0)) or nil
end

local function place_of_subject(question, subject)
  for place = 1, subject ~= nil and question.subjects or 0 do
    if runtime.subject_at(question, place) == subject then return place end
  end
  if subject == nil and not question.about then return 0 end
  fail('"%s" is not asked about %s', question.prompt, text_of(subject))
end

---@param raw table|nil as table_functions.c gives it
---@return table|nil
function runtime.order_of(raw)
  if not raw then return nil end
  local verb = runtime.verbs[raw.verb]
  local order = { verb = verb.name, text = raw.text }
  for i, slot in ipairs(verb.slots) do
    local values = {}
    for k, number in ipairs(raw[i]) do
      values[k] = runtime.value_of(types[slot.type], number)
    end
    if slot.kind ~= "TEXT" then order[slot.key] = slot.is_list and values or values[1] end
  end
  return order
end

local function number_of_seat(seat, what)
  return host.seat_number(seat) or fail("%s takes a seat from g.seats, not %s", what, text_of(seat))
end

local function question_of(handle)
  local question = runtime.meaning_of(handle, "question")
    or fail("ask takes a question first, not %s", text_of(handle))
  if not call.phase then fail("only a phase can ask") end
  for _, declared in ipairs(call.phase.asks) do
    if declared == question then return question end
  end
  return fail('add "%s" to the `asks` of the phase %s', question.prompt, call.phase.name)
end

local function ask(handle, seat, subject)
  local question = question_of(handle)
  return runtime.order_of(
    host.ask(number_of_seat(seat, "ask"), place_of_subject(question, subject), question.number)
  )
end
env.ask = ask

local function ask_together(...)
  local numbers = {}
  for i = 1, select("#", ...) do
    numbers[i] = question_of((select(i, ...))).number
  end
  host.ask(0, 0, table.unpack(numbers))
end
env.ask_together = ask_together

function env.ask_all(handle)
  local orders = {}
  ask_together(handle)
  for _, seat in ipairs(call.seats) do
    orders[seat] = ask(handle, seat)
  end
  return orders
end

function env.asked_ahead() return call.is_ahead == true end

-- With no values the text is taken as it is, so a player's "%" does no harm.
---@param form any
---@param ... any
---@return string
function runtime.line_of(form, ...)
  local line = select("#", ...) > 0 and runtime.format(form, ...) or text_of(form)
  if #line > LONGEST_LINE then fail("a line may have at most %d bytes", LONGEST_LINE) end
  return line
end
local line_of = runtime.line_of

local function check_table(what)
  if not call.has_table then
    fail("%s works only in a phase, in game.setup and in a ruling", what)
  end
end

local function purpose_of(what, ...)
  check_table(what)
  if type((...)) ~= "string" then
    fail('%s needs a purpose, such as "attack by %%s", seat', what)
  end
  local purpose = line_of(...)
  return #purpose <= LONGEST_PURPOSE and purpose or fail("this purpose is too long")
end

function env.roll(sides, ...)
  return host.draw(
    runtime.whole(sides, "the number of sides", 1, host.MOST_SIDES),
    purpose_of("roll", ...),
    false
  )
end

function env.draw_lot(list, ...)
  local purpose = purpose_of("draw_lot", ...)
  return #check_list(list, "draw_lot") > 0 and list[host.draw(#list, purpose, true)] or nil
end

function env.shuffle(list, ...)
  local before = {}
  for i = 1, #check_list(list, "shuffle") do
    before[i] = list[i]
  end
  for i, from in ipairs(host.shuffle(#before, purpose_of("shuffle", ...))) do
    list[i] = before[from]
  end
  return list
end

function env.pick(from)
  if not call.is_bot then fail("pick is for a bot; a phase uses roll or draw_lot") end
  if type(from) == "table" then return from[host.pick(#from)] end
  return host.pick(runtime.whole(from, "the number to pick up to", 1, 1000000000))
end

local function teller(name, kind)
  env[name] = function(...)
    check_table(name)
    host.tell(kind, 0, line_of(...), nil)
  end
end
teller("tell", "event")
teller("tell_detail", "detail")
teller("heading", "heading")
teller("headline", "headline")

local function tell_to(name, seat, line, quote)
  check_table(name)
  host.tell(
    "event",
    seat == "everyone" and 0 or seat == "moderator" and -1 or number_of_seat(seat, name),
    line,
    quote
  )
end

function env.tell_only(seat, ...) tell_to("tell_only", seat, line_of(...)) end

function env.tell_quoting(seat, quote, ...)
  tell_to("tell_quoting", seat, line_of(...), text_of(quote))
end

-- It reaches only the moderator, and so shows in `scenario -v`.
function env.print(...)
  local texts = {}
  for i = 1, select("#", ...) do
    texts[i] = text_of((select(i, ...)))
  end
  if call.has_table then tell_to("print", "moderator", line_of(table.concat(texts, " "))) end
end

function env.contains(list, value)
  for i = 1, #check_list(list, "contains") do
    if list[i] == value then return i end
  end
  return nil
end
local contains, remove = env.contains, env.table.remove

function env.take(list, value)
  local at = contains(list, value)
  return at and remove(list, at)
end

function env.filter(list, test)
  local kept = {}
  for i = 1, #check_list(list, "filter") do
    if test(list[i]) then kept[#kept + 1] = list[i] end
  end
  return kept
end
