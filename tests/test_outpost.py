"""The blank template's obstacles and its outpost, played with clicks through kiln-player."""

import json
import math
from collections import namedtuple

import pytest

from support import ISLAND, changed_share, placeholder_share, replace, write

OUTPOST, SHRINE = "maps/outpost.xml", "maps/shrine.xml"
YARD, YARD_PAD, SHRINE_PAD, ALTAR, GROVE = (48, 57), (48, 63), (32, 27.5), (32, 33), (30, 41)
TICKS_PER_SECOND = 20

Event = namedtuple("Event", "who what subject x z")

# Prints each message that its entity hears, and once a second where that entity is.
WITNESS = """
local Witness = kiln.component { name = "Witness" }
function Witness:init() kiln.every(self, 1, "message", "Seen") end
function Witness:message(name, data)
  local subject = math.type(data) == "integer" and kiln.exists(data) and kiln.template(data) or kiln.scene()
  print("event", kiln.template(self.entity), name, subject, kiln.position(self.entity))
end
"""

CLICKER = """
local clicks, now = {{ {} }}, 0
return {{
  update = function(self, seconds)
    now = now + seconds
    if clicks[1] and now >= clicks[1].at then
      kiln.command("click", table.remove(clicks, 1))
    end
  end,
}}
"""


def add_to_template(game, template, xml):
    replace(game / f"simulation/templates/{template}.xml", "</Entity>", f"{xml}</Entity>")


def play(programs, game, seconds, clicks, witnesses, map_path=OUTPOST):
    """`clicks` gives the place that is clicked at each second."""
    write(game / "simulation/components/Witness.lua", WITNESS)
    for template in witnesses:
        add_to_template(game, template, "<Witness/>")
    listed = ", ".join(f"{{ at = {at}, x = {x}, z = {z} }}" for at, (x, z) in clicks.items())
    write(game / "gui/scripts/clicker.lua", CLICKER.format(listed))

    result = programs.player(game, "--map", map_path, "--headless", "--ticks", seconds * TICKS_PER_SECOND)
    assert result.stderr == ""
    rows = [line.split("\t")[1:] for line in result.stdout.splitlines() if line.startswith("event")]
    return [Event(who, what, subject, float(x), float(z)) for who, what, subject, x, z in rows]


def select(events, who, what):
    return [event for event in events if (event.who, event.what) == (who, what)]


def distance(event, place):
    return math.dist((event.x, event.z), place)


KNIGHT, RAIDER, ARCHER = "characters/knight", "characters/spearman", "characters/archer"
KEY, GATE = "props/key", "buildings/gate"


def test_check_finds_nothing(programs, game):
    result = programs.kiln("check", game)
    assert (result.stdout + result.stderr).strip() == "errors: 0, warnings: 0"
    assert json.loads((game / "mod.json").read_text())["kiln"]["start_map"] == ISLAND


@pytest.mark.parametrize("path", [OUTPOST, SHRINE])
def test_the_maps_draw_without_placeholders(programs, game, path):
    assert placeholder_share(programs.render(game, path, "--size", "320x180")) == 0


@pytest.mark.parametrize("actor", ["swordsman", "spearman", "archer"])
def test_soldiers_have_every_clip_that_base_plays(programs, game, actor):
    assert sorted(programs.show(game, f"art/actors/{actor}.xml")["animations"]) == ["attack", "death", "idle", "walk"]


def test_the_gate_has_an_open_variant(programs, game):
    template = f"simulation/templates/{GATE}.xml"
    closed = programs.render(game, template, "--size", "200x200")
    replace(game / template, "</Actor>", "</Actor><Selections>open</Selections>")
    assert changed_share(closed, programs.render(game, template, "--size", "200x200")) > 0.02


def test_the_hero_walks_around_a_cottage(programs, game):
    cottage, behind = (75, 58), (79.5, 58.9)
    events = play(programs, game, 10, {0: behind}, ["characters/hero"], ISLAND)
    assert min(distance(event, cottage) for event in events) > 2.5
    assert distance(events[-1], behind) < 1


def test_nothing_happens_until_the_player_clicks(programs, game):
    events = play(programs, game, 20, {}, [KNIGHT, RAIDER, ARCHER, GATE, KEY])
    assert {event.who for event in events} == {KNIGHT, ARCHER, GATE, KEY}
    assert {event.what for event in events} == {"Seen"}


def test_one_click_fetches_the_key_beats_the_raiders_and_opens_the_gate(programs, game):
    events = play(programs, game, 40, {0: YARD}, [KNIGHT, RAIDER, ARCHER, GATE, KEY])
    (taken,), (opened,) = select(events, KEY, "PickedUp"), select(events, GATE, "Opened")
    assert taken.subject == KNIGHT and distance(taken, GROVE) < 2 and events.index(taken) < events.index(opened)

    assert len(select(events, RAIDER, "Died")) == 4
    assert {event.subject for event in select(events, RAIDER, "Damaged")} == {ARCHER, KNIGHT}
    assert select(events, KNIGHT, "Damaged") and not select(events, KNIGHT, "Died")
    assert len({(event.x, event.z) for event in events if event.who == ARCHER}) == 2, "the archers keep their posts"
    assert distance(select(events, KNIGHT, "Seen")[-1], YARD) < 0.5


def test_without_the_key_the_walls_keep_him_out(programs, game):
    replace(game / OUTPOST, ' name="Key"', "")
    events = play(programs, game, 30, {0: YARD}, [KNIGHT, GATE])
    assert not select(events, GATE, "Opened")
    assert 48 < max(event.z for event in select(events, KNIGHT, "Seen")) < 49.5


def test_the_pads_lead_to_the_shrine_and_back_to_the_fort_as_it_was_left(programs, game):
    outside = (48, 44)
    events = play(programs, game, 60, {0: YARD_PAD, 40: ALTAR, 44: SHRINE_PAD, 50: outside}, [KNIGHT, GATE, RAIDER])
    there, back = select(events, KNIGHT, "SceneEntered")
    assert (there.subject, back.subject) == (SHRINE, OUTPOST)
    assert distance(there, SHRINE_PAD) < 0.1 and distance(back, YARD_PAD) < 0.1
    assert distance(select(events, KNIGHT, "Seen")[-1], outside) < 0.5
    assert len(select(events, GATE, "Opened")) == 1 and len(select(events, RAIDER, "Died")) == 4


def test_a_character_climbs_the_stair(programs, game):
    write(game / "simulation/templates/climber.xml", "<Entity><Position/><Character/><Climber/></Entity>")
    write(
        game / "simulation/components/Climber.lua",
        """local Climber = kiln.component { name = "Climber" }
        function Climber:init() kiln.drive(self.entity, 0, -1); kiln.after(self, 4, "report") end
        function Climber:report() print(string.format("%.2f", kiln.altitude(self.entity))) end""",
    )
    climber = '<Entity uid="1"><Template>climber</Template><Position x="55.5" z="55.7"/></Entity>'
    replace(game / OUTPOST, "</Entities>", f"{climber}</Entities>")
    assert programs.player(game, "--map", OUTPOST, "--headless", "--ticks", 90).stdout.splitlines()[0] == "2.10"
