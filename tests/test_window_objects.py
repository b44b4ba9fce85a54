"""Selecting, moving, placing and copying entities in the real window."""

import math
import shutil

import pytest

from desktop import Editor
from support import ISLAND, changed_share, read_entities

HERO = ("view", 0.487, 0.553)
COTTAGE = ("view", 0.5, 0.3)
LAWN = ("view", 0.3, 0.82)
AROUND_THE_SHEEP = ("view", 0.2, 0.86), ("view", 0.38, 0.66)


def open_island(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game, ISLAND)
    editor.settle()
    return editor


def select(editor, place):
    editor.click(place)
    return editor.wait(lambda state: state["selected"], "a selection")["selected"]


def save(editor, file):
    editor.key("ctrl+s")
    editor.wait(lambda state: not state["dirty"], "saving")
    return read_entities(file)


def get_place(entity):
    return float(entity.find("Position").get("x")), float(entity.find("Position").get("z"))


def test_a_paste_marks_the_map_and_is_undone_alone(programs, desktop, game):
    original = (game / ISLAND).read_bytes()
    editor = open_island(programs, desktop, game)
    hero = select(editor, HERO)
    editor.key("ctrl+c")
    assert not editor.settle()["dirty"]
    editor.move(LAWN)
    editor.key("ctrl+v")
    pasted = editor.wait_for_step("Paste")
    assert pasted["dirty"] and pasted["selected"] not in (0, hero)

    editor.key("alt+Right", "alt+Right")
    editor.wait(lambda state: state["steps"] == ["Paste", "Nudge", "Nudge"], "two nudges")
    nudged = get_place(save(editor, game / ISLAND)[pasted["selected"]])
    editor.key("ctrl+z")
    editor.wait(lambda state: state["steps"] == ["Paste", "Nudge"], "one undo")
    assert get_place(save(editor, game / ISLAND)[pasted["selected"]]) == pytest.approx((nudged[0] - 1, nudged[1]))

    editor.key("ctrl+z", "ctrl+z")
    editor.wait(lambda state: state["steps"] == [], "undoing the paste")
    save(editor, game / ISLAND)
    assert (game / ISLAND).read_bytes() == original


@pytest.mark.full
def test_gizmos_move_turn_and_scale(programs, desktop, game):
    editor = open_island(programs, desktop, game)
    cottage = select(editor, COTTAGE)
    old = read_entities(game / ISLAND)[cottage]

    editor.key("x")
    x, y = editor.find_handle("z")
    editor.drag((x, y), (x + 30, y + 60))
    editor.wait_for_step("Move")
    editor.key("2")
    x, y = editor.find_handle("yaw")
    editor.drag((x, y), (x, y + 70))
    editor.wait_for_step("Turn")
    editor.key("3")
    x, y = editor.find_handle("scale")
    editor.drag((x, y), (x + 22, y - 22))
    assert editor.wait_for_step("Scale")["steps"] == ["Move", "Turn", "Scale"]

    new = save(editor, game / ISLAND)[cottage]
    (old_x, old_z), (new_x, new_z) = get_place(old), get_place(new)
    assert new_x == old_x and new_z < old_z - 3 and new_z == round(new_z)
    degrees = math.degrees(float(new.find("Orientation").get("y")))
    assert new.find("Orientation").attrib != old.find("Orientation").attrib
    assert math.remainder(degrees, 15) == pytest.approx(0, abs=0.01)
    assert new.find("Position").get("scale") == "1.5"


@pytest.mark.full
def test_notices_follow_each_other_quickly_and_then_fade(programs, desktop, game):
    editor = open_island(programs, desktop, game)
    desktop.xdotool("key", "--repeat", 20, "--delay", 50, "ctrl+v")
    editor.wait_for_label("There is nothing to paste")
    editor.wait(lambda state: not any("nothing to paste" in label for label in state["labels"]), "the notice to fade")


@pytest.mark.full
def test_escape_cancels_a_drag_while_a_notice_shows(programs, desktop, game):
    editor = open_island(programs, desktop, game)
    select(editor, COTTAGE)
    x, y = editor.find_handle("x")
    editor.drag((x, y), (x + 60, y), release=False)
    editor.key("ctrl+v")
    editor.wait_for_label("There is nothing to paste")
    editor.key("Escape")
    desktop.xdotool("mouseup", 1)
    assert editor.settle()["steps"] == []


