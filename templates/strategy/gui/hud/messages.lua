-- Tells the player what the simulation's notices mean, in words and sounds.
local me = require "gui/hud/me"
local words = require "gui/hud/words"

local messages = {}

local MOST_LINES = 5
local LINE_TIME, WARNING_TIME, FADE_TIME = 7, 2.5, 0.5 -- Seconds.
local PING_TIME, PING_SIZE = 1, 44

local REFUSALS = {
  wood = --[[tr]] "Not enough wood",
  gold = --[[tr]] "Not enough gold",
  room = --[[tr]] "Build more houses",
  limit = --[[tr]] "The population is at its limit",
  queue = --[[tr]] "The queue is full",
  plot = --[[tr]] "That needs clear, level ground that you have seen",
}

---Adds a line to the news, which fades after a while. It replaces one that says the same.
---@param play Play
---@param text string
---@param style? string
local function report(play, text, style)
  local news = play.page:find("news")
  for _, line in ipairs(news:children()) do
    if line.text == text then
      line:remove()
    end
  end
  if news:count() >= MOST_LINES then
    news:child(1):remove()
  end
  news:add("Label", { text = text, style = style or "news", translate = false, data = LINE_TIME })
end

---Shows one line in the middle, where the player is looking.
---@param play Play
---@param text string
function messages.warn(play, text)
  local label = play.page:find("warning")
  if not label.visible or label.text ~= text then
    kiln.play_sound("refuse")
  end
  label:set { text = text, visible = true, data = WARNING_TIME }
end

---@param play Play
---@param place Place
local function ping(play, place)
  local width, depth = kiln.map_size()
  local _, _, side = play.page:find("minimap"):box()
  local scale = side / math.max(width, depth)
  play.page:find("ping"):set {
    x = (place.x - width / 2) * scale, y = (depth / 2 - place.z) * scale, visible = true, data = 4 * PING_TIME,
  }
end

---@param play Play
---@param name string
---@param data table
function messages.hear(play, name, data)
  if name == "defeated" and data.player ~= me.PLAYER then
    report(play, string.format(kiln.tr("%s is defeated"), words.name_player(data.player)))
  elseif data.player ~= me.PLAYER then
    return
  elseif name == "refused" then
    messages.warn(play, kiln.tr(REFUSALS[data.reason]))
  elseif name == "built" or name == "trained" then
    report(play, string.format(kiln.tr("%s is ready"), words.name_of(data.template)))
    kiln.play_sound(name)
  elseif name == "attacked" then
    local text = data.is_building and kiln.tr("Your town is under attack!") or kiln.tr("Your people are under attack!")
    report(play, text, "bad_news")
    ping(play, data)
    kiln.play_sound("alarm")
  end
end

---Each of these widgets keeps its remaining seconds in `data`.
---@param widget kiln.Widget
---@param seconds number
---@return boolean is_over
local function count_down(widget, seconds)
  widget.data = math.max((widget.data or 0) - seconds, 0)
  widget:set { opacity = math.min(widget.data / FADE_TIME, 1), visible = widget.data > 0 }
  return widget.data == 0
end

---@param play Play
---@param seconds number
function messages.update(play, seconds)
  for _, line in ipairs(play.page:find("news"):children()) do
    if count_down(line, seconds) then
      line:remove()
    end
  end
  count_down(play.page:find("warning"), seconds)

  local ring = play.page:find("ping")
  count_down(ring, seconds)
  local size = PING_SIZE * (0.2 + ring.data % PING_TIME / PING_TIME)
  ring:set { width = size, height = size, radius = size / 2 }
end

return messages
