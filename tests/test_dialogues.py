"""Dialogues in the editor with no window: edits, the play-through, checks, uses, merges and translations."""

import random
import re
from xml.etree import ElementTree

import pytest

from arena import entity
from support import read_tree, replace, write
from teams import Repository

FILE = "simulation/dialogues/toll.xml"
TOLL = """<?xml version="1.0" encoding="UTF-8"?>
<Dialogue kiln="1" start="again hello">
  <!-- The first time. -->
  <Line id="hello" set="met" next="hub">
    You have {coins} coins.
  </Line>
  <Line id="again" if="met" next="hub">Back?</Line>
  <Branch id="hub" next="pay bye"/>
  <Choice id="pay" if="coins >= 5" set="coins -= 5" next="hub">Pay.</Choice>
  <Choice id="bye">Bye.</Choice>
</Dialogue>
"""


@pytest.fixture
def script(programs, game):
    def run(source, **options):
        write(game.parent / "edit.lua", source)
        return programs.kiln("script", game, game.parent / "edit.lua", **options)

    write(game / FILE, TOLL)
    return run


def read_steps(file):
    root = ElementTree.parse(file).getroot()
    return {"": root, **{step.get("id"): step for step in root}}


def list_problems(programs, game):
    report = programs.kiln("check", game, status=None)
    return re.findall(r"toll.xml:(\d+): (?:\w+: )?(.*)", report.stderr)


def test_edits_keep_links_right_and_the_rest_as_it_was(script, game):
    replace(game / FILE, "</Dialogue>", "  <Note>Mine</Note>\n</Dialogue>")
    replace(game / FILE, 'id="hello"', 'id="hello" mood="glad"')
    before = (game / FILE).read_text()
    edits = """
        local ask = editor.add_step("toll", "choice", "Fish & <chips>?", "hub")
        editor.change_step("toll", ask, { new_id = "ask", condition = "coins < 5", x = 10, y = -20 })
        editor.link_steps("toll", "hub", "ask", 1)
        editor.change_step("toll", "hub", { new_id = "menu" })
        editor.change_step("toll", "hello", { kind = "choice" })
        editor.delete_steps("toll", { "again", "bye" })
        editor.unlink_steps("toll", "pay", "menu")
        editor.save()
    """
    script(edits + "for _ = 1, 7 do editor.undo() end editor.save()")
    assert (game / FILE).read_text() == before
    script(edits)
    assert (game / FILE).read_text().splitlines()[1:] == [
        '<Dialogue kiln="1" start="hello">',
        "  <!-- The first time. -->",
        '  <Choice id="hello" mood="glad" set="met" next="menu">',
        "    You have {coins} coins.",
        "  </Choice>",
        '  <Branch id="menu" next="ask pay"/>',
        '  <Choice id="pay" if="coins >= 5" set="coins -= 5">Pay.</Choice>',
        '  <Choice id="ask" if="coins &lt; 5" x="10" y="-20">Fish &amp; &lt;chips&gt;?</Choice>',
        "  <Note>Mine</Note>",
        "</Dialogue>",
    ]

    copies = script(
        """print(table.concat(editor.duplicate_steps("toll", { "menu", "ask" }), " "))
        editor.tidy_dialogue("toll") editor.save()"""
    )
    menu, ask = copies.stdout.split()
    steps = read_steps(game / FILE)
    assert steps[menu].get("next") == f"{ask} pay" and steps[ask].text == steps["ask"].text
    assert not any(step.get("x") for step in steps.values())


def test_a_bad_edit_says_why_and_changes_nothing(script, game):
    before = read_tree(game)
    refusals = {
        'change_step, "toll", "pay", { text = "New", new_id = "bye" }': "another step has the id “bye”",
        'change_step, "toll", "pay", { new_id = "two words" }': "an id of one word",
        'change_step, "toll", "pay", { text = "New", effects = "coins +=" }': "expected a fact",
        'link_steps, "toll", "pay", "nowhere"': "no step has the id “nowhere”",
        'delete_steps, "toll", { "pay", "nowhere" }': "no step has the id “nowhere”",
        'add_step, "other"': "no such file",
        'play_dialogue, "toll", { "pay" }': "“pay” is not on offer",
    }
    lines = script("".join(f"print(pcall(editor.{call}))\n" for call in refusals) + "editor.save()").stdout.splitlines()
    for line, reason in zip(lines, refusals.values(), strict=True):
        assert line.startswith("false") and reason in line
    assert read_tree(game) == before


