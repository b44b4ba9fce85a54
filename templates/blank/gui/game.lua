-- What the menus say and offer. mods/base/gui/game.lua lists all that this file can set.

---@type Game
return {
  tagline = --[[tr]] "Click, and the hero walks there.", -- The mark before a text has it translated.
  backdrop = "maps/island.xml",
}
