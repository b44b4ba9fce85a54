kiln.component {
  name = "Builder",
  help = "Lays foundations, raises them and makes repairs",
  fields = {
    { key = "Builds", type = "words", help = "The templates that it can lay, in the order of their buttons" },
    { key = "Speed", type = "number", default = 1, min = 0.01, max = 100, unit = "×", help = "How fast it works" },
  },
}
