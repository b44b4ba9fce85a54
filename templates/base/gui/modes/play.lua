-- The game itself. On a map with an Avatar, the player steers that. On any other the pointer moves the camera, and a
-- click is the command "click". A game replaces the file with its own.

local camera = require "gui/lib/camera"
local explorer = require "gui/lib/explorer"
local focus = require "gui/lib/focus"
local story = require "simulation/lib/story"

---@class PlayMode: Explorer
---@field has_avatar? boolean
---@field has_story? boolean Something has taken the player's attention, if only once.
local Play = { page = "play", contexts = { "camera", "play" }, shows_world = true, runs_world = true }

function Play:reset()
  self.has_avatar = kiln.has_game() and story.avatar() ~= nil
  self.has_story = kiln.has_game() and story.focus() ~= nil
  if self.has_avatar then
    self.contexts = { "play", "avatar" }
    explorer.reset(self)
  end
end

---@param seconds number
function Play:update(seconds)
  if self.has_avatar then
    explorer.update(self, seconds)
  elseif not (self.has_story and focus.open()) then
    camera.steer(seconds)
  end
end

---@param canvas kiln.Canvas
function Play:draw(canvas)
  if self.has_avatar then
    explorer.draw(self, canvas)
  end
end

---@param command string
function Play:pressed(command)
  if command == "pause" then
    kiln.push_mode("pause")
  else
    explorer.pressed(self, command)
  end
end

---Reading the world makes the simulation wait, so a game with no story is spared that.
---@param name string
function Play:notice(name)
  self.has_story = self.has_story or name == "focus"
  explorer.notice(self, name)
end

Play.resume = explorer.resume

return Play
