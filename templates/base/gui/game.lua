-- What base's menus say and offer. A game replaces this file with its own; every member may be left out.
-- Put --[[tr]] before each text for the player, so that Extract Strings finds it.

---@class GameOption
---@field key string Its name in the setup, or among the settings.
---@field label string
---@field choices? { value: string, text: string }[] Without them it is a switch.
---@field default? string|boolean
---@field colour? string Of a dot before its label.

---@class MatchRules
---@field folder string Every map in it is offered.
---@field first_map? string The one that is selected the first time.
---@field random_maps? kiln.MapSummary[] Random-map scripts, offered after them.
---@field options? GameOption[]

---@class Achievement
---@field id string
---@field name string
---@field description string
---@field icon? string

---@class Game
---@field logo? string A picture for the title, in place of the game's name.
---@field tagline? string
---@field backdrop? string A map that runs behind the title.
---@field backdrop_path? string One of its camera paths, which is flown again and again.
---@field music? string|string[] For the title.
---@field match? MatchRules With it, New Game opens the match setup. Without, it plays the start map.
---@field settings? GameOption[] The game's own rows in the options.
---@field tips? string[] One is shown while loading.
---@field credits? { heading: string, lines: string[] }[]
---@field achievements? Achievement[]
---@field statistics? { name: string, label: string }[] Listed under the achievements.

---@type Game
return {}
