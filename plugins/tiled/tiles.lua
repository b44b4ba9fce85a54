-- Tile layers. A cell becomes painted ground, a tile of Kiln's, or a sprite if its picture does not fit the cell.

local art = require("art")
local cells = require("cells")
local ground = require("ground")
local tilesets = require("tilesets")
local tmx = require("tmx")

local tiles = {}

local MOST_LAYERS = 16

-- Tilesets of up to this many tiles come whole, to go on painting with. That leaves room for flipped ones.
local MOST_SPARE_TILES = 1024

---@class Sheet
---@field looks Look[]
---@field n_frames integer
---@field uses table<string, Use> By gid and opacity.

---@class Use One of these is set.
---@field ground string?
---@field frame integer?
---@field sprite { template: string, width: number, height: number }?
---@field set Tileset

---@param import Import
---@param sheet Sheet
---@param gid integer
---@param opacity number
---@param node Node
---@return Use
local function choose_use(import, sheet, gid, opacity, node)
  local set, id = tilesets.find(import.tilesets, gid, node)
  local property = tmx.find(tmx.properties(set.tiles[id]), "ground")
  if property then
    return { ground = ground.check(import, property), set = set }
  end
  local look = tilesets.draw(import.job, import.tilesets, gid, opacity, node)
  local picture = look.frames[1]
  if picture.width ~= import.cell_width or #picture ~= import.cell_height or set.offset_x ~= 0 or set.offset_y ~= 0 then
    return { sprite = art.get_sprite(import, gid .. " " .. opacity, function() return look end, 0, 0), set = set }
  end
  sheet.looks[#sheet.looks + 1] = look
  sheet.n_frames = sheet.n_frames + #look.frames
  if sheet.n_frames > art.MOST_FRAMES then
    tmx.fail(node, kiln.tr("the map has more than %d different tiles, counting flipped ones and frames"), art.MOST_FRAMES)
  end
  return { frame = sheet.n_frames - #look.frames, set = set }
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
---@return table<integer, table<integer, integer>>? frames By row from the south and column. Nil if there are none.
local function lay(import, sheet, layer)
  local property = tmx.find(tmx.properties(layer.node), "ground")
  local whole_use, uses, rows = property and { ground = ground.check(import, property) }, {}, nil
  cells.each(layer.blocks, function(column, row, gid, node)
    local x, z = column - import.left, import.top + import.depth - 1 - row
    local use = whole_use or uses[gid] or get_use(import, sheet, gid, layer.opacity, node)
    uses[gid] = use
    if use.ground then
      ground.paint(import, x, z, use.ground)
    elseif use.frame then
      rows = rows or {}
      rows[z] = rows[z] or {}
      rows[z][x] = use.frame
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
  return rows
end

---@param import Import
---@param rows table<integer, table<integer, integer>>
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

---@param import Import
---@param layers Layer[]
---@return string[] lines Of the map's <TileLayers>.
function tiles.convert(import, layers)
  local sheet, laid, n_below = { looks = {}, n_frames = 0, uses = {} }, {}, nil
  add_spare_tiles(import, sheet)
  for index, layer in ipairs(layers) do
    import.job.progress(index / (#layers + 1))
    if not layer.blocks then
      n_below = n_below or #laid > 0 and tmx.child(layer.node, "object") and #laid or nil
    elseif not layer.is_visible then
      tmx.warn(import.job, layer.node, kiln.tr("this layer is hidden, so it is left out"))
    else
      laid[#laid + 1] = lay(import, sheet, layer)
      if #laid > MOST_LAYERS then
        tmx.warn(import.job, layer.node, kiln.tr("a map has at most %d tile layers, so this one is left out"), MOST_LAYERS)
        laid[#laid] = nil
      end
    end
  end
  if #laid == 0 then
    return {}
  end

  -- In Kiln the layers of an order above 0 cover sprites, as those above the objects do in Tiled.
  local file, lines = art.write_tile_set(import, sheet.looks), { "  <TileLayers>" }
  for index, rows in ipairs(laid) do
    lines[#lines + 1] = ('    <TileLayer set="%s" order="%d">'):format(file, index - (n_below or #laid))
    write_rows(import, rows, lines)
    lines[#lines + 1] = "    </TileLayer>"
  end
  lines[#lines + 1] = "  </TileLayers>"
  return lines
end

return tiles
