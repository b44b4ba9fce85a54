-- Directions and distances on the map.
local bearings = {}

---@param from kiln.Entity
---@param to kiln.Entity
---@return number yaw
---@return number metres From centre to centre.
function bearings.between(from, to)
  local x, z = kiln.position(from)
  local to_x, to_z = kiln.position(to)
  return math.atan(to_x - x, to_z - z), math.sqrt((to_x - x) ^ 2 + (to_z - z) ^ 2)
end

---@param from number A yaw.
---@param to number Another.
---@return number radians The shorter way round, clockwise.
function bearings.turn(from, to)
  return (to - from + math.pi) % (2 * math.pi) - math.pi
end

---@param entity kiln.Entity
---@param other kiln.Entity
function bearings.face(entity, other)
  kiln.set_yaw(entity, (bearings.between(entity, other)))
end

---@param entity kiln.Entity
---@param ahead number Metres.
---@param right number Metres.
---@return number x
---@return number z
function bearings.offset(entity, ahead, right)
  local x, z = kiln.position(entity)
  local sine, cosine = math.sin(kiln.yaw(entity)), math.cos(kiln.yaw(entity))
  return x + ahead * sine + right * cosine, z + ahead * cosine - right * sine
end

return bearings
