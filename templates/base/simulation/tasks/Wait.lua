-- Lets time pass. Time spent on more urgent tasks does not count.
local Wait = {}

---@class base.Wait: base.Task
---@field seconds number What is left.
---@field since? number The entity's age when the task last began to run.

---@param task base.Wait
---@param entity kiln.Entity
---@return base.Outcome
function Wait.run(task, entity)
  if task.since then
    return "done"
  end
  task.since = kiln.age(entity)
  return task.seconds
end

---@param task base.Wait
---@param entity kiln.Entity
function Wait.stop(task, entity)
  task.seconds = math.max(task.seconds - (kiln.age(entity) - task.since), 0)
  task.since = nil
end

return Wait
