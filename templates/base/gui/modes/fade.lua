-- Goes black while a Portal takes the Avatar elsewhere, and clears again.

local focus = require "gui/lib/focus"
local follow_camera = require "gui/lib/follow-camera"
local story = require "simulation/lib/story"

---@class FadeMode: kiln.Mode
---@field seconds number That the fade takes each way.
---@field waited? number Seconds since the arrival.
local Fade = focus.new_mode("fade")

local SETTLE_SECONDS = 0.25 -- In the dark, while the new place is first drawn.

function Fade:reset()
  local taken = story.focus("fade")
  local portal = taken and kiln.get(taken.entity, "Portal")
  self.seconds = 0.8 * (portal and portal.Seconds or 0)
  self.page:find("cover"):fade(1, self.seconds)
end

---@param seconds number
function Fade:update(seconds)
  if story.focus("fade") then
    return
  end
  local before = self.waited or 0
  self.waited = before + math.min(seconds, SETTLE_SECONDS / 2)
  if before < SETTLE_SECONDS then
    self.page:find("cover").opacity = 1
    follow_camera.cut()
    if self.waited >= SETTLE_SECONDS then
      self.page:find("cover"):fade(0, self.seconds, function()
        kiln.pop_mode()
      end)
    end
  end
  if story.avatar() then
    follow_camera.follow(story.avatar(), seconds)
  end
end

function Fade.pointer() end

return Fade