@pytest.mark.full
def test_a_box_is_edited_aligned_and_made_a_prefab(programs, desktop, game):
    editor = open_island(programs, desktop, game)
    before = read_entities(game / ISLAND)
    editor.drag(*AROUND_THE_SHEEP)
    editor.wait_for_label("2 entities")
    editor.fill("@placement/Height", "0,5")
    editor.wait_for_step("Change Height")

    editor.click("page-tool")
    editor.click(COTTAGE)
    editor.drag(*AROUND_THE_SHEEP)
    assert editor.settle()["n_selected"] == 2
    editor.click("drop-to-ground")
    editor.wait_for_step("Drop to Ground")
    editor.click("align-z")
    editor.wait_for_step("Align Z")
    editor.key("Delete", "ctrl+z")
    assert editor.wait_for_step("Align Z")["n_selected"] == 2

    editor.click("make-template")
    desktop.wait_for_window("Make Template")
    editor.type("flock\n")
    editor.wait_for_step("Make Template Flock")
    desktop.wait_for_window("Kiln")
    editor.click(("view", 0.8, 0.7))
    editor.wait_for_step("Place Flock")
    first, second = (entity for uid, entity in save(editor, game / ISLAND).items() if uid not in before)
    assert first.findtext("Template") == second.findtext("Template") == "characters/sheep"
    assert get_place(first)[1] == get_place(second)[1] and first.get("group") == "Flock"


@pytest.mark.full
def test_the_ghost_turns_by_key_and_the_settings_stay_in_view(programs, desktop, game):
    editor = open_island(programs, desktop, game)
    editor.click("buildings/cottage")
    bare = editor.picture()
    editor.move(LAWN)
    ghost = editor.picture(moves_pointer=False)
    editor.key("period", "period", "period")
    assert changed_share(bare, ghost) > 0.01 and changed_share(ghost, editor.picture(moves_pointer=False)) > 0.005

    editor.click(LAWN)
    placed = editor.wait_for_step("Place Cottage")
    assert placed["steps"] == ["Place Cottage"] and "Random turn" in placed["labels"]
    yaw = float(save(editor, game / ISLAND)[placed["selected"]].find("Orientation").get("y"))
    assert math.degrees(yaw) % 360 == pytest.approx(225, abs=0.01)


@pytest.mark.full
def test_entities_are_pasted_into_another_editor(programs, desktop, game, tmp_path):
    other_game = shutil.copytree(game, tmp_path / "other")
    first = open_island(programs, desktop, game)
    hero = select(first, HERO)
    first.key("ctrl+x")
    first.wait_for_step("Cut")

    desktop.env["HOME"] = str(shutil.copytree(tmp_path / "home/.config", tmp_path / "second/.config").parent)
    second = open_island(programs, desktop, other_game)
    second.key("ctrl+shift+v")
    copy = second.wait_for_step("Paste")["selected"]
    entities = save(second, other_game / ISLAND)
    assert copy != hero and entities[copy].findtext("Template") == "characters/hero"
    assert get_place(entities[copy]) == get_place(entities[hero])


@pytest.mark.full
def test_a_right_click_offers_what_is_hidden_behind_and_a_right_drag_does_not(programs, desktop, game):
    editor = open_island(programs, desktop, game)
    hero = select(editor, HERO)
    editor.key("ctrl+c", "ctrl+shift+v")
    twin = editor.wait_for_step("Paste")["selected"]
    editor.click(HERO, button=3)
    editor.wait_for_label("Under the Pointer")
    editor.key("Escape")
    assert editor.wait(lambda state: "view-menu" not in state["widgets"], "the menu to close")["selected"] == twin

    chosen = set()
    for moves in ["Home"], ["Home", "Down"]:
        editor.click(HERO, button=3)
        editor.wait_for_label("Under the Pointer")
        editor.key(*moves, "Return")
        chosen.add(editor.wait(lambda state: "view-menu" not in state["widgets"], "the menu to close")["selected"])
    assert chosen == {hero, twin}

    editor.drag(HERO, ("view", 0.5, 0.56), button=3)
    assert "view-menu" not in editor.settle()["widgets"]
