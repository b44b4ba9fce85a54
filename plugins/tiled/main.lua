-- Imports an orthogonal map of Tiled's as maps/NAME.xml. The top of the picture is north.

local entities = require("entities")
local ground = require("ground")
local layers = require("layers")
local objects = require("objects")
local tiles = require("tiles")
local tilesets = require("tilesets")
local tmx = require("tmx")

local MOST_CELL_PIXELS, LEAST_METRES, MOST_METRES = 256, 0.1, 100

local CAMERA = [[
  <Camera>
    <Position x="%g" y="%g" z="%g"/>
    <Rotation angle="0"/>
    <Declination angle="1.5708"/>
    <Orthographic span="%g"/>
  </Camera>]]

---@class Import
---@field job kiln.ImportJob
---@field is_infinite boolean
---@field cell_width integer Pixels.
---@field cell_height integer
---@field metres number Along a cell's side.
---@field left integer The first column, in Tiled's count.
---@field top integer The first row.
---@field width integer Cells.
---@field depth integer
---@field tilesets Tileset[]
---@field ground Ground
---@field entities Entity[]
---@field sprites table<string, table>
---@field n_sprites integer

---@param job kiln.ImportJob
---@param map Node
---@return number metres Along a cell's side.
local function read_properties(job, map)
  local metres = 1
  for _, property in ipairs(tmx.properties(map)) do
    if property.name == "tile_size" then
      metres = tmx.to_decimal(property.value)
      if not metres then
        tmx.fail(property.node, kiln.tr("%s must be a number, not “%s”"), "tile_size", property.value)
      elseif metres < LEAST_METRES or metres > MOST_METRES then
        tmx.fail(property.node, kiln.tr("tile_size must be from %g to %g metres"), LEAST_METRES, MOST_METRES)
      end
    elseif property.name ~= "ground" then
      tmx.warn(job, property.node, kiln.tr("Kiln has no use for the property “%s”, so it is left out"), property.name)
    end
  end
  return metres
end

---@param job kiln.ImportJob
local function run(job)
  local map = tmx.load(job, job.source, "map")
  local orientation = map.attributes.orientation or "orthogonal"
  if orientation ~= "orthogonal" then
    tmx.fail(map, kiln.tr("only orthogonal maps can be imported, and this one’s orientation is “%s”"), orientation)
  end
  local import = {
    job = job,
    is_infinite = tmx.boolean(map, "infinite", false),
    cell_width = tmx.integer(map, "tilewidth", 1, MOST_CELL_PIXELS),
    cell_height = tmx.integer(map, "tileheight", 1, MOST_CELL_PIXELS),
    metres = read_properties(job, map),
    tilesets = tilesets.read(job, map),
    entities = {},
    sprites = {},
    n_sprites = 0,
  }
  if import.cell_width ~= import.cell_height then
    tmx.warn(job, map, kiln.tr("Kiln’s tiles are square, so this map is stretched"))
  end
  if map.attributes.backgroundcolor then
    tmx.warn(job, map, kiln.tr("a map in Kiln lies on ground, so the background colour is left out"))
  end
  ground.start(import, map)
  local list = layers.read(import, map)
  import.left, import.top, import.width, import.depth = layers.measure(import, map, list)
  local tile_lines = tiles.convert(import, list)
  objects.convert(import, list)
  entities.stack(import)

  local lines = { '<?xml version="1.0" encoding="UTF-8"?>', '<Scenario version="7" kiln="1">' }
  local east, north = import.width * import.metres, import.depth * import.metres
  ground.write(import, lines)
  table.move(tile_lines, 1, #tile_lines, #lines + 1, lines)
  lines[#lines + 1] = CAMERA:format(east / 2, math.max(east, north), north / 2, math.max(north, 1))
  entities.write(import, lines)
  lines[#lines + 1] = "</Scenario>\n"
  job.write("maps/" .. job.name .. ".xml", table.concat(lines, "\n"))
end

kiln.importer { name = "tmx", label = kiln.tr("Tiled maps"), extensions = { "tmx" }, run = run }
