-- A set of cells that finds its nearest member quickly. They are kept in square buckets, and a search looks at rings of
-- buckets, from the inside out.
local cells = require "simulation/lib/cells"

local index = {}

---@class Index
---@field count integer
---@field buckets table<integer, Cell[]>
---@field slots table<Cell, integer> Where each member is in its bucket.

local SIDE = 10 -- Metres.
local ROW = 256

---@param cell Cell
---@return integer
local function find_bucket(cell)
  local x, z = cells.middle(cell)
  return math.floor(z / SIDE) * ROW + math.floor(x / SIDE)
end

---@return Index
function index.new()
  return { count = 0, buckets = {}, slots = {} }
end

---@param set Index
---@param cell Cell
function index.add(set, cell)
  if set.slots[cell] then
    return
  end
  local key = find_bucket(cell)
  local bucket = set.buckets[key] or {}
  table.insert(bucket, cell)
  set.buckets[key], set.slots[cell], set.count = bucket, #bucket, set.count + 1
end

---@param set Index
---@param cell Cell
function index.remove(set, cell)
  local slot = set.slots[cell]
  if not slot then
    return
  end
  local key = find_bucket(cell)
  local bucket = set.buckets[key]
  local last = table.remove(bucket)
  if last ~= cell then
    bucket[slot], set.slots[last] = last, slot
  elseif #bucket == 0 then
    set.buckets[key] = nil
  end
  set.slots[cell], set.count = nil, set.count - 1
end

---@param set Index
---@param x number
---@param z number
---@param radius? number Metres. The default is the whole map.
---@param accepts? fun(cell: Cell): boolean Asked only of those that are nearer than the best so far.
---@return Cell?
function index.find_nearest(set, x, z, radius, accepts)
  local width, depth = kiln.map_size()
  radius = radius or width + depth
  local column, row = math.floor(x / SIDE), math.floor(z / SIDE)
  local buckets, unseen = set.buckets, set.count
  local corner_x, corner_z, cell_row = x - 0.5, z - 0.5, cells.ROW
  local best, least = nil, radius * radius
  local ring, covered = 0, 0
  while unseen > 0 and covered * covered < least do
    for north = -ring, ring do
      local step = (north == -ring or north == ring) and 1 or 2 * ring
      for east = -ring, ring, step do
        local bucket = buckets[(row + north) * ROW + column + east]
        for slot = 1, bucket and #bucket or 0 do
          local cell = bucket[slot]
          local across, along = cell % cell_row - corner_x, cell // cell_row - corner_z
          local distance = across * across + along * along
          if distance < least and (not accepts or accepts(cell)) then
            best, least = cell, distance
          end
          unseen = unseen - 1
        end
      end
    end
    covered = ring * SIDE + math.min(x % SIDE, z % SIDE, SIDE - x % SIDE, SIDE - z % SIDE)
    ring = ring + 1
  end
  return best
end

return index
