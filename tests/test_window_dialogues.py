"""The dialogue designer, and items and shops in the table, in the real window."""

import pytest

from desktop import Editor
from support import write
from test_dialogues import FILE, TOLL, read_steps


@pytest.fixture
def toll(programs, laptop, game):
    write(game / FILE, TOLL)
    write(game / "l10n/de.po", 'msgid ""\nmsgstr "Language: de\\n"\n\nmsgid "Pay."\nmsgstr "Zahlen."\n')
    editor = Editor(laptop, programs.folder / "kiln", game, FILE)
    editor.settle()
    editor.click(("cards", 0.02, 0.9))
    editor.key("Home")
    return editor


def locate(editor, key):
    x, y, _, _ = editor.bounds("cards")
    place = editor.wait(lambda state: key in state["dialogue"]["places"], key)["dialogue"]["places"][key]
    return x + place[0], y + place[1]


def get_selected(editor):
    return editor.catch_up()["dialogue"]["selected"]


def test_a_dialogue_is_written_with_keys_and_reaches_the_translators(programs, laptop, game):
    editor = Editor(laptop, programs.folder / "kiln", game)
    editor.settle()
    editor.command("New Dialogue")
    laptop.wait_for_window("New Dialogue")
    editor.type("Old Smith\n")
    editor.bounds("cards")
    editor.click(locate(editor, "hello"))
    editor.key("l")
    editor.type("Who ")
    editor.settle()
    editor.type("goes there?")
    editor.key("ctrl+Return")
    editor.type("A friend.\t\tfriendly")
    editor.key("Escape", "c")
    editor.type("Me again.\tfriendly and")
    editor.wait_for_label("Expected the name of a fact at the end")
    editor.type(" not frei")
    editor.wait_for_label("Nothing sets the fact “frei”")
    editor.key("BackSpace", "BackSpace")
    editor.bounds("suggestions")
    editor.key("Tab", "Escape", "Return", "Return")
    editor.type("Pass.")
    state = editor.settle()
    assert state["steps"][1:3] == ["Add Step", "Change Step"] and state["steps"][3] == "Add Step"
    assert state["inaccessible"] == []
    editor.save()

    steps = read_steps(game / "simulation/dialogues/old_smith.xml")
    question = steps[steps["hello"].get("next")]
    friend, again = (steps[link] for link in question.get("next").split())
    assert (question.text, friend.tag, friend.get("set")) == ("Who goes there?", "Choice", "friendly")
    assert again.get("if") == "friendly and not friendly" and steps[again.get("next")].text == "Pass."
    editor.quit()
    write(game.parent / "edit.lua", 'editor.add_language("Polish") editor.save()')
    programs.kiln("script", game, game.parent / "edit.lua")
    assert 'msgid "Who goes there?"' in (game / "l10n/pl.po").read_text()


@pytest.mark.slow
def test_each_gesture_is_one_step_and_escape_cancels_it(toll, game):
    editor = toll
    assert not editor.read()["dirty"]
    before = locate(editor, "bye")
    editor.drag(before, (before[0] + 90, before[1]), release=False)
    editor.key("Escape")
    editor.desktop.xdotool("mouseup", 1)
    assert locate(editor, "bye") == before and editor.read()["steps"] == []

    others = locate(editor, "hello")
    editor.drag(before, (before[0] + 90, before[1]))
    assert locate(editor, "bye")[0] == pytest.approx(before[0] + 90, abs=2) and locate(editor, "hello") == others
    editor.drag(locate(editor, "bye>"), locate(editor, "again"))
    editor.drag(locate(editor, "hub>bye"), locate(editor, "hub>pay"))
    editor.drag(locate(editor, "pay>hub"), locate(editor, "hello"))
    editor.drag(locate(editor, "hub>"), ("cards", 0.15, 0.7))
    editor.type("Wait.")
    editor.fill("step-id", "pay")
    editor.wait_for_label("Another step has the id “pay”")
    editor.fill("step-id", "wait")
    editor.click("kind-Line")
    editor.click(locate(editor, "hello>hub"))
    editor.key("Delete")
    editor.save()
    steps = read_steps(game / FILE)
    links = {name: step.get("next") for name, step in steps.items() if step.get("next")}
    assert links == {"again": "hub", "hub": "bye pay wait", "pay": "hello", "bye": "again"}
    assert (steps["wait"].tag, steps["wait"].text) == ("Line", "Wait.")

    editor.desktop.xdotool("keydown", "shift")
    editor.drag(("cards", 0.97, 0.92), locate(editor, "bye"))
    editor.desktop.xdotool("keyup", "shift")
    assert get_selected(editor) == ["hello", "bye"]
    editor.key("ctrl+d", "Delete", "t")
    names = editor.settle()["steps"]
    assert names == [
        *("Move Steps", "Link Steps", "Reorder Links", "Link Steps", "Add Step", "Change Step", "Rename Step"),
        *("Change Step", "Unlink Steps", "Duplicate Steps", "Delete Steps", "Tidy Dialogue"),
    ]
    editor.key(*["ctrl+z"] * len(names))
    editor.save()
    assert (game / FILE).read_text() == TOLL


