"""Beacon Bay's rules, each on a small meadow; and whole games, played by its computer player with real commands."""

import json
import re

import pytest

from arena import Arena
from support import ROOT, write

GAME = ROOT / "templates/colony"
MINUTE = 60 * 10
COMPUTER = "--setup", '{"computer": true}'

MEADOW = """
local coast = require "maps/random/parts/coast"
local function put(template, x, z) kiln.place { template = template, at = { x = x + 0.5, z = z + 0.5 }, player = 1 } end
local function lay(layer, kind, x1, z1, x2, z2)
  for z = z1, z2 or z1 do for x = x1, x2 or x1 do kiln.set_tile(layer, { x = x + 0.5, z = z + 0.5 }, kind) end end
end
local function ring(kind, x1, z1, x2, z2)
  lay("walls", kind, x1, z1, x2, z2) lay("walls", nil, x1 + 1, z1 + 1, x2 - 1, z2 - 1)
end
return { label = "Meadow", generate = function() coast.create(48, 48) put("structures/hearth", 20, 20) %s end }
"""

# `steps` has a function for each second at which something is to happen.
DIRECTOR = """
local Director = kiln.component { name = "Director" }
local function order(name, x1, z1, x2, z2, template)
  kiln.system("Commands"):command { name = name, player = 1, x1 = x1, z1 = z1, x2 = x2, z2 = z2, template = template }
end
local function build(name, x1, z1, x2, z2) order("build", x1, z1, x2 or x1, z2 or z1, "structures/" .. name) end
local function all(component) return kiln.find_all { component = component } end
local function colony() return kiln.system("Colony") end
local function first(component) return kiln.get(all(component)[1], component) end
local function raid(fields) kiln.spawn("logic/raids", { x = 1, z = 1, components = { Raids = fields } }) end
local function queues()
  local words = {}
  for _, name in ipairs { "reactive", "immediate", "long_term" } do
    local stack = kiln.get(colony().people[1], "Agent").queues[name][1]
    local spent = stack and stack[2] and stack[2].spent
    table.insert(words, stack and stack[1].task .. (spent and string.format(":%%.1f", spent) or "") or "-")
  end
  return table.concat(words, " ")
end
local steps = { %s }
function Director:init() for seconds in pairs(steps) do kiln.after(self, seconds, "step", seconds) end end
function Director:step(seconds) steps[seconds]() end
"""

STOCKPILE = 'lay("floors", "stockpile", 16, 19, 17, 21)'
WOOD = 'put("goods/wood", 17, 20)'
CAMP = 'put("logic/raider_camp", 40, 20)'


def people(*names):
    return " ".join(f'put("people/{name}", {19 + number}, 18)' for number, name in enumerate(names))


@pytest.fixture
def play(programs, tmp_path):
    def run(steps, *things):
        table = ", ".join(f"[{seconds}] = function() {code} end" for seconds, code in steps.items())
        mod = tmp_path / "trial"
        write(mod / "mod.json", json.dumps({"name": "trial", "version": "1", "dependencies": [], "kiln": {"format": 1}}))
        write(mod / "maps/random/meadow.lua", MEADOW % " ".join(things))
        write(mod / "simulation/components/Director.lua", DIRECTOR % table)
        write(mod / "simulation/system/director.xml", "<Entity><Director/></Entity>")
        options = "--mod", mod, "--map", "maps/random/meadow.lua", "--headless", "--ticks", int(10 * max(steps)) + 2
        return programs.player(GAME, *options).stdout.replace("\t", " ").splitlines()[:-1]

    return run


def test_the_template_has_no_problems(programs):
    assert json.loads(programs.kiln("check", GAME, "--json").stdout)["problems"] == []


def test_a_raid_interrupts_a_meal_that_interrupted_building_and_both_resume(play):
    show = 'print(queues(), first("Site") and string.format("%.1f", first("Site").worked))'
    steps = {
        1: 'build("hearth", 22, 22) first("Site").work_time = 12 first("Site"):supply("stone", 6)',
        10: show + ' first("Needs").Food = 0.1',
        17: show + " raid { FirstTime = 0, Size = 1 }",
        22: show,
        24: show + ' kiln.call(all("Raider")[1], "Kill")',
        27: show,
        32: show,
        40: 'print(#all("Site"), #all("Fire"), colony().statistics.meals, colony().statistics.slain)',
    }
    assert play(steps, people("tilda"), STOCKPILE, WOOD, 'put("goods/food", 17, 21)', CAMP) == [
        "- - Build:5.6 5.6",
        "- Eat:3.2 Build:7.2 7.2",
        "Defend Eat:3.2 Build:7.2 7.2",
        "Defend Eat:3.2 Build:7.2 7.2",
        "- Eat:4.8 Build:7.2 7.2",
        "- - Build:9.6 9.6",
        "0 2 1 1",
    ]


