-- A battle goes through phases, each ended by a timer or by a command:
-- opening → (choosing → acting)… → won, lost or fleeing.
local abilities = require "simulation/lib/abilities"
local fighters = require "simulation/lib/fighters"
local items = require "simulation/lib/items"
local staging = require "simulation/lib/staging"
local story = require "simulation/lib/story"

local Battle = kiln.component { name = "Battle", help = "Runs the turn-based battle that an Encounter begins" }

local MODE = "battle"

-- Seconds.
local FADE, OPENING, THOUGHT, FOLLOW_THROUGH, BREATH, FLIGHT, TRUCE = 0.5, 0.9, 0.45, 0.5, 0.15, 1.2, 6

---What is in `self.fight` meanwhile. The GUI shows it.
---@class Fight
---@field encounter kiln.Entity
---@field all Combatant[] The party, and then the foes.
---@field phase "fading"|"opening"|"choosing"|"acting"|"won"|"lost"|"fleeing"
---@field turn integer Counts them. A command names it, so that none acts twice.
---@field actor? integer Whose turn it is.
---@field action? { template: string, targets: integer[] }
---@field is_ambush boolean
---@field spoils? kiln.Facts What is gained.

---@param encounter kiln.Entity
---@return Combatant[]
local function muster_foes(encounter)
  local foes = {}
  for _, entity in ipairs(kiln.find_all { component = "Foe" }) do
    if kiln.get(entity, "Foe").Encounter == kiln.name(encounter) then
      local stats = fighters.work_out_stats(kiln.get(entity, "Fighter"), 1, {})
      local foe = { template = kiln.template(entity), entity = entity, is_foe = true, stats = stats }
      foe.health, foe.spirit = stats.Health, stats.Spirit
      table.insert(foes, foe)
    end
  end
  table.sort(foes, function(first, second)
    return first.health > second.health
  end)
  return foes
end

---@param encounter kiln.Entity
---@param is_ambush boolean
function Battle:begin(encounter, is_ambush)
  local foes = muster_foes(encounter)
  if self.fight or #foes == 0 then
    return
  end
  story.take_focus(MODE, encounter)
  self.fight = { encounter = encounter, all = {}, phase = "fading", turn = 0, is_ambush = is_ambush }
  for _, side in ipairs { kiln.system("Party").members, foes } do
    for _, fighter in ipairs(side) do
      local wait = (is_ambush and fighter.is_foe and 1.5 or 0.5) + 0.2 * math.random()
      fighter.due, fighter.n_turns = wait * fighters.turn_length(fighter), 0
      table.insert(self.fight.all, fighter)
      kiln.call(fighter.entity, "Replace", { task = "Attend" }, "reactive")
    end
  end
  kiln.play_sound("encounter")
  kiln.after(self, FADE, "line_up")
end

---@param is_foe? boolean
---@param must_stand? boolean
---@return Combatant[]
function Battle:list_side(is_foe, must_stand)
  local side = {}
  for _, fighter in ipairs(self.fight.all) do
    if fighter.is_foe == is_foe and (fighter.health > 0 or not must_stand) then
      table.insert(side, fighter)
    end
  end
  return side
end

function Battle:line_up()
  self.fight.phase = "opening"
  staging.line_up(self:list_side(nil), self.fight.encounter)
  staging.line_up(self:list_side(true), self.fight.encounter)
  kiln.after(self, OPENING, "next_turn")
end

function Battle:next_turn()
  local fight = self.fight
  fight.action, fight.actor = nil, nil
  if #self:list_side(true, true) == 0 then
    self:win()
  elseif #self:list_side(nil, true) == 0 then
    fight.phase = "lost"
  else
    fight.turn, fight.actor = fight.turn + 1, fighters.forecast(fight.all, 1)[1].index
    local actor = fight.all[fight.actor]
    actor.stance = nil
    staging.stand(actor)
    fight.phase = actor.is_foe and "acting" or "choosing"
    if actor.is_foe then
      kiln.after(self, THOUGHT, "act_for_foe")
    end
  end
end

