-- Reads Tiled's XML files, and tells of what is wrong in them by file and line.

local tmx = {}

---@class Node: kiln.Element
---@field file string Named from the map's folder.
---@field children Node[]

---@class Property
---@field name string
---@field value string
---@field node Node

---@param node Node
---@param message string A translated format.
function tmx.fail(node, message, ...)
  kiln.fail(message:format(...), node.file, node.line)
end

---@param job kiln.ImportJob
---@param node Node
---@param message string A translated format.
function tmx.warn(job, node, message, ...)
  job.warn(message:format(...), node.file, node.line)
end

---@param element Node
---@param file string
local function mark_file(element, file)
  element.file = file
  for _, child in ipairs(element.children) do
    mark_file(child, file)
  end
end

---@param job kiln.ImportJob
---@param file string
---@param root_name string
---@return Node
function tmx.load(job, file, root_name)
  local root = kiln.parse_xml(job.read_source(file), file) --[[@as Node]]
  mark_file(root, file)
  if root.name ~= root_name then
    tmx.fail(root, kiln.tr("expected <%s>, not <%s>"), root_name, root.name)
  end
  return root
end

---@param text string
---@param separator string
---@return string[]
function tmx.split(text, separator)
  local parts, start = {}, 1
  while true do
    local found = text:find(separator, start, true)
    parts[#parts + 1] = text:sub(start, (found or 0) - 1)
    if not found then
      return parts
    end
    start = found + #separator
  end
end

---@param node Node?
---@param name string
---@return Node?
function tmx.child(node, name)
  for _, child in ipairs(node and node.children or {}) do
    if child.name == name then
      return child
    end
  end
end

---@param node Node
---@param attribute string
---@return string
function tmx.text(node, attribute)
  local text = node.attributes[attribute]
  if not text or text == "" then
    tmx.fail(node, kiln.tr("<%s> needs the attribute “%s”"), node.name, attribute)
  end
  return text
end

local BOOLEANS = { ["1"] = true, ["true"] = true, ["0"] = false, ["false"] = false }

---@param node Node
---@param attribute string
---@param default boolean
---@return boolean
function tmx.boolean(node, attribute, default)
  local text = node.attributes[attribute]
  if not text then
    return default
  end
  local value = BOOLEANS[text:lower()]
  if value == nil then
    tmx.fail(node, kiln.tr("%s: “%s” is neither true nor false"), attribute, text)
  end
  return value
end

---Unlike `tonumber`, it takes no hexadecimal.
---@param text string
---@return number?
function tmx.to_decimal(text)
  return not text:lower():find("x", 1, true) and tonumber(text) or nil
end

-- Pixels. Nothing on a map that Kiln can hold lies further out.
local FARTHEST = 1e7

---@param node Node
---@param attribute string
---@param default number? Without one the attribute is required.
---@return number
function tmx.number(node, attribute, default)
  if default and not node.attributes[attribute] then
    return default
  end
  local number = tmx.to_decimal(tmx.text(node, attribute))
  if not number or math.abs(number) > FARTHEST then
    tmx.fail(node, kiln.tr("%s must be a number, not “%s”"), attribute, node.attributes[attribute])
  end
  return number
end

---@param node Node
---@param attribute string
---@param least integer
---@param most integer
---@param default integer? Without one the attribute is required.
---@return integer
function tmx.integer(node, attribute, least, most, default)
  if default and not node.attributes[attribute] then
    return default
  end
  local number = math.tointeger(tmx.to_decimal(tmx.text(node, attribute)) or 0.5)
  if not number or number < least or number > most then
    tmx.fail(node, kiln.tr("%s must be a whole number from %d to %d"), attribute, least, most)
  end
  return number
end

---The file that an attribute names, from the map's folder.
---@param node Node
---@param attribute string
---@return string
function tmx.file(node, attribute)
  local name = table.concat(tmx.split(tmx.text(node, attribute), "\\"), "/")
  if name:sub(1, 1) == "/" or name:find(":", 1, true) then
    tmx.fail(node,
      kiln.tr("“%s” is not named from the map’s folder; move it near the map, and choose it again in Tiled"), name)
  end
  local parts = tmx.split(node.file, "/")
  parts[#parts] = nil
  for _, part in ipairs(tmx.split(name, "/")) do
    if part == ".." and #parts > 0 and parts[#parts] ~= ".." then
      parts[#parts] = nil
    elseif part ~= "." then
      parts[#parts + 1] = part
    end
  end
  return table.concat(parts, "/")
end

---Adds an element's properties to a list, in place of any of the same names. A member of a class is "Class.member".
---@param node Node?
---@param list Property[]?
---@param prefix string?
---@return Property[]
function tmx.properties(node, list, prefix)
  list = list or {}
  local holder = tmx.child(node, "properties")
  for _, child in ipairs(holder and holder.children or {}) do
    local name = (prefix or "") .. tmx.text(child, "name")
    if child.attributes.type == "class" then
      tmx.properties(child, list, name .. ".")
    else
      local _, index = tmx.find(list, name)
      list[index or #list + 1] = { name = name, value = child.attributes.value or child.text, node = child }
    end
  end
  return list
end

---@param properties Property[]
---@param name string
---@return Property?, integer? index
function tmx.find(properties, name)
  for index, property in ipairs(properties) do
    if property.name == name then
      return property, index
    end
  end
end

---What the property `solid` or `collides` of a tile or a layer says. Nil if it has neither.
---@param node Node?
---@return boolean?
function tmx.is_solid(node)
  local properties = tmx.properties(node)
  local property = tmx.find(properties, "solid") or tmx.find(properties, "collides")
  return property and tmx.boolean(property.node, "value", true)
end

---Tiled has called it both.
---@param node Node?
---@return string?
function tmx.class(node)
  local class = node and (node.attributes.class or node.attributes.type)
  return class ~= "" and class or nil
end

return tmx
