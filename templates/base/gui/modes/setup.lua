-- Match setup: the map, the opponents, and the options that gui/game.lua lists. It remembers the last choices.

local game = require "gui/game"
local menu = require "gui/lib/menu"
local option_rows = require "gui/lib/option-rows"

---@class SetupMode: kiln.Mode
---@field maps kiln.MapSummary[]
---@field choices table<string, string|boolean> By the key of each option.
---@field seed integer
local Setup = menu.new("setup")

local LARGEST_SEED = 999999
local DIFFICULTIES = {
  { value = "easy", text = --[[tr]] "Easy" },
  { value = "normal", text = --[[tr]] "Normal" },
  { value = "hard", text = --[[tr]] "Hard" },
}
local NOBODY = { value = "none", text = --[[tr]] "Nobody" }

---There is always one opponent.
---@param player integer From 2.
---@return GameOption
local function describe_opponent(player)
  local choices = { table.unpack(DIFFICULTIES) }
  if player > 2 then
    choices[#choices + 1] = NOBODY
  end
  local label = string.format(kiln.tr("Opponent %d"), player - 1)
  return { key = "player_" .. player, label = label, choices = choices, default = "normal" }
end

---@param map kiln.MapSummary
---@return boolean
local function is_random(map)
  return map.path:sub(-#".lua") == ".lua"
end

function Setup:reset()
  menu.keep_backdrop_running(self)
  self.choices = kiln.setting("match", {})
  self.seed = math.random(LARGEST_SEED)
  self.maps = kiln.maps(game.match.folder)
  for _, map in ipairs(game.match.random_maps or {}) do
    self.maps[#self.maps + 1] = map
  end

  local list, selected = self.page:find("maps"), 1
  for number, map in ipairs(self.maps) do
    local row = list:add("map")
    row:find("name").text = map.name
    row:find("players").text = string.format(kiln.tr_plural("%d player", "%d players", map.players), map.players)
    selected = map.path == (self.choices.map or game.match.first_map) and number or selected
  end
  self.page:find("start").enabled = #self.maps > 0
  if #self.maps > 0 then
    list.selected = selected
    self:choose_map()
  end
end

function Setup.leave()
  kiln.preview_map()
end

---@return kiln.MapSummary
function Setup:get_map()
  return self.maps[self.page:find("maps").selected]
end

---A remembered choice may no longer be on offer.
---@param option GameOption
---@return string|boolean
function Setup:get_choice(option)
  local chosen = self.choices[option.key]
  for _, choice in ipairs(option.choices or { { value = true }, { value = false } }) do
    if choice.value == chosen then
      return chosen
    end
  end
  return option_rows.default(option)
end

---@param option GameOption
function Setup:add_row(option)
  option_rows.add(self.page:find("options"), option, self:get_choice(option), function(value)
    self.choices[option.key] = value
  end)
end

function Setup:choose_map()
  local map = self:get_map()
  self.choices.map = map.path
  self.page:find("description").text = map.description
  self.page:find("shuffle").visible = is_random(map)
  kiln.preview_map { map = map.path, seed = self.seed }

  self.page:find("options"):clear()
  local colours = kiln.player_colours(map.path)
  option_rows.add_label(self.page:find("options"), --[[tr]] "You", colours[1])
  for player = 2, map.players do
    local opponent = describe_opponent(player)
    opponent.colour = colours[player]
    self:add_row(opponent)
  end
  for _, option in ipairs(game.match.options or {}) do
    self:add_row(option)
  end
end

function Setup:shuffle()
  self.seed = math.random(LARGEST_SEED)
  kiln.preview_map { map = self:get_map().path, seed = self.seed }
end

function Setup:start()
  local map = self:get_map()
  local setup = { players = { { controller = "human" } } }
  for player = 2, map.players do
    local choice = self:get_choice(describe_opponent(player))
    setup.players[player] = choice == NOBODY.value and { controller = "none" }
      or { controller = "computer", difficulty = choice }
  end
  for _, option in ipairs(game.match.options or {}) do
    setup[option.key] = self:get_choice(option)
  end
  kiln.set_setting("match", self.choices)
  kiln.push_mode("loading", { map = map.path, seed = self.seed, setup = setup, title = map.name })
end

return Setup
