-- The game. This file hands events to the parts in gui/hud/, which keep their state in the mode's `self`.
local achievements = require "gui/lib/achievements"
local camera = require "gui/hud/camera"
local clock = require "gui/hud/clock"
local hints = require "gui/hud/hints"
local marks = require "gui/hud/marks"
local messages = require "gui/hud/messages"
local people = require "gui/hud/people"
local saving = require "gui/lib/saving"
local status = require "gui/hud/status"
local tools = require "gui/hud/tools"

---@class Play: kiln.Mode
---@field camera Camera
---@field clock GameClock
---@field colony table A copy, from the last refresh.
---@field tools table<string, Tool>
---@field tool? Tool
---@field used_tools table<string, true> The commands that have had an effect.
---@field anchor? Place Where the tool's drag began.
---@field selected? kiln.Entity
---@field hovered? kiln.Entity
---@field verdict_in? number Seconds from the game's end to its announcement; absent after that.
local Play = { page = "hud", contexts = { "camera", "play", "colony" }, shows_world = true, runs_world = true }

local REFRESH_TIME = 0.1 -- Seconds between updates of the panels.
local AFTERMATH = 5 -- Seconds to watch the end before it is announced.
local LEAST_DRAG = 6 -- Units of the GUI.
local PICK_RADIUS, CHEST = 0.9, 0.5 -- Metres.
local SHIP_HEIGHT = 0.1 -- Of the view, so that it shows under the verdict.
local FULL_HOUSE = 10

function Play:reset()
  self.camera, self.clock, self.used_tools = camera.new(), { level = 1, is_halted = false }, {}
  self.colony, self.stale_for = kiln.system("Colony"), REFRESH_TIME
  saving.kept.hint = math.tointeger(saving.kept.hint) or 1
  tools.fill_bar(self)
  clock.set(self, 1)

  -- A game that was saved after its end has been counted already, and shows its verdict at once.
  saving.is_over = self.colony.outcome ~= nil
  self.verdict_in = saving.is_over and 0 or AFTERMATH
end

function Play.leave()
  kiln.set_game_speed(1)
end

function Play:refresh()
  local colony = kiln.system("Colony")
  self.colony, self.stale_for = colony, 0
  status.refresh(self, colony)
  people.refresh(self, colony)
  tools.refresh(self)
  hints.refresh(self, colony)
  self.page:find("tools").visible = not colony.outcome
  if not colony.outcome then
    kiln.play_music(colony.is_raided and "raid" or { "work_song", "shanty" })
  end
end

---@param seconds number
function Play:update(seconds)
  camera.update(self.camera, seconds)
  clock.update(self)
  self.stale_for = self.stale_for + seconds
  if self.stale_for >= REFRESH_TIME then
    self:refresh()
  end
  marks.update(self, self.colony)

  local x, y, is_covered = kiln.pointer()
  local place = x and (self.anchor or not is_covered) and camera.to_ground(self.camera, x, y)
  self.caption = place and self.tool and tools.preview(self, place) or nil
  self.hovered = place and not self.tool and self.pick(place) or nil
  if self.colony.outcome and self.verdict_in then
    self:await_verdict(seconds)
  end
end

