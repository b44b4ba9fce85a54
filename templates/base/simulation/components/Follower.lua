local bearings = require "simulation/lib/bearings"
local gait = require "simulation/lib/gait"
local story = require "simulation/lib/story"

local Follower = kiln.component {
  name = "Follower",
  help = "Walks in the Avatar's footsteps, and goes with it through a Portal; needs Character",
  fields = {
    { key = "Distance", type = "number", default = 1.6, min = 0.5, max = 50, unit = "m", help = "How far behind it stays" },
    { key = "Side", type = "number", min = -10, max = 10, unit = "m",
      help = "How far to the Avatar's right it keeps where there is room, out of the camera's way" },
  },
}

local STRIDE = 0.5 -- Metres between the footsteps that it remembers.
local FORESIGHT = 1.5 -- Metres ahead that must be open too, for it to walk at the side.
local LOST = 14 -- Metres of footsteps, after which it is put beside the Avatar.
local EAGERNESS = 5 -- Metres a second, for each metre that it has fallen behind.
local SLOWEST, MOST_HASTE = 1.4, 1.25 -- Metres a second, and times the Avatar's speed.

---@param from { x: number, z: number }
---@param x number
---@param z number
---@return number metres
local function measure(from, x, z)
  return math.sqrt((x - from.x) ^ 2 + (z - from.z) ^ 2)
end

function Follower:init()
  ---@type { x: number, z: number }[] Oldest first.
  self.footsteps = {}
end

---Beside the Avatar on open ground, and exactly where it is on a bridge, a stair or a narrow way.
---@param avatar kiln.Entity
---@return number x
---@return number z
function Follower:choose_footstep(avatar)
  local x, z = bearings.offset(avatar, 0, self.Side)
  local ahead_x, ahead_z = bearings.offset(avatar, FORESIGHT, self.Side)
  local is_level = kiln.altitude(avatar) < 0.1 and math.abs(kiln.ground_height(x, z) - kiln.height(avatar)) < STRIDE
  if is_level and kiln.is_clear(x, z, STRIDE, STRIDE) and kiln.is_clear(ahead_x, ahead_z, STRIDE, STRIDE) then
    return x, z
  end
  return kiln.position(avatar)
end

---@param avatar kiln.Entity
function Follower:jump_to(avatar)
  self.footsteps = {}
  kiln.set_position(self.entity, self:choose_footstep(avatar))
  kiln.set_altitude(self.entity, kiln.altitude(avatar))
  kiln.set_yaw(self.entity, kiln.yaw(avatar))
end

function Follower:on_SceneEntered()
  if story.avatar() then
    self:jump_to(story.avatar())
  end
end

Follower.on_Displaced = Follower.on_SceneEntered

---@param avatar kiln.Entity
---@return number metres Along the footsteps, from here to the Avatar.
function Follower:track(avatar)
  local footsteps = self.footsteps
  local x, z = kiln.position(avatar)
  if #footsteps == 0 or measure(self.last_seen, x, z) >= STRIDE then
    local step_x, step_z = self:choose_footstep(avatar)
    table.insert(footsteps, { x = step_x, z = step_z })
    self.last_seen = { x = x, z = z }
  end
  while #footsteps > 1 and measure(footsteps[1], kiln.position(self.entity)) < STRIDE do
    table.remove(footsteps, 1)
  end
  local ends = measure(footsteps[1], kiln.position(self.entity)) + measure(self.last_seen, x, z)
  return ends + STRIDE * (#footsteps - 1)
end

function Follower:rest()
  if self.is_moving then
    self.is_moving = nil
    kiln.stop(self.entity)
  end
end

function Follower:tick()
  local avatar = story.avatar()
  if not avatar or story.focus() then
    self.footsteps = {}
    self:rest()
    return
  end

  local behind = self:track(avatar)
  local _, straight = bearings.between(self.entity, avatar)
  if behind > self.Distance + LOST then
    self:jump_to(avatar)
  elseif straight <= self.Distance and math.abs(kiln.height(avatar) - kiln.height(self.entity)) < STRIDE then
    -- The Avatar has turned back, and its old footsteps lead away from it.
    while #self.footsteps * STRIDE > self.Distance + STRIDE do
      table.remove(self.footsteps, 1)
    end
    self:rest()
  elseif behind > self.Distance + (self.is_moving and 0 or STRIDE) then
    local x, z = kiln.position(self.entity)
    local yaw = math.atan(self.footsteps[1].x - x, self.footsteps[1].z - z)
    local speed = math.min(SLOWEST + EAGERNESS * (behind - self.Distance), MOST_HASTE * kiln.get(avatar, "Avatar").Speed)
    gait.drive(self.entity, speed * math.sin(yaw), speed * math.cos(yaw))
    self.is_moving = true
  else
    self:rest()
  end
end
