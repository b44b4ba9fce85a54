-- Knows every pile, and where there is room for more. Builders take only from stockpiles.
local cells = require "simulation/lib/cells"
local goods = require "simulation/lib/goods"
local index = require "simulation/lib/index"
local plots = require "simulation/lib/plots"
local ways = require "simulation/lib/ways"

local Stores = kiln.component {
  name = "Stores",
  help = "Keeps track of piles and stockpiles. It belongs on the system entity",
  fields = {
    { key = "PileSize", type = "integer", default = 30, min = 1, max = 10000, help = "The most that fits in one cell" },
  },
}

---@class Heap
---@field item Item
---@field amount integer
---@field entity kiln.Entity
---@field stocked integer How much of it the colony's stock includes.

local SPILL_RADIUS = 6 -- Cells.

function Stores:init()
  ---@type table<Cell, Heap>
  self.heaps = {}
  self.empty, self.edible = index.new(), index.new()
  self.stocked, self.unfilled = {}, {}
  for _, item in ipairs(goods.ITEMS) do
    self.stocked[item], self.unfilled[item] = index.new(), index.new()
  end
end

---@param set Index
---@param cell Cell
---@param is_member boolean
local function file(set, cell, is_member)
  if is_member then
    index.add(set, cell)
  else
    index.remove(set, cell)
  end
end

---Brings everything up to date after a change to a cell's pile, or to its floor.
---@param cell Cell
---@param finisher? kiln.Entity Who has made the change.
function Stores:review(cell, finisher)
  local heap, is_stockpile = self.heaps[cell], cells.tile("floors", cell) == "stockpile"
  local has_goods = heap ~= nil and heap.amount > 0
  file(self.empty, cell, is_stockpile and not has_goods)
  if not heap then
    return
  end

  local stock, stocked = kiln.system("Colony").stock, is_stockpile and heap.amount or 0
  stock[heap.item], heap.stocked = stock[heap.item] + stocked - heap.stocked, stocked
  file(self.stocked[heap.item], cell, stocked > 0)
  file(self.unfilled[heap.item], cell, stocked > 0 and stocked < self.PileSize)
  file(self.edible, cell, has_goods and heap.item == "food")
  if has_goods and not is_stockpile then
    kiln.system("Jobs"):post("haul", cell, { task = "Haul", target = heap.entity })
  else
    kiln.system("Jobs"):withdraw("haul", cell, finisher)
  end

  if has_goods then
    kiln.get(heap.entity, "Pile"):show(heap.amount, self.PileSize)
  else
    self.heaps[cell] = nil
    kiln.destroy(heap.entity)
  end
end

---@param cell Cell
---@param item Item
---@return integer
function Stores:measure_room(cell, item)
  local heap = self.heaps[cell]
  if heap then
    return heap.item == item and math.max(self.PileSize - heap.amount, 0) or 0
  end
  return cells.is_open(cell) and not plots.find_covering(cell) and self.PileSize or 0
end

---@param cell Cell
---@param item Item
---@param amount integer
---@return integer left What did not fit.
function Stores:put(cell, item, amount)
  local added = math.min(self:measure_room(cell, item), amount)
  if added > 0 then
    local x, z = cells.middle(cell)
    self.heaps[cell] = self.heaps[cell] or {
      item = item, amount = 0, stocked = 0,
      entity = kiln.spawn("goods/" .. item, { x = x, z = z, components = { Pile = { Amount = 0 } } }),
    }
    self.heaps[cell].amount = self.heaps[cell].amount + added
    self:review(cell)
  end
  return amount - added
end

---Puts goods down as near to a cell as there is room.
---@param cell Cell
---@param item Item
---@param amount integer
function Stores:spill(cell, item, amount)
  local x, z = cells.middle(cell)
  for ring = 0, SPILL_RADIUS do
    for _, other in ipairs(cells.list({ x1 = x - ring, z1 = z - ring, x2 = x + ring, z2 = z + ring }, true)) do
      if amount == 0 then
        return
      end
      amount = self:put(other, item, amount)
    end
  end
end

---@param cell Cell
---@param item Item
---@param most integer
---@param taker? kiln.Entity
---@return integer taken
function Stores:take(cell, item, most, taker)
  local heap = self.heaps[cell]
  if not heap or heap.item ~= item then
    return 0
  end
  local taken = math.min(heap.amount, most)
  heap.amount = heap.amount - taken
  self:review(cell, taker)
  return taken
end

---Moves a pile out of the way of a structure.
---@param cell Cell
function Stores:push_aside(cell)
  local heap = self.heaps[cell]
  if heap then
    self:spill(cell, heap.item, self:take(cell, heap.item, heap.amount))
  end
end

---@param set Index
---@param walker kiln.Entity
---@param radius? number
---@return Cell?
local function find_reachable(set, walker, radius)
  local x, z = kiln.position(walker)
  local nearest = index.find_nearest(set, x, z, radius)
  if not nearest or ways.can_reach(walker, cells.middle(nearest)) then
    return nearest
  end
  return index.find_nearest(set, x, z, radius, ways.open_to(walker))
end

---The nearest pile to take from. Food may lie anywhere.
---@param item Item
---@param walker kiln.Entity
---@return Cell?
function Stores:find_supply(item, walker)
  return find_reachable(item == "food" and self.edible or self.stocked[item], walker)
end

---The nearest room in a stockpile. A pile that is close to that is filled before another is begun.
---@param item Item
---@param walker kiln.Entity
---@return Cell?
function Stores:find_room(item, walker)
  local empty = find_reachable(self.empty, walker)
  local radius = empty and ways.measure(walker, cells.middle(empty)) + SPILL_RADIUS
  return find_reachable(self.unfilled[item], walker, radius) or empty
end
