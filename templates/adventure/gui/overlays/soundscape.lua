-- Plays the music and the ambience that suit the map's Setting, the hour and the mode.

local story = require "simulation/lib/story"

---@class Soundscape: kiln.Mode
---@field ambience? string
---@field sound? kiln.Sound
local Soundscape = {}

local DAWN, DUSK = 6, 19 -- Hours.
local FADE_SECONDS = 1

---@param setting table
---@return string? track
local function choose_music(setting)
  if story.focus("battle") then
    local phase = kiln.system("Battle").fight.phase
    return phase ~= "won" and phase ~= "lost" and "battle" or nil
  end
  return story.holds("lantern_lit") and "ending" or setting.Music ~= "" and setting.Music or nil
end

---@param setting table
---@return string? group
local function choose_ambience(setting)
  local hour = kiln.environment().hour
  local group = (hour < DAWN or hour >= DUSK) and setting.Night ~= "" and setting.Night or setting.Day
  return group ~= "" and group or nil
end

---@param group? string
function Soundscape:set_ambience(group)
  if group ~= self.ambience then
    kiln.stop_sound(self.sound, FADE_SECONDS)
    self.ambience, self.sound = group, group and kiln.play_sound(group, { loop = true })
  end
end

function Soundscape:loaded()
  self:set_ambience(nil)
end

function Soundscape:update()
  local is_playing = kiln.modes()[1] == "play" and kiln.has_game() and not kiln.loading()
  local setting = is_playing and kiln.get(kiln.find_all({ component = "Setting" })[1], "Setting")
  self:set_ambience(setting and choose_ambience(setting) or nil)
  local track = setting and choose_music(setting)
  if track then
    kiln.play_music(track, { fade = FADE_SECONDS })
  elseif setting and kiln.music() then
    kiln.stop_music(FADE_SECONDS)
  end
end

return Soundscape