def test_a_job_is_claimed_once_and_its_goods_reach_the_stockpile(play):
    busy = 'local n = 0 for _, each in ipairs(colony().people) do n = n + (kiln.get(each, "Colonist").job and 1 or 0) end'
    steps = {1: 'order("gather", 0, 0, 40, 40)', 6: busy + " print(n)", 25: 'print(#all("Plant"), colony().stock.wood)'}
    assert play(steps, people("bram", "wren", "remy"), STOCKPILE, 'put("nature/oak", 26, 20)') == ["1", "0 10"]


def test_rock_is_mined_from_its_face_inwards(play):
    steps = {1: 'order("mine", 24, 20, 26, 20)', 50: "print(colony().stock.stone, colony().stock.copper)"}
    crag = 'lay("walls", "rock", 24, 18, 28, 22) lay("walls", "ore", 26, 20)'
    assert play(steps, people("idris"), STOCKPILE, crag) == ["8 2"]


def test_work_that_cannot_be_reached_jams_nobody_and_is_done_once_it_can(play):
    pen = 'ring("palisade", 23, 17, 29, 23) for x = 24, 28 do for z = 18, 22 do put("nature/pine", x, z) end end'
    show = 'print(colony().statistics.wood, colony().unreachable, (kiln.tile("notes", 24.5, 20.5)))'
    steps = {1: 'order("gather", 0, 0, 40, 40)', 30: show + ' build("door", 23, 20)', 70: show}
    lines = play(steps, people("bram"), STOCKPILE, pen, 'put("nature/oak", 8, 20)')
    assert lines[0] == "10 25 unreachable" and int(lines[1].split()[0]) > 10 and lines[1].endswith("nil")


def test_a_colonist_who_is_walled_in_does_not_keep_work_from_the_others(play):
    steps = {1: 'order("gather", 0, 0, 40, 40)', 25: "print(colony().stock.wood, colony().unreachable)"}
    cell = 'ring("stone_wall", 28, 19, 30, 21) put("people/bram", 29, 20)'
    assert play(steps, cell, people("remy"), STOCKPILE, 'put("nature/oak", 26, 20)') == ["10 0"]


def test_walls_wait_for_wood_and_a_cancelled_plan_gives_it_back(play):
    show = 'print(#all("Site"), #kiln.find_all { class = "Barrier" }, colony().stock.wood, colony().wanted.wood)'
    steps = {
        1: 'build("palisade", 22, 24, 25, 24) build("bed", 28, 28)',
        30: show + ' order("cancel", 28, 28, 28, 28)',
        45: show + " print(kiln.is_tile_solid(25.5, 24.5))",
    }
    assert play(steps, people("tilda"), STOCKPILE, WOOD) == ["1 4 0 2", "0 4 4 0", "true"]


def test_a_field_feeds_a_colonist_and_without_one_the_game_is_lost(play):
    steps = {300: "print(colony().outcome, colony().statistics.meals > 1)"}
    assert play(steps, people("posy"), 'lay("floors", "field", 23, 20, 24, 21)') == ["nil true"]
    assert play(steps, people("posy")) == ["defeat false"]


def test_a_door_lets_colonists_through_and_holds_raiders_until_it_breaks(play):
    fort = 'ring("stone_wall", 15, 15, 25, 25) lay("walls", "door", 25, 20) put("people/remy", 30, 20)'
    show = 'local who = colony().people[1] print(kiln.position(who) < 25, kiln.get(who, "Health").points, #all("Doorway"))'
    harmless = 'kiln.set(colony().people[1], "Attack", { Damage = 0 })'
    steps = {1: harmless + " raid { FirstTime = 0, Size = 1, Patience = 200 }", 50: show, 64: show}
    held, broken = play(steps, fort, CAMP)
    assert held == "true 70.0 1" and broken.endswith(" 0") and float(broken.split()[1]) < 70


