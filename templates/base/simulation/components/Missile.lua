local combat = require "simulation/lib/combat"

local Missile = kiln.component {
  name = "Missile",
  help = "Hurts what it hits; needs Projectile",
  fields = {
    { key = "Damage", type = "number", min = 0, max = 1e9, help = "Attack sets this when it shoots" },
    { key = "Splash", type = "number", min = 0, max = 100, unit = "m",
      help = "Enemies this near to where it lands are hurt too, the further the less; needs Ownership" },
    { key = "Linger", type = "number", default = 2, min = 0, max = 600, unit = "s", help = "How long a miss lies there" },
    { key = "Sound", type = "file", folder = "audio/", help = "The sound group of a hit" },
    { key = "Effect", type = "template", help = "What a hit leaves behind" },
  },
  actions = { "Arm" },
}

---@param damage number
---@param shooter? kiln.Entity
---@param bonus? base.Bonus
function Missile:Arm(damage, shooter, bonus)
  self.Damage, self.shooter, self.bonus = damage, shooter, bonus
end

---@param victim kiln.Entity
---@param share number Of its damage.
function Missile:hurt(victim, share)
  kiln.call(victim, "Hurt", combat.apply_bonus(self.Damage * share, self.bonus, victim), self.shooter, "ranged")
end

---@param spared? kiln.Entity What has been hit already.
function Missile:splash(spared)
  local x, z = kiln.position(self.entity)
  local query = { x = x, z = z, radius = self.Splash, player = combat.enemies_of(self.entity), class = combat.LIVING }
  for _, enemy in ipairs(kiln.find_all(query)) do
    if enemy ~= spared then
      self:hurt(enemy, 1 - kiln.distance(self.entity, enemy) / self.Splash)
    end
  end
end

function Missile:show_hit()
  if self.Sound ~= "" then
    kiln.play_sound(self.Sound, self.entity)
  end
  if self.Effect ~= "" then
    local x, z = kiln.position(self.entity)
    kiln.spawn(self.Effect, { x = x, z = z, altitude = math.max(kiln.altitude(self.entity), 0) })
  end
end

---@param victim? kiln.Entity
function Missile:on_Hit(victim)
  if kiln.exists(victim) then
    self:hurt(victim, 1)
  end
  if self.Splash > 0 then
    self:splash(victim)
  end
  if victim or self.Splash > 0 then
    self:show_hit()
  end
  if victim then
    self:vanish()
  else
    kiln.after(self, self.Linger, "vanish")
  end
end

function Missile:vanish()
  kiln.destroy(self.entity)
end
