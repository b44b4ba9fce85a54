local building_commands = require "simulation/commands/buildings"
local unit_commands = require "simulation/commands/units"

local Commands = kiln.component {
  name = "Commands",
  help = "Carries out what players ask for. It belongs on the system entity",
}

---A command that makes no sense is ignored.
---@param command kiln.Command
function Commands:command(command) -- luacheck: ignore self
  local carry_out = unit_commands[command.name] or building_commands[command.name]
  if carry_out and kiln.system("Players"):is_playing(command.player) then
    carry_out(command)
  end
end
