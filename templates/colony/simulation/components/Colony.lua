-- What the HUD shows of the whole colony. It is kept small, since the HUD copies it.
local goods = require "simulation/lib/goods"
local ways = require "simulation/lib/ways"

local Colony = kiln.component {
  name = "Colony",
  help = "Counts the colony's people and goods, and ends the game. It belongs on the system entity",
  fields = {
    { key = "Computer", type = "file", folder = "simulation/ai/", default = "settler.lua", help = "The AI script" },
  },
}

---@alias Statistic Item|"built"|"slain"|"lost"|"raids"|"meals"

local HOME_RANGE = 40 -- Metres within which a hearth is home.
local HOME_REACH = 3

function Colony:init()
  ---@type kiln.Entity[]
  self.people = {}
  self.admitted, self.unreachable = 0, 0
  self.stock, self.wanted = goods.none(), goods.none()
  ---@type table<Statistic, integer>
  self.statistics = { wood = 0, stone = 0, copper = 0, food = 0, built = 0, slain = 0, lost = 0, raids = 0, meals = 0 }
  self.difficulty = "normal"
  ---@type table<string, integer> How many of each template have been planned so far.
  self.planned = {}
end

---@param command kiln.Command
function Colony:command(command)
  if command.name ~= "setup" or self.is_set_up then
    return
  end
  self.is_set_up = true
  self.difficulty = (command.raids == "easy" or command.raids == "hard") and command.raids or "normal"
  self.is_computer = command.computer == true
  if self.is_computer then
    kiln.spawn("logic/marker", { components = { ComputerPlayer = { Script = self.Computer, Player = 1, SeesAll = true } } })
  end
end

---@param statistic Statistic
---@param amount? integer
function Colony:count(statistic, amount)
  self.statistics[statistic] = self.statistics[statistic] + (amount or 1)
end

---@param colonist kiln.Entity
---@return integer number
function Colony:admit(colonist)
  local x, z = kiln.position(colonist)
  self.landing = self.landing or { x = x, z = z }
  table.insert(self.people, colonist)
  self.admitted = self.admitted + 1
  return self.admitted
end

---@param colonist kiln.Entity
function Colony:dismiss(colonist)
  for number = #self.people, 1, -1 do
    if self.people[number] == colonist then
      table.remove(self.people, number)
    end
  end
  if #self.people == 0 then
    self:finish("defeat")
  end
end

---The nearest hearth, or else where the first colonist started.
---@param colonist kiln.Entity
---@return Place
function Colony:find_home(colonist)
  local query = { near = colonist, radius = HOME_RANGE, class = "Hearth" }
  local hearth = kiln.find_nearest(query) or kiln.find_nearest { near = colonist, class = "Hearth" }
  if not hearth then
    return self.landing
  end
  local x, z = kiln.position(hearth)
  return { x = x, z = z }
end

---@param colonist kiln.Entity
---@return boolean
function Colony:is_cut_off(colonist)
  local home = self:find_home(colonist)
  return not ways.can_reach(colonist, home.x, home.z, HOME_REACH)
end

---@param outcome "victory"|"defeat"
function Colony:finish(outcome)
  if self.outcome then
    return
  end
  self.outcome, self.ended_at = outcome, kiln.time()
  kiln.broadcast(outcome == "victory" and "Rescued" or "Perished")
  if self.is_computer then
    print(string.format("%s after %d s, with %d colonists", outcome, math.floor(self.ended_at), #self.people))
  end
end
