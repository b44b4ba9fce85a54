-- The land of a bay: the sea to the south, woods, crags with copper, and a clearing in the middle.
local coast = {}

local WIDTH, DEPTH = 84, 68
local CLEARING = 10 -- Metres around the hearth.

coast.HOME = { x = 42.5, z = 29.5 }

-- Name, tile set and order. The rules need them all.
local LAYERS = {
  { "grass", "ground", -6 }, { "soil", "ground", -5 }, { "water", "ground", -4 }, { "deeps", "ground", -3 },
  { "litter", "ground", -2 }, { "floors", "floors", -1 }, { "walls", "walls", 0 }, { "marks", "marks", 1 },
  { "notes", "marks", 2 },
}

---Makes an empty map with the game's layers and light.
---@param width integer
---@param depth integer
function coast.create(width, depth)
  kiln.create { tiles = width, tiles_z = depth, ground = "grass" }
  for _, layer in ipairs(LAYERS) do
    kiln.add_tile_layer { name = layer[1], set = layer[2] .. ".xml", order = layer[3] }
  end
  kiln.area(kiln.everywhere(), kiln.tiles("grass", "grass"))
  kiln.set_environment { sun_colour = { 0.25, 0.25, 0.2 }, ambient_colour = { 0.85, 0.85, 0.87 }, fog_density = 0 }
  kiln.add_player { name = "Castaways" }
end

---@param east number
---@param north number
---@return kiln.Point
function coast.near_home(east, north)
  return { x = coast.HOME.x + east, z = coast.HOME.z + north }
end

---@param point kiln.Point
---@return kiln.Point
local function snap(point)
  return { x = math.floor(point.x) + 0.5, z = math.floor(point.z) + 0.5 }
end

---@param layer string
---@param kind string
---@param where kiln.Constraint
---@param spacing number
local function strew(layer, kind, where, spacing)
  for _, point in ipairs(kiln.area(where):spots(spacing)) do
    kiln.set_tile(layer, point, kind)
  end
end

---@return kiln.MapField inland Metres from the sea.
local function pour_sea()
  local shore = kiln.field(function(x, z)
    local from_middle = math.min(math.abs(x - coast.HOME.x) / 26, 1)
    return z - 13 - 3.5 * math.cos(from_middle * math.pi)
  end)
  local wobble = kiln.noise(13, 2) * 4.5 * kiln.distances({ coast.near_home(0, -12) }):ramp(3, 14)
  local inland = (shore + wobble):blur(1)
  kiln.area(-inland + kiln.noise(7) * 1.5 + 4.2, kiln.tiles("soil", "sand"), kiln.mark("beach"))
  kiln.area(-inland, kiln.tiles("water", "water"), kiln.mark("water"))
  kiln.area(-inland + kiln.noise(9) * 2.5 - 4.5, kiln.tiles("deeps", "deep_water"))
  kiln.area(-inland - 3, kiln.tiles("soil", nil), kiln.tiles("grass", nil))
  return inland
end

---@param centre kiln.Point
local function dig_pond(centre)
  local pond = kiln.clump(centre, 3.6, 0.3):blur(1)
  kiln.area(pond + 1.6, kiln.tiles("soil", "sand"), kiln.mark("beach"))
  kiln.area(pond, kiln.tiles("water", "water"), kiln.mark("water"))
end

---Ore lies where the crag faces home, so that it can be seen and reached.
---@param centre kiln.Point
---@param radius number
---@param veins integer
local function raise_crag(centre, radius, veins)
  local crag = (kiln.clump(centre, radius, 0.4) + kiln.noise(5) * 2.6):blur(0.7):depth()
  kiln.area(crag + 1.3, kiln.tiles("soil", "earth"), kiln.mark("scree"))
  kiln.area(crag, kiln.tiles("walls", "rock"), kiln.mark("rock"))
  strew("walls", "mossy_rock", crag - 0.8, 3)
  strew("walls", "cracked_rock", crag - 0.8, 2.6)
  kiln.area(crag - 2.3 - kiln.noise(4):max(0) * 2.5, kiln.tiles("walls", "high_rock"))

  local bearing = math.atan(coast.HOME.x - centre.x, coast.HOME.z - centre.z)
  for vein = 1, veins do
    local angle = bearing + (vein - (veins + 1) / 2) * 0.8
    local face = centre
    for metres = 0, 2 * radius, 0.5 do
      local point = { x = centre.x + metres * math.sin(angle), z = centre.z + metres * math.cos(angle) }
      face = crag:at(point) > 0.8 and point or face
    end
    kiln.area(kiln.disc(face, 1.9):min(crag):min(-crag + 2.2), kiln.tiles("walls", "ore"))
  end
