-- Brings a site its materials, and then builds it. What is left over stays in hand, for the next site.
local goods = require "simulation/lib/goods"

local Build = {}

---@class Build: JobTask
---@field template? string
---@field step? "collect"|"deliver"|"work" The last subtask.

---What the site lacks and can be had. Each of a crew starts with another item.
---@param site table
---@param entity kiln.Entity
---@return Item?
local function choose_item(site, entity)
  local colonist = kiln.get(entity, "Colonist")
  if colonist.load and site.lacks[colonist.load.item] > 0 then
    return colonist.load.item
  end
  for offset = 1, #goods.ITEMS do
    local item = goods.ITEMS[(colonist.number + offset) % #goods.ITEMS + 1]
    if site.lacks[item] > 0 and kiln.system("Stores"):find_supply(item, entity) then
      return item
    end
  end
end

---@param job Job
---@param entity kiln.Entity
---@return boolean
function Build.is_ready(job, entity)
  local site = kiln.get(job.target, "Site")
  return (site:is_supplied() or choose_item(site, entity) ~= nil) and site:is_cleared()
end

---@param task Build
---@param site table
---@param entity kiln.Entity
---@return base.Outcome
local function plan_step(task, site, entity)
  local x, z = kiln.position(task.target)
  local range = 0.45 + math.max(site.Width, site.Depth) * 0.55
  if site:is_supplied() then
    task.step = "work"
    return {
      task = "Perform", activity = "build", x = x, z = z, range = range, reach = site.reach,
      seconds = site.work_time, target = task.target, action = "Advance",
    }
  end

  local colonist, item = kiln.get(entity, "Colonist"), choose_item(site, entity)
  if not item then
    return "failed"
  elseif colonist.load and colonist.load.item == item then
    task.step = "deliver"
    return { task = "Go", x = x, z = z, range = range, reach = site.reach }
  end
  task.step = "collect"
  return { task = "Collect", item = item, amount = math.min(colonist.Capacity, kiln.system("Colony").wanted[item]) }
end

---@param task Build
---@param entity kiln.Entity
---@return base.Outcome
function Build.run(task, entity)
  local site, colonist = kiln.get(task.target, "Site"), kiln.get(entity, "Colonist")
  if not site or task.last_outcome == "failed" then
    return "failed"
  elseif task.last_outcome and task.step == "work" then
    site:finish(entity)
    return "done"
  elseif task.last_outcome and task.step == "deliver" and colonist.load then
    colonist:give_up(site:supply(colonist.load.item, colonist.load.amount))
  end
  task.template = site.Template
  return plan_step(task, site, entity)
end

return Build
