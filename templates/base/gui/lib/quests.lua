-- The journal, as the game's facts make it read.

local dialogues = require "simulation/lib/dialogues"
local story = require "simulation/lib/story"
local things = require "gui/lib/things"

local quests = {}

---@class QuestState: Thing
---@field template string
---@field entries string[] Translated, oldest first.
---@field target string The name of the entity that the last entry is about, or "".
---@field is_done boolean

---@param template string
---@return QuestState?
local function read(template)
  local fields = kiln.template_values(template).Quest
  local lines = fields and fields.Journal ~= "" and dialogues.read_through(fields.Journal) or {}
  if #lines == 0 then
    return nil
  end
  local quest = things.of_template(template) --[[@as QuestState]]
  quest.template, quest.target, quest.is_done = template, lines[#lines].target, story.holds(fields.Done)
  quest.entries = {}
  for _, line in ipairs(lines) do
    table.insert(quest.entries, story.fill(kiln.tr(line.text)))
  end
  return quest
end

---@return QuestState[] begun Those under way come first.
function quests.list()
  local begun = {}
  for _, template in ipairs(kiln.system("Story").Quests) do
    begun[#begun + 1] = read(template)
  end
  table.sort(begun, function(first, second)
    return second.is_done and not first.is_done
  end)
  return begun
end

---@param name string
---@return kiln.Entity? place The entity of that name, or else the Portal that leads to it.
function quests.locate(name)
  local entity = kiln.find(name)
  if entity then
    return entity
  end
  local way_out
  for _, portal in ipairs(kiln.find_all { component = "Portal" }) do
    local names, usable = kiln.get(portal, "Portal").LeadsTo, kiln.get(portal, "Usable")
    for _, beyond in ipairs(names) do
      if beyond == name then
        return portal
      end
    end
    way_out = way_out or (#names == 0 and usable and usable.Active and portal) or nil
  end
  return way_out
end

return quests
