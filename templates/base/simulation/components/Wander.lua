local Wander = kiln.component {
  name = "Wander",
  help = "Strolls about near where it was placed; needs UnitMotion",
  fields = {
    { key = "Radius", type = "number", default = 4, min = 0, max = 1000, unit = "m", help = "How far it strays" },
    { key = "Rest", type = "number", default = 6, min = 0, max = 3600, unit = "s", help = "The longest pause" },
  },
}

function Wander:init()
  self.home_x, self.home_z = kiln.position(self.entity)
  self:rest()
end

function Wander:rest()
  kiln.cancel(self)
  kiln.after(self, self.Rest * math.random(), "stroll")
end

function Wander:on_Arrived()
  self:rest()
end

function Wander:stroll()
  local agent = kiln.get(self.entity, "Agent")
  if agent and agent.running then
    self:rest()
    return
  end
  local direction = 2 * math.pi * math.random()
  local distance = self.Radius * math.sqrt(math.random())
  kiln.walk_to(self.entity, self.home_x + distance * math.sin(direction), self.home_z + distance * math.cos(direction))
end
