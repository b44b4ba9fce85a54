local bearings = require "simulation/lib/bearings"

local Swordplay = kiln.component {
  name = "Swordplay",
  help = "Lets the Avatar swing its blade outside a battle. What it hits gets the message Struck",
  fields = {
    { key = "Reach", type = "number", default = 2.3, min = 0.1, max = 20, unit = "m", help = "From centre to centre" },
    { key = "Arc", type = "number", default = 150, min = 1, max = 360, unit = "°", help = "That the blade sweeps" },
    { key = "Impact", type = "number", default = 0.35, min = 0, max = 10, unit = "s", help = "When the blow lands" },
    { key = "Seconds", type = "number", default = 0.65, min = 0.1, max = 10, unit = "s", help = "Of the whole swing" },
  },
}

---@param command kiln.Command
function Swordplay:command(command)
  if command.name == "swing" and kiln.get(self.entity, "Avatar"):is_free() then
    kiln.call(self.entity, "Detain", self.Seconds + 0.05)
    kiln.play_animation(self.entity, "attack")
    kiln.after(self, self.Impact, "strike")
    kiln.after(self, self.Seconds, "recover")
  end
end

function Swordplay:strike()
  for _, other in ipairs(kiln.find_all { near = self.entity, radius = self.Reach, class = "Strikable" }) do
    local turn = bearings.turn(kiln.yaw(self.entity), (bearings.between(self.entity, other)))
    if math.abs(turn) <= math.rad(self.Arc) / 2 and math.abs(kiln.height(other) - kiln.height(self.entity)) < self.Reach then
      kiln.send(other, "Struck", self.entity)
    end
  end
end

function Swordplay:recover()
  kiln.play_animation(self.entity, "idle")
end
