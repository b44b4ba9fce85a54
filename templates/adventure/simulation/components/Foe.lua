local effects = require "simulation/lib/effects"
local factions = require "simulation/lib/factions"
local story = require "simulation/lib/story"

local Foe = kiln.component {
  name = "Foe",
  help = "Begins its Encounter when it catches the Avatar, or is struck by it while it is hostile",
  fields = {
    { key = "Encounter", type = "entity", help = "All foes that name the same one fight together" },
    { key = "Experience", type = "integer", default = 8, min = 0, max = 100000, help = "For beating it" },
    { key = "Loot", type = "effects", help = "For beating it, such as: items/coins += 5" },
  },
}

---@param quarry kiln.Entity
function Foe:on_Caught(quarry)
  if quarry == story.avatar() and not story.focus() then
    kiln.call(kiln.find(self.Encounter), "Fight")
  end
end

---@param striker kiln.Entity
function Foe:on_Struck(striker)
  local faction, group = kiln.get(self.entity, "Faction"), kiln.get(striker, "Faction").Group
  if faction and factions.attitude(faction, group, story.facts()) == "hostile" and not story.focus() then
    effects.wound(self.entity)
    kiln.call(kiln.find(self.Encounter), "Ambush")
  end
end
