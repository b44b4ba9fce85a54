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
  self:start_resting()
end

function Wander:start_resting()
  self.rest_left = self.Rest * math.random()
end

---@param seconds number
function Wander:tick(seconds)
  if not self.rest_left then
    return
  end
  self.rest_left = self.rest_left - seconds
  if self.rest_left <= 0 then
    self.rest_left = nil
    local direction = 2 * math.pi * math.random()
    local distance = self.Radius * math.sqrt(math.random())
    kiln.walk_to(self.entity, self.home_x + distance * math.sin(direction), self.home_z + distance * math.cos(direction))
  end
end

---@param name string
function Wander:message(name)
  if name == "Arrived" then
    self:start_resting()
  end
end
