-- A command may come from a faulty script or a damaged replay, so nothing in it is trusted. Each function here takes
-- any value, and gives back something safe to use, or nothing.
local combat = require "simulation/lib/combat"

local checks = {}

---@param value any
---@return integer?
function checks.integer(value)
  return type(value) == "number" and math.type(value) == "integer" and value or nil
end

---@param value any
---@return kiln.Entity?
function checks.entity(value)
  if checks.integer(value) and kiln.has(value, "Position") and kiln.exists(value) then
    return value
  end
end

---@param value any
---@param player integer
---@param component string
---@return kiln.Entity? entity If it is the player's, lives, and has the component.
function checks.own(value, player, component)
  local entity = checks.entity(value)
  if combat.is_alive(entity) and kiln.owner(entity) == player and kiln.has(entity, component) then
    return entity
  end
end

---@param command kiln.Command
---@param component string
---@return kiln.Entity[] units Those of the command's `units` that can obey it, each once.
function checks.units(command, component)
  local units, is_listed = {}, {}
  for _, value in ipairs(type(command.units) == "table" and command.units or {}) do
    local unit = checks.own(value, command.player, component)
    if unit and not is_listed[unit] and kiln.has(unit, "Agent") then
      is_listed[unit] = true
      table.insert(units, unit)
    end
  end
  return units
end

---@param command kiln.Command
---@return kiln.Entity? target The command's `target`, if its player can see that.
function checks.target(command)
  local target = checks.entity(command.target)
  if target then
    local sight = kiln.sight(command.player, kiln.position(target))
    local is_remembered = sight == "explored" and not kiln.has(target, "UnitMotion")
    return (sight == "visible" or is_remembered or kiln.owner(target) == command.player) and target or nil
  end
end

---@param command kiln.Command
---@return Place? place The command's `x` and `z`, if they are on the map.
function checks.place(command)
  local x, z = command.x, command.z
  local width, depth = kiln.map_size()
  if type(x) == "number" and type(z) == "number" and x >= 0 and x <= width and z >= 0 and z <= depth then
    return { x = x, z = z }
  end
end

return checks
