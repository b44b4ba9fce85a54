-- What an entity or a template is called, and how it is pictured.

local things = {}

---@class Thing
---@field name string Translated.
---@field text string A sentence about it, translated.
---@field icon? string

---@param identity? table
---@param portrait? table
---@return Thing
local function describe(identity, portrait)
  return {
    name = identity and identity.GenericName ~= "" and kiln.tr(identity.GenericName) or "",
    text = identity and identity.Tooltip ~= "" and kiln.tr(identity.Tooltip) or "",
    icon = portrait and portrait.Icon ~= "" and portrait.Icon or nil,
  }
end

---@param template string
---@return Thing
function things.of_template(template)
  local values = kiln.template_values(template)
  return describe(values.Identity, values.Portrait)
end

---@param entity kiln.Entity?
---@return Thing
function things.of_entity(entity)
  return describe(kiln.get(entity, "Identity"), kiln.get(entity, "Portrait"))
end

---Fills those that a widget has of the labels "name" and "text", and the image "icon".
---@param widget kiln.Widget
---@param thing Thing
function things.show(widget, thing)
  for _, id in ipairs { "name", "text" } do
    if widget:has(id) then
      widget:find(id).text = thing[id]
    end
  end
  if widget:has("icon") then
    widget:find("icon"):set { picture = thing.icon or "", visible = thing.icon ~= nil }
  end
end

return things
