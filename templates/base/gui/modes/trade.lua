-- Buying from a Shop, and selling to it.

local focus = require "gui/lib/focus"
local follow_camera = require "gui/lib/follow-camera"
local items = require "simulation/lib/items"
local story = require "simulation/lib/story"
local things = require "gui/lib/things"

---@class TradeMode: kiln.Mode
---@field shop? table The fields of the Shop.
---@field is_stale? boolean Facts have changed since the lists were filled.
---@field list? string The id of the list that has the focus.
---@field row? integer
---@field shot? Shot
---@field hush number Seconds for which the first row does nothing.
local Trade = focus.new_mode("trade")

local HUSH_SECONDS = 0.7 -- At first, so that a press too many at the end of a dialogue buys nothing.

function Trade:reset()
  self.hush = HUSH_SECONDS
end

---@param list kiln.Widget
---@param templates string[]
---@param price fun(shop: table, template: string): integer
function Trade:fill(list, templates, price)
  list:set_count(#templates, "ware")
  for number, template in ipairs(templates) do
    local row, cost, owned = list:child(number), price(self.shop, template), story.get(template)
    local is_too_dear = list.id == "buy" and cost > story.get(self.shop.Money)
    row.id, row.data = list.id .. "_" .. template, { item = template, command = list.id, is_too_dear = is_too_dear }
    things.show(row, things.of_template(template))
    row:find("owned").text = owned > 0 and "× " .. owned or ""
    row:find("price"):set { text = tostring(cost), text_colour = is_too_dear and "#e8705c" or "#ffd982" }
  end
end

function Trade:refresh()
  local wanted = {}
  for _, template in ipairs(items.list_carried()) do
    wanted[#wanted + 1] = items.offer(self.shop, template) > 0 and template or nil
  end
  self:fill(self.page:find("buy"), self.shop.Wares, items.asking_price)
  self:fill(self.page:find("sell"), wanted, items.offer)
  self.page:find("nothing").visible = #wanted == 0
  things.show(self.page:find("purse"), things.of_template(self.shop.Money))
  self.page:find("money").text = tostring(story.get(self.shop.Money))

  -- The row that had the focus is gone once the last of its item is sold.
  local list = self.page:find(self.list or "buy")
  local row = list:child(math.min(self.row or 1, list:count())) or self.page:find("buy"):child(1)
  local focused = row or self.page:find("leave")
  focused:focus()
  if row then
    self:describe(row)
  end
end

---@param seconds number
function Trade:update(seconds)
  local taken = focus.keep("trade")
  if taken and (self.is_stale or not self.shop) then
    self.shop, self.is_stale = kiln.get(taken.entity, "Shop"), false
    self.page:find("title").text = things.of_entity(taken.entity).name
    self:refresh()
  end
  self.hush = self.hush - seconds
  if taken and story.avatar() and kiln.has(taken.entity, "Position") then
    self.shot = self.shot or follow_camera.frame_pair(story.avatar(), taken.entity)
    follow_camera.aim(self.shot, seconds)
  end
end

---@param name string
function Trade:notice(name)
  self.is_stale = self.is_stale or name == "facts"
end

---@param row kiln.Widget
function Trade:describe(row)
  if row.data then
    self.list, self.row = row.parent.id, row.index
    things.show(self.page:find("details"), things.of_template(row.data.item))
  end
end

---@param row kiln.Widget
function Trade:trade(row)
  self:describe(row)
  if self.hush > 0 and row.index == 1 then
    return
  elseif row.data.is_too_dear then
    self.page:find("details"):find("text").text = kiln.tr("You cannot afford that.")
  else
    kiln.command(row.data.command, { item = row.data.item })
  end
end

function Trade.back()
  kiln.command("leave_shop")
end

function Trade.pointer() end

return Trade