def test_raiders_break_a_wall_where_there_is_no_door_and_it_is_planned_again(play):
    steps = {
        1: 'kiln.set(colony().people[1], "Attack", { Damage = 0 }) raid { FirstTime = 0, Size = 4 }',
        70: 'print(40 - #kiln.find_all { class = "Barrier" } == #all("Site"), first("Site").Template, colony().outcome)',
    }
    assert play(steps, 'ring("palisade", 15, 15, 25, 25)', people("remy"), CAMP) == ["true structures/palisade defeat"]


def test_raids_are_announced_and_grow(play):
    show = 'print(first("Raids").coming and first("Raids").coming.size, #all("Raider"))'
    steps = {1: "raid { FirstTime = 20, Interval = 40, WarningTime = 10, Size = 1, Growth = 2 }"}
    steps |= dict.fromkeys((5, 15, 23, 55, 63), show)
    assert play(steps, people("bram", "posy", "remy"), CAMP) == ["nil 0", "1 0", "nil 1", "3 0", "nil 3"]


def test_a_spare_bed_brings_a_castaway_at_dawn(play):
    beds = 'put("structures/bed", 22, 23) put("structures/bed", 23, 23) put("props/wreck", 20, 10)'
    steps = {1: 'kiln.broadcast("Dawn")', 2: 'kiln.broadcast("Dawn")', 3: "print(#colony().people)"}
    assert play(steps, people("bram"), beds) == ["2"]


def test_commands_that_make_no_sense_change_nothing(play):
    nonsense = """
      order("field", -9, -9, -2, -2) order("mine", "a", {}, 1, 2) order("stockpile", 0, 0, 1e9, 1e9) order("gather")
      order("build", 5, 5, 5, 5, "people/raider") build("bed", 20, 20) build("beacon", 0, 0) order("ignite") order("rally")
      for _, who in ipairs { 0, -1, 1e300, "x", 99999 } do
        kiln.system("Commands"):command { name = "favour", player = 1, colonist = who, kind = "mine" }
      end
      build("beacon", 30, 30) build("beacon", 36, 36)
    """
    steps = {1: nonsense, 2: 'print(#all("Site"), kiln.tile("floors", 0.5, 0.5), first("Colonist").Favourite)'}
    assert play(steps, people("bram")) == ["1 nil gather"]


def finish(result):
    """How the game ended, after how many minutes; and the last line."""
    ending = re.search(r"(victory|defeat) after (\d+) s", result.stdout)
    return ending and (ending[1], int(ending[2]) / 60), json.loads(result.stdout.splitlines()[-1])


def test_the_game_ends_alike_unbroken_after_a_save_and_from_an_export(programs, tmp_path):
    game, save, ticks = tmp_path / "game", tmp_path / "middle.ksave", 11 * MINUTE
    programs.kiln("new", game, "--template", "colony")
    unbroken = finish(programs.player(game, "--headless", "--ticks", ticks, *COMPUTER))
    outcome, minutes = unbroken[0]
    assert outcome == "victory" and 7 < minutes < 11

    in_a_raid = 6 * MINUTE + 207
    programs.player(game, "--headless", "--ticks", in_a_raid, *COMPUTER, "--save", save)
    assert finish(programs.player(game, "--headless", "--ticks", ticks - in_a_raid, "--load", save)) == unbroken

    programs.kiln("export", game, "--target", "linux", "-o", tmp_path / "out", "--referenced-only")
    assert finish(programs.run(tmp_path / "out/game", "--headless", "--ticks", ticks, *COMPUTER)) == unbroken


@pytest.mark.full
@pytest.mark.parametrize("seed", range(1, 9))
def test_every_generated_bay_can_be_won(programs, seed):
    options = "--map", "maps/random/bay.lua", "--seed", seed, "--headless", "--ticks", 12 * MINUTE, *COMPUTER
    assert finish(programs.player(GAME, *options))[0][0] == "victory"


@pytest.mark.full
def test_a_map_without_the_games_layers_is_told_which_it_lacks(programs, tmp_path):
    programs.kiln("new", tmp_path / "bare", "--template", "colony")
    arena = Arena(programs, tmp_path / "bare")
    arena.write_map([])
    assert "in the Tiles tool: floors (floors.xml), litter (ground.xml)," in arena.play(2, status=1).stderr
