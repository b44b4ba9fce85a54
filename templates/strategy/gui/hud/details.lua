-- The panel that describes the selection: one thing in full, or a group as portraits.
local economy = require "simulation/lib/economy"
local me = require "gui/hud/me"
local selection = require "gui/hud/selection"
local words = require "gui/hud/words"

local details = {}

local COLUMNS, MOST_PORTRAITS = 10, 20

---@param entity kiln.Entity
---@return string markup
local function list_figures(entity)
  local figures = {}
  local attack, housing = kiln.get(entity, "Attack"), kiln.get(entity, "Housing")
  local supply, gatherer = kiln.get(entity, "Supply"), kiln.get(entity, "Gatherer")
  if attack then
    table.insert(figures, words.amount("attack", attack.Damage))
  end
  if housing then
    table.insert(figures, words.amount("population", housing.Room))
  end
  if supply then
    table.insert(figures, words.amount(supply.Resource, math.ceil(supply.Amount)))
  end
  if gatherer and gatherer.load >= 1 then
    table.insert(figures, words.amount(gatherer.resource, gatherer.load))
  end
  return table.concat(figures, "     ")
end

---@param row kiln.Widget
---@param trainer table?
local function show_queue(row, trainer)
  local queue = trainer and trainer.queue or {}
  row.visible = #queue > 0
  row:set_count(#queue, "queued")
  for index, button in ipairs(row:children()) do
    button:find("icon").picture = kiln.template_values(queue[index]).Portrait.Icon
    button:find("bar"):set {
      visible = index == 1, value = trainer.progress, accent = trainer.needs_room and "#e0503c" or "#ffd982",
    }
  end
end

---@param entity kiln.Entity
---@return string
local function describe(entity)
  if kiln.has(entity, "Building") and not kiln.has_class(entity, economy.FINISHED) then
    return string.format(kiln.tr("Being built: %d%%"), math.floor(100 * kiln.get(entity, "Building").Progress))
  end
  return kiln.tr(kiln.get(entity, "Identity").Tooltip)
end

---@param panel kiln.Widget
---@param entity kiln.Entity
local function show_one(panel, entity)
  local health, owner = kiln.get(entity, "Health"), kiln.owner(entity)
  panel:find("portrait").picture = kiln.get(entity, "Portrait").Icon
  panel:find("name").text = kiln.get(entity, "Identity").GenericName
  panel:find("owner").text = (owner == 0 or owner == me.PLAYER) and "" or words.name_player(owner)
  panel:find("figures").text = list_figures(entity)
  local armour = kiln.get(entity, "Armour")
  local protection = armour and string.format(kiln.tr("%g melee, %g ranged"), armour.Melee, armour.Ranged)
  panel:find("armour").text = protection and "[icon=armour] " .. protection or ""

  local bar = panel:find("health")
  bar.visible = health ~= nil
  if health then
    bar:set { value = health.points / health.Max, text = string.format("%d / %g", math.ceil(health.points), health.Max) }
  end

  local queue = panel:find("queue")
  show_queue(queue, me.owns(entity) and kiln.get(entity, "Trainer") or nil)
  panel:find("about"):set { visible = not queue.visible, text = describe(entity) }
end

---@param grid kiln.Widget
---@param units kiln.Entity[]
local function show_many(grid, units)
  grid.columns = math.min(#units, COLUMNS)
  grid:set_count(math.min(#units, MOST_PORTRAITS), "member")
  for index, button in ipairs(grid:children()) do
    local unit = units[index]
    local health, is_overflow = kiln.get(unit, "Health"), index == MOST_PORTRAITS and #units > MOST_PORTRAITS
    button.data = unit
    button:find("icon"):set { picture = kiln.get(unit, "Portrait").Icon, opacity = is_overflow and 0.25 or 1 }
    button:find("bar").value = health.points / health.Max
    button:find("more").text = is_overflow and "+" .. (#units - index + 1) or ""
  end
end

---@param play Play
function details.refresh(play)
  local entities = selection.get(play.selection)
  local one, many = play.page:find("one"), play.page:find("many")
  one.visible, many.visible = #entities == 1, #entities > 1
  if #entities == 1 then
    show_one(one, entities[1])
  elseif #entities > 1 then
    show_many(many, entities)
  end
end

return details
