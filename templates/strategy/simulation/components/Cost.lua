kiln.component {
  name = "Cost",
  help = "What it takes to train or build this",
  fields = {
    { key = "Wood", type = "integer", min = 0, max = 1e6, help = "Paid when it is ordered" },
    { key = "Gold", type = "integer", min = 0, max = 1e6, help = "Paid when it is ordered" },
    { key = "Population", type = "integer", min = 0, max = 100, help = "The room in houses that it takes up" },
    { key = "Time", type = "number", default = 10, min = 0.5, max = 3600, unit = "s",
      help = "To train it, or for one worker to build it" },
  },
}
