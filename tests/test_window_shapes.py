"""The Scatter, Spline and Shapes tools, in the real window."""

from collections import Counter
from xml.etree import ElementTree

import pytest

from desktop import Editor
from support import changed_share, read_entities, read_tree, replace, write
from test_terrain_tools import FIELD, MAP


def at(x, y):
    return ("view", x, y)


@pytest.fixture
def editor(programs, game, desktop):
    write(game / MAP, FIELD)
    editor = Editor(desktop, programs.folder / "kiln", game, MAP)
    editor.settle()
    return editor


def count_kinds(game):
    return Counter(entity.findtext("Template") for entity in read_entities(game / MAP).values())


def test_a_forest_with_a_road_through_it(editor, game):
    editor.key("y")
    editor.click("scatter-remove-1")
    editor.click(at(0.5, 0.6))
    editor.wait_for_step("Scatter")
    editor.key("u", "2")
    editor.click(at(0.3, 0.6))
    editor.click(at(0.7, 0.6))
    editor.key("Return")
    assert editor.wait_for_step("Lay Road")["steps"] == ["Scatter", "Lay Road"]
    editor.wait_for_label("of scenery made way")
    editor.command("Adjust")
    editor.wait_for_step("Scatter")
    editor.key("Escape")
    editor.wait_for_step("Lay Road")
    editor.save()
    kinds = count_kinds(game)
    assert kinds and set(kinds) <= {"nature/oak", "nature/maple", "nature/bush"}
    assert [layer.get("type") for layer in ElementTree.parse(game / MAP).find("Terrain")] == ["grass", "dirt"]


@pytest.mark.full
def test_a_set_is_made_from_assets_and_a_bad_one_is_reported(editor, game):
    line = replace(game / "editor/scatter/stones.xml", "nature/rocks", "nature/yew")
    editor.key("y")
    editor.click("scatter-clear")
    editor.click("buildings/tower")
    editor.click("scatter-set-stones")
    editor.wait_for_label(f"editor/scatter/stones.xml:{line}")
    editor.key("Escape")
    editor.desktop.wait_for_window("Kiln")
    editor.drag(at(0.4, 0.6), at(0.6, 0.6))
    editor.wait_for_step("Scatter")
    editor.save()
    assert set(count_kinds(game)) == {"buildings/tower"}

    editor.key("2", *["bracketright"] * 4)
    editor.drag(at(0.4, 0.6), at(0.6, 0.6))
    editor.wait_for_step("Erase Scenery")
    editor.save()
    assert not count_kinds(game)


@pytest.mark.full
def test_a_wall_and_a_river_are_drawn_and_undone(editor, game):
    files, before = read_tree(game), editor.picture()
    editor.key("u")
    editor.click("slot-post")
    editor.click("buildings/tower")
    for place in at(0.3, 0.5), at(0.45, 0.5), at(0.45, 0.7), at(0.3, 0.5):
        editor.click(place)
    editor.wait_for_step("Lay Wall")

    editor.key("3")
    editor.click(at(0.2, 0.8))
    editor.key("Escape", "u")
    for place in at(0.6, 0.4), at(0.65, 0.6), at(0.9, 0.8), at(0.9, 0.6):
        editor.click(place)
    editor.key("BackSpace", "ctrl+z")
    editor.click(at(0.6, 0.8), times=2)
    assert editor.wait_for_step("Lay River")["steps"] == ["Lay Wall", "Lay River"]
    editor.save()
    assert count_kinds(game)["buildings/tower"] == 3
    assert len(ElementTree.parse(game / MAP).find(".//River/Points")) == 2
    assert changed_share(before, editor.picture()) > 0.03

    editor.key("ctrl+z", "ctrl+z", "q")
    editor.save()
    assert read_tree(game) == files


@pytest.mark.full
def test_enter_finishes_a_wall_that_was_chosen_in_the_outliner(editor):
    editor.key("u")
    editor.click(at(0.3, 0.6))
    editor.click(at(0.6, 0.6), times=2)
    editor.wait_for_step("Lay Wall")
    editor.key("q", "ctrl+f")
    editor.type("wall")
    editor.key("Return")
    editor.command("Edit Wall")
    editor.key("Return")
    editor.wait_for_step("Edit Wall")


@pytest.mark.full
def test_a_region_is_dragged_out_and_resized(editor, game):
    editor.key("i", "2")
    editor.drag(at(0.4, 0.5), at(0.55, 0.7))
    editor.wait_for_step("Draw Region")
    editor.save()
    width = float(ElementTree.parse(game / MAP).findtext(".//TriggerRegion/Width"))
    editor.drag(at(0.55, 0.7), at(0.75, 0.7))
    editor.wait_for_step("Resize Region")
    editor.save()
    assert float(ElementTree.parse(game / MAP).findtext(".//TriggerRegion/Width")) > 1.5 * width


@pytest.mark.full
def test_a_camera_path_is_drawn_and_previewed(editor, game):
    editor.key("i", "5")
    editor.drag(at(0.3, 0.7), at(0.5, 0.5))
    editor.key("k")
    editor.fill("node-seconds-2", "600")
    home = editor.wait_for_step("Change Camera Timing")["camera"]

    editor.click("preview-camera-path")
    editor.wait(lambda state: state["camera"] != home, "the flight")
    editor.key("Escape")
    editor.wait(lambda state: state["camera"] == home, "the camera to come back")

    editor.fill("node-seconds-2", "0.2")
    editor.click(("path-timeline", 0.3, 0.5))
    editor.wait(lambda state: state["camera"] != home, "the scrubbed view")
    editor.click("preview-camera-path")
    editor.wait(lambda state: state["camera"] == home, "the flight to end")
    editor.save()
    assert [node.get("deltatime") for node in ElementTree.parse(game / MAP).find("Paths/Path")] == ["0", "0.2"]
