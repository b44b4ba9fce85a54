-- Saved games as the menus name them.

local saving = {}

saving.QUICK_SLOT = "quick"

---Plain data of the GUI's own, such as control groups. It goes into each save, and is back when that is loaded.
---Its tables must be lists, or have strings as keys.
saving.kept = {}

---A game sets this once it has been won or lost. It is then neither autosaved nor offered for saving on leaving.
saving.is_over = false

---Whether the game was loaded with the camera where the player had left it.
saving.has_camera = false

local AUTOSAVE_SLOTS = { "auto-1", "auto-2", "auto-3" }

---@param seconds number
---@return string text Such as "12:05".
function saving.format_duration(seconds)
  local whole = math.floor(seconds)
  if whole >= 3600 then
    return string.format("%d:%02d:%02d", whole // 3600, whole // 60 % 60, whole % 60)
  end
  return string.format("%d:%02d", whole // 60, whole % 60)
end

---@param save kiln.Save
---@return string
function saving.name(save)
  if save.slot == saving.QUICK_SLOT then
    return kiln.tr("Quick save")
  elseif save.slot:sub(1, #"auto-") == "auto-" then
    return kiln.tr("Autosave")
  end
  return type(save.notes.name) == "string" and save.notes.name or save.slot
end

---@param slot string
---@param name? string
---@return boolean is_saved, string? message
function saving.save(slot, name)
  local notes = { name = name, map = saving.map_name, seconds = kiln.time(), camera = kiln.camera(), kept = saving.kept }
  return kiln.save_game(slot, notes)
end

---For when another game has replaced the last.
---@param slot? string That it was loaded from.
---@param map_name? string For a new one.
function saving.begin(slot, map_name)
  saving.kept, saving.is_over, saving.has_camera, saving.map_name = {}, false, false, map_name
  for _, save in ipairs(slot and kiln.saves() or {}) do
    if save.slot == slot then
      saving.kept = type(save.notes.kept) == "table" and save.notes.kept or {}
      -- The notes may be missing or damaged.
      saving.has_camera = type(save.notes.camera) == "table" and pcall(kiln.set_camera, save.notes.camera)
      saving.map_name = type(save.notes.map) == "string" and save.notes.map or nil
    end
  end
end

---@return boolean
function saving.is_game_at_stake()
  return kiln.modes()[1] == "play" and not saving.is_over
end

---@return table<string, integer> ranks Each slot in use, to its place from the newest.
local function rank_slots()
  local ranks = {}
  for rank, save in ipairs(kiln.saves()) do
    ranks[save.slot] = rank
  end
  return ranks
end

---@return string slot One that is not in use.
function saving.new_slot()
  local ranks, number = rank_slots(), 1
  while ranks["save-" .. number] do
    number = number + 1
  end
  return "save-" .. number
end

---Replaces the oldest of a few, so that one bad moment cannot be all that is left.
---@return boolean is_saved, string? message
function saving.autosave()
  local ranks, oldest = rank_slots(), AUTOSAVE_SLOTS[1]
  for _, slot in ipairs(AUTOSAVE_SLOTS) do
    if (ranks[slot] or math.huge) > (ranks[oldest] or math.huge) then
      oldest = slot
    end
  end
  return saving.save(oldest)
end

return saving
