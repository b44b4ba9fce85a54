-- Fetches a meal, and eats it by a hearth if one is near. The meal is apart from what is in hand, which is kept.
local cells = require "simulation/lib/cells"
local ways = require "simulation/lib/ways"

local Eat = {}

---@class Eat: base.Task
---@field place? Cell Where the food is.
---@field portions? integer

local SEAT_DISTANCE = 1.5 -- Metres from the fire.

---@param task Eat
---@param entity kiln.Entity
---@param colonist table
---@return Perform
local function sit_down(task, entity, colonist)
  local x, z = kiln.position(entity)
  local filling = colonist.ColdMeal
  local hearth = kiln.find_nearest { near = entity, radius = colonist.HearthRange, class = "Hearth" }
  if hearth and ways.can_reach(entity, kiln.position(hearth)) then
    local hearth_x, hearth_z = kiln.position(hearth)
    x, z = ways.find_seat(entity, hearth_x, hearth_z, SEAT_DISTANCE)
    filling = 1 - kiln.get(entity, "Needs").Urge / 2
  end
  local rate = filling * task.portions / colonist.Meal / colonist.MealTime
  return {
    task = "Perform", activity = "eat", x = x, z = z, range = 0.2, seconds = colonist.MealTime,
    target = entity, action = "Feed", rate = rate,
  }
end

---@param task Eat
---@param entity kiln.Entity
---@return base.Outcome
function Eat.run(task, entity)
  local colonist, stores = kiln.get(entity, "Colonist"), kiln.system("Stores")
  if task.portions or task.last_outcome == "failed" then
    return task.last_outcome
  end
  local taken = task.last_outcome and stores:take(task.place, "food", colonist.Meal) or 0
  if taken > 0 then
    task.portions = taken
    kiln.system("Colony"):count("meals")
    return sit_down(task, entity, colonist)
  end

  task.place = stores:find_supply("food", entity)
  if not task.place then
    return "failed"
  end
  local x, z = cells.middle(task.place)
  return { task = "Go", x = x, z = z }
end

return Eat
