-- Goes to a place, opening the doors that are in the way. It fails if it ends up short.
local Walk = {}

---@class base.Walk: base.Task
---@field x number
---@field z number
---@field range? number How near is near enough, in metres.
---@field tried? table<kiln.Entity, true> Doors.
---@field scene? string The map that the place is on.

-- Metres. A goal in a tree, or in the middle of a crowd, counts as reached from beside it.
local NEAR_ENOUGH = 2

-- Metres: how far out of its way it looks for a door, and how far from one its two sides are.
local DETOUR, DOORSTEP = 60, 2

---@param x number
---@param z number
---@param to_x number
---@param to_z number
---@return number metres
local function measure(x, z, to_x, to_z)
  return math.sqrt((to_x - x) ^ 2 + (to_z - z) ^ 2)
end

---@param entity kiln.Entity
---@param x number
---@param z number
---@param range number
---@return boolean
local function can_reach(entity, x, z, range)
  return measure(x, z, kiln.reachable(entity, x, z)) <= range
end

---Whether the entity can get to one side of the door but not to the other.
---@param entity kiln.Entity
---@param door kiln.Entity
---@return boolean
local function leads_on(entity, door)
  local x, z = kiln.position(door)
  local east, north = DOORSTEP * math.sin(kiln.yaw(door)), DOORSTEP * math.cos(kiln.yaw(door))
  local leeway = DOORSTEP / 2
  return can_reach(entity, x + east, z + north, leeway) ~= can_reach(entity, x - east, z - north, leeway)
end

---The door that is least out of its way.
---@param task base.Walk
---@param entity kiln.Entity
---@return kiln.Entity?
local function choose_door(task, entity)
  local x, z = kiln.position(entity)
  local radius = measure(x, z, task.x, task.z) + DETOUR
  local best, shortest = nil, math.huge
  for _, door in ipairs(kiln.find_all { near = entity, radius = radius, component = "Door" }) do
    local state = kiln.get(door, "Door")
    local length = measure(x, z, kiln.position(door)) + measure(task.x, task.z, kiln.position(door))
    if length < shortest and state.ByHand and not state.is_open and not task.tried[door] and leads_on(entity, door) then
      best, shortest = door, length
    end
  end
  return best
end

---@param task base.Walk
---@param entity kiln.Entity
---@return boolean
local function is_shut_out(task, entity)
  return not can_reach(entity, task.x, task.z, (task.range or 0) + NEAR_ENOUGH)
end

---@param task base.Walk
---@param entity kiln.Entity
---@return base.Task?
local function plan_door(task, entity)
  task.tried = task.tried or {}
  local door = kiln.get(entity, "Agent").OpensDoors and choose_door(task, entity)
  if door then
    task.tried[door] = true
    return { task = "Open", door = door }
  end
end

---@param task base.Walk
---@param entity kiln.Entity
---@return base.Outcome
function Walk.run(task, entity)
  assert(task.x and task.z, "the task Walk needs x and z")
  task.scene = task.scene or kiln.scene()
  if task.scene ~= kiln.scene() then
    return "failed"
  end
  local subtask = is_shut_out(task, entity) and plan_door(task, entity)
  if subtask then
    return subtask
  end
  kiln.walk_to(entity, task.x, task.z, task.range)
end

---@param task base.Walk
---@param entity kiln.Entity
---@return base.Outcome
function Walk.on_Arrived(task, entity)
  if kiln.is_walking(entity) then
    return nil
  elseif is_shut_out(task, entity) then
    return plan_door(task, entity) or "failed"
  end
  return "done"
end

---A teleport has taken it elsewhere.
---@return base.Outcome
function Walk.on_Displaced()
  return "failed"
end

Walk.on_SceneEntered = Walk.run

---@param _ base.Walk
---@param entity kiln.Entity
function Walk.stop(_, entity)
  kiln.stop(entity)
end

return Walk
