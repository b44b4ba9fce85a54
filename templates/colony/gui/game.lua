-- What the title, the choice of a map, the options and the credits show. Base's gui/game.lua describes each member.

---@type Game
return {
  logo = "logo.png",
  tagline = --[[tr]] "Wrecked, hungry, and not alone.",
  backdrop = "maps/random/village.lua",
  music = "shanty",

  match = {
    folder = "maps/bays/",
    first_map = "maps/bays/gull_bay.xml",
    random_maps = {
      {
        path = "maps/random/bay.lua", players = 1, name = --[[tr]] "Uncharted Bay",
        description = --[[tr]] "A shore that nobody has seen. It is different every time.",
      },
    },
    options = {
      {
        key = "raids", label = --[[tr]] "Raids", default = "normal",
        choices = {
          { value = "easy", text = --[[tr]] "Easy" },
          { value = "normal", text = --[[tr]] "Normal" },
          { value = "hard", text = --[[tr]] "Hard" },
        },
      },
    },
  },

  settings = { { key = "hints", label = --[[tr]] "Show hints", default = true } },

  tips = {
    --[[tr]] "You can plan while the game is paused.",
    --[[tr]] "Raiders go for a door sooner than a wall. Put stakes in front of it.",
    --[[tr]] "A second stockpile beside the rock saves your miners a long walk.",
    --[[tr]] "Click a colonist to see what they are doing, and to choose their favourite work.",
    --[[tr]] "Each raid is larger than the last, so do not wait too long to light the beacon.",
  },

  achievements = {
    { id = "rescued", name = --[[tr]] "Sail Ho!", description = --[[tr]] "Be rescued.", icon = "icons/beacon.png" },
    {
      id = "all_hands", name = --[[tr]] "All Hands", icon = "icons/castaway_2.png",
      description = --[[tr]] "Be rescued without losing anyone.",
    },
    {
      id = "full_house", name = --[[tr]] "Full House", icon = "icons/bed.png",
      description = --[[tr]] "Be rescued with ten colonists.",
    },
    {
      id = "unbowed", name = --[[tr]] "Unbowed", icon = "icons/raider.png",
      description = --[[tr]] "Be rescued with hard raids.",
    },
  },
  statistics = {
    { name = "colonies", label = --[[tr]] "Games finished" },
    { name = "rescued", label = --[[tr]] "Castaways rescued" },
  },

  credits = {
    { heading = --[[tr]] "Rules, maps, art and music", lines = { --[[tr]] "The Kiln project" } },
    { heading = --[[tr]] "German translation", lines = { --[[tr]] "By a language model; not reviewed" } },
  },
}
