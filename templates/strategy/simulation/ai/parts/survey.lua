-- Takes stock of a player's town, once for each thought.
local combat = require "simulation/lib/combat"
local economy = require "simulation/lib/economy"
local places = require "simulation/lib/places"
local work = require "simulation/lib/work"

local survey = {}

---@class Town
---@field player integer
---@field difficulty Difficulty
---@field wood number What is not yet spent or set aside in this thought.
---@field gold number
---@field home Place
---@field front number The way from home to the middle of the map.
---@field enemies integer[] Players.
---@field workers kiln.Entity[]
---@field soldiers kiln.Entity[]
---@field buildings kiln.Entity[] Foundations too.
---@field counts table<string, integer> By template, with foundations and units in training.
---@field orders table<kiln.Entity, base.Task> What each unit that is not idle has been told.

---@param town Town
---@param template string
local function count(town, template)
  town.counts[template] = (town.counts[template] or 0) + 1
end

---@param town Town
---@param entity kiln.Entity
local function enter(town, entity)
  count(town, kiln.template(entity))
  if kiln.has(entity, "Building") then
    table.insert(town.buildings, entity)
    local trainer = kiln.get(entity, "Trainer")
    for _, template in ipairs(trainer and trainer.queue or {}) do
      count(town, template)
    end
  elseif kiln.has(entity, "Agent") then
    table.insert(kiln.has(entity, "Gatherer") and town.workers or town.soldiers, entity)
    town.orders[entity] = work.get_order(entity)
  end
end

---@param player integer
---@param account Account
---@param difficulty Difficulty
---@return Town? town Absent if it has no building.
function survey.take(player, account, difficulty)
  local town = {
    player = player, difficulty = difficulty, wood = account.wood, gold = account.gold,
    workers = {}, soldiers = {}, buildings = {}, counts = {}, orders = {},
  }
  for _, entity in ipairs(kiln.find_all { player = player, class = combat.LIVING }) do
    enter(town, entity)
  end
  local seat = kiln.find_all({ player = player, class = "Stronghold" })[1]
  if not seat then
    return nil
  end

  local width, depth = kiln.map_size()
  town.home, town.enemies = places.of(seat), combat.enemies_of(seat)
  town.front = places.bearing(town.home, { x = width / 2, z = depth / 2 })
  return town
end

---@param town Town
---@param template string
---@return integer
function survey.count(town, template)
  return town.counts[template] or 0
end

---@param town Town
---@param component string
---@return kiln.Entity[]
function survey.find_finished(town, component)
  return kiln.find_all { player = town.player, class = economy.FINISHED, component = component }
end

return survey
