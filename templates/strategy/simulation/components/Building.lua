local economy = require "simulation/lib/economy"
local places = require "simulation/lib/places"
local plots = require "simulation/lib/plots"

local Building = kiln.component {
  name = "Building",
  help = "Rises from a foundation, burns when it is badly hurt, and falls to rubble; needs Cost, Health and a Footprint",
  fields = {
    { key = "Progress", type = "number", default = 1, min = 0, max = 1, help = "Below 1, it is still a foundation" },
    { key = "RepairTime", type = "number", default = 2, min = 0.1, max = 100, unit = "×",
      help = "How long repairs take, against building anew" },
    { key = "Rubble", type = "file", folder = "art/actors/", help = "The actor of its ruin" },
  },
  messages = { { name = "Built", help = "It is finished" } },
}

local FOUNDATION_HEALTH = 0.1 -- The share of its hit points that a bare foundation has.
local FOUNDATION_SIGHT = 4 -- Metres.
local FIRE_HEIGHT = 0.55 -- A share of its own.
local METRES_TO_A_FIRE = 2 -- Of its side.
local BURNS_BELOW = 0.5 -- A share of its hit points.

function Building:init()
  if self.Progress < 1 then
    self:lay_foundation()
  else
    self:open()
  end
end

---The entity itself shows the scaffolding. A child with the real actor rises out of the ground inside it.
function Building:lay_foundation()
  local entity = self.entity
  local health = kiln.get(entity, "Health")
  health.points = health.Max * (FOUNDATION_HEALTH + (1 - FOUNDATION_HEALTH) * self.Progress)
  self.full_sight = kiln.get(entity, "Vision").Range
  kiln.set(entity, "Vision", { Range = FOUNDATION_SIGHT })
  kiln.set(entity, "VisualActor", { Foundation = true })
  kiln.set_class(entity, "Foundation")

  local look = { VisualActor = { Actor = kiln.get(entity, "VisualActor").Actor } }
  local owner = kiln.owner(entity)
  self.walls = kiln.spawn("effects/rising", { parent = entity, seed = entity, player = owner, components = look })
  self:raise_walls()
  self:clear_plot()
end

function Building:clear_plot()
  local place, side = places.of(self.entity), kiln.get(self.entity, "Footprint")["Square/@width"]
  for _, plant in ipairs(plots.find_on(place, side + 1, "Litter")) do
    kiln.destroy(plant)
  end
  for _, unit in ipairs(plots.find_on(place, side + 1, "Unit")) do
    if kiln.has(unit, "UnitMotion") then
      kiln.set_position(unit, kiln.reachable(unit, kiln.position(unit)))
    end
  end
end

function Building:raise_walls()
  kiln.set_altitude(self.walls, (self.Progress - 1) * kiln.get(self.entity, "Footprint").Height)
end

function Building:open()
  kiln.set_class(self.entity, economy.FINISHED)
  kiln.call(self.entity, "OpenFire")
end

function Building:finish()
  kiln.destroy(self.walls)
  kiln.set(self.entity, "VisualActor", { Foundation = false })
  kiln.set(self.entity, "Vision", { Range = self.full_sight })
  kiln.set_class(self.entity, "Foundation", false)
  self.walls, self.full_sight = nil, nil
  self:open()
  self:raise_dust()
  kiln.send(self.entity, "Built")
end

---@return boolean
function Building:needs_work()
  local health = kiln.get(self.entity, "Health")
  return self.Progress < 1 or health.points < health.Max
end

---@param seconds number Of one worker's time.
function Building:add_work(seconds)
  local health = kiln.get(self.entity, "Health")
  local share = seconds / kiln.get(self.entity, "Cost").Time
  if self.Progress == 1 then
    health:Heal(health.Max * share / self.RepairTime)
    self:update_fire()
    return
  end

  health:Heal(health.Max * share * (1 - FOUNDATION_HEALTH))
  self.Progress = math.min(self.Progress + share, 1)
  self:raise_walls()
  if self.Progress == 1 then
    self:finish()
  end
end

---A larger building has more of them.
---@return kiln.Entity[] fires
function Building:light_fires()
  local footprint, middle = kiln.get(self.entity, "Footprint"), places.of(self.entity)
  local side, fires = footprint["Square/@width"], {}
  local count = math.ceil(side / METRES_TO_A_FIRE)
  for index = 1, count do
    local place = places.step(middle, 2 * math.pi * index / count, side / 4)
    local altitude = footprint.Height * FIRE_HEIGHT
    fires[index] = kiln.spawn("effects/fire", { parent = self.entity, x = place.x, z = place.z, altitude = altitude })
  end
  return fires
end

function Building:update_fire()
  local health = kiln.get(self.entity, "Health")
  local burns = self.Progress == 1 and health.points < health.Max * BURNS_BELOW
  if burns and not self.fires then
    self.fires = self:light_fires()
  elseif self.fires and not burns then
    for _, fire in ipairs(self.fires) do
      kiln.destroy(fire)
    end
    self.fires = nil
  end
end

function Building:raise_dust()
  local x, z = kiln.position(self.entity)
  kiln.spawn("effects/dust", { x = x, z = z })
end

function Building:on_Damaged()
  if kiln.exists(self.entity) then
    self:update_fire()
  end
end

function Building:on_Died()
  self:raise_dust()
  if self.Rubble ~= "" then
    local x, z = kiln.position(self.entity)
    local look = { VisualActor = { Actor = self.Rubble } }
    kiln.spawn("effects/rubble", { x = x, z = z, yaw = kiln.yaw(self.entity), components = look })
  end
end
