kiln.component {
  name = "Fighter",
  help = "Takes part in battles. For a member of the party, these are the figures of level 1",
  fields = {
    { key = "Health", type = "integer", default = 30, min = 1, max = 9999, help = "It falls at 0" },
    { key = "Spirit", type = "integer", min = 0, max = 999, help = "What abilities cost" },
    { key = "Attack", type = "integer", default = 8, min = 0, max = 999, help = "An ability's Power is a share of this" },
    { key = "Defence", type = "integer", min = 0, max = 999, help = "Taken off each blow" },
    { key = "Speed", type = "integer", default = 10, min = 1, max = 100, help = "Twice the speed is twice the turns" },
    { key = "Abilities", type = "words", default = "abilities/attack",
      help = "Templates. The player chooses among them, and a foe uses them in this order, again and again" },
    { key = "Size", type = "number", default = 0.5, min = 0.1, max = 10, unit = "m", help = "From its centre to its edge" },
    { key = "HitEffect", type = "template", default = "effects/blood", help = "What flies off it when it is struck" },
    { key = "Stain", type = "template", default = "effects/blood_stain", help = "What a blow leaves on the ground" },
    { key = "HitSound", type = "file", folder = "audio/", default = "hit_flesh.xml", help = "When it is struck" },
  },
}
