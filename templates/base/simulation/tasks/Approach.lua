-- Goes up to an entity, through doors if it must.
local Approach = {}

---@class base.Approach: base.Task
---@field target kiln.Entity
---@field range? number Metres from edge to edge.
---@field has_travelled? boolean

local ARMS_LENGTH = 1.2 -- Metres.

---@param task base.Approach
---@param entity kiln.Entity
---@return boolean
local function is_there(task, entity)
  return kiln.distance(entity, task.target) <= (task.range or ARMS_LENGTH)
end

---@param task base.Approach
---@param entity kiln.Entity
---@return base.Outcome
function Approach.run(task, entity)
  if not kiln.exists(task.target) then
    return "failed"
  elseif is_there(task, entity) then
    return "done"
  end
  kiln.approach(entity, task.target, task.range or ARMS_LENGTH)
end

---If it has fallen short, Walk gets one try at finding a door.
---@param task base.Approach
---@param entity kiln.Entity
---@return base.Outcome
function Approach.on_Arrived(task, entity)
  if kiln.is_walking(entity) then
    return nil
  elseif not kiln.exists(task.target) then
    return "failed"
  elseif is_there(task, entity) then
    return "done"
  elseif task.has_travelled then
    return "failed"
  end
  task.has_travelled = true
  local x, z = kiln.position(task.target)
  return { task = "Walk", x = x, z = z, range = task.range or ARMS_LENGTH, tried = task.tried }
end

Approach.on_Displaced = Approach.run
Approach.on_SceneEntered = Approach.run

---@param _ base.Approach
---@param entity kiln.Entity
function Approach.stop(_, entity)
  kiln.stop(entity)
end

return Approach
