local menu = require "gui/lib/menu"
local save_list = require "gui/lib/save-list"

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
  save_list.fill(self.page)
  local list = self.page:find("saves")
  list.selected = math.min(list:count(), 1)
  self:select()
end

function Load:select()
  local has_choice = save_list.get_selected(self.page) ~= nil
  self.page:find("accept").enabled = has_choice
  self.page:find("delete").enabled = has_choice
end

function Load:accept()
  local save = save_list.get_selected(self.page)
  if save then
    kiln.push_mode("loading", { slot = save.slot })
  end
end

function Load:delete()
  save_list.ask_to_delete(save_list.get_selected(self.page))
end

return Load
