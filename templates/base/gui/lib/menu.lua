-- What the menus that open over the title or the pause menu have in common.

local menu = {}

---@param page string
---@return kiln.Mode mode With `back` for its page to call.
function menu.new(page)
  return { page = page, contexts = { "menu" }, shows_below = true, back = menu.back }
end

function menu.back()
  kiln.pop_mode()
end

---Over the title, the backdrop goes on moving. Call it from `reset`.
---@param mode kiln.Mode
function menu.keep_backdrop_running(mode)
  mode.runs_world = kiln.modes()[1] == "title"
end

return menu
