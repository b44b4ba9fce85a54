-- What works in every mode: screenshots, full screen, quick saves, autosaves and the window's close button.

local dialogs = require "gui/lib/dialogs"
local saving = require "gui/lib/saving"
local toasts = require "gui/lib/toasts"

---@class SystemOverlay: kiln.Mode
---@field unsaved_seconds number Played since the last autosave.
---@field shows_sounds boolean
local System = { contexts = { "system" } }

---@return string? bottom, string? top
local function get_ends_of_stack()
  local modes = kiln.modes()
  return modes[1], modes[#modes]
end

---@return boolean
local function is_in_game()
  return get_ends_of_stack() == "play" and not kiln.loading()
end

---@param is_saved boolean
---@param message? string
local function report_saving(is_saved, message)
  toasts.show { title = is_saved and kiln.tr("Game saved") or kiln.tr("The game could not be saved"), text = message }
end

local function load_quick_save()
  for _, save in ipairs(kiln.saves()) do
    if save.slot == saving.QUICK_SLOT then
      kiln.push_mode("loading", { slot = save.slot })
      return
    end
  end
  toasts.show { title = kiln.tr("There is no quick save yet") }
end

function System:reset()
  self.unsaved_seconds = 0
  self.shows_sounds = false
end

function System:loaded()
  self.unsaved_seconds = 0
end

---@param seconds number
function System:update(seconds)
  local _, top = get_ends_of_stack()
  local minutes = tonumber(kiln.setting("autosave_minutes", "5")) or 0
  if top ~= "play" or minutes <= 0 or saving.is_over or kiln.about().host ~= "player" then
    return
  end
  self.unsaved_seconds = self.unsaved_seconds + seconds
  if self.unsaved_seconds >= minutes * 60 then
    self.unsaved_seconds = 0
    report_saving(saving.autosave())
  end
end

---@param command string
function System:pressed(command)
  if command == "screenshot" then
    kiln.screenshot()
  elseif command == "fullscreen" then
    kiln.set_setting("fullscreen", not kiln.setting("fullscreen", false))
  elseif command == "audio_overlay" then
    self.shows_sounds = not self.shows_sounds
    kiln.show_audio_overlay(self.shows_sounds)
  elseif command == "quick_save" and is_in_game() then
    report_saving(saving.save(saving.QUICK_SLOT))
  elseif command == "quick_load" and not kiln.loading() then
    load_quick_save()
  end
end

---A second press of the close button, while it asks, closes the window.
---@return boolean stays_open
function System.closing()
  local _, top = get_ends_of_stack()
  if not is_in_game() or top == "dialog" then
    return false
  end
  dialogs.confirm_leaving(kiln.tr("Quit the game?"), kiln.quit)
  return true
end

---@param filename string
function System.screenshot_saved(_, filename)
  toasts.show { title = kiln.tr("Screenshot saved"), text = filename }
end

---@param message string
function System.screenshot_failed(_, message)
  toasts.show { title = kiln.tr("The screenshot could not be saved"), text = message }
end

---@param name string
function System.pad_added(_, name)
  toasts.show { title = kiln.tr("Gamepad connected"), text = name }
end

---Whoever was holding it can no longer pause.
---@param name string
function System.pad_removed(_, name)
  toasts.show { title = kiln.tr("Gamepad disconnected"), text = name }
  local _, top = get_ends_of_stack()
  if top == "play" and kiln.last_device() == "pad" then
    kiln.push_mode("pause")
  end
end

return System
