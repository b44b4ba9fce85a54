-- Settings take effect as they are changed, and are remembered.

local binding_rows = require "gui/lib/binding-rows"
local game = require "gui/game"
local menu = require "gui/lib/menu"
local option_rows = require "gui/lib/option-rows"

---@class OptionsMode: kiln.Mode
---@field tab integer
---@field bindings BindingRows
local Options = menu.new("options")

local TABS = { "general", "display", "sound", "controls" }
local BUSES = { "master", "music", "effects", "ambience", "interface", "voice" }

---@type GameOption
local AUTOSAVE = {
  key = "autosave_minutes",
  label = --[[tr]] "Autosave",
  default = "5",
  choices = {
    { value = "0", text = --[[tr]] "Never" },
    { value = "1", text = --[[tr]] "Every minute" },
    { value = "5", text = --[[tr]] "Every 5 minutes" },
    { value = "15", text = --[[tr]] "Every 15 minutes" },
  },
}

---@type GameOption
local FULLSCREEN = { key = "fullscreen", label = --[[tr]] "Full screen" }

---@type GameOption
local QUALITY = {
  key = "quality",
  label = --[[tr]] "Effects",
  choices = {
    { value = "automatic", text = --[[tr]] "Automatic" },
    { value = "low", text = --[[tr]] "Low" },
    { value = "medium", text = --[[tr]] "Medium" },
    { value = "high", text = --[[tr]] "High" },
  },
}

---@return GameOption
local function describe_languages()
  local choices = {}
  for _, language in ipairs(kiln.languages()) do
    choices[#choices + 1] = { value = language.code, text = language.name }
  end
  return { key = "language", label = --[[tr]] "Language", choices = choices, default = kiln.language() }
end

---@param parent kiln.Widget
---@param options GameOption[]
local function add_settings(parent, options)
  for _, option in ipairs(options) do
    option_rows.add(parent, option, kiln.setting(option.key, option_rows.default(option)), function(value)
      kiln.set_setting(option.key, value)
    end)
  end
end

---@param slider kiln.Widget Its id names a setting from 0 to 1, which it shows as a percentage.
local function show_share(slider)
  slider.value = 100 * kiln.setting(slider.id, 1)
end

function Options:reset()
  menu.keep_backdrop_running(self)
  local languages = describe_languages()
  add_settings(self.page:find("general_rows"), #languages.choices > 1 and { languages, AUTOSAVE } or { AUTOSAVE })
  add_settings(self.page:find("general_rows"), game.settings or {})
  add_settings(self.page:find("display_rows"), { FULLSCREEN, QUALITY })
  show_share(self.page:find("world_scale"))
  for _, bus in ipairs(BUSES) do
    show_share(self.page:find("volume_" .. bus))
  end

  -- The editor's view has settings of its own.
  local is_in_editor = kiln.about().host == "editor"
  self.page:find("display_settings").enabled = not is_in_editor
  self.page:find("display_note").visible = is_in_editor

  self.bindings = binding_rows.new(self.page:find("bindings"), self.page:find("controls_hint"))
  self:show_tab(1)
end

---@param tab integer
function Options:show_tab(tab)
  self.tab = tab
  for number, name in ipairs(TABS) do
    self.page:find(name).checked = number == tab
    self.page:find(name .. "_tab").visible = number == tab
  end
  binding_rows.refresh(self.bindings) -- The language may have changed.
  self.page:find("restore").visible = TABS[tab] == "controls"
  self.page:find(TABS[tab]):focus()
end

---@param button kiln.Widget
function Options:choose_tab(button)
  self:show_tab(button.index)
end

---@param command string
function Options:pressed(command)
  if command == "ui_next_tab" then
    self:show_tab(self.tab % #TABS + 1)
  elseif command == "ui_previous_tab" then
    self:show_tab((self.tab - 2) % #TABS + 1)
  end
end

---@param slider kiln.Widget
function Options.set_share(_, slider)
  kiln.set_setting(slider.id, slider.value / 100)
end

---@param control? string
function Options:captured(control)
  binding_rows.finish(self.bindings, control)
end

function Options:restore_controls()
  kiln.set_setting("bindings", nil)
  binding_rows.refresh(self.bindings)
end

return Options
