-- A view from straight above. Keys, sticks and the middle or right button move it, and it zooms in steps.
local camera = {}

---@class Camera: Place
---@field span number Metres from the bottom of the view to its top.
---@field level integer Among SPANS. It glides there.
---@field goal? Place|kiln.Entity It glides there too, and follows an entity.
---@field grip? kiln.PointerEvent Where the pointer was, while it drags the view.

-- At 720 pixels, each texel is 4, 3, 2, 1.5 or 1 of them.
local SPANS = { 11.25, 15, 22.5, 30, 45 }
local USUAL_LEVEL = 3
local PAN_SPEED = 1.1 -- Spans a second.
local GLIDE, FOLLOW = 10, 3 -- Per second. An entity moves in ticks, which following slowly smooths out.
local HEIGHT = 30 -- Metres.

---@return Camera view Where the engine's camera stands now.
function camera.new()
  local now, level = kiln.camera(), 1
  while SPANS[level + 1] and SPANS[level] < (now.span > 0 and now.span - 1 or SPANS[USUAL_LEVEL]) do
    level = level + 1
  end
  return { x = now.x, z = now.z, span = SPANS[level], level = level }
end

---@param view Camera
---@param x number In the GUI's units.
---@param y number
---@return Place
function camera.to_ground(view, x, y)
  local width, height = kiln.view_size()
  return { x = view.x + (x - width / 2) * view.span / height, z = view.z + (height / 2 - y) * view.span / height }
end

---@param view Camera
---@param steps integer Above 0 shows more.
function camera.zoom(view, steps)
  view.level = math.max(1, math.min(view.level + steps, #SPANS))
end

---Glides to the usual zoom, with a place in the middle from side to side.
---@param view Camera
---@param place Place
---@param height number Where the place is to be, from 0 at the bottom of the view to 1 at the top.
function camera.frame(view, place, height)
  view.level, view.goal = USUAL_LEVEL, { x = place.x, z = place.z + (0.5 - height) * SPANS[USUAL_LEVEL] }
end

---@param view Camera
---@param from kiln.PointerEvent
---@param to kiln.PointerEvent
function camera.drag(view, from, to)
  local _, height = kiln.view_size()
  view.x, view.z = view.x + (from.x - to.x) * view.span / height, view.z + (to.y - from.y) * view.span / height
  view.goal = nil
end

---@param middle number
---@param seen number
---@param size number
---@return number
local function keep_inside(middle, seen, size)
  return seen >= size and size / 2 or math.max(seen / 2, math.min(middle, size - seen / 2))
end

---@param view Camera
---@param seconds number
function camera.update(view, seconds)
  local right, up, share = kiln.axis("camera_x"), kiln.axis("camera_z"), math.min(GLIDE * seconds, 1)
  local stride = PAN_SPEED * view.span * math.min(seconds, 0.1)
  view.x, view.z = view.x + right * stride, view.z + up * stride
  view.goal = right == 0 and up == 0 and view.goal or nil
  local goal = view.goal
  if type(goal) == "table" then
    view.x, view.z = view.x + (goal.x - view.x) * share, view.z + (goal.z - view.z) * share
  elseif kiln.exists(goal) then
    local x, z = kiln.position(goal)
    local lag = math.min(FOLLOW * seconds, 1)
    view.x, view.z = view.x + (x - view.x) * lag, view.z + (z - view.z) * lag
  end
  local gap = SPANS[view.level] - view.span
  view.span = view.span + gap * (math.abs(gap) < 0.05 and 1 or share)

  local width, height = kiln.view_size()
  local map_width, map_depth = kiln.map_size()
  view.x, view.z = keep_inside(view.x, view.span * width / height, map_width), keep_inside(view.z, view.span, map_depth)
  kiln.set_camera { x = view.x, z = view.z, yaw = 0, pitch = math.pi / 2, distance = HEIGHT, span = view.span }
end

return camera
