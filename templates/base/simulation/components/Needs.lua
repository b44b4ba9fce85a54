local Needs = kiln.component {
  name = "Needs",
  help = "Grows hungry and tired, and says so until it is fed or rested",
  fields = {
    { key = "Food", type = "number", default = 1, min = 0, max = 1, help = "From 0, starving, to 1, full" },
    { key = "Rest", type = "number", default = 1, min = 0, max = 1, help = "From 0, exhausted, to 1, fresh" },
    { key = "FoodTime", type = "number", default = 120, min = 1, max = 1e6, unit = "s", help = "From full to starving" },
    { key = "RestTime", type = "number", default = 200, min = 1, max = 1e6, unit = "s", help = "From fresh to exhausted" },
    { key = "Urge", type = "number", default = 0.3, min = 0, max = 1, help = "Below this, it is hungry or tired" },
    { key = "StarveRate", type = "number", default = 1, min = 0, max = 1e9, unit = "/s",
      help = "Hit points that starving takes" },
  },
  messages = { "Hungry", "Tired" },
  actions = {
    { name = "Feed", help = "Adds to its Food", arguments = { { key = "Share", type = "number", default = 1 } } },
    { name = "Refresh", help = "Adds to its Rest", arguments = { { key = "Share", type = "number", default = 1 } } },
  },
}

local INTERVAL = 2 -- Seconds.

---A crowd's timers are spread over the interval.
function Needs:init()
  kiln.after(self, INTERVAL * math.random(), "begin")
end

function Needs:begin()
  kiln.every(self, INTERVAL, "dwindle")
end

function Needs:dwindle()
  self.Food = math.max(self.Food - INTERVAL / self.FoodTime, 0)
  self.Rest = math.max(self.Rest - INTERVAL / self.RestTime, 0)
  if self.Food < self.Urge then
    kiln.send(self.entity, "Hungry")
  end
  if self.Rest < self.Urge then
    kiln.send(self.entity, "Tired")
  end
  if self.Food == 0 and kiln.has(self.entity, "Health") then
    kiln.call(self.entity, "Hurt", self.StarveRate * INTERVAL)
  end
end

---@param share? number
---@return boolean is_full
function Needs:Feed(share)
  self.Food = math.min(self.Food + (share or 1), 1)
  return self.Food == 1
end

---@param share? number
---@return boolean is_fresh
function Needs:Refresh(share)
  self.Rest = math.min(self.Rest + (share or 1), 1)
  return self.Rest == 1
end
