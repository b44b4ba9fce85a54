-- How it turned out, while the camera goes round the lantern.

local achievements = require "gui/lib/achievements"
local focus = require "gui/lib/focus"
local follow_camera = require "gui/lib/follow-camera"
local saving = require "gui/lib/saving"
local story = require "simulation/lib/story"

---@class EndingMode: kiln.Mode
---@field yaw number
local Ending = focus.new_mode("ending")

local TURN_RATE = 0.08 -- Radians a second.
local ASIDE = 7 -- Metres that the lantern stands to the right, clear of the words.

---@return string
local function tell_of_rook()
  if story.holds("rook_spared") then
    return kiln.tr("Rook’s band wintered in the barn. By spring, Linnet could outrun the hens.")
  elseif story.holds("rook_paid") then
    return kiln.tr("Rook bought his firewood, and was gone by the thaw. Nobody learned what he had needed the warmth for.")
  end
  return kiln.tr("Rook’s band limped away over the pass. In their camp, somebody had left a very small blanket.")
end

function Ending:reset()
  local party = kiln.system("Party")
  saving.is_over, self.yaw = true, follow_camera.yaw()
  self.page:find("story").text = tell_of_rook()
  self.page:find("time").text = saving.format_duration(kiln.time())
  self.page:find("level").text = tostring(party.level)
  self.page:find("chests").text = story.get("chests") .. " / 4"

  achievements.unlock("keeper")
  if story.holds("rook_spared") then
    achievements.unlock("peacemaker")
  end
  if story.holds("chests >= 4") then
    achievements.unlock("thorough")
  end
end

---@param seconds number
function Ending:update(seconds)
  local lantern = kiln.find("Lantern") or story.avatar()
  local x, z = kiln.position(lantern)
  self.yaw = self.yaw + TURN_RATE * seconds
  x, z = x - ASIDE * math.cos(self.yaw), z + ASIDE * math.sin(self.yaw)
  local shot = { x = x, y = kiln.height(lantern), z = z, yaw = self.yaw, pitch = 0.35, distance = 26, ignores_walls = true }
  follow_camera.aim(shot, seconds)
end

function Ending.show_credits()
  kiln.push_mode("credits")
end

function Ending.finish()
  kiln.set_modes("title")
end

function Ending.pointer() end

return Ending
