-- The ship has come. Runs down to the beach, and waves to it.
local ways = require "simulation/lib/ways"

local Cheer = {}

---@class Cheer: base.Task
---@field has_set_out? boolean

local CROWD_RADIUS = 1.6 -- Metres.

---@param task Cheer
---@param entity kiln.Entity
---@return base.Outcome
function Cheer.run(task, entity)
  local beach = kiln.system("Colony").beach
  kiln.call(entity, "Feed")
  if beach and not task.has_set_out then
    task.has_set_out = true
    local x, z = ways.find_seat(entity, beach.x, beach.z, CROWD_RADIUS)
    return { task = "Go", x = x, z = z, range = 0 }
  end
  kiln.play_animation(entity, "cheer")
  return 1
end

return Cheer
