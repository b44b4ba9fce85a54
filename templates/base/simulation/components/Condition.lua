local story = require "simulation/lib/story"

local Condition = kiln.component {
  name = "Condition",
  help = "Tells connections when the game's facts come to meet a condition, and when they cease to",
  fields = { { key = "If", type = "condition", help = "Such as: met_maud and items/coins >= 10" } },
  messages = { { name = "Met", help = "It has come to hold" }, { name = "Lapsed", help = "It holds no longer" } },
}

function Condition:look()
  local holds = story.holds(self.If)
  if holds ~= (self.holds or false) then
    self.holds = holds
    kiln.send(self.entity, holds and "Met" or "Lapsed")
  end
end

Condition.init = Condition.look
Condition.on_FactsChanged = Condition.look
Condition.on_SceneEntered = Condition.look