---A game that the computer played does not count.
---@param colony table
local function keep_records(colony)
  if colony.is_computer then
    return
  end
  achievements.count("colonies")
  if colony.outcome ~= "victory" then
    return
  end
  achievements.count("rescued", #colony.people)
  local earned = {
    rescued = true, all_hands = colony.statistics.lost == 0, full_house = #colony.people >= FULL_HOUSE,
    unbowed = colony.difficulty == "hard",
  }
  for id, is_earned in pairs(earned) do
    if is_earned then
      achievements.unlock(id)
    end
  end
end

---@param seconds number
function Play:await_verdict(seconds)
  if not saving.is_over then
    saving.is_over, self.selected = true, nil
    keep_records(self.colony)
    tools.choose(self, nil)
    clock.set(self, 1)
  end
  kiln.play_music(self.colony.outcome == "victory" and "shanty" or "lament", { loop = false })
  if kiln.exists(self.colony.ship) then
    local x, z = kiln.position(self.colony.ship)
    camera.frame(self.camera, { x = x, z = z }, SHIP_HEIGHT)
  end
  self.verdict_in = self.verdict_in - seconds
  if self.verdict_in <= 0 then
    self.verdict_in, self.camera.goal = nil, nil
    kiln.push_mode("outcome")
  end
end

---@param canvas kiln.Canvas
function Play:draw(canvas)
  marks.draw(self, canvas)
end

---A menu may have taken the release of a button.
function Play:resume()
  self.anchor, self.press, self.camera.grip = nil, nil, nil
end

---@param name string
---@param data any
function Play:notice(name, data)
  if messages[name] and type(data) == "table" then
    messages[name](self, data)
  end
end

---@param place Place
---@return kiln.Entity?
function Play.pick(place)
  return kiln.find_nearest { x = place.x, z = place.z - CHEST, radius = PICK_RADIUS, component = "Colonist" }
end

---@param entity? kiln.Entity
---@param is_shown? boolean The view follows them.
function Play:select(entity, is_shown)
  self.selected, self.stale_for = entity, REFRESH_TIME
  self.camera.goal = is_shown and entity or nil
  if entity then
    kiln.play_sound("select")
  end
end

function Play:select_next()
  local everyone, number = self.colony.people, 0
  for index, entity in ipairs(everyone) do
    number = entity == self.selected and index or number
  end
  self:select(everyone[number + 1] or everyone[1], true)
end

---@param command string
function Play:pressed(command)
  if command == "pause" and self.tool then
    tools.choose(self, nil)
  elseif command == "pause" then
    self:open_menu()
  elseif command == "halt" then
    clock.set(self, self.clock.is_halted and self.clock.level or 0)
  elseif command == "faster" or command == "slower" then
    clock.set(self, self.clock.is_halted and 1 or math.max(self.clock.level + (command == "faster" and 1 or -1), 1))
  elseif command == "camera_in" or command == "camera_out" then
    camera.zoom(self.camera, command == "camera_out" and 1 or -1)
  elseif command == "next_colonist" then
    self:select_next()
  elseif self.tools[command] and not self.colony.outcome then
    tools.choose(self, self.tool ~= self.tools[command] and self.tools[command] or nil)
  end
end

---@param place Place
function Play:right_click(place)
  if self.tool then
    tools.choose(self, nil)
  elseif self.colony.is_raided or self.coming_raid then
    clock.command(self, "rally", place)
    kiln.play_sound("order")
  else
    self:select(nil)
  end
end

---The middle and right buttons drag the view, and the right one also clicks.
---@param event kiln.PointerEvent
---@param place Place
function Play:steer(event, place)
  local view, press = self.camera, self.press
  if event.action == "press" then
    self.press = event
  elseif event.action == "release" then
    if press and not view.grip and event.button == "right" then
      self:right_click(place)
    end
    self.press, view.grip = nil, nil
  elseif view.grip or math.abs(event.x - press.x) + math.abs(event.y - press.y) > LEAST_DRAG then
    camera.drag(view, view.grip or press, event)
    view.grip = event
  end
end

---@param event kiln.PointerEvent
function Play:pointer(event)
  local place = camera.to_ground(self.camera, event.x, event.y)
  if event.action == "scroll" then
    camera.zoom(self.camera, event.scroll > 0 and 1 or -1)
  elseif event.action == "move" then
    if self.press then
      self:steer(event, place)
    end
  elseif event.button ~= "left" then
    self:steer(event, place)
  elseif event.action == "press" and self.tool then
    self.anchor, self.camera.goal = place, nil
  elseif event.action == "press" then
    self:select(self.pick(place))
  elseif self.anchor then
    tools.apply(self, place)
  end
end

-- The rest is called by gui/pages/hud.xml.

function Play.open_menu()
  kiln.push_mode("pause")
end

function Play:click_minimap(_, event)
  self.camera.goal = { x = event.x, z = event.z }
end

function Play:click_speed(button)
  clock.set(self, tonumber(button.id:sub(-1)))
end

function Play:click_tool(button)
  self:pressed(button.id)
end

function Play:enter_tool(button)
  self.hovered_tool = button.data
end

function Play:leave_tool(button)
  self.hovered_tool = self.hovered_tool ~= button.data and self.hovered_tool or nil
end

function Play:click_person(button)
  self:select(button.data, true)
end

function Play:click_favourite(button)
  clock.command(self, "favour", { colonist = self.selected, kind = button.data })
end

function Play:ignite()
  clock.command(self, "ignite")
end

function Play.hide_hints()
  kiln.set_setting("hints", false)
end

return Play
