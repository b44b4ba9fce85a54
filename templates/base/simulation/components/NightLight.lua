local NightLight = kiln.component {
  name = "NightLight",
  help = "Switches its Light on at dusk and off at dawn",
  fields = {
    { key = "Dusk", type = "number", default = 17.5, min = 12, max = 24, unit = "h", help = "When it is lit" },
    { key = "Dawn", type = "number", default = 6.5, min = 0, max = 12, unit = "h", help = "When it is put out" },
  },
}

local LOOK_INTERVAL = 3 -- Seconds. Each looks at a moment of its own, so a street is lit lamp by lamp.

function NightLight:init()
  self:on_SceneEntered()
  kiln.after(self, LOOK_INTERVAL * math.random(), "look_at_clock")
end

function NightLight:on_SceneEntered()
  local hour = kiln.environment().hour
  kiln.set(self.entity, "Light", { Active = hour >= self.Dusk or hour < self.Dawn })
end

function NightLight:look_at_clock()
  self:on_SceneEntered()
  kiln.after(self, LOOK_INTERVAL, "look_at_clock")
end
