-- What C calls. Each entry calls the script, and gives back plain data that it has checked.

---@type Runtime
local runtime = ...
local host, fail, text_of, whole, call =
  runtime.host, runtime.fail, runtime.text_of, runtime.whole, runtime.call
local hooks, verbs, questions, phases =
  runtime.hooks, runtime.verbs, runtime.questions, runtime.phases

local LARGEST_NUMBER = runtime.LARGEST_NUMBER
local LONGEST_ORDER, MOST_LINES, MOST_FUNDS = 600, 200, 20

-- Calls a function of the script's, which is then blamed for what it gives back.
local function invoke(body, ...)
  host.enter(body)
  return (body(...))
end

local function reason_from(check, ...)
  local why = check and invoke(check, ...)
  if why and type(why) ~= "string" then
    fail("this function must give a reason as text, or nil if all is well")
  end
  return why or false
end

local function number_from(body, ...)
  local value = invoke(body, ...)
  if type(value) == "boolean" then return value and 1 or 0 end
  return whole(value, "what this function gives", -LARGEST_NUMBER, LARGEST_NUMBER)
end

local function lines_from(body, ...)
  local given, lines =
    type(body) == "function" and invoke(body, ...) or type(body) == "string" and body or {}, {}
  for i, line in ipairs(type(given) == "table" and given or { given }) do
    if type(line) ~= "string" or #line > LONGEST_ORDER or i > MOST_LINES then
      fail('this function must give an order such as bid(3) or "bid 3", or a list of them')
    end
    lines[i] = line
  end
  return lines
end

-- Each gets the table that runtime.entries makes. Its `place` is that of the subject.
local entries = {}

function entries.setup(c)
  call.has_table = true
  if hooks.setup then invoke(hooks.setup, c.g) end
  return true
end

-- Gives the next phase's number, or 0 at the end.
function entries.phase(c)
  call.has_table, call.phase = true, phases[c.number]
  local name = invoke(call.phase.run, c.g)
  if name == nil then return c.number % #phases + 1 end
  for _, phase in ipairs(phases) do
    if phase.name == name then return phase.number end
  end
  return name == "over" and 0
    or fail("this phase returns %s, which is neither a phase's name nor OVER", text_of(name))
end

function entries.ruling(c)
  call.has_table = true
  invoke(c.verb.run, c.g, c.order)
  return true
end

function entries.check_verb(c) return reason_from(c.verb.check, c.g, c.me, c.order) end

function entries.refuse(c) return reason_from(c.verb.refuse, c.g, c.me, c.order, c.is_for_later) end

function entries.foresee(c)
  if c.verb.foresee then invoke(c.verb.foresee, c.g, c.me, c.order) end
  return true
end

local function question_entry(name, body)
  entries[name] = function(c)
    local question = questions[c.number]
    return body(
      question,
      c.g,
      c.me,
      c.place > 0 and runtime.subject_at(question, c.place) or nil,
      c
    )
  end
end

question_entry("when", function(question, g, seat, subject)
  if question.about and subject == nil then return false end -- a seat that this match lacks
  local when = not question.when or invoke(question.when, g, seat, subject)
  return when and (question.optional or when == "optional") and "optional" or when and true or false
end)

question_entry(
  "worth_a_mail",
  function(question, g, seat, subject)
    return question.worth_a_mail == true
      or invoke(question.worth_a_mail, g, seat, subject) and true
      or false
  end
)

question_entry("prompt", function(question, g, me, subject)
  local prompt = reason_from(question.explain, g, me, subject)
  return prompt and runtime.without_stop(prompt)
end)

question_entry(
  "check_answer",
  function(question, g, me, subject, c) return reason_from(question.check, g, me, c.order, subject) end
)

question_entry(
  "default",
  function(question, g, me, subject) return lines_from(question.default, g, me, subject) end
)

local function offers(question, g, me, subject)
  if question.offers then return lines_from(question.offers, g, me, subject) end
  return runtime.legal_orders(
    question,
    subject,
    function(verb, order)
      return not (
        reason_from(verb.refuse, g, me, order, false)
        or reason_from(verb.check, g, me, order)
        or reason_from(question.check, g, me, order, subject)
      )
    end
  )
end
question_entry("offers", offers)

local function bot(question, g, me, subject)
  call.is_bot = true
  if question.bot then return lines_from(question.bot, g, me, subject) end
  local lines = offers(question, g, me, subject)
  return { lines[host.pick(#lines)] }
end
question_entry("bot", bot)

question_entry(
  "bot_if_it_likes",
  function(question, ...) return (question.bot or host.pick(2) == 1) and bot(question, ...) or {} end
)

function entries.fact(c) return number_from(runtime.facts[c.number].value, c.g, c.me) end

function entries.score(c) return hooks.score and number_from(hooks.score, c.g, c.me) or 0 end

function entries.wins(c) return invoke(hooks.wins, c.g, c.me) and 1 or 0 end

function entries.is_out(c) return invoke(hooks.is_out, c.g, c.me) and 1 or 0 end

function entries.check_options(c) return reason_from(hooks.check_options, c.g) end

function entries.may_press(c) return reason_from(hooks.may_press, c.g, c.me, call.seats[c.place]) end

function entries.groups(c)
  local groups, members = invoke(hooks.groups, c.g, c.me) or {}, {}
  for _, name in ipairs(runtime.keys_of(groups)) do
    local is_sound = type(name) == "string"
      and string.find(name, "^%l+$")
      and #name <= 24
      and type(groups[name]) == "table"
    for _, seat in ipairs(is_sound and groups[name] or { false }) do
      if not host.seat_number(seat) or #members == 1000 then
        fail("this function must give lists of seats, as {pack = {…}}")
      end
      members[#members + 1] = { group = name, seat = host.seat_number(seat) }
    end
  end
  return members
end

function entries.funds(c)
  local given, funds = invoke(hooks.funds, c.g, c.me) or {}, {}
  for i, label in ipairs(runtime.keys_of(given)) do
    if type(label) ~= "string" or #label > 40 or i > MOST_FUNDS then
      fail("this function must give amounts, as {gold = 3}")
    end
    funds[i] =
      { label = label, amount = whole(given[label], label, -LARGEST_NUMBER, LARGEST_NUMBER) }
  end
  return funds
end

function entries.describe(c)
  local blocks = {}
  invoke(hooks.describe or runtime.describe_plainly, c.g, c.me, runtime.page_for(blocks))
  return blocks
end

function entries.draw(c)
  local picture = { shapes = {} }
  invoke(hooks.draw, c.g, runtime.canvas_for(picture))
  return picture
end

---@param name string
---@param number integer
---@param g table
---@param seat integer 0 for none
---@param place integer likewise
---@param raw table|nil
---@param is_ahead boolean
---@param is_for_later boolean
---@return any
function runtime.entries(name, number, g, seat, place, raw, is_ahead, is_for_later)
  call.is_ahead = is_ahead
  table.move(g.seats, 1, #g.seats, 1, call.seats)
  return entries[name] {
    number = number,
    g = g,
    me = call.seats[seat],
    place = place,
    order = runtime.order_of(raw),
    verb = raw and verbs[raw.verb],
    is_for_later = is_for_later,
  }
end
