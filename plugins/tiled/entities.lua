-- Writes a map's <Entities>.

local tmx = require("tmx")

local entities = {}

-- An object's uid is its id in Tiled, so it stays when the map is imported again. What has none counts on from here.
local FIRST_SPARE_UID = 1000000

local LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

---@class Value An element of <Components>.
---@field name string An attribute's starts with "@".
---@field text string?
---@field [integer] Value

---@class Entity
---@field template string
---@field x number Tiled's pixels to the right.
---@field y number And down.
---@field yaw number? Radians, clockwise.
---@field name string?
---@field group string
---@field place integer That of its layer.
---@field is_hidden boolean?
---@field player integer?
---@field values Value[]
---@field node Node? The object that it was.

---Without an exponent, or zeroes at the end.
---@param number number
---@return string
function entities.format(number)
  local text = ("%.5f"):format(number)
  while text:sub(-1) == "0" do
    text = text:sub(1, -2)
  end
  text = text:sub(-1) == "." and text:sub(1, -2) or text
  return text == "-0" and "0" or text
end

---@param name string
---@return boolean
local function is_xml_name(name)
  for index = 1, #name do
    local allowed = index == 1 and LETTERS or LETTERS .. "0123456789_"
    if not allowed:find(name:sub(index, index), 1, true) then
      return false
    end
  end
  return name ~= ""
end

---@param entity Entity
---@param path string Like "Health.Max", "Health/Max" or "Footprint/Circle/@radius".
---@param text string
---@return boolean is_set False if that is no such path.
function entities.set(entity, path, text)
  local names = tmx.split(table.concat(tmx.split(path, "."), "/"), "/")
  if #names < 2 or names[1]:sub(1, 1) == names[1]:sub(1, 1):lower() then
    return false
  end
  for index, name in ipairs(names) do
    if not is_xml_name(index == #names and name:sub(1, 1) == "@" and name:sub(2) or name) then
      return false
    end
  end
  local value = entity.values
  for _, name in ipairs(names) do
    local child = tmx.find(value, name) or { name = name }
    if not tmx.find(value, name) then
      value[#value + 1] = child
    end
    value = child
  end
  value.text = text
  return true
end

---@param entity Entity
---@return boolean
local function is_sprite(entity)
  return entity.template:sub(1, #"actor|") == "actor|"
end

---Keeps the sprites in the order of their layers. Templates have priority 0, so the lowest layer with one gets that,
---or without any the highest layer with sprites.
---@param import Import
function entities.stack(import)
  local lowest_template, highest_sprite = nil, 0
  for _, entity in ipairs(import.entities) do
    if is_sprite(entity) then
      highest_sprite = math.max(highest_sprite, entity.place)
    elseif entity.template:sub(1, #"logic/") ~= "logic/" then
      lowest_template = math.min(lowest_template or entity.place, entity.place)
    end
  end
  for _, entity in ipairs(import.entities) do
    local priority = entity.place - (lowest_template or highest_sprite)
    if is_sprite(entity) and priority ~= 0 and not tmx.find(entity.values, "Layers") then
      entities.set(entity, "Layers.Priority", tostring(priority))
    end
  end
end

---@param value Value
---@param indent string
---@param lines string[]
local function write_value(value, indent, lines)
  local tag, elements = value.name, {}
  for _, child in ipairs(value) do
    if child.name:sub(1, 1) == "@" then
      tag = ('%s %s="%s"'):format(tag, child.name:sub(2), kiln.escape_xml(child.text))
    else
      elements[#elements + 1] = child
    end
  end
  if #elements == 0 then
    lines[#lines + 1] = ("%s<%s>%s</%s>"):format(indent, tag, kiln.escape_xml(value.text or ""), value.name)
    return
  end
  lines[#lines + 1] = ("%s<%s>"):format(indent, tag)
  for _, element in ipairs(elements) do
    write_value(element, indent .. "  ", lines)
  end
  lines[#lines + 1] = ("%s</%s>"):format(indent, value.name)
end

---Scripts and connections find an entity by its name, so no two may share one.
---@param import Import
---@param entity Entity
---@param names table<string, true>
---@return string?
local function choose_name(import, entity, names)
  if not entity.name or entity.name == "" then
    return nil
  end
  local name, number = entity.name, 1
  while names[name] do
    number = number + 1
    name = ("%s %d"):format(entity.name, number)
  end
  if name ~= entity.name then
    tmx.warn(import.job, entity.node, kiln.tr("another object has this name, so this one is called “%s”"), name)
  end
  names[name] = true
  return name
end

---@param import Import
---@param entity Entity
---@param uid integer
---@param name string?
---@param lines string[]
local function write_entity(import, entity, uid, name, lines)
  lines[#lines + 1] = ('    <Entity uid="%d"%s%s%s>'):format(uid,
    name and (' name="%s"'):format(kiln.escape_xml(name)) or "",
    entity.group ~= "" and (' group="%s"'):format(kiln.escape_xml(entity.group)) or "",
    entity.is_hidden and ' hidden="true"' or "")
  lines[#lines + 1] = ("      <Template>%s</Template>"):format(kiln.escape_xml(entity.template))
  lines[#lines + 1] = entity.player and ("      <Player>%d</Player>"):format(entity.player) or nil
  lines[#lines + 1] = ('      <Position x="%s" z="%s"/>'):format(
    entities.format((entity.x / import.cell_width - import.left) * import.metres),
    entities.format((import.top + import.depth - entity.y / import.cell_height) * import.metres))
  lines[#lines + 1] = ('      <Orientation y="%s"/>'):format(entities.format(entity.yaw or 0))
  if #entity.values > 0 then
    entity.values.name = "Components"
    write_value(entity.values, "      ", lines)
  end
  lines[#lines + 1] = "    </Entity>"
end

---@param import Import
---@param lines string[]
function entities.write(import, lines)
  local by_uid, uids, names, chosen_names, spare = {}, {}, {}, {}, FIRST_SPARE_UID
  for index, entity in ipairs(import.entities) do
    local uid = entity.node and tmx.integer(entity.node, "id", 0, FIRST_SPARE_UID - 1, 0) or 0
    if uid == 0 or by_uid[uid] then
      uid, spare = spare, spare + 1
    end
    by_uid[uid], uids[index], chosen_names[uid] = entity, uid, choose_name(import, entity, names)
  end
  table.sort(uids)
  lines[#lines + 1] = "  <Entities>"
  for _, uid in ipairs(uids) do
    write_entity(import, by_uid[uid], uid, chosen_names[uid], lines)
  end
  lines[#lines + 1] = "  </Entities>"
end

return entities
