-- Black bars and captions, while a Cutscene flies the camera.

local controls = require "gui/lib/controls"
local dialogues = require "simulation/lib/dialogues"
local focus = require "gui/lib/focus"
local follow_camera = require "gui/lib/follow-camera"
local story = require "simulation/lib/story"

---@class CutsceneMode: kiln.Mode
---@field entity? kiln.Entity
---@field captions string[]
local Cutscene = focus.new_mode("cutscene")

local BAR_SHARE, BAR_SECONDS = 0.13, 0.6

function Cutscene:reset()
  self.page:animate("bars", BAR_SHARE, BAR_SECONDS)
  self.page:find("control").text = controls.hint("ui_back") or ""
end

---@param entity kiln.Entity
---@param scene table The fields of its Cutscene.
function Cutscene:begin(entity, scene)
  self.entity, self.captions = entity, {}
  for _, line in ipairs(scene.Captions ~= "" and dialogues.read_through(scene.Captions) or {}) do
    table.insert(self.captions, story.fill(kiln.tr(line.text)))
  end
  -- A save does not keep the flight.
  if not kiln.is_camera_flying() then
    kiln.play_camera_path(scene.Path)
  end
end

---@param share number Of the flight, that has passed.
---@return string caption Each has time in step with its length.
function Cutscene:find_caption(share)
  local position = share * #table.concat(self.captions)
  for _, caption in ipairs(self.captions) do
    position = position - #caption
    if position < 0 then
      return caption
    end
  end
  return ""
end

function Cutscene:update()
  local taken = focus.keep("cutscene")
  local scene = taken and kiln.get(taken.entity, "Cutscene")
  if not scene or not scene.began then
    return
  end
  if taken.entity ~= self.entity then
    self:begin(taken.entity, scene)
  end
  self.page:find("caption").text = self:find_caption((kiln.time() - scene.began) / scene.seconds)
end

function Cutscene.leave()
  if kiln.has_game() then
    kiln.play_camera_path()
  end
  follow_camera.cut()
end

function Cutscene.skip()
  kiln.command("skip")
end

function Cutscene.pointer() end

return Cutscene
