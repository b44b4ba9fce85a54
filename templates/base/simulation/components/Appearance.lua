local Appearance = kiln.component {
  name = "Appearance",
  help = "Lets a connection change how it looks; needs VisualActor",
  fields = { { key = "Animation", type = "text", help = "The one that it starts with, in place of idle" } },
  actions = {
    { name = "Wear", help = "Shows variants of its actor", arguments = { { key = "Variants", type = "text" } } },
    { name = "Animate", help = "Plays an animation",
      arguments = { { key = "Animation", type = "text", default = "idle" } } },
  },
}

function Appearance:init()
  if self.Animation ~= "" then
    self:Animate(self.Animation)
  end
end

---@param variants? string
function Appearance:Wear(variants)
  kiln.set(self.entity, "VisualActor", { Selections = variants or "" })
end

---@param animation? string
function Appearance:Animate(animation)
  kiln.play_animation(self.entity, animation or "idle")
end
