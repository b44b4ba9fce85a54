-- The mods in the player's folders: which are on, and in what order. Nothing changes until they are applied.

local dialogs = require "gui/lib/dialogs"
local menu = require "gui/lib/menu"
local mod_list = require "gui/lib/mod-list"

---@class ModsMode: kiln.Mode
---@field mods kiln.Mod[]
---@field has_changes boolean
local Mods = menu.new("mods")

local DIMMED = 0.55

function Mods:reset()
  menu.keep_backdrop_running(self)
  local folders = kiln.mod_folders()
  for _, id in ipairs { "folders", "open_folder", "refresh", "apply" } do
    self.page:find(id).visible = #folders > 0
  end
  self.page:find("folder_paths").text = table.concat(folders, "\n")
  self.page:find("empty_text").text = #folders > 0 and --[[tr]] "There are no mods yet. Put one in a folder below."
    or --[[tr]] "In the editor, a game is played without its player’s mods."
  self.has_changes = false
  self:show(kiln.mods())
  self.page:find(#self.mods > 0 and "list" or "back"):focus()
end

---@return kiln.Mod? mod, integer place
function Mods:get_selected()
  local place = self.page:find("list").selected
  return self.mods[place], place
end

---@param row kiln.Widget
---@param mod kiln.Mod
local function fill_row(row, mod)
  row:find("switch"):set { checked = mod.enabled, data = mod.name }
  row:find("label"):set { text = mod.label, opacity = mod.enabled and 1 or DIMMED }
  row:find("version").text = mod.version
  row:find("warning").visible = mod.flaw ~= nil
end

---@param mods kiln.Mod[]
---@param name? string Of the one to select.
function Mods:show(mods, name)
  self.mods = mods
  local list = self.page:find("list")
  list:set_count(#mods, "mod")
  for place, mod in ipairs(mods) do
    fill_row(list:child(place), mod)
  end
  list.selected = select(2, mod_list.find(mods, name or "")) or math.min(#mods, 1)
  self.page:find("content").visible = #mods > 0
  self.page:find("empty").visible = #mods == 0
  self.page:find("apply").enabled = self.has_changes or not mod_list.is_running(mods)
  self:select()
end

function Mods:select()
  local mod, place = self:get_selected()
  if not mod then
    return
  end
  self.page:find("list"):child(place):reveal()
  self.page:find("mod_label").text = mod.label
  self.page:find("mod_version"):set {
    text = string.format(kiln.tr("Version %s"), mod.version), visible = mod.version ~= "",
  }
  self.page:find("description"):set { text = mod.description, visible = mod.description ~= "" }
  self.page:find("flaw"):set { text = mod.flaw and mod_list.describe_flaw(mod.flaw) or "", visible = mod.flaw ~= nil }
  self.page:find("toggle").text = mod.enabled and --[[tr]] "Switch Off" or --[[tr]] "Switch On"
  self.page:find("earlier").enabled = mod_list.can_swap(self.mods[place - 1], mod)
  self.page:find("later").enabled = mod_list.can_swap(mod, self.mods[place + 1])
end

---Asks how the list would load as it now stands.
---@param mod kiln.Mod The one that was changed.
function Mods:note_change(mod)
  self.has_changes = true
  self:show(kiln.mods(mod_list.to_choices(self.mods)), mod.name)
end

---@param switch kiln.Widget
function Mods:switch(switch)
  local mod = mod_list.find(self.mods, switch.data)
  mod_list.switch(self.mods, mod, switch.checked)
  self:note_change(mod)
end

function Mods:toggle()
  local mod = self:get_selected()
  mod_list.switch(self.mods, mod, not mod.enabled)
  self:note_change(mod)
end

---@param button kiln.Widget
function Mods:move(button)
  local mod, place = self:get_selected()
  table.insert(self.mods, place + (button.id == "earlier" and -1 or 1), table.remove(self.mods, place))
  self:note_change(mod)
  if not button.enabled then
    self.page:find("list"):focus()
  end
end

---Finds what has been put in the folders since the page was opened. The choices stay.
function Mods:refresh()
  local selected = self:get_selected()
  kiln.mods()
  self:show(kiln.mods(mod_list.to_choices(self.mods)), selected and selected.name)
end

function Mods.open_folder()
  if not kiln.open_mod_folder() then
    dialogs.tell(kiln.tr("The folder could not be opened"), kiln.mod_folders()[1])
  end
end

function Mods:apply()
  local is_applied, message = kiln.apply_mods(mod_list.to_choices(self.mods))
  if not is_applied then
    dialogs.tell(kiln.tr("The mods could not be applied"), message)
  end
end

function Mods:back()
  if self.has_changes then
    local text = kiln.tr("Your changes to the mods have not been applied.")
    dialogs.confirm(kiln.tr("Discard your changes?"), text, kiln.tr("Discard"), kiln.pop_mode)
  else
    kiln.pop_mode()
  end
end

return Mods
