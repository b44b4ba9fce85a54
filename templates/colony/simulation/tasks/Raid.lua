-- Makes for the lit beacon, or else the nearest colonist. Where the way is shut, it breaks down a door or a wall.
local ways = require "simulation/lib/ways"

local Raid = {}

local RETHINK_TIME = 1 -- Seconds.
local CLOSE = 2 -- Metres.
local SEARCH_RADIUS = 30

---@param entity kiln.Entity
---@return kiln.Entity?
local function choose_prey(entity)
  local beacon = kiln.system("Colony").beacon
  if kiln.exists(beacon) and kiln.get(beacon, "Beacon").answered_at then
    return beacon
  end
  return kiln.find_nearest { near = entity, component = "Colonist" }
end

---Of the doors, and the walls that are nearest to the prey, the one that takes the least time to get to and through.
---@param entity kiln.Entity
---@param x number Of the prey.
---@param z number
---@return kiln.Entity?
local function choose_barrier(entity, x, z)
  local attack, speed = kiln.get(entity, "Attack"), kiln.get(entity, "UnitMotion").WalkSpeed
  local nearest_x, nearest_z = kiln.reachable(entity, x, z)
  local best, least = nil, math.huge
  for _, barrier in ipairs(kiln.find_all { x = x, z = z, radius = SEARCH_RADIUS, class = "Barrier" }) do
    if kiln.has(barrier, "Doorway") or ways.measure(barrier, nearest_x, nearest_z) <= CLOSE then
      local metres = ways.measure(entity, kiln.position(barrier)) + ways.measure(barrier, x, z)
      local seconds = metres / speed + kiln.get(barrier, "Health").points / attack.Damage * attack.Interval
      if seconds < least and ways.can_reach(entity, kiln.position(barrier)) then
        best, least = barrier, seconds
      end
    end
  end
  return best
end

---@param task base.Task
---@param entity kiln.Entity
---@return base.Outcome
function Raid.run(task, entity)
  local prey = choose_prey(entity)
  if not prey or task.last_outcome == "failed" then
    return RETHINK_TIME
  end
  local x, z = kiln.position(prey)
  local structure = kiln.get(prey, "Structure")
  local is_open = ways.can_reach(entity, x, z, structure and structure.Width / 2 + 0.9 or 0.9)
  local target = prey
  if not is_open then
    target = choose_barrier(entity, x, z) or prey
  end
  if kiln.distance(entity, target) <= CLOSE and (is_open or target ~= prey) then
    return { task = "Fight", target = target }
  end
  kiln.approach(entity, target, CLOSE / 2)
  return RETHINK_TIME
end

---@param _ base.Task
---@param entity kiln.Entity
function Raid.stop(_, entity)
  kiln.stop(entity)
end

return Raid
