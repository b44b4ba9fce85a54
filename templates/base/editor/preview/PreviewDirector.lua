-- Runs the scenes of editor/preview.xml. It is a component only in the preview, where the entity that is being
-- edited is called Subject, and belongs to player 1. What it prints is shown under the picture.
local PreviewDirector = kiln.component {
  name = "PreviewDirector",
  actions = { "Walk", "Attack" },
}

local CIRCLE_RADIUS = 2.5 -- Metres, as is the next.
local FARTHEST_DUMMY = 5
local STEER_INTERVAL = 0.1 -- Seconds.
local LEAD_ANGLE = 0.7 -- Radians by which the goal runs ahead of the walker.
local CHARACTER_SPEED = 4 -- Metres a second, for a Character, which has none of its own.

function PreviewDirector:init()
  self.subject = kiln.find("Subject")
  local wants_target = kiln.has(self.subject, "Attack") or kiln.has(self.subject, "Agent")
  if wants_target and kiln.has(self.subject, "Position") then
    -- It is nature's, so that nobody attacks it unasked.
    local x, z = kiln.position(self.subject)
    self.dummy = kiln.spawn("special/dummy", { name = "Dummy", x = x + FARTHEST_DUMMY, z = z, yaw = math.rad(225) })
    self.points, self.n_hits = kiln.get(self.dummy, "Health").points, 0
    kiln.every(self, 0, "count_damage")
  end
end

function PreviewDirector:Walk()
  self.centre_x, self.centre_z = kiln.position(self.subject)
  kiln.set_position(self.subject, self.centre_x + CIRCLE_RADIUS, self.centre_z)
  kiln.every(self, STEER_INTERVAL, "steer")
end

function PreviewDirector:steer()
  if not kiln.exists(self.subject) then
    return
  end
  local x, z = kiln.position(self.subject)
  local angle = math.atan(x - self.centre_x, z - self.centre_z) + LEAD_ANGLE
  local to_x, to_z = self.centre_x + CIRCLE_RADIUS * math.sin(angle), self.centre_z + CIRCLE_RADIUS * math.cos(angle)
  if kiln.has(self.subject, "UnitMotion") then
    kiln.walk_to(self.subject, to_x, to_z)
  elseif kiln.has(self.subject, "Character") then
    local seconds = math.sqrt((to_x - x) ^ 2 + (to_z - z) ^ 2) / CHARACTER_SPEED
    kiln.drive(self.subject, (to_x - x) / seconds, (to_z - z) / seconds)
  end
end

function PreviewDirector:Attack()
  local x, z = kiln.position(self.subject)
  local run_up = kiln.has(self.subject, "UnitMotion") and 2.5 or 0
  local distance = math.min(kiln.get(self.subject, "Attack").Range + run_up, FARTHEST_DUMMY)
  kiln.set_position(self.subject, x - distance / 2, z)
  kiln.set_position(self.dummy, x + distance / 2, z)
  kiln.call(self.subject, "Engage", self.dummy)
end

---The first hit only starts the clock, so that the walk up to the dummy does not count.
function PreviewDirector:count_damage()
  local health = kiln.exists(self.dummy) and kiln.get(self.dummy, "Health")
  if not health or health.points == self.points then
    return
  end
  local damage = self.points - health.points
  self.points, self.n_hits = health.points, self.n_hits + 1
  if self.n_hits == 1 then
    self.first_time, self.first_points = kiln.time(), health.points
    print(string.format("Hit 1: %.4g damage", damage))
  else
    local rate = (self.first_points - health.points) / (kiln.time() - self.first_time)
    print(string.format("Hit %d: %.4g damage, %.1f a second", self.n_hits, damage, rate))
  end
end
