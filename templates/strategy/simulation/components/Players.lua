local economy = require "simulation/lib/economy"
local places = require "simulation/lib/places"

local Players = kiln.component {
  name = "Players",
  help = "Keeps each player's wood, gold and statistics. It belongs on the system entity",
  fields = {
    { key = "AlarmInterval", type = "number", default = 20, min = 0, max = 600, unit = "s",
      help = "The least time between two alarms about one place" },
  },
}

---@alias Statistic "wood"|"gold"|"trained"|"built"|"killed"|"lost"|"razed"

---@class Account
---@field wood integer
---@field gold integer
---@field difficulty? "easy"|"normal"|"hard" Absent for a human.
---@field outcome? "victory"|"defeat"
---@field statistics table<Statistic, integer>
---@field alarm? { x: number, z: number, time: number } Where and when the player was last warned of an attack.

local ONE_PLACE = 40 -- Metres.

function Players:init()
  ---@type table<integer, Account>
  self.accounts = {}
end

---@param player integer
---@param wood integer
---@param gold integer
---@return Account
function Players:open_account(player, wood, gold)
  local statistics = { wood = 0, gold = 0, trained = 0, built = 0, killed = 0, lost = 0, razed = 0 }
  self.accounts[player] = { wood = wood, gold = gold, statistics = statistics }
  return self.accounts[player]
end

---@param player integer
---@return boolean
function Players:is_playing(player)
  local account = self.accounts[player]
  return account ~= nil and account.outcome ~= "defeat"
end

---@param player integer
---@param statistic Statistic
---@param amount? integer
function Players:count(player, statistic, amount)
  local account = self.accounts[player]
  if account and not account.outcome then
    account.statistics[statistic] = account.statistics[statistic] + (amount or 1)
  end
end

---@param player integer
---@param resource Resource
---@param amount integer
function Players:earn(player, resource, amount)
  local account = self.accounts[player]
  if account then
    account[resource] = account[resource] + amount
    self:count(player, resource, amount)
  end
end

---@param player integer
---@param cost table
---@return boolean has_paid
function Players:pay(player, cost)
  local account = self.accounts[player]
  local shortage = economy.find_shortage(account, cost)
  if shortage then
    self:refuse(player, shortage)
    return false
  end
  account.wood, account.gold = account.wood - cost.Wood, account.gold - cost.Gold
  return true
end

---@param player integer
---@param cost table
---@param share number
function Players:refund(player, cost, share)
  local account = self.accounts[player]
  if account then
    account.wood = account.wood + math.floor(cost.Wood * share)
    account.gold = account.gold + math.floor(cost.Gold * share)
  end
end

---The rules say only why. The GUI puts it into words, in the player's language.
---@param player integer
---@param reason "wood"|"gold"|"room"|"limit"|"queue"|"plot"
function Players:refuse(player, reason)
  if self:is_playing(player) then
    kiln.notify("refused", { player = player, reason = reason })
  end
end

---@param player integer
---@param place Place
---@param is_building boolean
function Players:raise_alarm(player, place, is_building)
  local account, now = self.accounts[player], kiln.time()
  if not account then
    return
  end
  local last = account.alarm
  if not last or now - last.time >= self.AlarmInterval or places.distance(last, place) > ONE_PLACE then
    account.alarm = { x = place.x, z = place.z, time = now }
    kiln.notify("attacked", { player = player, x = place.x, z = place.z, is_building = is_building })
  end
end
