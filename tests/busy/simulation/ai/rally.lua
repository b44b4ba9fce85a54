local Rally = {}

function Rally:think()
  self.thoughts = (self.thoughts or 0) + 1
  kiln.command("rally", { units = kiln.find_all { player = self.player, class = "Unit" }, z = 50 + 8 * math.random() })
end

return Rally
