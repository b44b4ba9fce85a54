local Echo = kiln.component { name = "Echo", help = "Prints the name of each message" }

function Echo:message(name)
  self.heard = (self.heard or 0) + 1
  print(name)
end
