local Gatherer = kiln.component {
  name = "Gatherer",
  help = "Gathers wood and gold, and carries them to a Store",
  fields = {
    { key = "Capacity", type = "number", default = 10, min = 1, max = 1000, help = "How much it carries at once" },
    { key = "WoodRate", type = "number", default = 1, min = 0.01, max = 1000, unit = "/s", help = "How fast it chops" },
    { key = "GoldRate", type = "number", default = 1, min = 0.01, max = 1000, unit = "/s", help = "How fast it mines" },
  },
}

function Gatherer:init()
  self.load = 0
  self.resource = "wood"
end

---@return boolean
function Gatherer:is_full()
  return self.load >= self.Capacity
end

---A load of the other resource is dropped.
---@param target kiln.Entity
---@param seconds number
function Gatherer:gather(target, seconds)
  local supply = kiln.get(target, "Supply")
  if supply.Resource ~= self.resource then
    self.resource, self.load = supply.Resource, 0
  end
  local rate = self.resource == "wood" and self.WoodRate or self.GoldRate
  self.load = self.load + supply:take(math.min(rate * seconds, self.Capacity - self.load))
end

function Gatherer:unload()
  kiln.system("Players"):earn(kiln.owner(self.entity), self.resource, math.floor(self.load + 0.5))
  self.load = 0
end
