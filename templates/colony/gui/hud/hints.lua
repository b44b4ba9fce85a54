-- Leads a new player through the first minutes. The first step that is not done yet is shown, and its tool is lit.
local saving = require "gui/lib/saving"

local hints = {}

---@param colony table
---@param name string Under structures/.
---@return integer
local function count_planned(colony, name)
  return colony.planned["structures/" .. name] or 0
end

---@type { text: string, tool: string, is_done: fun(colony: table, used: table<string, true>): boolean? }[]
local STEPS = {
  {
    text = --[[tr]] "Your goods lie scattered. Choose the [b]stockpile[/b], and drag a patch of about 3×4 by the fire.",
    tool = "stockpile",
    is_done = function(colony, used) return used.stockpile or colony.stock.wood > 0 end,
  },
  {
    text = --[[tr]] "You mark the work, and your people share it out. Choose the [b]axe[/b], and drag over some trees.",
    tool = "gather",
    is_done = function(colony, used) return used.gather or colony.statistics.wood > 0 end,
  },
  {
    text = --[[tr]] "The food will not last. Drag a [b]field[/b] of about 4×4 on the grass.",
    tool = "field",
    is_done = function(colony, used) return used.field or colony.statistics.raids > 0 end,
  },
  {
    text = --[[tr]] "Place six [b]beds[/b] or more. Spare ones bring more castaways at dawn.",
    tool = "structures/bed",
    is_done = function(colony) return count_planned(colony, "bed") >= 6 or colony.statistics.raids > 0 end,
  },
  {
    text = --[[tr]] "Raiders will come. Drag a [b]palisade[/b] around your camp, with room inside for the beacon.",
    tool = "structures/palisade",
    is_done = function(colony) return count_planned(colony, "palisade") + count_planned(colony, "stone_wall") >= 12 end,
  },
  {
    text = --[[tr]] "Put a [b]door[/b] or two in the wall, so that your people can get out.",
    tool = "structures/door",
    is_done = function(colony) return count_planned(colony, "door") > 0 end,
  },
  {
    text = --[[tr]] "The beacon takes stone and copper. [b]Mine[/b] the rock nearby, and the orange veins to the north.",
    tool = "mine",
    is_done = function(colony, used) return used.mine or colony.statistics.stone > 0 end,
  },
  {
    text = --[[tr]] "Place the [b]beacon[/b] inside your walls. While it rises, speed time up with the arrows above.",
    tool = "structures/beacon",
    is_done = function(colony) return kiln.exists(colony.beacon_site) end,
  },
}

---@param play Play
---@param colony table
function hints.refresh(play, colony)
  local kept = saving.kept
  while STEPS[kept.hint] and STEPS[kept.hint].is_done(colony, play.used_tools) do
    kept.hint = kept.hint + 1
  end
  local step = not colony.outcome and not colony.beacon and kiln.setting("hints", true) and STEPS[kept.hint]
  play.page:find("hint").visible = step and true or false
  play.page:find("hint_text").text = step and step.text or ""
  for _, button in ipairs(play.page:find("tools"):children()) do
    local is_next = step and step.tool == (button.data.template or button.id)
    button:set { style = is_next and "hinted_tile" or "tile" }
  end
end

return hints
