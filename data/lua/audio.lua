---@meta
-- Sound in GUI scripts, as annotations for the Lua language server. docs/games/sound.md explains it.

---@alias kiln.Bus "master"|"music"|"effects"|"ambience"|"interface"|"voice"

---A sound that is playing. It is safe to use one that has ended.
---@alias kiln.Sound integer

---@class kiln.SoundOptions
---@field volume? number Times the group's own.
---@field pitch? number Times the group's own; 2 is an octave up.
---@field bus? kiln.Bus In place of the group's.
---@field priority? integer From 1 to 1000. When voices run out, the higher is heard.
---@field loop? boolean
---@field x? number With a place, it grows quieter with distance.
---@field y? number
---@field z? number

---@class kiln.MusicOptions
---@field fade? number Seconds of cross-fade, into the first track and between tracks. 2 by default.
---@field loop? boolean False plays the list once.
---@field shuffle? boolean

kiln = {}

-- Sounds

---@param name string A sound group or an Ogg file under audio/, such as "click".
---@param options? kiln.SoundOptions
---@return kiln.Sound? sound Nil if it cannot be heard.
function kiln.play_sound(name, options) end

---@param sound kiln.Sound?
function kiln.pause_sound(sound) end

---@param sound kiln.Sound?
function kiln.resume_sound(sound) end

---@param sound kiln.Sound?
---@param fade? number Seconds.
function kiln.stop_sound(sound, fade) end

---Moves a sound that was played with a place.
---@param sound kiln.Sound?
---@param x number
---@param y number
---@param z number
function kiln.move_sound(sound, x, y, z) end

---@param sound kiln.Sound?
---@return boolean playing Also true while it is paused.
function kiln.is_playing(sound) end

---Decodes a sound now, so that its first use takes no time.
---@param name string
function kiln.load_sound(name) end

---Stops a sound and frees its memory. Playing it loads it again.
---@param name string
function kiln.unload_sound(name) end

-- Music

---Fades over to a track or a playlist. Asking for what is already playing does not restart it.
---@param names string|string[] Files under audio/music/, such as "title".
---@param options? kiln.MusicOptions
function kiln.play_music(names, options) end

function kiln.pause_music() end

function kiln.resume_music() end

---@param fade? number Seconds; 2 by default.
function kiln.stop_music(fade) end

---@return string? track
---@return number seconds How much of it has been heard.
function kiln.music() end

-- Volume

---@param bus kiln.Bus
---@param volume number From 0 to 1.
function kiln.set_volume(bus, volume) end

---@param bus kiln.Bus
---@return number
function kiln.volume(bus) end
