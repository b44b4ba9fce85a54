local cells = require "simulation/lib/cells"
local effects = require "simulation/lib/effects"
local goods = require "simulation/lib/goods"

local Plant = kiln.component {
  name = "Plant",
  help = "Can be felled or picked when it is ripe",
  fields = {
    { key = "Item", type = "choice", choices = goods.ITEMS, default = "wood" },
    { key = "Amount", type = "integer", default = 8, min = 1, max = 1000 },
    { key = "Activity", type = "choice", choices = { "chop", "pick" }, default = "chop" },
    { key = "WorkTime", type = "number", default = 6.4, min = 0, max = 600, unit = "s" },
    { key = "Stages", type = "integer", min = 0, max = 10, help = "Before it is ripe, it shows stage_1 and so on" },
    { key = "Stage", type = "integer", min = 0, max = 10, help = "The one that it is at; 0 is ripe" },
    { key = "GrowTime", type = "number", default = 60, min = 1, max = 1e6, unit = "s", help = "Through all its stages" },
    { key = "Regrows", type = "boolean" },
    { key = "IsCrop", type = "boolean", help = "It is harvested without being marked" },
    { key = "Remains", type = "template" },
    { key = "Effect", type = "template" },
  },
}

local UNEVENNESS = 0.3 -- Of the time that a stage takes.

function Plant:init()
  if self.Stage > 0 then
    self:enter(self.Stage)
  end
end

---@return boolean
function Plant:is_ripe()
  return self.Stage == 0
end

---@param stage integer
function Plant:enter(stage)
  self.Stage = stage <= self.Stages and stage or 0
  kiln.play_animation(self.entity, self:is_ripe() and "idle" or "stage_" .. stage)
  if self:is_ripe() then
    kiln.system("Land"):review(cells.of(self.entity))
  else
    kiln.after(self, self.GrowTime / self.Stages * (1 + UNEVENNESS * (math.random() - 0.5)), "enter", stage + 1)
  end
end

---@return integer amount
function Plant:reap()
  local amount = self:is_ripe() and self.Amount or 0
  effects.show(self.Effect, self.entity)
  if self.Regrows and not self.is_in_the_way then
    self:enter(1)
    return amount
  end
  if not self.is_in_the_way then
    effects.show(self.Remains, self.entity)
  end
  kiln.destroy(self.entity)
  return amount
end
