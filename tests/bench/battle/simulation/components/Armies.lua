local combat = require "simulation/lib/combat"

local Armies = kiln.component {
  name = "Armies",
  help = "Draws up two armies, sends each through the other, and counts the living",
  fields = { { key = "Units", type = "integer", default = 2000, min = 2, max = 100000 } },
}

local RANKS, SPEAR_RANKS = 10, 6
local SPACING, HALF_GAP = 3, 50 -- Metres.

function Armies:init()
  local middle = kiln.map_size() / 2
  local files = math.ceil(self.Units / (2 * RANKS))
  for index = 0, self.Units - 1 do
    local side, rank, file = index % 2, index // 2 % RANKS, index // (2 * RANKS)
    local east = (HALF_GAP + SPACING * rank) * (side == 1 and 1 or -1)
    local z = middle + SPACING * (file - files / 2)
    local unit = kiln.spawn(rank < SPEAR_RANKS and "battle/spearman" or "battle/archer", {
      x = middle + east,
      z = z,
      player = 1 + side,
    })
    kiln.call(unit, "Order", { task = "Walk", x = middle - east, z = z })
  end
  self:count()
  kiln.every(self, 5, "count")
end

function Armies:count() -- luacheck: ignore self
  print("alive", #kiln.find_all { class = combat.LIVING })
end
