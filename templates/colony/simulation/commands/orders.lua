-- Everything that the player can ask for. Most take a rectangle, as x1, z1, x2 and z2.
local cells = require "simulation/lib/cells"
local plots = require "simulation/lib/plots"

---@type table<string, fun(command: kiln.Command)>
local orders = {}

local LONGEST_SIDE = 64 -- Metres.

---@param value any
---@return boolean
local function is_metres(value)
  return type(value) == "number" and math.abs(value) < 1e6
end

---@param command kiln.Command
---@return boolean
local function is_rectangle(command)
  return is_metres(command.x1) and is_metres(command.z1) and is_metres(command.x2) and is_metres(command.z2)
    and math.max(math.abs(command.x1 - command.x2), math.abs(command.z1 - command.z2)) <= LONGEST_SIDE
end

---Makes a command that does something to each cell. The HUD is told whether any was right for it.
---@param change fun(cell: Cell, land: table): boolean?
---@return fun(command: kiln.Command)
local function for_each_cell(change)
  return function(command)
    local land, has_changed = kiln.system("Land"), false
    for _, cell in ipairs(is_rectangle(command) and cells.list(command) or {}) do
      has_changed = change(cell, land) or has_changed
    end
    kiln.notify(has_changed and "ordered" or "refused", { reason = command.name })
  end
end

orders.gather = for_each_cell(function(cell, land)
  local plant = kiln.get(plots.find(cell, "Plant"), "Plant")
  if plant and not plant.IsCrop then
    land:mark(cell, "gather")
    return true
  end
end)

orders.mine = for_each_cell(function(cell, land)
  if plots.ROCKS[cells.tile("walls", cell) or false] then
    land:mark(cell, "mine")
    return true
  end
end)

for _, zone in ipairs { "field", "stockpile" } do
  orders[zone] = for_each_cell(function(cell, land)
    if plots.can_zone(cell, zone) then
      land:set_floor(cell, zone)
      return true
    end
  end)
end

orders.dismantle = for_each_cell(function(cell, land)
  local structure = plots.find_covering(cell)
  if structure and kiln.has(structure, "Structure") then
    land:mark(cells.of(structure), "dismantle")
    return true
  elseif cells.tile("floors", cell) == "planks" then
    land:set_floor(cell, nil)
    return true
  end
end)

orders.cancel = for_each_cell(function(cell, land)
  local has_changed = false
  for _, class in ipairs { "Plot", "FloorPlan" } do
    local site = kiln.get(plots.find_covering(cell, class), "Site")
    if site then
      site:cancel()
      has_changed = true
    end
  end
  local floor, plant = cells.tile("floors", cell), kiln.get(plots.find(cell, "Plant"), "Plant")
  if floor == "field" or floor == "stockpile" then
    land:set_floor(cell, nil)
    has_changed = true
  end
  if plant then
    plant.is_in_the_way = nil
  end
  if cells.tile("marks", cell) then
    land:mark(cell, nil)
    has_changed = true
  end
  return has_changed
end)

---@param template any
---@return table? structure
local function find_buildable(template)
  for _, offered in ipairs(kiln.system("Land").Structures) do
    if offered == template then
      return kiln.template_values(template).Structure
    end
  end
end

---@param template string
---@return boolean
local function exists(template)
  for _, entity in ipairs(kiln.find_all { class = "Plot" }) do
    local site = kiln.get(entity, "Site")
    if (site and site.Template or kiln.template(entity)) == template then
      return true
    end
  end
  return false
end

---A door takes the place of a wall.
---@param plot Plot
local function make_way(plot)
  local standing = plots.find_covering(cells.at(plot.x, plot.z))
  if kiln.has(standing, "Site") then
    kiln.get(standing, "Site"):cancel()
  elseif standing then
    kiln.get(standing, "Structure"):demolish(true)
  end
end

---It also has a `template`.
function orders.build(command)
  local structure = find_buildable(command.template)
  if not structure or not is_rectangle(command) then
    return
  elseif structure.IsUnique and exists(command.template) then
    kiln.notify("refused", { reason = "unique" })
    return
  end

  local has_changed = false
  for _, plot in ipairs(plots.lay_out(structure, command)) do
    if plot.is_free then
      if structure.Replaces ~= "" then
        make_way(plot)
      end
      kiln.spawn("logic/site", { x = plot.x, z = plot.z, components = { Site = { Template = command.template } } })
      has_changed = true
    end
  end
  if not has_changed then
    kiln.notify("refused", { reason = "build" })
  end
end

local FAVOURITES = { build = true, gather = true, mine = true, farm = true, haul = true }

---It has a `colonist` and a `kind` of job.
function orders.favour(command)
  if math.type(command.colonist) == "integer" and kiln.has(command.colonist, "Colonist") and FAVOURITES[command.kind] then
    kiln.set(command.colonist, "Colonist", { Favourite = command.kind })
  end
end

---It has the `x` and `z` at which people gather in a raid.
function orders.rally(command)
  if is_metres(command.x) and is_metres(command.z) and command.x >= 0 and cells.is_open(cells.at(command.x, command.z)) then
    kiln.system("Colony").banner = { x = command.x, z = command.z }
  end
end

function orders.ignite()
  local beacon = kiln.system("Colony").beacon
  if kiln.exists(beacon) then
    kiln.call(beacon, "Ignite")
  end
end

return orders
