-- Tells of items that are gained and of quests that move on, whichever mode is on top.

local items = require "simulation/lib/items"
local quests = require "gui/lib/quests"
local story = require "simulation/lib/story"
local things = require "gui/lib/things"
local toasts = require "gui/lib/toasts"

---@class StoryOverlay: kiln.Mode
---@field progress? table<string, integer> How many entries each quest had; -1 once it was done.
local Story = {}

---@param quest QuestState
---@return integer
local function measure(quest)
  return quest.is_done and -1 or #quest.entries
end

function Story:loaded()
  self.progress = {}
  for _, quest in ipairs(quests.list()) do
    self.progress[quest.template] = measure(quest)
  end
end

---@param quest QuestState
---@param is_new boolean
local function announce(quest, is_new)
  local news = (quest.is_done and kiln.tr("Quest complete")) or (is_new and kiln.tr("New quest")) or nil
  toasts.show { title = news or kiln.tr("Journal updated"), text = quest.name, icon = quest.icon }
  if news then
    kiln.play_sound("interface/achievement")
  end
end

---@param change kiln.FactChange
local function tell_of_item(change)
  if items.is_item(change.name) and change.after > change.before and not story.focus("trade") then
    local item, count = things.of_template(change.name), change.after - change.before
    toasts.show { title = count > 1 and string.format("%s × %d", item.name, count) or item.name, icon = item.icon }
  end
end

---@param name string
---@param changes kiln.FactChange[]
function Story:notice(name, changes)
  if name ~= "facts" then
    return
  end
  for _, change in ipairs(changes) do
    tell_of_item(change)
  end
  local before = self.progress
  self:loaded()
  for _, quest in ipairs(before and quests.list() or {}) do
    if before[quest.template] ~= measure(quest) then
      announce(quest, before[quest.template] == nil)
    end
  end
end

return Story
