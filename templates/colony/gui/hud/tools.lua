-- The bar of tools, and what a drag with one shows and does.
local cells = require "simulation/lib/cells"
local clock = require "gui/hud/clock"
local controls = require "gui/lib/controls"
local goods = require "simulation/lib/goods"
local plots = require "simulation/lib/plots"
local words = require "gui/hud/words"

local tools = {}

---@class Tool
---@field id string Also its key's command.
---@field name string
---@field help string
---@field icon? string
---@field colour? string Of its rectangle.
---@field template? string With a `structure` and a `blueprint`, for one that builds.
---@field structure? table
---@field blueprint? string An actor.

---@type Tool[]
local MARKERS = {
  { id = "gather", name = --[[tr]] "Chop and pick", colour = "#ffe9ad",
    help = --[[tr]] "Drag over trees for wood, and over bushes for berries." },
  { id = "mine", name = --[[tr]] "Mine", colour = "#ffe9ad",
    help = --[[tr]] "Drag over rock for stone. The orange veins are copper." },
  { id = "field", name = --[[tr]] "Field", colour = "#d4de6c",
    help = --[[tr]] "Drag over grass to grow pumpkins. Two cells feed one colonist." },
  { id = "stockpile", name = --[[tr]] "Stockpile", colour = "#fff4d8",
    help = --[[tr]] "Drag to say where goods are kept. Builders take only from stockpiles." },
}
local ERASERS = {
  { id = "dismantle", name = --[[tr]] "Dismantle", colour = "#ff8266",
    help = --[[tr]] "Drag over what is built, to have it taken down." },
  { id = "cancel", name = --[[tr]] "Call off", colour = "#ff8266",
    help = --[[tr]] "Drag over marks, plans, fields and stockpiles to remove them." },
}

local LONGEST_DRAG = 40 -- Metres.
local MOST_CHECKED = 200 -- Cells of a drag that are shown one by one.
local GROUP_GAP = "0 0 0 10"
local FREE, BARRED = "#86b4fa40", "#ff403070"

---@param play Play
---@param tool Tool
---@param starts_group boolean
local function add_button(play, tool, starts_group)
  local members = { id = tool.id, data = tool, margin = starts_group and GROUP_GAP or nil }
  play.page:find("tools"):add("tool", members):find("icon").picture = tool.icon or "icons/" .. tool.id .. ".png"
  play.tools[tool.id] = tool
end

---@param play Play
function tools.fill_bar(play)
  play.tools = {}
  for _, tool in ipairs(MARKERS) do
    add_button(play, tool, false)
  end
  local land = assert(kiln.system("Land"), "the rules have stopped; see the error of Land.lua")
  for number, template in ipairs(land.Structures) do
    local values = kiln.template_values(template)
    add_button(play, {
      id = "structure_" .. number, name = values.Identity.GenericName, help = values.Identity.Tooltip,
      icon = values.Portrait.Icon, template = template, structure = values.Structure,
      blueprint = values.VisualActor.FoundationActor,
    }, number == 1)
  end
  for number, tool in ipairs(ERASERS) do
    add_button(play, tool, number == 1)
  end

  local is_bound = {}
  for _, command in ipairs(kiln.input_commands()) do
    is_bound[command.name] = true
  end
  for _, button in ipairs(play.page:find("tools"):children()) do
    local key = is_bound[button.id] and controls.hint(button.id)
    button:find("key"):set { text = key or "", visible = key and true or false }
  end
end

---@param play Play
---@param tool? Tool
function tools.choose(play, tool)
  play.tool, play.anchor = tool, nil
  for _, button in ipairs(play.page:find("tools"):children()) do
    button.checked = tool ~= nil and button.id == tool.id
  end
end

---@param play Play
function tools.refresh(play)
  local tool = play.hovered_tool or play.tool
  play.page:find("explanation").visible = tool ~= nil and not play.anchor
  if tool then
    play.page:find("tool_name").text = kiln.tr(tool.name)
    play.page:find("tool_help").text = kiln.tr(tool.help)
    play.page:find("tool_cost").text = tool.structure and words.list_goods(goods.cost_of(tool.structure)) or ""
  end
end

---@param play Play
---@param place Place Of the pointer.
---@return Rectangle
local function get_area(play, place)
  local from = play.anchor or place
  return {
    x1 = from.x, x2 = math.max(from.x - LONGEST_DRAG, math.min(place.x, from.x + LONGEST_DRAG)),
    z1 = from.z, z2 = math.max(from.z - LONGEST_DRAG, math.min(place.z, from.z + LONGEST_DRAG)),
  }
end

---@param tool Tool
---@param area Rectangle
---@return string caption
local function show_plots(tool, area)
  local count, east, north = 0, tool.structure.Width / 2, tool.structure.Depth / 2
  for _, plot in ipairs(plots.lay_out(tool.structure, area)) do
    count = count + (plot.is_free and 1 or 0)
    if count <= MOST_CHECKED then
      kiln.mark_rectangle(plot.x - east, plot.z - north, plot.x + east, plot.z + north, plot.is_free and FREE or BARRED)
    end
    if plot.is_free and count <= MOST_CHECKED then
      kiln.show_actor(tool.blueprint, plot)
    end
  end
  return words.list_goods(goods.cost_of(tool.structure), count)
end

---@param tool Tool
---@param area Rectangle
---@return string caption
local function show_area(tool, area)
  local west, south, east, north = cells.bound(area)
  kiln.mark_rectangle(west, south, east + 1, north + 1, tool.colour .. "38", tool.colour)
  local is_zone = (tool.id == "field" or tool.id == "stockpile") and (east - west) * (north - south) <= MOST_CHECKED
  for _, cell in ipairs(is_zone and cells.list(area) or {}) do
    if not plots.can_zone(cell, tool.id) then
      local x, z = cells.middle(cell)
      kiln.mark_rectangle(x - 0.5, z - 0.5, x + 0.5, z + 0.5, BARRED)
    end
  end
  return string.format("%d × %d", east - west + 1, north - south + 1)
end

---Shows what letting go of the button would do.
---@param play Play
---@param place Place
---@return string caption For beside the pointer.
function tools.preview(play, place)
  return (play.tool.structure and show_plots or show_area)(play.tool, get_area(play, place))
end

---@param play Play
---@param place Place
function tools.apply(play, place)
  local tool, command = play.tool, get_area(play, place)
  command.template, play.anchor = tool.template, nil
  clock.command(play, tool.template and "build" or tool.id, command)
  kiln.play_sound("order")
  if tool.structure and tool.structure.IsUnique then
    tools.choose(play, nil)
  end
end

return tools
