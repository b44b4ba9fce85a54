-- A road is a route with the room on either side of it, for a group to march along.
local places = require "simulation/lib/places"

local roads = {}

---@class Milestone: Place
---@field yaw number The way that the road runs here.
---@field left number Metres of open ground.
---@field right number

---@alias Road Milestone[]

roads.STRIDE = 2 -- Metres between milestones.

local PROBE = 1.25 -- Metres between the points at which the ground beside the road is tried.
local BEND = 3 -- Milestones before and after a corner over which it is rounded.

---@param place Place
---@return boolean
local function is_open(place)
  return kiln.is_clear(place.x, place.z, 0, 0)
end

---A lone tree does not end the room, since the ranks part around it.
---@param from Place
---@param yaw number
---@param most number
---@return number metres
local function measure_room(from, yaw, most)
  local room = 0
  for metres = PROBE, most + PROBE, PROBE do
    if is_open(places.step(from, yaw, metres)) then
      room = metres
    elseif metres - room > 1.5 * PROBE then
      break
    end
  end
  return room
end

---@param from Place
---@param waypoints Place[]
---@return Place[] points A stride apart, from the start to the end.
local function pace_out(from, waypoints)
  local points, along = {}, 0
  for _, waypoint in ipairs(waypoints) do
    local length, yaw = places.distance(from, waypoint), places.bearing(from, waypoint)
    while along < length do
      table.insert(points, places.step(from, yaw, along))
      along = along + roads.STRIDE
    end
    from, along = waypoint, along - length
  end
  table.insert(points, from)
  return points
end

---@param points Place[]
---@param width number
---@return Road
local function survey(points, width)
  local road = {}
  for index, point in ipairs(points) do
    local yaw = places.bearing(points[math.max(index - BEND, 1)], points[math.min(index + BEND, #points)])
    local left, right = measure_room(point, yaw - math.pi / 2, width), measure_room(point, yaw + math.pi / 2, width)
    road[index] = { x = point.x, z = point.z, yaw = yaw, left = left, right = right }
  end
  return road
end

---@param stone Milestone
---@param width number
---@return number metres How far to the right something so wide must move to fit, or else to be in the middle.
local function find_shift(stone, width)
  local half = math.min(width, stone.left + stone.right) / 2
  return math.max(half - stone.left, math.min(0, stone.right - half))
end

---The shortest route grazes every corner. This one swings out, so that the flanks get by too.
---@param road Road
---@param width number
---@return Place[]
local function swing_out(road, width)
  local points = {}
  for index, stone in ipairs(road) do
    local reach, sum = math.min(BEND, index - 1, #road - index), 0
    for near = index - reach, index + reach do
      sum = sum + find_shift(road[near], width)
    end
    local point = places.step(stone, stone.yaw + math.pi / 2, sum / (2 * reach + 1))
    points[index] = is_open(point) and point or stone
  end
  return points
end

---@param from Place
---@param to Place
---@param passability string
---@param width number Metres that the group would like.
---@return Road
function roads.find(from, to, passability, width)
  local waypoints = kiln.route(from.x, from.z, to.x, to.z, passability)
  return survey(swing_out(survey(pace_out(from, waypoints), width), width), width)
end

---@param road Road
---@param first integer
---@param last integer
---@return number metres The least width between those milestones.
function roads.find_narrowest(road, first, last)
  local narrowest = math.huge
  for index = math.max(first, 1), math.min(last, #road) do
    narrowest = math.min(narrowest, road[index].left + road[index].right)
  end
  return narrowest
end

---Where a member of a group stands when its front is at a milestone. The ranks bend with the road.
---@param road Road
---@param front integer
---@param slot { aside: number, behind: number }
---@param width number Of the group.
---@return Place
function roads.locate(road, front, slot, width)
  local index = math.max(front - math.floor(slot.behind / roads.STRIDE), 1)
  local stone = road[index]
  local middle = places.step(stone, stone.yaw, (front - index) * roads.STRIDE - slot.behind)
  return places.step(middle, stone.yaw + math.pi / 2, slot.aside + find_shift(stone, width))
end

return roads
