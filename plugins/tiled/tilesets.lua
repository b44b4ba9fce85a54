-- A map's tilesets, and what each of their tiles looks like.

local pictures = require("pictures")
local tmx = require("tmx")

local tilesets = {}

local HORIZONTAL, VERTICAL, DIAGONAL, NUMBER = 1 << 31, 1 << 30, 1 << 29, (1 << 28) - 1
local MOST_PIXELS, MOST_MILLISECONDS, MOST_RATE = 16384, 100000, 60

---@class Tileset
---@field node Node
---@field first integer The gid of its tile 0.
---@field tiles table<integer, Node> The <tile> of those that have one.
---@field images table<Node, kiln.Image>
---@field offset_x number Pixels by which its tiles are drawn to the right.
---@field offset_y number And down.

---@class Look
---@field frames Picture[]
---@field rate number? Frames a second, if it is animated.
---@field is_solid boolean?

---@param job kiln.ImportJob
---@param reference Node
---@return Tileset
local function read_tileset(job, reference)
  local node = reference
  if reference.attributes.source then
    local file = tmx.file(reference, "source")
    if file:sub(-4) == ".tsj" or file:sub(-5) == ".json" then
      tmx.fail(reference, kiln.tr("“%s” is JSON; save it from Tiled as XML"), file)
    end
    node = tmx.load(job, file, "tileset")
  end
  local offset = tmx.child(node, "tileoffset")
  local set = {
    node = node,
    first = tmx.integer(reference, "firstgid", 1, NUMBER),
    tiles = {},
    images = {},
    offset_x = offset and tmx.number(offset, "x", 0) or 0,
    offset_y = offset and tmx.number(offset, "y", 0) or 0,
  }
  for _, child in ipairs(node.children) do
    if child.name == "tile" then
      set.tiles[tmx.integer(child, "id", 0, NUMBER)] = child
    end
  end
  return set
end

