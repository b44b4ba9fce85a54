-- Runs to the banner, or to a hearth, and slings at raiders from there until the raid is over. It never steps through a
-- door to get at one.
local bearings = require "simulation/lib/bearings"
local cells = require "simulation/lib/cells"
local ways = require "simulation/lib/ways"

local Defend = {}

---@class Defend: base.Task
---@field post? Place Where it was last told to be.

local WATCH_TIME = 0.5 -- Seconds.
local RING_RADIUS, STRIDE = 1.7, 1.4 -- Metres.
local SIDESTEPS = { 0, 0.8, -0.8 } -- Radians.
local WALL_GAP = 0.8 -- Metres. Any nearer, an axe would reach over the wall.

---@param x number
---@param z number
---@return boolean
local function is_clear_of_walls(x, z)
  for _, cell in ipairs(cells.list { x1 = x - WALL_GAP, z1 = z - WALL_GAP, x2 = x + WALL_GAP, z2 = z + WALL_GAP }) do
    if cells.tile("walls", cell) then
      return false
    end
  end
  return true
end

---@param entity kiln.Entity
---@param foe kiln.Entity
---@return Go?
local function step_towards(entity, foe)
  local own_x, own_z = kiln.position(entity)
  local bearing = bearings.between(entity, foe)
  for _, turn in ipairs(SIDESTEPS) do
    local x, z = own_x + STRIDE * math.sin(bearing + turn), own_z + STRIDE * math.cos(bearing + turn)
    if is_clear_of_walls(x, z) and ways.can_reach(entity, x, z, 0.1) then
      return { task = "Go", x = x, z = z, range = 0 }
    end
  end
end

---@param task Defend
---@param entity kiln.Entity
---@return base.Outcome
function Defend.run(task, entity)
  local colony = kiln.system("Colony")
  if not colony.is_raided then
    return "done"
  end
  local post = colony.banner or task.post or colony:find_home(entity)
  if not task.post or task.post.x ~= post.x or task.post.z ~= post.z then
    task.post = { x = post.x, z = post.z }
    local x, z = ways.find_seat(entity, post.x, post.z, RING_RADIUS)
    return { task = "Go", x = x, z = z, range = 0.2 }
  end

  local guard_range = kiln.get(entity, "Colonist").GuardRange
  local foe = kiln.find_nearest { near = entity, radius = 2 * guard_range, class = "Raider" }
  if foe and kiln.get(entity, "Attack"):can_reach(foe) then
    return { task = "Sling", target = foe }
  end
  return foe and ways.measure(foe, post.x, post.z) <= guard_range and step_towards(entity, foe) or WATCH_TIME
end

return Defend
