-- Carries the worker's load to a store.
local work = require "simulation/lib/work"

local Deliver = {}

---@class Deliver: base.Task
---@field target? kiln.Entity The store; by default the nearest.
---@field attempts? integer

local MAX_ATTEMPTS = 4

---@param task Deliver
---@param worker kiln.Entity
---@return base.Outcome
function Deliver.run(task, worker)
  local gatherer = kiln.get(worker, "Gatherer")
  if not kiln.exists(task.target) then
    task.target = work.find_store(worker)
  end
  task.attempts = (task.attempts or 0) + 1

  if gatherer.load == 0 then
    return "done"
  elseif not task.target or task.attempts > MAX_ATTEMPTS then
    return "failed"
  elseif work.is_at(worker, task.target) then
    gatherer:unload()
    return "done"
  end
  kiln.approach(worker, task.target, work.REACH)
  kiln.play_animation(worker, "carry_" .. gatherer.resource)
end

---@param task Deliver
---@param worker kiln.Entity
---@return base.Outcome
function Deliver.on_Arrived(task, worker)
  if not kiln.is_walking(worker) then
    return Deliver.run(task, worker)
  end
end

---@param _ Deliver
---@param worker kiln.Entity
function Deliver.stop(_, worker)
  work.rest(worker)
end

return Deliver
