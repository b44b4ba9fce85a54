kiln.component {
  name = "Housing",
  help = "Once it is built, lets its owner have more units",
  fields = {
    { key = "Room", type = "integer", default = 5, min = 0, max = 1000, help = "The population that it houses" },
  },
}
