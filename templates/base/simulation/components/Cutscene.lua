local story = require "simulation/lib/story"

local Cutscene = kiln.component {
  name = "Cutscene",
  help = "Flies a camera path between black bars, with captions, while the Avatar waits",
  fields = {
    { key = "Path", type = "text", help = "One of the map's camera paths" },
    { key = "Captions", type = "file", folder = "simulation/dialogues/", help = "Its lines share the flight's time" },
    { key = "Then", type = "effects", help = "Applied when it has ended or been skipped" },
  },
  messages = { { name = "Finished", help = "It has ended or been skipped" } },
  actions = { { name = "Roll", help = "Begins it" } },
}

local MODE = "cutscene"

function Cutscene:Roll()
  story.take_focus(MODE, self.entity)
  self.began, self.seconds = kiln.time(), kiln.play_camera_path(self.Path)
  kiln.cancel(self)
  kiln.after(self, self.seconds, "finish")
end

function Cutscene:finish()
  self.began = nil
  kiln.cancel(self)
  kiln.play_camera_path()
  story.release_focus(MODE)
  story.apply(self.Then)
  kiln.send(self.entity, "Finished")
end

---@param command kiln.Command
function Cutscene:command(command)
  if command.name == "skip" and self.began then
    self:finish()
  end
end
