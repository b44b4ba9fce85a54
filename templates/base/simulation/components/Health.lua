local combat = require "simulation/lib/combat"

local Health = kiln.component {
  name = "Health",
  help = "Can be hurt, healed and killed",
  early = true,
  fields = {
    { key = "Max", type = "number", default = 100, min = 0.001, max = 1e9, help = "Hit points when unhurt" },
    { key = "RegenRate", type = "number", min = 0, max = 1e9, unit = "/s", help = "Hit points that grow back" },
    { key = "CorpseTime", type = "number", min = 0, max = 3600, unit = "s", help = "How long it lies there when dead" },
  },
  messages = {
    { name = "Damaged", help = "It was hurt, and lives", arguments = { { key = "Attacker", type = "entity" } } },
    { name = "Died", help = "It has no hit points left", arguments = { { key = "Killer", type = "entity" } } },
  },
  actions = {
    { name = "Hurt", help = "Takes hit points", arguments = {
      { key = "Amount", type = "number", default = 10, help = "Hit points" },
      { key = "Attacker", type = "entity", help = "Who is blamed, if anyone" },
    } },
    { name = "Heal", help = "Gives hit points back", arguments = {
      { key = "Amount", type = "number", help = "Hit points; with none, all" },
    } },
    { name = "Kill", help = "Takes all its hit points" },
  },
}

-- What a corpse no longer does.
local VITAL_COMPONENTS = { "Agent", "Attack", "Character", "ClickToWalk", "Footprint", "UnitMotion", "Vision", "Wander" }

function Health:init()
  self.points = self.Max
  kiln.set_class(self.entity, combat.LIVING)
end

---@param amount number
---@param attacker? kiln.Entity
---@param kind? "melee"|"ranged" What Armour takes it for. With none, armour does not help.
function Health:Hurt(amount, attacker, kind)
  assert(type(amount) == "number", "Hurt needs an amount; in a connection, that is its argument")
  if self.points <= 0 then
    return
  end
  local armour = kind and kiln.get(self.entity, "Armour")
  self.points = self.points - (armour and armour:lessen(amount, kind) or amount)
  if self.points <= 0 then
    self:die(attacker)
    return
  end

  kiln.send(self.entity, "Damaged", attacker)
  if self.RegenRate > 0 and not self.is_regenerating then
    self.is_regenerating = true
    kiln.every(self, 1, "regenerate")
  end
end

---@param amount? number With none, fully.
function Health:Heal(amount)
  if self.points > 0 then
    self.points = math.min(self.points + (amount or self.Max), self.Max)
  end
end

function Health:Kill()
  self:Hurt(self.points)
end

function Health:regenerate()
  self:Heal(self.RegenRate)
  if self.points >= self.Max then
    self.is_regenerating = nil
    kiln.cancel(self, "regenerate")
  end
end

---@param killer? kiln.Entity
function Health:die(killer)
  self.points = 0
  kiln.cancel(self)
  kiln.set_class(self.entity, combat.LIVING, false)
  kiln.send(self.entity, "Died", killer)
  self:drop_load()
  if self.CorpseTime == 0 then
    kiln.destroy(self.entity)
    return
  end

  for _, name in ipairs(VITAL_COMPONENTS) do
    if kiln.has(self.entity, name) then
      kiln.remove(self.entity, name)
    end
  end
  kiln.after(self, 0, "fall")
  kiln.after(self, self.CorpseTime, "vanish")
end

---Other children, such as a hat, go with it.
function Health:drop_load()
  for _, child in ipairs(kiln.children(self.entity)) do
    if kiln.has_class(child, "Carried") then
      kiln.set_class(child, "Carried", false)
      kiln.set_parent(child, nil)
      kiln.set_altitude(child, 0)
    end
  end
end

---This waits a tick, until nothing is left that would play another animation.
function Health:fall()
  if kiln.has(self.entity, "VisualActor") then
    kiln.play_animation(self.entity, "death")
  end
end

function Health:vanish()
  kiln.destroy(self.entity)
end

function Health:destroy()
  kiln.set_class(self.entity, combat.LIVING, false)
end
