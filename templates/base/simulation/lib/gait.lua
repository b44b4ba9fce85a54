-- Walking and running, with the animation that suits the speed.
local gait = {}

local SLOWEST_RUN = 2.6 -- Metres a second.

---Drives a Character.
---@param entity kiln.Entity
---@param east number Metres a second.
---@param north number
function gait.drive(entity, east, north)
  local speed = math.sqrt(east ^ 2 + north ^ 2)
  kiln.drive(entity, east, north)
  if speed > 0 then
    kiln.play_animation(entity, speed >= SLOWEST_RUN and "run" or "walk")
  end
end

---For a task that runs on UnitMotion. Call it again after each order to move.
---@param task base.Task It keeps the walking speed meanwhile.
---@param entity kiln.Entity
---@param speed number
function gait.hurry(task, entity, speed)
  task.walk_speed = task.walk_speed or kiln.get(entity, "UnitMotion").WalkSpeed
  kiln.set(entity, "UnitMotion", { WalkSpeed = speed })
  if kiln.is_walking(entity) then
    kiln.play_animation(entity, "run")
  end
end

---Ends what `hurry` began.
---@param task base.Task
---@param entity kiln.Entity
function gait.halt(task, entity)
  kiln.stop(entity)
  kiln.play_animation(entity, "idle")
  if task.walk_speed then
    kiln.set(entity, "UnitMotion", { WalkSpeed = task.walk_speed })
    task.walk_speed = nil
  end
end

return gait
