-- Fills a colonist's three queues: jobs go in long_term, meals and sleep in immediate, and defence in reactive.
local cells = require "simulation/lib/cells"
local effects = require "simulation/lib/effects"
local ways = require "simulation/lib/ways"

local Colonist = kiln.component {
  name = "Colonist",
  help = "Takes jobs, eats, sleeps and defends the colony; needs Agent, Needs and Attack",
  fields = {
    { key = "Name", type = "text" },
    { key = "Favourite", type = "choice", choices = { "build", "gather", "mine", "farm", "haul" }, default = "haul",
      help = "The kind of job that is taken before any other" },
    { key = "Capacity", type = "integer", default = 12, min = 1, max = 10000, help = "The most that can be carried" },
    { key = "Nearby", type = "number", default = 7, min = 0, max = 100, unit = "m",
      help = "With a load, a job this near is done before going to the stockpile" },
    { key = "Meal", type = "integer", default = 3, min = 1, max = 1000, help = "The food in one meal" },
    { key = "MealTime", type = "number", default = 6.4, min = 0.8, max = 600, unit = "s" },
    { key = "ColdMeal", type = "number", default = 0.5, min = 0, max = 1,
      help = "How filling a meal is away from a hearth" },
    { key = "HearthRange", type = "number", default = 16, min = 0, max = 1000, unit = "m",
      help = "How far a meal is carried to a hearth" },
    { key = "GroundSleepTime", type = "number", default = 48, min = 1, max = 3600, unit = "s",
      help = "From exhausted to fresh, with no bed" },
    { key = "Bedtime", type = "number", default = 0.6, min = 0, max = 1, help = "With less Rest than this, sleeps at dusk" },
    { key = "GuardRange", type = "number", default = 13, min = 0, max = 100, unit = "m",
      help = "Goes after raiders who are this near the banner" },
    { key = "HitEffect", type = "template", default = "effects/hit" },
  },
}

---@class Load
---@field item Item
---@field amount integer

local LOOK_TIME = 1.5 -- Seconds between looks for work, on average.
local STROLL_CHANCE, STROLL_RADIUS = 0.3, 4
local DAWDLE_TIME = 4 -- Seconds over which people go to bed.

function Colonist:init()
  self.number = kiln.system("Colony"):admit(self.entity)
  self:look_later()
end

function Colonist:look_later()
  kiln.cancel(self, "find_work")
  kiln.after(self, LOOK_TIME * (0.5 + math.random()), "find_work")
end

---Picks goods up. Another item that is in hand is put down first.
---@param item Item
---@param amount integer
function Colonist:take(item, amount)
  if amount == 0 then
    return
  elseif self.load and self.load.item ~= item then
    self:drop_load()
  end
  self.load = { item = item, amount = amount + (self.load and self.load.amount or 0) }
end

---@param amount integer
function Colonist:give_up(amount)
  self.load.amount = self.load.amount - amount
  self.load = self.load.amount > 0 and self.load or nil
end

function Colonist:drop_load()
  if self.load then
    kiln.system("Stores"):spill(cells.of(self.entity), self.load.item, self.load.amount)
    self.load = nil
  end
end

---With a load, more of the same work nearby saves a walk.
---@return JobTask?
function Colonist:claim_job()
  local jobs = kiln.system("Jobs")
  if self.load then
    local has_use = self.last_kind == "build" or self.last_kind == "pave" or self.load.amount <= self.Capacity * 2 / 3
    return has_use and self.last_kind and jobs:claim(self.last_kind, self.entity, self.Nearby) or nil
  end
  local task = jobs:claim(self.Favourite, self.entity)
  for _, kind in ipairs(jobs.Priorities) do
    task = task or kind ~= self.Favourite and jobs:claim(kind, self.entity) or nil
  end
  return task
end

function Colonist:find_work()
  local agent = kiln.get(self.entity, "Agent")
  if not agent or agent.running then
    return
  end
  local task = self:claim_job()
  self.is_idle = not task and not self.load or nil
  if task then
    self.job, self.last_kind = { kind = task.kind, cell = task.cell }, task.kind
    agent:Order(task)
  elseif self.load then
    agent:Order { task = "Store" }
  elseif math.random() < STROLL_CHANCE then
    agent:Order(self:plan_stroll())
  else
    self:look_later()
  end
end

---@return base.Task
function Colonist:plan_stroll()
  local home = kiln.system("Colony"):find_home(self.entity)
  local x, z = kiln.position(self.entity)
  local angle = math.atan(x - home.x, z - home.z) + 2 * math.random() - 1
  local nearer = ways.measure(self.entity, home.x, home.z) - STROLL_RADIUS
  local distance = math.max(nearer, STROLL_RADIUS * (0.5 + math.random() / 2))
  x, z = kiln.reachable(self.entity, home.x + distance * math.sin(angle), home.z + distance * math.cos(angle))
  return { task = "Go", x = x, z = z, range = 0.2, is_stroll = true }
end

---@param has_failed boolean
function Colonist:release_job(has_failed)
  if self.job then
    kiln.system("Jobs"):release(self.job.kind, self.job.cell, self.entity, has_failed)
    self.job = nil
  end
end

---@param task base.Task
function Colonist:on_TaskEnded(task)
  if self.job and task.kind == self.job.kind and task.cell == self.job.cell and task.outcome ~= "cancelled" then
    self:release_job(task.outcome == "failed")
  end
end

function Colonist:on_Idle()
  if kiln.has(self.entity, "Agent") then
    kiln.play_animation(self.entity, "idle")
    kiln.cancel(self, "find_work")
    kiln.after(self, 0, "find_work")
  end
end

---Adds a task to a queue, unless it is there.
---@param name string
---@param queue base.Queue
function Colonist:order_once(name, queue)
  local agent = kiln.get(self.entity, "Agent")
  for _, order in ipairs(agent and agent.queues[queue] or {}) do
    if order[1].task == name then
      return
    end
  end
  if agent then
    self.is_idle = nil
    agent:Order({ task = name }, queue)
  end
end

function Colonist:on_Hungry()
  if kiln.system("Stores"):find_supply("food", self.entity) then
    self:order_once("Eat", "immediate")
  end
end

function Colonist:on_Tired()
  self:order_once("Sleep", "immediate")
end

function Colonist:on_Dusk()
  if kiln.get(self.entity, "Needs").Rest < self.Bedtime then
    kiln.after(self, DAWDLE_TIME * math.random(), "on_Tired")
  end
end

function Colonist:on_RaidBegan()
  self:order_once("Defend", "reactive")
end

function Colonist:on_Rescued()
  self:drop_load()
  kiln.call(self.entity, "Cancel", "reactive")
  self:order_once("Cheer", "reactive")
end

---@param attacker? kiln.Entity
function Colonist:on_Damaged(attacker)
  if attacker then
    effects.show(self.HitEffect, self.entity)
  end
end

---@param killer? kiln.Entity
function Colonist:on_Died(killer)
  self:release_job(false)
  kiln.play_sound("death", self.entity)
  kiln.remove(self.entity, "Needs")
  kiln.remove(self.entity, "Colonist")
  kiln.notify("died", { name = self.Name, icon = kiln.get(self.entity, "Portrait").Icon, has_starved = killer == nil })
  kiln.system("Colony"):count("lost")
end

function Colonist:destroy()
  self:release_job(false)
  self:drop_load()
  kiln.system("Colony"):dismiss(self.entity)
end
