local effects = require "simulation/lib/effects"

local Raider = kiln.component {
  name = "Raider",
  help = "Goes for the lit beacon or the colonists, and breaks in if it must; needs Agent and Attack",
  fields = {
    { key = "HitEffect", type = "template", default = "effects/hit" },
  },
  actions = { { name = "Flee", help = "Goes back to where it came from, and is gone" } },
}

function Raider:init()
  self.x, self.z = kiln.position(self.entity)
  kiln.after(self, 0, "set_out")
end

function Raider:set_out()
  kiln.call(self.entity, "Order", { task = "Raid" })
end

function Raider:Flee()
  kiln.set_class(self.entity, "Raider", false)
  kiln.call(self.entity, "Cancel")
  kiln.call(self.entity, "Order", { task = "Walk", x = self.x, z = self.z, ignores_enemies = true })
end

---@param task base.Task
function Raider:on_TaskEnded(task)
  if task.ignores_enemies then
    kiln.destroy(self.entity)
  end
end

function Raider:on_Damaged()
  effects.show(self.HitEffect, self.entity)
end

function Raider:on_Died()
  kiln.set_class(self.entity, "Raider", false)
  kiln.play_sound("death", self.entity)
  kiln.system("Colony"):count("slain")
  kiln.remove(self.entity, "Raider")
end

function Raider:destroy()
  local raids = kiln.get(kiln.system("Colony").raids, "Raids")
  if raids then
    raids:forget(self.entity)
  end
end
