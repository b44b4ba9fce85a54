-- The game itself. This one has no HUD: the pointer moves the camera, and a click is the command "click".
-- A game replaces the file with its own.

local camera = require "gui/lib/camera"

---@class PlayMode: kiln.Mode
local Play = { contexts = { "camera", "play" }, shows_world = true, runs_world = true }

---@param seconds number
function Play.update(_, seconds)
  camera.steer(seconds)
end

---@param command string
function Play.pressed(_, command)
  if command == "pause" then
    kiln.push_mode("pause")
  end
end

return Play
