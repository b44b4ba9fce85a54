local dialogs = require "gui/lib/dialogs"
local menu = require "gui/lib/menu"

---@class PauseMode: kiln.Mode
local Pause = menu.new("pause")

function Pause:reset()
  self:resume()
end

function Pause:resume()
  self.page:find("menu").visible = true
  self.page:find("load").enabled = #kiln.saves() > 0
end

---@param button kiln.Widget Its id names the mode.
function Pause:open_menu(button)
  self.page:find("menu").visible = false
  kiln.push_mode(button.id)
end

function Pause:leave_to_title()
  self.page:find("menu").visible = false
  dialogs.confirm_leaving(kiln.tr("Leave this game?"), function()
    kiln.set_modes("title")
  end)
end

function Pause:quit()
  self.page:find("menu").visible = false
  dialogs.confirm_leaving(kiln.tr("Quit the game?"), kiln.quit)
end

return Pause
