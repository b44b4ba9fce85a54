"""Base's components for stories, added to entities of a blank project as a designer would."""

import pytest

from arena import entity, wall
from support import write

HERO = entity(2, "template_object", 50, 50, "<Character/><Avatar/><Faction><Group>hero</Group></Faction>", name="Hero")

# `steps` has a function for each moment at which something is to happen.
SCRIPT = """
local story = require "simulation/lib/story"
local function order(name, data)
  data = data or {}
  data.name, data.player = name, 1
  local receivers = { kiln.system("Conversation") }
  for _, kind in ipairs { "Avatar", "Shop", "Cutscene" } do
    for _, one in ipairs(kiln.find_all { component = kind }) do table.insert(receivers, kiln.get(one, kind)) end
  end
  for _, receiver in ipairs(receivers) do receiver:command(data) end
end
local function answer(choice) order("answer", { turn = kiln.system("Conversation").talk.turn, choice = choice }) end
local function shown()
  local talk, words = kiln.system("Conversation").talk, {}
  for _, choice in ipairs(talk and talk.choices or {}) do table.insert(words, choice.id) end
  print(talk and story.fill(talk.line.text) or "over", table.concat(words, ","))
end
local function place(one) print(string.format("%%.0f %%.0f", kiln.position(one))) end
local steps = { %s }
function Director:init() for seconds in pairs(steps) do kiln.after(self, seconds, "step", seconds) end end
function Director:step(seconds) steps[seconds]() end
"""

TOLL = """<Dialogue kiln="1" start="again hello">
  <Line id="hello" set="met" next="hub">You have
    {items/coins} coins.</Line>
  <Line id="again" if="met" next="hub">Back?</Line>
  <Branch id="hub" next="pay trade bye"/>
  <Choice id="pay" if="items/coins >= 5" set="items/coins -= 5" next="open">Pay.</Choice>
  <Choice id="trade" call="Trade" next="again">Trade.</Choice>
  <Choice id="bye">Bye.</Choice>
  <Line id="open" call="Open" target="Gate">Go on.</Line>
</Dialogue>"""


@pytest.fixture
def play(arena):
    def run(steps, *entities):
        table = ", ".join(f"[{seconds}] = function() {code} end" for seconds, code in steps.items())
        return [line.strip() for line in arena.run(SCRIPT % table, *entities, ticks=int(20 * max(steps)) + 2)]

    return run


def keeper(arena, more=""):
    write(arena.game / "simulation/dialogues/toll.xml", TOLL)
    return entity(3, x=51, z=51, components=f"<Usable/><Speaker><Dialogue>toll.xml</Dialogue></Speaker>{more}")


def test_conditions_and_effects_in_lua(arena):
    lines = arena.init(
        'local facts = { a = 2 } for _, change in ipairs(kiln.apply_effects("b, a -= 2, c/d = b, b", facts)) do'
        " print(change.name, change.before, change.after) end"
        ' print(facts.a, kiln.holds("not a and c/d = 1", facts), kiln.holds("a or b > 1", facts), kiln.holds("", facts))'
        ' print(pcall(kiln.apply_effects, "e, 3", facts)) print(facts.e, pcall(kiln.holds, "a", { a = "yes" }))'
    )
    assert lines[:4] == ["b 0 1", "a 2 0", "c/d 0 1", "nil true false true"]
    assert "expected the name of a fact before “3”" in lines[4]
    assert lines[5].startswith("nil false") and "the fact “a” is not a whole number" in lines[5]


def test_a_malformed_condition_in_a_template_is_an_error_with_its_line(programs, game):
    write(game / "simulation/templates/vault.xml", "<Entity>\n<Usable>\n<If>key >== 1</If></Usable></Entity>")
    assert "simulation/templates/vault.xml:3: If: expected a fact" in programs.kiln("check", game, status=1).stderr


def test_a_dialogue_offers_what_the_facts_allow_and_holds_the_avatar(play, arena):
    steps = {
        0.5: 'story.apply("items/coins = 3") order("use")',
        1: 'shown() answer("pay") shown() order("steer", { east = 1 })',
        2: 'place(2) order("steer") answer("bye") shown() story.add("items/coins", 4) order("use")',
        3: 'shown() order("answer", { turn = 0, choice = "bye" }) answer("pay") shown() print(kiln.get(4, "Door").is_open)'
        ' answer() shown() print(kiln.get(4, "Door").is_open, story.get("items/coins"), story.focus())',
    }
    assert play(steps, HERO, keeper(arena), wall(4, 70, 70, 2, 1, "<Door/>", name="Gate")) == [
        "You have 3 coins. trade,bye", "You have 3 coins. trade,bye", "50 50", "over",
        "Back? pay,trade,bye", "Go on.", "false", "over", "true 2 nil",
    ]


def test_a_shop_trades_only_what_it_may_and_at_its_own_rates(play, arena):
    for name, price in [("rope", 10), ("crown", 1), ("letter", 0)]:
        item = f'<Entity parent="template_item"><Item><Price>{price}</Price></Item></Entity>'
        write(arena.game / f"simulation/templates/items/{name}.xml", item)
    buy, sell = ('order("%s", { item = "items/%%s" }) ' % verb for verb in ("buy", "sell"))
    count = 'print(story.get("items/coins"), story.get("items/rope"), story.get("items/crown"), story.get("items/letter")) '
    steps = {
        0.5: 'story.apply("items/coins = 30, items/letter") ' + buy % "rope" + count + 'order("use")',
        1: 'answer("trade") shown() ' + buy % "rope" * 3 + buy % "crown" + count + sell % "letter" + sell % "rope" + count
        + 'print(story.focus().mode) order("leave_shop") print(story.focus())',
    }
    shop = "<Shop><Wares>items/rope</Wares><Asks>120</Asks></Shop>"
    assert play(steps, HERO, keeper(arena, shop)) == ["30 0 0 1", "over", "6 2 0 1", "11 1 0 1", "trade", "nil"]


