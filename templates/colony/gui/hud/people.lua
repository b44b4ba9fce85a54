-- The row of portraits, and the panel of the selected colonist with their three queues.
local words = require "gui/hud/words"

local people = {}

local MOST_PORTRAITS = 10
local QUEUES = { "reactive", "immediate", "long_term" }
local TRADES = { "build", "gather", "mine", "farm", "haul" }
local DIM = "[color=#8c98aa]%s[/color]"

---@param entity kiln.Entity
---@return string? icon For what they are short of.
function people.find_need(entity)
  local needs = kiln.get(entity, "Needs")
  return needs and (needs.Food < needs.Urge and "icons/food.png" or needs.Rest < needs.Urge and "icons/moon.png") or nil
end

---Each task is on a line of its own, under the one that it is a part of.
---@param queue base.Order[]
---@param is_running boolean
---@return string markup
local function describe_queue(queue, is_running)
  local lines = {}
  for number, order in ipairs(queue) do
    for depth, task in ipairs(order) do
      local text = words.describe_task(task)
      if depth > 1 then
        text = string.format("%" .. 3 * (depth - 2) + 1 .. "s› %s", "", text)
      elseif not is_running or number > 1 then
        text = string.format(kiln.tr("%s (waiting)"), text)
      end
      table.insert(lines, is_running and number == 1 and text or string.format(DIM, text))
    end
  end
  return #lines > 0 and table.concat(lines, "\n") or string.format(DIM, "–")
end

---@param panel kiln.Widget
---@param entity kiln.Entity
local function show_colonist(panel, entity)
  local colonist, needs, health = kiln.get(entity, "Colonist"), kiln.get(entity, "Needs"), kiln.get(entity, "Health")
  panel:find("portrait").picture = kiln.get(entity, "Portrait").Icon
  panel:find("name").text = colonist.Name
  panel:find("load").text = colonist.load and words.list_goods { [colonist.load.item] = colonist.load.amount } or ""
  panel:find("health").value = health.points / health.Max
  panel:find("fullness").value = needs.Food
  panel:find("rest").value = needs.Rest
  for _, trade in ipairs(TRADES) do
    panel:find("favour_" .. trade):set { checked = colonist.Favourite == trade, data = trade }
  end

  local agent = kiln.get(entity, "Agent")
  for _, name in ipairs(QUEUES) do
    panel:find(name).outline = agent.queue == name and "#ffd982" or "none"
    panel:find(name .. "_tasks").text = describe_queue(agent.queues[name], agent.queue == name)
  end
end

---@param play Play
---@param colony table
function people.refresh(play, colony)
  local row = play.page:find("people")
  row:set_count(math.min(#colony.people, MOST_PORTRAITS), "person")
  for number, button in ipairs(row:children()) do
    local entity = colony.people[number]
    local health, need = kiln.get(entity, "Health"), people.find_need(entity)
    button:set { data = entity, checked = entity == play.selected }
    button:find("icon").picture = kiln.get(entity, "Portrait").Icon
    button:find("who").text = kiln.get(entity, "Colonist").Name
    button:find("bar").value = health.points / health.Max
    button:find("need"):set { picture = need, visible = need ~= nil }
  end

  play.selected = kiln.has(play.selected, "Colonist") and kiln.has(play.selected, "Agent") and play.selected or nil
  play.page:find("colonist").visible = play.selected ~= nil
  if play.selected then
    show_colonist(play.page:find("colonist"), play.selected)
  end
end

return people
