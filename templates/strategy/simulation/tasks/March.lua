-- Keeps to the timetable that lib/marches.lua has planned, takes its place, and faces the way that the group does.
local places = require "simulation/lib/places"

local March = {}

---@class March: base.Task
---@field x number Its place at the end.
---@field z number
---@field yaw number
---@field legs? Leg[] Those that are left before that.
---@field leg? Leg The one that it is on.
---@field speed? number The group's, in metres a second.
---@field own_speed? number What it goes back to. Absent while the task is not running.

local SLOWEST = 0.4 -- The share of its speed below which it would rather arrive early and wait.
local LEAD = 0.15 -- Seconds by which it is late on purpose, so that it does not halt between legs.

---A fight may have carried it past some of its legs.
---@param legs Leg[]
---@param here Place
local function skip_passed(legs, here)
  while legs[2] and places.distance(here, legs[2]) < places.distance(legs[1], legs[2]) do
    table.remove(legs, 1)
  end
end

---@param task March
---@param unit kiln.Entity
---@return base.Outcome
function March.run(task, unit)
  local here, legs = places.of(unit), task.legs or {}
  local is_resuming = task.leg and not task.own_speed
  if is_resuming then
    table.insert(legs, 1, task.leg)
    skip_passed(legs, here)
  end
  task.own_speed = task.own_speed or kiln.get(unit, "UnitMotion").WalkSpeed
  task.leg = table.remove(legs, 1)

  local leg, speed = task.leg, task.speed or task.own_speed
  if leg then
    speed = math.max(places.distance(here, leg) / (leg.seconds + LEAD), SLOWEST * task.own_speed)
  end
  kiln.set(unit, "UnitMotion", { WalkSpeed = math.min(speed, task.own_speed) })
  kiln.walk_to(unit, (leg or task).x, (leg or task).z)
  return leg and leg.seconds
end

---@param task March
---@param unit kiln.Entity
---@return base.Outcome
function March.on_Arrived(task, unit)
  if not task.leg and not kiln.is_walking(unit) then
    kiln.set_yaw(unit, task.yaw)
    return "done"
  end
end

---@param task March
---@param unit kiln.Entity
function March.stop(task, unit)
  kiln.stop(unit)
  kiln.set(unit, "UnitMotion", { WalkSpeed = task.own_speed })
  task.own_speed = nil
end

return March
