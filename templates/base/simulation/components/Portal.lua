local story = require "simulation/lib/story"

local Portal = kiln.component {
  name = "Portal",
  help = "Fades to black, and sends the Avatar and its followers through its Teleport. With Usable, the player opens it",
  fields = {
    { key = "If", type = "condition", help = "It lets nobody through unless this holds" },
    { key = "Seconds", type = "number", default = 0.4, min = 0, max = 10, unit = "s", help = "Of the fade" },
    { key = "Sound", type = "file", folder = "audio/", help = "The sound group played as it opens" },
    { key = "LeadsTo", type = "words",
      help = "The names of those beyond it, for whom a quest's mark shows it. With none, it leads to all the rest" },
  },
  messages = { { name = "Refused", help = "Its condition did not hold" } },
  actions = { { name = "Travel", help = "Takes the Avatar through, from wherever it is" } },
}

local MODE = "fade"

function Portal:Travel()
  story.take_focus(MODE, self.entity)
  kiln.after(self, self.Seconds, "send_all")
  if self.Sound ~= "" then
    kiln.play_sound(self.Sound)
  end
end

function Portal:send_all()
  story.release_focus(MODE)
  for _, component in ipairs { "Avatar", "Follower" } do
    for _, traveller in ipairs(kiln.find_all { component = component }) do
      kiln.call(self.entity, "Send", traveller)
    end
  end
end

function Portal:on_Used()
  if story.holds(self.If) then
    self:Travel()
  else
    kiln.send(self.entity, "Refused")
  end
end
