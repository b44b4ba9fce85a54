-- Puts the game's things into words, in the player's language.
local goods = require "simulation/lib/goods"
local things = require "gui/lib/things"

local words = {}

local ACTIVITIES = {
  chop = --[[tr]] "Chop", pick = --[[tr]] "Pick", mine = --[[tr]] "Dig", sow = --[[tr]] "Hoe", build = --[[tr]] "Hammer",
  eat = --[[tr]] "Eat", sleep = --[[tr]] "Lie in bed", doze = --[[tr]] "Lie on the ground",
}
local TASKS = {
  Mine = --[[tr]] "Mine rock", Sow = --[[tr]] "Sow the field", Haul = --[[tr]] "Haul a pile",
  Store = --[[tr]] "Carry to a stockpile", Eat = --[[tr]] "Have a meal", Sleep = --[[tr]] "Get some sleep",
  Defend = --[[tr]] "Defend the colony", Sling = --[[tr]] "Sling a stone", Cheer = --[[tr]] "Cheer",
  Go = --[[tr]] "Walk there",
}
local OBJECT_TASKS = { Build = --[[tr]] "Build: %s", Dismantle = --[[tr]] "Dismantle: %s", Gather = --[[tr]] "Gather: %s" }

---@param template string
---@return string
function words.name_of(template)
  return things.of_template(template).name
end

---@param task Perform
---@return string
local function describe_activity(task)
  local site = task.action == "Advance" and kiln.get(task.target, "Site")
  local share = (site and site.worked or task.spent or 0) / math.max(task.seconds, 0.1)
  return string.format("%s, %d%%", kiln.tr(ACTIVITIES[task.activity]), math.floor(100 * math.min(share, 1)))
end

---@param task base.Task
---@return string
function words.describe_task(task)
  local template = task.template or kiln.exists(task.target) and kiln.template(task.target)
  if task.task == "Perform" then
    return describe_activity(task)
  elseif task.task == "Collect" then
    return string.format(kiln.tr("Fetch: %s"), words.name_of("goods/" .. task.item))
  elseif task.is_stroll then
    return kiln.tr("Stroll, with nothing to do")
  elseif OBJECT_TASKS[task.task] and template and template ~= "logic/site" then
    return string.format(kiln.tr(OBJECT_TASKS[task.task]), words.name_of(template))
  end
  return kiln.tr(TASKS[task.task] or task.task)
end

---@param amounts table<Item, integer>
---@param times? integer
---@return string markup
function words.list_goods(amounts, times)
  local parts = {}
  for _, item in ipairs(goods.ITEMS) do
    if (amounts[item] or 0) > 0 then
      table.insert(parts, string.format("[icon=%s] %d", item, amounts[item] * (times or 1)))
    end
  end
  return table.concat(parts, "   ")
end

---@param place Place
---@return string phrase Such as "from the west".
function words.describe_origin(place)
  local width, depth = kiln.map_size()
  local east, north = place.x / width - 0.5, place.z / depth - 0.5
  if math.abs(east) > math.abs(north) then
    return east > 0 and kiln.tr("from the east") or kiln.tr("from the west")
  end
  return north > 0 and kiln.tr("from the north") or kiln.tr("from the south")
end

return words
