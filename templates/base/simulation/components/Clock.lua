local Clock = kiln.component {
  name = "Clock",
  help = "Carries the time of day from map to map, among those with a clock. It belongs on the system entity",
  early = true,
}

---@param hour? number By default, the map's.
function Clock:set(hour)
  local environment = kiln.environment()
  if environment.clock or self.day_minutes then
    self.hour, self.since = hour or environment.hour, kiln.time()
    self.day_minutes = self.day_minutes or environment.day_minutes
    self:show()
  end
end

function Clock:show()
  if kiln.environment().clock then
    local hours = self.day_minutes > 0 and (kiln.time() - self.since) / (60 * self.day_minutes) * 24 or 0
    kiln.set_environment { hour = (self.hour + hours) % 24 }
  end
end

function Clock:on_SceneEntered()
  if self.hour then
    self:show()
  else
    self:set()
  end
end

Clock.init = Clock.on_SceneEntered
