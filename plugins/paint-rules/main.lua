-- Paints a map by rules. Each rule lays a ground wherever the slope and the height are in its ranges, over what the
-- rules before it laid.

local noise = require("noise")

-- Rows of tiles that are worked at once, which bounds the memory on a large map.
local STRIP_ROWS = 64
local LOWEST, HIGHEST, STEEPEST = -10000, 10000, 90
local NEAR = 0.01 -- Metres.

---@class Rule
---@field ground string "" for a rule that is not used.
---@field min_slope number Degrees.
---@field max_slope number
---@field min_height number Metres.
---@field max_height number

---@type { heading: string, ground: string?, min_slope: number?, max_slope: number?, low: number?, high: number? }[]
local FIRST_RULES = {
  { heading = kiln.tr("Rule 1"), ground = "sand", high = 1 },
  { heading = kiln.tr("Rule 2"), ground = "meadow", min_slope = 14 },
  { heading = kiln.tr("Rule 3"), ground = "rock", min_slope = 34 },
  { heading = kiln.tr("Rule 4"), ground = "snow", max_slope = 42, low = 45 },
  { heading = kiln.tr("Rule 5") },
}

---@return kiln.Field[]
local function list_fields()
  local fields = {
    { key = "base", type = "ground", default = "grass", label = kiln.tr("Base"),
      help = kiln.tr("Covers the whole map first. With none, the rules paint over what is there") },
    { key = "slope_blend", default = 8, min = 0, max = 30, unit = "°", label = kiln.tr("Slope blend"),
      help = kiln.tr("The range of slopes over which one ground fades into another") },
    { key = "height_blend", default = 1, min = 0, max = 20, unit = "m", label = kiln.tr("Height blend"),
      help = kiln.tr("The range of heights over which one ground fades into another") },
    { key = "roughness", default = 0.5, min = 0, max = 1, unit = "%", label = kiln.tr("Roughness"),
      help = kiln.tr("Frays the edges, so that they do not follow the contours") },
  }
  for number, rule in ipairs(FIRST_RULES) do
    local of_rule = {
      { key = "ground", type = "ground", default = rule.ground, label = kiln.tr("Ground"), heading = rule.heading },
      { key = "min_slope", default = rule.min_slope, min = 0, max = STEEPEST, unit = "°", label = kiln.tr("Steeper than") },
      { key = "max_slope", default = rule.max_slope or STEEPEST, min = 0, max = STEEPEST, unit = "°",
        label = kiln.tr("Flatter than") },
      { key = "min_height", type = "height", default = rule.low or LOWEST, label = kiln.tr("Higher than") },
      { key = "max_height", type = "height", default = rule.high or HIGHEST, label = kiln.tr("Lower than") },
    }
    for _, field in ipairs(of_rule) do
      field.key = field.key .. "_" .. number
      fields[#fields + 1] = field
    end
  end
  return fields
end

---@param values table<string, any>
---@return Rule[] rules Those that have a ground. The end of a slider is no limit, and so does not fade.
local function read_rules(values)
  local rules, map = {}, editor.map()
  for number = 1, #FIRST_RULES do
    local rule = {}
    for _, key in ipairs({ "ground", "min_slope", "max_slope", "min_height", "max_height" }) do
      rule[key] = values[key .. "_" .. number]
    end
    if rule.ground ~= "" then
      if rule.min_slope > rule.max_slope or rule.min_height > rule.max_height then
        kiln.fail(kiln.tr("Rule %d holds nowhere: a lower limit is above its upper one."):format(number))
      end
      rule.min_slope = rule.min_slope > 0 and rule.min_slope or -math.huge
      rule.max_slope = rule.max_slope < STEEPEST and rule.max_slope or math.huge
      rule.min_height = rule.min_height > map.min_height + NEAR and rule.min_height or -math.huge
      rule.max_height = rule.max_height < map.max_height - NEAR and rule.max_height or math.huge
      rules[#rules + 1] = rule
    end
  end
  return rules
end

---@param grid kiln.Grid
---@return kiln.Grid empty Of the same area.
local function match_area(grid)
  return { column = grid.column, row = grid.row, width = grid.width, depth = grid.depth }
end

---Each limit is the middle of its blend, so that rules which meet at a limit share it evenly.
---@param rule Rule
---@param slopes kiln.Grid
---@param heights kiln.Grid
---@param values table<string, any>
---@return kiln.Grid weights
local function weigh(rule, slopes, heights, values)
  local per_degree, per_metre = 1 / math.max(values.slope_blend, 0.001), 1 / math.max(values.height_blend, 0.001)
  local min_slope, max_slope, min_height, max_height = rule.min_slope, rule.max_slope, rule.min_height, rule.max_height
  local weights, min = match_area(slopes), math.min
  for index = 1, #slopes do
    local slope, height = slopes[index], heights[index]
    weights[index] = 0.5 + min((slope - min_slope) * per_degree, (max_slope - slope) * per_degree,
      (height - min_height) * per_metre, (max_height - height) * per_metre)
  end
  return weights
end

---@param slopes kiln.Grid
---@param heights kiln.Grid
---@param values table<string, any>
local function fray(slopes, heights, values)
  local degrees, metres = values.roughness * 14, values.roughness * 2 * math.max(values.height_blend, 0.5)
  local shifts = noise.cover(slopes)
  for index = 1, #shifts do
    slopes[index] = slopes[index] + shifts[index] * degrees
    heights[index] = heights[index] + shifts[index] * metres
  end
end

---@param area kiln.Area
---@param rules Rule[]
---@param values table<string, any>
local function paint_strip(area, rules, values)
  local slopes, heights = kiln.slopes(area), kiln.heights(area)
  if values.roughness > 0 then
    fray(slopes, heights, values)
  end
  if values.base ~= "" then
    local everywhere = match_area(slopes)
    for index = 1, #slopes do
      everywhere[index] = 1
    end
    kiln.paint(values.base, everywhere)
  end
  for _, rule in ipairs(rules) do
    kiln.paint(rule.ground, weigh(rule, slopes, heights, values))
  end
end

---@param values table<string, any>
local function paint(values)
  local rules = read_rules(values)
  if #rules == 0 and values.base == "" then
    kiln.fail(kiln.tr("Choose a ground for the base or for a rule first."))
  end
  for row = 0, editor.map().tiles_z - 1, STRIP_ROWS do
    paint_strip({ row = row, depth = STRIP_ROWS + 1 }, rules, values)
  end
end

kiln.panel {
  name = "rules",
  label = kiln.tr("Paint by Rules"),
  help = kiln.tr("Each rule paints its ground where the slope and the height fit, over the rules before it."),
  fields = list_fields(),
  buttons = { { name = "paint", label = kiln.tr("Paint the Map"), run = paint } },
}
