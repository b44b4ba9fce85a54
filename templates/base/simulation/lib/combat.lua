-- Who fights whom. The map's teams decide; a game with other diplomacy replaces this file.
local combat = {}

---The class of everything that has Health and has not died.
combat.LIVING = "Living"

local NATURE, LAST_PLAYER = 0, 8
local NO_TEAM = 0

---@type table<integer, integer[]>
local enemies = {}
for player = NATURE, LAST_PLAYER do
  enemies[player] = {}
  for other = 1, LAST_PLAYER do
    if other ~= player then
      table.insert(enemies[player], other)
    end
  end
end

---Every player is the enemy of every other outside its team. Nature attacks them all, but is attacked only in return.
---@param entity kiln.Entity
---@return integer[] players
function combat.enemies_of(entity)
  local owner = kiln.owner(entity)
  local team = kiln.team(owner)
  if team == NO_TEAM then
    return enemies[owner]
  end

  local outsiders = {}
  for _, other in ipairs(enemies[owner]) do
    if kiln.team(other) ~= team then
      table.insert(outsiders, other)
    end
  end
  return outsiders
end

---@param entity kiln.Entity
---@param other kiln.Entity
---@return boolean
function combat.are_friends(entity, other)
  local owner, other_owner = kiln.owner(entity), kiln.owner(other)
  if owner == other_owner then
    return true
  end
  local team = kiln.team(owner)
  return team ~= NO_TEAM and team == kiln.team(other_owner)
end

---@param entity kiln.Entity?
---@return boolean
function combat.is_alive(entity)
  return kiln.exists(entity) and kiln.has_class(entity, combat.LIVING)
end

---@param entity kiln.Entity
---@param radius number Metres.
---@param class? string
---@return kiln.Entity?
function combat.find_enemy(entity, radius, class)
  local query = { near = entity, radius = radius, player = combat.enemies_of(entity), class = combat.LIVING }
  if not class then
    return kiln.find_nearest(query)
  end
  for _, enemy in ipairs(kiln.find_all(query)) do
    if kiln.has_class(enemy, class) then
      return enemy
    end
  end
end

---@class base.Bonus
---@field against string[] Classes.
---@field factor number

---@param damage number
---@param bonus base.Bonus?
---@param victim kiln.Entity
---@return number damage
function combat.apply_bonus(damage, bonus, victim)
  for _, class in ipairs(bonus and bonus.against or {}) do
    if kiln.has_class(victim, class) then
      return damage * bonus.factor
    end
  end
  return damage
end

return combat
