local effects = require "simulation/lib/effects"

local Shrine = kiln.component {
  name = "Shrine",
  help = "Gives the whole party its health and spirit back",
  actions = { { name = "Restore", help = "Does so now" } },
}

function Shrine.Restore()
  local party = kiln.system("Party")
  party:restore()
  for _, member in ipairs(party.members) do
    effects.show("effects/heal", member.entity)
  end
  kiln.play_sound("heal")
end
