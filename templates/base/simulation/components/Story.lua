local Story = kiln.component {
  name = "Story",
  help = "Keeps the game's facts through every map and save. It belongs on the system entity",
  early = true,
  fields = {
    { key = "Start", type = "effects", help = "The facts of a new game" },
    { key = "Quests", type = "words", help = "The templates of the quests, in the journal's order" },
  },
  messages = { "FactsChanged" },
  actions = { { name = "Apply", help = "Changes facts", arguments = { { key = "Effects", type = "effects" } } } },
}

function Story:init()
  ---@type kiln.Facts
  self.facts = {}
  kiln.apply_effects(self.Start, self.facts)
end

---@param effects? string
function Story:Apply(effects)
  local changes = kiln.apply_effects(effects or "", self.facts)
  if #changes > 0 then
    kiln.notify("facts", changes)
    kiln.broadcast("FactsChanged")
  end
end

---The GUI says when someone is playing, since a map may also run behind the title.
---@param command kiln.Command
function Story:command(command)
  if command.name == "begin" then
    self:Apply("begun")
  end
end
