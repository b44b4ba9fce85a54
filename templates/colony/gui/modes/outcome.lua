-- Rescue or ruin, with who is left and what they did.
local saving = require "gui/lib/saving"

---@class Outcome: kiln.Mode
local Outcome = { page = "outcome", contexts = { "menu" }, shows_world = true, runs_world = true }

local MOST_PORTRAITS = 10
local FIGURES = {
  { "built", --[[tr]] "Things built" }, { "wood", --[[tr]] "Wood" }, { "stone", --[[tr]] "Stone" },
  { "meals", --[[tr]] "Meals" }, { "slain", --[[tr]] "Raiders slain" }, { "lost", --[[tr]] "Colonists lost" },
}

function Outcome:reset()
  local colony = kiln.system("Colony")
  local is_victory = colony.outcome == "victory"
  self.page:find("verdict"):set {
    text = is_victory and --[[tr]] "Rescued!" or --[[tr]] "The Fire Is Out",
    text_colour = is_victory and "#ffd982" or "#e8705c",
  }
  local story = is_victory and kiln.tr("A ship saw your beacon after %s.") or kiln.tr("Nobody was left to tend it after %s.")
  self.page:find("story").text = string.format(story, saving.format_duration(colony.ended_at))
  for number = 1, math.min(#colony.people, MOST_PORTRAITS) do
    local survivor = self.page:find("survivors"):add("survivor")
    survivor:find("icon").picture = kiln.get(colony.people[number], "Portrait").Icon
    survivor:find("who").text = kiln.get(colony.people[number], "Colonist").Name
  end
  for _, figure in ipairs(FIGURES) do
    local box = self.page:find("figures"):add("figure")
    box:find("value").text, box:find("what").text = tostring(colony.statistics[figure[1]]), figure[2]
  end
  self.page:find("load"):set { visible = not is_victory, enabled = #kiln.saves() > 0 }
end

function Outcome.load_game()
  kiln.push_mode("load")
end

function Outcome.look_around()
  kiln.pop_mode()
end

function Outcome.leave_game()
  kiln.set_modes("title")
end

return Outcome
