-- Writes the tile set that all of a map's layers share, and a sprite for each tile that is placed freely.

local pictures = require("pictures")

local art = {}

-- Of one sheet in Kiln.
art.MOST_FRAMES = 2048

local DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'

local SHEET = [[
  <texture>%s</texture>
  <sheet columns="%d" rows="%d"/>
  <pixel_art/>
]]

local SPRITE = [[
<sprite version="1">
%s  <size width="%g" height="%g"/>
  <facing mode="ground"/>
%s</sprite>
]]

local ACTOR = [[
<actor version="1">
  <group>
    <variant>
      <sprite file="%s"/>
    </variant>
  </group>
</actor>
]]

---@param import Import
---@param name string
---@param frames Picture[]
---@param columns integer
---@return string elements
local function write_sheet(import, name, frames, columns)
  local path = ("art/textures/tiled/%s/%s.png"):format(import.job.name, name)
  local png, rows = pictures.encode_sheet(frames, columns)
  import.job.write(path, png)
  return SHEET:format(path, columns, rows)
end

---@param import Import
---@param looks Look[] In the order of their frames.
---@return string file Under art/tiles/.
function art.write_tile_set(import, looks)
  local frames, elements = {}, {}
  for _, look in ipairs(looks) do
    if look.rate then
      elements[#elements + 1] = ('  <animation first="%d" frames="%d" rate="%g"/>\n')
        :format(#frames, #look.frames, look.rate)
    end
    if look.is_solid then
      elements[#elements + 1] = ('  <solid first="%d" count="%d"/>\n'):format(#frames, #look.frames)
    end
    table.move(look.frames, 1, #look.frames, #frames + 1, frames)
  end

  -- With a power of two, the last row's blank frames cannot take the sheet over the limit.
  local columns = 1
  while columns * columns < #frames do
    columns = 2 * columns
  end
  local sheet, file = write_sheet(import, "tiles", frames, columns), import.job.name .. ".xml"
  import.job.write("art/tiles/" .. file, ('%s<tileset version="1">\n%s  <size width="%g"/>\n%s</tileset>\n')
    :format(DECLARATION, sheet, import.metres, table.concat(elements)))
  return file
end

---@param import Import
---@param key string Equal for equal looks.
---@param draw fun(): Look
---@param width number Pixels, or 0 for the picture's own.
---@param height number
---@return { template: string, width: number, height: number }
function art.get_sprite(import, key, draw, width, height)
  key = ("%s %g %g"):format(key, width, height)
  if not import.sprites[key] then
    import.n_sprites = import.n_sprites + 1
    local look, name = draw(), "sprite_" .. import.n_sprites
    local file = ("%s/%s.xml"):format(import.job.name, name)
    width, height = width > 0 and width or look.frames[1].width, height > 0 and height or #look.frames[1]
    local sheet = write_sheet(import, name, look.frames, math.ceil(math.sqrt(#look.frames)))
    local animation = look.rate and ('  <animation name="idle" frames="%d" rate="%g"/>\n'):format(#look.frames, look.rate)
    import.job.write("art/sprites/" .. file, DECLARATION .. SPRITE:format(sheet,
      width / import.cell_width * import.metres, height / import.cell_height * import.metres, animation or ""))
    import.job.write("art/actors/" .. file, DECLARATION .. ACTOR:format(file))
    import.sprites[key] = { template = "actor|" .. file, width = width, height = height }
  end
  return import.sprites[key]
end

return art
