local Landing = kiln.component {
  name = "Landing",
  help = "Castaways come ashore here at dawn while a bed is spare, and the ship comes here. The sea lies to its south",
  fields = {
    { key = "Castaways", type = "words", help = "Their templates, in the order in which they come" },
    { key = "EachDawn", type = "integer", default = 2, min = 0, max = 100, help = "The most that come at once" },
    { key = "Ship", type = "template", default = "props/ship" },
    { key = "Anchorage", type = "number", default = 6, min = 0, max = 100, unit = "m", help = "How far out the ship stops" },
  },
}

local APPROACH = 5 -- Metres that the ship is seen to sail.
local BEACH, BESIDE = 1, 4.5 -- Metres inland, and to the west.

function Landing:init()
  local x, z = kiln.position(self.entity)
  self.landed = 0
  kiln.system("Colony").beach = { x = x - BESIDE, z = z + BEACH }
end

function Landing:on_Dawn()
  local colony = kiln.system("Colony")
  local spare = #kiln.find_all { component = "Bed" } - #colony.people
  local x, z = kiln.position(self.entity)
  for number = 1, colony.outcome and 0 or math.min(spare, self.EachDawn, #self.Castaways - self.landed) do
    self.landed = self.landed + 1
    local castaway = kiln.spawn(self.Castaways[self.landed], { x = x + number, z = z + BEACH, player = 1 })
    kiln.notify("arrived", { name = kiln.get(castaway, "Colonist").Name, icon = kiln.get(castaway, "Portrait").Icon })
    if colony.is_raided then
      kiln.send(castaway, "RaidBegan")
    end
  end
end

function Landing:on_Rescued()
  local x, z = kiln.position(self.entity)
  z = math.max(z - self.Anchorage, 1)
  local ship = kiln.spawn(self.Ship, { x = math.max(x - APPROACH, 1), z = z, yaw = math.pi / 2 })
  kiln.walk_to(ship, x, z)
  kiln.system("Colony").ship = ship
end
