-- Peaceful tunes, until the player's people fight.
local economy = require "simulation/lib/economy"
local me = require "gui/hud/me"

local music = {}

local PLAYLISTS = { peace = { "peace_1", "peace_2" }, battle = { "battle" } }
local CALM_AFTER = 35 -- Seconds since the last alarm.

---@param play Play
function music.refresh(play)
  local alarm = economy.account(me.PLAYER).alarm
  local mood = alarm and kiln.time() - alarm.time < CALM_AFTER and "battle" or "peace"
  if mood ~= play.mood then
    play.mood = mood
    kiln.play_music(PLAYLISTS[mood], { shuffle = true })
  end
end

return music
