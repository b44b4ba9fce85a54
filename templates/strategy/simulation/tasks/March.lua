-- Walks to its place in a formation, at the pace of the group, and faces the way that the group does.
local March = {}

---@class March: base.Task
---@field x number
---@field z number
---@field front Place Where the group was sent.
---@field yaw number
---@field speed number Metres a second.
---@field own_speed? number What it goes back to.

---@param task March
---@param unit kiln.Entity
function March.run(task, unit)
  task.own_speed = task.own_speed or kiln.get(unit, "UnitMotion").WalkSpeed
  kiln.set(unit, "UnitMotion", { WalkSpeed = math.min(task.speed, task.own_speed) })
  kiln.walk_to(unit, task.x, task.z)
end

---@param task March
---@param unit kiln.Entity
---@return base.Outcome
function March.on_Arrived(task, unit)
  if not kiln.is_walking(unit) then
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
