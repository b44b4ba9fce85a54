-- An island with wooded mountains in the north, and a village above a sandy bay in the south.

local SIZE = 192
local MIDDLE = { x = SIZE / 2, z = SIZE / 2 }
local VILLAGE_HEIGHT = 2.6
local SQUARE_RADIUS = 6

---@param low number
---@param high number
---@return number
local function between(low, high)
  return low + (high - low) * math.random()
end

---@return 1|-1
local function either_side()
  return math.random(2) == 1 and 1 or -1
end

---@param from kiln.Point
---@param yaw number Radians clockwise from north.
---@param distance number
---@return kiln.Point
local function step(from, yaw, distance)
  return { x = from.x + math.sin(yaw) * distance, z = from.z + math.cos(yaw) * distance }
end

---Where the main things go. Everything else is fitted around them.
---@class Plan
---@field square kiln.Point
---@field inland number The way from the bay to the mountains.
---@field side 1|-1 Whether the mill is to the right or the left, looking inland.
---@field bay kiln.Point
---@field mill kiln.Point
---@field shrine kiln.Point
---@field pasture kiln.Point
---@field pond kiln.Point

---@return Plan
local function make_plan()
  local inland, side = between(-0.7, 0.7), either_side()
  local square = step(MIDDLE, inland, -between(14, 22))
  return {
    square = square,
    inland = inland,
    side = side,
    bay = step(square, inland + between(-0.2, 0.2), -between(51, 55)),
    mill = step(square, inland + side * between(0.65, 0.85), between(31, 35)),
    shrine = step(square, inland - side * between(1.2, 1.5), between(38, 44)),
    pasture = step(square, inland + side * between(2.25, 2.45), between(19, 21)),
    pond = step(square, inland - side * between(2.1, 2.35), between(20, 24)),
  }
end

---@param plan Plan
local function shape_the_land(plan)
  local outline = kiln.disc(MIDDLE, 66) + kiln.noise(52, 4) * 46
  local settled = 22 - kiln.distances({ plan.square, plan.mill, plan.shrine, plan.pasture, plan.pond })
  local island = outline:max(settled + kiln.noise(20, 2) * 8):min(-kiln.clump(plan.bay, 22, 0.4))
  island = island:min(kiln.disc(MIDDLE, 84)):blur(7):depth()

  -- The sea bed rises to a beach, and then to rolling land.
  local rolling = (kiln.noise(34, 3) + 0.35) * 3.2 * island:ramp(6, 24)
  kiln.set_heights(-7 + 7.4 * island:ramp(-16, 4) + 1.7 * island:ramp(1, 12) + rolling)

  -- Folding noise at 0 makes ridges.
  local folds = kiln.noise(30, 3, 0.45)
  local ridges = 1 - folds:max(-folds) * 1.3
  local inshore = island:ramp(-3, 16) * kiln.distances({ plan.square, plan.mill, plan.shrine }):ramp(9, 30)
  for peak = -1, 1 do
    local summit = step(plan.square, plan.inland - plan.side * 0.12 + peak * between(0.4, 0.55), between(54, 66))
    local radius, height = between(27, 33), peak == 0 and between(22, 27) or between(11, 19)
    kiln.area(kiln.clump(summit, radius, 0.4), kiln.raise(ridges * inshore * height, radius * 0.95))
  end

  kiln.area(kiln.everywhere(), kiln.smooth(2))
  kiln.area(kiln.disc(plan.square, 27):min(island - 2), kiln.level(VILLAGE_HEIGHT, 9))
  kiln.area(kiln.disc(plan.mill, 17), kiln.level(VILLAGE_HEIGHT + 3.4, 13))
  kiln.area(kiln.disc(plan.shrine, 13), kiln.level(VILLAGE_HEIGHT + 1.2, 8))

  local pond = kiln.clump(plan.pond, between(7.5, 9), 0.6)
  kiln.area(pond + 9, kiln.level(kiln.heights():min(1.5), 10))
  kiln.area(pond, kiln.level(-1.2, 5), kiln.mark("pond"))
  kiln.area(pond + 4, kiln.smooth(3, 3))
