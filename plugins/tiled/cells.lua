-- Decodes the <data> of a tile layer. A cell holds a gid: a tile's number with flips in its top bits, or 0 for none.

local tmx = require("tmx")

local cells = {}

local MOST_GID = 0xFFFFFFFF
local MOST_SIDE, MOST_CELLS, FARTHEST = 4096, 1 << 20, 1000000

---@class Block A rectangle of cells, row by row from the top.
---@field column integer
---@field row integer
---@field width integer
---@field gids integer[]
---@field node Node

---@param node Node
---@return integer[]
local function read_csv(node)
  local gids = {}
  for index, word in ipairs(node.text ~= "" and tmx.split(node.text, ",") or {}) do
    local gid = math.tointeger(tonumber(word) or 0.5)
    if not gid or gid < 0 or gid > MOST_GID then
      tmx.fail(node, kiln.tr("cell %d of this layer is not a tile’s number"), index)
    end
    gids[index] = gid
  end
  return gids
end

---@param node Node
---@param compression string?
---@return integer[]
local function read_base64(node, compression)
  local bytes, reason = kiln.decode_base64(node.text)
  if bytes and compression and compression ~= "" then
    bytes, reason = kiln.decompress(bytes)
  end
  if not bytes then
    tmx.fail(node, kiln.tr("the tiles cannot be read: %s"), reason)
  end
  if #bytes > 4 * MOST_CELLS then
    tmx.fail(node, kiln.tr("this layer has too many cells"))
  end
  local gids = {}
  for index = 1, #bytes // 4 do
    local first, second, third, fourth = bytes:byte(4 * index - 3, 4 * index)
    gids[index] = first | second << 8 | third << 16 | fourth << 24
  end
  return gids
end

---@param node Node
---@return integer[]
local function read_elements(node)
  local gids = {}
  for index, tile in ipairs(node.children) do
    gids[index] = tmx.integer(tile, "gid", 0, MOST_GID, 0)
  end
  return gids
end

---@param data Node Says how they are encoded.
---@param node Node Holds them.
---@param sized Node Has their width and height.
---@return Block
local function read_block(data, node, sized)
  local width, height = tmx.integer(sized, "width", 1, MOST_SIDE), tmx.integer(sized, "height", 1, MOST_SIDE)
  local encoding, gids = data.attributes.encoding, nil
  if encoding == "csv" then
    gids = read_csv(node)
  elseif encoding == "base64" then
    gids = read_base64(node, data.attributes.compression)
  elseif not encoding then
    gids = read_elements(node)
  else
    tmx.fail(data, kiln.tr("encoding must be csv or base64, not “%s”"), encoding)
  end
  if #gids ~= width * height then
    tmx.fail(node, kiln.tr("the number of cells is %d, and should be %d × %d"), #gids, width, height)
  end
  return {
    column = tmx.integer(sized, "x", -FARTHEST, FARTHEST, 0),
    row = tmx.integer(sized, "y", -FARTHEST, FARTHEST, 0),
    width = width,
    gids = gids,
    node = node,
  }
end

---@param layer Node
---@param is_infinite boolean
---@return Block[]
function cells.read(layer, is_infinite)
  local data = tmx.child(layer, "data")
  if not data then
    return {}
  elseif not tmx.child(data, "chunk") and not (is_infinite and data.text == "" and #data.children == 0) then
    return { read_block(data, data, layer) }
  end
  local blocks = {}
  for index, chunk in ipairs(data.children) do
    blocks[index] = read_block(data, chunk, chunk)
  end
  return blocks
end

---@param blocks Block[]
---@param visit fun(column: integer, row: integer, gid: integer, node: Node) Called for each cell that is not empty.
function cells.each(blocks, visit)
  for _, block in ipairs(blocks) do
    for index, gid in ipairs(block.gids) do
      if gid ~= 0 then
        visit(block.column + (index - 1) % block.width, block.row + (index - 1) // block.width, gid, block.node)
      end
    end
  end
end

return cells
