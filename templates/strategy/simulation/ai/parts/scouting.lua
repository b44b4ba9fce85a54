-- Where to look for an enemy that has not been found.
local places = require "simulation/lib/places"

local scouting = {}

local GRID = 24 -- Metres between the places that it looks at.
local NEAR_ENOUGH = 10 -- Metres.

---@param town Town
---@param scout kiln.Entity
---@param place Place
---@return boolean
local function is_worth_a_look(town, scout, place)
  if kiln.sight(town.player, place.x, place.z) ~= "unexplored" then
    return false
  end
  local x, z = kiln.reachable(scout, place.x, place.z)
  return places.distance(place, { x = x, z = z }) < NEAR_ENOUGH
end

---@param town Town
---@param scout kiln.Entity
---@return Place?
function scouting.find_nearest_unexplored(town, scout)
  local width, depth = kiln.map_size()
  local from, best, shortest = places.of(scout), nil, math.huge
  for x = GRID / 2, width, GRID do
    for z = GRID / 2, depth, GRID do
      local place = { x = x, z = z }
      local distance = places.distance(from, place)
      if distance < shortest and is_worth_a_look(town, scout, place) then
        best, shortest = place, distance
      end
    end
  end
  return best
end

---On a fair map, rivals start where its own home would be if the map were turned. So it looks there first.
---@param town Town
---@param scout kiln.Entity
---@return Place
function scouting.guess(town, scout)
  local width, depth = kiln.map_size()
  local middle = { x = width / 2, z = depth / 2 }
  local radius = places.distance(middle, town.home)
  for _, turn in ipairs { 0, math.pi / 2, -math.pi / 2 } do
    local place = places.step(middle, town.front + turn, radius)
    if is_worth_a_look(town, scout, place) then
      return place
    end
  end
  return scouting.find_nearest_unexplored(town, scout) or { x = width * math.random(), z = depth * math.random() }
end

return scouting
