-- Stops time, or speeds it up.
local clock = {}

---@class GameClock
---@field level integer Among SPEEDS.
---@field is_halted boolean
---@field runs_until? integer A tick.

local SPEEDS = { 1, 2, 4 }

---@param play Play
---@param level integer 0 stops time.
function clock.set(play, level)
  local state = play.clock
  state.is_halted = level == 0
  state.level = level > 0 and math.min(level, #SPEEDS) or state.level
  kiln.set_game_speed(state.is_halted and 1 or SPEEDS[state.level])
  for button = 0, #SPEEDS do
    play.page:find("speed_" .. button).checked = button == (state.is_halted and 0 or state.level)
  end
  clock.update(play)
end

---A command is heard in the next tick. So that plans show while time stands still, that one tick is let pass.
---@param play Play
---@param name string
---@param data? table
function clock.command(play, name, data)
  kiln.command(name, data)
  play.clock.runs_until = select(2, kiln.time()) + 1
  clock.update(play)
end

---@param play Play
function clock.update(play)
  play.runs_world = not play.clock.is_halted or select(2, kiln.time()) < (play.clock.runs_until or 0)
end

return clock
