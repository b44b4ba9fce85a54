-- Throws one stone, from where it stands.
local Sling = {}

---@class Sling: base.Task
---@field target kiln.Entity
---@field has_thrown? boolean

---@param task Sling
---@param entity kiln.Entity
---@return base.Outcome
function Sling.run(task, entity)
  local attack = kiln.get(entity, "Attack")
  if task.has_thrown or not attack:can_reach(task.target) then
    return "done"
  end
  return attack:strike(task.target)
end

---@param task Sling
function Sling.on_Attacked(task)
  task.has_thrown = true
end

return Sling
