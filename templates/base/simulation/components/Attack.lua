local combat = require "simulation/lib/combat"

local Attack = kiln.component {
  name = "Attack",
  help = "Strikes or shoots at enemies. With an Agent it goes after them; without one it guards its spot",
  fields = {
    { key = "Damage", type = "number", default = 10, min = 0, max = 1e9, help = "Hit points that one hit takes" },
    { key = "BonusAgainst", type = "words", help = "Classes that it is good against" },
    { key = "Bonus", type = "number", default = 2, min = 0, max = 1000, unit = "×", help = "Damage against those" },
    { key = "Range", type = "number", default = 1, min = 0.1, max = 1000, unit = "m", help = "From edge to edge" },
    { key = "Interval", type = "number", default = 1, min = 0.05, max = 600, unit = "s", help = "Time between attacks" },
    { key = "WindUp", type = "number", default = 0.3, min = 0, max = 60, unit = "s", help = "Time to take on a new target" },
    { key = "SwingTime", type = "number", min = 0, max = 60, unit = "s",
      help = "Length of an attack animation that does not loop. It starts WindUp before each attack" },
    { key = "AlertRange", type = "number", default = 10, min = 0, max = 1000, unit = "m",
      help = "It attacks enemies whose centres are this near without being told; with 0, never" },
    { key = "Prefers", type = "text", help = "A class that it picks before nearer enemies, such as Unit" },
    { key = "HoldsFire", type = "boolean", help = "It starts no fight until the action OpenFire" },
    { key = "Missile", type = "template", help = "What it shoots, through all but enemies. With none, it strikes" },
    { key = "MissileSpeed", type = "number", default = 30, min = 1, max = 1000, unit = "m/s", help = "Slower arcs higher" },
    { key = "Spread", type = "number", default = 2, min = 0, max = 100, unit = "%",
      help = "How far a shot can stray, against the distance" },
    { key = "Sound", type = "file", folder = "audio/", help = "The sound group of one attack" },
  },
  messages = { "Attacked" },
  actions = {
    { name = "Engage", help = "Goes after an entity, however far", arguments = { { key = "Target", type = "entity" } } },
    { name = "OpenFire", help = "Stops holding its fire" },
  },
}

-- Metres above the foot, for a shooter with no locator called Muzzle, and for a target with no Footprint.
local SHOULDER_HEIGHT, WAIST_HEIGHT = 1.4, 1

-- Seconds for which it ignores enemies after failing to reach one, so that it gets on with its orders.
local DISCOURAGED_TIME = 5

-- Seconds between its looks for enemies while it may not fight them.
local RESTRAINED_TIME = 1

local ROUNDING = 0.01 -- Seconds.

function Attack:init()
  self.ready_at = 0
  self:keep_watch()
end

function Attack:keep_watch()
  self.is_engaged = nil
  if self.AlertRange > 0 then
    local enemies = { radius = self.AlertRange, player = combat.enemies_of(self.entity), class = combat.LIVING }
    kiln.watch(self.entity, "EnemyNear", enemies)
  end
end

---Goes after the target, however far away, before going on with its long-term orders.
---@param target kiln.Entity|string An entity, or the name of one.
function Attack:Engage(target)
  if type(target) == "string" then
    target = kiln.find(target)
  end
  if kiln.has(self.entity, "Agent") then
    kiln.call(self.entity, "Order", { task = "Fight", target = target }, "immediate")
  else
    self:react(target)
  end
end

function Attack:OpenFire()
  self.HoldsFire = false
end

---@return boolean
function Attack:is_restrained()
  local agent = kiln.get(self.entity, "Agent")
  local order = agent and agent.order
  return self.HoldsFire or (order ~= nil and order[1] ~= nil and order[1].ignores_enemies == true)
end

---The nearest enemy of the class that it prefers, or else of any.
---@return kiln.Entity?
function Attack:find_enemy()
  local favourite = self.Prefers ~= "" and combat.find_enemy(self.entity, self.AlertRange, self.Prefers)
  return favourite or combat.find_enemy(self.entity, self.AlertRange)
end

---Fights the target, and then any enemy nearby.
---@param target kiln.Entity
function Attack:react(target)
  if self.is_engaged then
    return
  elseif self:is_restrained() then
    kiln.cancel(self, "keep_watch")
    kiln.after(self, RESTRAINED_TIME, "keep_watch")
    return
  end
  self.is_engaged = true
  if kiln.has(self.entity, "Agent") then
    kiln.call(self.entity, "Order", { task = "Fight", target = target, is_reflex = true }, "reactive")
  else
    self:guard(target)
  end
end

---@param enemy kiln.Entity
function Attack:on_EnemyNear(enemy)
  self:react(enemy)
end