function Battle:act_for_foe()
  local all = self.fight.all
  local actor = all[self.fight.actor]
  local template = fighters.intent(actor)
  local targets = fighters.list_targets(all, actor, kiln.template_values(template).Ability)
  local chosen = targets[math.random(math.max(#targets, 1))]
  for _, index in ipairs(targets) do
    chosen = all[index].stance == "taunt" and index or chosen
  end
  if not self:act(template, chosen) then
    self:end_turn()
  end
end

---@param template string With an Ability.
---@param target? integer
---@return boolean is_possible
function Battle:act(template, target)
  local fight = self.fight
  local actor, ability = fight.all[fight.actor], kiln.template_values(template).Ability
  local targets = {}
  for _, index in ipairs(ability and fighters.list_targets(fight.all, actor, ability) or {}) do
    targets[#targets + 1] = (index == target or ability.Aim == "enemies" or ability.Aim == "self") and index or nil
  end
  if #targets == 0 or actor.spirit < ability.Cost then
    return false
  end

  actor.spirit = actor.spirit - ability.Cost
  fight.phase, fight.action = "acting", { template = template, targets = targets }
  if ability.IsMelee then
    staging.close_in(actor, fight.all[targets[1]])
  end
  kiln.after(self, ability.IsMelee and staging.DASH_SECONDS or 0, "wind_up", ability)
  return true
end

---@param ability table
function Battle:wind_up(ability)
  kiln.play_animation(self.fight.all[self.fight.actor].entity, ability.Animation)
  kiln.after(self, ability.Impact, "land", ability)
end

---@param ability table
function Battle:land(ability)
  local fight, targets = self.fight, {}
  for _, index in ipairs(fight.action.targets) do
    table.insert(targets, fight.all[index])
  end
  abilities.work(ability, fight.all[fight.actor], targets)
  kiln.after(self, FOLLOW_THROUGH, ability.IsMelee and "withdraw" or "end_turn")
end

function Battle:withdraw()
  staging.go_back(self.fight.all[self.fight.actor])
  kiln.after(self, staging.DASH_SECONDS, "end_turn")
end

function Battle:end_turn()
  local actor = self.fight.all[self.fight.actor]
  actor.due, actor.n_turns = actor.due + fighters.turn_length(actor), actor.n_turns + 1
  for _, fighter in ipairs(self.fight.all) do
    staging.stand(fighter)
  end
  kiln.after(self, BREATH, "next_turn")
end

---The spoils are only counted here, to be shown. They are given as the battle ends.
function Battle:win()
  self.fight.phase, self.fight.spoils = "won", {}
  for _, foe in ipairs(self:list_side(true)) do
    local fields = kiln.get(foe.entity, "Foe")
    kiln.apply_effects("experience += " .. fields.Experience, self.fight.spoils)
    kiln.apply_effects(fields.Loot, self.fight.spoils)
  end
  for _, member in ipairs(self:list_side(nil, true)) do
    kiln.play_animation(member.entity, "cheer")
  end
end

function Battle:flee()
  self.fight.phase = "fleeing"
  for _, member in ipairs(self:list_side(nil)) do
    staging.run_away(member, self.fight.encounter)
  end
  kiln.after(self, FLIGHT, "finish")
end

---Foes are gone only once the battle is won, so that fleeing loses none of their loot.
---@param fighter Combatant
---@param is_won boolean
local function dismiss(fighter, is_won)
  fighter.due, fighter.n_turns, fighter.stance, fighter.x, fighter.z, fighter.yaw = nil, nil, nil, nil, nil, nil
  if fighter.is_foe and is_won then
    kiln.destroy(fighter.entity)
    return
  end
  fighter.health = math.max(fighter.health, 1)
  kiln.stop(fighter.entity)
  kiln.play_animation(fighter.entity, "idle")
  kiln.call(fighter.entity, "Calm", TRUCE)
end

function Battle:finish()
  local fight = self.fight
  self.fight = nil
  story.release_focus(MODE)
  for _, fighter in ipairs(fight.all) do
    dismiss(fighter, fight.phase == "won")
  end
  if fight.phase == "won" then
    for name, amount in pairs(fight.spoils) do
      story.add(name, amount)
    end
    story.apply(kiln.get(fight.encounter, "Encounter").Then)
    kiln.send(fight.encounter, "Won")
  end
end

function Battle:try_again()
  local encounter = self.fight.encounter
  self:finish()
  kiln.system("Party"):restore()
  self:begin(encounter, false)
end

---@param template any
---@param target any
function Battle:obey(template, target)
  if type(template) ~= "string" then
    return
  elseif items.is_item(template) then
    if story.get(template) > 0 and self:act(template, target) then
      story.add(template, -1)
    end
    return
  end
  for _, known in ipairs(kiln.get(self.fight.all[self.fight.actor].entity, "Fighter").Abilities) do
    if known == template then
      self:act(template, target)
      return
    end
  end
end

---@param command kiln.Command
function Battle:command(command)
  local fight = self.fight
  local is_in_turn = fight and fight.phase == "choosing" and command.turn == fight.turn
  if is_in_turn and command.name == "act" then
    self:obey(command.ability, command.target)
  elseif is_in_turn and command.name == "flee" and kiln.get(fight.encounter, "Encounter").CanFlee then
    self:flee()
  elseif fight and fight.phase == "won" and command.name == "collect" then
    self:finish()
  elseif fight and fight.phase == "lost" and command.name == "try_again" then
    self:try_again()
  end
end
