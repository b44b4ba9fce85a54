-- Lists of mods as kiln.mods gives them: changing them, and putting them into words.

local mod_list = {}

local MOST_NAMED = 8

---@param mods kiln.Mod[]
---@param name string
---@return kiln.Mod? mod, integer? place
function mod_list.find(mods, name)
  for place, mod in ipairs(mods) do
    if mod.name == name then
      return mod, place
    end
  end
end

---@param mods kiln.Mod[]
---@return kiln.ModChoice[]
function mod_list.to_choices(mods)
  local choices = {}
  for place, mod in ipairs(mods) do
    choices[place] = { name = mod.name, enabled = mod.enabled }
  end
  return choices
end

---Switching one on also switches on what it needs.
---@param mods kiln.Mod[]
---@param mod kiln.Mod
---@param enabled boolean
function mod_list.switch(mods, mod, enabled)
  mod.enabled = enabled
  for _, name in ipairs(enabled and mod.needs or {}) do
    local needed = mod_list.find(mods, name)
    if needed and not needed.enabled then
      mod_list.switch(mods, needed, true)
    end
  end
end

---@param earlier? kiln.Mod
---@param later? kiln.Mod The next in the list.
---@return boolean
function mod_list.can_swap(earlier, later)
  if not earlier or not later then
    return false
  end
  for _, name in ipairs(later.needs) do
    if name == earlier.name then
      return false
    end
  end
  return true
end

---@param mods kiln.Mod[]
---@return boolean is_running Whether just those that are on and sound are loaded, in that order.
function mod_list.is_running(mods)
  local last = 0
  for _, mod in ipairs(mods) do
    if (mod.enabled and not mod.flaw) ~= (mod.loaded ~= nil) or (mod.loaded or math.huge) < last then
      return false
    end
    last = mod.loaded or last
  end
  return true
end

---@param flaw kiln.ModFlaw
---@return string
function mod_list.describe_flaw(flaw)
  if flaw.kind == "missing" then
    return string.format(kiln.tr("It needs “%s”, which is not installed."), flaw.culprit)
  elseif flaw.kind == "version" then
    local format = kiln.tr("It needs “%s” in a version %s, but that has version %s.")
    return string.format(format, flaw.culprit, flaw.condition, flaw.found)
  elseif flaw.kind == "switched_off" then
    return string.format(kiln.tr("It needs “%s”, which is switched off."), flaw.culprit)
  elseif flaw.kind == "flawed" then
    return string.format(kiln.tr("It needs “%s”, which cannot be loaded."), flaw.culprit)
  elseif flaw.kind == "circle" then
    return string.format(kiln.tr("These mods need each other in a circle: %s"), flaw.culprit)
  end
  return string.format(kiln.tr("It cannot be loaded: %s"), flaw.message)
end

---@param mods kiln.Mod[]
---@return string line For the title; empty if there is nothing to say.
function mod_list.summarise(mods)
  local n_loaded, n_flawed = 0, 0
  for _, mod in ipairs(mods) do
    n_loaded = n_loaded + (mod.loaded and 1 or 0)
    n_flawed = n_flawed + (mod.enabled and mod.flaw and 1 or 0)
  end
  local parts = {}
  if n_loaded > 0 then
    parts[#parts + 1] = kiln.tr_plural("%d mod is loaded", "%d mods are loaded", n_loaded):format(n_loaded)
  end
  if n_flawed > 0 then
    parts[#parts + 1] = kiln.tr_plural("%d mod cannot be loaded", "%d mods cannot be loaded", n_flawed):format(n_flawed)
  end
  return table.concat(parts, " · ")
end

---@param lacking kiln.LackingMod[]
---@return string
function mod_list.describe_lacking(lacking)
  local lines = {}
  for number = 1, math.min(#lacking, MOST_NAMED) do
    local mod = lacking[number]
    if not mod.version then
      lines[number] = string.format(kiln.tr("“%s” %s has been added since."), mod.name, mod.found)
    elseif mod.found then
      lines[number] = string.format(kiln.tr("“%s” had version %s, and now has %s."), mod.name, mod.version, mod.found)
    else
      lines[number] = string.format(kiln.tr("“%s” %s is not loaded."), mod.name, mod.version)
    end
  end
  lines[#lines + 1] = #lacking > MOST_NAMED and "…" or nil
  return table.concat(lines, "\n")
end

return mod_list
