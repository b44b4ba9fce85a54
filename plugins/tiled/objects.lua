-- Object layers. An object becomes the template that its class names, or else a sprite, a trigger region or a marker.

local art = require("art")
local entities = require("entities")
local tilesets = require("tilesets")
local tmx = require("tmx")

local objects = {}

local TEMPLATE_FOLDER, MARKER, TRIGGER = "simulation/templates/", "logic/marker", "logic/trigger"
local MOST_GID, MOST_PLAYERS = 0xFFFFFFFF, 8

-- The point of a tile object that its x and y give, as shares of its size from the top left.
local ANCHORS = {
  topleft = { 0, 0 }, top = { 0.5, 0 }, topright = { 1, 0 },
  left = { 0, 0.5 }, center = { 0.5, 0.5 }, right = { 1, 0.5 },
  bottomleft = { 0, 1 }, bottom = { 0.5, 1 }, bottomright = { 1, 1 },
}

---@class Object
---@field node Node With the attributes and the shape of its Tiled template filled in.
---@field properties Property[]
---@field class string?
---@field tilesets Tileset[] Those that its gid counts in.
---@field gid integer 0 unless it is a tile.

---Each template by its whole name, and by its last part too where that is unique.
---@param job kiln.ImportJob
---@return table<string, string|false> By names in lower case.
local function index_templates(job)
  local index, paths = {}, job.files(TEMPLATE_FOLDER, ".xml")
  for _, path in ipairs(paths) do
    local name = path:sub(#TEMPLATE_FOLDER + 1, -#".xml" - 1)
    local parts = tmx.split(name:lower(), "/")
    index[parts[#parts]] = index[parts[#parts]] == nil and name
  end
  for _, path in ipairs(paths) do
    local name = path:sub(#TEMPLATE_FOLDER + 1, -#".xml" - 1)
    index[name:lower()] = name
  end
  return index
end

---@param import Import
---@param node Node
---@param loaded table<string, { object: Node, tilesets: Tileset[] }> Tiled's templates so far, by file.
---@return Object
local function read_object(import, node, loaded)
  local object, base = { node = node, tilesets = import.tilesets }, nil
  if node.attributes.template then
    local file = tmx.file(node, "template")
    if not loaded[file] then
      local root = tmx.load(import.job, file, "template")
      loaded[file] = { object = tmx.child(root, "object") or root, tilesets = tilesets.read(import.job, root) }
    end
    base = loaded[file].object
    object.tilesets = node.attributes.gid and import.tilesets or loaded[file].tilesets
    for name, value in pairs(base.attributes) do
      node.attributes[name] = node.attributes[name] or value
    end
    table.move(base.children, 1, #base.children, #node.children + 1, node.children)
  end

  local tile
  object.gid = tmx.integer(node, "gid", 0, MOST_GID, 0)
  if object.gid ~= 0 then
    local set, id = tilesets.find(object.tilesets, object.gid, node)
    tile = set.tiles[id]
  end
  object.class = tmx.class(node) or tmx.class(tile)
  object.properties = tmx.properties(node, tmx.properties(base, tmx.properties(tile)))
  return object
end

---Kiln places a thing by its middle, and Tiled turns it about its anchor.
---@param object Object
---@param layer Layer
---@param width number
---@param height number
---@return Entity
local function place(object, layer, width, height)
  local node, right, down = object.node, width / 2, height / 2
  if object.gid ~= 0 then
    local set = tilesets.find(object.tilesets, object.gid, node)
    local anchor = ANCHORS[set.node.attributes.objectalignment or ""] or ANCHORS.bottomleft
    right, down = right - anchor[1] * width + set.offset_x, down - anchor[2] * height + set.offset_y
  end
  local yaw = tmx.number(node, "rotation", 0) * math.pi / 180
  return {
    name = node.attributes.name,
    group = layer.name,
    place = layer.place,
    is_hidden = not layer.is_visible or not tmx.boolean(node, "visible", true),
    x = layer.x + tmx.number(node, "x", 0) + right * math.cos(yaw) - down * math.sin(yaw),
    y = layer.y + tmx.number(node, "y", 0) + right * math.sin(yaw) + down * math.cos(yaw),
    yaw = yaw,
    values = {},
  }
end

---@param import Import
---@param object Object
---@param entity Entity
local function shape_region(import, object, entity)
  local width = tmx.number(object.node, "width", 0) / import.cell_width * import.metres
  local depth = tmx.number(object.node, "height", 0) / import.cell_height * import.metres
  if not tmx.child(object.node, "ellipse") then
    entities.set(entity, "TriggerRegion.Width", entities.format(width))
    entities.set(entity, "TriggerRegion.Depth", entities.format(depth))
    return
  end
  entities.set(entity, "TriggerRegion.Radius", entities.format((width + depth) / 4))
  if math.abs(width - depth) > width / 10 then
    tmx.warn(import.job, object.node, kiln.tr("Kiln’s regions are boxes and circles, so this ellipse becomes a circle"))
  end
end

---@param import Import
---@param object Object
---@param entity Entity
local function apply_properties(import, object, entity)
  for _, property in ipairs(object.properties) do
    if property.name == "player" then
      entity.player = math.tointeger(tmx.to_decimal(property.value) or 0.5)
      if not entity.player or entity.player < 0 or entity.player > MOST_PLAYERS then
        tmx.fail(property.node, kiln.tr("%s must be a whole number from %d to %d"), property.name, 0, MOST_PLAYERS)
      end
    elseif not entities.set(entity, property.name, property.value) then
      tmx.warn(import.job, property.node,
        kiln.tr("“%s” is not a component’s field, such as Health.Max, so this property is left out"), property.name)
    end
  end
end

---@param import Import
---@param object Object
---@param layer Layer
---@param templates table<string, string|false>
local function convert_object(import, object, layer, templates)
  local job, node = import.job, object.node
  local template = object.class and templates[object.class:lower()]
  if template == false then
    tmx.warn(job, node, kiln.tr("several templates are called “%s”; give the class its folder too"), object.class)
  elseif object.class and not template then
    tmx.warn(job, node, kiln.tr("no template is called “%s”, so the class is left out"), object.class)
  end

  local width, height = tmx.number(node, "width", 0), tmx.number(node, "height", 0)
  if not template and object.gid ~= 0 then
    local set = tilesets.find(object.tilesets, object.gid, node)
    local key = ("%s:%d %d %g"):format(set.node.file, set.first, object.gid, layer.opacity)
    local sprite = art.get_sprite(import, key, function()
      return tilesets.draw(job, object.tilesets, object.gid, layer.opacity, node)
    end, width, height)
    template, width, height = sprite.template, sprite.width, sprite.height
  end

  local outline = tmx.child(node, "polygon") or tmx.child(node, "polyline") or tmx.child(node, "text")
  if outline then
    tmx.warn(job, node, kiln.tr("Kiln has no <%s>, so only this object’s place is kept"), outline.name)
  end
  local has_area = object.gid == 0 and not outline and width > 0 and height > 0
  local entity = place(object, layer, width, height)
  entity.template = template or templates[has_area and TRIGGER or MARKER]
  if not entity.template then
    tmx.warn(job, node, kiln.tr("the project has no template %s, so this object is left out"),
      has_area and TRIGGER or MARKER)
    return
  end
  if has_area and entity.template == TRIGGER then
    shape_region(import, object, entity)
  end
  apply_properties(import, object, entity)
  entity.node = node
  import.entities[#import.entities + 1] = entity
end

---@param import Import
---@param layers Layer[]
function objects.convert(import, layers)
  local templates, loaded = index_templates(import.job), {}
  for _, layer in ipairs(layers) do
    for _, node in ipairs(layer.node.children) do
      if node.name == "object" then
        convert_object(import, read_object(import, node, loaded), layer, templates)
      end
    end
  end
end

return objects
