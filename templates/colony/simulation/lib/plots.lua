-- What stands where, and what may be placed there. It only reads, so the rules, the computer and the HUD share it.
local cells = require "simulation/lib/cells"

local plots = {}

---What each kind of rock in the layer "walls" gives.
plots.ROCKS = { rock = "stone", high_rock = "stone", mossy_rock = "stone", cracked_rock = "stone", ore = "copper" }

local CELL_RADIUS = 0.71 -- Metres from a cell's middle to its corners.
local PLOT_RADIUS = 3 -- The same for the largest structure.

---Something of one cell.
---@param cell Cell
---@param component string
---@return kiln.Entity?
function plots.find(cell, component)
  local x, z = cells.middle(cell)
  for _, entity in ipairs(kiln.find_all { x = x, z = z, radius = CELL_RADIUS, component = component }) do
    if cells.of(entity) == cell then
      return entity
    end
  end
end

---@param x number Its middle.
---@param z number
---@param size { Width: integer, Depth: integer }
---@return Cell[]
function plots.list_cells(x, z, size)
  local east, north = (size.Width - 1) / 2, (size.Depth - 1) / 2
  return cells.list { x1 = x - east, z1 = z - north, x2 = x + east, z2 = z + north }
end

---@param x number
---@param z number
---@param size { Width: integer, Depth: integer }
---@return number x, number z The nearest middle at which it lies on whole cells.
function plots.snap(x, z, size)
  return math.floor(x - (size.Width - 1) / 2) + size.Width / 2, math.floor(z - (size.Depth - 1) / 2) + size.Depth / 2
end

---@param cell Cell
---@param class? "Plot"|"FloorPlan" The default is a structure, or the site of one.
---@return kiln.Entity?
function plots.find_covering(cell, class)
  local x, z = cells.middle(cell)
  for _, entity in ipairs(kiln.find_all { x = x, z = z, radius = PLOT_RADIUS, class = class or "Plot" }) do
    local size = kiln.get(entity, "Structure") or kiln.get(entity, "Site")
    local middle_x, middle_z = kiln.position(entity)
    if math.abs(x - middle_x) < size.Width / 2 and math.abs(z - middle_z) < size.Depth / 2 then
      return entity
    end
  end
end

---@param cell Cell
---@param zone "field"|"stockpile"
---@return boolean
function plots.can_zone(cell, zone)
  local is_barren = zone == "field" and cells.tile("soil", cell) == "sand"
  local is_free = not plots.find_covering(cell) and not plots.find_covering(cell, "FloorPlan")
  return cells.is_open(cell) and is_free and not is_barren
end

---@param cell Cell
---@param structure table The fields of a Structure.
---@return boolean
local function can_cover(cell, structure)
  if structure.Layer == "floors" then
    return cells.is_open(cell) and not cells.tile("floors", cell) and not plots.find_covering(cell, "FloorPlan")
  end
  local standing = plots.find_covering(cell)
  if standing then
    return structure.Replaces ~= "" and kiln.has_class(standing, structure.Replaces)
  end
  return cells.is_open(cell)
end

---@class Plot: Place
---@field is_free boolean

---Where a drag would put one structure after another.
---@param structure table The fields of a Structure.
---@param area Rectangle One that is not dragged goes at the second corner.
---@return Plot[]
function plots.lay_out(structure, area)
  local list = {}
  if structure.Drag == "none" then
    local x, z = plots.snap(area.x2, area.z2, structure)
    list[1] = { x = x, z = z }
  else
    for number, cell in ipairs(cells.list(area, structure.Drag == "outline")) do
      local x, z = cells.middle(cell)
      list[number] = { x = x, z = z }
    end
  end

  for _, plot in ipairs(list) do
    local covered = plots.list_cells(plot.x, plot.z, structure)
    plot.is_free = #covered == structure.Width * structure.Depth
    for _, cell in ipairs(covered) do
      plot.is_free = plot.is_free and can_cover(cell, structure)
    end
  end
  return list
end

return plots
