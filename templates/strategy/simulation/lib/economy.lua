-- What players have, and what things cost. It only reads, so the rules, the AI and the GUI all use it.
local combat = require "simulation/lib/combat"

local economy = {}

---@alias Resource "wood"|"gold"

---The class of a building that stands whole: no longer a foundation, and not yet rubble.
economy.FINISHED = "Finished"

---@param player integer
---@return Account? account Absent for one who takes no part in the match.
function economy.account(player)
  return kiln.system("Players").accounts[player]
end

---The map's Rules, or else the game's.
---@return table
function economy.rules()
  local on_the_map = kiln.find_all({ class = "Rules" })[1]
  return on_the_map and kiln.get(on_the_map, "Rules") or kiln.system("Rules")
end

---@param template string
---@return table cost The fields of its Cost.
function economy.cost_of(template)
  return kiln.template_values(template).Cost
end

---@param account { wood: number, gold: number }
---@param cost table
---@return Resource? resource What there is too little of.
function economy.find_shortage(account, cost)
  if account.wood < cost.Wood then
    return "wood"
  elseif account.gold < cost.Gold then
    return "gold"
  end
end

---These are counted afresh, so they are right whatever made, killed or gave away an entity.
---@param player integer
---@return integer population
---@return integer room For how many there are homes.
function economy.count_population(player)
  local population, room = 0, 0
  for _, unit in ipairs(kiln.find_all { player = player, class = "Unit", component = "Cost" }) do
    if combat.is_alive(unit) then
      population = population + kiln.get(unit, "Cost").Population
    end
  end
  for _, home in ipairs(kiln.find_all { player = player, class = economy.FINISHED, component = "Housing" }) do
    room = room + kiln.get(home, "Housing").Room
  end
  return population, math.min(room, economy.rules().PopulationLimit)
end

return economy
