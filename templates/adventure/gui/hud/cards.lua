-- A member's picture, health and spirit, as the HUD, the battle and the party menu all show them.

local things = require "gui/lib/things"

local cards = {}

local LOW_HEALTH = 0.3 -- Share, below which the bar turns red.

---@param bar kiln.Widget
---@param value integer
---@param most integer
function cards.fill_bar(bar, value, most)
  bar:set { max = math.max(most, 1), value = value, text = string.format("%d / %d", value, most) }
end

---@param card kiln.Widget With the images and labels of `things.show`, and the bars "health" and "spirit".
---@param member Combatant
function cards.show(card, member)
  things.show(card, things.of_entity(member.entity))
  cards.fill_bar(card:find("health"), member.health, member.stats.Health)
  cards.fill_bar(card:find("spirit"), member.spirit, member.stats.Spirit)
  card:find("health").accent = member.health < LOW_HEALTH * member.stats.Health and "#d9503c" or nil
  card:find("icon").brightness = member.health > 0 and 1 or 0.35
end

return cards
