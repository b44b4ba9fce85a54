local Rules = kiln.component {
  name = "Rules",
  help = "The terms of a match. Place logic/rules on a map to give it its own",
  early = true,
  fields = {
    { key = "Wood", type = "integer", default = 200, min = 0, max = 1e6, help = "What each player starts with" },
    { key = "Gold", type = "integer", default = 200, min = 0, max = 1e6, help = "What each player starts with" },
    { key = "PopulationLimit", type = "integer", default = 80, min = 1, max = 1000, help = "However many houses there are" },
    { key = "Showcase", type = "boolean", help = "The computer plays everyone, with no fog and no winner" },
  },
}

function Rules:init()
  kiln.set_class(self.entity, "Rules", kiln.has(self.entity, "Position"))
end
