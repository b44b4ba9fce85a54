---@meta
-- The API of AI scripts, as annotations for the Lua language server. docs/scripting.md explains it.

---What a file under simulation/ai/ returns. `self` is the player's own state, and is saved.
---@class kiln.AI
---@field player integer Whose commands it gives.
---@field init? fun(self: kiln.AI) Called before its first thought.
---@field think fun(self: kiln.AI) Called at the interval that its ComputerPlayer component sets.

kiln = {}

-- Functions

---Gives a command, which components get at the start of the next tick. The GUI's are player 1's.
---@param name string
---@param data? table Plain data. It is copied.
function kiln.command(name, data) end
