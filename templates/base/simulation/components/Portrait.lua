kiln.component {
  name = "Portrait",
  help = "How the HUD shows it",
  fields = {
    { key = "Icon", type = "file", folder = "art/textures/ui/", help = "Its picture on buttons, in lists and in talk" },
  },
}
