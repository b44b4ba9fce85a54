-- A labelled row for each of a list of GameOption, as the options and the match setup show them.

local option_rows = {}

---A row that has nothing to choose yet.
---@param parent kiln.Widget
---@param label string
---@param colour? string Of a dot before the label.
---@return kiln.Widget
function option_rows.add_label(parent, label, colour)
  local row = parent:add("Row", { style = "setting" })
  if colour then
    row:add("Group", { style = "setting_dot", fill = colour })
  end
  row:add("Label", { text = label, grow = 1 })
  return row
end

---@param parent kiln.Widget
---@param option GameOption
---@param value string|boolean|nil
---@param changed fun(value: string|boolean)
function option_rows.add(parent, option, value, changed)
  local row = option_rows.add_label(parent, option.label, option.colour)
  if not option.choices then
    local toggle = row:add("Toggle", { id = option.key, checked = value == true })
    toggle:on("change", function()
      changed(toggle.checked)
    end)
    return
  end

  local choice = row:add("Choice", { id = option.key, style = "setting_control" })
  choice.options = option.choices
  for _, offered in ipairs(option.choices) do
    if offered.value == value then
      choice.value = value
    end
  end
  choice:on("change", function()
    changed(choice.value)
  end)
end

---@param option GameOption
---@return string|boolean
function option_rows.default(option)
  if option.default ~= nil then
    return option.default
  end
  return option.choices and option.choices[1].value or false
end

return option_rows
