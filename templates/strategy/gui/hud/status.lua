-- The parts of the HUD that do not depend on the selection: resources, the clock, idle workers and control groups.
local economy = require "simulation/lib/economy"
local lists = require "simulation/lib/lists"
local me = require "gui/hud/me"
local selection = require "gui/hud/selection"
local words = require "gui/hud/words"
local work = require "simulation/lib/work"

local status = {}

---@return kiln.Entity[]
function status.find_idle_workers()
  return lists.filter(me.find_all("Worker"), function(worker)
    return not work.get_order(worker)
  end)
end

---@param row kiln.Widget
---@param chosen Selection
local function show_groups(row, chosen)
  local numbers = {}
  for number = 1, selection.GROUPS do
    if selection.get_group(chosen, number)[1] then
      table.insert(numbers, number)
    end
  end
  row:set_count(#numbers, "group")
  for index, button in ipairs(row:children()) do
    local members = selection.get_group(chosen, numbers[index])
    button.data = numbers[index]
    button:find("number").text = tostring(numbers[index])
    button:find("icon").picture = kiln.get(members[1], "Portrait").Icon
    button:find("size").text = "×" .. #members
  end
end

---@param play Play
---@param account Account
function status.refresh(play, account)
  local page, population, room = play.page, economy.count_population(me.PLAYER)
  page:find("wood").text = tostring(account.wood)
  page:find("gold").text = tostring(account.gold)
  page:find("population"):set {
    text = population .. " / " .. room, text_colour = population >= room and "#ff8070" or "#f3ead7",
  }
  page:find("clock").text = words.clock((kiln.time()))

  local idle, soldiers = #status.find_idle_workers(), #me.find_all("Soldier")
  page:find("select_army").visible = soldiers > 0
  page:find("army_count").text = tostring(soldiers)
  page:find("next_idle_worker").visible = idle > 0
  page:find("idle_count").text = tostring(idle)
  show_groups(page:find("groups"), play.selection)
end

return status
