local Lever = kiln.component {
  name = "Lever",
  help = "A switch for connections. A player clicks it, and one of theirs who comes within reach works it",
  fields = {
    { key = "Reach", type = "number", default = 2.5, min = 0.1, max = 50, unit = "m", help = "From centre to centre" },
    { key = "ByHand", type = "boolean", default = true, help = "Off, only a connection or a script works it" },
    { key = "Latches", type = "boolean", help = "Once pulled, it cannot be released by hand" },
    { key = "StartsPulled", type = "boolean", help = "A pulled lever shows the actor's variant called pulled" },
    { key = "Sound", type = "file", folder = "audio/", help = "The sound group played when it moves" },
  },
  messages = {
    { name = "Pulled", help = "It has been pulled", arguments = { { key = "Puller", type = "entity" } } },
    { name = "Released", help = "It has been put back", arguments = { { key = "Puller", type = "entity" } } },
  },
  actions = {
    { name = "Pull", help = "Pulls it, unless it is pulled" },
    { name = "Release", help = "Puts it back, if it is pulled" },
    { name = "Toggle", help = "Moves it the other way" },
  },
}

local CLICK_RADIUS = 1 -- Metres. A click on the ground this near is a click on the lever.
local LOOK_INTERVAL = 0.2 -- Seconds.

function Lever:init()
  self:show(self.StartsPulled)
end

---@param is_pulled boolean
function Lever:show(is_pulled)
  self.is_pulled = is_pulled
  if kiln.has(self.entity, "VisualActor") then
    kiln.set(self.entity, "VisualActor", { Selections = is_pulled and "pulled" or "released" })
  end
end

---@param is_pulled boolean
---@param puller? kiln.Entity
function Lever:move(is_pulled, puller)
  if is_pulled == self.is_pulled then
    return
  end
  self:show(is_pulled)
  if self.Sound ~= "" then
    kiln.play_sound(self.Sound, self.entity)
  end
  kiln.send(self.entity, is_pulled and "Pulled" or "Released", puller)
end

function Lever:Pull()
  self:move(true)
end

function Lever:Release()
  self:move(false)
end

function Lever:Toggle()
  self:move(not self.is_pulled)
end

---@param click kiln.Command
---@return boolean
function Lever:is_hit_by(click)
  local x, z = kiln.position(self.entity)
  return click.entity == self.entity or (click.x - x) ^ 2 + (click.z - z) ^ 2 <= CLICK_RADIUS ^ 2
end

---A click on it makes it wait for that player. The same player's click elsewhere calls that off.
---@param command kiln.Command
function Lever:command(command)
  if command.name ~= "click" or not self.ByHand or (self.Latches and self.is_pulled) then
    return
  end
  if self:is_hit_by(command) then
    self:stop_waiting()
    self.awaited_player = command.player
    kiln.every(self, LOOK_INTERVAL, "look_for_hand")
  elseif command.player == self.awaited_player then
    self:stop_waiting()
  end
end

function Lever:stop_waiting()
  self.awaited_player = nil
  kiln.cancel(self, "look_for_hand")
end

function Lever:look_for_hand()
  -- What nobody owns answers every player's clicks.
  for _, other in ipairs(kiln.find_all { near = self.entity, radius = self.Reach, player = { 0, self.awaited_player } }) do
    local is_theirs = kiln.owner(other) == self.awaited_player or kiln.has(other, "ClickToWalk")
    if is_theirs and (kiln.has(other, "UnitMotion") or kiln.has(other, "Character")) then
      self:stop_waiting()
      self:move(not self.is_pulled, other)
      return
    end
  end
end
