-- What the menus say and offer. mods/base/gui/game.lua lists all that this file can set.

---@type Game
return {
  backdrop = "maps/island.xml",
}
