-- What the selection can be told to do: the contents of the command card.
local economy = require "simulation/lib/economy"
local me = require "gui/hud/me"
local messages = require "gui/hud/messages"
local selection = require "gui/hud/selection"

local actions = {}

---@class Action
---@field icon string
---@field name string In English. The card translates it.
---@field help string
---@field cost? table
---@field is_checked? boolean
---@field run fun(is_repeated: boolean) With Shift, a unit is ordered five times.

-- The card has two rows of four slots, and each slot has its key.
actions.SLOTS = 8
local BUILDING_SLOTS = { 1, 2, 3, 4, 7, 8 }
local ATTACK_SLOT, STOP_SLOT, DEMOLISH_SLOT = 5, 6, 8

local BATCH = 5
local SECOND_THOUGHTS = 3 -- Seconds within which a demolition must be confirmed.

local FORMATIONS = {
  { shape = "line", name = --[[tr]] "Line", help = --[[tr]] "March on a wide front, with spears before bows." },
  { shape = "box", name = --[[tr]] "Box", help = --[[tr]] "March in a close square." },
  { shape = "wedge", name = --[[tr]] "Wedge", help = --[[tr]] "March behind one leader." },
}

---@param template string
---@param run fun(is_repeated: boolean)
---@return Action
local function offer(template, run)
  local values = kiln.template_values(template)
  local identity = values.Identity
  return { icon = values.Portrait.Icon, name = identity.GenericName, help = identity.Tooltip, cost = values.Cost, run = run }
end

---@param card table<integer, Action>
---@param play Play
---@param builder kiln.Entity
local function add_buildings(card, play, builder)
  for index, template in ipairs(kiln.get(builder, "Builder").Builds) do
    card[BUILDING_SLOTS[index] or actions.SLOTS + 1] = offer(template, function()
      local shortage = economy.find_shortage(economy.account(me.PLAYER), economy.cost_of(template))
      if shortage then
        play:notice("refused", { player = me.PLAYER, reason = shortage })
      else
        play.aim = { command = "build", template = template }
      end
    end)
  end
end

---@param card table<integer, Action>
---@param play Play
local function add_formations(card, play)
  for slot, formation in ipairs(FORMATIONS) do
    card[slot] = {
      icon = "icons/formation_" .. formation.shape .. ".png", name = formation.name, help = formation.help,
      is_checked = play.formation == formation.shape,
      run = function()
        play.formation = formation.shape
      end,
    }
  end
end

---@param card table<integer, Action>
---@param play Play
---@param units kiln.Entity[]
local function add_orders(card, play, units)
  card[ATTACK_SLOT] = {
    icon = "icons/attack_move.png", name = --[[tr]] "Advance",
    help = --[[tr]] "Go to a place, and fight any enemy on the way.",
    is_checked = play.aim ~= nil and play.aim.command == "attack_move",
    run = function()
      play.aim = { command = "attack_move" }
    end,
  }
  card[STOP_SLOT] = {
    icon = "icons/stop.png", name = --[[tr]] "Stop", help = --[[tr]] "Forget all orders.",
    run = function()
      kiln.command("stop", { units = units })
    end,
  }
end

---@param card table<integer, Action>
---@param building kiln.Entity
local function add_training(card, building)
  for slot, template in ipairs(kiln.get(building, "Trainer").Trains) do
    card[slot] = offer(template, function(is_repeated)
      for _ = 1, is_repeated and BATCH or 1 do
        kiln.command("train", { building = building, template = template })
      end
    end)
  end
end

---@param card table<integer, Action>
---@param play Play
---@param building kiln.Entity
local function add_demolition(card, play, building)
  local is_confirming = play.doomed == building and kiln.time() < play.doomed_until
  card[DEMOLISH_SLOT] = {
    icon = "icons/cancel.png", name = --[[tr]] "Demolish",
    help = --[[tr]] "Pull it down. Only what is not built yet is refunded.",
    is_checked = is_confirming,
    run = function()
      if is_confirming or not kiln.has_class(building, economy.FINISHED) then
        kiln.command("demolish", { building = building })
      else
        play.doomed, play.doomed_until = building, kiln.time() + SECOND_THOUGHTS
        messages.warn(play, kiln.tr("Press again to demolish it"))
      end
    end,
  }
end

---@param play Play
---@return table<integer, Action> card By slot.
function actions.list(play)
  local card = {}
  local units, builders = selection.get_own(play.selection, "Agent"), selection.get_own(play.selection, "Builder")
  local building = selection.get_own(play.selection, "Building")[1]
  if building then
    if kiln.has(building, "Trainer") and kiln.has_class(building, economy.FINISHED) then
      add_training(card, building)
    end
    add_demolition(card, play, building)
  elseif units[1] then
    if #builders == #units then
      add_buildings(card, play, builders[1])
    else
      add_formations(card, play)
    end
    add_orders(card, play, units)
  end
  return card
end

return actions
