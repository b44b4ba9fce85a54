-- The game's facts, and what has the player's attention. The GUI may call those functions that only read.
local story = {}

---What the player is attending to in place of the world. The GUI shows the mode of that name.
---@class base.Focus
---@field mode string
---@field entity? kiln.Entity

---@return kiln.Facts
function story.facts()
  return kiln.system("Story").facts
end

---@param name string
---@return integer
function story.get(name)
  return story.facts()[name] or 0
end

---@param condition string
---@return boolean
function story.holds(condition)
  return kiln.holds(condition, story.facts())
end

---@param effects string
function story.apply(effects)
  kiln.system("Story"):Apply(effects)
end

---@param name string
---@param amount integer
function story.add(name, amount)
  story.apply(string.format("%s += %d", name, amount))
end

---@param text string
---@return string filled With the value of each fact that is named between braces.
function story.fill(text)
  local opening = text:find("{", 1, true)
  local closing = opening and text:find("}", opening, true)
  if not closing then
    return text
  end
  return text:sub(1, opening - 1) .. story.get(text:sub(opening + 1, closing - 1)) .. story.fill(text:sub(closing + 1))
end

---@param mode? string Only a focus of this mode counts.
---@return base.Focus?
function story.focus(mode)
  local focus = kiln.system("Story").focus
  return focus and (not mode or focus.mode == mode) and focus or nil
end

---It replaces any other.
---@param mode string
---@param entity? kiln.Entity
function story.take_focus(mode, entity)
  kiln.system("Story").focus = { mode = mode, entity = entity }
  kiln.notify("focus")
end

---@param mode string The focus stays if something else has taken it since.
function story.release_focus(mode)
  if story.focus(mode) then
    kiln.system("Story").focus = nil
  end
end

---@return kiln.Entity? avatar The one that the player steers.
function story.avatar()
  local avatar = kiln.system("Story").avatar
  return kiln.exists(avatar) and avatar or nil
end

return story
