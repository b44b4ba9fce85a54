-- Carries a loose pile to a stockpile.
local cells = require "simulation/lib/cells"

local Haul = {}

---@class Haul: JobTask
---@field has_load? boolean

---@param job Job
---@param entity kiln.Entity
---@return boolean
function Haul.is_ready(job, entity)
  return kiln.system("Stores"):find_room(kiln.get(job.target, "Pile").Item, entity) ~= nil
end

---@param task Haul
---@param entity kiln.Entity
---@return base.Outcome
function Haul.run(task, entity)
  if task.has_load or task.last_outcome == "failed" then
    return task.last_outcome
  elseif not task.last_outcome then
    local x, z = cells.middle(task.cell)
    return { task = "Go", x = x, z = z }
  end

  local colonist, item = kiln.get(entity, "Colonist"), kiln.get(task.target, "Pile").Item
  local room = colonist.Capacity - (colonist.load and colonist.load.item == item and colonist.load.amount or 0)
  colonist:take(item, kiln.system("Stores"):take(task.cell, item, math.max(room, 0), entity))
  colonist:release_job(false)
  task.has_load = true
  return { task = "Store" }
end

return Haul
