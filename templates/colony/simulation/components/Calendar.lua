local Calendar = kiln.component {
  name = "Calendar",
  help = "Counts the days, and tells everyone of dawn and dusk",
  fields = {
    { key = "DayTime", type = "number", default = 125, min = 1, max = 1e6, unit = "s" },
    { key = "NightTime", type = "number", default = 25, min = 1, max = 1e6, unit = "s" },
    { key = "StartHour", type = "number", default = 8, min = 6, max = 18 },
  },
  messages = { "Dawn", "Dusk" },
}

local DAWN, DUSK = 5.8, 18.2 -- Hours.

-- Hours of the clock after dusk, and before dawn. It skips the rest of the night, which would be too dark to play in.
local TWILIGHT = 0.6

function Calendar:init()
  self.day = 1
  kiln.system("Colony").calendar = self.entity
  self:run_clock(self.StartHour, DUSK - self.StartHour, self.DayTime / (DUSK - DAWN), "begin_night")
end

---@param hour number
---@param hours number Until the handler is called.
---@param seconds_an_hour number
---@param handler string
function Calendar:run_clock(hour, hours, seconds_an_hour, handler)
  kiln.set_environment { hour = hour, day_minutes = 24 * seconds_an_hour / 60 }
  kiln.after(self, hours * seconds_an_hour, handler)
end

function Calendar:begin_night()
  self.is_night = true
  self:run_clock(DUSK, TWILIGHT, self.NightTime / 2 / TWILIGHT, "pass_midnight")
  kiln.broadcast("Dusk")
end

function Calendar:pass_midnight()
  self:run_clock(DAWN - TWILIGHT, TWILIGHT, self.NightTime / 2 / TWILIGHT, "begin_day")
end

function Calendar:begin_day()
  self.day, self.is_night = self.day + 1, nil
  self:run_clock(DAWN, DUSK - DAWN, self.DayTime / (DUSK - DAWN), "begin_night")
  kiln.broadcast("Dawn")
end

---The ship comes in the morning light, and the clock stops.
function Calendar:on_Rescued()
  kiln.cancel(self)
  self.is_night = nil
  kiln.set_environment { hour = self.StartHour, day_minutes = 0 }
  kiln.broadcast("Dawn")
end
