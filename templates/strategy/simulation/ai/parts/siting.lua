-- Finds plots for the computer's buildings.
local places = require "simulation/lib/places"
local plots = require "simulation/lib/plots"

local siting = {}

local LANE = 3 -- Metres left free around a building, so that catapults get through the town.
local MINE_YARD = 9 -- Metres left free around a mine.
local STEP = 3 -- Metres between the places that it tries.
local FURTHEST = 36 -- Metres from where it would like to build.

---@param town Town
---@param place Place
---@param side number
---@param is_store boolean
---@return boolean
local function suits(town, place, side, is_store)
  local with_lanes = side + (is_store and LANE or 2 * LANE)
  if not plots.is_free(town.player, place, side) or not kiln.is_clear(place.x, place.z, with_lanes, with_lanes) then
    return false
  elseif not is_store and kiln.find_nearest { x = place.x, z = place.z, radius = MINE_YARD + side / 2, class = "gold" } then
    return false
  end
  local x, z = kiln.reachable(town.workers[1], place.x, place.z)
  return places.distance(place, { x = x, z = z }) < 1
end

---Looks in ever wider rings.
---@param town Town It must have a worker.
---@param template string
---@param near Place
---@return Place?
function siting.find_plot(town, template, near)
  local side, is_store = plots.side_of(template), kiln.template_values(template).Store ~= nil
  local first_yaw = places.bearing(near, town.home) + math.random() - 0.5
  for radius = 0, FURTHEST, STEP do
    local tries = math.max(1, math.floor(2 * math.pi * radius / STEP))
    for try = 1, tries do
      local place = plots.snap(places.step(near, first_yaw + 2 * math.pi * try / tries, radius))
      if suits(town, place, side, is_store) then
        return place
      end
    end
  end
end

return siting
