local dialogs = require "gui/lib/dialogs"
local menu = require "gui/lib/menu"
local save_list = require "gui/lib/save-list"
local saving = require "gui/lib/saving"

---@class LoadMode: kiln.Mode
local Load = menu.new("saves")

function Load:reset()
  menu.keep_backdrop_running(self)
  self.page:find("title").text = --[[tr]] "Load Game"
  self.page:find("accept").text = --[[tr]] "Load"
  self.page:find("naming").visible = false
  self:resume()
  self.page:find("saves"):focus()
end

function Load:resume()
  local list = self.page:find("saves")
  local selected = math.max(list.selected, 1)
  save_list.fill(self.page)
  list.selected = math.min(list:count(), selected)
  self:select()
end

function Load:select()
  local has_choice = save_list.get_selected(self.page) ~= nil
  self.page:find("accept").enabled = has_choice
  self.page:find("delete").enabled = has_choice
end

function Load:accept()
  local save = save_list.get_selected(self.page)
  local function load()
    kiln.push_mode("loading", { slot = save.slot })
  end

  -- Saving first could replace the very autosave that was chosen, so this only asks.
  if save and saving.is_game_at_stake() then
    dialogs.confirm(kiln.tr("Leave this game?"), kiln.tr("What you have not saved will be lost."), kiln.tr("Load"), load)
  elseif save then
    load()
  end
end

function Load:delete()
  save_list.ask_to_delete(save_list.get_selected(self.page))
end

return Load
