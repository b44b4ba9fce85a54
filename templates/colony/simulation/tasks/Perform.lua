-- Goes to a place and is busy there, stroke by stroke. If it is interrupted, it comes back and does what is left.
local ways = require "simulation/lib/ways"

local Perform = {}

---@alias Activity "chop"|"pick"|"mine"|"sow"|"build"|"eat"|"sleep"|"doze"

---@class Perform: base.Task
---@field activity Activity It is also the animation.
---@field x number
---@field z number
---@field range? number As for Go.
---@field reach? number
---@field seconds number
---@field spent? number Seconds so far.
---@field target? kiln.Entity With an `action`.
---@field action? string Called after each stroke, with `rate` times its seconds. If that returns true, it is done.
---@field rate? number
---@field is_under_way? boolean

local STROKE_TIME = 0.8 -- Seconds, as in the sprites.
local AXE_LENGTH, IN_FRONT = 0.85, 0.1 -- Metres.
local SOUNDS = { chop = "chop", mine = "mine", build = "hammer", sow = "dig" }

---@param task Perform
---@param entity kiln.Entity
---@return boolean is_done
local function strike(task, entity)
  task.spent = (task.spent or 0) + STROKE_TIME
  if SOUNDS[task.activity] then
    kiln.play_sound(SOUNDS[task.activity], entity)
  end
  local is_enough = task.action and kiln.call(task.target, task.action, (task.rate or 1) * STROKE_TIME)
  return is_enough or task.spent >= task.seconds - 0.01
end

---A tree is chopped from its side, where its crown does not hide the woodcutter.
---@param task Perform
---@param entity kiln.Entity
---@return Go
local function plan_way(task, entity)
  local x = task.x + (kiln.position(entity) < task.x and -AXE_LENGTH or AXE_LENGTH)
  if task.activity == "chop" and ways.can_reach(entity, x, task.z - IN_FRONT, 0.1) then
    return { task = "Go", x = x, z = task.z - IN_FRONT, range = 0 }
  end
  return { task = "Go", x = task.x, z = task.z, range = task.range, reach = task.reach }
end

---@param task Perform
---@param entity kiln.Entity
---@return base.Outcome
function Perform.run(task, entity)
  if task.last_outcome == "failed" then
    return "failed"
  elseif task.last_outcome == "done" then
    local x, z = kiln.position(entity)
    kiln.set_yaw(entity, math.atan(task.x - x, task.z - z))
    task.is_under_way = true
  elseif not task.is_under_way then
    return plan_way(task, entity)
  elseif strike(task, entity) then
    return "done"
  end
  kiln.play_animation(entity, task.activity)
  return STROKE_TIME
end

---@param task Perform
function Perform.stop(task)
  task.is_under_way = nil
end

return Perform
