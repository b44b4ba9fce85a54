-- Shows the dialogue that Conversation runs.

local controls = require "gui/lib/controls"
local focus = require "gui/lib/focus"
local follow_camera = require "gui/lib/follow-camera"
local story = require "simulation/lib/story"
local things = require "gui/lib/things"

---@class TalkMode: kiln.Mode
---@field talk? base.Talk As it is shown.
---@field letters string[] Of the line.
---@field n_typed number
---@field is_typing? boolean
---@field shot? Shot
local Talk = focus.new_mode("talk")

local LETTERS_PER_SECOND = 70

---@param text string
---@return string[] letters A tag of markup counts as one.
local function split_letters(text)
  local letters, index = {}, 1
  while index <= #text do
    local last = text:sub(index, index) == "[" and text:find("]", index, true) or index
    while last < #text and text:byte(last + 1) & 0xC0 == 0x80 do
      last = last + 1
    end
    letters[#letters + 1] = text:sub(index, last)
    index = last + 1
  end
  return letters
end

---@param talk base.Talk
function Talk:show(talk)
  local is_same_line = self.talk and self.talk.owner == talk.owner and #talk.choices > 0 and talk.line
    and self.talk.line and self.talk.line.id == talk.line.id
  self.talk = talk
  self.letters = split_letters(talk.line and story.fill(kiln.tr(talk.line.text)) or "")
  self.n_typed = is_same_line and #self.letters or 0
  self.is_typing = true

  local speaker = things.of_entity(talk.speaker)
  things.show(self.page:find("speaker"), speaker)
  self.page:find("name").visible = speaker.name ~= ""
  self.page:find("choices"):set({ visible = false }):clear()
  self.page:find("more").visible = false
  self.page:focus()
end

function Talk:offer_choices()
  local list = self.page:find("choices")
  for _, choice in ipairs(self.talk.choices) do
    list:add("choice", { id = choice.id, text = story.fill(kiln.tr(choice.text)) })
  end
  list.visible = list:count() > 0
  self.page:find("more"):set { visible = list:count() == 0, text = controls.hint("ui_accept") or "" }
  if list:count() > 0 then
    list:child(1):focus()
  end
end

---The rest of the line is there from the start, unseen, so that no word jumps to the next row.
---@param seconds number
function Talk:type_on(seconds)
  self.n_typed = math.min(self.n_typed + LETTERS_PER_SECOND * seconds, #self.letters)
  local count = math.floor(self.n_typed)
  local typed, rest = table.concat(self.letters, "", 1, count), table.concat(self.letters, "", count + 1)
  self.page:find("line").text = rest == "" and typed or typed .. "[color=#0000]" .. rest
  if count == #self.letters then
    self.is_typing = false
    self:offer_choices()
  end
end

---@param seconds number
function Talk:update(seconds)
  local talk = focus.keep("talk") and kiln.system("Conversation").talk
  if not talk then
    return
  end
  if not self.talk or talk.turn ~= self.talk.turn or talk.owner ~= self.talk.owner then
    self:show(talk)
  end
  if self.is_typing then
    self:type_on(seconds)
  end

  local avatar = story.avatar()
  if avatar and kiln.has(talk.owner, "Position") then
    self.shot = self.shot or follow_camera.frame_pair(avatar, talk.owner)
    follow_camera.aim(self.shot, seconds)
  end
end

function Talk:read_on()
  if self.is_typing then
    self.n_typed = #self.letters
  elseif self.talk and #self.talk.choices == 0 then
    kiln.command("answer", { turn = self.talk.turn })
  end
end

---@param button kiln.Widget
function Talk:choose(button)
  kiln.command("answer", { turn = self.talk.turn, choice = button.id })
end

---@param command string
function Talk:pressed(command)
  if command == "ui_accept" then
    self:read_on()
  end
end

function Talk.pause()
  kiln.push_mode("pause")
end

function Talk.pointer() end

return Talk
