---@meta
-- The API of AI and GUI scripts, as annotations for the Lua language server. docs/scripting.md explains it.

---What a file under simulation/ai/ returns. `self` is the player's own state, and is saved.
---@class kiln.AI
---@field player integer Whose commands it gives.
---@field init? fun(self: kiln.AI) Called before its first thought.
---@field think fun(self: kiln.AI) Called at the interval that its ComputerPlayer component sets.

---What a file under gui/scripts/ returns. `self` is that table, and is not saved.
---@class kiln.GuiScript
---@field init? fun(self: kiln.GuiScript) Called when the game is started or loaded.
---@field click? fun(self: kiln.GuiScript, click: kiln.Click): boolean? Return true to keep it from becoming a command.
---@field notice? fun(self: kiln.GuiScript, name: string, data: any) Gets what `kiln.notify` sends.
---@field animation_event? fun(self: kiln.GuiScript, entity: kiln.Entity, name: string) Called for animations near the view.
---@field update? fun(self: kiln.GuiScript, seconds: number) Called for each frame, or without a window for each tick.

---A click in the game's view.
---@class kiln.Click
---@field x number Where the pointer meets the ground.
---@field z number
---@field entity? kiln.Entity What is under the pointer.
---@field shift boolean
---@field control boolean

kiln = {}

-- Functions

---Gives a command, which components get at the start of the next tick. The GUI's are player 1's.
---@param name string
---@param data? table Plain data. It is copied.
function kiln.command(name, data) end
