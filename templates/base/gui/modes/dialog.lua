-- A question or a message, with a button for each answer. gui/lib/dialogs.lua opens it.

local menu = require "gui/lib/menu"

---@class Answer
---@field text string
---@field id? string
---@field choose? fun() Called as the dialog closes.

---@class DialogMode: kiln.Mode
---@field first Answer What going back chooses.
local Dialog = menu.new("dialog")

---@param answer Answer
local function choose(answer)
  kiln.pop_mode()
  if answer.choose then
    answer.choose()
  end
end

---@param dialog { title: string, text: string, answers: Answer[] } The last answer is the usual one.
function Dialog:reset(dialog)
  menu.keep_backdrop_running(self)
  self.page:find("title").text = dialog.title
  self.page:find("text").text = dialog.text
  self.first = dialog.answers[1]
  for number, answer in ipairs(dialog.answers) do
    local style = number == #dialog.answers and "primary" or nil
    local button = self.page:find("answers"):add("Button", { id = answer.id, text = answer.text, style = style, grow = 1 })
    button:on("click", function()
      choose(answer)
    end)
    button:focus()
  end
end

function Dialog:back()
  choose(self.first)
end

return Dialog