---@param attacker? kiln.Entity
function Attack:on_Damaged(attacker)
  if self.AlertRange > 0 and not self.is_engaged and combat.is_alive(attacker) then
    self:react(attacker)
  end
end

function Attack:on_OwnerChanged()
  if not self.is_engaged then
    self:keep_watch()
  end
end

---@param task base.Task
function Attack:on_TaskEnded(task)
  if task.is_reflex and task.outcome == "failed" then
    kiln.after(self, DISCOURAGED_TIME, "keep_watch")
  elseif task.is_reflex then
    self:keep_watch()
  end
end

---@param target? kiln.Entity
function Attack:guard(target)
  if not self:can_reach(target) or combat.are_friends(self.entity, target) then
    target = self:find_enemy()
  end
  if self:can_reach(target) then
    kiln.after(self, self:strike(target), "guard", target)
  else
    self:animate("idle")
    self:keep_watch()
  end
end

---@param target? kiln.Entity
---@return boolean
function Attack:can_reach(target)
  return combat.is_alive(target) and kiln.distance(self.entity, target) <= self.Range
end

---A building does not turn.
---@param target kiln.Entity
function Attack:face(target)
  if not kiln.has(self.entity, "Obstruction") then
    local x, z = kiln.position(self.entity)
    local target_x, target_z = kiln.position(target)
    kiln.set_yaw(self.entity, math.atan(target_x - x, target_z - z))
  end
end

---@param animation string
function Attack:animate(animation)
  if kiln.has(self.entity, "VisualActor") then
    kiln.play_animation(self.entity, animation)
  end
end

---Plays the attack animation. One that does not loop is held back, so that the blow falls at the right moment of it.
---@param wait number Seconds until the blow.
---@return number seconds Until it should be called again.
function Attack:swing(wait)
  if self.SwingTime > 0 and wait > self.WindUp + ROUNDING then
    return wait - self.WindUp
  end
  self:animate("attack")
  return wait
end

function Attack:recover()
  if combat.is_alive(self.entity) and not kiln.is_walking(self.entity) then
    self:animate("idle")
  end
end

---@return base.Bonus
function Attack:get_bonus()
  return { against = self.BonusAgainst, factor = self.Bonus }
end

---Attacks if it is ready to.
---@param target kiln.Entity
---@return number seconds Until it is next ready.
function Attack:strike(target)
  self:face(target)
  local now = kiln.age(self.entity)
  if target ~= self.last_target then
    self.last_target = target
    self.ready_at = math.max(self.ready_at, now + self.WindUp)
  end
  if now < self.ready_at - ROUNDING then
    return self:swing(self.ready_at - now)
  end
  self.ready_at = now + self.Interval
  self:animate("attack")
  if self.SwingTime > 0 then
    kiln.after(self, math.max(self.SwingTime - self.WindUp, 0), "recover")
  end

  if self.Missile == "" then
    kiln.call(target, "Hurt", combat.apply_bonus(self.Damage, self:get_bonus(), target), self.entity, "melee")
  else
    self:shoot(target)
  end
  if self.Sound ~= "" then
    kiln.play_sound(self.Sound, self.entity)
  end
  kiln.send(self.entity, "Attacked", target)
  return self:swing(self.Interval)
end

---@return number x, number z, number y
function Attack:find_muzzle()
  local x, z, y = kiln.locator(self.entity, "Muzzle")
  if x then
    return x, z, y
  end
  x, z = kiln.position(self.entity)
  return x, z, kiln.height(self.entity) + SHOULDER_HEIGHT
end

---Aims at where the target will be when the missile gets there.
---@param target kiln.Entity
function Attack:shoot(target)
  local distance = kiln.distance(self.entity, target)
  local seconds, stray = distance / self.MissileSpeed, distance * self.Spread / 100
  local target_x, target_z = kiln.position(target)
  local east, north = kiln.velocity(target)
  local aim_x = target_x + east * seconds + stray * (2 * math.random() - 1)
  local aim_z = target_z + north * seconds + stray * (2 * math.random() - 1)
  local footprint = kiln.get(target, "Footprint")
  local aim_y = kiln.height(target) + (footprint and footprint.Height / 2 or WAIST_HEIGHT)

  local x, z, y = self:find_muzzle()
  local altitude = y - kiln.ground_height(x, z)
  local missile = kiln.spawn(self.Missile, { x = x, z = z, altitude = altitude, player = kiln.owner(self.entity) })
  kiln.call(missile, "Arm", self.Damage, self.entity, self:get_bonus())

  -- It passes through friends, and through scenery unless the target is nature's.
  local owner = kiln.owner(target)
  local players = owner == 0 and owner or combat.enemies_of(self.entity)
  kiln.launch(missile, aim_x, aim_z, aim_y, self.MissileSpeed, { player = players, except = self.entity })
end
