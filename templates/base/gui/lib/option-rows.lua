-- A labelled row for each of a list of GameOption, as the options and the match setup show them.

local option_rows = {}

---@param parent kiln.Widget
---@param option GameOption
---@param value string|boolean|nil
---@param changed fun(value: string|boolean)
function option_rows.add(parent, option, value, changed)
  local row = parent:add("Row", { style = "setting" })
  row:add("Label", { text = option.label, grow = 1 })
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
