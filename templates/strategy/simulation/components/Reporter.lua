local places = require "simulation/lib/places"

local Reporter = kiln.component {
  name = "Reporter",
  help = "Tells its owner what befalls it, and keeps the statistics of the match",
  fields = {
    { key = "DeathSound", type = "file", folder = "audio/", help = "The sound group of its end" },
  },
}

---@param name string
---@param subject kiln.Entity
local function announce(name, subject)
  local x, z = kiln.position(subject)
  kiln.notify(name, { player = kiln.owner(subject), template = kiln.template(subject), x = x, z = z })
  kiln.system("Players"):count(kiln.owner(subject), name)
end

function Reporter:on_Built()
  announce("built", self.entity)
end

---@param unit kiln.Entity
function Reporter:on_Trained(unit) -- luacheck: ignore self
  announce("trained", unit)
end

function Reporter:on_Damaged()
  kiln.system("Players"):raise_alarm(kiln.owner(self.entity), places.of(self.entity), kiln.has(self.entity, "Building"))
end

---@param killer? kiln.Entity
function Reporter:on_Died(killer)
  if self.DeathSound ~= "" then
    kiln.play_sound(self.DeathSound, self.entity)
  end
  if not killer then
    return
  end
  local players, is_building = kiln.system("Players"), kiln.has(self.entity, "Building")
  if not is_building then
    players:count(kiln.owner(self.entity), "lost")
  end
  if kiln.exists(killer) then
    players:count(kiln.owner(killer), is_building and "razed" or "killed")
  end
end
