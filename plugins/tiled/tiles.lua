-- Tile layers. A cell becomes painted ground, a tile of Kiln's, or a sprite if its picture does not fit the cell.

local art = require("art")
local cells = require("cells")
local ground = require("ground")
local tilesets = require("tilesets")
local tmx = require("tmx")

local tiles = {}

local MOST_LAYERS = 16
local BLOCKED = 1 -- In a cell of <Passability>.

-- Tilesets of up to this many tiles come whole, to go on painting with. That leaves room for flipped ones.
local MOST_SPARE_TILES = 1024

---@class Sheet
---@field looks Look[]
---@field n_frames integer
---@field uses table<string, Use> By gid and opacity.
---@field blocked Rows? Cells that are solid though no frame of Kiln's says so.

---@alias Rows table<integer, table<integer, integer>> By row from the south, and column.

---@class Use One of the first three is set.
---@field ground string?
---@field frame integer?
---@field sprite { template: string, width: number, height: number }?
---@field set Tileset
---@field is_solid boolean

---@param import Import
---@param sheet Sheet
---@param gid integer
---@param opacity number
---@param node Node
---@return Use
local function choose_use(import, sheet, gid, opacity, node)
  local set, id = tilesets.find(import.tilesets, gid, node)
  local property, is_solid = tmx.find(tmx.properties(set.tiles[id]), "ground"), tilesets.is_solid(set, id)
  if property then
    return { ground = ground.check(import, property), set = set, is_solid = is_solid }
  end
  local look = tilesets.draw(import.job, import.tilesets, gid, opacity, node)
  local picture = look.frames[1]
  if picture.width ~= import.cell_width or #picture ~= import.cell_height or set.offset_x ~= 0 or set.offset_y ~= 0 then
    local sprite = art.get_sprite(import, gid .. " " .. opacity, function() return look end, 0, 0)
    return { sprite = sprite, set = set, is_solid = is_solid }
  end
  look.is_solid = is_solid
  sheet.looks[#sheet.looks + 1] = look
  sheet.n_frames = sheet.n_frames + #look.frames
  if sheet.n_frames > art.MOST_FRAMES then
    tmx.fail(node, kiln.tr("the map has more than %d different tiles, counting flipped ones and frames"), art.MOST_FRAMES)
  end
  return { frame = sheet.n_frames - #look.frames, set = set, is_solid = is_solid }
end

---@param import Import
---@param sheet Sheet
---@param gid integer
---@param opacity number
---@param node Node
---@return Use
local function get_use(import, sheet, gid, opacity, node)
  local key = ("%d %g"):format(gid, opacity)
  sheet.uses[key] = sheet.uses[key] or choose_use(import, sheet, gid, opacity, node)
  return sheet.uses[key]
end

---@param import Import
---@param sheet Sheet
local function add_spare_tiles(import, sheet)
  for _, set in ipairs(import.tilesets) do
    local grid = tilesets.get_grid(import.job, set)
    local fits = grid and grid.width == import.cell_width and grid.height == import.cell_height
    if fits and set.offset_x == 0 and set.offset_y == 0 and sheet.n_frames + grid.count <= MOST_SPARE_TILES then
      for id = 0, grid.count - 1 do
        get_use(import, sheet, set.first + id, 1, set.node)
      end
    end
  end
end

---@param import Import
---@param sheet Sheet
---@param layer Layer
---@return Rows? frames Nil if there are none.
local function lay(import, sheet, layer)
  local property = tmx.find(tmx.properties(layer.node), "ground")
  local whole_use, uses, rows = property and { ground = ground.check(import, property) }, {}, nil
  local is_all_solid, is_lacking = tmx.is_solid(layer.node), false
  cells.each(layer.blocks, function(column, row, gid, node)
    local x, z = column - import.left, import.top + import.depth - 1 - row
    local use = whole_use or uses[gid] or get_use(import, sheet, gid, layer.opacity, node)
    uses[gid] = use
    if (is_all_solid or use.is_solid) and not (use.frame and use.is_solid) then
      sheet.blocked = sheet.blocked or {}
      sheet.blocked[z] = sheet.blocked[z] or {}
      sheet.blocked[z][x] = BLOCKED
    end
    if use.frame then
      rows = rows or {}
      rows[z] = rows[z] or {}
      rows[z][x] = use.frame
    elseif not layer.is_visible then
      is_lacking = true
    elseif use.ground then
      ground.paint(import, x, z, use.ground)
    else
      -- It stands on the bottom left corner of its cell.
      import.entities[#import.entities + 1] = {
        template = use.sprite.template,
        group = layer.name,
        place = layer.place,
        values = {},
        x = column * import.cell_width + use.set.offset_x + use.sprite.width / 2,
        y = (row + 1) * import.cell_height + use.set.offset_y - use.sprite.height / 2,
      }
    end
  end)
  if is_lacking then
    tmx.warn(import.job, layer.node, kiln.tr("this layer is hidden, so its sprites and ground are left out"))
  end
  return rows
end

---@param import Import
---@param rows Rows
---@param lines string[]
local function write_rows(import, rows, lines)
  for z = import.depth - 1, 0, -1 do
    local words, first, last = {}, nil, nil
    for x = 0, rows[z] and import.width - 1 or -1 do
      words[x + 1] = rows[z][x] or "."
      if rows[z][x] then
        first, last = first or x, x
      end
    end
    if first then
      lines[#lines + 1] = ('      <Row z="%d" x="%d">%s</Row>')
        :format(z, first, table.concat(words, " ", first + 1, last + 1))
    end
  end
end

---Tiled lets layers share a name, or have none.
---@param layer Layer
---@param taken table<string, boolean>
---@return string
local function choose_name(layer, taken)
  local own = layer.node.attributes.name or ""
  local stem = (own == "" or own:sub(1, 1) == "#") and "layer" .. own or own
  local name, number = stem, 1
  while taken[name] do
    number = number + 1
    name = ("%s_%d"):format(stem, number)
  end
  taken[name] = true
  return name
end

---In Kiln the layers of an order above 0 cover sprites, as those above the objects do in Tiled.
---@param import Import
---@param sheet Sheet
---@param laid { layer: Layer, rows: Rows }[]
---@param n_below integer How many of them lie under the objects.
---@return string[] lines
local function write_layers(import, sheet, laid, n_below)
  local file, lines, names = #laid > 0 and art.write_tile_set(import, sheet.looks), { "  <TileLayers>" }, {}
  for index, each in ipairs(laid) do
    lines[#lines + 1] = ('    <TileLayer name="%s" set="%s" order="%d"%s>'):format(
      kiln.escape_xml(choose_name(each.layer, names)), file, index - n_below,
      each.layer.is_visible and "" or ' hidden="true"')
    write_rows(import, each.rows, lines)
    lines[#lines + 1] = "    </TileLayer>"
  end
  if sheet.blocked then
    lines[#lines + 1] = ('    <Passability size="%g">'):format(import.metres)
    write_rows(import, sheet.blocked, lines)
    lines[#lines + 1] = "    </Passability>"
  end
  lines[#lines + 1] = "  </TileLayers>"
  return lines
end

---@param import Import
---@param layers Layer[]
---@return string[] lines Of the map's <TileLayers>.
function tiles.convert(import, layers)
  local sheet, laid, n_below = { looks = {}, n_frames = 0, uses = {} }, {}, nil
  add_spare_tiles(import, sheet)
  for index, layer in ipairs(layers) do
    import.job.progress(index / (#layers + 1))
    local rows = layer.blocks and lay(import, sheet, layer)
    if not layer.blocks then
      n_below = n_below or #laid > 0 and tmx.child(layer.node, "object") and #laid or nil
    elseif rows and #laid == MOST_LAYERS then
      tmx.warn(import.job, layer.node, kiln.tr("a map has at most %d tile layers, so this one is left out"), MOST_LAYERS)
    elseif rows then
      laid[#laid + 1] = { layer = layer, rows = rows }
    end
  end
  if #laid == 0 and not sheet.blocked then
    return {}
  end
  return write_layers(import, sheet, laid, n_below or #laid)
end

return tiles
