local effects = require "simulation/lib/effects"
local fighters = require "simulation/lib/fighters"
local items = require "simulation/lib/items"
local story = require "simulation/lib/story"

local Party = kiln.component {
  name = "Party",
  help = "Keeps the members' health and gear through every map. They share the fact called experience",
  fields = {
    { key = "Members", type = "words",
      help = "Templates. The first leads, and each other joins once the fact of its name is set" },
    { key = "Entrance", type = "text", default = "Entrance", help = "Where the leader starts, on a map that lacks one" },
    { key = "FirstLevelAt", type = "integer", default = 20, min = 1, max = 100000,
      help = "The experience that level 2 takes. Each later level takes that much more than the last did" },
    { key = "Growth", type = "integer", default = 14, min = 0, max = 200, unit = "%", help = "What each level adds" },
  },
}

function Party:init()
  ---@type Combatant[] In the order in which they joined.
  self.members = {}
  self.level = 1
  kiln.after(self, 0, "set_out")
end

---A map that has no hero, as when the editor plays the cave, gets one at its entrance.
function Party:set_out()
  local entrance = kiln.find(self.Entrance)
  if entrance and not story.avatar() then
    local x, z = kiln.position(entrance)
    local name = kiln.template_values(self.Members[1]).Identity.GenericName
    kiln.spawn(self.Members[1], { x = x, z = z, yaw = kiln.yaw(entrance), name = name })
  end
  self:on_FactsChanged()
end

---@param member Combatant
function Party:work_out(member)
  local growth = 1 + (self.level - 1) * self.Growth / 100
  member.stats = fighters.work_out_stats(kiln.get(member.entity, "Fighter"), growth, member.gear)
  local weapon = member.gear.weapon and kiln.template_values(member.gear.weapon).Gear
  kiln.set(member.entity, "VisualActor", { Selections = weapon and weapon.Variant or "" })
end

---The one of the same name who stood in the village makes way.
---@param template string
---@return kiln.Entity
local function spawn_member(template)
  local name = kiln.template_values(template).Identity.GenericName
  local stand_in = kiln.find(name)
  local x, z = kiln.position(stand_in or story.avatar())
  local yaw = kiln.yaw(stand_in or story.avatar())
  if stand_in then
    kiln.set_name(stand_in, nil)
    kiln.destroy(stand_in)
  end
  return kiln.spawn(template, { x = x, z = z, yaw = yaw, name = name })
end

---@param template string
---@return boolean
function Party:has_member(template)
  for _, member in ipairs(self.members) do
    if member.template == template then
      return true
    end
  end
  return false
end

function Party:welcome_members()
  for number, template in ipairs(self.Members) do
    if (number == 1 or story.get(template) ~= 0) and not self:has_member(template) then
      local member = { template = template, entity = number == 1 and story.avatar() or spawn_member(template), gear = {} }
      self:work_out(member)
      member.health, member.spirit = member.stats.Health, member.stats.Spirit
      table.insert(self.members, member)
      if number > 1 then
        kiln.notify("joined", template)
      end
    end
  end
end

function Party:restore()
  for _, member in ipairs(self.members) do
    member.health, member.spirit = member.stats.Health, member.stats.Spirit
  end
end

function Party:on_FactsChanged()
  if story.avatar() then
    self:welcome_members()
  end
  local level = fighters.level(self, story.get("experience"))
  if level > self.level then
    self.level = level
    for _, member in ipairs(self.members) do
      self:work_out(member)
      effects.show("effects/level_up", member.entity)
    end
    self:restore()
    kiln.play_sound("level_up")
    kiln.notify("level", level)
  end
end

---@param member Combatant
---@param slot string
---@param item? string Without one, the slot is emptied.
function Party:equip(member, slot, item)
  local old = member.gear[slot]
  member.gear[slot] = item
  self:work_out(member)
  -- Not through the Story, which would announce it as something gained.
  kiln.apply_effects(old and old .. " += 1" or "", story.facts())
  if item then
    story.add(item, -1)
  end
end

---@param member Combatant
---@param item string
function Party:use(member, item)
  local slot, ability = fighters.find_slot(member, item), kiln.template_values(item).Ability
  if slot then
    self:equip(member, slot, item)
  elseif ability then
    local what, amount = fighters.relief(ability, member, member)
    if amount > 0 then
      member[what] = member[what] + amount
      story.add(item, -1)
      effects.sound(ability.Sound, member.entity)
    end
  end
end

---@param command kiln.Command
function Party:command(command)
  local member = self.members[command.member or 0]
  if not member then
    return
  end
  kiln.notify("party")
  if story.focus() then
    return
  end
  local is_carried = type(command.item) == "string" and items.is_item(command.item) and story.get(command.item) > 0
  if command.name == "use_item" and is_carried then
    self:use(member, command.item)
  elseif command.name == "take_off" and member.gear[command.slot or ""] then
    self:equip(member, command.slot, nil)
  end
end
