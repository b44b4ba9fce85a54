-- Plans a group's march: one road for all, and a timetable that keeps each unit in its place along it.
local formations = require "simulation/lib/formations"
local lists = require "simulation/lib/lists"
local places = require "simulation/lib/places"
local roads = require "simulation/lib/roads"

local marches = {}

---@class Leg: Place Where it ends.
---@field seconds number The same for the whole group.

local LEG = 3 -- Milestones.
local STRAY = 50 -- Metres from the group beyond which a unit is not waited for.
local EFFORT = 0.92 -- The share of its speed that is asked of a unit, so that it can catch up.

---A unit that marches already may have slowed down, so its template has the last word.
---@param unit kiln.Entity
---@return { WalkSpeed: number, Radius: number, PassabilityClass: string }
local function get_motion(unit)
  return kiln.template_values(kiln.template(unit)).UnitMotion
end

---@class Company
---@field start Place Where the member nearest to the middle sets out.
---@field members kiln.Entity[] All but the strays.
---@field spread number Metres from the start to the farthest member.
---@field speeds table<kiln.Entity, number>
---@field pace number The slowest member's speed.
---@field passability string That of the bulkiest.

---@param units kiln.Entity[]
---@param origins table<kiln.Entity, Place>
---@return Place
local function find_start(units, origins)
  local middle, start = { x = 0, z = 0 }, origins[units[1]]
  for _, origin in pairs(origins) do
    middle.x, middle.z = middle.x + origin.x / #units, middle.z + origin.z / #units
  end
  for _, origin in pairs(origins) do
    if places.distance(origin, middle) < places.distance(start, middle) then
      start = origin
    end
  end
  return start
end

---@param units kiln.Entity[]
---@param origins table<kiln.Entity, Place>
---@return Company
local function muster(units, origins)
  local company = { start = find_start(units, origins), spread = 0, speeds = {}, pace = math.huge }
  company.members = lists.filter(units, function(unit)
    return places.distance(origins[unit], company.start) < STRAY
  end)
  local bulk = -1
  for _, unit in ipairs(company.members) do
    local motion = get_motion(unit)
    company.speeds[unit] = motion.WalkSpeed
    company.pace = math.min(company.pace, motion.WalkSpeed)
    company.spread = math.max(company.spread, places.distance(origins[unit], company.start))
    if motion.Radius > bulk then
      bulk, company.passability = motion.Radius, motion.PassabilityClass
    end
  end
  return company
end

---The widest layout that fits the road, from the group's tail to the end of the next leg.
---@param rows Row[]
---@param road Road
---@param front integer
---@return Layout
local function fit(rows, road, front)
  local layout = formations.lay_out(rows, math.maxinteger)
  while true do
    local tail = front - math.ceil(layout.depth / roads.STRIDE)
    local room = roads.find_narrowest(road, tail, front + LEG)
    if layout.width <= room then
      return layout
    end
    layout = formations.lay_out(rows, room)
  end
end

---A leg lasts as long as the member who needs longest for it.
---@param tasks table<kiln.Entity, March>
---@param company Company
---@param origins table<kiln.Entity, Place>
---@param ends table<kiln.Entity, Place>
local function add_leg(tasks, company, origins, ends)
  local seconds = LEG * roads.STRIDE / company.pace
  for unit, speed in pairs(company.speeds) do
    local legs = tasks[unit].legs
    seconds = math.max(seconds, places.distance(legs[#legs] or origins[unit], ends[unit]) / speed)
  end
  for _, unit in ipairs(company.members) do
    table.insert(tasks[unit].legs, { x = ends[unit].x, z = ends[unit].z, seconds = seconds / EFFORT })
  end
end

---@param units kiln.Entity[] At least one.
---@param origins table<kiln.Entity, Place> Where each sets out.
---@param goal Place For the middle of the first row.
---@param shape string A key of formations.SHAPES.
---@return table<kiln.Entity, March>
function marches.plan(units, origins, goal, shape)
  local company = muster(units, origins)
  local yaw = places.bearing(company.start, goal)
  local rows = formations.divide_into_rows(units, shape, yaw)
  local parade = formations.lay_out(rows, math.maxinteger)
  local is_group = #company.members > 1 and company.pace > 0
  local road = is_group and roads.find(company.start, goal, company.passability, parade.width) or {}
  yaw = #road > LEG and road[#road].yaw or yaw

  local tasks = {}
  for unit, slot in pairs(parade.slots) do
    local spot = places.step(places.step(goal, yaw, -slot.behind), yaw + math.pi / 2, slot.aside)
    local speed = company.speeds[unit] and company.pace
    tasks[unit] = { task = "March", x = spot.x, z = spot.z, yaw = yaw, speed = speed, legs = {} }
  end

  -- They fall in far enough ahead that nobody has to turn back.
  local first = LEG + math.ceil(math.max(company.spread, parade.depth) / roads.STRIDE)
  for front = first, #road - LEG, LEG do
    local layout, ends = fit(rows, road, front), {}
    for unit, slot in pairs(layout.slots) do
      ends[unit] = roads.locate(road, front, slot, layout.width)
    end
    add_leg(tasks, company, origins, ends)
  end
  return tasks
end

return marches
