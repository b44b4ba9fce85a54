-- Gives each unit of a group its own place to go to.
local places = require "simulation/lib/places"

local formations = {}

local SPACING = 1.7 -- Metres between neighbours, for units of the usual size.

---For each shape: how many stand in a row, counted from the front, in a group of a given size.
---@type table<string, fun(row: integer, count: integer): integer>
formations.SHAPES = {
  line = function(_, count)
    return math.min(count, math.max(10, math.ceil(count / 3)))
  end,
  box = function(_, count)
    return math.ceil(math.sqrt(count))
  end,
  wedge = function(row)
    return 2 * row - 1
  end,
}

---@param unit kiln.Entity
---@return number metres
local function get_range(unit)
  local attack = kiln.get(unit, "Attack")
  return attack and attack.Range or 0
end

---@param unit kiln.Entity
---@return number metres
local function get_room(unit)
  return math.max(SPACING, 2.5 * kiln.get(unit, "UnitMotion").Radius)
end

---@param unit kiln.Entity
---@param yaw number
---@return number metres How far along that direction it stands.
local function measure_along(unit, yaw)
  local x, z = kiln.position(unit)
  return x * math.sin(yaw) + z * math.cos(yaw)
end

---Spears go in front and engines behind. Among equals, those who are ahead stay ahead.
---@param units kiln.Entity[]
---@param shape string
---@param yaw number
---@return kiln.Entity[][] rows
local function divide_into_rows(units, shape, yaw)
  local waiting = table.move(units, 1, #units, 1, {})
  table.sort(waiting, function(a, b)
    if get_range(a) ~= get_range(b) then
      return get_range(a) < get_range(b)
    end
    return measure_along(a, yaw) > measure_along(b, yaw)
  end)

  local rows = { {} }
  for _, unit in ipairs(waiting) do
    if #rows[#rows] >= formations.SHAPES[shape](#rows, #units) then
      table.insert(rows, {})
    end
    table.insert(rows[#rows], unit)
  end
  return rows
end

---@param units kiln.Entity[]
---@param shape string A key of SHAPES.
---@param front Place The middle of the first row.
---@param yaw number The way that they face.
---@return table<kiln.Entity, Place>
function formations.arrange(units, shape, front, yaw)
  local right = yaw + math.pi / 2
  local spots, behind = {}, 0
  for number, row in ipairs(divide_into_rows(units, shape, yaw)) do
    local room = get_room(row[#row])
    behind = number == 1 and 0 or behind + room

    -- They keep their order from left to right, so that their paths do not cross.
    table.sort(row, function(a, b)
      return measure_along(a, right) < measure_along(b, right)
    end)
    local middle = places.step(front, yaw, -behind)
    for column, unit in ipairs(row) do
      spots[unit] = places.step(middle, right, (column - (#row + 1) / 2) * room)
    end
  end
  return spots
end

return formations
