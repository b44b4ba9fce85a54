-- The table in the options where commands are bound: two keys and one gamepad control for each.

local controls = require "gui/lib/controls"
local story = require "simulation/lib/story"

---@class BindingCell
---@field button kiln.Widget
---@field command kiln.InputCommand
---@field column { is_for_pad: boolean, place: integer }

---@class BindingRows
---@field cells BindingCell[]
---@field hint kiln.Widget A label that says what to do, or what has happened.
---@field waiting? BindingCell

local binding_rows = {}

local COLUMNS = { { is_for_pad = false, place = 1 }, { is_for_pad = false, place = 2 }, { is_for_pad = true, place = 1 } }
local USUAL_HINT = --[[tr]] "Choose a control to change it. Right-click removes it."

---@param cell BindingCell
---@return string?
local function get_control(cell)
  local keys, pad = controls.split(cell.command.name)
  return (cell.column.is_for_pad and pad or keys)[cell.column.place]
end

---@param rows BindingRows
---@param hint? string
function binding_rows.refresh(rows, hint)
  for _, cell in ipairs(rows.cells) do
    local control = get_control(cell)
    cell.button.text = cell == rows.waiting and "…" or control and kiln.describe_control(control) or "–"
    cell.button.checked = cell == rows.waiting
  end
  rows.hint.text = hint or USUAL_HINT
end

---@param rows BindingRows
---@param cell BindingCell
local function connect(rows, cell)
  cell.button:on("click", function()
    rows.waiting = cell
    kiln.capture_control()
    binding_rows.refresh(rows, --[[tr]] "Press the new key or button. Esc cancels.")
  end)
  cell.button:on("right_click", function()
    controls.replace(cell.command.name, get_control(cell), nil)
    binding_rows.refresh(rows)
  end)
end

---A game has a camera that the player moves, or an avatar, or neither. The commands of the other would do nothing.
---@param context string
---@return boolean
local function is_in_use(context)
  if context ~= "camera" and context ~= "avatar" then
    return true
  end
  for _, heard in ipairs(require("gui/modes/play").contexts or {}) do
    if heard == context then
      return true
    end
  end
  return context == "avatar" and kiln.has_game() and story.avatar() ~= nil
end

---@param parent kiln.Widget
---@param hint kiln.Widget
---@return BindingRows
function binding_rows.new(parent, hint)
  local rows, groups = { cells = {}, hint = hint }, {}
  for _, command in ipairs(kiln.input_commands()) do
    if command.label and is_in_use(command.context) then
      if not groups[command.context] then
        groups[command.context] = parent:add("binding_group")
        groups[command.context]:find("heading").text = command.context_label or command.context
      end
      local row = groups[command.context]:add("Row", { style = "binding_row" })
      row:add("Label", { text = command.label, grow = 1 })
      for number, column in ipairs(COLUMNS) do
        local button = row:add("Button", { id = command.name .. "_" .. number, style = "binding", translate = false })
        rows.cells[#rows.cells + 1] = { button = button, command = command, column = column }
        connect(rows, rows.cells[#rows.cells])
      end
    end
  end
  binding_rows.refresh(rows)
  return rows
end

---@param first string
---@param second string
---@return boolean
local function are_heard_together(first, second)
  local in_play = {}
  for _, context in ipairs(require("gui/modes/play").contexts or {}) do
    in_play[context] = true
  end
  return first == second or first == "system" or second == "system" or (in_play[first] and in_play[second])
end

---A command without a label is not in the table, so the player could never give it another control.
---@param cell BindingCell
---@param control string
---@return boolean
local function is_reserved(cell, control)
  for _, rival in ipairs(controls.find_users(control, cell.command.name)) do
    if not rival.label and are_heard_together(rival.context, cell.command.context) then
      return true
    end
  end
  return false
end

---A command that could be heard at the same time loses the control.
---@param cell BindingCell
---@param control string
---@return string? remark
local function settle_conflicts(cell, control)
  local remark
  for _, rival in ipairs(controls.find_users(control, cell.command.name)) do
    local pattern = kiln.tr("%s is also used for “%s”.")
    if are_heard_together(rival.context, cell.command.context) then
      controls.replace(rival.name, control, nil)
      pattern = kiln.tr("%s was taken from “%s”.")
    end
    if rival.label then
      remark = string.format(pattern, kiln.describe_control(control), kiln.tr(rival.label))
    end
  end
  return remark
end

---@param rows BindingRows
---@param control? string What was pressed; nil if the player backed out.
function binding_rows.finish(rows, control)
  local cell, remark = rows.waiting, nil
  rows.waiting = nil
  if cell and control then
    local is_in_its_column = controls.is_for_pad(control) == cell.column.is_for_pad
    if not is_in_its_column then
      remark = kiln.tr("Keys go in the first two columns, and gamepad controls in the third.")
    elseif is_reserved(cell, control) then
      remark = string.format(kiln.tr("The game needs %s for something else."), kiln.describe_control(control))
    else
      controls.replace(cell.command.name, get_control(cell), control)
      remark = settle_conflicts(cell, control)
    end
  end
  binding_rows.refresh(rows, remark)
end

return binding_rows
