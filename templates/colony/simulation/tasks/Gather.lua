-- Fells a tree, picks a bush or harvests a crop.
local cells = require "simulation/lib/cells"

local Gather = {}

---@param task JobTask
---@param entity kiln.Entity
---@return base.Outcome
function Gather.run(task, entity)
  local plant = kiln.get(task.target, "Plant")
  if not plant or task.last_outcome == "failed" then
    return "failed"
  elseif not task.last_outcome then
    local x, z = kiln.position(task.target)
    return { task = "Perform", activity = plant.Activity, x = x, z = z, seconds = plant.WorkTime }
  end

  kiln.system("Jobs"):withdraw(task.kind, task.cell, entity)
  cells.set_tile("marks", task.cell, nil)
  local amount = plant:reap()
  kiln.system("Land"):review(task.cell)
  kiln.system("Colony"):count(plant.Item, amount)
  kiln.get(entity, "Colonist"):take(plant.Item, amount)
  kiln.play_sound(plant.Activity == "chop" and "timber" or "rustle", entity)
  return "done"
end

return Gather