def invent_dialogue(dice):
    """Only a choice can be led back to, so that nothing goes on for ever unasked."""
    kinds = dice.choices(["Line", "Choice", "Branch"], [3, 4, 2], k=12)
    conditions = ["", "", "", "a", "not a", "b > 1", "a and not c", "c or b = 2"]
    effects = ["", "", "a", "not a", "b += 1", "c = b, b -= 1"]
    steps = []
    for number, kind in enumerate(kinds):
        followers = [other for other in range(12) if other > number or kinds[other] == "Choice"]
        links = " ".join(f"s{other}" for other in dice.sample(followers, min(len(followers), 3)))
        call = ' call="Note" target="Clerk" argument="1"' if dice.random() < 0.2 else ""
        rules = f'if="{dice.choice(conditions)}" set="{dice.choice(effects)}"{call}'
        steps.append(f'<{kind} id="s{number}" {rules} next="{links}">{number} with {{b}}</{kind}>')
    return f'<Dialogue start="s0 s1 s2 s3">{"".join(steps)}</Dialogue>'


# Both take the same choices. They print each offer with its line and the facts, and at the end how many calls there were.
IN_GAME = """
local story = require "simulation/lib/story"
function Director:init() kiln.after(self, 0.05, "run") end
function Director:run()
  local conversation = kiln.system("Conversation")
  for number = 1, %d do
    story.apply("not a, not b, not c")
    conversation:begin(self.entity, number .. ".xml")
    local turn = 0
    while conversation.talk do
      local talk, ids = conversation.talk, {}
      for _, choice in ipairs(talk.choices) do table.insert(ids, choice.id) end
      if #ids > 0 then
        local line = talk.line and talk.line.id or "-"
        print("offer", table.concat(ids, ","), line, story.get("a"), story.get("b"), story.get("c"))
        turn = turn + 1
        if turn > 6 then break end
      end
      conversation:answer(ids[(number + turn) %% math.max(#ids, 1) + 1])
    end
    print("end", story.get("a"), story.get("b"), story.get("c"), kiln.get(kiln.find("Clerk"), "Clerk").Count)
  end
end
"""

IN_EDITOR = """
local calls = 0
for number = 1, %d do
  local chosen, play = {}, nil
  local function fact(name) return math.tointeger(play.facts[name] or 0) end
  for turn = 1, 7 do
    play = editor.play_dialogue(tostring(number), chosen)
    local ids, line = {}, "-"
    for _, choice in ipairs(play.choices) do table.insert(ids, choice.id) end
    for _, beat in ipairs(play.transcript) do line = beat.kind == "line" and beat.id or line end
    if #ids == 0 then break end
    print("offer", table.concat(ids, ","), line, fact("a"), fact("b"), fact("c"))
    table.insert(chosen, ids[(number + turn) %% #ids + 1])
  end
  for _, beat in ipairs(play.transcript) do calls = calls + (beat.kind == "call" and 1 or 0) end
  print("end", fact("a"), fact("b"), fact("c"), calls)
end
"""


def test_the_play_through_agrees_with_the_game(script, arena, game):
    dice, count = random.Random(1), 40
    for number in range(1, count + 1):
        write(game / f"simulation/dialogues/{number}.xml", invent_dialogue(dice))
    arena.component(
        "Clerk",
        "function Clerk:Note() self.Count = self.Count + 1 end",
        'fields = { { key = "Count", type = "integer" } }, actions = { "Note" }',
    )
    in_game = arena.run(IN_GAME % count, entity(2, components="<Clerk/>", name="Clerk"), ticks=3)
    assert script(IN_EDITOR % count).stdout.replace("\t", " ").splitlines() == in_game
    assert len(in_game) > 3 * count and any("," in line for line in in_game) and not in_game[-1].endswith(" 0")


