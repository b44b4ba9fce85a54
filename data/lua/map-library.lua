-- The placers, painters and constraints of random-map scripts. map.lua describes and annotates each of them.
-- They use nothing that a script cannot, so they also show how to write more.

local FAR = 1e6 -- Metres; further than anything on a map.

---@param value any
---@param kind "number"|"string"|"table"|"function"
---@param name string
---@param fallback? any Stands in for nil.
---@return any
local function expect(value, kind, name, fallback)
  if value == nil then
    value = fallback
  end
  if type(value) ~= kind then
    error(string.format("“%s” must be a %s, not %s", name, kind, type(value)), 0)
  end
  return value
end

---@param value any
---@param name string
---@param fallback? number
---@return number
local function expect_length(value, name, fallback)
  local length = expect(value, "number", name, fallback)
  if length < 0 or length ~= length then
    error(string.format("“%s” must be 0 or more", name), 0)
  end
  return length
end

---@param value any
---@param name string
---@return kiln.Point
local function expect_point(value, name)
  if type(value) ~= "table" or type(value.x) ~= "number" or type(value.z) ~= "number" then
    error(string.format("“%s” must be a point, such as { x = 10, z = 20 }", name), 0)
  end
  return value
end

---@param options any
---@param known string Names, with ", " between.
local function expect_options(options, known)
  for key in pairs(expect(options, "table", "options")) do
    if not string.find(", " .. known .. ",", ", " .. tostring(key) .. ",", 1, true) then
      error(string.format("there is no option “%s”, only %s", key, known), 0)
    end
  end
end

---@param constraint kiln.Constraint
---@return kiln.MapField area Where it holds on the map as it is now.
local function evaluate(constraint)
  local area = constraint
  if type(constraint) == "function" then
    area = constraint()
  end
  if type(area) ~= "userdata" then
    error("a constraint is a field, or a function that returns one, not " .. type(area), 0)
  end
  return area
end

-- Classes

---@type table<string, kiln.MapField> For each class, the depth inside its members in metres.
local classes = {}

---@param class string
---@return kiln.MapField
local function get_class(class)
  return classes[class] or kiln.field(-FAR)
end

-- Placers

function kiln.disc(centre, radius)
  return expect_length(radius, "radius") - kiln.distances({ expect_point(centre, "centre") })
end

function kiln.clump(centre, radius, raggedness)
  local disc = kiln.disc(centre, radius)
  local _, _, tile_size = kiln.size()
  local reach = radius * expect_length(raggedness, "raggedness", 0.5)
  return (disc + kiln.noise(math.max(radius, tile_size), 3) * reach):depth()
end

function kiln.rectangle(centre, width, depth, yaw)
  expect_point(centre, "centre")
  local half_width, half_depth = expect_length(width, "width") / 2, expect_length(depth, "depth") / 2
  yaw = expect(yaw, "number", "yaw", 0)
  local sin, cos = math.sin(yaw), math.cos(yaw)
  local area = kiln.field(function(x, z)
    local east, north = x - centre.x, z - centre.z
    local across, along = east * cos - north * sin, east * sin + north * cos
    return math.min(half_width - math.abs(across), half_depth - math.abs(along))
  end)
  return area:depth()
end

---@param from kiln.Point
---@param to kiln.Point
---@param share number
---@return kiln.Point
local function between(from, to, share)
  return { x = from.x + (to.x - from.x) * share, z = from.z + (to.z - from.z) * share }
end

