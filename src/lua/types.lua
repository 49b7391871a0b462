-- The types that a script declares its state and its orders with. declared_types.c lays them out.

---@type Runtime
local runtime = ...
local env, host, fail, text_of, keys_of =
  runtime.env, runtime.host, runtime.fail, runtime.text_of, runtime.keys_of
local whole, LARGEST_NUMBER = runtime.whole, runtime.LARGEST_NUMBER

local LONGEST_LIST, LONGEST_TEXT = 10000, 16000
local USUAL_LIST, USUAL_TEXT = 100, 200
local MOST_TYPES, MOST_NAMES, MOST_FIELDS, DEEPEST = 1000, 1000, 100, 8

-- A script holds only empty tables as handles, so it cannot change what has been checked.
---@type table<table, table>
local meanings = {}

---@param class string
---@param meaning table
---@param call? function
---@return table
function runtime.handle_for(class, meaning, call)
  local handle = setmetatable(
    {},
    { __metatable = false, __call = call, __tostring = function() return class end }
  )
  meaning.class, meanings[handle] = class, meaning
  return handle
end

---@param handle any
---@param class string
---@return table|nil
function runtime.meaning_of(handle, class)
  local meaning = handle ~= nil and meanings[handle]
  return meaning and meaning.class == class and meaning or nil
end
local meaning_of = runtime.meaning_of

function runtime.check_declaring()
  if runtime.is_declared then
    fail("declare things at the top of the script, and not inside a function of the game")
  end
end

---@type table[]
runtime.types = {}

local function new_type(declared)
  runtime.check_declaring()
  if #runtime.types == MOST_TYPES or (declared.depth or 0) > DEEPEST then
    fail("a game may have %d types, nested %d deep", MOST_TYPES, DEEPEST)
  end
  declared.line, declared.number, declared.depth =
    host.where(), #runtime.types + 1, declared.depth or 0
  runtime.types[declared.number] = declared
  return runtime.handle_for("type", declared)
end

---@param handle any
---@param what string
---@return table
function runtime.type_of(handle, what)
  return meaning_of(handle, "type")
    or fail("%s needs a type such as number(0, 9), flag() or SEAT, not %s", what, text_of(handle))
end
local type_of = runtime.type_of

function env.number(least, most)
  least = whole(least or -LARGEST_NUMBER, "the least value", -LARGEST_NUMBER, LARGEST_NUMBER)
  return new_type {
    kind = "number",
    least = least,
    most = whole(most or LARGEST_NUMBER, "the most", least, LARGEST_NUMBER),
  }
end

function env.flag() return new_type { kind = "flag" } end

function env.text(most)
  return new_type {
    kind = "text",
    most = whole(most or USUAL_TEXT, "the most bytes", 1, LONGEST_TEXT),
  }
end

function env.one_of(things)
  if type(things) ~= "table" or #things < 1 or #things > MOST_NAMES then
    fail("one_of takes a list of 1 to %d names, or of records that have a name", MOST_NAMES)
  end
  local names = {}
  for i = 1, #things do
    names[i] = type(things[i]) == "table" and things[i].name or things[i]
    if type(names[i]) ~= "string" then fail("item %d of this list is no name, and has none", i) end
  end
  host.spend(#names * #names * 10) -- each is compared with the others
  return new_type { kind = "names", names = names, noun = "choice" }
end

env.SEAT = new_type { kind = "seat" }

function env.list(item, most)
  item = type_of(item, "a list")
  return new_type {
    kind = "list",
    item = item.number,
    depth = item.depth + 1,
    needs_owner = item.needs_owner,
    most = whole(most or USUAL_LIST, "the most items", 1, LONGEST_LIST),
  }
end

function env.map(keys, item)
  keys, item = type_of(keys, "a map's key"), type_of(item, "a map's value")
  if keys.kind ~= "names" and keys.kind ~= "seat" then
    fail("a map's keys are SEAT, or a one_of")
  end
  return new_type {
    kind = "map",
    keys = keys.number,
    item = item.number,
    depth = item.depth + 1,
    needs_owner = item.needs_owner and keys.kind ~= "seat",
  }
end

local function field_maker(sight)
  return function(handle)
    return runtime.handle_for("field", { sight = sight, type = type_of(handle, sight .. "()") })
  end
end
env.public, env.owned, env.secret =
  field_maker("public"), field_maker("owned"), field_maker("secret")

function env.counted(handle)
  local field = meaning_of(handle, "field")
  if not field or field.type.kind ~= "list" then
    fail("write counted(owned(list(…))) or counted(secret(list(…)))")
  end
  return runtime.handle_for("field", { sight = field.sight, type = field.type, counted = true })
end

env.OWNER =
  runtime.handle_for("field", { sight = "public", type = type_of(env.SEAT, ""), owner = true })

-- In a nested record a bare type is as visible as the record. At the top that would be a leak in waiting.
---@param given any
---@param needs_sight boolean
---@return table[]
function runtime.fields_of(given, needs_sight)
  local fields = {}
  for i, name in ipairs(keys_of(given)) do
    if
      type(name) ~= "string"
      or not string.find(name, "^[%a_][%w_]*$")
      or #name > 40
      or i > MOST_FIELDS
    then
      fail("write up to %d fields, each as NAME = public(TYPE)", MOST_FIELDS)
    end
    local field = meaning_of(given[name], "field")
    if not field and needs_sight then
      fail("say who may see %s: public(…), owned(…) or secret(…)", name)
    end
    field = field or { sight = "public", type = type_of(given[name], name) }
    fields[i] = {
      name = name,
      type = field.type.number,
      sight = field.sight,
      counted = field.counted,
      owner = field.owner,
    }
  end
  return fields
end

---@param fields table[]
---@return table
function runtime.record_of(fields)
  local depth, needs_owner, has_owner = 0, false, false
  for _, field in ipairs(fields) do
    local own = runtime.types[field.type]
    depth = math.max(depth, own.depth + 1)
    needs_owner = needs_owner
      or field.sight == "owned"
      or (field.sight == "public" and own.needs_owner)
    has_owner = has_owner or field.owner
  end
  return new_type {
    kind = "record",
    fields = fields,
    depth = depth,
    needs_owner = needs_owner and not has_owner,
  }
end

function env.record(given) return runtime.record_of(runtime.fields_of(given, false)) end
