-- Questions and messages, shown by the mode "dialog".

local saving = require "gui/lib/saving"

local dialogs = {}

---@param title string
---@param text string
---@param after? fun()
function dialogs.tell(title, text, after)
  kiln.push_mode("dialog", { title = title, text = text, answers = { { text = kiln.tr("OK"), choose = after } } })
end

---@param title string
---@param text string
---@param verb string What the button that agrees says.
---@param agree fun()
function dialogs.confirm(title, text, verb, agree)
  local answers = { { id = "cancel", text = kiln.tr("Cancel") }, { id = "agree", text = verb, choose = agree } }
  kiln.push_mode("dialog", { title = title, text = text, answers = answers })
end

---Offers to save the game that is being played, if there is one, before it is left.
---@param title string
---@param leave fun()
function dialogs.confirm_leaving(title, leave)
  if not saving.is_game_at_stake() then
    leave()
    return
  end

  local function save_and_leave()
    local is_saved, message = saving.autosave()
    if is_saved then
      leave()
    else
      dialogs.tell(kiln.tr("The game could not be saved"), message)
    end
  end

  kiln.push_mode("dialog", {
    title = title,
    text = kiln.tr("Save it, and you can continue from here later."),
    answers = {
      { id = "cancel", text = kiln.tr("Cancel") },
      { id = "discard", text = kiln.tr("Don’t Save"), choose = leave },
      { id = "agree", text = kiln.tr("Save"), choose = save_and_leave },
    },
  })
end

return dialogs
