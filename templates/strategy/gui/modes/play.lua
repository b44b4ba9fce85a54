-- A match. This file hands events to the parts in gui/hud/, which keep their state in the mode's `self`.
local camera = require "gui/hud/camera"
local card = require "gui/hud/card"
local details = require "gui/hud/details"
local economy = require "simulation/lib/economy"
local hints = require "gui/hud/hints"
local marks = require "gui/hud/marks"
local me = require "gui/hud/me"
local messages = require "gui/hud/messages"
local music = require "gui/hud/music"
local orders = require "gui/hud/orders"
local places = require "simulation/lib/places"
local records = require "gui/hud/records"
local saving = require "gui/lib/saving"
local selection = require "gui/hud/selection"
local shortcuts = require "gui/hud/shortcuts"
local status = require "gui/hud/status"

---@class Play: kiln.Mode
---@field camera Camera
---@field selection Selection
---@field formation string
---@field units_in_sight kiln.Entity[] Anyone's. They show through trees and roofs.
---@field verdict_in? number Seconds from the match's end to its announcement; absent after that.
---@field aim? Aim
---@field press? kiln.PointerEvent Where the left button went down.
---@field drag? kiln.PointerEvent Where the pointer is, once that press has become a box.
local Play = { page = "hud", contexts = { "camera", "play", "strategy" }, shows_world = true, runs_world = true }

local REFRESH_TIME = 0.1 -- Seconds between updates of the panels.
local LEAST_BOX = 6 -- Units of the GUI.
local AFTERMATH = 3 -- Seconds to watch the end before it is announced.

function Play:reset()
  local home = me.find_all("Stronghold")[1]
  self.camera = saving.has_camera and camera.resume() or camera.new(home and places.of(home) or kiln.camera())
  saving.kept.groups = saving.kept.groups or {}
  self.selection = selection.new(saving.kept.groups)
  self.formation = "line"
  self.units_in_sight = {}
  self.stale_for = REFRESH_TIME

  -- A match that was saved after its end has been counted already, and shows its verdict at once.
  local account = economy.account(me.PLAYER)
  saving.is_over = account ~= nil and account.outcome ~= nil
  self.verdict_in = saving.is_over and 0 or AFTERMATH
end

---@param seconds number
function Play:update(seconds)
  camera.update(self.camera, seconds)
  messages.update(self, seconds)
  if not selection.get_own(self.selection, "Agent")[1] then
    self.aim = nil
  end
  marks.update(self, seconds)

  local account = economy.account(me.PLAYER)
  self.stale_for = self.stale_for + seconds
  if account and self.stale_for >= REFRESH_TIME then
    self.stale_for = 0
    status.refresh(self, account)
    details.refresh(self)
    card.refresh(self, account)
    hints.refresh(self, account)
    marks.refresh(self)
    music.refresh(self)
  end

  if account and account.outcome and self.verdict_in then
    self:await_verdict(seconds)
  end
end

---@param seconds number
function Play:await_verdict(seconds)
  if not saving.is_over then
    saving.is_over = true
    records.count_match()
  end
  self.verdict_in = self.verdict_in - seconds
  if self.verdict_in <= 0 then
    self.verdict_in = nil
    kiln.push_mode("outcome")
  end
end

---@param canvas kiln.Canvas
function Play:draw(canvas)
  marks.draw(self, canvas)
end

---A menu may have taken the release of a button.
function Play:resume()
  self.press, self.drag, self.camera.grip = nil, nil, nil
end

---@param name string
---@param data any
function Play:notice(name, data)
  if type(data) == "table" then
    messages.hear(self, name, data)
  end
end

---@param command string
---@param is_repeated? boolean
function Play:pressed(command, is_repeated)
  if command == "pause" and self.aim then
    self.aim = nil
  elseif command == "pause" then
    self:open_menu()
  elseif shortcuts[command] and economy.account(me.PLAYER) then
    shortcuts[command](self, is_repeated or kiln.is_held("several"))
  end
end

---@param button string
---@param place Place
---@param target? kiln.Entity
---@param shift boolean
---@return boolean is_taken
function Play:click_ground(button, place, target, shift)
  if button == "right" and self.aim then
    self.aim = nil
  elseif button == "right" then
    orders.give(self, place, target, shift)
  elseif self.aim then
    orders.fulfil_aim(self, place, shift)
  else
    return false
  end
  return true
end

---@param event kiln.PointerEvent
function Play:pointer(event)
  if camera.pointer(self.camera, event) then
    return
  end
  local press = self.press
  if event.action == "press" then
    local place = orders.find_ground(event.x, event.y)
    local is_taken = place and self:click_ground(event.button, place, selection.pick(event.x, event.y), event.shift)
    self.press, self.drag = event.button == "left" and not is_taken and event or nil, nil
  elseif press then
    local is_box = self.drag or math.abs(event.x - press.x) + math.abs(event.y - press.y) > LEAST_BOX
    self.drag = is_box and event or nil
    if event.action == "release" then
      self:finish_press()
    end
  end
end

function Play:finish_press()
  if self.drag then
    selection.box(self.selection, self.press, self.drag)
  else
    selection.click(self.selection, self.press)
  end
  self.press, self.drag = nil, nil
end

-- The rest is called by gui/pages/hud.xml.

function Play:open_menu() -- luacheck: ignore self
  kiln.push_mode("pause")
end

function Play:click_minimap(_, event)
  if not self:click_ground("left", event, nil, event.shift) then
    camera.look_at(self.camera, event)
  end
end

function Play:drag_minimap(_, event)
  if not self.aim then
    camera.look_at(self.camera, event)
  end
end

function Play:right_click_minimap(_, event)
  self:click_ground("right", event, nil, event.shift)
end

function Play:click_slot(button, event)
  self:pressed("slot_" .. button.data, event.shift)
end

function Play:enter_slot(button)
  self.hovered_slot = button.data
end

function Play:leave_slot(button)
  self.hovered_slot = self.hovered_slot ~= button.data and self.hovered_slot or nil
end

function Play:click_member(button, event)
  if event.shift then
    selection.remove(self.selection, button.data)
  else
    selection.set(self.selection, { button.data })
  end
end

function Play:click_queued(button)
  kiln.command("cancel", { building = selection.get(self.selection)[1], index = button.index })
end

function Play:click_group(button)
  self:pressed("group_" .. button.data)
end

---@param button kiln.Widget Its id names the command.
function Play:click_shortcut(button)
  self:pressed(button.id)
end

function Play:hide_hints() -- luacheck: ignore self
  kiln.set_setting("hints", false)
end

return Play
