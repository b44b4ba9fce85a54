-- Gives each unit of a group its own place in the ranks.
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

---@class Row
---@field [integer] kiln.Entity From left to right.
---@field room number Metres that each of them takes.

---Spears go in front, and engines in rows of their own behind. Among equals, those who are ahead stay ahead.
---@param units kiln.Entity[]
---@param shape string A key of SHAPES.
---@param yaw number The way that they set out.
---@return Row[]
function formations.divide_into_rows(units, shape, yaw)
  local waiting = table.move(units, 1, #units, 1, {})
  local ranges = {}
  for _, unit in ipairs(units) do
    ranges[unit] = get_range(unit)
  end
  table.sort(waiting, function(a, b)
    if ranges[a] ~= ranges[b] then
      return ranges[a] < ranges[b]
    end
    return measure_along(a, yaw) > measure_along(b, yaw)
  end)

  local rows = {}
  for _, unit in ipairs(waiting) do
    local row, room = rows[#rows], get_room(unit)
    if not row or row.room ~= room or #row >= formations.SHAPES[shape](#rows, #units) then
      table.insert(rows, { room = room })
    end
    table.insert(rows[#rows], unit)
  end

  -- They keep their order from left to right, so that their paths do not cross.
  local right = yaw + math.pi / 2
  for _, row in ipairs(rows) do
    table.sort(row, function(a, b)
      return measure_along(a, right) < measure_along(b, right)
    end)
  end
  return rows
end

---@class Layout
---@field slots table<kiln.Entity, { aside: number, behind: number }> Metres right of the middle, and behind the front.
---@field width number Metres between the outermost units.
---@field depth number

---A row that is too wide folds into several, in which neighbours fall in behind one another.
---@param rows Row[]
---@param widest number Metres.
---@return Layout
function formations.lay_out(rows, widest)
  local layout = { slots = {}, width = 0, depth = 0 }
  for number, row in ipairs(rows) do
    local folds = math.ceil(#row / math.min(#row, widest // row.room + 1))
    local files = math.ceil(#row / folds)
    local behind = number == 1 and 0 or layout.depth + (rows[number - 1].room + row.room) / 2
    for index, unit in ipairs(row) do
      local file, fold = (index - 1) // folds, (index - 1) % folds
      layout.slots[unit] = { aside = (file - (files - 1) / 2) * row.room, behind = behind + fold * row.room }
    end
    layout.width = math.max(layout.width, (files - 1) * row.room)
    layout.depth = behind + (folds - 1) * row.room
  end
  return layout
end

return formations
