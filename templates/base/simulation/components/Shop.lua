local items = require "simulation/lib/items"
local story = require "simulation/lib/story"

local Shop = kiln.component {
  name = "Shop",
  help = "Sells items to the player, and buys theirs",
  fields = {
    { key = "Wares", type = "words", help = "The templates of what it sells" },
    { key = "Asks", type = "integer", default = 100, min = 1, max = 1000, unit = "%", help = "Of an item's price" },
    { key = "Pays", type = "integer", default = 50, min = 0, max = 100, unit = "%", help = "Of an item's price" },
    { key = "Money", type = "template", default = "items/coins", help = "The item that it is paid in" },
  },
  messages = { { name = "Traded", help = "It has bought or sold something" } },
  actions = { { name = "Trade", help = "Opens the shop" } },
}

local MODE = "trade"

function Shop:Trade()
  story.take_focus(MODE, self.entity)
end

---@param template string
---@param count integer That the player gains.
---@param money integer That the player gains.
function Shop:exchange(template, count, money)
  story.apply(string.format("%s += %d, %s += %d", template, count, self.Money, money))
  kiln.send(self.entity, "Traded")
end

---@param template any
function Shop:sell_to_player(template)
  for _, ware in ipairs(self.Wares) do
    if ware == template and story.get(self.Money) >= items.asking_price(self, ware) then
      self:exchange(ware, 1, -items.asking_price(self, ware))
      return
    end
  end
end

---@param template any
function Shop:buy_from_player(template)
  local is_carried = type(template) == "string" and items.is_item(template) and story.get(template) > 0
  if is_carried and items.offer(self, template) > 0 then
    self:exchange(template, -1, items.offer(self, template))
  end
end

---@param command kiln.Command
function Shop:command(command)
  local focus = story.focus(MODE)
  if not focus or focus.entity ~= self.entity then
    return
  elseif command.name == "buy" then
    self:sell_to_player(command.item)
  elseif command.name == "sell" then
    self:buy_from_player(command.item)
  elseif command.name == "leave_shop" then
    story.release_focus(MODE)
  end
end