@pytest.mark.slow
def test_the_play_through_follows_facts_edits_and_languages(toll):
    editor = toll
    editor.click("show-play")
    editor.wait_for_label("You have 0 coins.")
    editor.wait_for_label("if coins >= 5")
    editor.fill("fact:coins", "7")
    editor.wait_for_label("You have 7 coins.")
    editor.click("choose:pay")
    editor.wait_for_label("set coins -= 5")
    editor.click("choose:bye")
    editor.click("talk-again")
    state = editor.wait(lambda state: state["dialogue"]["lit"] == "again", "the second greeting")
    assert state["texts"]["fact:coins"] == "2" and state["inaccessible"] == []

    editor.click("dialogue-language")
    editor.key("Down", "Return")
    editor.wait_for_label("Zahlen.")
    editor.click(locate(editor, "again"))
    editor.key("Delete")
    editor.wait_for_label("You have 2 coins.")
    editor.save()
    editor.key("ctrl+w")
    editor.wait(lambda state: "cards" not in state["widgets"], "the tab to close")


@pytest.mark.slow
def test_prices_and_wares_are_balanced_in_the_table(programs, laptop, tmp_path):
    game, templates = tmp_path / "game", "simulation/templates/"
    programs.kiln("new", game, "--template", "adventure")
    editor = Editor(laptop, programs.folder / "kiln", game, templates + "template_merchant.xml")
    editor.settle()
    x, y, _, _ = editor.bounds("sheet")
    editor.click((x + 300, y + 55))
    editor.key("Right")
    editor.wait_for_label("people/sorrel · Shop/Wares")
    editor.click("sheet-words:items/ether")
    editor.click("add-word")
    editor.bounds("word-search")
    editor.type("charm\n")
    editor.wait(lambda state: "sheet-words:items/charm" in state["widgets"], "the new ware")
    editor.click((x + 450, y + 55))
    editor.key("shift+Down")
    editor.type("+items/key -items/potion\n")
    editor.wait_for_step("Change 2 Values")

    editor.search("template_item.xml")
    editor.settle()
    editor.click((x + 300, y + 55))
    editor.key("Right")
    editor.wait_for_label("items/charm · Item/Price")
    editor.type("1000\n")
    editor.key("ctrl+z")
    editor.wait_for_step("Change 2 Values")
    editor.save()
    assert programs.show(game, templates + "people/sorrel.xml")["values"]["Shop/Wares"] == "items/charm items/key"
    assert programs.show(game, templates + "people/tobin.xml")["values"]["Shop/Wares"].endswith("items/charm items/key")


@pytest.mark.slow
def test_a_speakers_dialogue_opens_from_its_field_and_takes_pasted_steps(programs, laptop, game):
    write(game / FILE, TOLL)
    keeper = "simulation/templates/keeper.xml"
    write(game / keeper, "<Entity><Speaker><Dialogue>toll.xml</Dialogue></Speaker><Identity/></Entity>")
    editor = Editor(laptop, programs.folder / "kiln", game, keeper)
    editor.bounds("template-parent")
    editor.click("Speaker/Dialogue")
    editor.click("Speaker/Dialogue-open")
    editor.click(locate(editor, "again"))
    editor.key("ctrl+c", "ctrl+v")
    editor.wait_for_step("Paste Steps")
    editor.save()
    [copy] = get_selected(editor)
    assert copy != "again" and read_steps(game / FILE)[copy].attrib == {"id": copy, "if": "met", "next": "hub"}
