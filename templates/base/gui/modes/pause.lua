local dialogs = require "gui/lib/dialogs"
local menu = require "gui/lib/menu"

---@class PauseMode: kiln.Mode
---@field opener? kiln.Widget The button whose menu or question is open.
local Pause = menu.new("pause")

function Pause:reset()
  self:resume()
end

function Pause:resume()
  self.page:find("menu").visible = true
  self.page:find("load").enabled = #kiln.saves() > 0
  self.page:find(self.opener and self.opener.enabled and self.opener.id or "resume"):focus()
end

---@param button kiln.Widget
function Pause:step_aside(button)
  self.opener = button
  self.page:find("menu").visible = false
end

---@param button kiln.Widget Its id names the mode.
function Pause:open_menu(button)
  self:step_aside(button)
  kiln.push_mode(button.id)
end

---@param button kiln.Widget
function Pause:leave_to_title(button)
  self:step_aside(button)
  dialogs.confirm_leaving(kiln.tr("Leave this game?"), function()
    kiln.set_modes("title")
  end)
end

---@param button kiln.Widget
function Pause:quit(button)
  self:step_aside(button)
  dialogs.confirm_leaving(kiln.tr("Quit the game?"), kiln.quit)
end

return Pause
