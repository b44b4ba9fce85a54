-- Commands to one `building`.
local checks = require "simulation/lib/checks"

local commands = {}

---@param command kiln.Command
---@param component string
---@return table?
local function get(command, component)
  return kiln.get(checks.own(command.building, command.player, component), component)
end

---Add a `template` to its queue.
---@param command kiln.Command
function commands.train(command)
  local trainer = get(command, "Trainer")
  if trainer then
    trainer:enqueue(command.template)
  end
end

---Take the unit at `index` out of its queue, for a refund.
---@param command kiln.Command
function commands.cancel(command)
  local trainer = get(command, "Trainer")
  if trainer and checks.integer(command.index) then
    trainer:cancel(command.index)
  end
end

---Send new units to `x`, `z`. If the `target` is a tree or a mine, new workers gather there.
---@param command kiln.Command
function commands.rally(command)
  local trainer, place = get(command, "Trainer"), checks.place(command)
  if trainer and place then
    local target = checks.target(command)
    trainer.rally = { x = place.x, z = place.z, target = kiln.has(target, "Supply") and target or nil }
  end
end

---Pull it down. What has not been built yet is refunded.
---@param command kiln.Command
function commands.demolish(command)
  local building = get(command, "Building")
  if not building then
    return
  end
  kiln.system("Players"):refund(command.player, kiln.get(building.entity, "Cost"), 1 - building.Progress)
  if building.Progress == 0 then
    kiln.destroy(building.entity)
  else
    kiln.call(building.entity, "Kill")
  end
end

return commands
