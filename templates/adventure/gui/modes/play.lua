-- Exploring. Base's gui/lib/explorer.lua steers Wren, and opens the modes for dialogues, shops, battles and doors.

local cards = require "gui/hud/cards"
local controls = require "gui/lib/controls"
local explorer = require "gui/lib/explorer"
local saving = require "gui/lib/saving"
local story = require "simulation/lib/story"
local things = require "gui/lib/things"
local toasts = require "gui/lib/toasts"

---@class AdventurePlay: Explorer
---@field scene? string The map that it last showed.
---@field place_seconds number For which its name has been shown.
local Play = { page = "play", contexts = { "play", "avatar", "adventure" }, shows_world = true, runs_world = true }

local PLACE_SECONDS = 3
local HINTS = {
  { commands = { "walk_forward", "walk_left", "walk_back", "walk_right" }, text = --[[tr]] "Walk" },
  { commands = { "look_left", "look_right" }, text = --[[tr]] "Look" },
  { commands = { "swing" }, text = --[[tr]] "Swing" },
  { commands = { "party" }, text = --[[tr]] "Party" },
  { commands = { "journal" }, text = --[[tr]] "Journal" },
}

---@param commands string[]
---@return string
local function name_controls(commands)
  if #commands > 1 and kiln.last_device() == "pad" then
    return #commands > 2 and kiln.tr("Left stick") or kiln.tr("Right stick")
  end
  local names = {}
  for _, command in ipairs(commands) do
    names[#names + 1] = controls.hint(command)
  end
  return table.concat(names, " ")
end

function Play:show_hints()
  local row = self.page:find("hints")
  row.visible = kiln.setting("hints", true)
  row:set_count(#HINTS, "hint")
  for number, hint in ipairs(HINTS) do
    row:child(number):find("control").text = name_controls(hint.commands)
    row:child(number):find("text").text = hint.text
  end
end

function Play:show_party()
  local list, members = self.page:find("members"), kiln.system("Party").members
  list:set_count(#members, "member")
  for number, member in ipairs(members) do
    cards.show(list:child(number), member)
  end
  self.page:find("coins").text = tostring(story.get("items/coins"))
end

---On coming through a door, it names the place and saves the game.
---@param seconds number
function Play:greet_place(seconds)
  local label = self.page:find("place")
  if self.scene ~= kiln.scene() then
    label.text = things.of_entity(kiln.find_all({ component = "Setting" })[1]).name
    saving.map_name = label.text
    if self.scene and kiln.about().host == "player" then
      saving.autosave()
    end
    self.scene, self.place_seconds = kiln.scene(), 0
    label:fade(1, 0.5)
  elseif self.place_seconds < PLACE_SECONDS then
    self.place_seconds = self.place_seconds + seconds
    if self.place_seconds >= PLACE_SECONDS then
      label:fade(0, 1)
    end
  end
end

---@param seconds number
function Play:update(seconds)
  explorer.update(self, seconds)
  if not story.focus() and story.get("begun") ~= 0 then
    self:greet_place(seconds)
  end
  self:show_party()
  self:show_hints()
end

---@param command string
function Play:pressed(command)
  if command == "pause" or command == "party" then
    kiln.push_mode(command)
  elseif command == "swing" then
    kiln.command("swing")
  else
    explorer.pressed(self, command)
  end
end

---@param name string
---@param data any
function Play:notice(name, data)
  explorer.notice(self, name)
  if name == "joined" then
    local member = things.of_template(data)
    toasts.show { title = kiln.tr("%s has joined the party"):format(member.name), icon = member.icon }
    kiln.play_sound("quest")
  elseif name == "level" then
    local text = kiln.tr("Everyone is stronger, and fully restored.")
    toasts.show { title = kiln.tr("Level %d"):format(data), text = text, icon = "icons/party.png" }
  end
end

function Play.pointer() end

Play.reset = explorer.reset
Play.draw = explorer.draw
Play.resume = explorer.resume

return Play
