local bearings = require "simulation/lib/bearings"
local dialogues = require "simulation/lib/dialogues"
local story = require "simulation/lib/story"

local Conversation = kiln.component {
  name = "Conversation",
  help = "Runs the dialogue that a Speaker begins. It belongs on the system entity",
}

local MODE = "talk"

---What is in `self.talk` meanwhile. The GUI shows it.
---@class base.Talk
---@field file string
---@field owner kiln.Entity The Speaker.
---@field line? kiln.Step The last that was said.
---@field speaker? kiln.Entity Who said it.
---@field choices kiln.Step[]
---@field turn integer Counts what has been shown. A command names it, so that none answers twice.

---It takes the place of another dialogue, but of nothing else that has the player's attention.
---@param owner kiln.Entity
---@param file string
function Conversation:begin(owner, file)
  if story.focus() and not story.focus(MODE) then
    return
  end
  local dialogue = kiln.dialogue(file)
  self:finish()
  ---@type base.Talk
  self.talk = { file = file, owner = owner, choices = {}, turn = 0 }
  story.take_focus(MODE, owner)
  local avatar = story.avatar()
  if avatar and avatar ~= owner then
    kiln.stop(avatar)
    bearings.face(avatar, owner)
    kiln.call(owner, "Replace", { task = "Attend", other = avatar }, "immediate")
  end
  self:proceed(dialogue, dialogue.start)
end

function Conversation:finish()
  local talk = self.talk
  if not talk then
    return
  end
  self:set_speaker(nil)
  self.talk = nil
  story.release_focus(MODE)
  if kiln.exists(talk.owner) then
    kiln.send(talk.owner, "TalkEnded")
  end
end

---@param speaker? kiln.Entity
function Conversation:set_speaker(speaker)
  local last = self.talk.speaker
  self.talk.speaker = speaker
  if kiln.has(last, "VisualActor") and last ~= speaker then
    kiln.play_animation(last, "idle")
  end
  if kiln.has(speaker, "UnitMotion") or kiln.has(speaker, "Character") then
    kiln.play_animation(speaker, "talk")
  end
end

---@param name string
---@return kiln.Entity?
function Conversation:find(name)
  local entity = name == "" and self.talk.owner or kiln.find(name)
  return kiln.exists(entity) and entity or nil
end

---@param step kiln.Step
---@return boolean goes_on False if the action has taken the player elsewhere, as to a shop.
function Conversation:leave(step)
  local talk = self.talk
  if step.call ~= "" then
    kiln.call(self:find(step.target), step.call, step.argument ~= "" and step.argument or nil)
  end
  if self.talk == talk and not story.focus(MODE) then
    self:finish()
  end
  return self.talk == talk
end

---Goes on until there is something to read or to choose.
---@param dialogue kiln.Dialogue
---@param ids string[]
function Conversation:proceed(dialogue, ids)
  local talk = self.talk
  talk.turn = talk.turn + 1
  for _ = 1, dialogues.MOST_STEPS do
    local step = dialogues.find_open(dialogue, ids)
    if not step then
      self:finish()
      return
    elseif step.kind == "choice" then
      talk.choices = dialogues.list_choices(dialogue, ids)
      return
    end
    story.apply(step.effects)
    if step.kind == "line" then
      self:say(dialogue, step)
      return
    elseif not self:leave(step) then
      return
    end
    ids = step.next
  end
  print(talk.file .. ": its branches run in a circle")
  self:finish()
end

---The choices that follow are offered with the line, unless it has an action to call first.
---@param dialogue kiln.Dialogue
---@param line kiln.Step
function Conversation:say(dialogue, line)
  self.talk.line = line
  self.talk.choices = line.call == "" and dialogues.list_choices(dialogue, line.next) or {}
  self:set_speaker(self:find(line.speaker))
end

---@param id? string Of a choice; without one, the line has been read.
function Conversation:answer(id)
  local talk = self.talk
  local step = #talk.choices == 0 and talk.line or nil
  for _, choice in ipairs(talk.choices) do
    if choice.id == id then
      step = choice
      story.apply(choice.effects)
      break
    end
  end
  if step and self:leave(step) then
    -- The file may have been edited since the step was read.
    local dialogue = kiln.dialogue(talk.file)
    self:proceed(dialogue, dialogue.steps[step.id] and dialogue.steps[step.id].next or {})
  end
end

---@param command kiln.Command
function Conversation:command(command)
  if self.talk and not story.focus(MODE) then
    self:finish()
  elseif self.talk and command.name == "answer" and command.turn == self.talk.turn then
    self:answer(command.choice)
  end
end
