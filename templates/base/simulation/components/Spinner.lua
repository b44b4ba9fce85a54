local Spinner = kiln.component {
  name = "Spinner",
  help = "Turns on the spot, and can bob up and down",
  fields = {
    { key = "Speed", type = "number", default = 90, min = -3600, max = 3600, unit = "°/s", help = "Clockwise" },
    { key = "Bob", type = "number", default = 0, min = 0, max = 100, unit = "m", help = "How far it rises and sinks" },
  },
}

local BOBS_PER_SECOND = 0.4

function Spinner:init()
  self.resting_altitude = kiln.altitude(self.entity)
  self.age = 0
end

---@param seconds number
function Spinner:tick(seconds)
  self.age = self.age + seconds
  local wave = math.sin(2 * math.pi * BOBS_PER_SECOND * self.age)
  kiln.set_altitude(self.entity, self.resting_altitude + self.Bob * wave)
  kiln.set_yaw(self.entity, kiln.yaw(self.entity) + math.rad(self.Speed) * seconds)
end
