-- Walks to a place, with whatever is in hand. It fails if it ends up out of reach.
local ways = require "simulation/lib/ways"

local Go = {}

---@class Go: base.Task
---@field x number
---@field z number
---@field range? number Metres at which it stops.
---@field reach? number Metres that will do if it can get no nearer.
---@field is_stroll? boolean

local ARMS_LENGTH = 0.95

---@param task Go
---@param entity kiln.Entity
---@return base.Outcome
function Go.run(task, entity)
  local range = task.range or ARMS_LENGTH
  if ways.measure(entity, task.x, task.z) <= range then
    return "done"
  end
  kiln.walk_to(entity, task.x, task.z, range)
  local load = kiln.get(entity, "Colonist").load
  if load then
    kiln.play_animation(entity, "carry_" .. load.item)
  end
end

---@param task Go
---@param entity kiln.Entity
---@return base.Outcome
function Go.on_Arrived(task, entity)
  if not kiln.is_walking(entity) then
    return ways.measure(entity, task.x, task.z) <= (task.reach or ways.REACH) and "done" or "failed"
  end
end

---@param _ Go
---@param entity kiln.Entity
function Go.stop(_, entity)
  kiln.stop(entity)
end

return Go
