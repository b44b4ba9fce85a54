local cells = require "simulation/lib/cells"
local goods = require "simulation/lib/goods"

local Pile = kiln.component {
  name = "Pile",
  help = "Goods that lie on the ground",
  fields = {
    { key = "Item", type = "choice", choices = goods.ITEMS, default = "wood" },
    { key = "Amount", type = "integer", default = 12, min = 0, max = 10000 },
  },
}

---One from the map hands its goods to Stores, which makes piles of its own, on whole cells.
function Pile:init()
  if self.Amount > 0 then
    kiln.system("Stores"):spill(cells.of(self.entity), self.Item, self.Amount)
    kiln.destroy(self.entity)
  end
end

---@param amount integer
---@param most integer
function Pile:show(amount, most)
  self.Amount = amount
  kiln.play_animation(self.entity, amount > most / 2 and "many" or amount > most / 6 and "idle" or "few")
end
