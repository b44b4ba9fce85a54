-- Unlocks the achievements that gui/game.lua lists, and counts statistics.

local game = require "gui/game"
local toasts = require "gui/lib/toasts"

local achievements = {}

achievements.DEFAULT_ICON = "skin/trophy.png"

---Tells the player, the first time.
---@param id string
function achievements.unlock(id)
  for _, achievement in ipairs(game.achievements or {}) do
    if achievement.id == id then
      if kiln.unlock(id) then
        local icon = achievement.icon or achievements.DEFAULT_ICON
        toasts.show { title = kiln.tr(achievement.name), text = kiln.tr(achievement.description), icon = icon }
        kiln.play_sound("interface/achievement")
      end
      return
    end
  end
  error("gui/game.lua lists no achievement called " .. id)
end

---@param statistic string
---@param amount? number The default is 1.
---@return number total
function achievements.count(statistic, amount)
  local total = kiln.statistic(statistic) + (amount or 1)
  kiln.set_statistic(statistic, total)
  return total
end

return achievements
