-- Where fighters stand in a battle, and how they move there.
local bearings = require "simulation/lib/bearings"

local staging = {}

staging.DASH_SECONDS = 0.4

local DEPTH, SPACING = 2.6, 1.9 -- Metres from the middle to each side, and between neighbours.
local SLANT = 0.9 -- Metres that each stands ahead of its left neighbour, so that none hides another from the camera.
local BLADE = 0.6 -- Metres between the edges of two who fight hand to hand.
local RETREAT = 7 -- Metres behind the middle, to which the party flees.

---@param fighter Combatant
function staging.stand(fighter)
  if fighter.health > 0 then
    kiln.set_yaw(fighter.entity, fighter.yaw)
    kiln.play_animation(fighter.entity, fighter.stance and not fighter.is_foe and "guard" or "ready")
  end
end

---The first of a side stands in its middle, and the others to the right and the left by turns.
---@param side Combatant[]
---@param encounter kiln.Entity
function staging.line_up(side, encounter)
  for number, fighter in ipairs(side) do
    local facing = fighter.is_foe and -1 or 1
    local place = number // 2 * (number % 2 == 0 and 1 or -1) - (#side % 2 == 0 and 0.5 or 0)
    fighter.x, fighter.z = bearings.offset(encounter, place * SLANT - facing * DEPTH, place * SPACING)
    fighter.yaw = kiln.yaw(encounter) + (fighter.is_foe and math.pi or 0)
    kiln.stop(fighter.entity)
    kiln.set_position(fighter.entity, fighter.x, fighter.z)
    kiln.set_altitude(fighter.entity, kiln.altitude(encounter))
    staging.stand(fighter)
  end
end

---@param fighter Combatant
---@param victim Combatant
function staging.close_in(fighter, victim)
  local yaw, distance = bearings.between(fighter.entity, victim.entity)
  local run = distance - kiln.get(fighter.entity, "Fighter").Size - kiln.get(victim.entity, "Fighter").Size - BLADE
  local x, z = fighter.x + run * math.sin(yaw), fighter.z + run * math.cos(yaw)
  kiln.add(fighter.entity, "Dash", { X = x, Z = z, Seconds = staging.DASH_SECONDS - 0.05 })
end

---@param fighter Combatant
function staging.go_back(fighter)
  kiln.add(fighter.entity, "Dash", { X = fighter.x, Z = fighter.z, Seconds = staging.DASH_SECONDS - 0.05 })
end

---@param fighter Combatant
---@param encounter kiln.Entity
function staging.run_away(fighter, encounter)
  local x, z = bearings.offset(encounter, -RETREAT, 0)
  local yaw = math.atan(x - fighter.x, z - fighter.z)
  kiln.drive(fighter.entity, RETREAT * math.sin(yaw) / 2, RETREAT * math.cos(yaw) / 2)
  kiln.play_animation(fighter.entity, "run")
end

return staging
