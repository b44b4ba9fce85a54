local ClickToWalk = kiln.component {
  name = "ClickToWalk",
  help = "Walks to where the player clicks; needs UnitMotion or Character",
  fields = {
    { key = "Sound", type = "file", folder = "audio/", help = "The sound group played for each click" },
    { key = "CameraFollows", type = "boolean", default = true, help = "Keeps the camera on this entity" },
    { key = "Speed", type = "number", default = 4, min = 0.1, max = 100, unit = "m/s",
      help = "For a Character, which heads straight there; UnitMotion has its own" },
  },
}

function ClickToWalk:init()
  if self.CameraFollows then
    kiln.follow(self.entity)
  end
end

---@param to_x number
---@param to_z number
function ClickToWalk:drive_to(to_x, to_z)
  local x, z = kiln.position(self.entity)
  local seconds = math.max(math.sqrt((to_x - x) ^ 2 + (to_z - z) ^ 2) / self.Speed, 0.1)
  kiln.drive(self.entity, (to_x - x) / seconds, (to_z - z) / seconds)
  kiln.cancel(self)
  kiln.after(self, seconds, "halt")
end

function ClickToWalk:halt()
  kiln.stop(self.entity)
end

---@param command kiln.Command
function ClickToWalk:command(command)
  local owner = kiln.owner(self.entity)
  if command.name ~= "click" or (owner ~= 0 and owner ~= command.player) then
    return
  end
  if kiln.has(self.entity, "Agent") then
    kiln.call(self.entity, "Replace", { task = "Walk", x = command.x, z = command.z })
  elseif kiln.has(self.entity, "UnitMotion") then
    kiln.walk_to(self.entity, command.x, command.z)
  else
    self:drive_to(command.x, command.z)
  end
  if self.Sound ~= "" then
    kiln.play_sound(self.Sound)
  end
end
