-- Starts a game or loads a saved one, and then plays it.

local dialogs = require "gui/lib/dialogs"
local game = require "gui/game"
local mod_list = require "gui/lib/mod-list"
local saving = require "gui/lib/saving"

---@class LoadingMode: kiln.Mode
---@field is_asking? boolean Whether to load a save that lacks some of its mods.
local Loading = { page = "loading" }

local CATCH_UP_RATE = 8 -- How quickly the bar follows the progress, each second.

---@param wanted kiln.NewGame|{ slot: string, title: string? }
function Loading:reset(wanted)
  self.wanted = wanted
  self.page:find("logo"):set { picture = game.logo, visible = game.logo ~= nil }
  self.page:find("title").visible = wanted.title ~= nil or game.logo == nil
  self.page:find("title").text = wanted.title or kiln.about().name
  self.page:find("tip").text = game.tips and game.tips[math.random(#game.tips)] or ""
  if wanted.slot then
    self:check_mods()
  else
    kiln.start_game { map = wanted.map, seed = wanted.seed, setup = wanted.setup }
  end
end

---A save loads without a mod that it was made with, but its player should know first.
function Loading:check_mods()
  local lacking = kiln.lacking_mods(self.wanted.slot)
  if #lacking == 0 then
    kiln.load_game(self.wanted.slot)
    return
  end
  self.is_asking = true
  local title, text = kiln.tr("This game was saved with other mods"), mod_list.describe_lacking(lacking)
  dialogs.confirm(title, text, kiln.tr("Load Anyway"), function()
    self.is_asking = false
    kiln.load_game(self.wanted.slot)
  end)
end

function Loading:resume()
  if self.is_asking then
    kiln.pop_mode()
  end
end

---@param seconds number
function Loading:update(seconds)
  local bar = self.page:find("progress")
  bar.value = bar.value + ((kiln.loading() or 1) - bar.value) * math.min(CATCH_UP_RATE * seconds, 1)
end

function Loading:loaded()
  -- It may be the title's backdrop that has loaded.
  if self.is_asking then
    return
  end
  saving.begin(self.wanted.slot, self.wanted.title)
  kiln.stop_music()
  kiln.set_modes("play")
end

---@param message string
function Loading.load_failed(_, message)
  kiln.pop_mode()
  dialogs.tell(kiln.tr("The game could not be loaded"), message)
end

return Loading
