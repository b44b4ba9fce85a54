local Beacon = kiln.component {
  name = "Beacon",
  help = "Wins the game once it has burnt for long enough",
  fields = {
    { key = "BurnTime", type = "number", default = 80, min = 0, max = 1e6, unit = "s" },
    { key = "LitActor", type = "file", folder = "art/actors/", default = "structures/lit_beacon.xml" },
  },
  messages = { "BeaconLit" },
  actions = { { name = "Ignite", help = "Lights it, which draws raiders" } },
}

function Beacon:init()
  kiln.system("Colony").beacon = self.entity
end

function Beacon:Ignite()
  if self.answered_at then
    return
  end
  self.answered_at = kiln.time() + self.BurnTime
  kiln.set(self.entity, "VisualActor", { Actor = self.LitActor })
  kiln.add(self.entity, "Fire")
  kiln.add(self.entity, "NightLight")
  kiln.after(self, self.BurnTime, "answer")
  kiln.broadcast("BeaconLit")
  kiln.notify("lit", {})
end

function Beacon:answer() -- luacheck: ignore self
  kiln.system("Colony"):finish("victory")
end
