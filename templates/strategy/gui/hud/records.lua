-- What a finished match adds to the player's statistics and achievements.
local achievements = require "gui/lib/achievements"
local me = require "gui/hud/me"

local records = {}

local SWIFT = 12 * 60 -- Seconds.

---@param accounts table<integer, Account>
---@param seconds number
local function award_achievements(accounts, seconds)
  achievements.count("victories")
  achievements.unlock("victor")
  if seconds < SWIFT then
    achievements.unlock("swift")
  end
  for _, account in pairs(accounts) do
    if account.difficulty == "hard" and account.outcome == "defeat" then
      achievements.unlock("giant_killer")
    end
  end
end

---A match that the computer played in the player's seat does not count.
function records.count_match()
  local accounts = kiln.system("Players").accounts
  if not accounts[me.PLAYER].difficulty then
    achievements.count("matches")
    if accounts[me.PLAYER].outcome == "victory" then
      award_achievements(accounts, kiln.system("Match").ended_at)
    end
  end
end

return records
