-- Sleeps in a bed of one's own, or else on the ground near a hearth.
local ways = require "simulation/lib/ways"

local Sleep = {}

local BED_RANGE = 24 -- Metres from home.
local CAMP_RADIUS = 2.8

---@param entity kiln.Entity
---@return table? bed
local function claim_bed(entity)
  local colonist = kiln.get(entity, "Colonist")
  if kiln.exists(colonist.bed) and ways.can_reach(entity, kiln.position(colonist.bed)) then
    return kiln.get(colonist.bed, "Bed")
  elseif kiln.exists(colonist.bed) then
    kiln.get(colonist.bed, "Bed").sleeper = nil
  end
  colonist.bed = nil
  local home = kiln.system("Colony"):find_home(entity)
  for _, other in ipairs(kiln.find_all { x = home.x, z = home.z, radius = BED_RANGE, component = "Bed" }) do
    local bed = kiln.get(other, "Bed")
    if bed:is_free() and ways.can_reach(entity, kiln.position(other)) then
      bed.sleeper, colonist.bed = entity, other
      return bed
    end
  end
end

---@param task base.Task
---@param entity kiln.Entity
---@return base.Outcome
function Sleep.run(task, entity)
  if task.last_outcome then
    return task.last_outcome
  end
  local bed = claim_bed(entity)
  local sleep_time = bed and bed:get_sleep_time() or kiln.get(entity, "Colonist").GroundSleepTime
  local x, z
  if bed then
    x, z = kiln.position(bed.entity)
  else
    local home = kiln.system("Colony"):find_home(entity)
    x, z = ways.find_seat(entity, home.x, home.z, CAMP_RADIUS)
  end
  return {
    task = "Perform", activity = bed and "sleep" or "doze", x = x, z = z, range = 0,
    seconds = sleep_time * (1 - kiln.get(entity, "Needs").Rest), target = entity, action = "Refresh",
    rate = 1 / sleep_time + 1 / kiln.get(entity, "Needs").RestTime,
  }
end

return Sleep
