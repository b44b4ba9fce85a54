-- Who fights whom. A game with teams replaces this file.
local combat = {}

---The class of everything that has Health and has not died.
combat.LIVING = "Living"

local NATURE, LAST_PLAYER = 0, 8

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

---Every player is every other's enemy. Nature attacks them all, but is attacked only in return.
---@param entity kiln.Entity
---@return integer[] players
function combat.enemies_of(entity)
  return enemies[kiln.owner(entity)]
end

---@param entity kiln.Entity
---@param other kiln.Entity
---@return boolean
function combat.are_friends(entity, other)
  return kiln.owner(entity) == kiln.owner(other)
end

---@param entity kiln.Entity?
---@return boolean
function combat.is_alive(entity)
  return kiln.exists(entity) and kiln.has_class(entity, combat.LIVING)
end

---@param entity kiln.Entity
---@param radius number Metres.
---@return kiln.Entity?
function combat.find_enemy(entity, radius)
  return kiln.find_nearest { near = entity, radius = radius, player = combat.enemies_of(entity), class = combat.LIVING }
end

return combat
