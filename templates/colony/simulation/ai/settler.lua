-- Plays a whole game with the player's own commands: `kiln-player GAME --setup '{"computer": true}'`.
-- It follows one plan, laid out around the hearth, and marks trees and rock as the plan needs them.
local cells = require "simulation/lib/cells"
local plots = require "simulation/lib/plots"

local Settler = {}

---A command, with its rectangle in metres east and north of the hearth.
---@alias Step [string, number, number, number?, number?]

local SUPPLIES = { { "stockpile", -5, -3, -3, 0 }, { "field", 2, -3, 5, 0 } }
local BEDS = {}
for east = -5, 1 do
  table.insert(BEDS, { "structures/bed", east, 3 })
end
local DEFENCES = { { "structures/palisade", -6, -4, 6, 5 }, { "structures/door", 0, -4 }, { "structures/door", -6, 2 },
  { "structures/door", 6, 1 } }
local BEACON = { { "structures/beacon", 4, 3 } }
local TRAPS = { { "structures/stakes", 0, -5 }, { "structures/stakes", -7, 2 }, { "structures/stakes", 7, 1 } }

---Each stage begins when the one before has been built.
---@type Step[][]
local STAGES = { SUPPLIES, BEDS, DEFENCES, BEACON, TRAPS }

local MARKS_AHEAD = 5
local WOOD_RESERVE = 24
local SEARCH_RADIUS = 45 -- Metres.

---@param steps Step[]
function Settler:give(steps)
  for _, step in ipairs(steps) do
    local name, west, south = table.unpack(step)
    local command = { x1 = self.x + west, z1 = self.z + south }
    command.x2, command.z2 = self.x + (step[4] or west), self.z + (step[5] or south)
    command.template = name:find("/", 1, true) and name
    kiln.command(command.template and "build" or name, command)
  end
end

---@param name "gather"|"mine"
---@param list Cell[] Nearest first.
---@param is_wanted fun(cell: Cell): boolean
local function keep_marked(name, list, is_wanted)
  local count = 0
  for _, cell in ipairs(list) do
    if count < MARKS_AHEAD and is_wanted(cell) then
      count = count + 1
      local x, z = cells.middle(cell)
      if not cells.tile("marks", cell) then
        kiln.command(name, { x1 = x, z1 = z, x2 = x, z2 = z })
      end
    end
  end
end

---@param list Cell[]
function Settler:sort_by_distance(list)
  local function measure(cell)
    local x, z = cells.middle(cell)
    return (x - self.x) ^ 2 + (z - self.z) ^ 2
  end
  table.sort(list, function(one, other) return measure(one) < measure(other) end)
end

function Settler:init()
  self.x, self.z = kiln.position(kiln.find_all({ class = "Hearth" })[1])
  self.stage, self.rocks, self.trees = 0, { stone = {}, copper = {} }, {}
  local x, z = self.x, self.z
  local surroundings = { x1 = x - SEARCH_RADIUS, z1 = z - SEARCH_RADIUS, x2 = x + SEARCH_RADIUS, z2 = z + SEARCH_RADIUS }
  for _, cell in ipairs(cells.list(surroundings)) do
    local item = plots.ROCKS[cells.tile("walls", cell) or false]
    if item then
      table.insert(self.rocks[item], cell)
    end
  end
  self:sort_by_distance(self.rocks.stone)
  self:sort_by_distance(self.rocks.copper)
  for _, tree in ipairs(kiln.find_all { x = x, z = z, radius = SEARCH_RADIUS, class = "Tree" }) do
    table.insert(self.trees, cells.of(tree))
  end
end

---@param cell Cell
---@return boolean
local function is_rock_face(cell)
  for _, side in ipairs(cells.tile("walls", cell) and not cells.tile("notes", cell) and cells.SIDES or {}) do
    if cells.is_open(cell + side) then
      return true
    end
  end
  return false
end

---@param colony table
function Settler:mark_supplies(colony)
  if colony.stock.wood < colony.wanted.wood + WOOD_RESERVE then
    keep_marked("gather", self.trees, function(cell) return plots.find(cell, "Plant") and not cells.tile("notes", cell) end)
  end
  local beacon = kiln.template_values("structures/beacon").Structure
  for item, needed in pairs { stone = beacon.Stone, copper = beacon.Copper } do
    if colony.statistics[item] < needed or colony.stock[item] < colony.wanted[item] then
      keep_marked("mine", self.rocks[item], is_rock_face)
    end
  end
end

function Settler:think()
  local colony = kiln.system("Colony")
  if colony.outcome or colony.is_raided then
    return
  end
  self:mark_supplies(colony)
  if kiln.find_nearest { x = self.x, z = self.z, component = "Site" } then
    return
  elseif STAGES[self.stage + 1] then
    self.stage = self.stage + 1
    self:give(STAGES[self.stage])
  else
    kiln.command("ignite")
  end
end

return Settler
