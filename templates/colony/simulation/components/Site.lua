local cells = require "simulation/lib/cells"
local effects = require "simulation/lib/effects"
local goods = require "simulation/lib/goods"
local plots = require "simulation/lib/plots"
local ways = require "simulation/lib/ways"

local Site = kiln.component {
  name = "Site",
  help = "A structure that is planned, and waits for materials and work",
  fields = {
    { key = "Template", type = "template", default = "structures/bed", help = "What it becomes" },
  },
  actions = { { name = "Advance", for_scripts = true } },
}

local STAGES = 3 -- Of the blueprint's sprite.

function Site:init()
  local values = kiln.template_values(self.Template)
  local structure = values.Structure
  self.Width, self.Depth = structure.Width, structure.Depth
  self.work_time, self.effect = structure.WorkTime, structure.Effect
  self.cost, self.lacks, self.worked = goods.cost_of(structure), goods.cost_of(structure), 0
  self.kind = structure.Layer == "floors" and "pave" or "build"
  self.reach = ways.REACH * math.max(self.Width, self.Depth)
  kiln.set(self.entity, "VisualActor", { Actor = values.VisualActor.FoundationActor })
  kiln.set_class(self.entity, self.kind == "pave" and "FloorPlan" or "Plot")
  kiln.set_class(self.entity, "Wall", structure.Drag == "outline") -- So that a door can replace it.
  self:count_wanted(1)
  local colony = kiln.system("Colony")
  colony.planned[self.Template] = (colony.planned[self.Template] or 0) + 1
  colony.beacon_site = values.Beacon and self.entity or colony.beacon_site

  local x, z = kiln.position(self.entity)
  kiln.set_position(self.entity, plots.snap(x, z, self))
  local land = kiln.system("Land")
  for _, cell in ipairs(plots.list_cells(x, z, self)) do
    land:clear(cell)
    if cells.tile("floors", cell) ~= "planks" then
      land:set_floor(cell, nil)
    end
    land:review(cell)
  end
  local posting = { task = "Build", target = self.entity, crew = structure.Crew, reach = self.reach }
  kiln.system("Jobs"):post(self.kind, cells.of(self.entity), posting)
end

---@param sign 1|-1
function Site:count_wanted(sign)
  local wanted = kiln.system("Colony").wanted
  for _, item in ipairs(goods.ITEMS) do
    wanted[item] = wanted[item] + sign * self.lacks[item]
  end
end

---@return Cell[]
function Site:list_cells()
  local x, z = kiln.position(self.entity)
  return plots.list_cells(x, z, self)
end

---@return boolean
function Site:is_cleared()
  for _, cell in ipairs(self:list_cells()) do
    if plots.find(cell, "Plant") then
      return false
    end
  end
  return true
end

---@return boolean
function Site:is_supplied()
  return self.lacks.wood + self.lacks.stone + self.lacks.copper == 0
end

---The first stage shows that materials have come, and the others how the work goes.
function Site:show()
  kiln.play_animation(self.entity, "stage_" .. math.min(1 + math.ceil(2 * self.worked / self.work_time), STAGES))
end

---@param item Item
---@param amount integer
---@return integer used
function Site:supply(item, amount)
  local used, wanted = math.min(amount, self.lacks[item]), kiln.system("Colony").wanted
  self.lacks[item], wanted[item] = self.lacks[item] - used, wanted[item] - used
  self:show()
  return used
end

---@param seconds number
---@return boolean is_done
function Site:Advance(seconds)
  self.worked = self.worked + seconds
  self:show()
  return self.worked >= self.work_time - 0.01
end

---@param finisher? kiln.Entity
function Site:close(finisher)
  self:count_wanted(-1)
  kiln.destroy(self.entity)
  kiln.system("Jobs"):withdraw(self.kind, cells.of(self.entity), finisher)
end

---@param builder kiln.Entity
function Site:finish(builder)
  local x, z = kiln.position(self.entity)
  effects.show(self.effect, self.entity)
  self:close(builder)
  kiln.spawn(self.Template, { x = x, z = z, player = kiln.owner(builder) })
  for _, cell in ipairs(self.kind == "build" and self:list_cells() or {}) do
    kiln.system("Stores"):push_aside(cell)
  end
  kiln.system("Colony"):count("built")
  kiln.notify("built", { template = self.Template, x = x, z = z })
end

---What has been brought is left lying.
function Site:cancel()
  self:close()
  for _, item in ipairs(goods.ITEMS) do
    kiln.system("Stores"):spill(cells.of(self.entity), item, self.cost[item] - self.lacks[item])
  end
end
