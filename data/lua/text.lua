---@meta
-- Text in GUI scripts, as annotations for the Lua language server. docs/games/translations.md explains it.

---@class kiln.Language
---@field code string Such as "de" or "pt_BR".
---@field name string In that language.

kiln = {}

-- Translating

---@param text string In the language that the game is written in.
---@param context? string Tells apart two meanings of one text.
---@return string translation The text itself if there is none.
function kiln.tr(text, context) end

---Picks the form for a count. Fill the count in with `string.format`.
---@param one string
---@param many string
---@param count integer
---@param context? string
---@return string
function kiln.tr_plural(one, many, count, context) end

---@return kiln.Language[] languages The game's own comes first.
function kiln.languages() end

---@return string code
function kiln.language() end

---@param code? string Without one, the best match for the system's language.
---@return boolean found If false, the game's own language is used.
function kiln.set_language(code) end

-- Markup

---Makes text safe to put into markup, as a player's name must be.
---@param text string
---@return string
function kiln.escape(text) end
