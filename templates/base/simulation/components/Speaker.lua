local Speaker = kiln.component {
  name = "Speaker",
  help = "Has a dialogue. With Usable, the player begins it",
  fields = {
    { key = "Dialogue", type = "file", folder = "simulation/dialogues/", help = "What it says" },
    { key = "WhenUsed", type = "boolean", default = true, help = "Off, only a connection or a script begins it" },
  },
  messages = { { name = "TalkEnded", help = "Its dialogue is over" } },
  actions = { { name = "Talk", help = "Begins its dialogue" } },
}

function Speaker:Talk()
  if self.Dialogue ~= "" then
    kiln.system("Conversation"):begin(self.entity, self.Dialogue)
  end
end

function Speaker:on_Used()
  if self.WhenUsed then
    self:Talk()
  end
end
