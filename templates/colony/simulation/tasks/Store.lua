-- Takes what is in hand to a stockpile. With no room in any, it is put down on the spot.
local cells = require "simulation/lib/cells"

local Store = {}

---@class Store: base.Task
---@field place? Cell

---@param task Store
---@param entity kiln.Entity
---@return base.Outcome
function Store.run(task, entity)
  local colonist, stores = kiln.get(entity, "Colonist"), kiln.system("Stores")
  local load = colonist.load
  if load and task.last_outcome == "done" then
    colonist:give_up(load.amount - stores:put(task.place, load.item, load.amount))
    kiln.play_sound("drop", entity)
  end
  if not colonist.load then
    return "done"
  end

  task.place = task.last_outcome ~= "failed" and stores:find_room(load.item, entity) or nil
  if not task.place then
    colonist:drop_load()
    kiln.notify("no_room", {})
    return "done"
  end
  local x, z = cells.middle(task.place)
  return { task = "Go", x = x, z = z }
end

return Store
