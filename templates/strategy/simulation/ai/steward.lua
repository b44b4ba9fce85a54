-- The computer player. It sees only what its own units see, pays the same prices, and gives the same commands as a
-- person. Each thought takes stock, and then lets each part have its say, the most urgent first.
local army = require "simulation/ai/parts/army"
local difficulties = require "simulation/ai/parts/difficulties"
local labour = require "simulation/ai/parts/labour"
local planning = require "simulation/ai/parts/planning"
local survey = require "simulation/ai/parts/survey"
local economy = require "simulation/lib/economy"

---@class Steward: kiln.AI
---@field campaign Campaign What it remembers of the war.
local Steward = {}

function Steward:init()
  self.campaign = army.new_campaign()
end

function Steward:think()
  local account = economy.account(self.player)
  if not account or account.outcome then
    return
  end
  local town = survey.take(self.player, account, difficulties[account.difficulty or "normal"])
  if town then
    army.command(town, self.campaign)
    planning.spend(town)
    labour.assign(town)
  end
end

return Steward
