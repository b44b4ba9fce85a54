-- Chases and attacks a target until it is dead. As a reflex, it takes on whichever enemy is nearest, and ends
-- when none is near.
local combat = require "simulation/lib/combat"

local Fight = {}

---@class base.Fight: base.Task
---@field target kiln.Entity?
---@field is_reflex? boolean
---@field chased? kiln.Entity What it is walking after.
---@field setbacks? integer Chases in a row that fell short.

local RETHINK_TIME = 1 -- Seconds.
local MAX_SETBACKS = 6

-- It closes to this share of its range, so that a target's small step does not undo the chase.
local CLOSING_SHARE = 0.85

-- A reflex lets go of an enemy this many alert ranges away.
local LEASH = 2

---@param task base.Fight
---@param entity kiln.Entity
---@param attack table
---@return kiln.Entity?
local function choose_target(task, entity, attack)
  local is_alive = combat.is_alive(task.target)
  if not task.is_reflex then
    return is_alive and task.target or nil
  end
  local is_on_leash = is_alive and kiln.distance(entity, task.target) <= LEASH * attack.AlertRange
  return combat.find_enemy(entity, attack.AlertRange) or (is_on_leash and task.target or nil)
end

---@param task base.Fight
---@param entity kiln.Entity
---@param attack table
---@return number seconds
local function strike(task, entity, attack)
  if task.chased then
    kiln.stop(entity)
  end
  task.chased, task.setbacks = nil, nil
  return attack:strike(task.target)
end

---@param task base.Fight
---@param entity kiln.Entity
---@return base.Outcome
function Fight.run(task, entity)
  local attack = kiln.get(entity, "Attack")
  if not attack then
    return "failed"
  elseif attack:can_reach(task.target) then
    return strike(task, entity, attack)
  end

  task.target = choose_target(task, entity, attack)
  if not task.target then
    return "done"
  elseif attack:can_reach(task.target) then
    return strike(task, entity, attack)
  end

  if task.chased ~= task.target or not kiln.is_walking(entity) then
    task.chased = task.target
    kiln.approach(entity, task.target, attack.Range * CLOSING_SHARE)
  end
  return RETHINK_TIME
end

---@param task base.Fight
---@param entity kiln.Entity
---@return base.Outcome
function Fight.on_Arrived(task, entity)
  local attack = kiln.get(entity, "Attack")
  if kiln.is_walking(entity) or not attack then
    return nil
  end
  task.chased = nil
  if not combat.is_alive(task.target) or attack:can_reach(task.target) then
    return Fight.run(task, entity)
  end
  task.setbacks = (task.setbacks or 0) + 1
  return task.setbacks < MAX_SETBACKS and RETHINK_TIME / 2 or "failed"
end

---@param task base.Fight
---@param entity kiln.Entity
function Fight.stop(task, entity)
  task.chased = nil
  kiln.stop(entity)
  if kiln.has(entity, "VisualActor") then
    kiln.play_animation(entity, "idle")
  end
end

return Fight
