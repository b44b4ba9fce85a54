-- Lets time pass. Time spent on more urgent tasks does not count.
local Wait = {}

---@class base.Wait: base.Task
---@field seconds number What is left.
---@field since? number When it last began to run.

---@param task base.Wait
---@return base.Outcome
function Wait.run(task)
  if task.since then
    return "done"
  end
  task.since = kiln.time()
  return task.seconds
end

---@param task base.Wait
function Wait.stop(task)
  task.seconds = math.max(task.seconds - (kiln.time() - task.since), 0)
  task.since = nil
end

return Wait
