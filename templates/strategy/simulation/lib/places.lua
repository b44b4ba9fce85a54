-- Arithmetic on places of the map.
local places = {}

---@class Place
---@field x number Metres east.
---@field z number Metres north.

---@param entity kiln.Entity
---@return Place
function places.of(entity)
  local x, z = kiln.position(entity)
  return { x = x, z = z }
end

---@param from Place
---@param to Place
---@return number metres
function places.distance(from, to)
  return math.sqrt((to.x - from.x) ^ 2 + (to.z - from.z) ^ 2)
end

---@param from Place
---@param to Place
---@return number yaw Radians clockwise from north.
function places.bearing(from, to)
  return math.atan(to.x - from.x, to.z - from.z)
end

---@param from Place
---@param yaw number
---@param metres number
---@return Place
function places.step(from, yaw, metres)
  return { x = from.x + math.sin(yaw) * metres, z = from.z + math.cos(yaw) * metres }
end

---@param entities kiln.Entity[] At least one.
---@return Place
function places.middle_of(entities)
  local sum_x, sum_z = 0, 0
  for _, entity in ipairs(entities) do
    local x, z = kiln.position(entity)
    sum_x, sum_z = sum_x + x, sum_z + z
  end
  return { x = sum_x / #entities, z = sum_z / #entities }
end

---@param entities kiln.Entity[]
---@param place Place
---@return kiln.Entity?
function places.nearest(entities, place)
  local best, shortest = nil, math.huge
  for _, entity in ipairs(entities) do
    local distance = places.distance(place, places.of(entity))
    if distance < shortest then
      best, shortest = entity, distance
    end
  end
  return best
end

return places
