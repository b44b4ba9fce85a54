-- Goes to an entity and picks it up, which makes it the agent's child.
local Fetch = {}

---@class base.Fetch: base.Task
---@field item kiln.Entity
---@field tried? table<kiln.Entity, true> Doors not to try on the way.

local CARRYING_HEIGHT = 2.1 -- Metres.

---@param task base.Fetch
---@param entity kiln.Entity
---@return base.Outcome
function Fetch.run(task, entity)
  if not kiln.exists(task.item) or task.last_outcome == "failed" then
    return "failed"
  elseif kiln.parent(task.item) then
    return kiln.parent(task.item) == entity and "done" or "failed"
  elseif task.last_outcome ~= "done" then
    return { task = "Approach", target = task.item, tried = task.tried }
  end

  kiln.set_position(task.item, kiln.position(entity))
  kiln.set_altitude(task.item, CARRYING_HEIGHT)
  kiln.set_parent(task.item, entity)
  kiln.set_class(task.item, "Carried")
  kiln.send(task.item, "PickedUp", entity)
  return "done"
end

return Fetch
