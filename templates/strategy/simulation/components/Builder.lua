local Builder = kiln.component {
  name = "Builder",
  help = "Lays foundations, raises them and makes repairs",
  fields = {
    { key = "Builds", type = "words", help = "The templates that it can lay, in the order of their buttons" },
    { key = "Speed", type = "number", default = 1, min = 0.01, max = 100, unit = "×", help = "How fast it works" },
    { key = "Sound", type = "file", folder = "audio/", help = "The sound group of one blow" },
  },
}

local SOUND_INTERVAL = 1 -- Seconds.

---@param building table A Building.
---@param seconds number
function Builder:hammer(building, seconds)
  building:add_work(seconds * self.Speed)
  local now = kiln.time()
  if self.Sound ~= "" and now >= (self.quiet_until or 0) then
    self.quiet_until = now + SOUND_INTERVAL
    kiln.play_sound(self.Sound, self.entity)
  end
end
