-- Finds what an avatar would use. The rules and the HUD's prompt both ask here.
local bearings = require "simulation/lib/bearings"
local story = require "simulation/lib/story"

local usables = {}

usables.LONGEST_REACH = 6 -- Metres.

local MOST_RISE = 1.6 -- Metres. What is further above or below is on another floor.
local METRES_FOR_A_RADIAN = 0.5 -- So that what it faces wins over what is slightly nearer.

---@param user kiln.Entity
---@return kiln.Entity?
function usables.find(user)
  local best, least = nil, math.huge
  for _, other in ipairs(kiln.find_all { near = user, radius = usables.LONGEST_REACH, component = "Usable" }) do
    local usable = kiln.get(other, "Usable")
    local yaw, distance = bearings.between(user, other)
    local effort = distance + METRES_FOR_A_RADIAN * math.abs(bearings.turn(kiln.yaw(user), yaw))
    local is_in_reach = distance <= usable.Reach and math.abs(kiln.height(other) - kiln.height(user)) <= MOST_RISE
    local is_there = usable.Active and not kiln.in_layer(other, "hidden")
    if is_in_reach and is_there and effort < least and story.holds(usable.If) then
      best, least = other, effort
    end
  end
  return best
end

return usables
