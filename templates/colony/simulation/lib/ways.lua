-- Where someone is, and where they can get to.
local cells = require "simulation/lib/cells"

local ways = {}

---Metres from a cell's middle to the furthest place from which it can be worked on, which is across a corner.
ways.REACH = 1.3

---@param entity kiln.Entity
---@param x number
---@param z number
---@return number metres
function ways.measure(entity, x, z)
  local own_x, own_z = kiln.position(entity)
  return math.sqrt((x - own_x) ^ 2 + (z - own_z) ^ 2)
end

---@param entity kiln.Entity
---@param x number
---@param z number
---@param reach? number Metres.
---@return boolean
function ways.can_reach(entity, x, z, reach)
  local end_x, end_z = kiln.reachable(entity, x, z)
  return (x - end_x) ^ 2 + (z - end_z) ^ 2 <= (reach or ways.REACH) ^ 2
end

---@param entity kiln.Entity
---@return fun(cell: Cell): boolean
function ways.open_to(entity)
  return function(cell)
    return ways.can_reach(entity, cells.middle(cell))
  end
end

---A place of its own in a ring, so that people do not stand in each other.
---@param entity kiln.Entity A colonist.
---@param x number
---@param z number
---@param radius number
---@return number x, number z
function ways.find_seat(entity, x, z, radius)
  local golden_angle = 2.4
  local angle = kiln.get(entity, "Colonist").number * golden_angle
  return kiln.reachable(entity, x + radius * math.sin(angle), z + radius * math.cos(angle))
end

return ways
