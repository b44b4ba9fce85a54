-- Takes a structure down, and leaves some of its materials lying.
local Dismantle = {}

local SHARE = 0.5 -- Of the time that building it took.

---@param task JobTask
---@param entity kiln.Entity
---@return base.Outcome
function Dismantle.run(task, entity)
  local structure = kiln.get(task.target, "Structure")
  if not structure or task.last_outcome == "failed" then
    return "failed"
  elseif not task.last_outcome then
    local x, z = kiln.position(task.target)
    local seconds = structure.WorkTime * SHARE
    return { task = "Perform", activity = "build", x = x, z = z, reach = structure.reach, seconds = seconds }
  end
  kiln.system("Jobs"):withdraw(task.kind, task.cell, entity)
  structure:demolish(true)
  return "done"
end

return Dismantle
