-- The members with their gear, and the bag. What is chosen in the bag is used on the member who is shown.

local cards = require "gui/hud/cards"
local fighters = require "simulation/lib/fighters"
local items = require "simulation/lib/items"
local menu = require "gui/lib/menu"
local story = require "simulation/lib/story"
local things = require "gui/lib/things"

---@class PartyMode: kiln.Mode
---@field number integer Of the member who is shown.
---@field member Combatant
local Party = menu.new("party")
Party.contexts = { "adventure", "menu" }

local SLOT_NAMES = { weapon = --[[tr]] "Weapon", armour = --[[tr]] "Armour", charm = --[[tr]] "Charm" }

function Party:reset()
  self.number = 1
  self:refresh()
  self.page:find("members"):child(1):focus()
end

---@param party table
function Party:show_level(party)
  local from, to = fighters.experience_for(party, party.level), fighters.experience_for(party, party.level + 1)
  self.page:find("level").text = kiln.tr("Level %d"):format(party.level)
  cards.fill_bar(self.page:find("experience"), story.get("experience") - from, to - from)
end

function Party:show_member()
  local member, slots = self.member, self.page:find("slots")
  things.show(self.page:find("member"), things.of_entity(member.entity))
  for _, name in ipairs { "Attack", "Defence", "Speed" } do
    self.page:find(name).text = tostring(member.stats[name])
  end
  slots:set_count(#fighters.SLOTS, "slot")
  for number, slot in ipairs(fighters.SLOTS) do
    local row, item = slots:child(number), member.gear[slot]
    row:set { id = slot, data = item or false }
    row:find("kind").text = SLOT_NAMES[slot]
    things.show(row, item and things.of_template(item) or { name = "–" })
  end
end

function Party:show_bag()
  local list, carried = self.page:find("bag"), items.list_carried()
  local had_focus = false
  for _, row in ipairs(list:children()) do
    had_focus = had_focus or (row.focused and row.index > #carried)
  end
  list:set_count(#carried, "item")
  for number, item in ipairs(carried) do
    local row = list:child(number):set { id = item, data = item }
    things.show(row, things.of_template(item))
    row:find("count").text = story.get(item) > 1 and "× " .. story.get(item) or ""
  end
  if had_focus then
    local last = list:child(#carried) or self.page:find("close")
    last:focus()
  end
end

function Party:refresh()
  local party, list = kiln.system("Party"), self.page:find("members")
  self.member = party.members[self.number]
  list:set_count(#party.members, "member")
  for number, member in ipairs(party.members) do
    cards.show(list:child(number):set { checked = number == self.number }, member)
  end
  self:show_level(party)
  self:show_member()
  self:show_bag()
end

---@param card kiln.Widget
function Party:pick_member(card)
  self.number = card.index
  self:refresh()
end

---@param row kiln.Widget
function Party:describe(row)
  self.page:find("help").text = row.data and things.of_template(row.data).text or ""
end

---The world stands still behind the menu, except for the moment that a command takes.
---@param command string
---@param data table
function Party:order(command, data)
  data.member = self.number
  kiln.command(command, data)
  self.runs_world = true
end

---@param row kiln.Widget
function Party:use(row)
  local ability, name = kiln.template_values(row.data).Ability, things.of_entity(self.member.entity).name
  local helps = ability and select(2, fighters.relief(ability, self.member, self.member)) > 0
  if helps or fighters.find_slot(self.member, row.data) then
    self:order("use_item", { item = row.data })
  else
    self.page:find("help").text = kiln.tr("%s has no use for that now."):format(name)
  end
end

---@param row kiln.Widget
function Party:take_off(row)
  self:order("take_off", { slot = row.id })
end

---@param name string
function Party:notice(name)
  if name == "party" then
    self.runs_world = false
    self:refresh()
  end
end

---@param command string
function Party:pressed(command)
  local step = (command == "ui_next_tab" and 1) or (command == "ui_previous_tab" and -1)
  local list = self.page:find("members")
  if step then
    self:pick_member(list:child((self.number - 1 + step) % list:count() + 1))
  elseif command == "party" then
    kiln.pop_mode()
  end
end

return Party
