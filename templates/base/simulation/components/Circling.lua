local Circling = kiln.component {
  name = "Circling",
  help = "Flies in a circle round the place where it was put, at its Position's altitude there",
  fields = {
    { key = "Radius", type = "number", default = 8, min = 0.5, max = 1000, unit = "m", help = "Of the circle" },
    { key = "Speed", type = "number", default = 5, min = -100, max = 100, unit = "m/s", help = "Below 0, anticlockwise" },
    { key = "Swoop", type = "number", default = 1, min = 0, max = 100, unit = "m", help = "How far it rises and sinks" },
  },
}

local SWOOPS_IN_A_TURN = 1.7 -- Not a whole number, so that no two turns are alike.

function Circling:init()
  self.x, self.z = kiln.position(self.entity)
  self.y = kiln.height(self.entity)
  self.angle = 2 * math.pi * math.random()
  self:tick(0)
end

---@param seconds number
function Circling:tick(seconds)
  self.angle = self.angle + seconds * self.Speed / self.Radius
  kiln.set_position(self.entity, self.x + self.Radius * math.sin(self.angle), self.z + self.Radius * math.cos(self.angle))
  kiln.set_yaw(self.entity, self.angle + (self.Speed < 0 and -math.pi or math.pi) / 2)
  local y = self.y + self.Swoop * math.sin(SWOOPS_IN_A_TURN * self.angle)
  kiln.set_altitude(self.entity, math.max(kiln.altitude(self.entity) + y - kiln.height(self.entity), 0))
end
