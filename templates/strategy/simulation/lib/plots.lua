-- Where buildings may stand. The rules, the AI and the GUI's ghost all ask here.
local plots = {}

---Buildings face south, towards the camera.
plots.YAW = math.pi

---@param template string
---@return number metres The side of its square plot.
function plots.side_of(template)
  return kiln.template_values(template).Footprint["Square/@width"]
end

---Buildings stand on whole metres, so that they line up.
---@param place Place
---@return Place
function plots.snap(place)
  return { x = math.floor(place.x + 0.5), z = math.floor(place.z + 0.5) }
end

---Whether the ground is explored, dry, level and empty.
---@param player integer
---@param place Place
---@param side number
---@return boolean
function plots.is_free(player, place, side)
  return kiln.sight(player, place.x, place.z) ~= "unexplored" and kiln.is_clear(place.x, place.z, side, side, "building")
end

---@param place Place
---@param side number
---@param class string
---@return kiln.Entity[] entities Those of the class that stand on the plot.
function plots.find_on(place, side, class)
  local found = {}
  for _, entity in ipairs(kiln.find_all { x = place.x, z = place.z, radius = side, class = class }) do
    local x, z = kiln.position(entity)
    if math.max(math.abs(x - place.x), math.abs(z - place.z)) <= side / 2 then
      table.insert(found, entity)
    end
  end
  return found
end

return plots