def test_check_finds_flaws_of_shape(programs, game):
    write(
        game / FILE,
        """<Dialogue start="loop first second">
          <Branch id="loop" if="count" next="back"/>
          <Branch id="back" next="loop"/>
          <Line id="first" set="count = 3" next="down"/>
          <Line id="second" if="count >">Shadowed.</Line>
          <Branch id="down" if="count > 0" set="count -= 1" next="down gone"/>
        </Dialogue>""",
    )
    assert sorted(list_problems(programs, game)) == [
        ("3", "branches run in a circle here"),
        ("4", "this step has no text"),
        ("5", "expected a fact or a whole number of up to a billion at the end"),
        ("5", "this step is never reached"),
        ("6", "no step has the id “gone”"),
    ]
    write(game / FILE, '<Dialogue><Line id="a">Hello.</Line></Dialogue>')
    assert list_problems(programs, game) == [("1", "the dialogue has no start")]


def test_check_doubts_a_fact_that_nothing_sets(programs, arena, game):
    known = "by_step and by_field and by_wire and by_lua and feud/a/b and nature/oak"
    write(
        game / FILE,
        f"""<Dialogue start="a b">
          <Line id="a" if="{known} or by_feild" set="by_step">Hello.</Line>
          <Line id="b" if="nature/ook">{{unheard}} of.</Line>
        </Dialogue>""",
    )
    arena.component("Setter", 'function Setter:init() print("by_lua += 1", "feud/" .. "a", "nature/") end')
    wire = '<Connections><A on="Used" call="Apply" argument="by_wire"/></Connections>'
    arena.write_map([entity(1, components=f"<Usable/><Effects/><Pickup><Gives>by_field</Gives></Pickup>{wire}")])
    assert list_problems(programs, game) == [
        ("2", "nothing sets the fact “by_feild”; the nearest is “by_field”"),
        ("3", "nothing sets the fact “nature/ook”"),
        ("3", "nothing sets the fact “unheard”"),
    ]


def test_the_adventure_has_no_flawed_dialogue(programs, tmp_path):
    programs.kiln("new", tmp_path / "game", "--template", "adventure")
    assert (tmp_path / "game/simulation/dialogues/rook.xml").exists()
    assert "dialogues/" not in programs.kiln("check", tmp_path / "game").stderr


def test_facts_that_name_a_template_follow_its_move(script, game):
    write(game / "simulation/templates/items/egg.xml", "<Entity/>")
    write(game / "simulation/templates/nest.xml", "<Entity><Pickup><Gives>seen,items/egg+=2</Gives></Pickup></Entity>")
    line = '<Line id="a" if="{0}=1 or items/eggs" set="b = {0}, {0} += {0}">{{{0}}} eggs</Line>'
    write(game / FILE, f'<Dialogue start="a">{line.format("items/egg")}</Dialogue>')
    uses = script(
        """for _, use in ipairs(editor.find_uses("simulation/templates/items/egg.xml")) do print(use.file) end
        editor.move_file("simulation/templates/items/egg.xml", "simulation/templates/food/duck_egg.xml") editor.save()"""
    )
    assert set(uses.stdout.split()) == {FILE, "simulation/templates/nest.xml"}
    assert line.format("food/duck_egg") in (game / FILE).read_text()
    assert "seen,food/duck_egg+=2" in (game / "simulation/templates/nest.xml").read_text()


def test_two_branches_add_choices_to_one_step(programs, script, game):
    add = 'editor.add_step("toll", "choice", "{}", "hub") editor.change_step("toll", "hub", {{ x = {}, y = 0 }})\n'.format
    result = Repository(programs, game).merge(
        add("Ours", 10) + "editor.save()",
        add("Theirs", 20) + 'editor.delete_steps("toll", { "bye" }) editor.save()',
    )
    assert result.returncode == 0, result.stdout + result.stderr
    steps = read_steps(game / FILE)
    assert [steps[link].text for link in steps["hub"].get("next").split()] == ["Pay.", "Ours", "Theirs"]
    assert steps["hub"].get("x") == "10" and list_problems(programs, game) == []


def test_translators_get_each_line_with_its_speaker(script, game):
    script('editor.change_step("toll", "again", { speaker = "Keeper" }) editor.add_language("Polish") editor.save()')
    for file in "pl.po", "messages.pot":
        notes = dict(map(reversed, re.findall(r'#\. (.*)\n#: .*\nmsgid "(.*)"', (game / "l10n" / file).read_text())))
        assert notes["Back?"] == "Speaker: Keeper" and notes["Pay."] == "The player says this."
    script('editor.delete_steps("toll", { "again" }) editor.extract_strings() editor.save()')
    assert "Keeper" not in (game / "l10n/pl.po").read_text()
