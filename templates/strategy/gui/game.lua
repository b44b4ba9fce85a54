-- What the title, the match setup, the options and the credits show. Base's gui/game.lua describes each member.

---@type Game
return {
  logo = "logo.png",
  tagline = --[[tr]] "Raise a town. Hold your hearth.",
  backdrop = "maps/title.xml",
  backdrop_path = "title",
  music = "title",

  match = {
    folder = "maps/matches/",
    first_map = "maps/matches/two_fords.xml",
    random_maps = {
      {
        path = "maps/random/wildwood.lua", players = 4, name = --[[tr]] "Wildwood",
        description = --[[tr]] "Four clearings in a forest with ponds and crags. It is different every time.",
      },
    },
    options = {
      {
        key = "resources", label = --[[tr]] "Starting resources", default = "usual",
        choices = { { value = "usual", text = --[[tr]] "Usual" }, { value = "plenty", text = --[[tr]] "Plenty" } },
      },
      { key = "fog", label = --[[tr]] "Fog of war", default = true },
    },
  },

  settings = {
    { key = "hints", label = --[[tr]] "Show hints", default = true },
    { key = "edge_scrolling", label = --[[tr]] "Scroll at the window's edges", default = true },
  },

  tips = {
    --[[tr]] "Archers beat spearmen, spearmen beat catapults, and catapults beat archers.",
    --[[tr]] "Hold Shift to give one order after another.",
    --[[tr]] "A storehouse beside a forest saves your workers a long walk.",
    --[[tr]] "Ctrl and a number keep the selection as a group. The number brings it back.",
    --[[tr]] "Catapults outrange towers.",
  },

  achievements = {
    { id = "victor", name = --[[tr]] "Hearthholder", description = --[[tr]] "Win a match.", icon = "icons/town_hall.png" },
    {
      id = "swift", name = --[[tr]] "Home by Supper", icon = "icons/spearman.png",
      description = --[[tr]] "Win in under twelve minutes.",
    },
    {
      id = "giant_killer", name = --[[tr]] "Giant Killer", icon = "icons/catapult.png",
      description = --[[tr]] "Win against a hard opponent.",
    },
  },
  statistics = {
    { name = "matches", label = --[[tr]] "Matches finished" },
    { name = "victories", label = --[[tr]] "Victories" },
  },

  credits = {
    { heading = --[[tr]] "Rules, maps, art and music", lines = { --[[tr]] "The Kiln project" } },
    { heading = --[[tr]] "German translation", lines = { --[[tr]] "By a language model; not reviewed" } },
  },
}
