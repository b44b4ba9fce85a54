kiln.component {
  name = "Gear",
  help = "An item that a member of the party can wear or wield",
  fields = {
    { key = "Slot", type = "choice", choices = { "weapon", "armour", "charm" }, help = "Each member has one of each" },
    { key = "For", type = "template", help = "The one member who can use it; with none, all can" },
    { key = "Attack", type = "integer", min = -99, max = 99, help = "Added to the member's" },
    { key = "Defence", type = "integer", min = -99, max = 99, help = "Added to the member's" },
    { key = "Speed", type = "integer", min = -99, max = 99, help = "Added to the member's" },
    { key = "Variant", type = "text", help = "The variant of the member's actor that shows it" },
  },
}
