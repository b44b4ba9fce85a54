-- Turns what the tile layers say into jobs. So a designer can paint walls, doors, fields, stockpiles and marks.
local cells = require "simulation/lib/cells"
local plots = require "simulation/lib/plots"

local Land = kiln.component {
  name = "Land",
  help = "Says what can be built, mined and sown. It belongs on the system entity",
  fields = {
    { key = "Structures", type = "words", help = "The templates that the player can build" },
    { key = "Crop", type = "template", default = "nature/pumpkin", help = "What fields are sown with" },
    { key = "SowTime", type = "number", default = 1.6, min = 0, max = 600, unit = "s" },
    { key = "RockTime", type = "number", default = 7.2, min = 0, max = 600, unit = "s" },
    { key = "RockYield", type = "integer", default = 4, min = 1, max = 1000, help = "Stone from one cell of rock" },
    { key = "OreTime", type = "number", default = 9.6, min = 0, max = 600, unit = "s" },
    { key = "OreYield", type = "integer", default = 2, min = 1, max = 1000, help = "Copper from one cell of ore" },
  },
}

-- The tile layers that the rules read and change, each with its tile set.
local LAYERS = { soil = "ground", litter = "ground", floors = "floors", walls = "walls", marks = "marks", notes = "marks" }
local MARKS = { "gather", "mine", "dismantle" }

local function check_layers()
  local lacking = {}
  for layer, set in pairs(LAYERS) do
    lacking[#lacking + 1] = not pcall(kiln.tile, layer, 0, 0) and string.format("%s (%s.xml)", layer, set) or nil
  end
  if #lacking > 0 then
    error("add these tile layers, which a colony needs, in the Tiles tool: " .. table.concat(lacking, ", "))
  end
end

---It waits until the map's entities have started.
function Land:init()
  kiln.after(self, 0, "survey")
end

function Land:survey()
  check_layers()
  local templates = {}
  for _, template in ipairs(self.Structures) do
    templates[kiln.template_values(template).Structure.Tile] = template
  end

  local width, depth = kiln.map_size()
  for _, cell in ipairs(cells.list { x1 = 0, z1 = 0, x2 = width, z2 = depth }) do
    local x, z = cells.middle(cell)
    local wall = templates[cells.tile("walls", cell) or false]
    if wall and not plots.find_covering(cell) then
      kiln.spawn(wall, { x = x, z = z })
    end
    if cells.tile("floors", cell) or cells.tile("marks", cell) then
      self:review(cell)
    end
  end
end

---@param cell Cell
---@return boolean
local function is_exposed(cell)
  for _, side in ipairs(cells.SIDES) do
    if cells.is_open(cell + side) then
      return true
    end
  end
  return false
end

---Whether the cell's mark still has something to do.
---@param cell Cell
---@param mark string
---@param plant? table
---@return boolean
local function review_mark(cell, mark, plant)
  local jobs = kiln.system("Jobs")
  if mark == "gather" and plant and not plant.IsCrop then
    if plant:is_ripe() or plant.is_in_the_way then
      jobs:post("gather", cell, { task = "Gather", target = plant.entity })
    end
    return true
  elseif mark == "mine" and plots.ROCKS[cells.tile("walls", cell) or false] then
    if is_exposed(cell) then
      jobs:post("mine", cell, { task = "Mine" })
    end
    return true
  end
  local structure = mark == "dismantle" and plots.find_covering(cell)
  if structure and kiln.has(structure, "Structure") then
    jobs:post("dismantle", cell, { task = "Dismantle", target = structure, reach = kiln.get(structure, "Structure").reach })
    return true
  end
  return false
end

---Posts the jobs that a cell has, and withdraws those that it no longer has.
---@param cell Cell
function Land:review(cell) -- luacheck: ignore self
  local jobs, plant = kiln.system("Jobs"), kiln.get(plots.find(cell, "Plant"), "Plant")
  local mark = cells.tile("marks", cell)
  if mark and not review_mark(cell, mark, plant) then
    mark = nil
    cells.set_tile("marks", cell, nil)
  end
  for _, kind in ipairs(MARKS) do
    if kind ~= mark then
      jobs:withdraw(kind, cell)
    end
  end

  if plant and plant.IsCrop and plant:is_ripe() then
    jobs:post("farm", cell, { task = "Gather", target = plant.entity })
  elseif not plant and cells.tile("floors", cell) == "field" then
    jobs:post("farm", cell, { task = "Sow" })
  else
    jobs:withdraw("farm", cell)
  end
  kiln.system("Stores"):review(cell)
end

---@param cell Cell
---@param mark? "gather"|"mine"|"dismantle"
function Land:mark(cell, mark)
  cells.set_tile("marks", cell, mark)
  self:review(cell)
end

---Sweeps away litter and crops, and has whatever else grows there cut down.
---@param cell Cell
function Land:clear(cell) -- luacheck: ignore self
  cells.set_tile("litter", cell, nil)
  local stump, plant = plots.find(cell, "Lifetime"), kiln.get(plots.find(cell, "Plant"), "Plant")
  if stump then
    kiln.destroy(stump)
  end
  if plant and plant.IsCrop then
    kiln.destroy(plant.entity)
    kiln.system("Jobs"):withdraw("farm", cell)
  elseif plant then
    plant.is_in_the_way = true
    cells.set_tile("marks", cell, "gather")
  end
end

---@param cell Cell
---@param floor? "field"|"stockpile"|"planks"
function Land:set_floor(cell, floor)
  local old = cells.tile("floors", cell)
  if old == floor then
    return
  elseif floor or old == "field" then
    self:clear(cell)
  end
  cells.set_tile("floors", cell, floor)
  self:review(cell)
end

---High rock is drawn as a step on top of the rest, so it crumbles where the edge comes near.
---@param cell Cell
function Land:remove_rock(cell)
  cells.set_tile("walls", cell, nil)
  local x, z = cells.middle(cell)
  for _, other in ipairs(cells.list { x1 = x - 1, z1 = z - 1, x2 = x + 1, z2 = z + 1 }) do
    if cells.tile("walls", other) == "high_rock" then
      cells.set_tile("walls", other, "rock")
    end
  end
  self:review(cell)
  for _, side in ipairs(cells.SIDES) do
    if cells.is_on_map(cell + side) and cells.tile("marks", cell + side) then
      self:review(cell + side)
    end
  end
end
