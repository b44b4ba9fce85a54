-- The first screen. The menus that open from it go on showing its backdrop.

local dialogs = require "gui/lib/dialogs"
local game = require "gui/game"
local mod_list = require "gui/lib/mod-list"

---@class TitleMode: kiln.Mode
---@field latest? kiln.Save
---@field opener? kiln.Widget The button whose menu is open.
local Title = { page = "title", contexts = { "menu" } }

local REVEAL_SECONDS = 1.2

local has_told_of_mod_failure = false

local function tell_of_mod_failure()
  if kiln.mod_failure() and not has_told_of_mod_failure then
    has_told_of_mod_failure = true
    dialogs.tell(kiln.tr("A mod failed, so the game has started without mods"), kiln.mod_failure())
  end
end

function Title:reset()
  local about = kiln.about()
  self.page:find("logo"):set { picture = game.logo, visible = game.logo ~= nil }
  self.page:find("name"):set { text = about.name, visible = game.logo == nil }
  self.page:find("tagline"):set { text = game.tagline or "", visible = game.tagline ~= nil }
  self.page:find("version").text = about.version
  self.page:find("achievements").visible = game.achievements ~= nil or game.statistics ~= nil
  self.page:find("mod_note").text = mod_list.summarise(kiln.mods())
  self:resume()
  tell_of_mod_failure()

  if game.backdrop then
    kiln.start_game { map = game.backdrop, seed = 0 }
  end
  if game.music then
    kiln.play_music(game.music)
  else
    kiln.stop_music()
  end
end

function Title:resume()
  self.latest = kiln.saves()[1]
  self.page:find("menu").visible = true
  self.page:find("continue").visible = self.latest ~= nil
  self.page:find("new_game").style = not self.latest and "primary" or nil
  self.page:find("load").visible = self.latest ~= nil
  local usual = self.page:find(self.latest and "continue" or "new_game")
  local focus = self.opener and self.opener.visible and self.opener or usual
  focus:focus()
end

function Title:loaded()
  if kiln.modes()[#kiln.modes()] ~= "loading" then
    self.shows_world, self.runs_world = true, true
    self.page:find("cover"):fade(0, REVEAL_SECONDS)
  end
end

---Not `update`, which is called only while no other menu is open.
function Title:draw()
  if self.shows_world and game.backdrop_path and not kiln.loading() and not kiln.is_camera_flying() then
    kiln.play_camera_path(game.backdrop_path)
  end
end

---The backdrop is not for clicking.
function Title.pointer() end

---@param button kiln.Widget
---@param mode string
---@param data? any
function Title:open(button, mode, data)
  self.opener = button
  self.page:find("menu").visible = false
  kiln.push_mode(mode, data)
end

---@param button kiln.Widget
function Title:continue_game(button)
  self:open(button, "loading", { slot = self.latest.slot })
end

---@param button kiln.Widget
function Title:new_game(button)
  self:open(button, game.match and "setup" or "loading", {})
end

---@param button kiln.Widget Its id names the mode.
function Title:open_menu(button)
  self:open(button, button.id)
end

function Title.quit()
  kiln.quit()
end

return Title
