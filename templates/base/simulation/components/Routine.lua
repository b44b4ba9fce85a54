local Routine = kiln.component {
  name = "Routine",
  help = "Goes to another place for each part of the day; needs Agent. A Haunt there says what it does",
  fields = {
    { key = "Morning", type = "entity", help = "From 6 o'clock. With none, it stays where it is" },
    { key = "Afternoon", type = "entity", help = "From 12 o'clock" },
    { key = "Evening", type = "entity", help = "From 17 o'clock" },
    { key = "Night", type = "entity", help = "From 21 o'clock" },
  },
}

local PARTS = { { "Night", 21 }, { "Evening", 17 }, { "Afternoon", 12 }, { "Morning", 6 }, { "Night", 0 } }
local LOOK_INTERVAL = 2 -- Seconds.

function Routine:init()
  kiln.after(self, LOOK_INTERVAL * math.random(), "look_at_clock")
end

function Routine:look_at_clock()
  kiln.after(self, LOOK_INTERVAL, "look_at_clock")
  local hour = kiln.environment().hour
  for _, part in ipairs(PARTS) do
    if hour >= part[2] then
      self:go_to(self[part[1]])
      return
    end
  end
end

---@param name string
function Routine:go_to(name)
  local place = name ~= "" and kiln.find(name)
  if place and place ~= self.place then
    self.place = place
    kiln.call(self.entity, "Replace", { task = "Visit", place = place })
  end
end
