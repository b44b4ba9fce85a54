local menu = require "gui/lib/menu"
local quests = require "gui/lib/quests"
local things = require "gui/lib/things"

---@class JournalMode: kiln.Mode
local Journal = menu.new("journal")
Journal.contexts = { "avatar", "menu" }

function Journal:reset()
  local list = self.page:find("quests")
  for _, quest in ipairs(quests.list()) do
    local row = list:add("quest", { data = quest })
    things.show(row, quest)
    row:find("done").visible = quest.is_done
  end
  self.page:find("empty").visible = list:count() == 0
  self.page:find("book").visible = list:count() > 0
  if list:count() > 0 then
    list:child(1):focus()
    self:open_at(list:child(1))
  end
end

---@param row kiln.Widget
function Journal:open_at(row)
  local quest, entries = row.data, self.page:find("entries")
  things.show(self.page:find("heading"), quest)
  entries:clear()
  for number, text in ipairs(quest.entries) do
    local is_past = number < #quest.entries or quest.is_done
    local entry = entries:add("note", { opacity = is_past and 0.6 or 1 })
    entry:find("mark").text = is_past and "✓" or "▸"
    entry:find("text").text = text
  end
  entries:child(entries:count()):reveal()
end

---@param command string
function Journal.pressed(_, command)
  if command == "journal" then
    kiln.pop_mode()
  end
end

return Journal
