local dialogs = require "gui/lib/dialogs"
local menu = require "gui/lib/menu"
local save_list = require "gui/lib/save-list"
local saving = require "gui/lib/saving"
local toasts = require "gui/lib/toasts"

---@class SaveMode: kiln.Mode
local Save = menu.new("saves")

---@param slot string
---@param name string
local function save_and_close(slot, name)
  local is_saved, message = saving.save(slot, name)
  if is_saved then
    toasts.show { title = kiln.tr("Game saved"), text = name }
    kiln.pop_mode()
  else
    dialogs.tell(kiln.tr("The game could not be saved"), message)
  end
end

---@return table<string, kiln.Save>
local function index_by_name()
  local saves = {}
  for _, save in ipairs(kiln.saves()) do
    local name = save.notes.name
    if type(name) == "string" and not saves[name] then
      saves[name] = save
    end
  end
  return saves
end

---@return string
local function propose_name()
  local taken = index_by_name()
  local number = 0
  local name
  repeat
    number = number + 1
    name = string.format(kiln.tr("Game %d"), number)
  until not taken[name]
  return name
end

function Save:reset()
  self.page:find("title").text = --[[tr]] "Save Game"
  self.page:find("accept").text = --[[tr]] "Save"
  self.page:find("save_name").placeholder = propose_name()
  self:resume()
  self.page:find(kiln.last_device() == "pad" and "accept" or "save_name"):focus()
end

function Save:resume()
  save_list.fill(self.page)
  self.page:find("saves").selected = 0
  self:select()
end

function Save:select()
  local save = save_list.get_selected(self.page)
  self.page:find("delete").enabled = save ~= nil
  if save and type(save.notes.name) == "string" then
    self.page:find("save_name").text = save.notes.name
  end
end

function Save:accept()
  local typed = self.page:find("save_name").text
  local name = typed ~= "" and typed or propose_name()
  local earlier = index_by_name()[name]
  if not earlier then
    save_and_close(saving.new_slot(), name)
    return
  end
  dialogs.confirm(kiln.tr("Replace this saved game?"), name, kiln.tr("Replace"), function()
    save_and_close(earlier.slot, name)
  end)
end

function Save:delete()
  save_list.ask_to_delete(save_list.get_selected(self.page))
end

return Save
