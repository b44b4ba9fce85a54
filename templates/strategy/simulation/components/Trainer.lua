local economy = require "simulation/lib/economy"
local lists = require "simulation/lib/lists"
local places = require "simulation/lib/places"

local Trainer = kiln.component {
  name = "Trainer",
  help = "Trains units, one after another, and sends them to its rally point",
  fields = {
    { key = "Trains", type = "words", help = "The templates that it can train, in the order of their buttons" },
    { key = "QueueLength", type = "integer", default = 6, min = 1, max = 50, help = "How many can be ordered at once" },
  },
  messages = { { name = "Trained", help = "A unit has come out", arguments = { { key = "Unit", type = "entity" } } } },
}

---@class Rally: Place
---@field target? kiln.Entity A tree or a mine for new workers to go to.

local STEP = 0.25 -- Seconds.
local NEARBY = 15 -- Metres from the rally point, to a tree that stands in for a felled one.
local DOORSTEP = 1.5 -- Metres outside its walls.

function Trainer:init()
  ---@type string[]
  self.queue = {}
  self.progress = 0 -- Of the first in the queue, from 0 to 1.
  ---@type Rally?
  self.rally = nil
end

---@param template string
function Trainer:enqueue(template)
  local players, player = kiln.system("Players"), kiln.owner(self.entity)
  if not lists.contains(self.Trains, template) or not kiln.has_class(self.entity, economy.FINISHED) then
    return
  elseif #self.queue >= self.QueueLength then
    players:refuse(player, "queue")
  elseif players:pay(player, economy.cost_of(template)) then
    table.insert(self.queue, template)
    if #self.queue == 1 then
      kiln.every(self, STEP, "train")
    end
  end
end

---@param index integer
---@return string template
function Trainer:take_out(index)
  local template = table.remove(self.queue, index)
  if index == 1 then
    self.progress, self.needs_room = 0, nil
  end
  if #self.queue == 0 then
    kiln.cancel(self, "train")
  end
  return template
end

---@param index integer
function Trainer:cancel(index)
  if self.queue[index] then
    kiln.system("Players"):refund(kiln.owner(self.entity), economy.cost_of(self:take_out(index)), 1)
  end
end

---A unit that is ready waits inside until there is a home for it.
function Trainer:train()
  local cost = economy.cost_of(self.queue[1])
  self.progress = math.min(self.progress + STEP / cost.Time, 1)
  if self.progress < 1 then
    return
  end

  local player = kiln.owner(self.entity)
  local population, room = economy.count_population(player)
  if population + cost.Population <= room then
    self:release(self:take_out(1))
  elseif not self.needs_room then
    self.needs_room = true
    kiln.system("Players"):refuse(player, room < economy.rules().PopulationLimit and "room" or "limit")
  end
end

---@param unit kiln.Entity
---@param rally Rally
local function send_off(unit, rally)
  local supply = rally.target and kiln.find_nearest { x = rally.x, z = rally.z, radius = NEARBY, component = "Supply" }
  if supply and kiln.has(unit, "Gatherer") then
    kiln.call(unit, "Order", { task = "Gather", target = supply })
  else
    kiln.call(unit, "Order", { task = "Walk", x = rally.x, z = rally.z })
  end
end

---@param template string
function Trainer:release(template)
  local middle = places.of(self.entity)
  local yaw = self.rally and places.bearing(middle, self.rally) or kiln.yaw(self.entity)
  local half_side = kiln.get(self.entity, "Footprint")["Square/@width"] / 2
  local to_the_wall = half_side / math.max(math.abs(math.sin(yaw)), math.abs(math.cos(yaw)))
  local door = places.step(middle, yaw, to_the_wall + DOORSTEP)

  local unit = kiln.spawn(template, { x = door.x, z = door.z, yaw = yaw, player = kiln.owner(self.entity) })
  kiln.set_position(unit, kiln.reachable(unit, door.x, door.z))
  send_off(unit, self.rally or places.step(door, yaw, DOORSTEP))
  kiln.send(self.entity, "Trained", unit)
end

function Trainer:on_Died()
  while self.queue[1] do
    self:cancel(1)
  end
end
