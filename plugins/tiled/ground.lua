-- The terrain: level, and painted wherever a tile or its layer has the property "ground".

local tmx = require("tmx")

local ground = {}

local TEXELS, PAGE_SIDE = 4, 1024
local PAGE_CELLS = PAGE_SIDE // TEXELS
local PAINTED, BARE = "\255\255\255\255", "\0\0\0\0"

---@class Ground
---@field known table<string, true> The project's ground types.
---@field base string What lies under everything.
---@field used string[] In order of first use.
---@field cells table<integer, string> By row from the south and column.

---@param import Import
---@param property Property
---@return string
function ground.check(import, property)
  if not import.ground.known[property.value] then
    tmx.fail(property.node, kiln.tr("no ground type “%s” under art/terrains/"), property.value)
  end
  return property.value
end

---@param import Import
---@param map Node
function ground.start(import, map)
  local known, first = {}, nil
  for _, path in ipairs(import.job.files("art/terrains/", ".xml")) do
    local parts = tmx.split(path:sub(1, -#".xml" - 1), "/")
    if parts[#parts] ~= "terrains" then
      known[parts[#parts]], first = true, first or parts[#parts]
    end
  end
  import.ground = { known = known, used = {}, cells = {} }
  local property = tmx.find(tmx.properties(map), "ground")
  import.ground.base = property and ground.check(import, property) or known.grass and "grass" or first
  if not first then
    tmx.fail(map, kiln.tr("a map needs a ground type, and the project has none; make one first"))
  end
end

---@param import Import
---@param x integer
---@param z integer
---@param name string
function ground.paint(import, x, z, name)
  local used = import.ground.used
  import.ground.cells[z * import.width + x] = name
  for _, other in ipairs(used) do
    if other == name then
      return
    end
  end
  used[#used + 1] = name
end

---@param import Import
---@param name string
---@param page_x integer
---@param page_z integer
---@return string? png Nil if none of that ground is on the page.
local function encode_page(import, name, page_x, page_z)
  local west, south = page_x * PAGE_CELLS, page_z * PAGE_CELLS
  local width, depth = math.min(import.width - west, PAGE_CELLS), math.min(import.depth - south, PAGE_CELLS)
  local rows, has_paint = {}, false
  for z = south + depth - 1, south, -1 do
    local texels = {}
    for column = 1, width do
      local is_painted = import.ground.cells[z * import.width + west + column - 1] == name
      texels[column], has_paint = is_painted and PAINTED or BARE, has_paint or is_painted
    end
    local row = table.concat(texels)
    for _ = 1, TEXELS do
      rows[#rows + 1] = row
    end
  end
  if has_paint then
    return kiln.encode_png { width = width * TEXELS, height = depth * TEXELS, pixels = table.concat(rows) }
  end
end

---Writes the alpha pages, and adds <Terrain> to the map's lines.
---@param import Import
---@param lines string[]
function ground.write(import, lines)
  lines[#lines + 1] = ('  <Terrain tilesx="%d" tilesz="%d" tilesize="%g" texels="%d" minheight="-32" maxheight="96">')
    :format(import.width, import.depth, import.metres, TEXELS)
  lines[#lines + 1] = ('    <Layer id="base" type="%s"/>'):format(kiln.escape_xml(import.ground.base))
  for number, name in ipairs(import.ground.used) do
    if name ~= import.ground.base then
      lines[#lines + 1] = ('    <Layer id="ground%d" type="%s"/>'):format(number, kiln.escape_xml(name))
      for page_z = 0, (import.depth - 1) // PAGE_CELLS do
        for page_x = 0, (import.width - 1) // PAGE_CELLS do
          local png = encode_page(import, name, page_x, page_z)
          if png then
            import.job.write(("maps/%s.terrain/ground%d_%d_%d.png"):format(import.job.name, number, page_x, page_z), png)
          end
        end
      end
    end
  end
  lines[#lines + 1] = "  </Terrain>"
end

return ground
