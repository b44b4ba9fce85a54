local coast = require "maps/random/parts/coast"

---In metres east and north of the hearth.
---@param layer string
---@param kind? string
---@param west integer
---@param south integer
---@param east? integer
---@param north? integer
local function lay(layer, kind, west, south, east, north)
  for z = south, north or south do
    for x = west, east or west do
      kiln.set_tile(layer, coast.near_home(x, z), kind)
      kiln.set_tile("litter", coast.near_home(x, z), nil)
    end
  end
end

---@param template string
---@param east number
---@param north number
local function put(template, east, north)
  kiln.place { template = template, at = coast.near_home(east, north), player = 1 }
end

local function build_house()
  lay("walls", "stone_wall", -4, 3, 3, 7)
  lay("walls", nil, -3, 4, 2, 6)
  lay("walls", "door", 0, 3)
  lay("floors", "planks", -3, 4, 2, 6)
  for east = -3, 2 do
    put("structures/bed", east, 5.5)
  end
end

local function generate()
  coast.generate()
  build_house()
  lay("soil", "earth", -1, -7, 0, 3)
  lay("floors", "field", 3, -4, 7, -1)
  for east = 3, 7 do
    for north = -4, east % 2 - 3 do
      put("nature/pumpkin", east, north)
    end
  end
  lay("floors", "stockpile", -6, -3, -4, 0)
  for number, item in ipairs { "wood", "wood", "stone", "food", "copper", "food", "stone" } do
    put("goods/" .. item, -6 + number % 3, -(number // 3))
  end
  lay("walls", "palisade", -7, -5, 8, -5)
  lay("walls", "door", 0, -5)
  put("structures/beacon", 6, 3)
  coast.settle { "bram", "posy", "idris", "tilda", "remy", "nia" }
  kiln.set_camera { at = coast.near_home(-6, -3), span = 22.5 }
end

return { label = "Village", help = "A bay that is settled already, and has no raids.", generate = generate }
