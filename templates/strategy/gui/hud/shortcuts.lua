-- What each command of gui/input/strategy.xml does.
local actions = require "gui/hud/actions"
local camera = require "gui/hud/camera"
local economy = require "simulation/lib/economy"
local me = require "gui/hud/me"
local places = require "simulation/lib/places"
local selection = require "gui/hud/selection"
local status = require "gui/hud/status"

---@type table<string, fun(play: Play, is_repeated?: boolean)>
local shortcuts = {}

local DOUBLE_PRESS = 0.5 -- Seconds.

---Selects and shows the one after that which is selected now.
---@param play Play
---@param entities kiln.Entity[]
local function visit_next(play, entities)
  local current, chosen = selection.get(play.selection)[1] or 0, entities[1]
  for _, entity in ipairs(entities) do
    if entity > current then
      chosen = entity
      break
    end
  end
  if chosen then
    selection.set(play.selection, { chosen })
    camera.look_at(play.camera, places.of(chosen))
  end
end

function shortcuts.next_idle_worker(play)
  visit_next(play, status.find_idle_workers())
end

function shortcuts.next_stronghold(play)
  visit_next(play, me.find_all("Stronghold"))
end

function shortcuts.select_army(play)
  selection.set(play.selection, me.find_all("Soldier"))
end

function shortcuts.show_alarm(play)
  camera.look_at(play.camera, economy.account(me.PLAYER).alarm or play.camera)
end

for slot = 1, actions.SLOTS do
  shortcuts["slot_" .. slot] = function(play, is_repeated)
    local action = actions.list(play)[slot]
    if action then
      action.run(is_repeated == true)
    end
  end
end

-- Recalling a group twice also shows it.
for number = 1, selection.GROUPS do
  shortcuts["store_group_" .. number] = function(play)
    selection.store_group(play.selection, number)
  end
  shortcuts["group_" .. number] = function(play)
    local members = selection.get_group(play.selection, number)
    if members[1] then
      selection.set(play.selection, members)
      if play.recalled == number and kiln.time() - play.recalled_at < DOUBLE_PRESS then
        camera.look_at(play.camera, places.middle_of(members))
      end
      play.recalled, play.recalled_at = number, kiln.time()
    end
  end
end

return shortcuts
