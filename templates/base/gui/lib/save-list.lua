-- The list of saved games on the page "saves", for the modes "save" and "load".

local dialogs = require "gui/lib/dialogs"
local saving = require "gui/lib/saving"

local save_list = {}

---@param save kiln.Save
---@return string
local function describe(save)
  local text = save.date
  if type(save.notes.seconds) == "number" then
    text = string.format(kiln.tr("%s · played for %s"), text, saving.format_duration(save.notes.seconds))
  end
  return type(save.notes.map) == "string" and kiln.tr(save.notes.map) .. " · " .. text or text
end

---@param page kiln.Widget
function save_list.fill(page)
  local list = page:find("saves")
  list:clear()
  for _, save in ipairs(kiln.saves()) do
    local row = list:add("save", { data = save })
    row:find("name").text = saving.name(save)
    row:find("date").text = describe(save)
    row:find("picture").picture = kiln.save_picture(save.slot)
  end
  list.visible = list:count() > 0
  page:find("empty").visible = list:count() == 0
end

---@param page kiln.Widget
---@return kiln.Save?
function save_list.get_selected(page)
  local list = page:find("saves")
  return list.selected > 0 and list:child(list.selected).data or nil
end

---@param save kiln.Save
function save_list.ask_to_delete(save)
  dialogs.confirm(kiln.tr("Delete this saved game?"), saving.name(save), kiln.tr("Delete"), function()
    local is_deleted, message = kiln.delete_save(save.slot)
    if not is_deleted then
      dialogs.tell(kiln.tr("The saved game could not be deleted"), message)
    end
  end)
end

return save_list
