local story = require "simulation/lib/story"

local Effects = kiln.component {
  name = "Effects",
  help = "Lets a connection change the game's facts",
  actions = { { name = "Apply", help = "Changes facts", arguments = { { key = "Effects", type = "effects" } } } },
}

---@param effects? string
function Effects.Apply(_, effects)
  story.apply(effects)
end
