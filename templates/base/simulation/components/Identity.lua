local Identity = kiln.component {
  name = "Identity",
  help = "Says what kind of thing it is",
  early = true,
  fields = {
    { key = "GenericName", type = "text", help = "What the player is told it is called" },
    { key = "Tooltip", type = "text", help = "A sentence about it" },
    { key = "Classes", type = "words", help = "Words that queries and trigger regions find it by, such as Unit" },
  },
}

function Identity:init()
  for _, class in ipairs(self.Classes) do
    kiln.set_class(self.entity, class)
  end
end
