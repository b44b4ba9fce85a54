-- Tells the player what the simulation's notices mean, in words and sounds.
local clock = require "gui/hud/clock"
local toasts = require "gui/lib/toasts"
local words = require "gui/hud/words"

---By the name of the notice.
---@type table<string, fun(play: Play, data: table)>
local messages = {}

local WARNING_TIME, FADE_TIME = 2.2, 0.4 -- Seconds.

local REFUSALS = {
  gather = --[[tr]] "There is no tree or bush there",
  mine = --[[tr]] "There is no rock there",
  field = --[[tr]] "A field needs open grass or earth",
  stockpile = --[[tr]] "That needs open ground",
  build = --[[tr]] "That needs open ground",
  unique = --[[tr]] "You have one of those already",
  dismantle = --[[tr]] "Nothing is built there",
  cancel = --[[tr]] "There is nothing to call off there",
}

function messages.refused(play, data)
  kiln.play_sound("refuse")
  local label = play.page:find("warning"):set { text = REFUSALS[data.reason], visible = true, opacity = 1 }
  label:animate("opacity", 0.99, WARNING_TIME, function() label:fade(0, FADE_TIME) end)
end

function messages.ordered(play, data)
  play.used_tools[data.reason] = true
end

function messages.no_room(play)
  play.crowded_at = kiln.time()
end

function messages.raid_coming()
  kiln.play_sound("warning")
end

function messages.raid_began(play)
  kiln.play_sound("alarm")
  clock.set(play, play.clock.is_halted and 0 or 1)
end

function messages.raid_ended()
  kiln.play_sound("good_news")
  toasts.show { title = kiln.tr("The raid is over"), icon = "icons/raider.png" }
end

function messages.arrived(_, data)
  kiln.play_sound("good_news")
  toasts.show { title = string.format(kiln.tr("%s has come ashore"), data.name), icon = data.icon }
end

function messages.died(_, data)
  local title = data.has_starved and kiln.tr("%s has starved") or kiln.tr("%s has fallen")
  toasts.show { title = string.format(title, data.name), icon = data.icon }
end

function messages.destroyed(_, data)
  toasts.show { title = string.format(kiln.tr("Destroyed: %s"), words.name_of(data.template)), icon = "icons/cancel.png" }
end

function messages.built(_, data)
  if data.template == "structures/beacon" then
    kiln.play_sound("good_news")
    toasts.show { title = kiln.tr("The beacon is ready"), icon = "icons/beacon.png" }
  end
end

function messages.lit()
  kiln.play_sound("ignite")
end

return messages
