-- Runs once in each new Lua state. It cuts the standard library down to what is safe and gives the same
-- result on every machine, and returns the helpers that the runtime calls.

local next, rawequal, setmetatable, unstable_sort = next, rawequal, setmetatable, table.sort
local getinfo, getupvalue, gmatch = debug.getinfo, debug.getupvalue, string.gmatch
local protected_call, load_module = pcall, require

local KEY_ORDER = { boolean = 1, number = 2, string = 3 }

---@param library table
---@param allowed string Names, separated by white space.
local function keep_only(library, allowed)
  local wanted = {}
  for name in gmatch(allowed, "%S+") do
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

---@generic K
---@param subject table<K, any>
---@return K[] keys Sorted.
local function list_keys(subject)
  local keys = {}
  for key in next, subject do
    if not KEY_ORDER[type(key)] then
      error("a " .. type(key) .. " cannot be the key of a table that is iterated or kept", 0)
    end
    keys[#keys + 1] = key
  end
  unstable_sort(keys, key_precedes)
  return keys
end

---Lua's own order differs from run to run, so keys are visited in sorted order.
---@generic K, V
---@param subject table<K, V>
---@return fun(): K?, V?
local function ordered_pairs(subject)
  local keys, index = list_keys(subject), 0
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

local helpers = { list_keys = list_keys }

---Something outside `self` that must keep its value: a table's contents, or a function's upvalues.
---@class Constant
---@field subject table|function
---@field values table
---@field label string How a script would name it.
---@field file string
---@field line integer

---@type Constant[], Constant[], table<table|function, true>
local constants, unvisited, known = {}, {}, {}

---@param subject table|function
---@return table values, table<integer, string>? names Of a function's upvalues.
local function get_values(subject)
  local values = {}
  if type(subject) == "table" then
    for key, value in next, subject do
      values[key] = value
    end
    return values
  end

  local names = {}
  for index = 1, getinfo(subject, "u").nups do
    names[index], values[index] = getupvalue(subject, index)
  end
  return values, names
end

---@param constant Constant
---@param names? table<integer, string>
---@param key any
---@return string
local function label_member(constant, names, key)
  return names and names[key] or constant.label .. "." .. tostring(key)
end

---@param subject any
---@param label string
---@param file string
---@param line integer
local function note(subject, label, file, line)
  if known[subject] or (type(subject) ~= "table" and type(subject) ~= "function") then
    return
  end
  known[subject] = true
  if type(subject) == "function" then
    local info = getinfo(subject, "S")
    if info.source:sub(1, 1) ~= "@" then
      return
    end
    file, line = info.source:sub(2), info.linedefined
  end
  unvisited[#unvisited + 1] = { subject = subject, label = label, file = file, line = line }
end

local is_watching = false

---From now on, all that the noted files can reach must stay as it is.
function helpers.watch_files()
  is_watching = true
  while #unvisited > 0 do
    local constant = table.remove(unvisited)
    local values, names = get_values(constant.subject)
    constant.values = values
    constants[#constants + 1] = constant
    for key, value in next, values do
      note(value, label_member(constant, names, key), constant.file, constant.line)
    end
  end
end

---A table that a file made as it loaded is saved by its name, so that it is the same table after loading.
---@type table<table|function, string>, table<string, table|function>
local names_of, named = {}, {}
helpers.constant_names = names_of

---Breadth first and in sorted order, so that the names are the same in every run.
---@param exported any
---@param file string
local function name_constants(exported, file)
  local queue = { { exported, "" } }
  for _, entry in ipairs(queue) do
    local subject, label = entry[1], entry[2]
    if not names_of[subject] and (type(subject) == "table" or type(subject) == "function") then
      while named[file .. "|" .. label] do
        label = label .. "'"
      end
      names_of[subject], named[file .. "|" .. label] = file .. "|" .. label, subject

      local values, names = get_values(subject)
      for key, value in next, values do
        if not KEY_ORDER[type(key)] or KEY_ORDER[type(value)] then
          values[key] = nil
        end
      end
      for _, key in ipairs(list_keys(values)) do
        queue[#queue + 1] = { values[key], names and names[key] or label .. "." .. tostring(key) }
      end
    end
  end
end

---@param name string
---@return table? constant Absent if the game's scripts no longer have it.
function helpers.find_constant(name)
  local file_end = name:find(".lua|", 1, true)
  if file_end and not named[name:sub(1, file_end) .. "lua|"] then
    protected_call(load_module, name:sub(1, file_end - 1))
  end
  return type(named[name]) == "table" and named[name] or nil
end

---@param exported any What the file returned or declared.
---@param file? string
---@param label? string
function helpers.note_file(exported, file, label)
  name_constants(exported, file or "")
  note(exported, label or file or "_G", file, 0)
  if is_watching then
    helpers.watch_files()
  end
end

---@param values table
---@param others table
---@return any key One whose value differs in `others`, or nil.
local function find_difference(values, others)
  for key, value in next, values do
    if not rawequal(value, others[key]) and value == value then
      return key
    end
  end
end

---Finds state that a script keeps outside `self`, where saving would lose it.
---@return string? label, string? file, integer? line
function helpers.find_changed_constant()
  for _, constant in ipairs(constants) do
    local values, names = get_values(constant.subject)
    local key = find_difference(values, constant.values)
    if key == nil then
      key = find_difference(constant.values, values)
    end
    if key ~= nil then
      return label_member(constant, names, key), constant.file, constant.line
    end
  end
end

-- library.c has replaced whichever of these would be unsafe, or would differ between machines.
keep_only(_ENV, "assert error ipairs math pcall print require select string table tonumber tostring type")
keep_only(table, "concat insert move pack remove unpack")
keep_only(string, "byte char find format len lower reverse sub upper")
keep_only(math, [[abs atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger modf pi pow rad random sin
  sqrt tointeger type]])

kiln = {} -- luacheck: ignore 121
pairs = ordered_pairs -- luacheck: ignore 121
table.sort = stable_sort -- luacheck: ignore 122

setmetatable(_ENV, {
  __newindex = function(_, name)
    error("“" .. tostring(name) .. "” would be a global; make it local, or keep it in self", 0)
  end,
})

helpers.note_file(_ENV)

return helpers