---Adds points up to and including `to`, no more than `step` apart, by halving the way again and again.
---@param trail kiln.Point[]
---@param to kiln.Point
---@param step number
---@param bend number How far the middle may stray, as a share of the length.
local function extend_trail(trail, to, step, bend)
  local from = trail[#trail]
  local east, north = to.x - from.x, to.z - from.z
  if east * east + north * north <= step * step then
    trail[#trail + 1] = to
    return
  end
  local middle, aside = between(from, to, 0.5), bend * (2 * math.random() - 1)
  extend_trail(trail, { x = middle.x + north * aside, z = middle.z - east * aside }, step, bend)
  extend_trail(trail, to, step, bend)
end

---Cuts every corner, and keeps the two ends.
---@param trail kiln.Point[]
---@return kiln.Point[]
local function round_corners(trail)
  local rounded = { trail[1] }
  for index = 2, #trail do
    rounded[#rounded + 1] = between(trail[index - 1], trail[index], 0.25)
    rounded[#rounded + 1] = between(trail[index - 1], trail[index], 0.75)
  end
  rounded[#rounded + 1] = trail[#trail]
  return rounded
end

---@param points kiln.Point[]
---@param step number
---@param bend number
---@return kiln.Point[]
local function subdivide(points, step, bend)
  local trail = { expect_point(points[1], "points[1]") }
  for index = 2, #points do
    extend_trail(trail, expect_point(points[index], "points[" .. index .. "]"), step, bend)
  end
  return trail
end

function kiln.path(points, width, winding)
  local _, _, tile_size = kiln.size()
  local trail = expect(points, "table", "points")
  width, winding = expect_length(width, "width"), math.min(expect_length(winding, "winding", 0), 1)
  if winding > 0 then
    trail = subdivide(trail, 4 * math.max(width, tile_size), winding * 0.3)
    trail = round_corners(round_corners(trail))
  end
  return width / 2 - kiln.distances(subdivide(trail, tile_size / 2, 0))
end

function kiln.everywhere()
  return kiln.field(FAR)
end

-- Painters

---@param area kiln.MapField
---@param target kiln.MapField|number
---@param edge number
local function blend_heights(area, target, edge)
  local heights = kiln.heights()
  kiln.set_heights(heights + (target - heights) * area:ramp(0, edge))
end

function kiln.ground(ground, edge, opacity)
  expect(ground, "string", "ground")
  edge = math.max(expect_length(edge, "edge", 1), 0.01)
  return function(area)
    kiln.paint(ground, area / edge, opacity)
  end
end

function kiln.tiles(layer, tile)
  expect(layer, "string", "layer")
  return function(area)
    -- An area's outline cuts its square corners, right through the middles of the cells there.
    local _, _, tile_size = kiln.size()
    kiln.fill_tiles(layer, area + 0.05 * tile_size, tile)
  end
end

function kiln.level(height, edge)
  edge = expect_length(edge, "edge", 0)
  return function(area)
    blend_heights(area, height, edge)
  end
end

function kiln.raise(height, edge)
  edge = expect_length(edge, "edge", 0)
  return function(area)
    kiln.set_heights(kiln.heights() + height * area:ramp(0, edge))
  end
end

function kiln.smooth(radius, edge)
  radius, edge = expect_length(radius, "radius"), expect_length(edge, "edge", 0)
  return function(area)
    blend_heights(area, kiln.heights():blur(radius), edge)
  end
end

function kiln.mark(class)
  expect(class, "string", "class")
  return function(area)
    classes[class] = get_class(class):max(area)
  end
end

-- Constraints

function kiln.near(class, distance)
  expect(class, "string", "class")
  distance = expect(distance, "number", "distance", 0)
  return function()
    return get_class(class) + distance
  end
end

function kiln.avoid(class, distance)
  return kiln.none(kiln.near(class, distance))
end

---@param measure fun(): kiln.MapField
---@param low? number
---@param high? number
---@return kiln.Constraint
local function within(measure, low, high)
  low = math.max(expect(low, "number", "low", -FAR), -FAR)
  high = math.min(expect(high, "number", "high", FAR), FAR)

  -- The range includes its ends, so that level ground has a slope between 0 and anything.
  local slack = 1e-9
  return function()
    local values = measure()
    return (values - (low - slack)):min((high + slack) - values)
  end
end

function kiln.height_between(low, high)
  return within(kiln.heights, low, high)
end

function kiln.slope_between(low, high)
  -- No slope is below 0, so that end is no border.
  return within(kiln.slopes, low ~= 0 and low or nil, high)
end

function kiln.all(...)
  local constraints = table.pack(...)
  return function()
    local area = kiln.everywhere()
    for index = 1, constraints.n do
      area = area:min(evaluate(constraints[index]))
    end
    return area
  end
end

function kiln.any(...)
  local constraints = table.pack(...)
  return function()
    local area = kiln.field(-FAR)
    for index = 1, constraints.n do
      area = area:max(evaluate(constraints[index]))
    end
    return area
  end
end

function kiln.none(...)
  local any = kiln.any(...)
  return function()
    return -any()
  end
end

-- Putting them together

function kiln.area(where, ...)
  local area, painters = evaluate(where):depth(), table.pack(...)
  for index = 1, painters.n do
    expect(painters[index], "function", "painter")(area)
  end
  return area
end

function kiln.scatter(options)
  expect_options(options, "templates, where, count, spacing, player, class")
  local templates = expect(options.templates, "table", "templates")
  if #templates == 0 then
    error("“templates” must list at least one template", 0)
  end

  local spots = evaluate(options.where or kiln.everywhere):spots(options.spacing, options.count)
  for index, spot in ipairs(spots) do
    -- The spots come in random order, so taking turns mixes the templates, and finds a wrong name with any seed.
    local template = templates[(index - 1) % #templates + 1]
    kiln.place({ template = template, at = spot, yaw = 2 * math.pi * math.random(), player = options.player })
  end
  if options.class ~= nil then
    kiln.mark(options.class)(-kiln.distances(spots))
  end
  return spots
end
