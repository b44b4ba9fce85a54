local story = require "simulation/lib/story"

local Setting = kiln.component {
  name = "Setting",
  help = "Says what the map that it is on is called and how it sounds",
  fields = {
    { key = "Music", type = "file", folder = "audio/music/", help = "Played while the party explores" },
    { key = "Day", type = "file", folder = "audio/", help = "A sound group that loops" },
    { key = "Night", type = "file", folder = "audio/", help = "In its place after dark, if there is one" },
  },
  actions = {
    { name = "SetHour", help = "Sets the clock",
      arguments = { { key = "Hour", type = "number", default = 21, min = 0, max = 24 } } },
    { name = "EndGame", help = "Shows the ending" },
  },
}

---@param hour number
function Setting.SetHour(_, hour)
  kiln.system("Clock"):set(hour)
end

function Setting:EndGame()
  story.take_focus("ending", self.entity)
  self.ended_at = kiln.time()
end