end

local function paint_the_land()
  local heights, ragged = kiln.heights(), kiln.noise(4, 2)
  kiln.paint("meadow", (kiln.noise(30, 3) + ragged * 0.12):ramp(0, 0.35), 0.9)
  kiln.paint("rock", (kiln.slopes() + heights:ramp(9, 18) * 0.55 + ragged * 0.2):ramp(0.66, 0.9))
  kiln.paint("snow", (heights + ragged * 2.5):ramp(18.5, 20))
  kiln.paint("sand", (heights + ragged * 0.25):ramp(1.15, 0.75))
end

---@param plan Plan
local function lay_roads(plan)
  local ragged = kiln.noise(3) * 0.4
  for _, goal in ipairs({ plan.bay, plan.mill, plan.shrine }) do
    local road = kiln.path({ plan.square, goal }, 3.6, 0.55)
    kiln.area(kiln.all(road + ragged, kiln.height_between(0.7)), kiln.ground("dirt", 1.1), kiln.mark("road"))
  end
  kiln.area(kiln.disc(plan.square, SQUARE_RADIUS + 1.6) + ragged, kiln.ground("dirt", 1.6))
  kiln.area(kiln.disc(plan.square, SQUARE_RADIUS) + ragged, kiln.ground("cobbles", 0.9), kiln.mark("road"))
end

---@param template string
---@param at kiln.Point
---@param yaw number
---@param radius number Of the ground that it takes up.
local function build(template, at, yaw, radius)
  kiln.place({ template = template, at = at, yaw = yaw })
  kiln.area(kiln.disc(at, radius), kiln.mark("building"))
end

---Cottages face the square in two rings, wherever there is room. The side of the bay stays open.
---@param plan Plan
local function build_cottages(plan)
  local level = kiln.area(kiln.all(kiln.slope_between(0, 0.14), kiln.height_between(1.5))) - 2.5
  local site = kiln.all(level, kiln.avoid("road", 3.6), kiln.avoid("building", 4.6), kiln.avoid("pond", 3))
  for _, ring in ipairs({ { radius = 13, spread = 1.8 }, { radius = 23, spread = 1.3 } }) do
    local room = kiln.area(site)
    for turn = -ring.spread, ring.spread, 0.05 do
      local yaw = plan.inland - plan.side * turn
      local at = step(plan.square, yaw, ring.radius + between(-1, 1))
      if room:at(at) > 0 then
        kiln.area(kiln.clump(step(at, yaw, -2.6), 3), kiln.ground("dirt", 2, 0.85))
        build("buildings/cottage", at, yaw + math.pi + between(-0.15, 0.15), 4)
        room = kiln.area(site) - 1
      end
    end
  end

  local by_a_wall = kiln.all(kiln.near("building", 0.8), kiln.avoid("building", 0.2), kiln.avoid("road", 0.6))
  kiln.scatter({ templates = { "props/barrel" }, where = by_a_wall, count = 7, spacing = 1.1, class = "building" })
end

---A ring of fence, open towards the village.
---@param plan Plan
local function fence_the_pasture(plan)
  local radius, sections = 6.4, 14
  local gate = math.atan(plan.square.x - plan.pasture.x, plan.square.z - plan.pasture.z)
  for section = 1, sections - 1 do
    local yaw = gate + 2 * math.pi * section / sections
    kiln.place({ template = "props/fence", at = step(plan.pasture, yaw, radius), yaw = yaw })
  end
  local pasture = kiln.area(kiln.disc(plan.pasture, radius + 1), kiln.ground("meadow", 2), kiln.mark("building"))
  kiln.scatter({ templates = { "characters/sheep" }, where = pasture - 3, count = 4, spacing = 2.5 })
end

