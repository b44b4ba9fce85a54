-- Keeps the workers busy: on foundations and repairs first, and the rest shared between wood and gold.
local combat = require "simulation/lib/combat"
local lists = require "simulation/lib/lists"
local places = require "simulation/lib/places"
local survey = require "simulation/ai/parts/survey"

local labour = {}

local REPAIRS_BELOW = 0.7 -- A share of hit points.
local MINERS = 0.45 -- The usual share of its workers.
local GLUT, SHIFT = 250, 0.2 -- So much more of one resource moves this share of the workers to the other.
local DANGER = 20 -- Metres from an enemy.
local COVER = 9 -- Metres behind the middle of the town hall.

---@param town Town
---@param task string
---@param key string
---@param value any
---@return kiln.Entity[] workers Whose order is that task, with that value.
local function find_busy(town, task, key, value)
  return lists.filter(town.workers, function(worker)
    local order = town.orders[worker]
    return order and order.task == task and order[key] == value
  end)
end

---Takes the nearest worker who is not building, for the rest of this thought.
---@param town Town
---@param place Place
---@return kiln.Entity?
function labour.draft(town, place)
  local free = lists.filter(town.workers, function(worker)
    return not town.orders[worker] or town.orders[worker].task == "Gather"
  end)
  local worker = places.nearest(free, place)
  if worker then
    town.orders[worker] = { task = "Build" }
  end
  return worker
end

---@param town Town
---@param building kiln.Entity
---@return integer
local function count_builders_wanted(town, building)
  if kiln.find_nearest { near = building, radius = DANGER, player = town.enemies, component = "UnitMotion" } then
    return 0
  elseif kiln.has_class(building, "Foundation") then
    return kiln.has_class(building, "Stronghold") and 2 or 1
  end
  local health = kiln.get(building, "Health")
  return health.points < health.Max * REPAIRS_BELOW and 1 or 0
end

---@param town Town
local function man_buildings(town)
  for _, building in ipairs(town.buildings) do
    if #find_busy(town, "Build", "target", building) < count_builders_wanted(town, building) then
      kiln.command("repair", { units = { labour.draft(town, places.of(building)) }, target = building })
    end
  end
end

---The known supply that is nearest to one of its stores.
---@param town Town
---@param resource Resource
---@return kiln.Entity? supply
---@return number metres From that store.
function labour.find_supply(town, resource)
  local best, shortest = nil, math.huge
  for _, store in ipairs(survey.find_finished(town, "Store")) do
    local supply = kiln.find_nearest { near = store, class = resource }
    if supply and kiln.distance(supply, store) < shortest then
      best, shortest = supply, kiln.distance(supply, store)
    end
  end
  return best, shortest
end

---@param town Town
---@return integer
local function count_miners_wanted(town)
  if not labour.find_supply(town, "gold") then
    return 0
  end
  local share = MINERS
  if town.gold > town.wood + GLUT then
    share = share - SHIFT
  elseif town.wood > town.gold + GLUT then
    share = share + SHIFT
  end
  return math.floor(#town.workers * share)
end

---@param town Town
---@param worker kiln.Entity
---@param resource Resource
local function send(town, worker, resource)
  kiln.command("gather", { units = { worker }, target = labour.find_supply(town, resource) })
end

---Workers whom soldiers come at run behind the town hall, whose archers cover them.
---@param town Town
local function take_cover(town)
  for _, worker in ipairs(town.workers) do
    local soldier = kiln.find_nearest { near = worker, radius = DANGER / 3, player = town.enemies, class = "Soldier" }
    if soldier and combat.is_alive(soldier) then
      local cover = places.step(town.home, places.bearing(places.of(soldier), town.home), COVER)
      kiln.command("move", { units = { worker }, x = cover.x, z = cover.z })
      town.orders[worker] = { task = "March" }
    end
  end
end

---@param town Town
function labour.assign(town)
  take_cover(town)
  man_buildings(town)
  local miners, choppers = find_busy(town, "Gather", "resource", "gold"), find_busy(town, "Gather", "resource", "wood")
  local lacking = count_miners_wanted(town) - #miners
  for _, worker in ipairs(town.workers) do
    if not town.orders[worker] then
      send(town, worker, lacking > 0 and "gold" or "wood")
      lacking = math.max(lacking - 1, 0)
    end
  end

  -- A difference of one is let be, so that nobody is sent to and fro.
  if lacking > 1 and choppers[1] then
    send(town, choppers[#choppers], "gold")
  elseif lacking < -1 and miners[1] then
    send(town, miners[#miners], "wood")
  end
end

return labour
