-- Playing as an Avatar: steering, the camera, the prompt, and the quests' notes. A mode calls each function from its
-- handler of the same name. Its page includes "explorer", and it lists the contexts "play" and "avatar".

local controls = require "gui/lib/controls"
local focus = require "gui/lib/focus"
local follow_camera = require "gui/lib/follow-camera"
local quest_marks = require "gui/lib/quest-marks"
local quests = require "gui/lib/quests"
local story = require "simulation/lib/story"
local things = require "gui/lib/things"
local usables = require "simulation/lib/usables"

local explorer = {}

---@class Explorer: kiln.Mode
---@field east? number What was last sent as the steering.
---@field north? number
---@field quests? QuestState[] Absent once a fact has changed.
---@field hush? number Seconds for which nothing is used.

local VERBS = {
  use = --[[tr]] "Use",
  talk = --[[tr]] "Talk",
  take = --[[tr]] "Take",
  open = --[[tr]] "Open",
  enter = --[[tr]] "Enter",
  leave = --[[tr]] "Leave",
  examine = --[[tr]] "Examine",
}

local HUSH_SECONDS = 0.4 -- After a dialogue, so that one press too many does not begin it again.
local STEERING_STEPS = 32 -- Steering is rounded, so that a camera which turns does not fill the replay with commands.

---@param share number
---@return number
local function round(share)
  return math.floor(share * STEERING_STEPS + 0.5) / STEERING_STEPS
end

---@param mode Explorer
---@param right number
---@param forward number
local function steer(mode, right, forward)
  local sine, cosine = math.sin(follow_camera.yaw()), math.cos(follow_camera.yaw())
  local east, north = round(cosine * right + sine * forward), round(cosine * forward - sine * right)
  if east ~= (mode.east or 0) or north ~= (mode.north or 0) then
    kiln.command("steer", { east = east, north = north })
    mode.east, mode.north = east, north
  end
end

---@param mode Explorer
---@param avatar kiln.Entity
local function show_prompt(mode, avatar)
  local prompt, usable = mode.page:find("prompt"), usables.find(avatar)
  prompt.visible = usable ~= nil
  if usable then
    local name = things.of_entity(usable).name
    prompt:find("control").text = controls.hint("use") or ""
    prompt:find("verb").text = VERBS[kiln.get(usable, "Usable").Verb]
    prompt:find("name"):set { text = name, visible = name ~= "" }
  end
end

---@param mode Explorer
local function list_quests(mode)
  mode.quests = quests.list()
  local notes = mode.page:find("quests")
  notes:clear()
  for _, quest in ipairs(mode.quests) do
    if not quest.is_done then
      local note = notes:add("quest_note")
      note:find("name"):set { text = quest.name, text_colour = quest_marks.colour(notes:count()) }
      note:find("text").text = quest.entries[#quest.entries]
    end
  end
end

---@param mode Explorer
function explorer.reset(mode)
  follow_camera.cut()
  -- A save may have been made in mid-stride.
  local avatar = kiln.get(story.avatar(), "Avatar") or {}
  mode.east, mode.north = avatar.east, avatar.north
  if story.get("begun") == 0 then
    kiln.command("begin")
  end
end

---@param mode Explorer
---@param seconds number
function explorer.update(mode, seconds)
  local avatar = story.avatar()
  if focus.open() or not avatar then
    steer(mode, 0, 0)
    return
  end
  mode.hush = mode.hush and mode.hush > seconds and mode.hush - seconds or nil
  follow_camera.follow(avatar, seconds)
  steer(mode, kiln.axis("walk_x"), kiln.axis("walk_z"))
  show_prompt(mode, avatar)
  if not mode.quests then
    list_quests(mode)
  end
end

---@param mode Explorer
---@param canvas kiln.Canvas
function explorer.draw(mode, canvas)
  local modes = kiln.modes()
  mode.page.visible = modes[#modes] == "play"
  if mode.page.visible and mode.quests and story.avatar() then
    quest_marks.draw(canvas, mode.quests, story.avatar())
  end
end

---@param mode Explorer
---@param command string
function explorer.pressed(mode, command)
  if command == "use" and not mode.hush then
    kiln.command("use")
  elseif command == "journal" then
    kiln.push_mode("journal")
  end
end

---@param mode Explorer
---@param name string
function explorer.notice(mode, name)
  if name == "facts" then
    mode.quests = nil
  end
end

---@param mode Explorer
---@param ended? string The mode of a focus.
function explorer.resume(mode, ended)
  mode.quests = nil -- The language may have been changed.
  mode.hush = ended == "talk" and HUSH_SECONDS or nil
end

return explorer
