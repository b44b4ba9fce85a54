-- Runs tasks from three queues. The first order of the highest queue that has one runs; whatever it
-- interrupted waits, and is run again from its own data. docs/agents.md explains how to write a task.
local Agent = kiln.component {
  name = "Agent",
  help = "Carries out orders, breaks off for what is more urgent, and then goes on where it was",
  fields = {
    { key = "OpensDoors", type = "boolean", default = true, help = "Looks for a door when its way is shut" },
  },
  messages = { "TaskEnded", "Idle", "PickedUp", "Displaced" },
  actions = {
    { name = "GoTo", help = "Walks to an entity", arguments = { { key = "Place", type = "entity" } } },
    { name = "Cancel", help = "Drops its orders", arguments = {
      { key = "Queue", type = "choice", choices = { "all", "reactive", "immediate", "long_term" } },
    } },
    { name = "Order", help = "For scripts: adds a task to a queue", for_scripts = true },
    { name = "Replace", help = "For scripts: makes a task the only one in its queue", for_scripts = true },
  },
}

---@alias base.Queue "reactive"|"immediate"|"long_term"

---What a task's handler returns: an end, a subtask to run first, seconds to wait, or nil to wait for a message.
---@alias base.Outcome "done"|"failed"|base.Task|number|nil

---A task is its name and its own data.
---@class base.Task
---@field task string A file in simulation/tasks/.
---@field last_outcome? "done"|"failed" Of the subtask that has just ended.
---@field outcome? "done"|"failed"|"cancelled" Its own, once it has ended.
---@field ignores_enemies? boolean While this order runs, Attack starts no fight.
---@field [string] any

---An order is a stack: the task that was given, and above it the subtasks that are under way.
---@alias base.Order base.Task[]

local QUEUES = { "reactive", "immediate", "long_term" }

-- After this many tasks have begun or ended at once, it goes on in the next tick.
local MAX_STEPS = 16

---@param task base.Task
---@return table<string, fun(task: base.Task, entity: kiln.Entity, data: any): base.Outcome>
local function get_handlers(task)
  return require("simulation/tasks/" .. task.task)
end

---A task is changed as it runs, and the table that was given may be a constant, or be given to others too.
---@param task base.Task
---@return base.Task
local function copy_task(task)
  local copy = {}
  for key, value in pairs(task) do
    copy[key] = value
  end
  return copy
end

function Agent:init()
  ---@type table<base.Queue, base.Order[]>
  self.queues = { reactive = {}, immediate = {}, long_term = {} }
end

---@param name? base.Queue
---@return base.Order[]
function Agent:get_queue(name)
  return self.queues[name or "long_term"] or error("the queues are " .. table.concat(QUEUES, ", "))
end

---Adds a task at the end of a queue.
---@param task base.Task
---@param queue? base.Queue
function Agent:Order(task, queue)
  table.insert(self:get_queue(queue), { copy_task(task) })
  self:carry_on()
end

---Makes the task the only one in its queue.
---@param task base.Task
---@param queue? base.Queue
function Agent:Replace(task, queue)
  self:empty(self:get_queue(queue))
  self:Order(task, queue)
end

---@param queue? base.Queue With none, or with anything else, all three.
function Agent:Cancel(queue)
  for _, name in ipairs(self.queues[queue or ""] and { queue } or QUEUES) do
    self:empty(self.queues[name])
  end
  self:carry_on()
end

---@param place kiln.Entity|string An entity, or the name of one.
function Agent:GoTo(place)
  if type(place) == "string" then
    place = kiln.find(place)
  end
  if kiln.exists(place) then
    local x, z = kiln.position(place)
    self:Replace { task = "Walk", x = x, z = z }
  end
end

---@param queue base.Order[]
function Agent:empty(queue)
  while #queue > 0 do
    self:announce_end(table.remove(queue)[1], "cancelled")
  end
end

---@param task base.Task
---@param outcome "done"|"failed"|"cancelled"
function Agent:announce_end(task, outcome)
  task.outcome = outcome
  kiln.send(self.entity, "TaskEnded", task)
end

---Orders that a handler gives meanwhile wait until it has returned.
---@param handler function
---@param data? any
---@return base.Outcome
function Agent:invoke(handler, data)
  self.is_busy = true
  local outcome = handler(self.running, self.entity, data)
  self.is_busy = nil
  return outcome
end

function Agent:stop_running()
  local stop = self.running and get_handlers(self.running).stop
  if stop then
    self:invoke(stop)
  end
  kiln.cancel(self, "wake")
  self.running = nil
end

---@param outcome "done"|"failed"
function Agent:end_task(outcome)
  local order, queue = self.order, self.queues[self.queue]
  local task = table.remove(order)
  if #order > 0 then
    order[#order].last_outcome = outcome
  elseif queue[1] == order then
    table.remove(queue, 1)
    self:announce_end(task, outcome)
  end
end

---@param outcome base.Outcome
function Agent:apply(outcome)
  if type(outcome) == "number" then
    kiln.cancel(self, "wake")
    kiln.after(self, outcome, "wake")
  elseif type(outcome) == "table" then
    self:stop_running()
    table.insert(self.order, copy_task(outcome))
  elseif outcome == "done" or outcome == "failed" then
    self:stop_running()
    self:end_task(outcome)
  elseif outcome ~= nil then
    error("the task " .. self.running.task .. " returned " .. tostring(outcome))
  end
end

---@return base.Queue?
function Agent:find_urgent_queue()
  for _, name in ipairs(QUEUES) do
    if self.queues[name][1] then
      return name
    end
  end
end

---Makes sure that the right task is running.
function Agent:carry_on()
  if self.is_busy then
    return
  end
  for _ = 1, MAX_STEPS do
    local queue = self:find_urgent_queue()
    local order = queue and self.queues[queue][1]
    local task = order and order[#order]
    if task and task == self.running then
      return
    end

    self:stop_running()
    if not task and self.queue then
      kiln.send(self.entity, "Idle")
    end
    self.queue, self.order, self.running = queue, order, task
    if not task then
      return
    end
    self:run()
  end
  kiln.after(self, 0, "carry_on")
end

function Agent:run()
  local task = self.running
  local outcome = self:invoke(get_handlers(task).run)
  task.last_outcome = nil
  self:apply(outcome)
end

function Agent:wake()
  self:run()
  self:carry_on()
end

---@param name string
---@param data? any
function Agent:message(name, data)
  local handler = self.running and get_handlers(self.running)["on_" .. name]
  if handler then
    self:apply(self:invoke(handler, data))
    self:carry_on()
  end
end
