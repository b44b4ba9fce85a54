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
  if command.name ~= "click" then
    return
  end
  kiln.walk_to(self.entity, command.x, command.z)
  if self.Sound ~= "" then
    kiln.play_sound(self.Sound)
  end
end
