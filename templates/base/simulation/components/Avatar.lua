local bearings = require "simulation/lib/bearings"
local gait = require "simulation/lib/gait"
local story = require "simulation/lib/story"
local usables = require "simulation/lib/usables"

local Avatar = kiln.component {
  name = "Avatar",
  help = "Is steered by keys or a gamepad, with the camera behind it, and uses what is Usable; needs Character",
  early = true,
  fields = {
    { key = "Speed", type = "number", default = 4.5, min = 0.1, max = 50, unit = "m/s", help = "With the stick right over" },
  },
  actions = {
    { name = "Detain", help = "Keeps it from moving for a while",
      arguments = { { key = "Seconds", type = "number", default = 1, min = 0, max = 3600 } } },
  },
}

local ELBOW_ROOM = 0.8 -- Metres, from its centre to that of someone who can be talked to.
local SIDESTEP = 1.3 -- Radians. Less than a right angle, so that it squeezes past where there is no room.

function Avatar:init()
  kiln.system("Story").avatar = self.entity
  self.east, self.north, self.free_at = 0, 0, 0
end

---@param seconds number
function Avatar:Detain(seconds)
  self.free_at = kiln.time() + seconds
  self:move(0, 0)
end

---@return boolean
function Avatar:is_free()
  return not story.focus() and kiln.time() >= self.free_at
end

---@param value any
---@return number share From -1 to 1.
local function read_axis(value)
  return type(value) == "number" and math.max(-1, math.min(value, 1)) or 0
end

---@param command kiln.Command
function Avatar:command(command)
  if command.name == "steer" then
    local east, north = read_axis(command.east), read_axis(command.north)
    local length = math.max(math.sqrt(east ^ 2 + north ^ 2), 1)
    self.east, self.north = east / length, north / length
  elseif command.name == "use" and self:is_free() then
    local usable = usables.find(self.entity)
    if usable then
      kiln.send(usable, "Used", self.entity)
    end
  end
end

---A Character passes through units, so it slides round people by itself.
---@param east number
---@param north number
---@return number east
---@return number north
function Avatar:step_around(east, north)
  local other = kiln.find_nearest { near = self.entity, radius = ELBOW_ROOM, component = "Speaker" }
  if not kiln.has(other, "UnitMotion") or kiln.in_layer(other, "hidden") then
    return east, north
  end
  local yaw = bearings.between(self.entity, other)
  local turn = bearings.turn(yaw, math.atan(east, north))
  if math.abs(turn) >= SIDESTEP then
    return east, north
  end
  local speed, sideways = math.sqrt(east ^ 2 + north ^ 2), yaw + (turn < 0 and -SIDESTEP or SIDESTEP)
  return speed * math.sin(sideways), speed * math.cos(sideways)
end

---@param east number Metres a second.
---@param north number
function Avatar:move(east, north)
  local is_moving = east ~= 0 or north ~= 0
  if is_moving or self.is_moving then
    gait.drive(self.entity, east, north)
  end
  self.is_moving = is_moving
end

function Avatar:tick()
  if story.focus() then
    self.east, self.north = 0, 0
  end
  if self:is_free() then
    self:move(self:step_around(self.east * self.Speed, self.north * self.Speed))
  else
    self:move(0, 0)
  end
end
