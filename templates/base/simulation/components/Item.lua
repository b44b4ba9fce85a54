kiln.component {
  name = "Item",
  help = "Can be carried and traded. Its template lies under items/, and the fact of the same name counts it",
  fields = {
    { key = "Price", type = "integer", min = 0, max = 1000000, help = "What it is worth. No shop takes one of 0" },
  },
}
