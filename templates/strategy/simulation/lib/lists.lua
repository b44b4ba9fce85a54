local lists = {}

---@param list any[]
---@param wanted any
---@return boolean
function lists.contains(list, wanted)
  for _, item in ipairs(list) do
    if item == wanted then
      return true
    end
  end
  return false
end

---@generic T
---@param list T[]
---@param accepts fun(item: T): any
---@return T[]
function lists.filter(list, accepts)
  local accepted = {}
  for _, item in ipairs(list) do
    if accepts(item) then
      table.insert(accepted, item)
    end
  end
  return accepted
end

return lists
