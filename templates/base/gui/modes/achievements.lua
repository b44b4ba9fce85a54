local achievements = require "gui/lib/achievements"
local game = require "gui/game"
local menu = require "gui/lib/menu"

---@class AchievementsMode: kiln.Mode
local Achievements = menu.new("achievements")

local LOCKED_OPACITY = 0.55

function Achievements:reset()
  menu.keep_backdrop_running(self)
  local list, n_unlocked = self.page:find("list"), 0
  for _, achievement in ipairs(game.achievements or {}) do
    local is_unlocked = kiln.is_unlocked(achievement.id)
    local row = list:add("achievement", { opacity = is_unlocked and 1 or LOCKED_OPACITY })
    row:find("icon").picture = is_unlocked and (achievement.icon or achievements.DEFAULT_ICON) or "skin/lock.png"
    row:find("name").text = achievement.name
    row:find("description").text = achievement.description
    n_unlocked = n_unlocked + (is_unlocked and 1 or 0)
  end
  self.page:find("count").text = game.achievements and string.format("%d / %d", n_unlocked, #game.achievements) or ""

  for _, statistic in ipairs(game.statistics or {}) do
    local row = list:add("statistic")
    row:find("label").text = statistic.label
    row:find("value").text = tostring(kiln.statistic(statistic.name))
  end
end

return Achievements
