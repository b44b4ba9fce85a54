-- Which keys and buttons a command has, for hints and for rebinding.

local controls = {}

---@param control string
---@return boolean
function controls.is_for_pad(control)
  return control:sub(1, #"pad:") == "pad:"
end

---@param command string
---@return string[] keys, string[] pad Its controls on the keyboard or the mouse, and those on a gamepad.
function controls.split(command)
  local keys, pad = {}, {}
  for _, control in ipairs(kiln.controls(command)) do
    table.insert(controls.is_for_pad(control) and pad or keys, control)
  end
  return keys, pad
end

---@param command string
---@return string? text Such as "Esc", for the device in the player's hands.
function controls.hint(command)
  local keys, pad = controls.split(command)
  local control = kiln.last_device() == "pad" and pad[1] or keys[1]
  return control and kiln.describe_control(control)
end

---@param command string
---@param old? string A control to take away.
---@param new? string One to put in its place, or at the end.
function controls.replace(command, old, new)
  local kept, is_placed = {}, false
  for _, control in ipairs(kiln.controls(command)) do
    if control == old then
      kept[#kept + 1], is_placed = new, true
    elseif control ~= new then
      kept[#kept + 1] = control
    end
  end
  if not is_placed then
    kept[#kept + 1] = new
  end
  kiln.bind(command, kept)
end

---@param control string
---@param except string A command.
---@return kiln.InputCommand[] users The commands that have the control.
function controls.find_users(control, except)
  local users = {}
  for _, command in ipairs(kiln.input_commands()) do
    for _, bound in ipairs(command.controls) do
      if bound == control and command.name ~= except then
        users[#users + 1] = command
      end
    end
  end
  return users
end

return controls
