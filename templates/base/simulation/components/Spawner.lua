local Spawner = kiln.component {
  name = "Spawner",
  help = "Makes entities for its owner, at its locator called Spawn or else on its own spot",
  fields = {
    { key = "Template", type = "template", help = "What it makes, such as characters/sheep" },
    { key = "Count", type = "integer", default = 1, min = 1, max = 1000, help = "How many in one wave" },
    { key = "Waves", type = "integer", default = 1, min = 0, max = 1e6, help = "How many waves in all; 0 for no end" },
    { key = "Interval", type = "number", default = 5, min = 0, max = 3600, unit = "s", help = "Time between waves" },
    { key = "Active", type = "boolean", default = true, help = "Off, it waits for the action Start" },
    { key = "Rally", type = "entity", help = "The name of an entity that agents are sent to" },
  },
  messages = {
    { name = "Spawned", help = "It has made an entity", arguments = { { key = "Made", type = "entity" } } },
    { name = "Exhausted", help = "It has made its last wave" },
  },
  actions = {
    { name = "Start", help = "Begins its waves" },
    { name = "Stop", help = "Makes no more waves until it is started" },
    { name = "Spawn", help = "Makes one wave now, besides its Waves" },
  },
}

local SPACING = 0.6 -- Metres.
local GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))

function Spawner:init()
  self.waves_made = 0
  if self.Active and self.Template ~= "" then
    self:Start()
  end
end

function Spawner:Start()
  self.Active = true
  kiln.cancel(self)
  kiln.after(self, 0, "make_wave")
end

function Spawner:Stop()
  self.Active = false
  kiln.cancel(self)
end

function Spawner:make_wave()
  if self.Waves > 0 and self.waves_made >= self.Waves then
    return
  end
  self.waves_made = self.waves_made + 1
  self:Spawn()
  if self.waves_made == self.Waves then
    kiln.send(self.entity, "Exhausted")
  else
    kiln.after(self, self.Interval, "make_wave")
  end
end

---Makes one wave at once, in a spiral. It does not count towards Waves.
function Spawner:Spawn()
  local x, z, _, yaw = kiln.locator(self.entity, "Spawn")
  if not x then
    x, z = kiln.position(self.entity)
  end

  for index = 0, self.Count - 1 do
    local out, angle = SPACING * math.sqrt(index), GOLDEN_ANGLE * index
    local made = kiln.spawn(self.Template, {
      x = x + out * math.sin(angle),
      z = z + out * math.cos(angle),
      yaw = yaw or kiln.yaw(self.entity),
      player = kiln.owner(self.entity),
    })
    if self.Rally ~= "" then
      kiln.call(made, "GoTo", self.Rally)
    end
    kiln.send(self.entity, "Spawned", made)
  end
end
