"""Hearthhold's rules, each on a flat map with a few things on it."""

import itertools
import math

import pytest

from arena import Arena, entity, wall

HALL = entity(10, "structures/town_hall", 30, 30, player=1)
RICH = entity(9, "logic/rules", components="<Rules><Wood>1000</Wood><Gold>1000</Gold></Rules>")

# `steps` has a function for each second at which something is to happen.
SCRIPT = """
local economy = require "simulation/lib/economy"
local function order(name, data)
  data.name, data.player = name, data.player or 1
  kiln.system("Commands"):command(data)
  kiln.system("Match"):command(data)
end
local function funds() return economy.account(1).wood, economy.account(1).gold end
local function all(class, player) return kiln.find_all { class = class, player = player } end
local function count_living(player) return #all("Living", player) end
local function health(entity) return kiln.get(entity, "Health").points end
local steps = { %s }
function Director:init() for seconds in pairs(steps) do kiln.after(self, seconds, "step", seconds) end end
function Director:step(seconds) steps[seconds]() end
"""


@pytest.fixture
def play(programs, tmp_path):
    programs.kiln("new", tmp_path / "game", "--template", "strategy")
    arena = Arena(programs, tmp_path / "game")

    def run(steps, *entities, **options):
        table = ", ".join(f"[{seconds}] = function() {code} end" for seconds, code in steps.items())
        return arena.run(SCRIPT % table, *entities, ticks=20 * max(steps) + 2, **options)

    return run


