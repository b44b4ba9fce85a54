-- Musters soldiers before the town, defends it, and sends out ever larger waves.
local combat = require "simulation/lib/combat"
local economy = require "simulation/lib/economy"
local labour = require "simulation/ai/parts/labour"
local lists = require "simulation/lib/lists"
local places = require "simulation/lib/places"
local scouting = require "simulation/ai/parts/scouting"

local army = {}

---@class Campaign
---@field waves integer How many have set out.
---@field raiders kiln.Entity[] The wave that is out.
---@field strength integer How many they were at first.
---@field caution number Scales the size of the next wave, so that no two matches go alike.
---@field was_raided? boolean Its last thought found enemies in the town.
---@field last_wave number When it set out, in seconds.

local GUARDED = 26 -- Metres around each building.
local MUSTER = 24 -- Metres from home.
local ROUTED_BELOW = 0.25 -- The share of a wave that turns for home.
local PATIENCE = 240 -- Seconds after which it stops waiting for a full wave.

---@return number
local function draw_caution()
  return 0.6 + math.random()
end

---@return Campaign
function army.new_campaign()
  return { waves = 0, raiders = {}, strength = 0, last_wave = 0, caution = draw_caution() }
end

---@param town Town
---@param units kiln.Entity[]
---@return kiln.Entity[]
local function find_idle(town, units)
  return lists.filter(units, function(unit)
    return not town.orders[unit]
  end)
end

---@param units kiln.Entity[]
---@param place Place
local function advance(units, place)
  if units[1] then
    kiln.command("attack_move", { units = units, x = place.x, z = place.z, formation = "line" })
  end
end

---@param town Town
---@return kiln.Entity?
local function find_intruder(town)
  for _, building in ipairs(town.buildings) do
    local intruder = kiln.find_nearest { near = building, radius = GUARDED, player = town.enemies, class = combat.LIVING }
    if intruder then
      return intruder
    end
  end
end

---@param town Town
---@param guards kiln.Entity[]
local function muster(town, guards)
  local place = places.step(town.home, town.front, MUSTER)
  local idle = find_idle(town, guards)
  for _, guard in ipairs(idle) do
    if places.distance(places.of(guard), place) > MUSTER * 0.7 then
      advance(idle, place)
      return
    end
  end
end

---@param town Town
---@param campaign Campaign
---@param count integer Soldiers at home.
---@return boolean
local function is_ready(town, campaign, count)
  local difficulty, now = town.difficulty, kiln.time()
  if now < difficulty.peace or economy.rules().Showcase then
    return false
  end

  -- An enemy who has just lost a raid is weak, and a wave that is doing well deserves help.
  if campaign.was_raided or #campaign.raiders > campaign.strength / 2 then
    return count >= difficulty.first_wave / 2
  end
  local wanted = (difficulty.first_wave + campaign.waves * difficulty.wave_growth) * campaign.caution
  local is_impatient = now > math.max(campaign.last_wave, difficulty.peace) + PATIENCE * campaign.caution
  return count >= (is_impatient and difficulty.first_wave / 2 or math.min(wanted, difficulty.soldiers))
end

---@param town Town
---@param campaign Campaign
local function raid(town, campaign)
  local idle = find_idle(town, campaign.raiders)
  if #campaign.raiders < campaign.strength * ROUTED_BELOW then
    kiln.command("move", { units = campaign.raiders, x = town.home.x, z = town.home.z })
    campaign.raiders = {}
  elseif #idle >= #campaign.raiders / 2 then
    local from = places.middle_of(campaign.raiders)
    local target = kiln.find_nearest { x = from.x, z = from.z, player = town.enemies, class = "Stronghold" }
      or kiln.find_nearest { x = from.x, z = from.z, player = town.enemies, class = "Structure" }
    advance(campaign.raiders, target and places.of(target) or scouting.guess(town, idle[1]))
  end
end

---When the mines that it knows are spent, someone goes to look for another.
---@param town Town
---@param scout kiln.Entity?
local function prospect(town, scout)
  if scout and not town.orders[scout] and not labour.find_supply(town, "gold") then
    local place = scouting.find_nearest_unexplored(town, scout)
    if place then
      advance({ scout }, place)
      town.orders[scout] = { task = "March" }
    end
  end
end

---@param town Town
---@param campaign Campaign
function army.command(town, campaign)
  campaign.raiders = lists.filter(campaign.raiders, combat.is_alive)
  local guards = lists.filter(town.soldiers, function(soldier)
    return not lists.contains(campaign.raiders, soldier)
  end)

  local intruder = find_intruder(town)
  if intruder then
    advance(find_idle(town, guards), places.of(intruder))
  elseif is_ready(town, campaign, #guards) then
    table.move(guards, 1, #guards, #campaign.raiders + 1, campaign.raiders)
    campaign.waves, campaign.strength, campaign.last_wave = campaign.waves + 1, #campaign.raiders, kiln.time()
    campaign.caution = draw_caution()
  else
    prospect(town, guards[1] or town.workers[1])
    muster(town, guards)
  end
  campaign.was_raided = intruder ~= nil
  if campaign.raiders[1] then
    raid(town, campaign)
  end
end

return army
