local Trap = kiln.component {
  name = "Trap",
  help = "Hurts whoever enters its TriggerRegion, until it is worn out",
  fields = {
    { key = "Damage", type = "number", default = 15, min = 0, max = 1e9 },
    { key = "Uses", type = "integer", default = 2, min = 1, max = 1000 },
    { key = "Sound", type = "file", folder = "audio/" },
  },
}

---@param visitor kiln.Entity
function Trap:on_Entered(visitor)
  if self.Uses == 0 or not kiln.exists(visitor) then
    return
  end
  kiln.call(visitor, "Hurt", self.Damage)
  if self.Sound ~= "" then
    kiln.play_sound(self.Sound, visitor)
  end
  self.Uses = self.Uses - 1
  if self.Uses == 0 then
    kiln.get(self.entity, "Structure"):demolish()
  end
end
