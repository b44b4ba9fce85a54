local Dash = kiln.component {
  name = "Dash",
  help = "For Battle: runs in a straight line to a place, through whatever is there",
  fields = {
    { key = "X", type = "number", unit = "m", help = "East" },
    { key = "Z", type = "number", unit = "m", help = "North" },
    { key = "Seconds", type = "number", default = 0.4, min = 0.01, max = 60, unit = "s", help = "That it takes" },
  },
}

function Dash:init()
  local x, z = kiln.position(self.entity)
  kiln.set_yaw(self.entity, math.atan(self.X - x, self.Z - z))
  kiln.play_animation(self.entity, "run")
end

---@param seconds number
function Dash:tick(seconds)
  local x, z = kiln.position(self.entity)
  local share = math.min(seconds / self.Seconds, 1)
  kiln.set_position(self.entity, x + (self.X - x) * share, z + (self.Z - z) * share)
  self.Seconds = self.Seconds - seconds
  if share == 1 then
    kiln.remove(self.entity, "Dash")
  end
end
