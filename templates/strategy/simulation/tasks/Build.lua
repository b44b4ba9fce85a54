-- Raises a foundation, or repairs a building. Afterwards, a worker with no other orders finds more to do nearby.
local combat = require "simulation/lib/combat"
local places = require "simulation/lib/places"
local work = require "simulation/lib/work"

local Build = {}

---@class Build: base.Task
---@field target kiln.Entity
---@field is_swinging? boolean

local SWING_TIME = 0.5 -- Seconds.
local NEARBY = 20 -- Metres.

---@param task Build
---@param worker kiln.Entity
---@return base.Task?
local function find_next_job(task, worker)
  local foundation = kiln.find_nearest { near = worker, radius = NEARBY, player = kiln.owner(worker), class = "Foundation" }
  if foundation then
    return { task = "Build", target = foundation }
  elseif kiln.has(task.target, "Store") and kiln.has(worker, "Gatherer") then
    local place = places.of(task.target)
    local supply = kiln.find_nearest { x = place.x, z = place.z, radius = NEARBY, component = "Supply" }
    return supply and { task = "Gather", target = supply }
  end
end

---@param task Build
---@param worker kiln.Entity
local function move_on(task, worker)
  local job = not work.has_more_orders(worker) and find_next_job(task, worker)
  if job then
    kiln.call(worker, "Order", job)
  end
end

---@param task Build
---@param worker kiln.Entity
---@return base.Outcome
function Build.run(task, worker)
  if not combat.is_alive(task.target) or task.last_outcome == "failed" then
    return "failed"
  end

  local building, builder = kiln.get(task.target, "Building"), kiln.get(worker, "Builder")
  if task.is_swinging then
    building:add_work(SWING_TIME * builder.Speed)
  end
  if not building:needs_work() then
    move_on(task, worker)
    return "done"
  elseif not work.is_at(worker, task.target) then
    return { task = "Approach", target = task.target, range = work.REACH }
  end
  task.is_swinging = true
  work.begin(worker, task.target, "build")
  return SWING_TIME
end

---@param task Build
---@param worker kiln.Entity
function Build.stop(task, worker)
  task.is_swinging = nil
  work.rest(worker)
end

return Build
