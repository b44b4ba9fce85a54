-- Stands still, facing someone, for as long as the player's attention is taken.
local bearings = require "simulation/lib/bearings"
local story = require "simulation/lib/story"

local Attend = {}

---@class base.Attend: base.Task
---@field other? kiln.Entity
---@field has_turned? boolean

local LOOK_INTERVAL = 0.5 -- Seconds.

---@param task base.Attend
---@param entity kiln.Entity
---@return base.Outcome
function Attend.run(task, entity)
  if not story.focus() then
    return "done"
  elseif not task.has_turned then
    task.has_turned = true
    kiln.stop(entity)
    if kiln.exists(task.other) then
      bearings.face(entity, task.other)
    end
  end
  return LOOK_INTERVAL
end

return Attend
