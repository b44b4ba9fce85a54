-- What blows and spells look and sound like.
local effects = {}

local STAIN_SPREAD = 0.5 -- Metres from the victim.

---@param template string With "", nothing appears.
---@param entity kiln.Entity
function effects.show(template, entity)
  if template ~= "" then
    local x, z = kiln.position(entity)
    kiln.spawn(template, { x = x, z = z, altitude = kiln.altitude(entity) })
  end
end

---@param sound string With "", nothing is heard.
---@param entity kiln.Entity
function effects.sound(sound, entity)
  if sound ~= "" then
    kiln.play_sound(sound, entity)
  end
end

---@param victim kiln.Entity A Fighter.
function effects.wound(victim)
  local fighter = kiln.get(victim, "Fighter")
  effects.show("effects/hit", victim)
  effects.show(fighter.HitEffect, victim)
  effects.sound(fighter.HitSound, victim)
  if fighter.Stain ~= "" then
    local x, z = kiln.position(victim)
    local yaw = 2 * math.pi * math.random()
    kiln.spawn(fighter.Stain, { x = x + STAIN_SPREAD * math.sin(yaw), z = z + STAIN_SPREAD * math.cos(yaw), yaw = yaw })
  end
end

return effects
