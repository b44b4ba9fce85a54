-- Shows the fight that Battle runs.

local bearings = require "simulation/lib/bearings"
local cards = require "gui/hud/cards"
local fighters = require "simulation/lib/fighters"
local figures = require "gui/hud/figures"
local focus = require "gui/lib/focus"
local foe_marks = require "gui/hud/foe-marks"
local follow_camera = require "gui/lib/follow-camera"
local orders = require "gui/hud/orders"
local saving = require "gui/lib/saving"
local things = require "gui/lib/things"

---@class BattleMode: kiln.Mode
---@field fight? Fight As it was in the last frame.
---@field menu Orders
---@field figures Figure[]
local Battle = focus.new_mode("battle")

local TURNS_SHOWN = 7
local FADE_SECONDS = 0.35
local SIDE_YAW, PITCH, DISTANCE = -0.95, 0.42, 12 -- Of the camera: radians from the party's facing, and metres.
local ASIDE = 1 -- Metres that it looks towards the party's side, which the menu would cover.
local LEAN, CLOSING_IN = 0.3, 1.2 -- Towards an action: the share of the way, and metres nearer.

function Battle:reset()
  self.menu, self.figures = { panel = self.page:find("menu"), aimed = {} }, {}
  orders.close(self.menu)
end

---@param fight Fight
---@param seconds number
local function aim_camera(fight, seconds)
  local x, z = bearings.offset(fight.encounter, -ASIDE, 0)
  local shot = { x = x, y = kiln.height(fight.encounter) + 0.7, z = z, pitch = PITCH, distance = DISTANCE }
  shot.yaw = kiln.yaw(fight.encounter) + SIDE_YAW
  local subject = fight.action and fight.all[fight.action.targets[1]]
  if subject then
    shot.x, shot.z, shot.distance = x + LEAN * (subject.x - x), z + LEAN * (subject.z - z), DISTANCE - CLOSING_IN
  end
  follow_camera.aim(shot, seconds)
end

---@param fight Fight
function Battle:show_party(fight)
  local list = self.page:find("members")
  for index, fighter in ipairs(fight.all) do
    if not fighter.is_foe then
      local card = list:child(index) or list:add("member")
      cards.show(card, fighter)
      card:set { outline = index == fight.actor and "#ffe9ad" or nil, outline_width = index == fight.actor and 3 or nil }
    end
  end
end

---@param fight Fight
function Battle:show_turns(fight)
  local row, turns = self.page:find("turns"), fighters.forecast(fight.all, TURNS_SHOWN)
  row:set_count(#turns, "turn")
  for number, turn in ipairs(turns) do
    local fighter, side = fight.all[turn.index], number == 1 and 62 or 44
    row:child(number):set {
      picture = things.of_entity(fighter.entity).icon or "", width = side, height = side,
      fill = fighter.is_foe and "#7a2418e0" or "#26446be0", outline = number == 1 and "#ffe9ad" or "#0b111a",
    }
  end
end

---@param fight Fight
function Battle:show_action(fight)
  local banner = self.page:find("action")
  local is_ambush = fight.phase == "opening" and fight.is_ambush
  banner.visible = fight.action ~= nil or is_ambush
  if banner.visible then
    things.show(banner, is_ambush and { name = kiln.tr("First strike!") } or things.of_template(fight.action.template))
  end
end

---@param spoils kiln.Facts
function Battle:show_victory(spoils)
  for name, amount in pairs(spoils) do
    local row = self.page:find("spoils"):add("spoil")
    local experience = { name = kiln.tr("Experience"), icon = "icons/party.png" }
    things.show(row, name == "experience" and experience or things.of_template(name))
    row:find("amount").text = "+" .. amount
  end
  self.page:find("victory").visible = true
  self.page:find("collect"):focus()
  kiln.play_sound("victory")
end

function Battle:show_defeat()
  self.page:find("load").enabled = #kiln.saves() > 0
  self.page:find("again"):focus()
  kiln.play_sound("defeat")
end

---@param fight Fight
function Battle:begin_phase(fight)
  local is_over = fight.phase == "won" or fight.phase == "lost" or fight.phase == "fleeing"
  saving.is_over = fight.phase == "lost"
  self.page:find("defeat").visible = fight.phase == "lost"
  self.page:find("turns").visible = not is_over
  self.page:find("field").visible = fight.phase ~= "fading"
  self.page:find("cover"):fade(fight.phase == "fading" and 1 or 0, FADE_SECONDS)
  if not self.fight or self.fight.phase == "fading" then
    follow_camera.cut()
  end

  orders.close(self.menu)
  if fight.phase == "choosing" then
    orders.open(self.menu, fight)
  elseif fight.phase == "won" then
    self:show_victory(fight.spoils)
  elseif fight.phase == "lost" then
    self:show_defeat()
  end
end

---@param seconds number
function Battle:update(seconds)
  local fight = focus.keep("battle") and kiln.system("Battle").fight
  if not fight then
    return
  end
  if not self.fight or fight.phase ~= self.fight.phase or fight.turn ~= self.fight.turn then
    self:begin_phase(fight)
  end
  self.fight = fight
  if fight.phase ~= "fading" then
    aim_camera(fight, seconds)
  end
  self:show_party(fight)
  self:show_turns(fight)
  self:show_action(fight)
  figures.age(self.figures, seconds)
end

---@param canvas kiln.Canvas
function Battle:draw(canvas)
  local fight = self.fight
  if not fight or fight.phase == "fading" or kiln.loading() then
    return
  end
  if fight.phase == "choosing" then
    kiln.mark_ring(fight.all[fight.actor].entity, 0.7, "#ffe9ad", 3)
    for _, index in ipairs(self.menu.aimed) do
      local target = fight.all[index]
      local radius = kiln.get(target.entity, "Fighter").Size + 0.3
      kiln.mark_ring(target.entity, radius, target.is_foe and "#ff6a50" or "#8ef07a", 4)
      kiln.outline(target.entity)
    end
  end
  foe_marks.draw(canvas, fight)
  figures.draw(self.figures, canvas)
end

---@param name string
---@param data any
function Battle:notice(name, data)
  if name == "figure" then
    figures.add(self.figures, data)
  end
end

function Battle:back()
  if self.menu.go_back then
    self.menu.go_back()
  else
    kiln.push_mode("pause")
  end
end

function Battle.collect()
  kiln.command("collect")
end

function Battle.try_again()
  kiln.command("try_again")
end

function Battle.load_game()
  kiln.push_mode("load")
end

function Battle.give_up()
  kiln.set_modes("title")
end

function Battle.pointer() end

return Battle
