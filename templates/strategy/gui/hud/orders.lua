-- Turns clicks into commands to the simulation.
local economy = require "simulation/lib/economy"
local me = require "gui/hud/me"
local places = require "simulation/lib/places"
local plots = require "simulation/lib/plots"
local selection = require "gui/hud/selection"

local orders = {}

---An order that waits for a click to say where.
---@class Aim
---@field command "attack_move"|"build"
---@field template? string What to build.

---@param x number A point of the view.
---@param y number
---@return Place?
function orders.find_ground(x, y)
  local east, north = kiln.ground_at(x, y)
  return east and { x = east, z = north }
end

---The command that a right click on the target means for a unit, if it is more than a walk.
---@param unit kiln.Entity
---@param target kiln.Entity
---@return string?
local function choose_command(unit, target)
  if me.is_enemy(target) then
    return "attack"
  elseif kiln.has(target, "Supply") and kiln.has(unit, "Gatherer") then
    return "gather"
  elseif not me.owns(target) or not kiln.has(target, "Building") or not kiln.has(unit, "Builder") then
    return nil
  end
  local health, gatherer = kiln.get(target, "Health"), kiln.get(unit, "Gatherer")
  if not kiln.has_class(target, economy.FINISHED) or health.points < health.Max then
    return "repair"
  elseif kiln.has(target, "Store") and gatherer and gatherer.load > 0 then
    return "deliver"
  end
end

---@param play Play
---@param place Place
---@param target? kiln.Entity
---@param is_hostile boolean
local function acknowledge(play, place, target, is_hostile)
  play.ripple = { place = place, target = target, is_hostile = is_hostile, age = 0 }
  kiln.play_sound("order")
end

---A right click, in the view or on the minimap.
---@param play Play
---@param place Place
---@param target? kiln.Entity
---@param queued boolean
function orders.give(play, place, target, queued)
  local trainer = selection.get_own(play.selection, "Trainer")[1]
  if trainer then
    place = kiln.has(target, "Supply") and places.of(target) or place
    kiln.command("rally", { building = trainer, x = place.x, z = place.z, target = target })
    acknowledge(play, place, nil, false)
    return
  end

  local units_by_command = {}
  for _, unit in ipairs(selection.get_own(play.selection, "Agent")) do
    local command = target and choose_command(unit, target) or "move"
    units_by_command[command] = units_by_command[command] or {}
    table.insert(units_by_command[command], unit)
  end
  for command, units in pairs(units_by_command) do
    local data = { units = units, target = target, x = place.x, z = place.z, formation = play.formation, queued = queued }
    kiln.command(command, data)
    acknowledge(play, place, command ~= "move" and target or nil, command == "attack")
  end
end

---@param template string
---@param place Place
---@return boolean
function orders.can_build(template, place)
  return plots.is_free(me.PLAYER, plots.snap(place), plots.side_of(template))
end

---The click that an Aim waits for. With Shift the order is queued, and the next click gives another.
---@param play Play
---@param place Place
---@param queued boolean
function orders.fulfil_aim(play, place, queued)
  local aim, units = play.aim, selection.get_own(play.selection, "Agent")
  if aim.command == "build" and not orders.can_build(aim.template, place) then
    play:notice("refused", { player = me.PLAYER, reason = "plot" })
    return
  end
  local data = { units = units, template = aim.template, x = place.x, z = place.z, formation = play.formation }
  data.queued = queued
  kiln.command(aim.command, data)
  acknowledge(play, place, nil, aim.command == "attack_move")
  play.aim = queued and aim or nil
end

return orders
