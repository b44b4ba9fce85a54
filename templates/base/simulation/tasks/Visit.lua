-- Goes to a place, and stays there doing what its Haunt says, until it is given something else to do.
local Visit = {}

---@class base.Visit: base.Task
---@field place kiln.Entity

local RETRY_SECONDS = 5

---@param task base.Visit
---@param entity kiln.Entity
---@return base.Outcome
function Visit.run(task, entity)
  if not kiln.exists(task.place) then
    return "failed"
  elseif task.last_outcome == "failed" then
    return RETRY_SECONDS
  elseif not task.last_outcome then
    local x, z = kiln.position(task.place)
    return { task = "Walk", x = x, z = z }
  end

  local haunt = kiln.get(task.place, "Haunt")
  kiln.set_yaw(entity, kiln.yaw(task.place))
  kiln.play_animation(entity, haunt and haunt.Animation or "idle")
  if haunt and haunt.IsIndoors then
    kiln.join_layer(entity, "hidden")
  end
end

---@param _ base.Visit
---@param entity kiln.Entity
function Visit.stop(_, entity)
  kiln.play_animation(entity, "idle")
  if kiln.in_layer(entity, "hidden") then
    kiln.leave_layer(entity, "hidden")
  end
end

return Visit
