local story = require "simulation/lib/story"

local Pickup = kiln.component {
  name = "Pickup",
  help = "Gives something once, when it is used or when the Avatar enters its TriggerRegion",
  fields = {
    { key = "Gives", type = "effects", help = "Such as: items/coins += 10, items/potion += 1" },
    { key = "Stays", type = "boolean", help = "It is not removed, but shows its actor's variant called open" },
    { key = "Sound", type = "file", folder = "audio/", help = "The sound group of its taking" },
    { key = "Effect", type = "template", help = "What appears in its place" },
  },
  messages = { { name = "Taken", help = "It has given what it had" } },
  actions = { { name = "Give", help = "Gives what it has" } },
}

function Pickup:Give()
  if self.is_taken then
    return
  end
  self.is_taken = true
  story.apply(self.Gives)
  kiln.call(self.entity, "Forbid")
  kiln.send(self.entity, "Taken")
  if self.Sound ~= "" then
    kiln.play_sound(self.Sound)
  end
  if self.Effect ~= "" then
    local x, z = kiln.position(self.entity)
    kiln.spawn(self.Effect, { x = x, z = z, altitude = kiln.altitude(self.entity) })
  end
  if self.Stays then
    kiln.set(self.entity, "VisualActor", { Selections = "open" })
  end
end

---Only now, so that its connections for the message still fire.
function Pickup:on_Taken()
  if not self.Stays then
    kiln.destroy(self.entity)
  end
end

Pickup.on_Used = Pickup.Give

---@param visitor kiln.Entity
function Pickup:on_Entered(visitor)
  if visitor == story.avatar() then
    self:Give()
  end
end
