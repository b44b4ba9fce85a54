kiln.component {
  name = "Quest",
  help = "Is listed in the journal, once the Story names its template and the first line of its Journal is open",
  fields = {
    { key = "Journal", type = "file", folder = "simulation/dialogues/",
      help = "Its entries are the lines that are open, in order. The last one's target is marked for the player" },
    { key = "Done", type = "condition", default = "done", help = "It is finished while this holds" },
  },
}
