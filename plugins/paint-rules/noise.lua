-- Smooth noise that depends on nothing but the place, so that painting again gives the same edges.

local noise = {}

---@param x integer
---@param z integer
---@return number value From -1 to 1.
local function at_corner(x, z)
  local bits = x * 0x9E3779B97F4A7C15 + z * 0x2545F4914F6CDD1D
  bits = (bits ~ bits >> 32) * 0x2545F4914F6CDD1D
  return (bits >> 40) / 0x800000 - 1
end

---@param share number
---@return number
local function ease(share)
  return share * share * (3 - 2 * share)
end

---Adds one octave to a row of values.
---@param values number[]
---@param first integer The index before the row's first.
---@param width integer
---@param row integer
---@param period integer Vertices from one corner of the noise to the next.
---@param strength number
local function add_row(values, first, width, row, period, strength)
  local z, up = row // period, ease(row % period / period)
  local west = at_corner(0, z) * (1 - up) + at_corner(0, z + 1) * up
  for start = 0, width - 1, period do
    local x = start // period + 1
    local east = at_corner(x, z) * (1 - up) + at_corner(x, z + 1) * up
    for offset = 0, math.min(period, width - start) - 1 do
      local index, across = first + start + offset + 1, offset / period
      values[index] = (values[index] or 0) + strength * (west + (east - west) * across * across * (3 - 2 * across))
    end
    west = east
  end
end

---@param area kiln.Grid It starts at the map's western edge.
---@return number[] values One for each vertex, from -1 to 1.
function noise.cover(area)
  local values = {}
  for row = 0, area.depth - 1 do
    add_row(values, row * area.width, area.width, area.row + row, 9, 0.6)
    add_row(values, row * area.width, area.width, area.row + row, 2, 0.4)
  end
  return values
end

return noise
