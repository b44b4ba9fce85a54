-- What is drawn over the world: names, bars, the selection, the banner, and where raiders are.
local people = require "gui/hud/people"

local marks = {}

local MOST_MARKED = 40
local EDGE, TOP, BOTTOM = 36, 150, 120 -- Units of the GUI that a pointer to raiders keeps from the window's sides.
local NAME = { size = 12, colour = "#fffef6", shadow = "#000000e0", anchor = "top", bold = true, markup = false }

---@param play Play
---@param class string
---@return kiln.Entity[]
local function find_in_view(play, class)
  local found = kiln.find_all { x = play.camera.x, z = play.camera.z, radius = play.camera.span, class = class }
  return table.move(found, 1, math.min(#found, 4 * MOST_MARKED), 1, {})
end

---@param play Play
---@param colony table
function marks.update(play, colony)
  if colony.banner and not colony.outcome then
    kiln.show_actor("props/banner.xml", colony.banner)
  end
  local agent = kiln.get(play.selected, "Agent")
  if agent then
    kiln.show_actor("effects/ring.xml", play.selected)
    if agent.running and agent.running.task == "Go" then
      kiln.mark_line(play.selected, { x = agent.running.x, z = agent.running.z }, "#ffe9ad80", 1.5)
    end
  end
end

---@param canvas kiln.Canvas
---@param entity kiln.Entity
---@param metre number In the GUI's units.
local function draw_health(canvas, entity, metre)
  local health = kiln.get(entity, "Health")
  local x, y = kiln.project_entity(entity, 0)
  if not x and health.points < health.Max then
    x, y = kiln.project(kiln.position(entity))
  end
  if x and health.points < health.Max then
    local width, colour = 0.9 * metre, kiln.has_class(entity, "Raider") and "#e8584a" or "#7ccb4e"
    canvas:move_to(x - width / 2, y - (kiln.has(entity, "Structure") and 0.3 or 1.45) * metre)
    canvas:rectangle(width, 5, { fill = "#1a1420" }):move_by(1, 1)
    canvas:rectangle((width - 2) * health.points / health.Max, 3, { fill = colour })
  end
end

---@param canvas kiln.Canvas
---@param entity kiln.Entity
---@param metre number
---@param has_name boolean
local function draw_colonist(canvas, entity, metre, has_name)
  local colonist, need = kiln.get(entity, "Colonist"), people.find_need(entity)
  local x, y = kiln.project_entity(entity, 0)
  if colonist and x and has_name then
    canvas:move_to(x, y + 0.5 * metre):text(colonist.Name, NAME)
  end
  if x and need == "icons/food.png" then
    canvas:move_to(x + 0.6 * metre, y - 1.4 * metre):circle(9, { fill = "#fffef6e0", outline = "#301e2a" })
    canvas:picture(need, 20, 20, { anchor = "centre" })
  end
end

---At the window's edge, towards a place that is out of view.
---@param canvas kiln.Canvas
---@param place Place
local function point_to_raiders(canvas, place)
  local x, y = kiln.project(place.x, place.z)
  if not x or (x > 0 and x < canvas.width and y > 0 and y < canvas.height) then
    return
  end
  local shown_x = math.max(EDGE, math.min(x, canvas.width - EDGE))
  local shown_y = math.max(TOP, math.min(y, canvas.height - BOTTOM))
  local angle = math.atan(y - shown_y, x - shown_x)
  canvas:move_to(shown_x + 22 * math.cos(angle), shown_y + 22 * math.sin(angle)):circle(8, { fill = "#ff5040" })
  canvas:move_to(shown_x, shown_y):circle(22, { fill = "#5a1610", outline = "#ff5040", outline_width = 2.5 })
  canvas:picture("icons/raider.png", 34, 34, { anchor = "centre", radius = 10 })
end

---@param play Play
---@param canvas kiln.Canvas
function marks.draw(play, canvas)
  local metre = canvas.height / play.camera.span
  for number, entity in ipairs(find_in_view(play, "Colonist")) do
    if number <= MOST_MARKED then
      draw_colonist(canvas, entity, metre, entity == play.selected or entity == play.hovered)
    end
  end
  for _, entity in ipairs(find_in_view(play, "Living")) do
    draw_health(canvas, entity, metre)
  end

  local raider = play.colony.is_raided and kiln.find_nearest { x = play.camera.x, z = play.camera.z, class = "Raider" }
  if raider then
    local x, z = kiln.position(raider)
    point_to_raiders(canvas, { x = x, z = z })
  elseif play.coming_raid then
    point_to_raiders(canvas, play.coming_raid)
  end

  local x, y = kiln.pointer()
  if x and play.anchor and play.caption then
    canvas:move_to(x + 16, y + 14):text(play.caption, { size = 16, bold = true, shadow = "#000000e0" })
  end
end

return marks