def test_a_pickup_gives_once_and_a_condition_tells_connections(play):
    chest = entity(3, "template_object", 51, 50, "<Usable/><Pickup><Gives>keys += 1</Gives><Stays>true</Stays></Pickup>")
    coin = entity(4, x=55, z=50, components="<TriggerRegion/><Pickup><Gives>keys += 1</Gives></Pickup>")
    wiring = '<Connections><A on="Met" call="Open"/><B on="Lapsed" call="Close"/></Connections>'
    gate = wall(5, 70, 70, 2, 1, f"<Door/><Condition><If>keys >= 2</If></Condition>{wiring}")
    state = 'print(story.get("keys"), kiln.exists(4), kiln.get(5, "Door").is_open) '
    steps = {
        0.5: 'order("use")', 1: 'order("use")', 1.5: state + 'order("steer", { east = 9 })',
        3: state + 'story.apply("not keys")', 3.5: state,
    }
    assert play(steps, HERO, chest, coin, gate) == ["1 true false", "2 false true", "0 false false"]


def test_a_follower_goes_round_a_corner_and_through_a_portal_that_can_refuse(play, arena):
    arena.write_map([entity(7, x=20, z=30, name="Inside")], path="maps/inn.xml")
    teleport = "<Teleport><Map>inn.xml</Map><Destination>Inside</Destination></Teleport><Portal><If>invited</If></Portal>"
    steps = {
        0.5: 'order("steer", { east = 1 })', 2.5: 'order("steer", { north = 1 })', 4.5: 'order("steer")',
        5.5: 'print(kiln.distance(2, 3) < 2) order("use")', 6: 'print(story.focus()) story.apply("invited") order("use")',
        6.2: "print(story.focus().mode)",
    }
    after = '<Entity><Arrival/></Entity>'
    write(arena.game / "simulation/system/arrival.xml", after)
    arena.component("Arrival", "function Arrival:on_SceneEntered(map) print(map, kiln.position(3)) end")
    follower = entity(3, "template_object", 48, 50, "<Character/><Follower/>")
    lines = play({**steps, 7: ""}, HERO, follower, wall(4, 54, 55, 8, 8), entity(5, "logic/portal", 59, 60, teleport))
    assert lines == ["true", "nil", "fade", "maps/inn.xml 20.0 30.0"]


def test_a_routine_follows_the_clock_and_goes_indoors_at_night(play):
    routine = "<Agent/><Routine><Morning>Field</Morning><Night>Home</Night></Routine>"
    places = [
        entity(4, "logic/haunt", 40, 30, name="Field"),
        entity(5, "logic/haunt", 20, 30, "<Haunt><IsIndoors>true</IsIndoors></Haunt>", name="Home"),
    ]
    state = 'place(3) print(kiln.in_layer(3, "hidden")) '
    steps = {
        0.05: "kiln.set_environment { hour = 7 }", 10: state + "kiln.set_environment { hour = 2 }",
        22: state + "kiln.set_environment { hour = 7 }", 34: state,
    }
    lines = play(steps, entity(3, "template_walker", 30, 30, routine), *places)
    assert lines == ["40 30", "false", "20 30", "true", "40 30", "false"]


def test_groups_scatter_chase_and_keep_a_truce(play):
    def member(uid, x, z, attitude, more=""):
        return entity(uid, "template_walker", x, z, f"<Agent/><Faction><Group>beast</Group>{attitude}</Faction>{more}")

    caught = '<Effects/><Connections><A on="Caught" call="Apply" argument="bites += 1"/></Connections>'
    hens = [member(uid, 50, 47.5, "<Fears>hero</Fears>") for uid in (3, 4)]
    steps = {
        0.05: 'story.apply("truce/beast/hero")',
        3: 'print(story.get("bites"), kiln.distance(2, 3) < 3) story.apply("not truce/beast/hero")',
        7: 'print(story.get("bites"), kiln.distance(2, 3) > 6, kiln.distance(3, 4) > 1,'
        ' kiln.get(3, "UnitMotion").WalkSpeed)',
    }
    lines = play(steps, HERO, *hens, member(5, 55, 50, "<Hates>hero</Hates>", caught))
    assert lines == ["0 true", "1 true true 3.0"]


def test_a_bird_circles_at_one_height_over_a_hill(play, arena):
    arena.set_heights(lambda x, z: 5.0 * (x > 53) + 0 * z)
    flight = "<Position><Altitude>9</Altitude></Position><Circling><Swoop>0</Swoop></Circling>"
    bird = entity(3, x=50, z=50, components=flight)
    look = (
        "local x, z = kiln.position(3)"
        ' print(string.format("%.1f %.1f", math.sqrt((x - 50) ^ 2 + (z - 50) ^ 2), kiln.height(3)))'
    )
    assert play(dict.fromkeys(range(1, 11), look), bird) == ["8.0 9.0"] * 10
