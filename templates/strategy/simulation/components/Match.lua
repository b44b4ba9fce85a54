local combat = require "simulation/lib/combat"
local economy = require "simulation/lib/economy"

local Match = kiln.component {
  name = "Match",
  help = "Seats the players, and decides who has won. It belongs on the system entity",
  fields = {
    { key = "Computer", type = "file", folder = "simulation/ai/", default = "steward.lua", help = "The AI script" },
    { key = "VitalClass", type = "text", default = "Stronghold",
      help = "Whoever starts with one of this class takes part, and loses with the last finished one" },
  },
  messages = { { name = "Ended", help = "One side is left" } },
}

local LAST_PLAYER = 8
local HUMAN = 1
local IS_DIFFICULTY = { easy = true, normal = true, hard = true }

---What the setup's `resources` multiplies the starting wood and gold by.
local WEALTH = { usual = 1, plenty = 4 }

function Match:init()
  self.setup = {}
  kiln.show_fog(not economy.rules().Showcase and HUMAN or nil)
  kiln.after(self, 0, "begin")
end

---@param command kiln.Command
function Match:command(command)
  if command.name == "setup" and not self.has_begun then
    self.setup = { players = command.players, resources = command.resources, fog = command.fog }
  end
end

---With no setup, as in the editor, player 1 is human and the computer plays the others.
---@param player integer
---@return { controller: string, difficulty?: string }? seat Absent if the setup leaves it empty.
function Match:get_seat(player)
  local seats = self.setup.players
  if economy.rules().Showcase then
    return { controller = "computer" }
  elseif type(seats) ~= "table" then
    return { controller = player == HUMAN and "human" or "computer" }
  end
  local seat = seats[player]
  if type(seat) == "table" and (seat.controller == "human" or seat.controller == "computer") then
    return seat
  end
end

---@param player integer
---@param seat { controller: string, difficulty?: string }
function Match:admit(player, seat)
  local rules, wealth = economy.rules(), WEALTH[self.setup.resources] or 1
  local account = kiln.system("Players"):open_account(player, rules.Wood * wealth, rules.Gold * wealth)
  if seat.controller == "computer" then
    account.difficulty = IS_DIFFICULTY[seat.difficulty] and seat.difficulty or "normal"
    kiln.spawn("logic/marker", { components = { ComputerPlayer = { Script = self.Computer, Player = player } } })
  end
end

function Match:begin()
  for player = 1, LAST_PLAYER do
    local seat = self:get_seat(player)
    local takes_part = player == HUMAN or kiln.find_all({ player = player, class = self.VitalClass })[1]
    if takes_part and seat then
      self:admit(player, seat)
    elseif takes_part then
      for _, entity in ipairs(kiln.find_all { player = player }) do
        kiln.destroy(entity)
      end
    end
  end

  local human = economy.account(HUMAN)
  if not human or human.difficulty or self.setup.fog == false then
    kiln.show_fog(nil)
  end
  self.has_begun = true
  if not economy.rules().Showcase and self:count_sides() > 1 then
    kiln.every(self, 1, "judge")
  end
end

---@return integer sides Teams, and players without one, that are still in the match.
function Match:count_sides() -- luacheck: ignore self
  local count, is_counted = 0, {}
  for player, account in pairs(kiln.system("Players").accounts) do
    local side = kiln.team(player) > 0 and kiln.team(player) or -player
    if not account.outcome and not is_counted[side] then
      count, is_counted[side] = count + 1, true
    end
  end
  return count
end

---@param player integer
---@return boolean
function Match:can_go_on(player)
  for _, building in ipairs(kiln.find_all { player = player, class = self.VitalClass }) do
    if kiln.has_class(building, economy.FINISHED) then
      return true
    end
  end
  return false
end

---@param player integer
function Match:defeat(player) -- luacheck: ignore self
  economy.account(player).outcome = "defeat"
  for _, entity in ipairs(kiln.find_all { player = player, class = combat.LIVING }) do
    kiln.call(entity, "Kill")
  end
  if player == HUMAN then
    kiln.show_fog(nil)
  end
  kiln.notify("defeated", { player = player })
end

function Match:judge()
  local accounts = kiln.system("Players").accounts
  for player, account in pairs(accounts) do
    if not account.outcome and not self:can_go_on(player) then
      self:defeat(player)
    end
  end
  if self:count_sides() > 1 then
    return
  end

  self.ended_at = kiln.time()
  for player, account in pairs(accounts) do
    if not account.outcome then
      account.outcome = "victory"
      print(string.format("Player %d wins after %d s", player, math.floor(self.ended_at)))
    end
  end
  kiln.cancel(self, "judge")
  kiln.show_fog(nil)
  kiln.send(self.entity, "Ended")
end
