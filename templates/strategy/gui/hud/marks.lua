-- What the HUD draws in the world: rings, health bars, waypoints, rally flags, and the ghost of a building.
local combat = require "simulation/lib/combat"
local me = require "gui/hud/me"
local orders = require "gui/hud/orders"
local plots = require "simulation/lib/plots"
local selection = require "gui/hud/selection"

local marks = {}

local OWN, ENEMY, NEUTRAL, GOOD = "#ffffff", "#ff4a38", "#ffd84a", "#7cf05c"
local FAINT = "70" -- Appended to a colour.
local RINGS = { [OWN] = "marks/ring_own.xml", [ENEMY] = "marks/ring_enemy.xml", [NEUTRAL] = "marks/ring_neutral.xml" }
local BOX_LOOK = { fill = OWN .. "20", outline = OWN, outline_width = 1.5 }
local BRACKET = 1.2 -- Metres.
local RIPPLE_TIME = 0.5 -- Seconds.
local MOST_ROUTES = 3 -- For larger groups, lines would only be a tangle.

---@param entity kiln.Entity
---@return string
local function choose_colour(entity)
  return me.owns(entity) and OWN or me.is_enemy(entity) and ENEMY or NEUTRAL
end

---Marks only the corners, since whole sides would be drawn across the roof.
---@param entity kiln.Entity
---@param side number
---@param colour string
local function mark_corners(entity, side, colour)
  local x, z = kiln.position(entity)
  for east = -1, 1, 2 do
    for north = -1, 1, 2 do
      local corner = { x = x + east * side / 2, z = z + north * side / 2 }
      kiln.mark_line(corner, { x = corner.x - east * BRACKET, z = corner.z }, colour, 3)
      kiln.mark_line(corner, { x = corner.x, z = corner.z - north * BRACKET }, colour, 3)
    end
  end
end

---A decal lies under whoever stands on it. The faint ring of what is only pointed at shows through everything.
---@param entity kiln.Entity
---@param colour string
local function encircle(entity, colour)
  local footprint = kiln.get(entity, "Footprint")
  if footprint and footprint["Square/@width"] > 0 then
    mark_corners(entity, footprint["Square/@width"] + BRACKET, colour)
  elseif footprint and RINGS[colour] then
    kiln.show_actor(RINGS[colour], entity, { scale = footprint["Circle/@radius"] + 0.25 })
  elseif footprint then
    kiln.mark_ring(entity, footprint["Circle/@radius"] + 0.25, colour, 1.3)
  end
end

---Joins the places that a unit has queued orders for.
---@param unit kiln.Entity
local function mark_route(unit)
  local queue, from = kiln.get(unit, "Agent").queues.long_term, unit
  for _, order in ipairs(#queue > 1 and queue or {}) do
    local task = order[1]
    local to = task.x and task or kiln.exists(task.target) and task.target
    if to then
      kiln.mark_line(from, to, OWN .. FAINT)
      kiln.mark_ring(to, 0.3, OWN)
      from = to
    end
  end
end

---@param building kiln.Entity
local function mark_rally(building)
  local rally = kiln.get(building, "Trainer").rally
  if rally then
    kiln.mark_ring(rally, 1, NEUTRAL, 3)
    kiln.show_actor("structures/rally_flag.xml", rally)
  end
end

---@param aim Aim
---@param place Place
local function mark_aim(aim, place)
  if aim.command == "attack_move" then
    kiln.mark_ring(place, 1.2, ENEMY, 3)
    return
  end
  local plot, is_free = plots.snap(place), orders.can_build(aim.template, place)
  kiln.show_ghost(aim.template, plot.x, plot.z, plots.YAW, is_free and GOOD or ENEMY)
end

---@param ripple { place: Place, target?: kiln.Entity, is_hostile: boolean, age: number }
local function mark_ripple(ripple)
  local colour = ripple.is_hostile and ENEMY or OWN
  if kiln.exists(ripple.target) then
    encircle(ripple.target, colour)
  else
    kiln.mark_ring(ripple.place, 1.4 * (1 - ripple.age / RIPPLE_TIME), colour, 3)
  end
end

---@param play Play
function marks.refresh(play)
  play.units_in_sight = kiln.find_all { component = "UnitMotion", class = combat.LIVING }
end

---@param play Play
---@param seconds number
function marks.update(play, seconds)
  for _, unit in ipairs(play.units_in_sight) do
    kiln.show_through(unit)
  end
  for _, entity in ipairs(selection.get(play.selection)) do
    encircle(entity, choose_colour(entity))
  end
  local units = selection.get_own(play.selection, "Agent")
  for _, unit in ipairs(#units <= MOST_ROUTES and units or { units[1] }) do
    mark_route(unit)
  end
  for _, building in ipairs(selection.get_own(play.selection, "Trainer")) do
    mark_rally(building)
  end

  local x, y, is_over_hud = kiln.pointer()
  local is_in_view = x ~= nil and not is_over_hud
  play.hovered = is_in_view and not play.aim and not play.press and selection.pick(x, y) or nil
  if play.hovered then
    encircle(play.hovered, choose_colour(play.hovered) .. FAINT)
  elseif is_in_view and play.aim and orders.find_ground(x, y) then
    mark_aim(play.aim, orders.find_ground(x, y))
  end

  if play.ripple and play.ripple.age < RIPPLE_TIME then
    mark_ripple(play.ripple)
    play.ripple.age = play.ripple.age + seconds
  end
end

---@param canvas kiln.Canvas
---@param entity kiln.Entity
---@param health table
local function draw_health_bar(canvas, entity, health)
  local is_building = kiln.has(entity, "Building")
  local x, y = kiln.project_entity(entity, is_building and 0.7 or 1)
  if x then
    local width = is_building and 64 or 24
    local colour = me.is_enemy(entity) and ENEMY or GOOD
    canvas:move_to(x - width / 2 - 1, y - 9):rectangle(width + 2, 5, { fill = "#14100cc0", radius = 1.5 })
    canvas:move_by(1, 1):rectangle(width * health.points / health.Max, 3, { fill = colour, radius = 1 })
  end
end

---Whatever is selected, pointed at or wounded shows its health.
---@param play Play
---@param canvas kiln.Canvas
function marks.draw(play, canvas)
  local is_of_interest = { [play.hovered or 0] = true }
  for _, entity in ipairs(selection.get(play.selection)) do
    is_of_interest[entity] = true
  end
  local view = play.camera
  for _, entity in ipairs(kiln.find_all { x = view.x, z = view.z, radius = view.distance * 1.2, class = "Living" }) do
    local health = kiln.get(entity, "Health")
    if is_of_interest[entity] or health.points < health.Max then
      draw_health_bar(canvas, entity, health)
    end
  end

  local from, to = play.press, play.drag
  if to then
    canvas:move_to(math.min(from.x, to.x), math.min(from.y, to.y))
    canvas:rectangle(math.abs(to.x - from.x), math.abs(to.y - from.y), BOX_LOOK)
  end
end

return marks
