local Clicker = { frames = 0 }

function Clicker:update()
  self.frames = self.frames + 1
  kiln.command("click", { x = 5 + self.frames, z = 7.5, units = {}, more = { "text", true, { self.frames } } })
end

return Clicker
