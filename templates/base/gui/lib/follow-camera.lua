-- A camera that glides from shot to shot, and keeps out of walls.

local bearings = require "simulation/lib/bearings"

local follow_camera = {}

---@class Shot
---@field x number The point that is looked at.
---@field y number
---@field z number
---@field yaw number
---@field pitch number
---@field distance number
---@field ignores_walls? boolean
---@field subject? kiln.Entity It is no wall, even if what is looked at lies within it.

local USUAL_HINT = { Distance = 7.5, Pitch = 10, Pull = 0 }
local HEAD_HEIGHT = 2.1 -- Metres. It looks just over the avatar's head, which leaves room for what lies ahead.
local CLEARANCE, NEAREST = 0.3, 0.9 -- Metres from the camera to a wall, and to what it looks at.
local TURN_RATE, TILT_RATE = 2.4, 1.1 -- Radians a second, as the player looks around.
local LEAST_TILT, MOST_TILT = -0.25, 0.7 -- Radians from the usual pitch.
local TRAILING = 0.22 -- Radians that it swings round for each metre that the avatar crosses the view.
local FOLLOW_RATE, FRAME_RATE, RETREAT_RATE = 12, 4, 2.5 -- How quickly it catches up, each second.
local FURTHEST_GLIDE = 6 -- Metres. After a longer move of the avatar, it cuts.
local CRAMPED, CLIMB = 0.6, 0.45 -- With less than this share of its distance, it tries so many radians higher.

---@type Shot? Where it is, before walls are heeded.
local current
local room = math.huge -- Metres behind what is looked at.
local tilt = 0

---@param rate number
---@param seconds number
---@return number share
local function ease(rate, seconds)
  return 1 - math.exp(-rate * seconds)
end

---@param shot Shot
---@return number metres That are free of walls, from what it looks at towards the camera.
local function measure_room(shot)
  local level = shot.distance * math.cos(shot.pitch)
  local eye = {
    x = shot.x - level * math.sin(shot.yaw),
    y = shot.y + shot.distance * math.sin(shot.pitch),
    z = shot.z - level * math.cos(shot.yaw),
  }
  local from = { x = shot.x, y = shot.y, z = shot.z }
  local hit = not shot.ignores_walls and kiln.trace { from = from, to = eye, radius = CLEARANCE, except = shot.subject }
  return hit and math.max(hit.distance, NEAREST) or shot.distance
end

---The next shot is shown at once, as on arriving in another map.
function follow_camera.cut()
  current, room, tilt = nil, math.huge, 0
end

---@param shot Shot
---@param seconds number
---@param rate? number How quickly the point that is looked at follows, each second.
function follow_camera.aim(shot, seconds, rate)
  current = current or shot
  local share, slow_share = ease(rate or FRAME_RATE, seconds), ease(FRAME_RATE, seconds)
  for _, axis in ipairs { "x", "y", "z" } do
    current[axis] = current[axis] + (shot[axis] - current[axis]) * share
  end
  current.yaw = current.yaw + bearings.turn(current.yaw, shot.yaw) * slow_share
  current.pitch = current.pitch + (shot.pitch - current.pitch) * slow_share
  current.distance = current.distance + (shot.distance - current.distance) * slow_share
  current.ignores_walls, current.subject = shot.ignores_walls, shot.subject

  -- A wall pushes it in at once, and it drifts back out.
  local free = measure_room(current)
  room = free <= room and free or room + (free - room) * ease(RETREAT_RATE, seconds)
  kiln.set_camera {
    x = current.x, y = current.y, z = current.z, yaw = current.yaw, pitch = current.pitch, distance = room, span = 0,
  }
end

---@return number yaw The way that it looks.
function follow_camera.yaw()
  return current and current.yaw or kiln.camera().yaw
end

---@param avatar kiln.Entity
---@return table hint The fields of a CameraHint.
---@return number? yaw If it is fixed.
---@return kiln.Entity? entity That has the hint.
local function find_hint(avatar)
  for _, entity in ipairs(kiln.find_all { near = avatar, component = "CameraHint" }) do
    local hint = kiln.get(entity, "CameraHint")
    local _, distance = bearings.between(avatar, entity)
    if distance <= hint.Radius then
      return hint, hint.IsFixed and kiln.yaw(entity) or nil, entity
    end
  end
  return USUAL_HINT
