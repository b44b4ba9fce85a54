-- The map is a grid of cells, each a metre square. A cell is one integer, so it can be a table's key.
local cells = {}

---@alias Cell integer

---@class Place
---@field x number
---@field z number

---Two opposite corners, in metres.
---@class Rectangle
---@field x1 number
---@field z1 number
---@field x2 number
---@field z2 number

local ROW = 1024
cells.ROW = ROW

---What to add to a cell to get the one to its north, east, south and west.
cells.SIDES = { ROW, 1, -ROW, -1 }

---@param x number
---@param z number
---@return Cell
function cells.at(x, z)
  return math.floor(z) * ROW + math.floor(x)
end

---@param entity kiln.Entity
---@return Cell
function cells.of(entity)
  return cells.at(kiln.position(entity))
end

---@param cell Cell
---@return number x, number z
function cells.middle(cell)
  return cell % ROW + 0.5, cell // ROW + 0.5
end

---@param cell Cell
---@return boolean
function cells.is_on_map(cell)
  local x, z = cells.middle(cell)
  local width, depth = kiln.map_size()
  return x < width and z > 0 and z < depth
end

---@param layer string
---@param cell Cell
---@return string? kind
function cells.tile(layer, cell)
  return (kiln.tile(layer, cells.middle(cell)))
end

---@param layer string
---@param cell Cell
---@param kind? string
function cells.set_tile(layer, cell, kind)
  local x, z = cells.middle(cell)
  kiln.set_tile(layer, x, z, kind)
end

---@param cell Cell
---@return boolean
function cells.is_open(cell)
  return cells.is_on_map(cell) and not kiln.is_tile_solid(cells.middle(cell))
end

---@param area Rectangle
---@return integer west, integer south, integer east, integer north The outermost cells that it touches on the map.
function cells.bound(area)
  local width, depth = kiln.map_size()
  return math.floor(math.max(math.min(area.x1, area.x2), 0)), math.floor(math.max(math.min(area.z1, area.z2), 0)),
    math.floor(math.min(math.max(area.x1, area.x2), width - 1)), math.floor(math.min(math.max(area.z1, area.z2), depth - 1))
end

---@param area Rectangle
---@param is_hollow? boolean Lists only its outline.
---@return Cell[]
function cells.list(area, is_hollow)
  local west, south, east, north = cells.bound(area)
  local list = {}
  for z = south, north do
    for x = west, east do
      if not is_hollow or x == west or x == east or z == south or z == north then
        table.insert(list, z * ROW + x)
      end
    end
  end
  return list
end

return cells
