-- Plays Lanternfall with the commands that its screens give, along an itinerary that the test writes.
local fighters = require "simulation/lib/fighters"
local itinerary = require "simulation/ai/itinerary"
local story = require "simulation/lib/story"
local usables = require "simulation/lib/usables"

local Pilgrim = {}

local NEAR, PATIENCE = 0.45, 40 -- Metres, and seconds for one step.

function Pilgrim:init()
  self.index, self.since, self.n_said, self.n_bought = 1, 0, 0, 0
end

function Pilgrim:advance()
  self.index, self.since, self.has_used = self.index + 1, kiln.time(), nil
end

local function head_for(x, z)
  local here_x, here_z = kiln.position(story.avatar())
  local distance = math.sqrt((x - here_x) ^ 2 + (z - here_z) ^ 2)
  kiln.command("steer", { east = (x - here_x) / math.max(distance, 0.3), north = (z - here_z) / math.max(distance, 0.3) })
  return distance
end

---Round whatever is in the way, on the ground.
local function find_way_to(x, z)
  local here_x, here_z = kiln.position(story.avatar())
  for _, turn in ipairs(kiln.route(here_x, here_z, x, z)) do
    if head_for(turn.x, turn.z) > NEAR / 2 then
      break
    end
  end
  return math.sqrt((x - here_x) ^ 2 + (z - here_z) ^ 2)
end

function Pilgrim:talk()
  local talk = kiln.system("Conversation").talk
  local wanted = #talk.choices > 0 and itinerary.choices[self.n_said + 1] or nil
  if #talk.choices > 0 then
    local is_offered = false
    for _, choice in ipairs(talk.choices) do
      is_offered = is_offered or choice.id == wanted
    end
    assert(is_offered, string.format("%s does not offer %s after %s", talk.file, tostring(wanted), talk.line.id))
    self.n_said = self.n_said + 1
  end
  kiln.command("answer", { turn = talk.turn, choice = wanted })
end

function Pilgrim:trade()
  self.n_bought = self.n_bought + 1
  local item = itinerary.purchases[self.n_bought]
  kiln.command(item and "buy" or "leave_shop", { item = item })
end

local function find_weakest(fight, is_foe)
  local weakest, count
  for index, fighter in ipairs(fight.all) do
    if fighter.is_foe == is_foe and fighter.health > 0 then
      count = (count or 0) + 1
      weakest = (not weakest or fighter.health < fight.all[weakest].health) and index or weakest
    end
  end
  return weakest, count
end

local function knows(actor, name)
  for _, template in ipairs(kiln.get(actor.entity, "Fighter").Abilities) do
    if template == "abilities/" .. name then
      return kiln.template_values(template).Ability.Cost <= actor.spirit
    end
  end
end

local function choose_action(fight)
  local actor, friend = fight.all[fight.actor], find_weakest(fight, nil)
  local foe, n_foes = find_weakest(fight, true)
  local needs_help = fight.all[friend].health < 0.45 * fight.all[friend].stats.Health
  if itinerary.is_careless then
    return "abilities/attack", foe
  elseif needs_help and knows(actor, "mend") then
    return "abilities/mend", friend
  elseif needs_help and story.get("items/potion") > 0 then
    return "items/potion", friend
  elseif fighters.intent(fight.all[foe]) == "abilities/slam" then
    return "abilities/guard", fight.actor
  end
  for _, name in ipairs { n_foes > 1 and "cleave" or "lunge", "bash", "flare", "attack" } do
    if knows(actor, name) then
      return "abilities/" .. name, foe
    end
  end
end

function Pilgrim:battle()
  local fight = kiln.system("Battle").fight
  if fight.phase == "choosing" then
    local ability, target = choose_action(fight)
    kiln.command("act", { turn = fight.turn, ability = ability, target = target })
  elseif fight.phase == "won" then
    local healths = {}
    for _, member in ipairs(kiln.system("Party").members) do
      table.insert(healths, member.health .. "/" .. member.stats.Health)
    end
    print("won", kiln.name(fight.encounter), fight.turn, table.concat(healths, " "))
    kiln.command("collect")
  elseif fight.phase == "lost" and not self.is_done then
    self.is_done = true
    print("lost", kiln.name(fight.encounter))
  end
end

function Pilgrim:ending()
  if not self.is_done then
    self.is_done = true
    print("ending", select(2, kiln.time()), #kiln.system("Party").members, story.get("rook_spared"))
  end
end

function Pilgrim:use(name)
  local entity = kiln.find(name)
  if self.has_used then
    self:advance()
  elseif usables.find(story.avatar()) == entity then
    kiln.command("steer", {})
    kiln.command("use")
    self.has_used = true
  elseif kiln.altitude(entity) < 0.1 then
    find_way_to(kiln.position(entity))
  else
    head_for(kiln.position(entity))
  end
end

---Someone may be standing on the spot.
local function measure_leeway(step)
  return kiln.find_nearest { x = step.x, z = step.z, radius = 1, component = "Routine" } and 3 * NEAR or NEAR
end

function Pilgrim:think()
  local focus, step = story.focus(), itinerary.steps[self.index]
  if focus then
    self.since = kiln.time()
    local attend = Pilgrim[focus.mode]
    if attend then
      attend(self)
    end
  elseif not step then
    kiln.command("steer", {})
  elseif kiln.time() > self.since + PATIENCE then
    error(string.format("stuck in %s at step %d, at %.1f %.1f", kiln.scene(), self.index, kiln.position(story.avatar())))
  elseif step.use then
    self:use(step.use)
  elseif step.wear then
    kiln.command("use_item", { member = step.member, item = step.wear })
    self:advance()
  elseif (step.is_routed and find_way_to or head_for)(step.x, step.z) < measure_leeway(step) then
    self:advance()
  end
end

return Pilgrim
