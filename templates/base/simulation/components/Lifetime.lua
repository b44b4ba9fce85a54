local Lifetime = kiln.component {
  name = "Lifetime",
  help = "Is removed after a while",
  fields = {
    { key = "Seconds", type = "number", default = 5, min = 0, max = 1e6, unit = "s", help = "How long it lasts" },
  },
}

function Lifetime:init()
  kiln.after(self, self.Seconds, "vanish")
end

function Lifetime:vanish()
  kiln.destroy(self.entity)
end
