-- The stock, the day, the goal, the coming raid, and what is going wrong.
local goods = require "simulation/lib/goods"
local saving = require "gui/lib/saving"
local words = require "gui/hud/words"

local status = {}

local BEACON = "structures/beacon"
local MOST_ASKED = 12 -- Colonists, whether they are idle.
local TROUBLE_TIME = 12 -- Seconds of the game for which a full stockpile is spoken of.

---@param colony table
---@return string text, string? goods, number? progress
local function describe_goal(colony)
  local beacon, site = kiln.get(colony.beacon, "Beacon"), kiln.get(colony.beacon_site, "Site")
  if beacon and beacon.answered_at then
    local left = math.max(beacon.answered_at - kiln.time(), 0)
    local text = string.format(kiln.tr("Keep it burning: %s"), saving.format_duration(math.ceil(left)))
    return text, nil, 1 - left / math.max(beacon.BurnTime, 1)
  elseif beacon then
    return kiln.tr("Light it when you are ready for a fight")
  elseif site and words.list_goods(site.lacks) ~= "" then
    return kiln.tr("The beacon still needs"), words.list_goods(site.lacks)
  elseif site then
    return kiln.tr("The beacon is rising"), nil, site.worked / site.work_time
  end
  return kiln.tr("Build a beacon to call a ship"), words.list_goods(goods.cost_of(kiln.template_values(BEACON).Structure))
end

---@param page kiln.Widget
---@param colony table
local function show_goal(page, colony)
  local text, cost, progress = describe_goal(colony)
  page:find("goal").visible = not colony.outcome
  page:find("goal_text").text = text
  page:find("goal_goods"):set { text = cost or "", visible = cost ~= nil }
  page:find("goal_bar"):set { value = progress or 0, visible = progress ~= nil }
  page:find("ignite").visible = not cost and not progress
end

---@param play Play
---@param colony table
local function show_raid(play, colony)
  local raids, text = kiln.get(colony.raids, "Raids"), nil
  play.coming_raid = raids and raids.coming
  if raids and colony.is_raided then
    local count = #raids.raiders
    text = kiln.tr_plural("%d raider! Right-click to rally your people", "%d raiders! Right-click to rally your people",
      count):format(count)
  elseif play.coming_raid then
    local count, left = raids.coming.size, saving.format_duration(math.max(math.ceil(raids.due_at - kiln.time()), 0))
    text = kiln.tr_plural("%d raider comes %s in %s", "%d raiders come %s in %s", count)
    text = text:format(count, words.describe_origin(raids.coming), left)
  end
  play.page:find("raid"):set { text = text or "", visible = text ~= nil and not colony.outcome }
end

---@param colony table
---@return integer
local function count_idle(colony)
  local count = 0
  for number = 1, math.min(#colony.people, MOST_ASKED) do
    count = count + (kiln.get(colony.people[number], "Colonist").is_idle and 1 or 0)
  end
  return count
end

---@param play Play
---@param colony table
---@return string[]
local function list_troubles(play, colony)
  local troubles, short = {}, {}
  for _, item in ipairs(goods.ITEMS) do
    short[item] = colony.wanted[item] - colony.stock[item]
  end
  if words.list_goods(short) ~= "" then
    table.insert(troubles, string.format(kiln.tr("Your plans are short of %s"), words.list_goods(short)))
  end
  if colony.statistics.meals > 0 and colony.stock.food < #colony.people then
    table.insert(troubles, kiln.tr("Food is running out"))
  end
  if play.crowded_at and kiln.time() - play.crowded_at < TROUBLE_TIME then
    table.insert(troubles, kiln.tr("There is no room in a stockpile"))
  end
  if colony.unreachable > 0 then
    table.insert(troubles, kiln.tr("Some work cannot be reached. Is a door missing?"))
  end
  if count_idle(colony) * 2 > math.min(#colony.people, MOST_ASKED) then
    table.insert(troubles, kiln.tr("Your people have nothing to do"))
  end
  return colony.outcome and {} or troubles
end

---@param play Play
---@param colony table
function status.refresh(play, colony)
  local page = play.page
  for _, item in ipairs(goods.ITEMS) do
    local stock, wanted = colony.stock[item], colony.wanted[item]
    local colour = wanted > stock and "#ff9a88" or "#a9b4c4"
    page:find(item).text = wanted > 0 and string.format("%d[size=0.7][color=%s] /%d[/color][/size]", stock, colour, wanted)
      or tostring(stock)
  end
  local calendar = kiln.get(colony.calendar, "Calendar") or { day = 1 }
  page:find("sky").picture = calendar.is_night and "icons/moon.png" or "icons/sun.png"
  page:find("day").text = string.format(kiln.tr("Day %d"), calendar.day)
  show_goal(page, colony)
  show_raid(play, colony)

  local troubles = list_troubles(play, colony)
  page:find("troubles"):set_count(#troubles, "Label")
  for number, label in ipairs(page:find("troubles"):children()) do
    label:set { text = troubles[number], style = "trouble", translate = false }
  end
end

return status
