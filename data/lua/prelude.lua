-- Runs once in each new Lua state. It cuts the standard library down to what is safe and gives the same
-- result on every machine, and returns the helpers that the runtime calls.

local next, setmetatable, unstable_sort, pack = next, setmetatable, table.sort, string.pack

local MAX_STATE_DEPTH = 32
local KEY_ORDER = { boolean = 1, number = 2, string = 3 }

---@param library table
---@param allowed string Names, separated by white space.
local function keep_only(library, allowed)
  local wanted = {}
  for name in allowed:gmatch("%S+") do
    wanted[name] = true
  end
  for name in next, library do
    if not wanted[name] then
      library[name] = nil
    end
  end
end

---@param a boolean|number|string
---@param b boolean|number|string
---@return boolean
local function key_precedes(a, b)
  if type(a) ~= type(b) then
    return KEY_ORDER[type(a)] < KEY_ORDER[type(b)]
  elseif type(a) == "boolean" then
    return b and not a
  end
  return a < b
end

---Lua's own order differs from run to run, so keys are visited in sorted order.
---@generic K, V
---@param subject table<K, V>
---@return fun(): K?, V?
local function ordered_pairs(subject)
  local keys = {}
  for key in next, subject do
    if not KEY_ORDER[type(key)] then
      error("a " .. type(key) .. " cannot be the key of a table that is iterated or kept", 0)
    end
    keys[#keys + 1] = key
  end
  unstable_sort(keys, key_precedes)

  local index = 0
  return function()
    repeat
      index = index + 1
    until keys[index] == nil or subject[keys[index]] ~= nil
    local key = keys[index]
    return key, subject[key]
  end
end

---Equal elements keep their order.
---@generic T
---@param list T[]
---@param precedes? fun(a: T, b: T): boolean
local function stable_sort(list, precedes)
  precedes = precedes or key_precedes
  local values, order = table.move(list, 1, #list, 1, {}), {}
  for index = 1, #values do
    order[index] = index
  end
  unstable_sort(order, function(a, b)
    if precedes(values[a], values[b]) then
      return true
    end
    return a < b and not precedes(values[b], values[a])
  end)
  for index, from in ipairs(order) do
    list[index] = values[from]
  end
end

---@param value any
---@param path string How a script would name the value.
---@param depth integer
---@param pieces string[]
local function encode(value, path, depth, pieces)
  local kind = math.type(value) or type(value)
  if kind == "integer" then
    pieces[#pieces + 1] = pack("<c1i8", "i", value)
  elseif kind == "float" then
    pieces[#pieces + 1] = value == value and pack("<c1d", "f", value) or "nan"
  elseif kind == "string" or kind == "boolean" then
    pieces[#pieces + 1] = pack("<c1s4", kind:sub(1, 1), tostring(value))
  elseif kind ~= "table" then
    error(path .. " holds a " .. kind .. "; state must be numbers, strings, booleans and tables", 0)
  elseif depth > MAX_STATE_DEPTH then
    error(path .. " is nested too deeply; does a table contain itself?", 0)
  else
    pieces[#pieces + 1] = "{"
    for key, member in ordered_pairs(value) do
      encode(key, path, depth + 1, pieces)
      encode(member, path .. "." .. tostring(key), depth + 1, pieces)
    end
    pieces[#pieces + 1] = "}"
  end
end

local helpers = {}

---The same bytes for the same state.
---@param state table
---@return string
function helpers.encode_state(state)
  local pieces = {}
  encode(state, "self", 0, pieces)
  return table.concat(pieces)
end

function helpers.seal_globals()
  setmetatable(_ENV, {
    __newindex = function(_, name)
      error("“" .. tostring(name) .. "” would be a global; make it local, or keep it in self", 0)
    end,
  })
end

keep_only(math, "abs ceil floor fmod huge max maxinteger min mininteger modf pi sqrt tointeger type deg rad")
keep_only(table, "concat insert move pack remove unpack")
keep_only(_ENV, "assert error ipairs math select string table tonumber tostring type")
-- Pattern matching is left out because the instruction budget cannot interrupt it.
keep_only(string, "byte char format len lower reverse sub upper")

pairs = ordered_pairs -- luacheck: ignore 121
table.sort = stable_sort -- luacheck: ignore 122

return helpers
