-- What the tasks of workers share.
local economy = require "simulation/lib/economy"
local places = require "simulation/lib/places"

local work = {}

work.REACH = 0.9 -- Metres from a worker to what it works on.

local SEARCH_RADIUS = 30 -- Metres within which a worker looks for the next tree or mine.
local CANDIDATES = 12 -- Of the nearest, for choosing among.

---@param worker kiln.Entity
---@param target kiln.Entity
---@return boolean
function work.is_at(worker, target)
  return kiln.distance(worker, target) <= work.REACH + 0.3
end

---@param worker kiln.Entity
---@param target kiln.Entity
---@param animation string
function work.begin(worker, target, animation)
  kiln.set_yaw(worker, places.bearing(places.of(worker), places.of(target)))
  kiln.play_animation(worker, animation)
end

---@param worker kiln.Entity
function work.rest(worker)
  kiln.stop(worker)
  kiln.play_animation(worker, "idle")
end

---@param unit kiln.Entity
---@return base.Task? task What its player last told it to do, if it is still at that.
function work.get_order(unit)
  local agent = kiln.get(unit, "Agent")
  local order = agent and agent.queues.long_term[1]
  return order and order[1]
end

---@param unit kiln.Entity
---@return boolean
function work.has_more_orders(unit)
  return #kiln.get(unit, "Agent").queues.long_term > 1
end

---@param worker kiln.Entity
---@return kiln.Entity?
function work.find_store(worker)
  return kiln.find_nearest { near = worker, player = kiln.owner(worker), class = economy.FINISHED, component = "Store" }
end

---@param worker kiln.Entity
---@return table<kiln.Entity, integer> crowds How many others work at each supply.
local function count_crowds(worker)
  local crowds = {}
  for _, other in ipairs(kiln.find_all { near = worker, radius = 2 * SEARCH_RADIUS, component = "Gatherer" }) do
    local order = work.get_order(other)
    if order and order.task == "Gather" and order.target then
      crowds[order.target] = (crowds[order.target] or 0) + 1
    end
  end
  return crowds
end

---The nearest supply that is not crowded, or else the nearest.
---@param worker kiln.Entity
---@param resource Resource
---@param near Place
---@param shunned table<kiln.Entity, true>
---@return kiln.Entity?
function work.find_supply(worker, resource, near, shunned)
  local crowds, nearest, tried = count_crowds(worker), nil, 0
  for _, supply in ipairs(kiln.find_all { x = near.x, z = near.z, radius = SEARCH_RADIUS, class = resource }) do
    if not shunned[supply] and tried < CANDIDATES then
      if (crowds[supply] or 0) < kiln.get(supply, "Supply").Room then
        return supply
      end
      nearest, tried = nearest or supply, tried + 1
    end
  end
  return nearest
end

return work
