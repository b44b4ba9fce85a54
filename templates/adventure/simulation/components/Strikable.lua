local Strikable = kiln.component {
  name = "Strikable",
  help = "Can be hit by the Avatar's blade",
  early = true,
  messages = { { name = "Struck", help = "It has been hit", arguments = { { key = "Striker", type = "entity" } } } },
}

function Strikable:init()
  kiln.set_class(self.entity, "Strikable")
end
