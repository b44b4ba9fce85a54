-- What the player has selected. That is either some of their own units, or one other thing.
local combat = require "simulation/lib/combat"
local lists = require "simulation/lib/lists"
local me = require "gui/hud/me"

local selection = {}

---@class Selection
---@field entities kiln.Entity[] Read it through `get`, since any of them may have died.
---@field groups table<string, kiln.Entity[]> By their number as text, which a save can keep.

local NEAR_MISS = 10 -- Units of the GUI by which a click may miss a figure.

selection.GROUPS = 9

---@param groups table<string, kiln.Entity[]>
---@return Selection
function selection.new(groups)
  return { entities = {}, groups = groups }
end

---@param entity kiln.Entity?
---@return boolean
local function is_selectable(entity)
  return kiln.has(entity, "Portrait") and (combat.is_alive(entity) or kiln.has(entity, "Supply"))
end

---@param entity kiln.Entity
---@return boolean
local function is_my_unit(entity)
  return combat.is_alive(entity) and me.owns(entity) and kiln.has_class(entity, "Unit")
end

---@param chosen Selection
---@return kiln.Entity[]
function selection.get(chosen)
  chosen.entities = lists.filter(chosen.entities, is_selectable)
  return chosen.entities
end

---@param chosen Selection
---@param component string
---@return kiln.Entity[] entities The player's own that have the component.
function selection.get_own(chosen, component)
  return lists.filter(selection.get(chosen), function(entity)
    return me.owns(entity) and kiln.has(entity, component)
  end)
end

---@param chosen Selection
---@param entities kiln.Entity[]
function selection.set(chosen, entities)
  chosen.entities = entities
  if selection.get_own(chosen, "Portrait")[1] then
    kiln.play_sound("select")
  end
end

---@param chosen Selection
---@param units kiln.Entity[]
local function add(chosen, units)
  local together = lists.filter(selection.get(chosen), is_my_unit)
  for _, unit in ipairs(units) do
    if not lists.contains(together, unit) then
      table.insert(together, unit)
    end
  end
  selection.set(chosen, together)
end

---@param chosen Selection
---@param unwanted kiln.Entity
function selection.remove(chosen, unwanted)
  chosen.entities = lists.filter(chosen.entities, function(entity)
    return entity ~= unwanted
  end)
end

---What a click at a point of the view means. The walls that rise in a foundation stand for the building.
---@param x number
---@param y number
---@return kiln.Entity?
function selection.pick(x, y)
  local entity = kiln.pick(x, y)
  entity = entity and kiln.parent(entity) or entity
  if is_selectable(entity) then
    return entity
  end
  return lists.filter(kiln.pick_box(x - NEAR_MISS, y - NEAR_MISS, x + NEAR_MISS, y + NEAR_MISS), function(near)
    return is_selectable(near) and kiln.has_class(near, "Unit")
  end)[1]
end

---@param unit kiln.Entity
---@return kiln.Entity[]
local function find_alike_in_view(unit)
  return lists.filter(kiln.pick_box(0, 0, kiln.view_size()), function(other)
    return is_my_unit(other) and kiln.template(other) == kiln.template(unit)
  end)
end

---@param chosen Selection
---@param click kiln.PointerEvent
function selection.click(chosen, click)
  local entity = selection.pick(click.x, click.y)
  if not entity or not is_my_unit(entity) then
    if not click.shift then
      selection.set(chosen, { entity })
    end
    return
  end

  local units = (click.is_double or click.control) and find_alike_in_view(entity) or { entity }
  if not click.shift then
    selection.set(chosen, units)
  elseif #units == 1 and lists.contains(chosen.entities, entity) then
    selection.remove(chosen, entity)
  else
    add(chosen, units)
  end
end

---A box that holds soldiers leaves the workers among them at their work.
---@param chosen Selection
---@param from kiln.PointerEvent
---@param to kiln.PointerEvent
function selection.box(chosen, from, to)
  local units = lists.filter(kiln.pick_box(from.x, from.y, to.x, to.y), is_my_unit)
  local soldiers = lists.filter(units, function(unit)
    return kiln.has_class(unit, "Soldier")
  end)
  if to.shift then
    add(chosen, units)
  else
    selection.set(chosen, soldiers[1] and soldiers or units)
  end
end

---@param chosen Selection
---@param number integer
function selection.store_group(chosen, number)
  chosen.groups[tostring(number)] = selection.get_own(chosen, "Portrait")
end

---@param chosen Selection
---@param number integer
---@return kiln.Entity[]
function selection.get_group(chosen, number)
  return lists.filter(chosen.groups[tostring(number)] or {}, is_selectable)
end

return selection
