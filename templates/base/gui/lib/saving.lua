-- Saved games as the menus name them.

local saving = {}

saving.QUICK_SLOT = "quick"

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
  return kiln.save_game(slot, { name = name, seconds = kiln.time() })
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
