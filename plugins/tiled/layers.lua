-- Flattens a map's groups into one list of layers, and finds the cells that the map covers.

local cells = require("cells")
local tmx = require("tmx")

local layers = {}

-- Along each side. Kiln's tile layers hold no more.
local MOST_CELLS = 512

local LAYER_PROPERTIES = { ground = true, solid = true, collides = true }

---@class Layer
---@field node Node
---@field name string With those of its groups.
---@field place integer? Among all the map's layers, from the lowest. A group has none.
---@field x number Pixels that it is moved to the right, with its groups.
---@field y number And down.
---@field opacity number
---@field is_visible boolean
---@field blocks Block[]? Of a tile layer, moved as the layer is.

---@param job kiln.ImportJob
---@param node Node
local function list_unused_settings(job, node)
  for _, attribute in ipairs { "tintcolor", "parallaxx", "parallaxy" } do
    if node.attributes[attribute] then
      tmx.warn(job, node, kiln.tr("Kiln’s layers have no %s, so it is left out"), attribute)
    end
  end
  for _, property in ipairs(tmx.properties(node)) do
    if not LAYER_PROPERTIES[property.name] or node.name ~= "layer" then
      tmx.warn(job, property.node, kiln.tr("Kiln has no use for the property “%s”, so it is left out"), property.name)
    end
  end
end

---@param import Import
---@param layer Layer
local function read_blocks(import, layer)
  local columns = math.floor(layer.x / import.cell_width + 0.5)
  local rows = math.floor(layer.y / import.cell_height + 0.5)
  if columns * import.cell_width ~= layer.x or rows * import.cell_height ~= layer.y then
    tmx.warn(import.job, layer.node, kiln.tr("Kiln’s tiles lie on a grid, so this layer’s offset is rounded to whole tiles"))
  end
  layer.blocks = cells.read(layer.node, import.is_infinite)
  for _, block in ipairs(layer.blocks) do
    block.column, block.row = block.column + columns, block.row + rows
  end
end

---@param import Import
---@param parent Layer
---@param list Layer[]
local function add_children(import, parent, list)
  for _, node in ipairs(parent.node.children) do
    if node.name == "imagelayer" then
      tmx.warn(import.job, node, kiln.tr("Kiln has no image layers, so this one is left out"))
    elseif node.name == "group" or node.name == "layer" or node.name == "objectgroup" then
      local name = node.attributes.name or ""
      local layer = {
        node = node,
        name = parent.name ~= "" and parent.name .. " / " .. name or name,
        x = parent.x + tmx.number(node, "offsetx", 0),
        y = parent.y + tmx.number(node, "offsety", 0),
        opacity = parent.opacity * math.min(math.max(tmx.number(node, "opacity", 1), 0), 1),
        is_visible = parent.is_visible and tmx.boolean(node, "visible", true),
      }
      list_unused_settings(import.job, node)
      if node.name == "group" then
        add_children(import, layer, list)
      else
        list[#list + 1] = layer
        layer.place = #list
      end
    end
  end
end

---@param import Import
---@param map Node
---@return Layer[] From the lowest.
function layers.read(import, map)
  local list = {}
  add_children(import, { node = map, name = "", x = 0, y = 0, opacity = 1, is_visible = true }, list)
  for _, layer in ipairs(list) do
    if layer.node.name == "layer" then
      read_blocks(import, layer)
    end
  end
  return list
end

---An infinite map is cut to what is on it. Any map grows to hold a layer that has been moved over its edge.
---@param import Import
---@param map Node
---@param list Layer[]
---@return integer left, integer top, integer width, integer depth In cells.
function layers.measure(import, map, list)
  local left, top, right, bottom
  local function add(column, row)
    left, right = math.min(left or column, column), math.max(right or column, column)
    top, bottom = math.min(top or row, row), math.max(bottom or row, row)
  end
  if not import.is_infinite then
    add(0, 0)
    add(tmx.integer(map, "width", 1, MOST_CELLS) - 1, tmx.integer(map, "height", 1, MOST_CELLS) - 1)
  end
  for _, layer in ipairs(list) do
    cells.each(layer.blocks or {}, add)
    for _, object in ipairs(import.is_infinite and layer.node.children or {}) do
      if object.name == "object" then
        add(math.floor((layer.x + tmx.number(object, "x", 0)) / import.cell_width),
          math.floor((layer.y + tmx.number(object, "y", 0)) / import.cell_height))
      end
    end
  end
  if not left then
    tmx.fail(map, kiln.tr("this map is empty"))
  end
  local width, depth = right - left + 1, bottom - top + 1
  if math.max(width, depth) > MOST_CELLS then
    tmx.fail(map, kiln.tr("this map covers %d × %d tiles, and the most is %d each way"), width, depth, MOST_CELLS)
  end
  return left, top, width, depth
end

return layers
