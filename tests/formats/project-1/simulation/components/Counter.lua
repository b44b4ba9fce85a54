local Counter = kiln.component {
  name = "Counter",
  help = "Walks to the mark, and counts on the way",
  fields = {
    { key = "Step", type = "number", default = 1 },
    { key = "Loud", type = "boolean", default = false },
  },
}

function Counter:init()
  self.count = 0
  kiln.walk_to(self.entity, 12, 12)
end

function Counter:tick()
  self.count = self.count + self.Step
  if self.Loud and self.count % 50 == 0 then
    print("counted", self.count)
  end
end
