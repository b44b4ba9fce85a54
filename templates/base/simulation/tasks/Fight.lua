-- Chases and attacks a target until it is dead. As a reflex, it takes on whichever enemy is nearest, and ends
-- when none is near.
local combat = require "simulation/lib/combat"

local Fight = {}

---@class base.Fight: base.Task
---@field target kiln.Entity?
---@field is_reflex? boolean
---@field leash? number Metres at which a reflex lets go of its target.
---@field chased? kiln.Entity What it is walking after.
---@field setbacks? integer Chases in a row that fell short.

local RETHINK_TIME = 1 -- Seconds.
local MAX_SETBACKS = 6

-- It closes to this share of its range, so that a target's small step does not undo the chase.
local CLOSING_SHARE = 0.85

-- Metres beyond its range by which it may fall short of a unit, and still try for it.
local LEEWAY = 1

---@param task base.Fight
---@param entity kiln.Entity
---@return boolean
local function has_foe(task, entity)
  return combat.is_alive(task.target) and not (task.is_reflex and combat.are_friends(entity, task.target))
end

---Whether the target is a unit beyond a wall or a river.
---@param entity kiln.Entity
---@param target kiln.Entity
---@param range number
---@return boolean
local function is_cut_off(entity, target, range)
  local motion = kiln.get(target, "UnitMotion")
  if not motion then
    return false
  end
  local x, z = kiln.position(target)
  local nearest_x, nearest_z = kiln.reachable(entity, x, z)
  return (x - nearest_x) ^ 2 + (z - nearest_z) ^ 2 > (range + motion.Radius + LEEWAY) ^ 2
end

---@param task base.Fight
---@param entity kiln.Entity
---@param attack table
---@return kiln.Entity?
local function choose_target(task, entity, attack)
  local foe = has_foe(task, entity) and task.target or nil
  if not task.is_reflex then
    return foe
  end

  -- It follows whoever hurt it from afar, but not one who gets clean away.
  local distance = foe and kiln.distance(entity, foe) or 0
  task.leash = task.leash or distance + attack.AlertRange
  return attack:find_enemy() or (distance <= task.leash and foe or nil)
end

---A reflex that has made do with a wall keeps looking for what it prefers.
---@param task base.Fight
---@param attack table
---@return boolean
local function is_content(task, attack)
  return not task.is_reflex or attack.Prefers == "" or kiln.has_class(task.target, attack.Prefers)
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
  elseif has_foe(task, entity) and attack:can_reach(task.target) and is_content(task, attack) then
    return strike(task, entity, attack)
  end

  task.target = choose_target(task, entity, attack)
  if not task.target then
    return "done"
  elseif attack:can_reach(task.target) then
    return strike(task, entity, attack)
  end

  if task.chased ~= task.target or not kiln.is_walking(entity) then
    if task.is_reflex and is_cut_off(entity, task.target, attack.Range) then
      return "failed"
    end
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
