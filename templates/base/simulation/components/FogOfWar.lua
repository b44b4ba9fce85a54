local FogOfWar = kiln.component {
  name = "FogOfWar",
  help = "Shows only what one player's entities see with their Vision",
  fields = {
    { key = "Player", type = "integer", default = 1, min = 1, max = 8, help = "Whose sight is shown" },
  },
  actions = {
    { name = "Reveal", help = "Lifts the fog" },
    { name = "Conceal", help = "Brings the fog back" },
  },
}

function FogOfWar:init()
  self:Conceal()
end

function FogOfWar:Conceal()
  kiln.show_fog(self.Player)
end

function FogOfWar:Reveal() -- luacheck: ignore self
  kiln.show_fog(nil)
end
