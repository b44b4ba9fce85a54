-- What the title, the options and the credits show. Base's gui/game.lua describes each member.

---@type Game
return {
  logo = "logo.png",
  tagline = --[[tr]] "The light has gone out. Bring it home.",
  backdrop = "maps/village.xml",
  music = "title",

  settings = {
    { key = "hints", label = --[[tr]] "Show the controls", default = true },
    { key = "quest_marks", label = --[[tr]] "Point to quests", default = true },
    { key = "invert_look", label = --[[tr]] "Invert looking up and down", default = false },
  },

  tips = {
    --[[tr]] "Strike a foe before it reaches you, and your party acts first.",
    --[[tr]] "The picture over a foe shows what it will do next.",
    --[[tr]] "Guarding halves harm, and gives spirit back.",
    --[[tr]] "Not every quarrel needs a sword.",
  },

  achievements = {
    { id = "keeper", name = --[[tr]] "Keeper", description = --[[tr]] "Light the lantern.", icon = "icons/emberstone.png" },
    {
      id = "peacemaker", name = --[[tr]] "Room for Everyone", icon = "icons/locket.png",
      description = --[[tr]] "Bring Rook’s band in from the cold.",
    },
    {
      id = "thorough", name = --[[tr]] "No Lid Unturned", icon = "icons/coins.png",
      description = --[[tr]] "Finish with all four chests opened.",
    },
  },

  credits = {
    { heading = --[[tr]] "Story, maps, art and music", lines = { --[[tr]] "The Kiln project" } },
    { heading = --[[tr]] "German translation", lines = { --[[tr]] "By a language model; not reviewed" } },
  },
}
