local Bystanders = kiln.component {
  name = "Bystanders",
  help = "Fills the map with trees and with one player's soldiers, who keep watch but have nothing to do",
  fields = { { key = "Count", type = "integer", default = 100000, min = 1, max = 500000 } },
}

function Bystanders:init()
  local columns = math.ceil(math.sqrt(self.Count))
  local spacing = kiln.map_size() / (columns + 1)
  for index = 0, self.Count - 1 do
    kiln.spawn(index % 2 == 0 and "battle/spearman" or "nature/oak", {
      x = spacing * (1 + index % columns),
      z = spacing * (1 + index // columns),
      player = 1,
    })
  end
end
