local Ambience = kiln.component {
  name = "Ambience",
  help = "Starts a sound when the game does; a looping sound group keeps playing",
  fields = {
    { key = "Sound", type = "file", folder = "audio/", help = "The sound group to play" },
  },
}

function Ambience:init()
  if self.Sound ~= "" then
    kiln.play_sound(self.Sound, self.entity)
  end
end
