"""Mods in the editor's window, and on the mod page of the player's."""

import json
import zipfile

import pytest

from desktop import Editor
from modding import announcer, make_mod, patch
from playing import Player
from support import ROOT

HERO = "simulation/templates/characters/hero.xml"
SLOW = "<UnitMotion><WalkSpeed>1</WalkSpeed></UnitMotion>"


def open_mod_page(player):
    player.click("mods")
    player.wait_for_modes("title", "mods")


def list_rows(player):
    return [widget["text"] for widget in player.read()["widgets"] if widget["id"] == "label"]


def start_new_game(player):
    player.wait_for_modes("title")
    player.click("new_game")
    player.wait_for_modes("play")
    player.wait(lambda state: state["tick"] > 0, "the game to run")


@pytest.fixture
def mods_folder(desktop, tmp_path):
    return tmp_path / "home/.local/share/kiln/games/game/mods"


@pytest.mark.full
def test_the_mod_page_orders_and_switches_mods_and_a_save_knows_its_own(programs, game, desktop, mods_folder):
    for name in ("amber", "beryl"):
        make_mod(mods_folder / name, "game", files=announcer(name))
    player = Player(desktop, programs, game, size="800x450")
    player.wait_for_text("2 mods are loaded")
    open_mod_page(player)
    player.click("later")
    player.wait(lambda state: list_rows(player) == ["Beryl", "Amber"], "the new order")
    player.click("apply")
    start_new_game(player)
    player.wait_for_line("amber")

    player.key("Escape")
    player.click("save")
    player.widget("save_name", focused=True)
    player.key("Return")
    player.wait_for_text("Game saved")
    player.click("quit")
    player.click("discard")
    assert player.wait_for_exit() == 0
    kept = json.loads((player.settings.parent / "mods.json").read_text())["values"]["mods"]
    assert [choice["name"] for choice in kept] == ["beryl", "amber"]

    make_mod(mods_folder / "coral", "game")
    player = Player(desktop, programs, game, size="800x450")
    open_mod_page(player)
    player.click("toggle")
    player.click("apply")
    player.wait_for_text("2 mods are loaded")
    player.click("continue")
    assert player.wait_for_text("is not loaded") == "“beryl” 1.0 is not loaded.\n“coral” 1.0 has been added since."
    player.click("agree")
    player.wait_for_modes("play")


@pytest.mark.full
def test_the_mod_page_names_what_a_mod_lacks(programs, game, desktop, mods_folder):
    make_mod(mods_folder / "a", "absent")
    make_mod(mods_folder / "b", "game>=2")
    make_mod(mods_folder / "c", "d")
    make_mod(mods_folder / "d", "c")
    player = Player(desktop, programs, game, size="800x450")
    player.wait_for_text("4 mods cannot be loaded")
    open_mod_page(player)
    for text in ("“absent”, which is not installed", "in a version >=2, but that has version 0.1.0", "c → d → c"):
        player.wait_for_text(text)
        player.key("Down")


@pytest.mark.full
def test_a_mod_that_breaks_the_menus_gives_way_to_the_plain_game(programs, game, desktop, mods_folder):
    make_mod(mods_folder / "broken", "game", files={"gui/modes/title.lua": "error('no title')"})
    player = Player(desktop, programs, game, size="800x450")
    assert "gui/modes/title.lua:1" in player.wait_for_text("no title")


@pytest.mark.full
def test_new_mod_then_its_changes_are_compared_reverted_and_exported(programs, laptop, tmp_path):
    editor = Editor(laptop, programs.folder / "kiln")
    editor.click("new-mod")
    laptop.wait_for_window("New Mod")
    editor.click_in_dialog(str(ROOT / "templates/blank"))
    editor.click_in_dialog("balance")
    editor.click_in_dialog("mod-name")
    editor.key("ctrl+a")
    editor.type("Tough\n")
    editor.wait(lambda state: state.get("tab") == HERO, "the patched template")
    mod = next((tmp_path / "home").rglob("simulation/patches")).parent.parent
    make_mod(mod.parent / "weak", "blank", files=patch("weak", "characters/hero", SLOW))

    editor.key("ctrl+shift+m")
    editor.wait_for_label("Conflict")
    assert {"4", "5"} <= set(editor.settle()["labels"]) and editor.read()["inaccessible"] == []
    editor.click("revert-change")
    editor.wait_for_label("No Changes Yet")
    editor.key("ctrl+z")
    editor.wait_for_label("Conflict")

    editor.key("ctrl+e")
    laptop.wait_for_window("Export")
    editor.click_in_dialog("accept")
    editor.wait_for_label("Exported")
    with zipfile.ZipFile(next(mod.parent.glob("*.kiln"))) as archive:
        assert archive.namelist() == ["mod.json", "simulation/patches/tough/characters/hero.xml"]
