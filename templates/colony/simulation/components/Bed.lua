local cells = require "simulation/lib/cells"

local Bed = kiln.component {
  name = "Bed",
  help = "One colonist sleeps in it",
  fields = {
    { key = "SleepTime", type = "number", default = 26, min = 1, max = 3600, unit = "s", help = "From exhausted to fresh" },
    { key = "FloorBonus", type = "number", default = 1.5, min = 1, max = 100, unit = "×",
      help = "How much faster sleep goes on a floor" },
  },
}

---@return boolean
function Bed:is_free()
  return not kiln.exists(self.sleeper) or not kiln.has(self.sleeper, "Colonist")
end

---@return number seconds
function Bed:get_sleep_time()
  return self.SleepTime / (cells.tile("floors", cells.of(self.entity)) == "planks" and self.FloorBonus or 1)
end
