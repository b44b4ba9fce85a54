-- Numbers that rise from those who are hurt or healed.

local figures = {}

---@class Figure
---@field x number
---@field y number
---@field z number
---@field text string
---@field colour string
---@field age number Seconds.

local COLOURS = { harm = "#fff1d6", guarded = "#b9c2cf", health = "#8ef07a", spirit = "#8fc7ff" }
local SECONDS, RISE, START_HEIGHT = 1.2, 0.9, 1.5 -- Seconds, and metres.
local POP_SECONDS, SIZE = 0.15, 34

---@param shown Figure[]
---@param news { entity: kiln.Entity, kind: string, amount: integer }
function figures.add(shown, news)
  if kiln.exists(news.entity) then
    local x, z = kiln.position(news.entity)
    local sign = (news.kind == "health" or news.kind == "spirit") and "+" or ""
    local y = kiln.height(news.entity) + START_HEIGHT
    table.insert(shown, { x = x, y = y, z = z, text = sign .. news.amount, colour = COLOURS[news.kind], age = 0 })
  end
end

---@param shown Figure[]
---@param seconds number
function figures.age(shown, seconds)
  for index = #shown, 1, -1 do
    shown[index].age = shown[index].age + seconds
    if shown[index].age > SECONDS then
      table.remove(shown, index)
    end
  end
end

---@param shown Figure[]
---@param canvas kiln.Canvas
function figures.draw(shown, canvas)
  for _, figure in ipairs(shown) do
    local share = figure.age / SECONDS
    local x, y = kiln.project(figure.x, figure.z, figure.y + RISE * math.sqrt(share))
    if x then
      local alpha = string.format("%02x", math.floor(255 * math.min(4 * (1 - share), 1)))
      local size = figure.age < POP_SECONDS and 1.4 * SIZE or SIZE
      local look = { size = size, bold = true, anchor = "centre" }
      look.colour, look.shadow = figure.colour .. alpha, "#200808" .. alpha
      canvas:move_to(x, y):text(figure.text, look)
    end
  end
end

return figures
