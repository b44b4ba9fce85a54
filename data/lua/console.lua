-- Prints the values of an expression that was typed into the editor's console.

local MAX_MEMBERS = 40
local MAX_DEPTH = 3

---@param value any
---@param depth integer
---@return string
local function describe(value, depth)
  if type(value) == "string" and depth > 0 then
    return '"' .. value .. '"'
  elseif type(value) ~= "table" then
    return tostring(value)
  elseif depth == MAX_DEPTH then
    return "{…}"
  end

  local parts, count = {}, 0
  for key, member in pairs(value) do
    count = count + 1
    if count <= MAX_MEMBERS then
      local label = key == count and "" or tostring(key) .. " = "
      parts[count] = label .. describe(member, depth + 1)
    end
  end
  if count > MAX_MEMBERS then
    parts[#parts + 1] = "… " .. count .. " in all"
  end
  return "{" .. table.concat(parts, ", ") .. "}"
end

---@param ... any
return function(...)
  for index = 1, select("#", ...) do
    print(describe(select(index, ...), 0))
  end
end
