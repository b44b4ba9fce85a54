-- The arithmetic of the party and of battles. Nothing here changes the world, so the GUI calls it too.
local fighters = {}

fighters.SLOTS = { "weapon", "armour", "charm" }

local TURN = 100 -- A fighter's turns are this, divided by its speed, apart.

---A member of the party, or a foe for the length of a battle.
---@class Combatant
---@field template string
---@field entity kiln.Entity
---@field is_foe? boolean
---@field health integer
---@field spirit integer
---@field stats Stats
---@field gear? table<string, string> Item templates, by slot.
---@field due? number When its next turn comes, in a battle.
---@field stance? "guard"|"taunt" Until that turn.
---@field n_turns? integer That it has had.
---@field x? number Where it stands meanwhile, with the next two.
---@field z? number
---@field yaw? number

---@class Stats
---@field Health integer
---@field Spirit integer
---@field Attack integer
---@field Defence integer
---@field Speed integer

---@param party table The fields of Party.
---@param level integer
---@return integer experience In all, that this level takes.
function fighters.experience_for(party, level)
  return party.FirstLevelAt * level * (level - 1) // 2
end

---@param party table The fields of Party.
---@param experience integer
---@return integer
function fighters.level(party, experience)
  local level = 1
  while fighters.experience_for(party, level + 1) <= experience do
    level = level + 1
  end
  return level
end

---@param fields table Those of a Fighter.
---@param growth number Times its first figures.
---@param gear table<string, string>
---@return Stats
function fighters.work_out_stats(fields, growth, gear)
  local stats = { Speed = fields.Speed }
  for _, name in ipairs { "Health", "Spirit", "Attack", "Defence" } do
    stats[name] = math.floor(fields[name] * growth + 0.5)
  end
  for _, item in pairs(gear) do
    local bonus = kiln.template_values(item).Gear
    for _, name in ipairs { "Attack", "Defence", "Speed" } do
      stats[name] = math.max(stats[name] + bonus[name], name == "Speed" and 1 or 0)
    end
  end
  return stats
end

---@param member Combatant
---@param item string
---@return string? slot
function fighters.find_slot(member, item)
  local gear = kiln.template_values(item).Gear
  return gear and (gear.For == "" or gear.For == member.template) and gear.Slot or nil
end

---@param fighter Combatant
---@return number
function fighters.turn_length(fighter)
  return TURN / fighter.stats.Speed
end

---@param fighter Combatant
---@param later? integer Turns after its next.
---@return string ability The template that a foe will use.
function fighters.intent(fighter, later)
  local abilities = kiln.get(fighter.entity, "Fighter").Abilities
  return abilities[(fighter.n_turns + (later or 0)) % #abilities + 1]
end

---@param all Combatant[]
---@param count integer
---@return { index: integer, later: integer }[] turns Who acts next, and how many turns of their own come before.
function fighters.forecast(all, count)
  local turns, taken = {}, {}
  for _ = 1, count do
    local first, soonest = nil, math.huge
    for index, fighter in ipairs(all) do
      local due = fighter.due + (taken[index] or 0) * fighters.turn_length(fighter)
      if fighter.health > 0 and due < soonest then
        first, soonest = index, due
      end
    end
    if not first then
      break
    end
    table.insert(turns, { index = first, later = taken[first] or 0 })
    taken[first] = (taken[first] or 0) + 1
  end
  return turns
end

---@param all Combatant[]
---@param user Combatant
---@param ability table The fields of an Ability.
---@return integer[] indexes Of those that it can be aimed at.
function fighters.list_targets(all, user, ability)
  local targets = {}
  for index, other in ipairs(all) do
    local is_friend, stands = other.is_foe == user.is_foe, other.health > 0
    local suits = {
      enemy = stands and not is_friend,
      enemies = stands and not is_friend,
      friend = stands and is_friend,
      fallen = is_friend and not stands,
      self = other == user,
    }
    targets[#targets + 1] = suits[ability.Aim] and index or nil
  end
  return targets
end

---@param ability table The fields of an Ability.
---@param user Combatant
---@return number
function fighters.strength(ability, user)
  return ability.Amount + user.stats.Attack * ability.Power / 100
end

---@param ability table The fields of an Ability.
---@param user Combatant
---@param victim Combatant
---@param luck number Times the usual strength.
---@return integer
function fighters.damage(ability, user, victim, luck)
  local harm = luck * fighters.strength(ability, user) - (ability.Pierces and 0 or victim.stats.Defence)
  return math.max(math.floor((victim.stance and harm / 2 or harm) + 0.5), 1)
end

---@param ability table The fields of an Ability.
---@param user Combatant
---@param target Combatant
---@return "health"|"spirit"|nil what It would give back.
---@return integer amount
function fighters.relief(ability, user, target)
  local amount = math.floor(fighters.strength(ability, user) + 0.5)
  local is_fallen = target.health == 0
  if ability.Does == (is_fallen and "revive" or "heal") then
    return "health", math.min(amount, target.stats.Health - target.health)
  elseif not is_fallen and (ability.Does == "refresh" or ability.Does == "guard") then
    return "spirit", math.min(amount, target.stats.Spirit - target.spirit)
  end
  return nil, 0
end

return fighters
