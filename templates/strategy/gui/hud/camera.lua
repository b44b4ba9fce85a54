-- A camera that looks down on a point of the ground. Keys, sticks, the window's edges and the middle button move it.
local camera = {}

---@class Camera: Place
---@field y number
---@field yaw number
---@field distance number
---@field wanted_distance number It glides there.
---@field grip? { x: number, y: number } Where the pointer was, while the middle button is held.

local NEAREST, USUAL, FURTHEST = 18, 46, 85 -- Metres.
local LOW_PITCH, HIGH_PITCH = 0.62, 0.98 -- Radians, when nearest and furthest.
local PAN_SPEED = 1.1 -- Distances a second, so that it feels the same at any zoom.
local TURN_SPEED = 1.8 -- Radians a second.
local ZOOM_STEP = 1.15
local GLIDE = 12 -- Per second.
local EDGE = 4 -- Units of the GUI.
local CLIMB = 2 -- Per second. Following every hill at once would make the view bob.

---@param value number
---@param low number
---@param high number
---@return number
local function clamp(value, low, high)
  return math.max(low, math.min(value, high))
end

---@param place Place
---@return Camera
function camera.new(place)
  local y = kiln.ground_height(place.x, place.z)
  return { x = place.x, z = place.z, y = y, yaw = 0, distance = USUAL, wanted_distance = USUAL }
end

---@return Camera view As the engine's camera stands now.
function camera.resume()
  local now = kiln.camera()
  local view, distance = camera.new(now), clamp(now.distance, NEAREST, FURTHEST)
  view.yaw, view.distance, view.wanted_distance = now.yaw, distance, distance
  return view
end

---@param view Camera
---@param place Place
function camera.look_at(view, place)
  view.x, view.z = place.x, place.z
end

---@param view Camera
---@param right number Metres.
---@param ahead number
local function pan(view, right, ahead)
  local sin, cos = math.sin(view.yaw), math.cos(view.yaw)
  view.x, view.z = view.x + right * cos + ahead * sin, view.z + ahead * cos - right * sin
end

---@param view Camera
---@param steps number Above 0 goes further away.
local function zoom(view, steps)
  view.wanted_distance = clamp(view.wanted_distance * math.pow(ZOOM_STEP, steps), NEAREST, FURTHEST)
end

---@param at number
---@param size number
---@return integer
local function push_at_edge(at, size)
  return at < EDGE and -1 or at > size - EDGE and 1 or 0
end

---@param view Camera
---@param event kiln.PointerEvent
---@return boolean is_taken
function camera.pointer(view, event)
  if event.action == "scroll" then
    zoom(view, event.scroll)
  elseif event.button == "middle" and event.action ~= "move" then
    view.grip = event.action == "press" and event or nil
  elseif view.grip then
    local _, height = kiln.view_size()
    local metres_per_unit = view.distance / height
    pan(view, (view.grip.x - event.x) * metres_per_unit, (event.y - view.grip.y) * metres_per_unit)
    view.grip = event
  else
    return false
  end
  return true
end

---@param view Camera
---@param seconds number
function camera.update(view, seconds)
  local right, ahead = kiln.axis("camera_x"), kiln.axis("camera_z")
  local x, y = kiln.pointer()
  if x and not view.grip and kiln.setting("edge_scrolling", true) then
    local width, height = kiln.view_size()
    right, ahead = right + push_at_edge(x, width), ahead - push_at_edge(y, height)
  end
  local stride = PAN_SPEED * view.distance * seconds
  pan(view, right * stride, ahead * stride)
  zoom(view, kiln.axis("camera_zoom") * seconds * 6)
  view.yaw = view.yaw + kiln.axis("camera_turn") * TURN_SPEED * seconds
  view.distance = view.distance + (view.wanted_distance - view.distance) * math.min(GLIDE * seconds, 1)

  local width, depth = kiln.map_size()
  view.x, view.z = clamp(view.x, 0, width), clamp(view.z, 0, depth)
  local pitch = LOW_PITCH + (HIGH_PITCH - LOW_PITCH) * math.sqrt(math.max(view.distance - NEAREST, 0) / (FURTHEST - NEAREST))
  view.y = view.y + (kiln.ground_height(view.x, view.z) - view.y) * math.min(CLIMB * seconds, 1)
  kiln.set_camera { x = view.x, z = view.z, y = view.y, yaw = view.yaw, pitch = pitch, distance = view.distance }
end

return camera
