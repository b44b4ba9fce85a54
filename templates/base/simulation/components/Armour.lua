local Armour = kiln.component {
  name = "Armour",
  help = "Lessens what Health loses; each point takes a tenth off what is left",
  fields = {
    { key = "Melee", type = "number", min = -100, max = 100, help = "Points against blows" },
    { key = "Ranged", type = "number", min = -100, max = 100, help = "Points against missiles" },
  },
}

local SHARE_THAT_PASSES_A_POINT = 0.9

---@param damage number
---@param kind "melee"|"ranged"
---@return number
function Armour:lessen(damage, kind)
  local points = kind == "ranged" and self.Ranged or self.Melee
  return damage * math.pow(SHARE_THAT_PASSES_A_POINT, points)
end
