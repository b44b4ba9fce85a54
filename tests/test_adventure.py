"""Lanternfall, played from its first scene to its ending by the commands that its screens give."""

import json

import pytest

from arena import Arena, entity
from pilgrimage import BY_FORCE, KINDLY, RASHLY, send_pilgrim

TICKS = 11000


@pytest.fixture
def lanternfall(programs, tmp_path):
    programs.kiln("new", tmp_path / "game", "--template", "adventure")
    return tmp_path / "game"


def read(result):
    """The battles and the ending, and then the last state."""
    assert result.stderr == ""
    *lines, state = result.stdout.splitlines()
    return [line.split("\t") for line in lines], json.loads(state)


def play(programs, game, ticks, *arguments):
    return read(programs.player(game, "--headless", "--ticks", ticks, *arguments))


def test_the_story_ends_alike_unbroken_after_a_save_and_from_an_export(programs, lanternfall, tmp_path):
    send_pilgrim(lanternfall, KINDLY)
    events, state = play(programs, lanternfall, TICKS)
    assert [event[:2] for event in events[:-1]] == [["won", "Wolves"], ["won", "Slimes"], ["won", "Vault"]]
    name, _, party, spared = events[-1]
    assert (name, party, spared) == ("ending", "3", "1")

    save = tmp_path / "middle.ksave"
    before, _ = play(programs, lanternfall, TICKS // 2, "--save", save)
    after, resumed = play(programs, lanternfall, TICKS // 2, "--load", save)
    assert before and before + after == events and resumed == state

    programs.kiln("export", lanternfall, "--target", "linux", "-o", tmp_path / "out", "--referenced-only")
    assert read(programs.run(tmp_path / "out/game", "--headless", "--ticks", TICKS)) == (events, state)


@pytest.mark.slow
def test_a_save_at_any_moment_goes_on_to_the_same_end(programs, lanternfall, tmp_path):
    """The pieces begin in cut-scenes, dialogues, fades and battles."""
    send_pilgrim(lanternfall, BY_FORCE)
    events, state = play(programs, lanternfall, TICKS)
    assert [event[1] for event in events[:-1]] == ["Wolves", "Slimes", "Camp", "Vault"]
    assert events[-1][2:] == ["3", "0"]

    save = tmp_path / "piece.ksave"
    play(programs, lanternfall, 275, "--save", save)
    pieces = [play(programs, lanternfall, 275, "--load", save, "--save", save) for _ in range(TICKS // 275 - 1)]
    assert pieces[-1][1] == state


@pytest.mark.full
def test_going_alone_and_careless_is_fatal(programs, lanternfall):
    send_pilgrim(lanternfall, RASHLY)
    assert play(programs, lanternfall, 6000)[0] == [["lost", "Slimes"]]


# It prints each battle's phases, and gives the next of its orders whenever one is wanted.
GENERAL = """
local story = require "simulation/lib/story"
local orders = { %s }
function Director:init() self.count = 0 kiln.after(self, 0.5, "begin") end
function Director:begin() kiln.call(kiln.find("Den"), "Ambush") end
function Director:tick()
  local battle = kiln.system("Battle")
  local phase = battle.fight and battle.fight.phase or "none"
  if phase ~= self.phase and (phase == "won" or phase == "lost" or phase == "none") then
    print(phase, #kiln.find_all { component = "Foe" }, story.get("items/coins"), story.get("items/potion"))
  end
  self.phase = phase
  local order = (phase == "choosing" or phase == "won" or phase == "lost") and orders[self.count + 1]
  if order then
    self.count = self.count + 1
    battle:command { name = order[1], ability = order[2], target = order[3], turn = battle.fight.turn }
  end
end
"""


def foe(uid, fighter):
    return entity(uid, "foes/wolf", 50, 75 + uid, f"<Foe><Encounter>Den</Encounter></Foe><Fighter>{fighter}</Fighter>")


def fight(programs, game, orders, *foes):
    field = [entity(2, x=50, z=50, name="Entrance"), entity(3, "logic/encounter", 50, 52, name="Den")]
    return Arena(programs, game).run(GENERAL % orders, *field, *foes, ticks=900)[1:]


def test_fleeing_loses_no_loot_and_orders_that_are_not_allowed_do_nothing(programs, lanternfall):
    cheats = '{ "act", "abilities/flare", 2 }, { "act", "items/feather", 1 }, { "act", "abilities/attack", 1 }'
    orders = f'{cheats}, {{ "collect" }}, {{ "act", "abilities/attack", 3 }}, {{ "flee" }}'
    foes = [foe(4, "<Health>500</Health><Speed>1</Speed>"), foe(5, "<Health>1</Health><Speed>1</Speed>")]
    assert fight(programs, lanternfall, orders, *foes) == ["none 2 15 2"]


@pytest.mark.full
def test_a_lost_battle_is_tried_again_and_won(programs, lanternfall):
    orders = '{ "act", "abilities/guard" }, ' * 3 + '{ "try_again" }, { "act", "abilities/attack", 2 }, { "collect" }'
    lines = fight(programs, lanternfall, orders, foe(4, "<Health>1</Health><Attack>900</Attack><Speed>6</Speed>"))
    assert lines[-3:] == ["lost 1 15 2", "won 1 15 2", "none 0 21 2"]
