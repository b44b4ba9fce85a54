-- Decides what to buy. Wishes come in order of importance, and one that cannot be paid for yet still sets its price
-- aside, so that cheaper things do not starve it.
local economy = require "simulation/lib/economy"
local labour = require "simulation/ai/parts/labour"
local lists = require "simulation/lib/lists"
local places = require "simulation/lib/places"
local siting = require "simulation/ai/parts/siting"
local survey = require "simulation/ai/parts/survey"

local planning = {}

local RICHES = 300 -- With this much of each to spare, its barracks are too few.
local LONG_WALK = 14 -- Metres from a store to its supply, beyond which a new store pays.

---@param town Town
---@param template string
---@return boolean can_pay
local function set_aside(town, template)
  local cost = economy.cost_of(template)
  local can_pay = (cost.Wood == 0 or town.wood >= cost.Wood) and (cost.Gold == 0 or town.gold >= cost.Gold)
  town.wood, town.gold = town.wood - cost.Wood, town.gold - cost.Gold
  return can_pay
end

---@param town Town
---@param template string
---@return boolean
local function is_rising(town, template)
  return #lists.filter(town.buildings, function(building)
    return kiln.has_class(building, "Foundation") and kiln.template(building) == template
  end) > 0
end

---@param town Town
---@param template string
---@param near Place
local function build(town, template, near)
  if #town.workers == 0 or is_rising(town, template) or not set_aside(town, template) then
    return
  end
  local plot = siting.find_plot(town, template, near)
  if plot then
    kiln.command("build", { units = { labour.draft(town, plot) }, template = template, x = plot.x, z = plot.z })
  end
end

---Orders one at the first building that can train it and has nothing to do.
---@param town Town
---@param template string
local function train(town, template)
  for _, building in ipairs(survey.find_finished(town, "Trainer")) do
    local trainer = kiln.get(building, "Trainer")
    if #trainer.queue == 0 and lists.contains(trainer.Trains, template) then
      if set_aside(town, template) then
        kiln.command("train", { building = building, template = template })
      end
      return
    end
  end
end

---@param town Town
local function plan_homes(town)
  if survey.count(town, "structures/town_hall") == 0 then
    build(town, "structures/town_hall", town.home)
  end
  local population, room = economy.count_population(town.player)
  local spare = 1 + 2 * #survey.find_finished(town, "Trainer")
  if room - population <= spare and room < economy.rules().PopulationLimit then
    build(town, "structures/house", places.step(town.home, town.front + math.pi * 2 * math.random(), 14))
  end
end

---@param town Town
local function plan_stores(town)
  for _, resource in ipairs { "wood", "gold" } do
    local supply, distance = labour.find_supply(town, resource)
    if supply and distance > LONG_WALK then
      build(town, "structures/storehouse", places.of(supply))
      return
    end
  end
end

---Each of these waits for enough workers, or soldiers, to be worth its price.
---@param town Town
local function plan_forts(town)
  local difficulty, barracks = town.difficulty, survey.count(town, "structures/barracks")
  local is_rich = math.min(town.wood, town.gold) > RICHES and #town.soldiers < difficulty.soldiers
  if barracks < difficulty.barracks + (is_rich and 1 or 0) and #town.workers >= 8 + 5 * barracks then
    build(town, "structures/barracks", places.step(town.home, town.front + math.random() - 0.5, 18))
  elseif #town.soldiers >= 8 and survey.count(town, "structures/workshop") == 0 then
    build(town, "structures/workshop", places.step(town.home, town.front, 18))
  elseif #town.soldiers >= 14 and survey.count(town, "structures/tower") < difficulty.towers then
    build(town, "structures/tower", places.step(town.home, town.front + math.random() - 0.5, 26))
  end
end

---@param town Town
local function plan_soldiers(town)
  local catapults = survey.count(town, "units/catapult")
  if catapults < town.difficulty.catapults and #town.soldiers >= 6 + 5 * catapults then
    train(town, "units/catapult")
  end
  if #town.soldiers < town.difficulty.soldiers then
    train(town, math.random() < 0.45 and "units/spearman" or "units/archer")
  end
end

---@param town Town
function planning.spend(town)
  local wood, gold = town.wood, town.gold
  plan_homes(town)
  if survey.count(town, "units/worker") < town.difficulty.workers then
    train(town, "units/worker")
  end
  plan_stores(town)
  plan_forts(town)
  plan_soldiers(town)
  town.wood, town.gold = wood, gold
end

return planning
