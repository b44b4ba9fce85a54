-- Commands to units. Each has `units`, a list. With `queued = true` they first finish what they were told before.
local checks = require "simulation/lib/checks"
local combat = require "simulation/lib/combat"
local economy = require "simulation/lib/economy"
local formations = require "simulation/lib/formations"
local lists = require "simulation/lib/lists"
local marches = require "simulation/lib/marches"
local places = require "simulation/lib/places"
local plots = require "simulation/lib/plots"

local commands = {}

---@param unit kiln.Entity
---@param task base.Task
---@param command kiln.Command
local function give(unit, task, command)
  if command.queued ~= true then
    kiln.call(unit, "Cancel")
  end
  kiln.call(unit, "Order", task)
end

---@param units kiln.Entity[]
---@param task base.Task
---@param command kiln.Command
local function give_all(units, task, command)
  for _, unit in ipairs(units) do
    give(unit, task, command)
  end
end

---Where each unit will set out from: the end of its last march if the order is queued, or else where it stands.
---@param units kiln.Entity[]
---@param command kiln.Command
---@return table<kiln.Entity, Place>
local function find_origins(units, command)
  local origins = {}
  for _, unit in ipairs(units) do
    local queue = command.queued == true and kiln.get(unit, "Agent").queues.long_term or {}
    local last = queue[#queue] and queue[#queue][1]
    origins[unit] = last and last.task == "March" and last or places.of(unit)
  end
  return origins
end

---@param command kiln.Command
---@param ignores_enemies boolean
local function march(command, ignores_enemies)
  local units, goal = checks.units(command, "UnitMotion"), checks.place(command)
  if not goal or #units == 0 then
    return
  end
  local shape = formations.SHAPES[command.formation] and command.formation or "box"
  for unit, task in pairs(marches.plan(units, find_origins(units, command), goal, shape)) do
    task.ignores_enemies = ignores_enemies
    give(unit, task, command)
  end
end

---Go to `x`, `z` in a `formation`, whatever happens on the way.
---@param command kiln.Command
function commands.move(command)
  march(command, true)
end

---The same, but fight the enemies that they meet.
---@param command kiln.Command
function commands.attack_move(command)
  march(command, false)
end

---Fight the `target`.
---@param command kiln.Command
function commands.attack(command)
  local units, target = checks.units(command, "Attack"), checks.target(command)
  if units[1] and combat.is_alive(target) and not combat.are_friends(units[1], target) then
    give_all(units, { task = "Fight", target = target, ignores_enemies = true }, command)
  end
end

---@param command kiln.Command
function commands.stop(command)
  for _, unit in ipairs(checks.units(command, "Agent")) do
    kiln.call(unit, "Cancel")
  end
end

---Work at the `target`, a tree or a mine.
---@param command kiln.Command
function commands.gather(command)
  local target = checks.target(command)
  if kiln.has(target, "Supply") then
    give_all(checks.units(command, "Gatherer"), { task = "Gather", target = target }, command)
  end
end

---Bring their loads to the `target`, a store.
---@param command kiln.Command
function commands.deliver(command)
  local store = checks.own(command.target, command.player, "Store")
  if store and kiln.has_class(store, economy.FINISHED) then
    give_all(checks.units(command, "Gatherer"), { task = "Deliver", target = store }, command)
  end
end

---Help to build the `target`, or mend it.
---@param command kiln.Command
function commands.repair(command)
  local building = checks.own(command.target, command.player, "Building")
  if building then
    give_all(checks.units(command, "Builder"), { task = "Build", target = building }, command)
  end
end

---Lay the foundation of a `template` at `x`, `z`, and build it.
---@param command kiln.Command
function commands.build(command)
  local builders = lists.filter(checks.units(command, "Builder"), function(unit)
    return lists.contains(kiln.get(unit, "Builder").Builds, command.template)
  end)
  local place = checks.place(command)
  if not place or #builders == 0 then
    return
  end

  local players, player, template = kiln.system("Players"), command.player, command.template
  place = plots.snap(place)
  if not plots.is_free(player, place, plots.side_of(template)) then
    players:refuse(player, "plot")
  elseif players:pay(player, economy.cost_of(template)) then
    local unbuilt = { Building = { Progress = 0 } }
    local site = kiln.spawn(template, { x = place.x, z = place.z, yaw = plots.YAW, player = player, components = unbuilt })
    give_all(builders, { task = "Build", target = site }, command)
  end
end

return commands
