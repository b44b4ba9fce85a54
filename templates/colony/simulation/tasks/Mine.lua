-- Digs out one cell of rock or ore.
local cells = require "simulation/lib/cells"
local plots = require "simulation/lib/plots"

local Mine = {}

---@param task JobTask
---@param entity kiln.Entity
---@return base.Outcome
function Mine.run(task, entity)
  local land, item = kiln.system("Land"), plots.ROCKS[cells.tile("walls", task.cell) or false]
  local x, z = cells.middle(task.cell)
  if not item or task.last_outcome == "failed" then
    return "failed"
  elseif not task.last_outcome then
    local seconds = item == "copper" and land.OreTime or land.RockTime
    return { task = "Perform", activity = "mine", x = x, z = z, seconds = seconds }
  end

  local amount = item == "copper" and land.OreYield or land.RockYield
  kiln.system("Jobs"):withdraw(task.kind, task.cell, entity)
  land:remove_rock(task.cell)
  kiln.spawn("effects/dust", { x = x, z = z })
  kiln.system("Colony"):count(item, amount)
  kiln.get(entity, "Colonist"):take(item, amount)
  return "done"
end

return Mine
