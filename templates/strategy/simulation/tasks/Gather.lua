-- Fills its arms at a tree or a mine, delivers the load, and comes back. When the supply is gone it finds another.
-- That could go on for ever, so with other orders waiting it ends after one load.
local places = require "simulation/lib/places"
local work = require "simulation/lib/work"

local Gather = {}

---@class Gather: base.Task
---@field target kiln.Entity? The supply.
---@field resource? Resource
---@field place? Place Where it works.
---@field shunned? table<kiln.Entity, true> Supplies that it could not get to.
---@field errand? "approach"|"deliver" The subtask that is under way.
---@field is_swinging? boolean

local SWING_TIME = 1 -- Seconds.

---Notes what kind of work this is, and leaves a crowded tree for one beside it.
---@param task Gather
---@param worker kiln.Entity
local function begin(task, worker)
  task.resource, task.place, task.shunned = kiln.get(task.target, "Supply").Resource, places.of(task.target), {}
  task.target = work.find_supply(worker, task.resource, task.place, task.shunned)
end

---@param task Gather
---@param worker kiln.Entity
---@return base.Outcome
local function go_on(task, worker)
  local gatherer = kiln.get(worker, "Gatherer")
  if not kiln.exists(task.target) then
    task.target = work.find_supply(worker, task.resource, task.place, task.shunned)
  end

  if gatherer:is_full() or (not task.target and gatherer.load > 0) then
    task.errand = "deliver"
    return { task = "Deliver" }
  elseif not task.target then
    return "done"
  elseif not work.is_at(worker, task.target) then
    task.errand = "approach"
    return { task = "Approach", target = task.target, range = work.REACH }
  end

  task.place, task.is_swinging = places.of(task.target), true
  work.begin(worker, task.target, kiln.get(task.target, "Supply").Animation)
  return SWING_TIME
end

---@param task Gather
---@param worker kiln.Entity
---@return base.Outcome
function Gather.run(task, worker)
  if not task.resource then
    if not kiln.exists(task.target) then
      return "failed"
    end
    begin(task, worker)
  end

  if task.errand == "deliver" and task.last_outcome == "failed" then
    return "failed"
  elseif task.errand == "deliver" and task.last_outcome == "done" and work.has_more_orders(worker) then
    return "done"
  elseif task.last_outcome == "failed" then
    task.shunned[task.target], task.target = true, nil
  elseif task.is_swinging and kiln.exists(task.target) then
    kiln.get(worker, "Gatherer"):gather(task.target, SWING_TIME)
  end
  return go_on(task, worker)
end

---@param task Gather
---@param worker kiln.Entity
function Gather.stop(task, worker)
  task.is_swinging = nil
  work.rest(worker)
end

return Gather
