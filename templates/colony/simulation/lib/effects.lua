local effects = {}

---Shows a passing effect where an entity is.
---@param template string With "", nothing.
---@param entity kiln.Entity
function effects.show(template, entity)
  if template ~= "" then
    local x, z = kiln.position(entity)
    kiln.spawn(template, { x = x, z = z })
  end
end

return effects
