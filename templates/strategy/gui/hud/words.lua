-- Puts the game's things into words, in the player's language.
local words = {}

---@param template string
---@return string
function words.name_of(template)
  return kiln.tr(kiln.template_values(template).Identity.GenericName)
end

---@param player integer
---@return string
function words.name_player(player)
  local name = (kiln.players()[player] or {}).name
  return name and kiln.tr(name) or string.format(kiln.tr("Player %d"), player)
end

---@param command string A name in gui/input/.
---@return string key What it is bound to now, or "".
function words.key_of(command)
  local control = kiln.controls(command)[1]
  return control and kiln.describe_control(control) or ""
end

---@param seconds number
---@return string
function words.clock(seconds)
  return string.format("%d:%02d", math.floor(seconds / 60), math.floor(seconds % 60))
end

---@param icon string
---@param amount number
---@param is_lacking? boolean
---@return string markup
function words.amount(icon, amount, is_lacking)
  return string.format(is_lacking and "[icon=%s] [color=#ff8070]%d[/color]" or "[icon=%s] %d", icon, math.floor(amount))
end

---@param cost table
---@param account Account
---@return string markup
function words.price(cost, account)
  local parts = {}
  if cost.Wood > 0 then
    table.insert(parts, words.amount("wood", cost.Wood, account.wood < cost.Wood))
  end
  if cost.Gold > 0 then
    table.insert(parts, words.amount("gold", cost.Gold, account.gold < cost.Gold))
  end
  if cost.Population > 0 then
    table.insert(parts, words.amount("population", cost.Population))
  end
  table.insert(parts, words.clock(cost.Time))
  return table.concat(parts, "    ")
end

return words
