-- Cuts, flips and joins pictures.

local pictures = {}

---@class Picture
---@field width integer
---@field [integer] string Its rows from the top, with four bytes a pixel.

local CLEAR = "\0\0\0\0"

---@param image kiln.Image
---@param left integer
---@param top integer
---@param width integer
---@param height integer
---@return Picture
function pictures.cut(image, left, top, width, height)
  local picture = { width = width }
  for row = 1, height do
    local before = 4 * ((top + row - 1) * image.width + left)
    picture[row] = image.pixels:sub(before + 1, before + 4 * width)
  end
  return picture
end

---@param width integer
---@param height integer
---@param get_pixel fun(x: integer, y: integer): string Both count from 1.
---@return Picture
local function draw(width, height, get_pixel)
  local picture, pixels = { width = width }, {}
  for y = 1, height do
    for x = 1, width do
      pixels[x] = get_pixel(x, y)
    end
    picture[y] = table.concat(pixels)
  end
  return picture
end

---As Tiled does it: first across the diagonal from the top left, and then the other two ways.
---@param picture Picture
---@param flips { diagonal: boolean, horizontal: boolean, vertical: boolean }
---@return Picture
function pictures.flip(picture, flips)
  local width, height = picture.width, #picture
  if flips.diagonal then
    width, height = height, width
  end
  return draw(width, height, function(x, y)
    x, y = flips.horizontal and width + 1 - x or x, flips.vertical and height + 1 - y or y
    if flips.diagonal then
      x, y = y, x
    end
    return picture[y]:sub(4 * x - 3, 4 * x)
  end)
end

---@param picture Picture
---@param opacity number From 0 to 1.
---@param clear_colour string? Three bytes. Pixels of this colour become transparent.
---@return Picture
function pictures.fade(picture, opacity, clear_colour)
  return draw(picture.width, #picture, function(x, y)
    local colour, alpha = picture[y]:sub(4 * x - 3, 4 * x - 1), picture[y]:byte(4 * x)
    return colour == clear_colour and CLEAR or colour .. string.char(math.floor(alpha * opacity + 0.5))
  end)
end

---@param frames Picture[] All of one size.
---@param columns integer
---@return string png, integer rows
function pictures.encode_sheet(frames, columns)
  local width, height, rows = frames[1].width, #frames[1], (#frames + columns - 1) // columns
  local blank = draw(width, height, function() return CLEAR end)
  local pieces = {}
  for y = 0, rows * height - 1 do
    for column = 1, columns do
      pieces[#pieces + 1] = (frames[y // height * columns + column] or blank)[y % height + 1]
    end
  end
  return kiln.encode_png { width = columns * width, height = rows * height, pixels = table.concat(pieces) }, rows
end

return pictures
