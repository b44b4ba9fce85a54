-- Victory or defeat, with each player's statistics.
local economy = require "simulation/lib/economy"
local me = require "gui/hud/me"
local words = require "gui/hud/words"

---@class Outcome: kiln.Mode
local Outcome = { page = "outcome", contexts = { "menu" }, shows_world = true, runs_world = true }

local COLUMNS = { "wood", "gold", "trained", "built", "killed", "lost", "razed" }

---@param row kiln.Widget
---@param player integer
---@param accounts table<integer, Account>
local function fill_row(row, player, accounts)
  row:find("name").text = player == me.PLAYER and kiln.tr("You") or words.name_player(player)
  for _, column in ipairs(COLUMNS) do
    local value, is_best = accounts[player].statistics[column], column ~= "lost"
    for _, other in pairs(accounts) do
      is_best = is_best and value > 0 and value >= other.statistics[column]
    end
    row:add("Label", { text = tostring(value), style = is_best and "best_figure" or "figure" })
  end
end

function Outcome:reset()
  local outcome, accounts = economy.account(me.PLAYER).outcome, kiln.system("Players").accounts
  local seconds = kiln.system("Match").ended_at or kiln.time()
  local is_victory = outcome == "victory"
  self.page:find("verdict"):set {
    text = is_victory and kiln.tr("Victory") or kiln.tr("Defeat"), text_colour = is_victory and "#ffd982" or "#e8705c",
  }
  local story = is_victory and kiln.tr("The land is yours after %s.") or kiln.tr("Your hearth went cold after %s.")
  self.page:find("story").text = string.format(story, words.clock(seconds))
  local colours = kiln.player_colours(kiln.scene())
  for player in pairs(accounts) do
    local row = self.page:find("players"):add("player")
    row:find("colour").fill = colours[player]
    fill_row(row, player, accounts)
  end

  self.page:find("load"):set { visible = not is_victory, enabled = #kiln.saves() > 0 }
  kiln.play_music(outcome, { loop = false })
end

function Outcome:load_game() -- luacheck: ignore self
  kiln.push_mode("load")
end

function Outcome:look_around() -- luacheck: ignore self
  kiln.pop_mode()
end

function Outcome:leave_match() -- luacheck: ignore self
  kiln.set_modes("title")
end

return Outcome
