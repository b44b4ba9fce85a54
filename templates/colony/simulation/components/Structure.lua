local cells = require "simulation/lib/cells"
local effects = require "simulation/lib/effects"
local goods = require "simulation/lib/goods"
local plots = require "simulation/lib/plots"
local ways = require "simulation/lib/ways"

local Structure = kiln.component {
  name = "Structure",
  help = "Is built by colonists, on whole cells",
  fields = {
    { key = "Wood", type = "integer", min = 0, max = 10000 },
    { key = "Stone", type = "integer", min = 0, max = 10000 },
    { key = "Copper", type = "integer", min = 0, max = 10000 },
    { key = "WorkTime", type = "number", default = 2.4, min = 0.1, max = 3600, unit = "s" },
    { key = "Crew", type = "integer", default = 1, min = 1, max = 100, help = "How many can build it at once" },
    { key = "Width", type = "integer", default = 1, min = 1, max = 4, unit = "m" },
    { key = "Depth", type = "integer", default = 1, min = 1, max = 4, unit = "m" },
    { key = "Drag", type = "choice", choices = { "none", "outline", "area" }, default = "none",
      help = "Which cells of a dragged rectangle get one" },
    { key = "Layer", type = "choice", choices = { "walls", "floors" }, default = "walls" },
    { key = "Tile", type = "text", help = "The kind of tile that it lays, if any" },
    { key = "Replaces", type = "text", help = "A class that it can be built in place of" },
    { key = "IsUnique", type = "boolean" },
    { key = "Salvage", type = "number", default = 0.5, min = 0, max = 1,
      help = "The share of its cost that is left when it is dismantled" },
    { key = "Effect", type = "template", default = "effects/dust" },
  },
}

---A floor is only a tile, and needs no entity.
function Structure:init()
  local x, z = kiln.position(self.entity)
  kiln.set_position(self.entity, plots.snap(x, z, self))
  self.reach = ways.REACH * math.max(self.Width, self.Depth)
  if self.Layer == "floors" then
    kiln.system("Land"):set_floor(cells.of(self.entity), self.Tile)
    kiln.destroy(self.entity)
    return
  end
  kiln.set_class(self.entity, "Plot")
  if self.Tile ~= "" then
    cells.set_tile(self.Layer, cells.of(self.entity), self.Tile)
  end
end

---@param is_salvaged? boolean
function Structure:demolish(is_salvaged)
  local cell = cells.of(self.entity)
  effects.show(self.Effect, self.entity)
  kiln.destroy(self.entity)
  if self.Tile ~= "" then
    cells.set_tile(self.Layer, cell, nil)
  end
  kiln.system("Land"):review(cell)
  for item, amount in pairs(is_salvaged and goods.cost_of(self) or {}) do
    kiln.system("Stores"):spill(cell, item, math.floor(amount * self.Salvage))
  end
end

---What raiders break is planned again.
---@param killer? kiln.Entity
function Structure:on_Died(killer)
  local x, z = kiln.position(self.entity)
  local template = kiln.template(self.entity)
  kiln.notify("destroyed", { template = template, x = x, z = z })
  kiln.play_sound("collapse", killer or self.entity)
  self:demolish(self.IsUnique)
  kiln.spawn("logic/site", { x = x, z = z, components = { Site = { Template = template } } })
end
