-- Keeps the stack of modes in step with what has the player's attention in the world, so that a save which is
-- loaded in the middle of a dialogue, a shop or a battle shows it again.

local story = require "simulation/lib/story"

local focus = {}

---@param page string
---@return kiln.Mode mode To be shown for the focus of its own name.
function focus.new_mode(page)
  return { page = page, contexts = { "menu" }, shows_world = true, runs_world = true }
end

---For the mode that explores the world. Call it for each frame.
---@return boolean is_taken
function focus.open()
  local taken = story.focus()
  if taken then
    kiln.push_mode(taken.mode)
  end
  return taken ~= nil
end

---For a mode of a focus. Call it for each frame. Once the focus has gone it ends the mode.
---@param mode string
---@return base.Focus?
function focus.keep(mode)
  local taken = story.focus()
  if not taken then
    kiln.pop_mode(mode)
  elseif taken.mode ~= mode then
    kiln.switch_mode(taken.mode)
  else
    return taken
  end
end

return focus
