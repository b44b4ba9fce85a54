local Footsteps = kiln.component {
  name = "Footsteps",
  help = "Makes a sound for each step while walking",
  fields = {
    { key = "Sound", type = "file", folder = "audio/", help = "The sound group of one step" },
    { key = "Interval", type = "number", default = 0.3, min = 0.05, max = 10, unit = "s", help = "Time between steps" },
  },
}

function Footsteps:init()
  self.until_step = 0
end

---@param seconds number
function Footsteps:tick(seconds)
  if self.Sound == "" or not kiln.is_walking(self.entity) then
    return
  end
  self.until_step = self.until_step - seconds
  if self.until_step <= 0 then
    self.until_step = self.until_step + self.Interval
    kiln.play_sound(self.Sound, self.entity)
  end
end
