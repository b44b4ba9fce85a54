-- Short messages that show for a while over any mode. gui/overlays/toasts.lua draws them.

---@class Toast
---@field title string
---@field text? string
---@field icon? string

local toasts = {}

---@type Toast[]
local waiting = {}

---@param toast Toast Its texts are shown as they are, so translate them first.
function toasts.show(toast)
  waiting[#waiting + 1] = toast
end

---@return Toast?
function toasts.take()
  return table.remove(waiting, 1)
end

return toasts
