"""The outliner, the cameras, the minimap and the overlays, in the real window."""

import math

import pytest

from desktop import Editor
from support import ISLAND, changed_share, read_entities


def find(game, template):
    return next(each for each in read_entities(game / ISLAND).values() if each.findtext("Template") == template)


def test_the_outliner_reparents_renames_hides_and_finds(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    editor.drag("row-Well", "row-Windmill")
    editor.wait_for_step("Change Parent")
    editor.click("row-Well")
    editor.key("F2")
    editor.type("Old well\n")
    editor.wait_for_step("Change Name")
    editor.click(("row-Crystal", 0.96, 0.5))
    editor.wait_for_step("Hide")

    editor.fill("scene-search", "hero")
    found = editor.wait(lambda state: "row-Crystal" not in state["widgets"], "the filter") and editor.settle()
    editor.key("ctrl+s")
    editor.wait(lambda state: not state["dirty"], "saving")
    assert found["selected"] == int(find(game, "characters/hero").get("uid"))
    well = find(game, "props/well")
    assert (well.get("name"), well.get("parent")) == ("Old well", find(game, "buildings/windmill").get("uid"))
    assert find(game, "props/crystal").get("hidden") == "true"


@pytest.mark.full
def test_the_minimap_flying_and_bookmarks_move_the_camera(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    start = editor.settle()["camera"]
    editor.key("ctrl+alt+3", "m")
    editor.click(("minimap", 0.2, 0.2))
    moved = editor.settle()["camera"]
    assert moved[0] < 40 and moved[2] > start[2] + 20 and moved[3:] == start[3:]

    editor.key("ctrl+3")
    assert editor.settle()["camera"] == pytest.approx(start, abs=0.01)
    editor.click(("view", 0.5, 0.85), button=2)
    editor.key("shift+f")
    desktop.xdotool("keydown", "e")
    risen = editor.wait(lambda state: state["camera"][1] > start[1] + 3, "the camera to rise")["camera"]
    desktop.xdotool("keyup", "e")
    assert (risen[0], risen[2]) == pytest.approx((start[0], start[2]), abs=0.01)
    editor.key("v")
    assert editor.settle()["camera"][4] == pytest.approx(math.pi / 2, abs=0.01)


@pytest.mark.full
def test_each_overlay_shows_and_goes_without_changing_the_map(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    plain = editor.picture()
    for key in "g", "shift+g", "alt+o", "alt+g":
        editor.key(key)
        assert changed_share(plain, editor.picture()) > 0.001, key
        editor.key(key)
        assert changed_share(plain, editor.picture()) == 0, key
    assert editor.settle()["steps"] == []
