local cells = require "simulation/lib/cells"

local Doorway = kiln.component {
  name = "Doorway",
  help = "Shows an open door while someone is in its TriggerRegion",
  fields = {
    { key = "OpenTile", type = "text", default = "open_door" },
  },
}

---@param kind string
function Doorway:show(kind)
  if kiln.exists(self.entity) then
    cells.set_tile("walls", cells.of(self.entity), kind)
  end
end

function Doorway:on_Entered()
  self:show(self.OpenTile)
end

function Doorway:on_Emptied()
  self:show(kiln.get(self.entity, "Structure").Tile)
end