end

---@param entity kiln.Entity
---@return number x
---@return number z
---@return number y
local function locate_head(entity)
  local x, z, y = kiln.drawn_place(entity)
  if not x then
    y, x, z = kiln.height(entity), kiln.position(entity)
  end
  return x, z, y + HEAD_HEIGHT
end

---@param avatar kiln.Entity
---@param seconds number
local function look_around(avatar, seconds)
  local east, north = kiln.velocity(avatar)
  local crossing = east * math.cos(current.yaw) - north * math.sin(current.yaw)
  local sign = kiln.setting("invert_look", false) and -1 or 1
  current.yaw = current.yaw + seconds * (TURN_RATE * kiln.axis("look_x") + TRAILING * crossing)
  tilt = math.max(LEAST_TILT, math.min(tilt + sign * seconds * TILT_RATE * kiln.axis("look_y"), MOST_TILT))
end

---Chooses the best of several sides to look from: one with room, and then the nearest to the present one or the first.
---@param shot Shot Its yaw is set.
---@param yaws number[]
local function choose_side(shot, yaws)
  local best_yaw, best_score = yaws[1], -math.huge
  for _, yaw in ipairs(yaws) do
    shot.yaw = yaw
    local score = measure_room(shot) - math.abs(bearings.turn(current and current.yaw or yaws[1], yaw)) / 2
    if score > best_score then
      best_yaw, best_score = yaw, score
    end
  end
  shot.yaw = best_yaw
end

---From behind the avatar. Call it for each frame.
---@param avatar kiln.Entity
---@param seconds number
function follow_camera.follow(avatar, seconds)
  local x, z, y = locate_head(avatar)
  local hint, fixed_yaw, anchor = find_hint(avatar)
  if anchor then
    local anchor_x, anchor_z = kiln.position(anchor)
    local pull = hint.Pull / 100
    x, y, z = x + (anchor_x - x) * pull, y + (kiln.height(anchor) - y) * pull, z + (anchor_z - z) * pull
  end
  if current and (current.x - x) ^ 2 + (current.z - z) ^ 2 > FURTHEST_GLIDE ^ 2 then
    follow_camera.cut()
  end
  if current and not fixed_yaw then
    look_around(avatar, seconds)
  end

  local shot = { x = x, y = y, z = z, distance = hint.Distance, ignores_walls = hint.IsFixed }
  shot.yaw = fixed_yaw or (current and current.yaw) or kiln.yaw(avatar)
  shot.pitch = math.rad(hint.Pitch) + tilt
  if not current and not fixed_yaw then
    -- One who has just come out of a door has a wall behind them.
    choose_side(shot, { shot.yaw, shot.yaw + 0.9, shot.yaw - 0.9, shot.yaw + 1.5, shot.yaw - 1.5, shot.yaw + math.pi })
  end
  local level_room = measure_room(shot)
  if level_room < CRAMPED * shot.distance then
    shot.pitch = shot.pitch + CLIMB
    shot.pitch = shot.pitch - (measure_room(shot) > level_room / CRAMPED and 0 or CLIMB)
  end
  follow_camera.aim(shot, seconds, FOLLOW_RATE)
end

---Two who are talking, from beside the avatar's shoulder.
---@param avatar kiln.Entity
---@param other kiln.Entity
---@return Shot
function follow_camera.frame_pair(avatar, other)
  local x, z, y = locate_head(avatar)
  local yaw, apart = bearings.between(avatar, other)
  local hint, fixed_yaw = find_hint(avatar)
  local shot = {
    x = x + apart / 2 * math.sin(yaw), y = y - 1.3, z = z + apart / 2 * math.cos(yaw),
    pitch = fixed_yaw and math.rad(hint.Pitch) - 0.2 or 0.2, distance = 4 + 0.7 * apart, ignores_walls = hint.IsFixed,
    subject = other,
  }
  choose_side(shot, fixed_yaw and { fixed_yaw } or { yaw + 0.8, yaw - 0.8, yaw + 1.4, yaw - 1.4 })
  return shot
end

return follow_camera
