-- What is drawn over the foes in a battle: each one's health, and what it means to do next.

local fighters = require "simulation/lib/fighters"
local things = require "gui/lib/things"

local foe_marks = {}

local WIDTH, HEIGHT, BADGE = 70, 8, 26
local HIGHEST = 120 -- A tall foe's marks stay under the order of turns.

---@param canvas kiln.Canvas
---@param foe Combatant
local function draw_foe(canvas, foe)
  local x, y = kiln.project_entity(foe.entity)
  if not x then
    return
  end
  x, y = x - (WIDTH - BADGE) / 2, math.max(y - 14, HIGHEST)
  canvas:move_to(x - 1.5, y - 1.5):rectangle(WIDTH + 3, HEIGHT + 3, { fill = "#0b111ae0", radius = 4 })
  canvas:move_to(x, y):rectangle(WIDTH * foe.health / foe.stats.Health, HEIGHT, { fill = "#e05a44", radius = 3 })

  local template = fighters.intent(foe)
  local intent, is_for_all = things.of_template(template), kiln.template_values(template).Ability.Aim == "enemies"
  local badge = { fill = is_for_all and "#a02414f0" or "#141d2be0", outline = "#b98a3e", outline_width = 1 }
  canvas:move_to(x - 4 - BADGE / 2, y + HEIGHT / 2):circle(BADGE / 2 + 2, badge)
  if intent.icon then
    canvas:picture(intent.icon, BADGE, BADGE, { anchor = "centre" })
  end
  if is_for_all then
    local look = { size = 17, bold = true, colour = "#ffb09c", shadow = "#000000", anchor = "bottom" }
    canvas:move_to(x + (WIDTH - BADGE) / 2, y - 10):text(kiln.tr("Next: %s"):format(intent.name), look)
  end
end

---@param canvas kiln.Canvas
---@param fight Fight
function foe_marks.draw(canvas, fight)
  for _, fighter in ipairs(fight.all) do
    if fighter.is_foe and fighter.health > 0 and kiln.exists(fighter.entity) then
      draw_foe(canvas, fighter)
    end
  end
end

return foe_marks
