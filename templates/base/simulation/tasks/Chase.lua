-- Runs after someone, and sends "Caught" on reaching them. It gives up at the end of its leash.
local gait = require "simulation/lib/gait"
local story = require "simulation/lib/story"

local Chase = {}

---@class base.Chase: base.Task
---@field quarry kiln.Entity
---@field speed number
---@field home_x number
---@field home_z number
---@field leash number Metres from home.
---@field seconds? number Spent so far.

local REACH = 0.9 -- Metres.
local LOOK_INTERVAL, PATIENCE, REST = 0.15, 8, 4 -- Seconds.

---@param task base.Chase
---@param entity kiln.Entity
---@return base.Outcome
function Chase.run(task, entity)
  local x, z = kiln.position(entity)
  task.seconds = (task.seconds or 0) + LOOK_INTERVAL
  local has_strayed = (x - task.home_x) ^ 2 + (z - task.home_z) ^ 2 > task.leash ^ 2
  if not kiln.exists(task.quarry) or has_strayed or task.seconds > PATIENCE or story.focus() then
    kiln.call(entity, "Calm", REST)
    return "failed"
  elseif kiln.distance(entity, task.quarry) <= REACH then
    kiln.call(entity, "Calm", REST)
    kiln.send(entity, "Caught", task.quarry)
    return "done"
  end
  if not kiln.is_walking(entity) then
    kiln.approach(entity, task.quarry, REACH / 2)
  end
  gait.hurry(task, entity, task.speed)
  return LOOK_INTERVAL
end

Chase.stop = gait.halt

return Chase
