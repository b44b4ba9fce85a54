-- Leads a new player through a first match. The first step that is not done yet is shown.
local me = require "gui/hud/me"
local work = require "simulation/lib/work"

local hints = {}

---@param template string
---@return boolean
local function has_laid(template)
  for _, building in ipairs(me.find_all("Structure")) do
    if kiln.template(building) == template then
      return true
    end
  end
  return false
end

---@return boolean
local function is_anyone_gathering()
  for _, worker in ipairs(me.find_all("Worker")) do
    if (work.get_order(worker) or {}).task == "Gather" then
      return true
    end
  end
  return false
end

---@type { text: string, is_done: fun(statistics: table<Statistic, integer>): boolean }[]
local STEPS = {
  {
    text = --[[tr]] "Drag a box around your workers, and right-click a tree or the gold mine.",
    is_done = function(statistics) return statistics.wood + statistics.gold > 0 or is_anyone_gathering() end,
  },
  {
    text = --[[tr]] "Click the town hall and train more workers. Right-click a tree to send the new ones there.",
    is_done = function(statistics) return statistics.trained > 0 end,
  },
  {
    text = --[[tr]] "People need homes. Select a worker, choose the house, and click on open ground.",
    is_done = function() return has_laid("structures/house") end,
  },
  {
    text = --[[tr]] "The enemy will come. Build barracks, and train spearmen and archers there.",
    is_done = function() return has_laid("structures/barracks") end,
  },
  {
    text = --[[tr]] "Click the barracks, and train spearmen and archers. Hold Shift to train five.",
    is_done = function() return #me.find_all("Soldier") >= 3 end,
  },
  {
    text = --[[tr]] "To win, raze every enemy town hall, barracks and workshop. Build a workshop, and bring catapults.",
    is_done = function() return has_laid("structures/workshop") end,
  },
}

---@param play Play
---@param account Account
function hints.refresh(play, account)
  play.hint = play.hint or 1
  while STEPS[play.hint] and STEPS[play.hint].is_done(account.statistics) do
    play.hint = play.hint + 1
  end
  local step = not account.outcome and kiln.setting("hints", true) and STEPS[play.hint]
  play.page:find("hint").visible = step and true or false
  if step then
    play.page:find("hint_text").text = step.text
  end
end

return hints
