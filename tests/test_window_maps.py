"""New Map, Resize, the heightmap dialogs and the World pane, in the real window."""

import json
from xml.etree import ElementTree

import numpy as np
import pytest
from desktop import Editor, wait_for
from PIL import Image
from support import ISLAND, changed_share, read_entities, read_tree

# A share of the view. Entities that are spawned again may be drawn in another order, which decides ties in depth.
STRAY_PIXELS = 2e-5


@pytest.fixture
def editor(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    return editor


def open_dialog(editor, label):
    editor.command(label)
    editor.main_window, editor.window = editor.window, editor.desktop.wait_for_window(label)


def wait_for_preview(editor):
    editor.catch_up()
    return editor.wait(lambda state: "preview-busy" not in state["widgets"], "the preview")


def accept(editor):
    editor.click("accept")
    editor.wait(lambda state: "accept" not in state["widgets"] and state["active"], "the dialog to close")
    editor.window = editor.main_window
    return editor.settle()


def look_at(editor, name):
    x, y, width, height = editor.bounds(name)
    editor.move("view")
    editor.settle()
    return editor.desktop.screenshot().crop((x, y, x + width, y + height))


@pytest.mark.slow
def test_sliders_follow_an_undo_and_a_redo(editor):
    def shows(picture):
        return changed_share(picture, look_at(editor, "world-sun_elevation")) < 0.01

    editor.command("Show World")
    before = look_at(editor, "world-sun_elevation")
    editor.drag(("slider-sun_elevation", 0.35, 0.5), ("slider-sun_elevation", 0.9, 0.5))
    editor.wait_for_step("Change Sun and Sky: Height")
    assert not shows(before)
    editor.key("ctrl+z")
    wait_for(lambda: shows(before), "the slider and its number to go back")
    editor.key("ctrl+y")
    wait_for(lambda: not shows(before), "the slider to go forward")


@pytest.mark.full
def test_a_new_map_is_the_one_that_a_script_makes(programs, editor, game):
    open_dialog(editor, "New Map")
    editor.click("biome")
    editor.key("Down", "Return")
    editor.wait_for_label("sandy bays")
    editor.fill("width", "3*32")
    editor.fill("depth", "64")
    editor.wait_for_label("96 × 64 tiles cover 96 × 64 m")
    editor.click("seed")
    editor.key("ctrl+a")
    editor.type("7")
    accept(editor)
    editor.wait_for_label(f"Filter {len(read_entities(game / 'maps/island_2.xml'))} entities")

    (game.parent / "new.lua").write_text('editor.new_map("twin", 7, "island", 96, 64)')
    programs.kiln("script", game, game.parent / "new.lua")
    assert (game / "maps/twin.xml").read_text() == (game / "maps/island_2.xml").read_text()
    assert read_tree(game / "maps/twin.terrain") == read_tree(game / "maps/island_2.terrain")


@pytest.mark.full
def test_a_raw_file_is_asked_about_and_eight_bits_are_offered_smoothing(programs, editor, game):
    slope = np.tile(np.arange(40, dtype=np.uint16) * 1500, (24, 1))
    (game.parent / "slope.raw").write_bytes(slope.astype(">u2").tobytes())
    Image.fromarray((slope >> 10).astype(np.uint8)).save(game.parent / "coarse.png")
    before = editor.picture()

    open_dialog(editor, "Import Heightmap")
    editor.fill("heightmap-file", str(game.parent / "coarse.png"))
    editor.wait_for_label("With only 8 bits")
    editor.wait_for_label("The ground will reach from")
    wait_for_preview(editor)
    editor.click("smooth")
    assert accept(editor)["steps"] == ["Import Heightmap"] and changed_share(before, editor.picture()) > 0.3
    editor.key("ctrl+z")
    assert changed_share(before, editor.picture()) == 0

    open_dialog(editor, "New Map")
    editor.click("from-heightmap")
    editor.fill("heightmap-file", str(game.parent / "slope.raw"))
    editor.wait_for_label("How wide and how deep is it?")
    editor.fill("raw-width", "40")
    editor.wait_for_label("40 × 24 samples of 16 bits, big-endian")
    wait_for_preview(editor)
    accept(editor)
    assert programs.show(game, "maps/slope.xml", "--at", "39,0")["heights"] == [pytest.approx(64 * 58500 / 65535, abs=1e-3)]

    open_dialog(editor, "Export Heightmap")
    editor.click("accept")
    editor.desktop.wait_for_window("Save the Heightmap")
    editor.key("ctrl+a")
    editor.type(f"{game.parent}/out.png\n")
    editor.wait_for_label("Exported 40×24 heights")
    assert np.array_equal(np.asarray(Image.open(game.parent / "out.png")), slope)


@pytest.mark.full
def test_a_resize_says_what_it_cuts_off_and_is_one_step(programs, editor, game):
    before, count, original = editor.picture(), len(read_entities(game / ISLAND)), (game / ISLAND).read_text()
    open_dialog(editor, "Resize or Shift Map")
    editor.wait_for_label("Nothing is cut off")
    editor.drag("plan", ("plan", 0.5, 0.3))
    editor.wait_for_label("north.")
    editor.click("west")
    editor.click("plan")
    for key in "shift+Down", "Up":
        editor.key(key)
    editor.wait_for_label("Tiles cut off: 15 south.")
    editor.click("west")
    editor.fill("width", "64")
    fallen = int(editor.wait_for_label("Tiles cut off: 64 east.").split("\n")[1].split()[0])
    assert accept(editor)["steps"] == ["Resize Map"]
    editor.save()
    shown = programs.show(game, ISLAND)
    assert shown["tiles"] == [64, 128] and shown["entities"] == count - fallen < count

    editor.key("ctrl+z")
    editor.save()
    assert (game / ISLAND).read_text() == original
    wait_for(lambda: changed_share(before, editor.picture()) < STRAY_PIXELS, "the old picture")


@pytest.mark.full
def test_the_sea_is_picked_from_the_shore_and_a_look_leaves_its_level(editor, game):
    editor.key("e")
    editor.command("Show World")
    plain = editor.picture()
    editor.command("Pick Sea Level")
    editor.move(("view", 0.5, 0.5))
    wait_for(lambda: changed_share(plain, editor.picture(moves_pointer=False)) > 0.002, "the line of the shore")
    level = float(editor.wait_for_label("Click to bring the sea to").split()[6])
    editor.click("view")
    editor.wait_for_step("Pick Sea Level")
    editor.wait_for_label("to sculpt")

    editor.click("looks")
    editor.click("look-search")
    editor.type("golden\n")
    editor.wait_for_step("Change to Golden Hour")
    editor.save()
    assert float(ElementTree.parse(game / ISLAND).findtext(".//WaterBody/Height")) == level > 0


@pytest.mark.full
def test_grading_is_turned_on_from_the_pane_and_follows_a_drag(editor):
    editor.command("Show World")
    editor.move(("world-sun_elevation", 0.1, 0.5))
    editor.desktop.xdotool("click", "--repeat", 30, "--delay", 20, 5)
    editor.settle()
    editor.click("show-grading")
    editor.wait(lambda state: "show-grading" not in state["widgets"], "the note to go")
    before = editor.picture()
    editor.drag("slider-exposure", ("slider-exposure", 0.8, 0.5), release=False)
    wait_for(lambda: changed_share(before, editor.picture(moves_pointer=False)) > 0.5, "a brighter view")


@pytest.mark.full
def test_players_and_start_cameras_are_edited(editor, game):
    editor.command("Show World")
    editor.click(("world-pages", 0.75, 0.5))
    editor.click("add-player")
    editor.click("add-player")
    editor.fill("player-name-2", "Raiders")
    editor.click("player-team-2")
    editor.key("Down", "Down", "Return")
    editor.wait_for_step("Change Player 2: Team")
    editor.drag("view", ("view", 0.7, 0.55), button=3)
    chosen = editor.settle()["camera"]
    editor.click("set-start-camera-1")
    editor.save()
    first, second = json.loads(ElementTree.parse(game / ISLAND).findtext("ScriptSettings"))["PlayerData"]
    assert second == {"Name": "Raiders", "Team": 1} and "StartingCamera" in first

    editor.drag("view", ("view", 0.2, 0.5), button=3)
    assert editor.settle()["camera"] != pytest.approx(chosen, abs=0.05)
    editor.click("go-to-start-camera-1")
    assert editor.settle()["camera"] == pytest.approx(chosen, abs=0.05)
    editor.key("ctrl+z", "ctrl+z")
    editor.wait(lambda state: "Team 2" not in state["labels"], "the team to follow the undo")
