local Encounter = kiln.component {
  name = "Encounter",
  help = "The middle of a battlefield. The party lines up behind it, and the foes that name it ahead",
  fields = {
    { key = "Then", type = "effects", help = "Applied once it is won" },
    { key = "CanFlee", type = "boolean", default = true, help = "Off, it is a fight to the end" },
  },
  messages = { { name = "Won", help = "The party has won" } },
  actions = {
    { name = "Fight", help = "Begins the battle" },
    { name = "Ambush", help = "Begins it with a turn in hand for the party" },
  },
}

function Encounter:Fight()
  kiln.system("Battle"):begin(self.entity, false)
end

function Encounter:Ambush()
  kiln.system("Battle"):begin(self.entity, true)
end
