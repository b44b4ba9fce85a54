"""Connections with arguments, and the lever that opens a gate and brings out a wave with no Lua."""

import pytest

from support import ISLAND, replace, write
from test_outpost import GATE, KNIGHT, RAIDER, distance, play, select

GATEHOUSE, LEVER = "maps/gatehouse.xml", "props/lever"
AT_LEVER, AT_MUSTER, AWAY = (26, 28), (33, 29.5), (38, 22)

LISTENER = """
local Listener = kiln.component {
  name = "Listener",
  messages = { { name = "Began", help = "Once", arguments = { { key = "Number", type = "number" } } } },
  actions = {
    "Plain",
    { name = "Typed", arguments = {
      { key = "Count", type = "integer", default = 3, min = 1, max = 9 },
      { key = "Who", type = "entity" },
      { key = "Words", type = "text" },
    } },
    { name = "Dye", arguments = { { key = "Colour", type = "colour" }, { key = "Parts", type = "words" } } },
  },
}
function Listener:Dye(colour, parts) print("heard", colour[2], parts and parts[2]) end
function Listener:init() kiln.send(self.entity, "Began", 7) end
function Listener:Plain(...) print("heard", select("#", ...), ...) end
function Listener:Typed(count, who, words) print("heard", count, who, type(words), words) end
"""


def wire_listener(game, attributes):
    """Returns the connection's line."""
    write(game / "simulation/components/Listener.lua", LISTENER)
    entity = (
        '<Entity uid="901" name="Ear"><Template>logic/marker</Template><Position x="60" z="60"/><Components>'
        f'<Listener/><Connections><Wire on="Began" {attributes}/></Connections></Components></Entity>'
    )
    return replace(game / ISLAND, "</Entities>", entity + "\n</Entities>")


def list_heard(result):
    return [line.split("\t")[1:] for line in result.stdout.splitlines() if line.startswith("heard")]


@pytest.mark.parametrize(
    "attributes, expected",
    [
        ('call="Plain" argument="1, 2"', ["1", "1, 2"]),
        ('call="Typed"', ["3", "nil", "nil", "nil"]),
        ('call="Typed" argument="{data}, Ear, 12"', ["7", "901", "string", "12"]),
        ('call="Typed" argument=", , one, two"', ["3", "nil", "string", "one, two"]),
        ('call="Dye" argument="1 0.5 0"', ["0.5", "nil"]),
        ('call="Dye" argument="1 0.5 0, sail flag"', ["0.5", "flag"]),
    ],
)
def test_arguments_become_what_the_action_declares(programs, game, attributes, expected):
    wire_listener(game, attributes)
    assert list_heard(programs.player(game, "--headless", "--ticks", 2)) == [expected]


def test_delayed_arguments_outlast_a_save(programs, game, tmp_path):
    wire_listener(game, 'call="Typed" argument="5, Ear, late" delay="1"')
    assert list_heard(programs.player(game, "--headless", "--ticks", 5, "--save", tmp_path / "a.save")) == []
    resumed = programs.player(game, "--headless", "--ticks", 25, "--load", tmp_path / "a.save")
    assert list_heard(resumed) == [["5", "901", "string", "late"]]


def test_a_bad_argument_is_reported_at_its_line(programs, game):
    line = wire_listener(game, 'call="Typed" argument="12"')
    result = programs.kiln("check", game, status=1)
    assert f"{ISLAND}:{line}: an argument of Wire: Count must be at most 9, not 12" in result.stderr


def test_the_lever_opens_the_gate_and_calls_the_guards_once(programs, game):
    replace(game / "simulation/templates/characters/spearman.xml", "<Attack>", '<Attack disable="">')
    replace(game / "simulation/templates/characters/knight.xml", "<AlertRange>6", "<AlertRange>0")
    clicks = {1: AT_LEVER, 12: AT_LEVER, 14: AT_LEVER}
    events = play(programs, game, 17, clicks, [LEVER, GATE, RAIDER], GATEHOUSE)
    story = [event.what for event in events if event.who in (LEVER, GATE) and event.what not in ("Seen", "SceneEntered")]
    assert story == ["Pulled", "Opened", "Released", "Closed", "Pulled", "Opened"]
    assert select(events, LEVER, "Pulled")[0].subject == KNIGHT

    last_second = events[max(i for i, event in enumerate(events) if (event.who, event.what) == (GATE, "Seen")) - 4 :]
    guards = select(last_second, RAIDER, "Seen")
    assert len(guards) == 3 and all(distance(guard, AT_MUSTER) < 2.5 for guard in guards)


def test_a_click_elsewhere_calls_the_pull_off(programs, game):
    events = play(programs, game, 8, {1: AT_LEVER, 1.2: AWAY, 3: (27.5, 27)}, [LEVER, KNIGHT], GATEHOUSE)
    assert distance(select(events, KNIGHT, "Seen")[-1], AT_LEVER) < 2.5 and select(events, LEVER, "Pulled") == []
