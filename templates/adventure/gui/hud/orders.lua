-- The menu in which the player chooses what a member does with a turn: an action, perhaps an item, and a target.

local fighters = require "simulation/lib/fighters"
local items = require "simulation/lib/items"
local story = require "simulation/lib/story"
local things = require "gui/lib/things"

local orders = {}

---@class Orders
---@field panel kiln.Widget
---@field fight Fight
---@field go_back? fun()
---@field aimed integer[] The fighters that the focused row is about.

---@class OrderRow: Thing
---@field id string
---@field note? string At its right end.
---@field refusal? string Why it cannot be chosen.
---@field aimed? integer[]
---@field choose fun()

---@param menu Orders
---@param rows OrderRow[]
---@param go_back? fun()
local function offer(menu, rows, go_back)
  local list = menu.panel:find("orders")
  list:clear()
  menu.go_back = go_back
  for _, row in ipairs(rows) do
    local function describe()
      menu.aimed = row.aimed or {}
      menu.panel:find("help").text = row.refusal or row.text
    end
    local button = list:add("order", { id = row.id, opacity = row.refusal and 0.45 or 1 })
    things.show(button, row)
    button:find("note").text = row.note or ""
    button:on("enter", describe):on("click", row.refusal and describe or row.choose)
    if button.index == 1 then
      button:focus()
      describe()
    end
  end
end

---@param menu Orders
---@param command string
---@param data table
local function give(menu, command, data)
  data.turn = menu.fight.turn
  kiln.command(command, data)
  orders.close(menu)
end

---@param menu Orders
---@param ability table The fields of an Ability.
---@param target Combatant
---@return string
local function predict(menu, ability, target)
  local user = menu.fight.all[menu.fight.actor]
  if ability.Does == "harm" then
    return kiln.tr("Deals about %d."):format(fighters.damage(ability, user, target, 1))
  end
  local _, amount = fighters.relief(ability, user, target)
  return kiln.tr("Gives back %d."):format(amount)
end

---@param menu Orders
---@param template string
---@param targets integer[]
---@param go_back fun()
local function offer_targets(menu, template, targets, go_back)
  local ability, rows = kiln.template_values(template).Ability, {}
  if ability.Aim == "enemies" or ability.Aim == "self" or (#targets == 1 and ability.Aim == "enemy") then
    give(menu, "act", { ability = template, target = targets[1] })
    return
  end
  for _, index in ipairs(targets) do
    local target = menu.fight.all[index]
    local row = things.of_entity(target.entity) --[[@as OrderRow]]
    row.id, row.aimed, row.text = "target_" .. index, { index }, predict(menu, ability, target)
    row.note = string.format("%d / %d", target.health, target.stats.Health)
    function row.choose()
      give(menu, "act", { ability = template, target = index })
    end
    table.insert(rows, row)
  end
  offer(menu, rows, go_back)
end

---@param menu Orders
---@param template string With an Ability.
---@param go_back fun() Shows the list that this row is in.
---@return OrderRow
local function make_row(menu, template, go_back)
  local user, ability = menu.fight.all[menu.fight.actor], kiln.template_values(template).Ability
  local targets = fighters.list_targets(menu.fight.all, user, ability)
  local row = things.of_template(template) --[[@as OrderRow]]
  row.id, row.aimed = template, ability.Aim == "enemies" and targets or nil
  if items.is_item(template) then
    row.note = "× " .. story.get(template)
  elseif ability.Cost > 0 then
    row.note = "[color=#8fc7ff]" .. ability.Cost
  end
  if ability.Cost > user.spirit then
    row.refusal = kiln.tr("Not enough spirit. Guarding gives some back.")
  elseif #targets == 0 then
    row.refusal = kiln.tr("Nobody needs it.")
  end
  function row.choose()
    offer_targets(menu, template, targets, go_back)
  end
  return row
end

---@return string[] templates
local function list_remedies()
  local remedies = {}
  for _, template in ipairs(items.list_carried()) do
    remedies[#remedies + 1] = kiln.template_values(template).Ability and template or nil
  end
  return remedies
end

---@param menu Orders
---@param go_back fun()
local function offer_items(menu, go_back)
  local rows = {}
  for _, template in ipairs(list_remedies()) do
    rows[#rows + 1] = make_row(menu, template, function()
      offer_items(menu, go_back)
    end)
  end
  offer(menu, rows, go_back)
end

---@param menu Orders
---@param fight Fight
function orders.open(menu, fight)
  local function reopen()
    orders.open(menu, fight)
  end
  menu.fight, menu.panel.visible = fight, true
  local rows = {}
  for _, template in ipairs(kiln.get(fight.all[fight.actor].entity, "Fighter").Abilities) do
    table.insert(rows, make_row(menu, template, reopen))
  end

  local bag = { id = "bag", name = kiln.tr("Item"), text = kiln.tr("Use something from the bag."), icon = "icons/bag.png" }
  bag.refusal = #list_remedies() == 0 and kiln.tr("Nothing in the bag would help.") or nil
  function bag.choose()
    offer_items(menu, reopen)
  end
  local flee = { id = "flee", name = kiln.tr("Flee"), text = kiln.tr("Fight another day."), icon = "icons/flee.png" }
  flee.refusal = not kiln.get(fight.encounter, "Encounter").CanFlee and kiln.tr("There is no running from this.") or nil
  function flee.choose()
    give(menu, "flee", {})
  end
  table.insert(rows, bag)
  table.insert(rows, flee)
  offer(menu, rows)
end

---@param menu Orders
function orders.close(menu)
  menu.panel.visible, menu.aimed, menu.go_back = false, {}, nil
end

return orders
