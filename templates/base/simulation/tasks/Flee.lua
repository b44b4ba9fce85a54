-- Runs from someone until they are far enough away. Each takes a way of its own, so a flock scatters.
local bearings = require "simulation/lib/bearings"
local gait = require "simulation/lib/gait"

local Flee = {}

---@class base.Flee: base.Task
---@field threat kiln.Entity
---@field speed number
---@field range number Metres that are far enough.

local MOST_SWERVE = 0.9 -- Radians, either side of straight away.
local LOOK_INTERVAL = 0.2 -- Seconds.

---@param task base.Flee
---@param entity kiln.Entity
---@return base.Outcome
function Flee.run(task, entity)
  if not kiln.exists(task.threat) then
    return "done"
  end
  local away, distance = bearings.between(task.threat, entity)
  if not kiln.is_walking(entity) then
    if distance >= task.range then
      return "done"
    end
    local x, z = kiln.position(entity)
    local yaw = away + MOST_SWERVE * (2 * math.random() - 1)
    kiln.walk_to(entity, x + task.range * math.sin(yaw), z + task.range * math.cos(yaw))
  end
  gait.hurry(task, entity, task.speed)
  return LOOK_INTERVAL
end

Flee.stop = gait.halt

return Flee
