local Fire = kiln.component {
  name = "Fire",
  help = "Shows the actor's variant called night, from dusk to dawn",
}

function Fire:init()
  local calendar = kiln.get(kiln.system("Colony").calendar, "Calendar")
  self:glow(calendar ~= nil and calendar.is_night == true)
end

---@param is_night boolean
function Fire:glow(is_night)
  kiln.set(self.entity, "VisualActor", { Selections = is_night and "night" or "day" })
end

function Fire:on_Dusk()
  self:glow(true)
end

function Fire:on_Dawn()
  self:glow(false)
end