---@param job kiln.ImportJob
---@param root Node A map, or an object's template.
---@return Tileset[]
function tilesets.read(job, root)
  local sets = {}
  for _, child in ipairs(root.children) do
    if child.name == "tileset" then
      sets[#sets + 1] = read_tileset(job, child)
    end
  end
  return sets
end

---@param sets Tileset[]
---@param gid integer
---@param user Node To blame if there is no such tile.
---@return Tileset, integer id
function tilesets.find(sets, gid, user)
  local found
  for _, set in ipairs(sets) do
    if set.first <= gid & NUMBER and (not found or set.first > found.first) then
      found = set
    end
  end
  if not found then
    tmx.fail(user, kiln.tr("no tileset has tile %d"), gid & NUMBER)
  end
  return found, (gid & NUMBER) - found.first
end

---In Kiln a cell is blocked whole or not at all, so any collision shape blocks it, unless a property says otherwise.
---@param set Tileset
---@param id integer
---@return boolean
function tilesets.is_solid(set, id)
  local said = tmx.is_solid(set.tiles[id])
  if said ~= nil then
    return said
  end
  return tmx.child(tmx.child(set.tiles[id], "objectgroup"), "object") ~= nil
end

---@param job kiln.ImportJob
---@param set Tileset
---@param node Node An <image>.
---@return kiln.Image
local function get_image(job, set, node)
  if not set.images[node] then
    local file = tmx.file(node, "source")
    local image, reason = kiln.decode_image(job.read_source(file), file)
    if not image then
      tmx.fail(node, kiln.tr("“%s” cannot be used: %s"), file, reason)
    end
    set.images[node] = image
  end
  return set.images[node]
end

---@param node Node An <image>.
---@return string?
local function read_clear_colour(node)
  local text = node.attributes.trans
  local colour = text and tonumber(text:sub(-6), 16)
  return colour and string.char(colour >> 16 & 255, colour >> 8 & 255, colour & 255)
end

---How a tileset that has one image is cut up. Nil for a collection of images.
---@param job kiln.ImportJob
---@param set Tileset
---@return { width: integer, height: integer, margin: integer, spacing: integer, columns: integer, count: integer }?
function tilesets.get_grid(job, set)
  local node = tmx.child(set.node, "image")
  if not node then
    return nil
  end
  local image = get_image(job, set, node)
  local grid = {
    width = tmx.integer(set.node, "tilewidth", 1, MOST_PIXELS),
    height = tmx.integer(set.node, "tileheight", 1, MOST_PIXELS),
    margin = tmx.integer(set.node, "margin", 0, MOST_PIXELS, 0),
    spacing = tmx.integer(set.node, "spacing", 0, MOST_PIXELS, 0),
  }
  grid.columns = math.max((image.width - grid.margin + grid.spacing) // (grid.width + grid.spacing), 0)
  grid.count = grid.columns * math.max((image.height - grid.margin + grid.spacing) // (grid.height + grid.spacing), 0)
  return grid
end

---@param job kiln.ImportJob
---@param set Tileset
---@param id integer
---@param user Node
---@return Picture, Node image
local function cut_tile(job, set, id, user)
  local grid, tile = tilesets.get_grid(job, set), set.tiles[id]
  local node = tmx.child(grid and set.node or tile, "image")
  if not node or (grid and id >= grid.count) then
    tmx.fail(user, kiln.tr("no tileset has tile %d"), set.first + id)
  end
  local image = get_image(job, set, node)
  if grid then
    local left = grid.margin + id % grid.columns * (grid.width + grid.spacing)
    local top = grid.margin + id // grid.columns * (grid.height + grid.spacing)
    return pictures.cut(image, left, top, grid.width, grid.height), node
  end
  local left, top = tmx.integer(tile, "x", 0, image.width - 1, 0), tmx.integer(tile, "y", 0, image.height - 1, 0)
  local width = tmx.integer(tile, "width", 1, image.width - left, image.width - left)
  return pictures.cut(image, left, top, width, tmx.integer(tile, "height", 1, image.height - top, image.height - top)), node
end

---Kiln shows every frame for the same time.
---@param job kiln.ImportJob
---@param animation Node
---@return integer[] ids, number rate
local function read_animation(job, animation)
  local ids, total, first, is_even = {}, 0, nil, true
  for index, frame in ipairs(animation.children) do
    local milliseconds = tmx.integer(frame, "duration", 0, MOST_MILLISECONDS)
    ids[index], total, first = tmx.integer(frame, "tileid", 0, NUMBER), total + milliseconds, first or milliseconds
    is_even = is_even and milliseconds == first
  end
  if not is_even then
    tmx.warn(job, animation, kiln.tr("these frames last for different times, and now all take the average"))
  end
  return ids, math.min(1000 * #ids / math.max(total, 1), MOST_RATE)
end

---Kiln's tiles cannot be flipped or faded, so each way of showing a tile has pictures of its own.
---@param job kiln.ImportJob
---@param sets Tileset[]
---@param gid integer
---@param opacity number
---@param user Node
---@return Look
function tilesets.draw(job, sets, gid, opacity, user)
  local set, id = tilesets.find(sets, gid, user)
  local animation, ids, look = tmx.child(set.tiles[id], "animation"), { id }, { frames = {} }
  if animation and #animation.children > 0 then
    ids, look.rate = read_animation(job, animation)
  end
  local flips = { horizontal = gid & HORIZONTAL ~= 0, vertical = gid & VERTICAL ~= 0, diagonal = gid & DIAGONAL ~= 0 }
  for index, frame_id in ipairs(ids) do
    local picture, image = cut_tile(job, set, frame_id, user)
    if opacity < 1 or image.attributes.trans then
      picture = pictures.fade(picture, opacity, read_clear_colour(image))
    end
    look.frames[index] = gid > NUMBER and pictures.flip(picture, flips) or picture
    if look.frames[index].width ~= look.frames[1].width or #look.frames[index] ~= #look.frames[1] then
      tmx.fail(animation, kiln.tr("the frames of an animation must all have one size"))
    end
  end
  return look
end

return tilesets
