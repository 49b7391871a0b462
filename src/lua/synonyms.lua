-- Other ways to write a script's orders. The engine tries them on a line that does not read.

---@type Runtime
local runtime = ...
local types = runtime.types

-- The names that an order can have, in lower case and each once.
local function names_in(verbs)
  local names, seen = {}, {}
  for _, verb in ipairs(verbs) do
    for _, slot in ipairs(verb.slots) do
      for _, name in ipairs(not seen[slot.type] and types[slot.type].names or {}) do
        local lower = string.lower(name)
        if not seen[lower] then
          seen[lower], names[#names + 1] = true, lower
        end
      end
      seen[slot.type] = true
    end
  end
  return names
end

-- "brandy" is "French brandy", unless another name or a form has that word too.
local function add_last_words(synonyms, verbs)
  local names, uses = names_in(verbs), {}
  local function count_words(text)
    for word in string.gmatch(text, "[^%s%[%]-]+") do
      uses[word] = (uses[word] or 0) + 1
    end
  end
  for _, verb in ipairs(verbs) do
    count_words(verb.usage .. " " .. table.concat(verb.also or {}, " "))
  end
  for _, name in ipairs(names) do
    count_words(name)
  end
  for _, name in ipairs(names) do
    local last = string.match(name, "[ -]([^%d -][^ -]+)$")
    if last and uses[last] == 1 then synonyms[#synonyms + 1] = { typed = last, meant = name } end
  end
end

-- "give bob the ace" is "give ace to bob". With two seats in the form it could be read either way.
local function add_seat_first(synonyms, verb)
  local thing = string.match(verb.usage, "^%S+ (%u[%u_]*) to SEAT%f[%W]")
  if thing and types[verb.slots[1].type].kind ~= "seat" then
    synonyms[#synonyms + 1] =
      { typed = verb.name .. " {1} {2}", meant = verb.name .. " {2} to {1}" }
  end
end

---@param verbs table[]
---@return {typed: string, meant: string}[]
function runtime.synonyms_of(verbs)
  local synonyms = {}
  for _, verb in ipairs(verbs) do
    for _, other in ipairs(verb.also or {}) do
      synonyms[#synonyms + 1] = { typed = "^ " .. other, meant = verb.name }
    end
    add_seat_first(synonyms, verb)
  end
  add_last_words(synonyms, verbs)
  return synonyms
end
