-- Shows what is given to gui/lib/toasts.lua, in a corner.

local toasts = require "gui/lib/toasts"

---@class ToastOverlay: kiln.Mode
local Toasts = { page = "toasts" }

local SECONDS_SHOWN = 4
local FADE_SECONDS = 0.25
local MOST_AT_ONCE = 3

---@param toast Toast
function Toasts:add(toast)
  local card = self.page:find("toasts"):add("toast", { data = SECONDS_SHOWN, opacity = 0 })
  card:find("title").text = toast.title
  card:find("text"):set { text = toast.text or "", visible = toast.text ~= nil }
  card:find("icon"):set { picture = toast.icon, visible = toast.icon ~= nil }
  card:fade(1, FADE_SECONDS)
end

---@param seconds number
function Toasts:update(seconds)
  local list = self.page:find("toasts")
  for _, card in ipairs(list:children()) do
    local was_left = card.data
    card.data = was_left - seconds
    if was_left > 0 and card.data <= 0 then
      card:fade(0, FADE_SECONDS, function()
        card:remove()
      end)
    end
  end

  local toast = list:count() < MOST_AT_ONCE and toasts.take()
  if toast then
    self:add(toast)
  end
end

return Toasts
