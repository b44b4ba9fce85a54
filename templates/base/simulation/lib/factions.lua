-- How the members of one group regard those of another.
local factions = {}

---@alias base.Attitude "hostile"|"afraid"|"neutral"

---@param words string[]
---@param wanted string
---@return boolean
local function lists(words, wanted)
  for _, word in ipairs(words) do
    if word == wanted then
      return true
    end
  end
  return false
end

---The facts truce/GROUP/OTHER and feud/GROUP/OTHER win over what the entity's Faction says.
---@param faction table The fields of a Faction.
---@param other string A group.
---@param facts kiln.Facts
---@return base.Attitude
function factions.attitude(faction, other, facts)
  local pair = faction.Group .. "/" .. other
  if facts["truce/" .. pair] then
    return "neutral"
  elseif facts["feud/" .. pair] or lists(faction.Hates, other) then
    return "hostile"
  end
  return lists(faction.Fears, other) and "afraid" or "neutral"
end

return factions
