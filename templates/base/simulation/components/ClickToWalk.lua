local ClickToWalk = kiln.component {
  name = "ClickToWalk",
  help = "Walks to where the player clicks; needs UnitMotion",
  fields = {
    { key = "Sound", type = "file", folder = "audio/", help = "The sound group played for each click" },
    { key = "CameraFollows", type = "boolean", default = true, help = "Keeps the camera on this entity" },
  },
}

function ClickToWalk:init()
  if self.CameraFollows then
    kiln.follow(self.entity)
  end
end

---@param command kiln.Command
function ClickToWalk:command(command)
  local owner = kiln.owner(self.entity)
  if command.name ~= "click" or (owner ~= 0 and owner ~= command.player) then
    return
  end
  if kiln.has(self.entity, "Agent") then
    kiln.call(self.entity, "Replace", { task = "Walk", x = command.x, z = command.z })
  else
    kiln.walk_to(self.entity, command.x, command.z)
  end
  if self.Sound ~= "" then
    kiln.play_sound(self.Sound)
  end
end
