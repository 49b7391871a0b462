-- The page that game.describe writes on, and the canvas that game.draw does. showing.c copies them.

---@type Runtime
local runtime = ...
local host, fail, text_of, line_of, whole =
  runtime.host, runtime.fail, runtime.text_of, runtime.line_of, runtime.whole
local concat = table.concat

local MOST_BLOCKS, MOST_COLUMNS, MOST_SHAPES, MOST_CORNERS, WORK_OF_BYTE, WORK_OF_SHAPE =
  2000, 12, 2000, 200, 20, 500
local LARGEST_PICTURE, FURTHEST, LARGEST_SIZE, LONGEST_LABEL = 2000, 4000, 400, 200
local ANCHORS = {
  centre = host.ANCHOR_CENTRE,
  center = host.ANCHOR_CENTRE,
  left = host.ANCHOR_LEFT,
  right = host.ANCHOR_RIGHT,
}

-- A call with a dot would take its first argument for the page.
local function with_methods(name, methods)
  local object = {}
  for _, key in ipairs(runtime.keys_of(methods)) do
    object[key] = function(self, ...)
      if not rawequal(self, object) then fail("write %s:%s(…), with a colon", name, key) end
      methods[key](...)
    end
  end
  return object
end

---@param blocks table[]
---@return table
function runtime.page_for(blocks)
  local columns
  local function add(kind, text, question)
    if #blocks == MOST_BLOCKS then fail("a page may have at most %d lines", MOST_BLOCKS) end
    host.spend(WORK_OF_BYTE * #text)
    columns = (kind == "row" or kind == "table") and columns or nil
    blocks[#blocks + 1] = { kind = kind, text = text, question = question }
  end
  local function one_line(...) return (string.gsub(line_of(...), "[\t\n\r]", " ")) end
  local function cells(...)
    local texts = {}
    for i = 1, columns do
      texts[i] = select(i, ...) == nil and "" or one_line((select(i, ...)))
    end
    return #texts == 1 and texts[1] == "" and " " or concat(texts, "\t")
  end
  return with_methods("page", {
    heading = function(...) add("heading", one_line(...)) end,
    text = function(...) add("text", one_line(...)) end,
    item = function(...) add("item", one_line(...)) end,
    table = function(...)
      columns = whole(select("#", ...), "the number of columns", 1, MOST_COLUMNS)
      add("table", cells(...))
    end,
    row = function(...)
      if not columns or select("#", ...) > columns then
        fail("a row must follow page:table, and have no more cells than that")
      end
      add("row", cells(table.unpack({ ... }, 1, columns)))
    end,
    board = function() add("board", "") end,
    reference = function() add("reference", "") end,
    beside = function(handle)
      add("beside", "", runtime.meanings_of({ handle or false }, "question")[1].number)
    end,
  })
end

local function words_for(value)
  if type(value) ~= "table" or host.seat_number(value) then
    return type(value) == "boolean" and (value and "yes" or "no") or text_of(value)
  end
  if host.is_hidden(value) and #value > 0 then return #value .. " hidden" end
  local words = {}
  for _, key in ipairs(runtime.keys_of(value)) do
    words[#words + 1] = (type(key) == "number" and "" or text_of(key) .. " ")
      .. words_for(value[key])
  end
  return #words > 0 and concat(words, ", ") or "none"
end

local function field_words(field, value)
  return string.gsub(field.name, "_", " ") .. ": " .. words_for(value)
end

-- For a game with no `describe`: all that the viewer may see.
function runtime.describe_plainly(g, _, page)
  for _, field in ipairs(runtime.state_fields) do
    if g[field.name] ~= nil then
      page:item(string.sub(field_words(field, g[field.name]), 1, 2000))
    end
  end
  for _, seat in ipairs(g.seats) do
    local words = {}
    for _, field in ipairs(runtime.seat_fields) do
      if seat[field.name] ~= nil then words[#words + 1] = field_words(field, seat[field.name]) end
    end
    if #words > 0 then page:item(string.sub(seat .. " — " .. concat(words, "; "), 1, 2000)) end
  end
end

local function colour_of(text)
  local digits = type(text) == "string" and string.match(text, "^#(%x%x%x%x%x%x)$")
  return text
    and (
      digits and tonumber(digits, 16)
      or fail('write a colour such as "#3b7dd8", not %s', text_of(text))
    )
end

local function measure(value, what, least, most)
  if type(value) ~= "number" or not (value >= least and value <= most) then -- luacheck: ignore 581 (NaN fails both)
    fail("%s must be a number from %d to %d, not %s", what, least, most, text_of(value))
  end
  return value
end

local function shape_of(kind, numbers, style)
  local shape = { kind = kind, at = {} }
  for i = 1, numbers.n or #numbers do
    shape.at[i] = measure(numbers[i], "a coordinate", -FURTHEST, FURTHEST)
  end
  for _, key in ipairs(runtime.keys_of(style or {})) do
    local value = style[key]
    if key == "fill" or key == "stroke" then
      shape[key] = colour_of(value)
    elseif key == "width" or key == "size" or key == "rounding" or key == "fit" then
      shape[key] = measure(value, key, 0, key == "fit" and FURTHEST or LARGEST_SIZE)
    elseif key == "dashed" or key == "bold" then
      shape[key] = value and true
    else
      shape.anchor = key == "anchor" and ANCHORS[value]
        or fail(
          "a style has fill, stroke, width, dashed, rounding, size, bold, fit, and an anchor of left, centre or right"
        )
    end
  end
  if kind ~= "text" and not shape.fill and not shape.stroke then shape.stroke = 0 end
  return shape
end

---@param picture table
---@return table
function runtime.canvas_for(picture)
  local pack = table.pack
  local function add(shape, radius, label)
    if not picture.width then fail("start with canvas:begin(WIDTH, HEIGHT)") end
    if #picture.shapes == MOST_SHAPES then
      fail("a picture may have at most %d shapes", MOST_SHAPES)
    end
    host.spend(WORK_OF_SHAPE)
    shape.radius = radius and measure(radius, "a radius", 1, LARGEST_PICTURE)
    shape.text = label ~= nil and string.sub(text_of(label), 1, LONGEST_LABEL) or nil
    picture.shapes[#picture.shapes + 1] = shape
  end
  return with_methods("canvas", {
    begin = function(width, height, ground)
      picture.width = whole(width, "the width", 100, LARGEST_PICTURE)
      picture.height, picture.ground =
        whole(height, "the height", 100, LARGEST_PICTURE), colour_of(ground)
    end,
    line = function(x, y, x2, y2, style) add(shape_of("line", pack(x, y, x2, y2), style)) end,
    arrow = function(x, y, x2, y2, style) add(shape_of("arrow", pack(x, y, x2, y2), style)) end,
    box = function(x, y, width, height, style)
      add(shape_of("box", pack(x, y, width, height), style))
    end,
    circle = function(x, y, radius, style) add(shape_of("circle", pack(x, y), style), radius or 0) end,
    text = function(x, y, label, style)
      add(shape_of("text", pack(x, y), style), nil, text_of(label))
    end,
    polygon = function(corners, style)
      local count = type(corners) == "table" and #corners or 0
      if count < 6 or count > 2 * MOST_CORNERS or count % 2 == 1 then
        fail("a polygon is {x, y, x, y, …}, with 3 to %d corners", MOST_CORNERS)
      end
      add(shape_of("polygon", pack(table.unpack(corners, 1, count)), style))
    end,
    seat = function(x, y, radius, seat, label)
      local shape = shape_of("seat", pack(x, y))
      shape.seat = host.seat_number(seat)
        or fail("canvas:seat takes a seat from g.seats, not %s", text_of(seat))
      add(shape, measure(radius, "a radius", 1, LARGEST_SIZE), label)
    end,
  })
end
