-- What the colony gathers. Each item has a template under goods/, an icon, and an animation for carrying it.
local goods = {}

---@alias Item "wood"|"stone"|"copper"|"food"

---@type Item[]
goods.ITEMS = { "wood", "stone", "copper", "food" }

---@return table<Item, integer>
function goods.none()
  return { wood = 0, stone = 0, copper = 0, food = 0 }
end

---@param structure table The fields of a Structure.
---@return table<Item, integer>
function goods.cost_of(structure)
  return { wood = structure.Wood, stone = structure.Stone, copper = structure.Copper, food = 0 }
end

return goods
