kiln.component {
  name = "Haunt",
  help = "Says what those whose Routine brings them here do",
  fields = {
    { key = "Animation", type = "text", default = "idle", help = "They play it, facing the way that this entity does" },
    { key = "IsIndoors", type = "boolean", help = "They go in, and are not seen until they leave" },
  },
}
