-- The person at the screen.
local combat = require "simulation/lib/combat"
local lists = require "simulation/lib/lists"

local me = {}

me.PLAYER = 1

---@param entity kiln.Entity
---@return boolean
function me.owns(entity)
  return kiln.owner(entity) == me.PLAYER
end

---@param entity kiln.Entity
---@return boolean
function me.is_enemy(entity)
  local owner, team = kiln.owner(entity), kiln.team(me.PLAYER)
  return combat.is_alive(entity) and owner ~= me.PLAYER and owner ~= 0 and (team == 0 or kiln.team(owner) ~= team)
end

---@param class string
---@return kiln.Entity[] entities The living ones of that class.
function me.find_all(class)
  return lists.filter(kiln.find_all { player = me.PLAYER, class = class }, combat.is_alive)
end

return me
