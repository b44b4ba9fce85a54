local Ambience = kiln.component {
  name = "Ambience",
  help = "Starts a sound when the game does; a looping sound group keeps playing",
  fields = {
    { key = "Sound", type = "file", folder = "audio/", help = "The sound group to play" },
  },
}

function Ambience:init()
  kiln.add(self.entity, "SoundEmitter", { Sound = self.Sound })
end
