kiln.component {
  name = "Ability",
  help = "Something to do with a turn. An item that has one is used up by it",
  fields = {
    { key = "Does", type = "choice", choices = { "harm", "heal", "refresh", "revive", "guard", "taunt", "nothing" },
      help = "Refreshing gives spirit. Guarding halves harm until its next turn, and taunting also draws the blows" },
    { key = "Aim", type = "choice", choices = { "enemy", "enemies", "friend", "fallen", "self" }, help = "Whom it is for" },
    { key = "Cost", type = "integer", min = 0, max = 999, help = "In spirit" },
    { key = "Power", type = "integer", min = 0, max = 1000, unit = "%", help = "Of the user's Attack" },
    { key = "Amount", type = "integer", min = 0, max = 9999, help = "Added to that" },
    { key = "Pierces", type = "boolean", help = "Defence does not count" },
    { key = "Staggers", type = "integer", min = 0, max = 500, unit = "%", help = "Of a turn, that the victim loses" },
    { key = "IsMelee", type = "boolean", help = "The user runs up to the victim" },
    { key = "Animation", type = "text", default = "cast", help = "One of the user's" },
    { key = "Impact", type = "number", default = 0.55, min = 0, max = 10, unit = "s", help = "When, in that, it works" },
    { key = "Effect", type = "template", help = "What appears at each target" },
    { key = "Sound", type = "file", folder = "audio/", help = "The sound group played as it works" },
  },
}
