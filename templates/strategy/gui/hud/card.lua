-- Shows the command card, and explains the button under the pointer.
local actions = require "gui/hud/actions"
local economy = require "simulation/lib/economy"
local words = require "gui/hud/words"

local card = {}

---@param panel kiln.Widget
---@param action Action?
---@param account Account
local function explain(panel, action, account)
  panel.visible = action ~= nil
  if action then
    panel:find("name").text = action.name
    panel:find("help").text = action.help
    panel:find("price"):set { visible = action.cost ~= nil, text = action.cost and words.price(action.cost, account) or "" }
  end
end

---@param play Play
---@param account Account
function card.refresh(play, account)
  local offered, grid = actions.list(play), play.page:find("slots")
  local is_in_use = false
  grid:set_count(actions.SLOTS, "slot")
  for slot, socket in ipairs(grid:children()) do
    local action, button = offered[slot], socket:find("button")
    button.visible = action ~= nil
    if action then
      local is_too_dear = action.cost and economy.find_shortage(account, action.cost)
      button:set { data = slot, checked = action.is_checked == true }
      button:find("icon"):set { picture = action.icon, tint = is_too_dear and "#c88c8c" or "#ffffff" }
      button:find("key").text = words.key_of("slot_" .. slot)
      is_in_use = true
    end
  end
  play.page:find("card").visible = is_in_use
  explain(play.page:find("explanation"), offered[play.hovered_slot], account)
end

return card
