local orders = require "simulation/commands/orders"

local Commands = kiln.component {
  name = "Commands",
  help = "Carries out what players ask for. It belongs on the system entity",
}

local PLAYER = 1

---A command that makes no sense is ignored.
---@param command kiln.Command
function Commands:command(command) -- luacheck: ignore self
  local carry_out = orders[command.name]
  if carry_out and command.player == PLAYER and not kiln.system("Colony").outcome then
    carry_out(command)
  end
end
