-- The job board. A job is known by its kind and its cell. It is open until enough workers have claimed it, and one that
-- cannot be done now is shelved for a while, so that nobody keeps trying it.
local cells = require "simulation/lib/cells"
local index = require "simulation/lib/index"
local ways = require "simulation/lib/ways"

local Jobs = kiln.component {
  name = "Jobs",
  help = "Hands out the colony's work. It belongs on the system entity",
  fields = {
    { key = "Priorities", type = "words", default = "dismantle build farm haul mine gather pave",
      help = "The kinds of job, with the most urgent first" },
    { key = "RetryTime", type = "number", default = 4, min = 0.1, max = 600, unit = "s",
      help = "How long a job that cannot be done is left alone" },
  },
}

---@alias JobKind "dismantle"|"build"|"farm"|"haul"|"mine"|"gather"|"pave"

---@class Posting
---@field task string
---@field target? kiln.Entity
---@field crew? integer How many may work on it at once; 1 by default.
---@field reach? number Metres from the cell's middle.

---@class Job: Posting
---@field workers kiln.Entity[]
---@field is_shelved? boolean
---@field is_unreachable? boolean

---What a worker is ordered to do.
---@class JobTask: base.Task
---@field kind JobKind
---@field cell Cell
---@field target? kiln.Entity

local KINDS = { "dismantle", "build", "farm", "haul", "mine", "gather", "pave" }

-- Jobs of one kind that a worker may shelve before looking at the next kind.
local MOST_TRIES = 12

function Jobs:init()
  ---@type table<JobKind, { open: Index, jobs: table<Cell, Job> }>
  self.boards = {}
  for _, kind in ipairs(KINDS) do
    self.boards[kind] = { open = index.new(), jobs = {} }
  end
end

---@param kind JobKind
---@param cell Cell
function Jobs:file(kind, cell)
  local board = self.boards[kind]
  local job = board.jobs[cell]
  if job and not job.is_shelved and #job.workers < (job.crew or 1) then
    index.add(board.open, cell)
  else
    index.remove(board.open, cell)
  end
end

---A job that is there already is only taken off the shelf.
---@param kind JobKind
---@param cell Cell
---@param posting Posting It is kept.
function Jobs:post(kind, cell, posting)
  local jobs = self.boards[kind].jobs
  if not jobs[cell] then
    jobs[cell], posting.workers = posting, {}
  end
  self:unshelve { kind = kind, cell = cell }
end

---@param job Job
---@param cell Cell
---@param is_unreachable? boolean
local function flag(job, cell, is_unreachable)
  if job.is_unreachable ~= is_unreachable then
    local colony = kiln.system("Colony")
    job.is_unreachable, colony.unreachable = is_unreachable, colony.unreachable + (is_unreachable and 1 or -1)
    cells.set_tile("notes", cell, is_unreachable and "unreachable" or nil)
  end
end

---Takes a job down, and tells its workers to stop.
---@param kind JobKind
---@param cell Cell
---@param finisher? kiln.Entity Who has done it, and ends their own task.
function Jobs:withdraw(kind, cell, finisher)
  local job = self.boards[kind].jobs[cell]
  if not job then
    return
  end
  self.boards[kind].jobs[cell] = nil
  self:file(kind, cell)
  flag(job, cell, nil)
  for _, worker in ipairs(job.workers) do
    kiln.get(worker, "Colonist").job = nil
    if worker ~= finisher then
      kiln.call(worker, "Cancel", "long_term")
    end
  end
end

---@param kind JobKind
---@param cell Cell
function Jobs:shelve(kind, cell)
  self.boards[kind].jobs[cell].is_shelved = true
  self:file(kind, cell)
  kiln.after(self, self.RetryTime, "unshelve", { kind = kind, cell = cell })
end

---@param name { kind: JobKind, cell: Cell }
function Jobs:unshelve(name)
  local job = self.boards[name.kind].jobs[name.cell]
  if job then
    job.is_shelved = nil
    self:file(name.kind, name.cell)
  end
end

---@param kind JobKind
---@param cell Cell
---@param worker kiln.Entity
---@param has_failed boolean
function Jobs:release(kind, cell, worker, has_failed)
  local workers = self.boards[kind].jobs[cell].workers
  for number = #workers, 1, -1 do
    if workers[number] == worker then
      table.remove(workers, number)
    end
  end
  if has_failed then
    self:shelve(kind, cell)
  else
    self:file(kind, cell)
  end
end

---Gives the worker the nearest job of a kind that can be done now. A task's `is_ready` may have a say in that.
---@param kind JobKind
---@param worker kiln.Entity
---@param radius? number Metres.
---@return JobTask?
function Jobs:claim(kind, worker, radius)
  local board = self.boards[kind]
  if not board or board.open.count == 0 then
    return nil
  end
  local x, z = kiln.position(worker)
  for _ = 1, MOST_TRIES do
    local cell = index.find_nearest(board.open, x, z, radius)
    if not cell then
      return nil
    end
    local job = board.jobs[cell]
    local job_x, job_z = cells.middle(cell)
    local is_reachable = ways.can_reach(worker, job_x, job_z, job.reach)
    if not is_reachable and kiln.system("Colony"):is_cut_off(worker) then
      return nil -- The others may well get there.
    end

    flag(job, cell, not is_reachable or nil)
    local is_ready = require("simulation/tasks/" .. job.task).is_ready
    if is_reachable and (not is_ready or is_ready(job, worker)) then
      table.insert(job.workers, worker)
      self:file(kind, cell)
      return { task = job.task, kind = kind, cell = cell, target = job.target }
    end
    self:shelve(kind, cell)
  end
end
