-- What the player carries is the facts that are named after item templates. The GUI may call all of this.
local story = require "simulation/lib/story"

local items = {}

items.FOLDER = "items/"

---@param fact string
---@return boolean
function items.is_item(fact)
  return fact:sub(1, #items.FOLDER) == items.FOLDER
end

---@return string[] templates Of all that is carried, by name.
function items.list_carried()
  local carried = {}
  for name, count in pairs(story.facts()) do
    if items.is_item(name) and count > 0 then
      table.insert(carried, name)
    end
  end
  return carried
end

---@param template string
---@return integer
local function get_price(template)
  local item = kiln.template_values(template).Item
  return item and item.Price or 0
end

---@param shop table The fields of a Shop.
---@param template string
---@return integer
function items.asking_price(shop, template)
  return math.ceil(get_price(template) * shop.Asks / 100)
end

---@param shop table The fields of a Shop.
---@param template string
---@return integer price 0 for what it does not want.
function items.offer(shop, template)
  return template ~= shop.Money and math.floor(get_price(template) * shop.Pays / 100) or 0
end

return items
