local factions = require "simulation/lib/factions"
local story = require "simulation/lib/story"

local Faction = kiln.component {
  name = "Faction",
  help = "Belongs to a group. With an Agent, it chases the groups that it hates, and scatters from those that it fears",
  fields = {
    { key = "Group", type = "text", default = "folk", help = "One word, such as wolves" },
    { key = "Hates", type = "words", help = "Groups. The facts feud/GROUP/OTHER and truce/GROUP/OTHER change that in play" },
    { key = "Fears", type = "words", help = "Groups" },
    { key = "Range", type = "number", default = 6, min = 0, max = 200, unit = "m", help = "How near it notices them" },
    { key = "Leash", type = "number", default = 12, min = 0, max = 1000, unit = "m",
      help = "How far it chases from where it was placed" },
    { key = "RunSpeed", type = "number", default = 4, min = 0.1, max = 50, unit = "m/s", help = "As it chases or flees" },
    { key = "Sound", type = "file", folder = "audio/", help = "The sound group played as it starts to" },
  },
  messages = {
    { name = "Caught", help = "It has reached one that it hates", arguments = { { key = "Quarry", type = "entity" } } },
  },
  actions = {
    { name = "Calm", help = "Makes it notice nobody for a while",
      arguments = { { key = "Seconds", type = "number", default = 5, min = 0, max = 3600 } } },
  },
}

local LOOK_INTERVAL = 0.3 -- Seconds.

function Faction:init()
  if kiln.has(self.entity, "Agent") then
    self.home_x, self.home_z = kiln.position(self.entity)
    kiln.after(self, LOOK_INTERVAL * math.random(), "look")
  end
end

---@param seconds number
function Faction:Calm(seconds)
  if self.home_x then
    kiln.cancel(self)
    kiln.after(self, seconds, "look")
  end
end

---@param other kiln.Entity
---@return base.Task?
function Faction:plan_for(other)
  local attitude = factions.attitude(self, kiln.get(other, "Faction").Group, story.facts())
  if attitude == "neutral" or kiln.in_layer(other, "hidden") then
    return nil
  elseif attitude == "afraid" then
    return { task = "Flee", threat = other, speed = self.RunSpeed, range = 1.5 * self.Range }
  end
  local chase = { task = "Chase", quarry = other, speed = self.RunSpeed, leash = self.Leash }
  chase.home_x, chase.home_z = self.home_x, self.home_z
  local x, z = kiln.position(other)
  local is_within_leash = (x - self.home_x) ^ 2 + (z - self.home_z) ^ 2 <= self.Leash ^ 2
  return is_within_leash and not story.focus() and not kiln.has(other, "Follower") and chase or nil
end

function Faction:look()
  kiln.after(self, LOOK_INTERVAL, "look")
  local queues = kiln.get(self.entity, "Agent").queues
  if queues.reactive[1] or queues.immediate[1] or kiln.in_layer(self.entity, "hidden") then
    return
  end
  for _, other in ipairs(kiln.find_all { near = self.entity, radius = self.Range, component = "Faction" }) do
    local task = self:plan_for(other)
    if task then
      kiln.call(self.entity, "Order", task, "reactive")
      if self.Sound ~= "" then
        kiln.play_sound(self.Sound, self.entity)
      end
      return
    end
  end
end