def squad(first, template, count, x, z, player):
    return [entity(first + i, f"units/{template}", x + i % 5 * 1.5, z + i // 5 * 1.5, player=player) for i in range(count)]


def test_a_worker_fells_one_tree_after_another_and_brings_all_of_it_home(play):
    trees = [entity(20 + i, "nature/oak", 45 + 4 * i, 30, "<Supply><Amount>15</Amount></Supply>") for i in range(2)]
    steps = {
        1: 'order("gather", { units = { 11 }, target = 20 })',
        15: 'print(kiln.get(11, "Gatherer").load, funds())',
        90: 'print(#all("wood"), #all("Litter"), kiln.get(11, "Agent").running, funds())',
    }
    assert play(steps, HALL, *squad(11, "worker", 1, 40, 30, 1), *trees) == ["12.0 200 200", "0 2 nil 230 200"]


def test_an_order_that_is_queued_behind_gathering_waits_for_one_load(play):
    steps = {
        1: 'order("gather", { units = { 11 }, target = 20 })'
        ' order("move", { units = { 11 }, x = 40, z = 45, queued = true })',
        40: 'print(string.format("%.0f %.0f", kiln.position(11)), funds())',
    }
    assert play(steps, HALL, *squad(11, "worker", 1, 40, 30, 1), entity(20, "nature/oak", 45, 30)) == ["40 45 212 200"]


def test_a_house_rises_from_its_foundation_and_then_gives_room(play):
    steps = {
        1: 'order("build", { units = { 11, 12 }, template = "structures/house", x = 50.3, z = 29.8 })',
        8: 'local site = all("Foundation")[1] print(kiln.position(site))'
        " print(kiln.altitude(kiln.children(site)[1]) < -1, health(site) < 300, economy.count_population(1))",
        20: 'local house = all("Structure")[2] print(#kiln.children(house), health(house), economy.count_population(1))'
        ' print(#all("Litter"), funds())',
    }
    lines = play(steps, HALL, *squad(11, "worker", 2, 49, 30, 1), entity(20, "nature/flowers", 50, 31))
    assert lines == ["50.0 30.0", "true true 2 10", "0 400.0 2 16", "0 140 200"]


def test_a_plot_must_be_seen_dry_free_on_the_map_and_paid_for(play):
    def attempt(template, x, z):
        return f'order("build", {{ units = {{ 11 }}, template = "structures/{template}", x = {x}, z = {z} }}) '

    places = [(36, 30), (45, 30), (90, 90), (1, 30)]
    refused = "".join(attempt("house", x, z) for x, z in places) + attempt("town_hall", 30, 48)
    count = 'print(#all("Foundation"), funds())'
    things = [HALL, *squad(11, "worker", 1, 40, 36, 1), entity(20, "nature/oak", 46.5, 31)]
    assert play({1: refused + count, 2: attempt("house", 40, 40) * 2 + count}, *things) == ["0 200 200", "1 140 200"]


def test_training_costs_refunds_waits_for_room_and_follows_the_rally_point(play):
    train = 'order("train", { building = 10, template = "units/worker" }) '
    steps = {
        1: train * 8 + 'order("rally", { building = 10, x = 50, z = 30, target = 20 }) print(funds())',
        2: 'order("cancel", { building = 10, index = 6 }) print(funds())',
        80: 'local hall = kiln.get(10, "Trainer") print(#hall.queue, hall.needs_room, economy.count_population(1))'
        ' print(kiln.get(all("Worker")[2], "Gatherer").resource, economy.account(1).statistics.gold > 0)',
    }
    things = [HALL, RICH, entity(20, "nature/gold_mine", 50, 30), *squad(30, "spearman", 8, 30, 50, 1)]
    assert play(steps, *things) == ["1000 700", "1000 750", "3 true 10 10", "gold true"]


@pytest.mark.full
def test_a_hurt_building_burns_until_it_is_repaired_and_a_dead_one_leaves_rubble(play):
    steps = {
        1: 'kiln.call(20, "Hurt", 300)',
        2: 'print(#kiln.children(20)) order("repair", { units = { 11 }, target = 20 })',
        45: 'print(#kiln.children(20), health(20)) order("demolish", { building = 20 })',
        46: 'print(kiln.get(all("Litter")[1], "VisualActor").Actor, kiln.is_clear(50, 30, 4, 4, "building"), funds())',
    }
    lines = play(steps, entity(20, "structures/house", 50, 30, player=1), *squad(11, "worker", 1, 44, 30, 1))
    assert lines == ["2", "0 400.0", "structures/rubble_house.xml true 200 200"]


@pytest.mark.full
@pytest.mark.parametrize(
    "winner, n_winners, loser, n_losers",
    [("archer", 10, "spearman", 12), ("spearman", 4, "catapult", 1), ("catapult", 3, "archer", 10)],
)
def test_each_kind_of_soldier_beats_another_of_the_same_price(play, winner, n_winners, loser, n_losers):
    advance = 'for _, unit in ipairs(all("Unit")) do kiln.call(unit, "Order", { task = "Walk", x = 50, z = 50 }) end'
    armies = squad(10, winner, n_winners, 47, 20, 1) + squad(40, loser, n_losers, 47, 80, 2)
    assert play({1: advance, 90: "print(count_living(1) > 0, count_living(2))"}, *armies) == ["true 0"]


@pytest.mark.full
def test_a_tower_shoots_only_once_it_is_built_and_a_catapult_outranges_it(play):
    unbuilt = entity(10, "structures/tower", 20, 20, "<Building><Progress>0.9</Progress></Building>", player=2)
    towers = [unbuilt, entity(11, "structures/tower", 80, 20, player=2), entity(12, "structures/tower", 50, 90, player=2)]
    units = squad(20, "worker", 1, 20, 30, 1) + squad(21, "worker", 1, 80, 30, 1) + squad(22, "catapult", 1, 50, 63.5, 1)
    steps = {60: "print(health(20), kiln.exists(21), health(22), kiln.exists(12))"}
    assert play(steps, *towers, *units) == ["40.0 false 160.0 false"]


@pytest.mark.parametrize("command, survives", [("move", "true"), ("attack_move", "false")])
def test_only_an_advance_stops_to_fight(play, command, survives):
    steps = {
        1: f'order("{command}", {{ units = {{ 10 }}, x = 90, z = 50 }})'
        ' order("move", { units = { 10 }, x = 90, z = 20, queued = true })',
        70: 'print(count_living(2) > 0, string.format("%.0f %.0f", kiln.position(10)))',
    }
    assert play(steps, *squad(10, "spearman", 1, 10, 50, 1), *squad(20, "worker", 1, 50, 54, 2)) == [f"{survives} 90 20"]


@pytest.mark.full
@pytest.mark.parametrize("shape, rows", [("line", [9]), ("box", [3, 3, 3]), ("wedge", [1, 3, 5])])
def test_a_group_arrives_in_its_formation_with_spears_in_front(play, shape, rows):
    steps = {
        1: f'order("move", {{ units = all("Unit"), x = 51.5, z = 70, formation = "{shape}" }})',
        30: 'for _, unit in ipairs(all("Unit")) do print(select(2, kiln.position(unit))) end',
    }
    lines = play(steps, *squad(10, "spearman", 4, 49, 18, 1), *squad(20, "archer", 5, 49, 22, 1))
    ranks = [math.floor((70 - float(z)) / 1.7 + 0.5) for z in lines]
    assert [ranks.count(rank) for rank in sorted(set(ranks))] == rows
    assert max(ranks[:4]) <= min(ranks[4:])


def track(play, goal, seconds, *things):
    """Where the units are at each second of a march in line."""
    report = 'for _, unit in ipairs(all("Unit")) do print(kiln.position(unit)) end'
    steps = {second: report for second in range(2, seconds + 2)}
    steps[1] = f'order("move", {{ units = all("Unit"), x = {goal[0]}, z = {goal[1]}, formation = "line" }})'
    places = [complex(*map(float, line.split())) for line in play(steps, *things)]
    count = len(places) // seconds
    return [places[first : first + count] for first in range(0, len(places), count)]


def measure_width(places):
    return max(at.real for at in places) - min(at.real for at in places)


def test_a_route_goes_round_a_wall_and_ends_at_its_goal(play):
    show = 'for _, at in ipairs(kiln.route(%s)) do print(string.format("%%.0f %%.0f", at.x, at.z)) end '
    lines = play({1: show % "10, 10, 20, 30" + show % "60, 10, 60, 90"}, wall(5, 40, 50, 80, 10))
    assert (lines[0], lines[-1]) == ("20 30", "60 90")
    assert lines[1:-1] and all(80 <= int(line.split()[0]) <= 82 for line in lines[1:-1])


def test_a_scattered_group_takes_one_of_two_gaps(play):
    walls = [wall(5, 50, 55, 50, 6), wall(6, 8, 55, 16, 6), wall(7, 92, 55, 16, 6)]
    units = squad(10, "spearman", 6, 32, 10, 1) + squad(20, "archer", 6, 62, 10, 1)
    moments = track(play, (50, 90), 70, *walls, *units)
    assert len({at.real < 50 for places in moments for at in places if 52 < at.imag < 58}) == 1
    assert all(abs(at - (50 + 90j)) < 10 for at in moments[-1])


@pytest.mark.full
def test_a_line_holds_in_the_open_narrows_in_a_pass_and_waits_for_its_catapults(play):
    walls = [wall(5, 23, 60, 46, 10), wall(6, 77, 60, 46, 10)]
    engines = [entity(60 + i, "units/catapult", 48 + 4 * i, 4, player=1) for i in range(2)]
    units = squad(10, "spearman", 10, 47, 12, 1) + squad(30, "archer", 10, 47, 8, 1) + engines
    moments = track(play, (50, 95), 65, *walls, *units)
    in_the_open = next(places for places in moments if places[0].imag > 36)
    assert measure_width(in_the_open) == pytest.approx(9 * 1.7, abs=1)
    assert max(at.imag for at in in_the_open[:10]) - min(at.imag for at in in_the_open[:10]) < 1
    assert measure_width(moments[-1]) == pytest.approx(9 * 1.7, abs=1) and moments[-1][0].imag > 94
    for places in moments[8:]:
        assert max(at.imag for at in places) - min(at.imag for at in places) < 16
        assert min(abs(a - b) for a, b in itertools.combinations(places[:20], 2)) > 0.7
        assert min(abs(a - b) for a in places[:20] for b in places[20:]) > 1.8
        assert abs(places[20] - places[21]) > 3


def test_no_command_raises_an_error_or_reaches_what_is_not_the_players(play):
    storm = """
      local junk = { 10, 11, 20, 21, 22, 1, 0, -1, 1.5, 1e300, 0 / 0, 1 << 62, "x", "units/worker", "structures/house",
        "units/none", "box", true, {}, { 11 }, { 21, 21, 10, 1, "x", {}, 1.5 }, { 11, 11, 12, 22 }, 40 }
      local names = { "move", "attack_move", "attack", "stop", "gather", "deliver", "repair", "build", "train", "cancel",
        "rally", "setup", "click" }
      for _ = 1, 20000 do
        local data = { player = math.random(10) == 1 and 3 or 1 }
        for _, key in ipairs { "units", "target", "building", "template", "x", "z", "index", "formation", "queued" } do
          data[key] = junk[math.random(#junk + 1)]
        end
        order(names[math.random(#names)], data)
      end
      for _, building in ipairs(junk) do if building ~= 10 then order("demolish", { building = building }) end end
      print(#kiln.get(20, "Trainer").queue, kiln.get(20, "Trainer").rally, kiln.get(21, "Agent").running, health(20))
    """
    theirs = [entity(20, "structures/town_hall", 85, 85, "<Identity replace=''/>", player=2)]
    things = [HALL, RICH, *squad(11, "worker", 2, 40, 30, 1), *theirs, *squad(21, "worker", 1, 70, 85, 2)]
    lines = play({1: storm, 20: "print(funds() >= 0)"}, *things, entity(22, "nature/oak", 45, 35))
    assert lines == ["0 nil nil 2000.0", "true"]


def test_a_player_falls_with_the_last_stronghold(play):
    rival = [entity(20, "structures/barracks", 80, 80, player=2), entity(21, "structures/house", 60, 80, player=2)]
    steps = {
        2: 'print(economy.account(1).outcome, economy.account(2).difficulty) kiln.call(20, "Hurt", 5000, 10)',
        5: "print(economy.account(1).outcome, economy.account(2).outcome, count_living(2))"
        " print(economy.account(1).statistics.razed)",
    }
    assert play(steps, HALL, *rival) == ["nil normal", "Player 1 wins after 2 s", "victory defeat 0", "1"]
