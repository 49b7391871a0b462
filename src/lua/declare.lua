-- What a script declares as it loads: the game, its state, verbs, questions and phases.

---@type Runtime
local runtime = ...
local env, host, fail, text_of, keys_of =
  runtime.env, runtime.host, runtime.fail, runtime.text_of, runtime.keys_of
local meaning_of, type_of, whole, types =
  runtime.meaning_of, runtime.type_of, runtime.whole, runtime.types
local find, match, lower, concat = string.find, string.match, string.lower, table.concat

local MOST_SEATS, MOST_SLOTS = host.MOST_SEATS, host.MOST_SLOTS
local MOST_OF_EACH, MOST_SUBJECTS, LONGEST_TEXT = 64, 100, 400
local USUALLY_SHOWN, MOST_SHOWN = 8, 64

-- The words of the order language. `turnpost check` tests verbs against the office's commands.
local RESERVED = " always plan if then else cancel wait done speed "

local verbs, questions, phases, facts, options, hooks = {}, {}, {}, {}, {}, {}
runtime.verbs, runtime.questions, runtime.phases, runtime.facts, runtime.hooks =
  verbs, questions, phases, facts, hooks
local state_fields, seat_fields, state_line = {}, {}, 1
local env_map, env_seat, one_of = env.map, env.SEAT, env.one_of -- The script may reuse these names.
local kinds = { SEAT = env.SEAT, NUMBER = env.number(0, 999999), TEXT = env.text() }

-- Raises an error about something that was declared earlier.
local function fail_at(line, ...)
  host.enter(line)
  fail(...)
end

local function short_text(value, what)
  if type(value) ~= "string" or #value > LONGEST_TEXT then
    fail("%s must be text of at most %d bytes", what, LONGEST_TEXT)
  end
  return value
end

local function word(value, what)
  if type(value) ~= "string" or not find(value, "^%l[%l%d-]*$") or #value > 24 then
    fail("%s must be one word in lower case, not %s", what, text_of(value))
  end
  return value
end

-- `allowed` gives the Lua types that each key may have.
local function check_key(allowed, key, value, what)
  if not allowed[key] then
    fail('%s has no "%s"; it may have %s', what, text_of(key), concat(keys_of(allowed), ", "))
  elseif not find(allowed[key], type(value), 1, true) then
    fail('%s: "%s" must be a %s', what, key, allowed[key])
  end
  return type(value) == "string" and short_text(value, key) or value
end

local function settings_of(given, allowed, what)
  runtime.check_declaring()
  local settings = { line = host.where() }
  for _, key in ipairs(keys_of(given or {})) do
    settings[key] = check_key(allowed, key, given[key], what)
  end
  return settings
end

local function add(list, declared, what)
  for _, other in ipairs(list) do
    if other.name == declared.name then fail('there is a %s "%s" already', what, declared.name) end
  end
  if #list == MOST_OF_EACH then fail("a game may declare at most %d of these", MOST_OF_EACH) end
  declared.number = #list + 1
  list[declared.number] = declared
end

local GAME_KEYS = {
  summary = "string",
  seats = "table",
  demo_options = "string",
  test_options = "table",
  setup = "function",
  check_options = "function",
  score = "function",
  wins = "function",
  is_out = "function",
  describe = "function",
  draw = "function",
  funds = "function",
  may_press = "function",
  groups = "function",
}
local hook_lines = {}
env.game = setmetatable({}, {
  __metatable = false,
  __index = hooks,
  __newindex = function(_, key, value)
    runtime.check_declaring()
    hooks[key], hook_lines[key] = check_key(GAME_KEYS, key, value, "game"), host.where()
  end,
})

