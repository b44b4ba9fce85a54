-- Four clearings in a forest with ponds and crags. The land is random, but each town has the same wood and gold at hand.

local SIZE = 208
local MIDDLE = { x = SIZE / 2, z = SIZE / 2 }
local LOWLAND = 2.4
local TOWN_RADIUS = 30
local WORKERS = 5

-- Shares of a full turn, by player. The second starts opposite the first.
local CORNERS = { 0, 0.5, 0.25, 0.75 }
local NAMES = { --[[tr]] "Blue", --[[tr]] "Red", --[[tr]] "Yellow", --[[tr]] "Violet" }

---@param from kiln.Point
---@param yaw number Radians clockwise from north.
---@param distance number
---@return kiln.Point
local function step(from, yaw, distance)
  return { x = from.x + math.sin(yaw) * distance, z = from.z + math.cos(yaw) * distance }
end

---@class Site
---@field home kiln.Point
---@field mines kiln.Point[]
---@field groves kiln.Point[]

---@return Site[]
local function plan_sites()
  local first_yaw = (math.random(4) - 0.5) * math.pi / 2 + (math.random() - 0.5) * 0.3
  local side = math.random(2) == 1 and 1 or -1
  local sites = {}
  for player, share in ipairs(CORNERS) do
    local outwards = first_yaw + share * 2 * math.pi
    local home = step(MIDDLE, outwards, 74)
    sites[player] = {
      home = { x = math.floor(home.x), z = math.floor(home.z) },
      mines = { step(home, outwards, 17), step(MIDDLE, outwards + side * 0.68, 66), step(MIDDLE, outwards + 0.7, 15) },
      groves = { step(home, outwards + 1.25, 28), step(home, outwards - 1.25, 28) },
    }
  end
  return sites
end

---Roads, towns and mines are marked first, so that nothing cuts them off.
---@param sites Site[]
local function mark_open_ground(sites)
  for _, site in ipairs(sites) do
    kiln.area(kiln.path({ site.home, MIDDLE }, 3.6, 0.4), kiln.mark("road"), kiln.mark("open"))
    kiln.area(kiln.path({ site.home, site.mines[2], MIDDLE }, 3, 0.3), kiln.mark("open"))
    kiln.area(kiln.disc(site.home, 13), kiln.mark("open"))
    kiln.area(kiln.disc(site.home, TOWN_RADIUS), kiln.mark("town"))
    for _, mine in ipairs(site.mines) do
      kiln.area(kiln.disc(mine, 4), kiln.mark("road"))
      kiln.area(kiln.disc(mine, 7), kiln.mark("open"))
    end
  end
end

local function shape_the_land()
  kiln.set_heights(kiln.noise(36, 2) * 1.2 + LOWLAND)
  local wild = kiln.area(kiln.all(kiln.avoid("open", 4), kiln.avoid("town", 3)))
  local relief = kiln.noise(44, 2)
  kiln.area(kiln.all(wild, -relief - 0.1), kiln.level(-1.8, 6))
  kiln.area(kiln.all(wild, relief - 0.12), kiln.raise(kiln.noise(12, 2) * 5 + 9, 10))
  kiln.area(kiln.everywhere(), kiln.smooth(2))
  kiln.area(kiln.near("town", 4), kiln.level(LOWLAND, 12))

  local inland = kiln.field(function(x, z)
    return math.min(x, z, SIZE - x, SIZE - z)
  end)
  local coast = (inland + kiln.noise(24, 2) * 7):ramp(3, 17)
  kiln.set_heights((kiln.heights() + 7) * coast - 7)
end

---@param sites Site[]
local function plant(sites)
  local fertile = kiln.area(kiln.all(kiln.avoid("open", 3), kiln.height_between(1.2, 8), kiln.slope_between(0, 0.7)))
  local woods = kiln.area(kiln.all(kiln.noise(26, 2) - 0.02, kiln.avoid("town")))
  for _, site in ipairs(sites) do
    woods = woods:max(12 - kiln.distances(site.groves))
  end
  woods = kiln.area(woods:min(fertile), kiln.ground("forest_floor", 3, 0.9), kiln.mark("woods"))

  local is_dark = kiln.noise(40)
  kiln.scatter { templates = { "nature/pine" }, where = kiln.all(woods, is_dark), spacing = 3.2, class = "tree" }
  local broadleaves = { "nature/oak", "nature/oak", "nature/birch" }
  kiln.scatter { templates = broadleaves, where = kiln.all(woods, -is_dark, kiln.avoid("tree", 3)), spacing = 3.2 }

  local glades = kiln.all(fertile, kiln.avoid("woods", 1))
  kiln.scatter { templates = { "nature/bush" }, where = kiln.all(glades, kiln.near("woods", 4)), count = 140, spacing = 3 }
  local sunny = kiln.all(glades, kiln.noise(12) - 0.15)
  kiln.scatter { templates = { "nature/flowers" }, where = sunny, count = 200, spacing = 2 }
  local stony = kiln.all(kiln.any(kiln.height_between(-0.2, 0.6), kiln.slope_between(0.5, 0.8)), kiln.avoid("woods"))
  kiln.scatter { templates = { "nature/rocks" }, where = stony, count = 60, spacing = 4 }
end

---@param sites Site[]
local function paint_the_land(sites)
  local ragged = kiln.noise(4, 2)
  kiln.paint("rock", (kiln.slopes() + kiln.heights():ramp(6, 10) * 0.5 + ragged * 0.2):ramp(0.62, 0.88))
  kiln.paint("sand", (kiln.heights() + ragged * 0.25):ramp(1.1, 0.6))
  kiln.area(kiln.area(kiln.near("road")) + ragged * 0.6, kiln.ground("dirt", 1.2, 0.9))
  for _, site in ipairs(sites) do
    kiln.area(kiln.disc(site.home, 11) + ragged, kiln.ground("dirt", 1.5))
    kiln.area(kiln.disc(site.home, 9.4) + ragged * 0.6, kiln.ground("cobbles", 0.8))
  end
end

---@param player integer
---@param site Site
local function found_town(player, site)
  kiln.place { template = "structures/town_hall", at = site.home, yaw = math.pi, player = player }
  for worker = 1, WORKERS do
    local at = { x = site.home.x + 1.6 * (worker - 3), z = site.home.z - 7.5 }
    kiln.place { template = "units/worker", at = at, yaw = math.pi, player = player }
  end
  for _, mine in ipairs(site.mines) do
    kiln.place { template = "nature/gold_mine", at = mine, yaw = math.pi }
  end
end

local function generate()
  kiln.create { tiles = SIZE, ground = "grass", water = 0 }
  local sites = plan_sites()
  mark_open_ground(sites)
  shape_the_land()
  kiln.paint("meadow", kiln.noise(28, 3):ramp(0, 0.35), 0.9)
  plant(sites)
  paint_the_land(sites)
  for number, site in ipairs(sites) do
    found_town(kiln.add_player { name = NAMES[number] }, site)
  end
  kiln.place { template = "logic/birdsong", at = MIDDLE }
  kiln.set_environment { sun_elevation = 0.8, sun_rotation = 0.95, fog_density = 0.0012 }
  kiln.set_camera { at = step(sites[1].home, math.pi, 32), height = 38, pitch = 0.85 }
end

---@type kiln.MapScript
return {
  label = "Wildwood",
  help = "Four clearings in a forest with ponds and crags. It is different every time.",
  generate = generate,
}
