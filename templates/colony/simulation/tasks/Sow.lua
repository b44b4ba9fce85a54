-- Sows one cell of a field.
local cells = require "simulation/lib/cells"

local Sow = {}

---@param task JobTask
---@param entity kiln.Entity
---@return base.Outcome
function Sow.run(task, entity)
  local land = kiln.system("Land")
  local x, z = cells.middle(task.cell)
  if task.last_outcome == "failed" then
    return "failed"
  elseif not task.last_outcome then
    return { task = "Perform", activity = "sow", x = x, z = z, seconds = land.SowTime }
  end
  kiln.system("Jobs"):withdraw(task.kind, task.cell, entity)
  kiln.spawn(land.Crop, { x = x, z = z, components = { Plant = { Stage = 1 } } })
  return "done"
end

return Sow