end

---@param templates string[]
---@param where kiln.Constraint
---@param spacing number
local function plant(templates, where, spacing)
  local points = kiln.area(where):spots(spacing)
  for _, point in ipairs(points) do
    kiln.place { template = "nature/" .. templates[math.random(#templates)], at = snap(point) }
  end
  kiln.area(-kiln.distances(points) + 1, kiln.mark("plants"))
end

---@param side 1|-1 Of the grove that is nearest home.
local function grow_plants(side)
  local from_home = kiln.distances { coast.HOME }
  local groves = kiln.clump(coast.near_home(15 * side, 2), 6):max(kiln.clump(coast.near_home(3 * side, 14), 5))
  local wood = (kiln.noise(17, 2) * 14 + from_home:ramp(16, 40) * 4 - 2):max(groves):min(from_home - CLEARING)
  local land = kiln.area(kiln.all(kiln.avoid("beach", 1.2), kiln.avoid("scree", 1)))
  local inside = kiln.rectangle({ x = WIDTH / 2, z = DEPTH / 2 }, WIDTH - 2, DEPTH - 2)
  kiln.area((kiln.noise(11, 2) * 12 - 0.8):min(land):min(-wood - 1.5):blur(1), kiln.tiles("soil", "meadow"))
  kiln.area((wood + 1):min(land):blur(1), kiln.tiles("soil", "undergrowth"))

  land = land:min(inside)
  local highland = kiln.field(function(_, z) return z - 48 end) + kiln.noise(12) * 12
  plant({ "pine" }, kiln.all(wood, land, highland), 2.1)
  plant({ "oak", "oak", "oak", "birch", "birch", "maple" }, kiln.all(wood, land, -highland, kiln.avoid("plants", 1)), 2.3)
  local open = kiln.all(land, kiln.avoid("plants", 1.5))
  plant({ "oak", "birch", "maple" }, kiln.all(open, from_home - CLEARING), 9)
  plant({ "bush" }, kiln.all(open, kiln.clump(coast.near_home(-10 * side, -4), 3), from_home - 8.5), 1.8)
  plant({ "bush" }, kiln.all(open, from_home - CLEARING), 8)

  strew("litter", "tufts", land, 2.2)
  strew("litter", "flowers", kiln.all(land, -wood, kiln.noise(9) - 0.05), 1.9)
  strew("litter", "toadstools", kiln.all(land, wood), 6)
  strew("litter", "pebbles", kiln.all(kiln.near("scree", 1), kiln.avoid("rock", 0.7)), 2.6)
  strew("litter", "flotsam", kiln.all(kiln.near("beach", -1.2), kiln.avoid("water", 0.8)), 2)
  strew("litter", "ripples", kiln.near("water", -1.5), 2)
end

---@return kiln.Point[] camps Where raiders can come from.
function coast.generate()
  coast.create(WIDTH, DEPTH)
  local side = math.random(2) == 1 and 1 or -1
  local inland = pour_sea()
  dig_pond(coast.near_home(side * math.random(20, 25), math.random(13, 17)))
  raise_crag(coast.near_home(-side * 17, math.random(5, 7)), 5, 0)
  raise_crag(coast.near_home(-side * math.random(9, 14), 23), 7, 3)
  raise_crag(coast.near_home(-side * 32, math.random(16, 22)), 5.5, 1)
  raise_crag(coast.near_home(side * math.random(26, 32), 30), 6, 2)
  grow_plants(side)
  kiln.area(kiln.clump(coast.HOME, 2.6, 0.2), kiln.tiles("soil", "earth"), kiln.tiles("litter", nil))

  local landing = coast.near_home(3 * side, 0)
  while inland:at(landing) > 1.5 do
    landing.z = landing.z - 1
  end
  kiln.place { template = "props/wreck", at = landing }
  kiln.place { template = "structures/hearth", at = coast.HOME }
  kiln.place { template = "logic/birdsong", at = coast.near_home(0, 26) }
  kiln.place { template = "logic/days", at = { x = 2, z = 2 }, name = "Days" }
  return { { x = 2, z = 27 }, { x = WIDTH - 2, z = 27 }, { x = coast.HOME.x + 7 * side, z = DEPTH - 2 } }
end

---@param names string[] Templates under people/.
function coast.settle(names)
  for number, name in ipairs(names) do
    local angle = 2 * math.pi * number / #names
    local at = coast.near_home(2 * math.sin(angle), 1.7 * math.cos(angle))
    kiln.place { template = "people/" .. name, at = at, yaw = math.pi, player = 1 }
  end
end

return coast
