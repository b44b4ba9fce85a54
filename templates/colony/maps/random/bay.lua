local coast = require "maps/random/parts/coast"

-- What was saved from the wreck, and how far east and north of the hearth it lies.
local SALVAGE = { { "wood", -2, -6 }, { "wood", 1, -7 }, { "food", 3, -6 }, { "food", -1, -8 }, { "food", 0, -5 } }

local function generate()
  for _, camp in ipairs(coast.generate()) do
    kiln.place { template = "logic/raider_camp", at = camp, yaw = math.pi }
  end
  kiln.place { template = "logic/raids", at = { x = 4, z = 2 }, name = "Raids" }
  coast.settle { "bram", "posy", "idris", "tilda", "remy" }
  for _, pile in ipairs(SALVAGE) do
    kiln.place { template = "goods/" .. pile[1], at = coast.near_home(pile[2], pile[3]) }
  end
  kiln.set_camera { at = coast.near_home(0, -1), span = 22.5 }
end

return { label = "Bay", help = "Five castaways on a wooded shore, with raiders inland.", generate = generate }
