-- Goes to the nearest pile of an item, and takes some in hand. If another has been quicker, it tries the next.
local cells = require "simulation/lib/cells"

local Collect = {}

---@class Collect: base.Task
---@field item Item
---@field amount integer The most to take.
---@field place? Cell

---@param task Collect
---@param entity kiln.Entity
---@return base.Outcome
function Collect.run(task, entity)
  local stores = kiln.system("Stores")
  local taken = task.last_outcome == "done" and stores:take(task.place, task.item, task.amount) or 0
  if taken > 0 then
    kiln.get(entity, "Colonist"):take(task.item, taken)
    return "done"
  end

  task.place = task.last_outcome ~= "failed" and stores:find_supply(task.item, entity) or nil
  if not task.place then
    return "failed"
  end
  local x, z = cells.middle(task.place)
  return { task = "Go", x = x, z = z }
end

return Collect
