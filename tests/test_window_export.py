"""The Export dialog."""

import json
import os
import signal
import subprocess

import pytest

from desktop import Editor, wait_for
from support import ISLAND, read_tree, replace


def open_dialog(editor):
    editor.settle()
    editor.click("export")
    editor.desktop.wait_for_window("Export")


def fill(editor, name, text):
    editor.click_in_dialog(name)
    editor.key("ctrl+a")
    editor.type(text)


def test_the_dialog_exports_what_the_command_does_and_the_game_has_its_title_and_icon(programs, desktop, game, tmp_path):
    editor = Editor(desktop, programs.folder / "kiln", game)
    open_dialog(editor)
    fill(editor, "export-version", "one")
    editor.wait_for_label("A version is numbers")
    fill(editor, "export-version", "1.2")
    fill(editor, "export-title", "Isle: Two\n")
    editor.wait_for_label("Exported game-linux")
    assert editor.settle()["steps"] == ["Change Title, Version or Icon"]
    assert json.loads((game / "mod.json").read_text())["version"] == "1.2"
    programs.kiln("export", game, "--target", "linux", "-o", tmp_path / "by-command")
    assert read_tree(tmp_path / "game-linux") == read_tree(tmp_path / "by-command")

    editor.click_in_dialog("export-play")
    wait_for(lambda: desktop.xdotool("getactivewindow", "getwindowname", check=False) == "Isle: Two", "the game's window")
    window = desktop.xdotool("getactivewindow")
    sides = ["xprop", "-id", window, "-len", "16", "32c", " $0 $1", "_NET_WM_ICON"]
    try:
        wait_for(lambda: "256 256" in subprocess.check_output(sides, env=desktop.env, text=True), "the game's icon")
    finally:
        os.kill(int(desktop.xdotool("getwindowpid", window)), signal.SIGKILL)


@pytest.mark.full
def test_errors_stop_the_export_lead_to_their_place_and_can_be_overruled(programs, laptop, game, tmp_path):
    replace(game / ISLAND, "<Template>nature/oak", "<Template>nature/palm")
    editor = Editor(laptop, programs.folder / "kiln", game)
    open_dialog(editor)
    assert editor.catch_up()["inaccessible"] == []
    editor.click_in_dialog("export-target/windows")
    editor.wait_for_label("./dev kit windows")
    editor.click_in_dialog("export-target/linux")
    editor.click_in_dialog("export-zip")
    fill(editor, "export-destination", "builds/isle\n")
    editor.wait_for_label("Nothing was exported")
    assert not (tmp_path / "builds").exists()
    editor.settle()
    editor.click_in_dialog("export-problem")
    laptop.wait_for_window("Kiln")

    open_dialog(editor)
    editor.click_in_dialog("accept")
    editor.wait_for_label("Nothing was exported")
    editor.settle()
    editor.key("alt+a")
    editor.wait_for_label("Exported isle.zip")
    assert (tmp_path / "builds/isle.zip").exists()


@pytest.mark.full
def test_the_dialog_finds_a_mods_game_wherever_the_editor_does(programs, desktop, tmp_path):
    programs.kiln("new", tmp_path / "mine", "--mod-of", "blank", "--starter", "balance")
    replace(tmp_path / "mine/mod.json", "templates/blank", "gone/blank")
    editor = Editor(desktop, programs.folder / "kiln", tmp_path / "mine")
    open_dialog(editor)
    editor.click_in_dialog("accept")
    editor.wait_for_label("Exported mine.kiln")
    programs.kiln("export", tmp_path / "mine", "--target", "mod", "-o", tmp_path / "by-command.kiln")
    assert (tmp_path / "mine.kiln").read_bytes() == (tmp_path / "by-command.kiln").read_bytes()
