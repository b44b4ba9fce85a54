local usables = require "simulation/lib/usables"

local Usable = kiln.component {
  name = "Usable",
  help = "An Avatar can walk up and use it. Speaker, Pickup and Portal answer that, as can a connection",
  fields = {
    { key = "Verb", type = "choice", choices = { "use", "talk", "take", "open", "enter", "leave", "examine" },
      help = "What the prompt says" },
    { key = "Reach", type = "number", default = 2.2, min = 0.1, max = usables.LONGEST_REACH, unit = "m",
      help = "From centre to centre" },
    { key = "If", type = "condition", help = "It can be used only while this holds" },
    { key = "Active", type = "boolean", default = true, help = "Off, it waits for the action Allow" },
  },
  messages = { { name = "Used", help = "Someone has used it", arguments = { { key = "User", type = "entity" } } } },
  actions = { { name = "Allow", help = "Lets it be used" }, { name = "Forbid", help = "Keeps it from being used" } },
}

function Usable:Allow()
  self.Active = true
end

function Usable:Forbid()
  self.Active = false
end