local function add_fields(fields, given, reserved)
  runtime.check_declaring()
  for _, field in ipairs(runtime.fields_of(given, true)) do
    if reserved[field.name] then
      fail('the field "%s" is there already; choose another name', field.name)
    end
    reserved[field.name], fields[#fields + 1] = true, field
  end
end
local taken_in_state, taken_in_seat =
  { seats = true, options = true }, { name = true, number = true }

function env.state(given)
  add_fields(state_fields, given, taken_in_state)
  state_line = host.where()
end

function env.each_seat(given) add_fields(seat_fields, given, taken_in_seat) end

function env.kind(name, handle)
  local declared = type_of(handle, "a kind")
  if type(name) ~= "string" or not find(name, "^%u[%u_]*$") then
    fail('a kind\'s name is in capitals, such as "CARD"')
  end
  if declared.kind ~= "number" and declared.kind ~= "names" and declared.kind ~= "seat" then
    fail("an order can name a number(…), a one_of{…} or a SEAT")
  end
  runtime.check_declaring()
  declared.noun, kinds[name] = string.gsub(lower(name), "_", " "), handle
  return handle
end

function env.option(name, handle, initial, help)
  local declared = type_of(handle, "an option")
  if declared.kind ~= "number" and declared.kind ~= "names" and declared.kind ~= "flag" then
    fail("an option is a number(…), a flag() or a one_of{…}")
  end
  local fits = declared.kind == "flag" and type(initial) == "boolean"
    or declared.kind == "number" and whole(initial, "its default", declared.least, declared.most)
  for _, choice in ipairs(declared.names or {}) do
    fits = fits or choice == initial
  end
  if not fits then fail("%s is not a value that this option can have", text_of(initial)) end
  if type(initial) == "boolean" then initial = initial and "yes" or "no" end
  runtime.check_declaring()
  add(
    options,
    {
      name = string.gsub(word(name, "an option's name"), "-", "_"),
      type = declared.number,
      sight = "public",
      initial = text_of(fits == true and initial or fits),
      help = short_text(help, "an option's help"),
    },
    "option"
  )
end

-- "CARD2..." is a list of cards, in the order's field `card2`. "yes|no" is its `choice`.
local function read_slot(part, token)
  local name, digits, dots = match(token, "^(%u[%u_]*)(%d?)(%.*)$")
  local handle = kinds[name or ""]
  if find(token, "|", 1, true) then
    local choices = {}
    for choice in string.gmatch(token, "[^|]+") do
      choices[#choices + 1] = choice
    end
    name, digits, dots, handle = "choice", "", "", one_of(choices)
  elseif not handle then
    fail(
      '"%s" is neither a word in lower case nor a kind; declare it first with kind("%s", …)',
      token,
      name or token
    )
  end
  part.type, part.is_list = type_of(handle, "").number, dots ~= ""
  part.kind, part.key, part.what =
    name, lower(name) .. digits, "the " .. string.gsub(lower(name), "_", " ")
end

-- A choice cannot take a digit, as a kind can.
---@param part table
---@param keys table<string, boolean> those that the form has so far
---@return string
local function advice_for_second(part, keys)
  if part.kind == "choice" then
    return 'declare the second with kind("NAME", one_of {…}), and write NAME in its place'
  end
  local digit = 2
  while keys[lower(part.kind) .. digit] do
    digit = digit + 1
  end
  return "write the second as " .. part.kind .. digit
end

local function read_form(verb, form)
  local group, groups, keys = nil, 0, { verb = true }
  verb.name, verb.usage, verb.parts, verb.slots = word(match(form, "^%S*"), "a verb"), form, {}, {}
  for opener, token, closer in
    string.gmatch(string.sub(form, #verb.name + 1), "(%[?)([^%s%]]+)(%]?)")
  do
    if verb.block then fail("TEXT must come last in a form") end
    if opener ~= "" then
      groups, group = groups + 1, groups + 1
    end
    local part = { group = group, opens_group = opener ~= "" }
    verb.parts[#verb.parts + 1] = part
    if find(token, "^%l+$") then
      part.word = token
    else
      read_slot(part, token)
      if keys[part.key] then
        fail('this form has two of "%s"; %s', part.key, advice_for_second(part, keys))
      end
      keys[part.key], part.slot, verb.block = true, #verb.slots + 1, part.kind == "TEXT" or nil
      verb.slots[part.slot] = part
    end
    if closer ~= "" then group = nil end
  end
  if #verb.slots > MOST_SLOTS then fail("a form may name at most %d things", MOST_SLOTS) end
  if find(RESERVED, " " .. verb.name .. " ", 1, true) then
    fail('"%s" has a meaning in every game; choose another verb', verb.name)
  end
end

local function declare_verb(form, settings)
  read_form(settings, short_text(form, "a verb's form"))
  add(verbs, settings, "verb")
  for _, other in ipairs(settings.also or {}) do
    short_text(other, "each of `also`")
    for each in string.gmatch(other .. " ", "(.-) ") do
      word(each, "each part of `also`")
    end
  end
  return runtime.handle_for(
    "verb",
    settings,
    function(_, ...) return runtime.spell(settings, { ... }) end
  )
end

function env.verb(form, given)
  return declare_verb(
    form,
    settings_of(given, {
      help = "string",
      check = "function",
      refuse = "function",
      foresee = "function",
      also = "table",
      slot = "string",
      several = "boolean",
      lasting = "boolean",
      standing = "boolean",
      example = "string",
    }, "a verb")
  )
end

function env.ruling(form, given)
  local settings = settings_of(
    given,
    { help = "string", check = "function", run = "function", example = "string" },
    "a ruling"
  )
  if not settings.run then fail("a ruling needs a function `run`") end
  declare_verb(form, settings)
end

---@param handles any
---@param class string
---@return table[]
function runtime.meanings_of(handles, class)
  local list = {}
  handles = meaning_of(handles, class) and { handles } or handles
  for i = 1, type(handles) == "table" and #handles or 1 do
    list[i] = type(handles) == "table" and meaning_of(handles[i], class)
      or fail(
        "a list of %ss is expected, each as %s() gave it; is one declared further down?",
        class,
        class
      )
  end
  return list
end

-- An order names its subject in its first slot of that kind, and then answers only for that one.
local function mark_subjects(question)
  local about = type_of(question.about, "`about`")
  question.about = about
  question.subjects = about.kind == "seat" and MOST_SEATS
    or about.names and #about.names
    or about.kind == "number" and about.most - about.least + 1
    or math.huge
  if question.subjects > MOST_SUBJECTS then
    fail("a question can be about at most %d things", MOST_SUBJECTS)
  end
  for _, verb in ipairs(question.verbs) do
    for _, slot in ipairs(verb.slots) do
      if slot.type == about.number and not slot.is_list and not verb.subject then
        slot.is_subject, verb.subject = true, slot
      end
    end
  end
end

-- An order has one subject, so it cannot answer questions about two kinds of thing.
---@param question table
local function check_subjects(question)
  for _, verb in ipairs(question.about and question.verbs or {}) do
    if verb.subject and verb.subject.type ~= question.about.number then
      fail_at(
        question.line,
        '"%s" answers another question, about %s; give this one a verb of its own',
        verb.name,
        verb.subject.what
      )
    end
  end
end

-- A receipt goes on after a prompt with a colon.
---@param prompt string
---@return string
function runtime.without_stop(prompt) return match(prompt, "^(.*[^.])%.$") or prompt end

function env.question(prompt, given)
  local question = settings_of(given, {
    verbs = "table",
    name = "string",
    when = "function",
    explain = "function",
    check = "function",
    default = "function or string",
    bot = "function",
    offers = "function",
    shown = "number",
    about = "table",
    optional = "boolean",
    repeats = "boolean",
    recurs = "boolean",
    never_waits = "boolean",
    worth_a_mail = "function or boolean",
    needs_picture = "boolean",
  }, "a question")
  question.prompt = runtime.without_stop(short_text(prompt, "a question's prompt"))
  question.verbs = runtime.meanings_of(question.verbs, "verb")
  if #question.verbs == 0 then fail("a question needs `verbs`, such as {bid, pass}") end
  question.shown = whole(question.shown or USUALLY_SHOWN, "`shown`", 1, MOST_SHOWN)
  local name = question.verbs[1].name
  for _, other in ipairs(questions) do
    name = other.name == name and name .. "-" .. (#questions + 1) or name
  end
  question.name = word(question.name or name, "a question's name")
  for _, verb in ipairs(question.verbs) do
    verb.is_asked, verb.several = true, verb.several or question.repeats or question.recurs
    verb.slot = verb.slot
      or (not question.repeats and not question.recurs and question.verbs[1].name or nil)
    question.foresee = question.foresee or verb.foresee
  end
  if question.about then mark_subjects(question) end
  add(questions, question, "question")
  return runtime.handle_for("question", question)
end

function env.phase(name, given)
  local phase =
    settings_of(given, { title = "string", asks = "table", run = "function" }, "a phase")
  if not phase.run then fail("a phase needs a function `run`") end
  phase.name, phase.asks =
    word(name, "a phase's name"), runtime.meanings_of(phase.asks or {}, "question")
  if name == "over" then fail('"%s" means the end of the match; choose another name', name) end
  for _, question in ipairs(phase.asks) do
    question.is_asked = true
  end
  add(phases, phase, "phase")
end
env.OVER = "over"

function env.fact(name, help, value)
  runtime.check_declaring()
  if type(value) ~= "function" then fail("write fact(NAME, HELP, FUNCTION)") end
  add(
    facts,
    { name = word(name, "a fact's name"), help = short_text(help, "a fact's help"), value = value },
    "fact"
  )
end

-- A copy for C, with each function as `true` and each list of declarations as their numbers.
local function summary_of(declared, keys)
  local summary = {}
  for key in string.gmatch(keys, "%S+") do
    summary[key] = type(declared[key]) == "function" or declared[key]
  end
  return summary
end

local function numbers_of(list)
  local numbers = {}
  for i, declared in ipairs(list) do
    numbers[i] = declared.number
  end
  return numbers
end

local function describe_orders(declared)
  for i, verb in ipairs(verbs) do
    if not verb.is_asked and not verb.run then
      fail_at(verb.line, 'no question has "%s" among its verbs', verb.name)
    end
    verb.help, verb.example = verb.help or "", verb.example or runtime.example_of(verb)
    declared.verbs[i] = summary_of(
      verb,
      "name usage help example parts check refuse run slot several lasting standing block"
    )
    if verb.run then declared.rulings[#declared.rulings + 1] = i end
  end
  for i, question in ipairs(questions) do
    if not question.is_asked then
      fail_at(
        question.line,
        'no phase takes "%s"; add the question "%s" to the `asks` of the phase that asks it',
        question.verbs[1].name,
        question.prompt
      )
    end
    check_subjects(question)
    local summary = summary_of(
      question,
      "name prompt subjects repeats recurs never_waits explain check foresee shown "
        .. "offers worth_a_mail needs_picture"
    )
    summary.verbs, summary.default = numbers_of(question.verbs), question.default ~= nil
    summary.when = (question.when or question.optional or question.about) and true
    declared.questions[i] = summary
  end
  for i, phase in ipairs(phases) do
    declared.phases[i] =
      { name = phase.name, title = phase.title or phase.name, questions = numbers_of(phase.asks) }
  end
  for i, fact in ipairs(facts) do
    declared.facts[i] = summary_of(fact, "name help")
  end
end

local function describe_game(declared)
  local seats = hooks.seats or fail("say how many may play, as in: game.seats = {2, 6}")
  host.enter(hook_lines.seats)
  declared.fewest_seats = whole(seats[1], "the fewest seats", 1, MOST_SEATS)
  declared.most_seats =
    whole(seats[2] or seats[1], "the most seats", declared.fewest_seats, MOST_SEATS)
  declared.usual_seats = whole(
    seats.usual or (declared.fewest_seats + declared.most_seats) // 2,
    "the usual seats",
    declared.fewest_seats,
    declared.most_seats
  )
  declared.summary, declared.demo_options = hooks.summary or "", hooks.demo_options
  declared.has = summary_of(hooks, "check_options wins draw funds is_out may_press groups")
  host.enter(hook_lines.test_options)
  for i, text in ipairs(hooks.test_options or {}) do
    declared.test_options[i] = short_text(text, "each set of options")
  end
end

function runtime.finish_declaring()
  local declared = {
    verbs = {},
    rulings = {},
    questions = {},
    phases = {},
    facts = {},
    test_options = {},
    synonyms = runtime.synonyms_of(verbs),
    types = types,
  }
  if #phases == 0 then fail("the game has no phase; declare one with phase(NAME, {run = …})") end
  describe_game(declared)
  describe_orders(declared)

  host.enter(state_line)
  local first_made_here = #types + 1
  runtime.state_fields, runtime.seat_fields =
    table.move(state_fields, 1, #state_fields, 1, {}), seat_fields
  local seats = env_map(env_seat, runtime.record_of(seat_fields))
  state_fields[#state_fields + 1] =
    { name = "seats", sight = "public", type = type_of(seats, "").number }
  state_fields[#state_fields + 1] =
    { name = "options", sight = "public", type = type_of(runtime.record_of(options), "").number }
  local whole_state = type_of(runtime.record_of(state_fields), "")
  if whole_state.needs_owner then
    fail("a field that is owned(…) must be in each_seat, in a map(SEAT, …), or beside an OWNER")
  end
  -- The types made here have no line in the script, so an error in one names that of `state`.
  for i = first_made_here, #types do
    types[i].line = state_line
  end
  whole_state.is_state, runtime.is_declared = true, true
  return declared
end
