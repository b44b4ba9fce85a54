-- Moves the camera by the axes of the input context "camera".

local camera = {}

local VIEWS_PER_SECOND = 0.9 -- Sliding, in units of the camera's distance.
local RADIANS_PER_SECOND = 1.6
local ZOOM_PER_SECOND = 3
local NEAREST, FURTHEST = 3, 400 -- Metres.

---@param value number
---@param least number
---@param most number
---@return number
local function clamp(value, least, most)
  return math.max(least, math.min(value, most))
end

---Call it for each frame.
---@param seconds number
function camera.steer(seconds)
  local right, forward = kiln.axis("camera_x"), kiln.axis("camera_z")
  local turn, zoom = kiln.axis("camera_turn"), kiln.axis("camera_zoom")
  if right == 0 and forward == 0 and turn == 0 and zoom == 0 then
    return
  end

  local view = kiln.camera()
  local width, depth = kiln.map_size()
  local step = VIEWS_PER_SECOND * seconds * (view.span > 0 and view.span or view.distance)
  local sine, cosine = math.sin(view.yaw), math.cos(view.yaw)
  local zoomed = view.distance * math.pow(ZOOM_PER_SECOND, zoom * seconds)
  local distance = clamp(zoomed, NEAREST, math.max(FURTHEST, view.distance))
  kiln.set_camera {
    x = clamp(view.x + step * (cosine * right + sine * forward), 0, width),
    z = clamp(view.z + step * (cosine * forward - sine * right), 0, depth),
    yaw = view.yaw + RADIANS_PER_SECOND * seconds * turn,
    distance = distance,
    span = view.span * distance / view.distance,
  }
end

return camera
