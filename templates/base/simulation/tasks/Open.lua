-- Goes to a door and opens it, fetching its key first if it is locked.
local Open = {}

---@class base.Open: base.Task
---@field door kiln.Entity
---@field is_at_door? boolean Set while the last subtask was the walk there.

---@param task base.Open
---@param entity kiln.Entity
---@return base.Outcome
function Open.run(task, entity)
  local door = kiln.get(task.door, "Door")
  if door and door.is_open then
    return "done"
  elseif not door or task.last_outcome == "failed" then
    return "failed"
  end

  -- Its own door is never the way to its key.
  local tried = { [task.door] = true }
  local key = door.Key ~= "" and kiln.find(door.Key)
  if door.Key ~= "" and not (key and kiln.parent(key) == entity) then
    task.is_at_door = nil
    return key and { task = "Fetch", item = key, tried = tried } or "failed"
  elseif not task.is_at_door then
    task.is_at_door = true
    return { task = "Approach", target = task.door, tried = tried }
  end

  kiln.call(task.door, "Open")
  return "done"
end

return Open
