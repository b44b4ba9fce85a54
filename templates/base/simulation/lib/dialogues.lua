-- Finds the way through a dialogue. Nothing here changes the game, so the GUI may call it too.
local story = require "simulation/lib/story"

local dialogues = {}

---Passing more steps than this at once means that they run in a circle.
dialogues.MOST_STEPS = 200

---@param dialogue kiln.Dialogue
---@param ids string[]
---@return kiln.Step? step The first whose condition holds.
function dialogues.find_open(dialogue, ids)
  local facts = story.facts()
  for _, id in ipairs(ids) do
    if kiln.holds(dialogue.steps[id].condition, facts) then
      return dialogue.steps[id]
    end
  end
end

---@param dialogue kiln.Dialogue
---@param ids string[]
---@return kiln.Step[] choices Every open one, if the first open step is a choice. Branches that do nothing are passed.
function dialogues.list_choices(dialogue, ids)
  local first, choices = dialogues.find_open(dialogue, ids), {}
  for _ = 1, dialogues.MOST_STEPS do
    if not first or first.kind ~= "branch" or first.effects ~= "" or first.call ~= "" then
      break
    end
    ids = first.next
    first = dialogues.find_open(dialogue, ids)
  end
  if not first or first.kind ~= "choice" then
    return choices
  end
  for _, id in ipairs(ids) do
    local step = dialogue.steps[id]
    if step.kind == "choice" and story.holds(step.condition) then
      table.insert(choices, step)
    end
  end
  return choices
end

---Reads a dialogue as a journal or as captions: from its start, for as long as a step is open, with no effects.
---@param file string
---@return kiln.Step[] lines
function dialogues.read_through(file)
  local dialogue, lines, seen = kiln.dialogue(file), {}, {}
  local step = dialogues.find_open(dialogue, dialogue.start)
  while step and not seen[step.id] do
    seen[step.id] = true
    if step.kind == "line" then
      table.insert(lines, step)
    end
    step = dialogues.find_open(dialogue, step.next)
  end
  return lines
end

return dialogues
