kiln.component {
  name = "CameraHint",
  help = "Sets the camera that follows the Avatar, while that is near",
  fields = {
    { key = "Radius", type = "number", default = 20, min = 0, max = 10000, unit = "m", help = "The nearest hint counts" },
    { key = "Distance", type = "number", default = 7.5, min = 1, max = 100, unit = "m", help = "From the Avatar" },
    { key = "Pitch", type = "number", default = 10, min = 0, max = 89, unit = "°", help = "Downwards" },
    { key = "Pull", type = "number", min = 0, max = 100, unit = "%",
      help = "Of the way from the Avatar to this entity, that it looks. It keeps a room in view" },
    { key = "IsFixed", type = "boolean", help = "It looks the way that this entity faces, and through walls" },
  },
}
