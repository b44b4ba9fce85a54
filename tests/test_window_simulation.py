"""The simulation's components, saves and replays in the real window."""

import shutil

import pytest

from desktop import Editor
from support import ISLAND, read_entities, replace

WIRE = "Connections/Connection1"


def add_entity(game, uid, template, x, z, attributes="", components=""):
    replace(
        game / ISLAND,
        "</Entities>",
        f'<Entity uid="{uid}" {attributes}><Template>{template}</Template><Position x="{x}" z="{z}"/>'
        f"<Components>{components}</Components></Entity>\n</Entities>",
    )


def select(editor, title):
    editor.fill("scene-search", title)
    editor.settle()


def pick(editor, path, text):
    editor.click(f"pick-{path}")
    editor.bounds("suggestion-search")
    editor.type(text + "\n")
    editor.wait_for_step("Change " + path.replace("@", ""))


@pytest.mark.slow
def test_a_trigger_is_wired_to_a_gate_without_xml(programs, desktop, game):
    add_entity(game, 901, "props/fence", 66, 52, 'name="Old"', components="<Door/>")
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    editor.click("page-scene")
    editor.click("palette-search")
    editor.type("trigger")
    editor.wait(lambda state: "buildings/cottage" not in state["widgets"], "the palette to be filtered")
    editor.drag("logic/trigger", ("view", 0.3, 0.76))
    trigger = editor.wait_for_step("Place Trigger")["selected"]
    editor.click("add-to-Connections")
    editor.wait_for_label("Problems (1)")

    select(editor, "old")
    editor.fill("@placement/Name", "Gate")
    editor.wait_for_step("Change Name")
    select(editor, "trigger")
    pick(editor, f"{WIRE}/@target", "ga")
    pick(editor, f"{WIRE}/@call", "op")
    editor.wait(lambda state: "Problems" in state["labels"], "the problem to clear")
    editor.key("ctrl+s")
    editor.wait(lambda state: not state["dirty"], "saving")
    wire = read_entities(game / ISLAND)[trigger].find(f"Components/{WIRE}")
    assert wire.attrib == {"on": "Entered", "target": "Gate", "call": "Open"}

    editor.click(f"remove-{WIRE}")
    assert f"{WIRE}/@on" not in editor.wait_for_step(f"Remove {WIRE}")["widgets"]


def test_a_soldier_starts_folded_and_its_words_revert(programs, desktop, game):
    add_entity(game, 901, "template_soldier", 66, 52)
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    select(editor, "soldier")
    assert {"Identity", "Health"} <= set(editor.read()["widgets"]) and "Health/Max" not in editor.read()["widgets"]
    editor.click("Identity")
    editor.fill("Identity/Classes", "Unit Hero")
    editor.wait_for_label("otherwise Unit Soldier")
    editor.click("revert-Identity/Classes")
    assert "revert-Identity/Classes" not in editor.wait_for_step("Revert Identity/Classes")["widgets"]


def choose_file(editor, key, title, path):
    editor.key(key)
    editor.desktop.wait_for_window(title)
    editor.key("ctrl+a" if title.startswith("Save") else "ctrl+l")
    editor.type(f"{path}\n")


@pytest.mark.slow
def test_a_game_that_changed_maps_is_saved_loaded_and_replayed(programs, desktop, game, tmp_path):
    shutil.copy(game / ISLAND, game / "maps/other.xml")
    shutil.copytree(game / "maps/island.terrain", game / "maps/other.terrain")
    replace(game / "maps/other.xml", "<Rotation angle=", '<Rotation angle="2" was=')
    add_entity(game, 901, "logic/teleport", 63, 55, components="<Teleport><Map>other.xml</Map></Teleport>")
    editor = Editor(desktop, programs.folder / "kiln", game)
    camera = editor.settle()["camera"]
    for tick in range(1, 5):
        editor.key("F7")
        paused = editor.wait_for_label(f"Paused at tick {tick} ")
    assert editor.settle()["camera"][3] == 2 != camera[3]

    choose_file(editor, "F8", "Save Game", tmp_path / "a.save")
    editor.wait(lambda state: state["active"] and "Saved the game as a.save" in state["labels"], "the save")
    choose_file(editor, "shift+F8", "Save Replay", tmp_path / "a.replay")
    editor.wait(lambda state: state["active"] and (tmp_path / "a.replay").exists(), "the replay")
    editor.key("F5")
    assert editor.settle()["camera"] == camera

    choose_file(editor, "shift+F9", "Watch Replay", tmp_path / "a.replay")
    editor.wait(lambda state: state["active"] and paused in state["labels"], "the replay to end as the game did")
    editor.key("F5")
    choose_file(editor, "F9", "Play from", tmp_path / "a.save")
    assert editor.wait(lambda state: state["active"] and state["playing"], "the saved game")["camera"][3] == 2

    choose_file(editor, "F9", "Play from", tmp_path / "a.replay")
    editor.wait_for_label("The Saved Game Could Not Be Loaded")
    assert "a.replay" in editor.wait_for_label(str(tmp_path)) and editor.read()["playing"]
