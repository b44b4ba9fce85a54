local game = require "gui/game"
local menu = require "gui/lib/menu"

---@class CreditsMode: kiln.Mode
local Credits = menu.new("credits")

local ENGINE = {
  heading = --[[tr]] "Made with Kiln",
  lines = {
    "Lua · SDL · GLib · OpenAL Soft · Ogg Vorbis · Theora",
    "FreeType · HarfBuzz · FriBidi · libxml2 · libpng",
    "Lato © Łukasz Dziedzic · DejaVu Sans © Bitstream, Inc.",
  },
}

---@param section { heading: string, lines: string[] }
function Credits:add(section)
  local column = self.page:find("sections"):add("section")
  column:find("heading").text = section.heading
  for _, line in ipairs(section.lines) do
    column:add("Label", { text = line, wrap = true, text_align = "centre" })
  end
end

function Credits:reset()
  menu.keep_backdrop_running(self)
  local about = kiln.about()
  for _, section in ipairs(game.credits or { { heading = about.name, lines = { about.description } } }) do
    self:add(section)
  end
  self:add(ENGINE)
end

return Credits
