-- What an ability does to those that it is aimed at.
local effects = require "simulation/lib/effects"
local fighters = require "simulation/lib/fighters"

local abilities = {}

local LUCK = 0.15 -- The share by which a blow is stronger or weaker than usual, at most.

---@param ability table The fields of an Ability.
---@param user Combatant
---@param victim Combatant
local function harm(ability, user, victim)
  local damage = fighters.damage(ability, user, victim, 1 + LUCK * (2 * math.random() - 1))
  victim.health = math.max(victim.health - damage, 0)
  victim.due = victim.due + fighters.turn_length(victim) * ability.Staggers / 100
  kiln.notify("figure", { entity = victim.entity, kind = victim.stance and "guarded" or "harm", amount = damage })
  if victim.stance and victim.health > 0 then
    effects.show("effects/hit", victim.entity)
    effects.sound("guard", victim.entity)
    return
  end
  effects.wound(victim.entity)
  kiln.play_animation(victim.entity, victim.health > 0 and "hurt" or "death")
  if victim.health == 0 then
    victim.stance = nil
    effects.sound("fall", victim.entity)
  end
end

---@param ability table The fields of an Ability.
---@param user Combatant
---@param target Combatant
local function help(ability, user, target)
  local what, amount = fighters.relief(ability, user, target)
  if ability.Does == "revive" then
    target.due = user.due + fighters.turn_length(target) / 2
  elseif ability.Does == "guard" or ability.Does == "taunt" then
    target.stance = ability.Does
  end
  if what then
    target[what] = target[what] + amount
  end
  if amount > 0 then
    kiln.notify("figure", { entity = target.entity, kind = what, amount = amount })
  end
end

---@param ability table The fields of an Ability.
---@param user Combatant
---@param targets Combatant[]
function abilities.work(ability, user, targets)
  effects.sound(ability.Sound, user.entity)
  for _, target in ipairs(targets) do
    effects.show(ability.Effect, target.entity)
    if ability.Does == "harm" then
      harm(ability, user, target)
    else
      help(ability, user, target)
    end
  end
end

return abilities
