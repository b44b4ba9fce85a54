-- Points to where each quest goes on: over the place, or towards it.

local bearings = require "simulation/lib/bearings"
local follow_camera = require "gui/lib/follow-camera"
local quests = require "gui/lib/quests"

local quest_marks = {}

local COLOURS = { "#ffd982", "#9fe0ff", "#c2f09a", "#ffb3c7" }
local HOVER = 2.5 -- Metres above the place.
local MARGIN, SIZE = 0.08, 0.026 -- Shares of the view's height.
local RING = 0.3 -- Of the view's size: how far from its middle a place out of sight is marked, clear of the HUD's corners.
local NEAR = 9 -- Metres, within which the distance is not worth showing.

---@param number integer Of a quest under way, from 1.
---@return string
function quest_marks.colour(number)
  return COLOURS[(number - 1) % #COLOURS + 1]
end

---@param canvas kiln.Canvas
---@param place kiln.Entity
---@param yaw number From the avatar.
---@return number x
---@return number y
---@return number angle Clockwise from pointing down.
local function find_spot(canvas, place, yaw)
  local margin = MARGIN * canvas.height
  local x, z = kiln.position(place)
  local view_x, view_y = kiln.project(x, z, kiln.height(place) + HOVER)
  if view_x and view_x > margin and view_x < canvas.width - margin and view_y < canvas.height - margin then
    return view_x, math.max(view_y, margin), 0
  end
  local turn = bearings.turn(follow_camera.yaw(), yaw)
  local across, up = RING * canvas.width * math.sin(turn), RING * canvas.height * math.cos(turn)
  return canvas.width / 2 + across, canvas.height / 2 - up, turn + math.pi
end

---@param canvas kiln.Canvas
---@param place kiln.Entity
---@param avatar kiln.Entity
---@param colour string
local function draw_mark(canvas, place, avatar, colour)
  local yaw, distance = bearings.between(avatar, place)
  local x, y, angle = find_spot(canvas, place, yaw)
  local size = SIZE * canvas.height
  canvas:move_to(x, y)
  canvas:picture("skin/pointer.png", 1.5 * size, 1.5 * size, { tint = colour, angle = angle, anchor = "centre" })
  if distance > NEAR then
    local text = kiln.tr("%d m"):format(math.floor(distance))
    canvas:move_by(0, -size):text(text, { size = 0.75 * size, bold = true, shadow = "#000000e0", anchor = "bottom" })
  end
end

---@param canvas kiln.Canvas
---@param begun QuestState[]
---@param avatar kiln.Entity
function quest_marks.draw(canvas, begun, avatar)
  if not kiln.setting("quest_marks", true) then
    return
  end
  for number = #begun, 1, -1 do
    local quest = begun[number]
    local place = not quest.is_done and quest.target ~= "" and quests.locate(quest.target)
    if place and place ~= avatar then
      draw_mark(canvas, place, avatar, quest_marks.colour(number))
    end
  end
end

return quest_marks
