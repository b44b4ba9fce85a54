local Missile = kiln.component {
  name = "Missile",
  help = "Hurts what it hits; needs Projectile",
  fields = {
    { key = "Damage", type = "number", min = 0, max = 1e9, help = "Attack sets this when it shoots" },
    { key = "Linger", type = "number", default = 2, min = 0, max = 600, unit = "s", help = "How long a miss lies there" },
  },
  actions = { "Arm" },
}

---@param damage number
---@param shooter? kiln.Entity
function Missile:Arm(damage, shooter)
  self.Damage, self.shooter = damage, shooter
end

---@param victim? kiln.Entity
function Missile:on_Hit(victim)
  if victim then
    kiln.call(victim, "Hurt", self.Damage, self.shooter, "ranged")
    self:vanish()
  else
    kiln.after(self, self.Linger, "vanish")
  end
end

function Missile:vanish()
  kiln.destroy(self.entity)
end
