local Raids = kiln.component {
  name = "Raids",
  help = "Sends ever larger bands of raiders, from the entities of the class RaiderCamp",
  fields = {
    { key = "FirstTime", type = "number", default = 215, min = 0, max = 1e6, unit = "s", help = "Until the first raid" },
    { key = "Interval", type = "number", default = 150, min = 1, max = 1e6, unit = "s", help = "From one raid to the next" },
    { key = "WarningTime", type = "number", default = 40, min = 0, max = 3600, unit = "s" },
    { key = "Patience", type = "number", default = 75, min = 1, max = 3600, unit = "s", help = "Until raiders give up" },
    { key = "Size", type = "number", default = 3, min = 1, max = 1000, help = "Raiders in the first raid" },
    { key = "Growth", type = "number", default = 1.5, min = 0, max = 1000, help = "How many more each raid has" },
    { key = "BeaconSize", type = "number", default = 8, min = 0, max = 1000,
      help = "The least number that a lit beacon draws" },
    { key = "BeaconWarningTime", type = "number", default = 12, min = 0, max = 3600, unit = "s" },
    { key = "BeaconInterval", type = "number", default = 36, min = 1, max = 3600, unit = "s",
      help = "From one raid to the next, while the beacon burns" },
    { key = "Easy", type = "number", default = 0.6, min = 0, max = 100, unit = "×" },
    { key = "Hard", type = "number", default = 1.35, min = 0, max = 100, unit = "×" },
    { key = "Raider", type = "template", default = "people/raider" },
    { key = "Leader", type = "template", default = "people/chieftain" },
    { key = "LeaderFrom", type = "integer", default = 6, min = 1, max = 1000, help = "A band this large has a leader" },
  },
  messages = { "RaidBegan", "RaidEnded" },
}

local SPREAD = 1.5 -- Metres around their camp.

function Raids:init()
  self.sent, self.raiders = 0, {}
  kiln.system("Colony").raids = self.entity
  self:schedule(self.FirstTime)
end

---@param seconds number
---@param least_size? number
function Raids:schedule(seconds, least_size)
  kiln.cancel(self, "warn")
  kiln.cancel(self, "attack")
  self.due_at, self.least_size, self.coming = kiln.time() + seconds, least_size, nil
  kiln.after(self, math.max(seconds - self.WarningTime, 0), "warn")
end

function Raids:warn()
  local camps = kiln.find_all { class = "RaiderCamp" }
  if #camps == 0 then
    return
  end
  local factor = ({ easy = self.Easy, normal = 1, hard = self.Hard })[kiln.system("Colony").difficulty]
  local size = math.max(self.Size + self.sent * self.Growth, self.least_size or 0) * factor
  local x, z = kiln.position(camps[math.random(#camps)])
  self.coming = { x = x, z = z, size = math.max(math.floor(size + 0.5), 1) }
  kiln.after(self, math.max(self.due_at - kiln.time(), 0), "attack")
  kiln.notify("raid_coming", self.coming)
end

function Raids:attack()
  local band = self.coming
  local width, depth = kiln.map_size()
  for number = 1, band.size do
    local template = number == self.LeaderFrom and self.Leader or self.Raider
    local x = math.max(math.min(band.x + SPREAD * (2 * math.random() - 1), width - 1), 1)
    local z = math.max(math.min(band.z + SPREAD * (2 * math.random() - 1), depth - 1), 1)
    table.insert(self.raiders, kiln.spawn(template, { x = x, z = z, player = 2 }))
  end
  self.sent = self.sent + 1
  local beacon = kiln.get(kiln.system("Colony").beacon, "Beacon")
  local is_drawn = beacon and beacon.answered_at and beacon.answered_at > kiln.time() + self.BeaconInterval
  self:schedule(is_drawn and self.BeaconInterval or self.Interval, is_drawn and self.BeaconSize or nil)
  kiln.cancel(self, "retreat")
  kiln.after(self, self.Patience, "retreat")
  kiln.system("Colony").is_raided = true
  kiln.broadcast("RaidBegan")
  kiln.notify("raid_began", band)
end

---@param raider kiln.Entity
function Raids:forget(raider)
  for number = #self.raiders, 1, -1 do
    if self.raiders[number] == raider then
      table.remove(self.raiders, number)
      if #self.raiders == 0 then
        self:finish()
      end
    end
  end
end

function Raids:retreat()
  for _, raider in ipairs(self.raiders) do
    kiln.call(raider, "Flee")
  end
  if #self.raiders > 0 then
    self.raiders = {}
    self:finish()
  end
end

function Raids:finish()
  local colony = kiln.system("Colony")
  colony.is_raided = nil
  kiln.cancel(self, "retreat")
  kiln.send(self.entity, "RaidEnded")
  if not colony.outcome then
    colony:count("raids")
    kiln.notify("raid_ended", {})
  end
end

function Raids:on_BeaconLit()
  self:schedule(self.BeaconWarningTime, self.BeaconSize)
end

function Raids:on_Rescued()
  self:retreat()
  self.coming = nil
  kiln.cancel(self)
end

Raids.on_Perished = Raids.on_Rescued