---@param plan Plan
local function build_the_shrine(plan)
  kiln.area(kiln.disc(plan.shrine, 3.6), kiln.ground("cobbles", 1))
  build("props/crystal", plan.shrine, 0, 6)
  local off_road = kiln.area(kiln.avoid("road", 1))
  for stone = 1, 8 do
    local at = step(plan.shrine, 2 * math.pi * stone / 8, 4.8)
    if off_road:at(at) > 0 then
      kiln.place({ template = "nature/rocks", at = at, yaw = between(-math.pi, math.pi) })
    end
  end
end

---@param plan Plan
local function plant(plan)
  local clear = kiln.area(kiln.all(kiln.avoid("road", 1.5), kiln.avoid("building", 1.5)))
  local fertile = kiln.area(kiln.all(clear, kiln.height_between(1.4, 14), kiln.slope_between(0, 0.7)))

  -- Woods keep back from the village, and from the view of it across the bay.
  local view = kiln.path({ plan.square, plan.bay }, 40):max(kiln.path({ plan.square, plan.mill }, 20))
  local thickness = kiln.noise(30, 2) + kiln.heights():ramp(3, 7) * 0.3 + 0.06
  local woods = kiln.area(kiln.all(thickness, fertile, -view), kiln.ground("dirt", 5, 0.3), kiln.mark("woods"))
  local upland = kiln.heights() + kiln.noise(14) * 3 - 4.6
  local broadleaves = { "nature/oak", "nature/oak", "nature/maple" }
  kiln.scatter({ templates = { "nature/pine" }, where = kiln.all(woods, upland), spacing = 2.9, class = "plant" })

  local free = kiln.all(fertile, kiln.avoid("plant", 2))
  ---@param templates string[]
  ---@param where kiln.Constraint
  ---@param count? integer
  ---@param spacing number
  local function grow(templates, where, count, spacing)
    kiln.scatter({ templates = templates, where = kiln.all(free, where), count = count, spacing = spacing, class = "plant" })
  end
  grow(broadleaves, kiln.all(woods, -upland, kiln.avoid("plant", 3.2)), nil, 4)
  grow(broadleaves, kiln.all(clear - 2, kiln.avoid("woods", 4), 5 - view), 14, 12)
  grow({ "nature/bush" }, kiln.all(kiln.near("woods", 3), kiln.avoid("woods")), 70, 3)
  grow({ "nature/bush" }, kiln.near("building", 3), 10, 5)
  grow({ "nature/flowers" }, kiln.all(kiln.noise(12) - 0.15, kiln.avoid("woods", 1)), 130, 1.6)

  local stony = kiln.any(kiln.height_between(-0.3, 0.6), kiln.slope_between(0.5, 0.8))
  local boulders = kiln.all(clear, stony, kiln.noise(16) - 0.2, kiln.avoid("plant", 1.5))
  kiln.scatter({ templates = { "nature/rocks" }, where = boulders, count = 50, spacing = 2.4 })
end

local function generate()
  kiln.create({ tiles = SIZE, ground = "grass", water = 0 })
  local plan = make_plan()
  shape_the_land(plan)
  paint_the_land()
  lay_roads(plan)

  local start = step(plan.square, plan.inland, -4)
  kiln.place({ template = "characters/hero", at = start, yaw = plan.inland + 2.8, player = 1, name = "Hero" })
  kiln.place({ template = "props/well", at = step(plan.square, plan.inland, 1), yaw = plan.inland + 0.3 })
  build("buildings/windmill", plan.mill, plan.inland + math.pi + plan.side * 0.5, 6)
  build_the_shrine(plan)
  fence_the_pasture(plan)
  build_cottages(plan)
  plant(plan)

  kiln.set_environment({ sun_rotation = plan.inland + 0.85, fog_density = 0.0022 })
  kiln.set_camera({ at = step(plan.square, plan.inland, -56), height = 27, yaw = plan.inland, pitch = 0.37 })
end

---@type kiln.MapScript
return {
  label = "Village Isle",
  help = "An island with wooded mountains, and a village with a mill, a pond and a pasture above a sandy bay.",
  generate = generate,
}
