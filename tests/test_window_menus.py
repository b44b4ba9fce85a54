"""base's menus, input and services, in the player's window and in the editor's view."""

import json
import signal
import time

import pytest
from PIL import Image

from desktop import Editor, wait_for
from playing import GameInEditor, Pad, Player
from support import ISLAND, pixels, replace, write


def start_new_game(player):
    player.click("new_game")
    player.wait_for_modes("play")
    return player.wait(lambda state: state["tick"] > 0, "the game to run")


def pause(player):
    player.key("Escape")
    player.wait_for_modes("play", "pause")
    return player.wait(lambda state: not state["lively"], "the game to sleep")


def read_settings(player):
    return json.loads(player.settings.read_text())["values"] if player.settings.exists() else {}


def test_a_game_is_started_saved_and_continued_from_the_menus(programs, game, desktop):
    player = Player(desktop, programs, game, size="640x360")
    start_new_game(player)
    paused = pause(player)

    player.click("save")
    player.widget("save_name", focused=True)
    player.key("ctrl+a")
    desktop.xdotool("type", "Isle [b] 1\r")
    player.wait_for_text("Game saved")
    wait_for((player.data / "saves/save-1.png").exists, "the thumbnail")
    player.click("quit")
    player.click("discard")
    assert player.wait_for_exit() == 0
    thumbnail = pixels(Image.open(player.data / "saves/save-1.png"))
    assert thumbnail.shape == (216, 384, 3) and thumbnail[108, 192].sum() > 200, "it shows the world, not the menu"
    assert programs.play(game, 0, "--load", player.data / "saves/save-1.ksave")["tick"] == paused["tick"]

    player = Player(desktop, programs, game, size="640x360")
    player.click("load")
    assert player.wait_for_text("Isle") == "Isle [b] 1"
    player.key("Return")
    assert player.wait_for_modes("play")["tick"] >= paused["tick"]


@pytest.mark.full
def test_a_paused_game_draws_nothing(programs, game, desktop):
    player = Player(desktop, programs, game, "--map", ISLAND)
    player.wait(lambda state: state["tick"] > 0)
    paused = pause(player)
    updates = set()
    wait_for(lambda: updates.add(player.probe.stat().st_mtime_ns) or len(updates) > 4, "more updates")
    assert (player.read()["frames"], player.read()["tick"]) == (paused["frames"], paused["tick"])
    player.key("Escape")
    player.wait(lambda state: state["tick"] > paused["tick"], "the game to go on")


@pytest.mark.full
def test_options_and_bindings_take_effect_and_are_remembered(programs, game, desktop):
    german = 'msgid "Options"\nmsgstr "Einstellungen"\n\nmsgctxt "control"\nmsgid "Left"\nmsgstr "Links"\n'
    write(game / "l10n/de.po", german)
    write(game / "gui/input/own.xml", '<Input><Context name="play"><Command name="own" bind="key:k"/></Context></Input>')
    player = Player(desktop, programs, game)
    player.click("options")
    player.click("language", share=0.95)
    player.wait_for_text("Einstellungen")
    player.click("sound")
    player.click("volume_music", share=0.01)
    player.click("controls")
    player.widget("camera_left_1", text="Links")
    player.click("camera_left_1")
    player.widget("camera_left_1", checked=True)
    player.key("Right")
    player.wait_for_text("Right was taken from “Move right”.")
    player.click("camera_forward_2")
    player.widget("camera_forward_2", checked=True)
    player.key("k")
    player.wait_for_text("The game needs K for something else.")
    player.click("camera_forward_2")
    player.widget("camera_forward_2", checked=True)
    player.key("Escape")
    player.widget("camera_forward_2", checked=False, text="–")
    player.key("Escape")
    player.wait_for_modes("title")
    player.click("quit")
    assert player.wait_for_exit() == 0
    bindings = {"camera_left": "key:right pad:left_x-", "camera_right": "pad:left_x+"}
    assert read_settings(player) == {"language": "de", "volume_music": 0, "bindings": bindings}

    player = Player(desktop, programs, game)
    player.wait_for_text("Einstellungen")
    before = start_new_game(player)["camera"]
    desktop.xdotool("keydown", "Right")
    player.wait(lambda state: state["camera"][0] < before[0] - 3, "the camera to move west")
    desktop.xdotool("keyup", "Right")


@pytest.mark.full
def test_a_gamepad_that_is_plugged_in_late_does_everything(programs, game, desktop):
    pad = Pad(desktop, programs)
    player = Player(desktop, programs, game)
    player.wait_for_modes("title")
    pad.send("plug")
    player.wait_for_text("Gamepad connected")
    pad.press("dpdown")
    player.widget("options", focused=True)
    pad.press("a")
    player.wait_for_modes("title", "options")
    pad.press("rightshoulder")
    player.widget("display", checked=True)
    pad.press("b")
    player.widget("options", focused=True)
    pad.press("dpup", "a")
    before = player.wait_for_modes("play")["camera"]

    pad.send("leftx 32767")
    player.wait(lambda state: state["camera"][0] > before[0] + 3, "the camera to move east")
    pad.send("unplug")
    player.wait_for_modes("play", "pause")
    assert player.wait(lambda state: not state["lively"], "the stick to count as let go")["pads"] == 0


@pytest.mark.full
def test_closing_the_window_asks_and_saves(programs, game, desktop):
    player = Player(desktop, programs, game)
    start_new_game(player)
    player.key("alt+F4")
    player.click("cancel")
    player.wait_for_modes("play")
    player.key("alt+F4")
    player.click("agree")
    assert player.wait_for_exit() == 0
    assert programs.play(game, 0, "--load", player.data / "saves/auto-1.ksave")["tick"] > 0
    assert (player.data / "saves/auto-1.png").exists()


@pytest.mark.full
def test_autosaves_take_turns_and_a_damaged_save_loses_nothing(programs, game, desktop):
    replace(game / "mods/base/gui/overlays/system.lua", "minutes * 60", "0.2")
    player = Player(desktop, programs, game, "--map", ISLAND)
    wait_for((player.data / "saves/auto-3.png").exists, "three autosaves")
    paused = pause(player)
    saves = sorted(player.data.glob("saves/*.ksave"))
    assert [save.stem for save in saves] == ["auto-1", "auto-2", "auto-3"]

    for save in saves:
        save.write_bytes(save.read_bytes()[:100])
    player.click("load")
    player.click("accept")
    player.click("agree")
    player.wait_for_text("truncated")
    player.key("Return")
    assert player.wait_for_modes("play", "pause", "load")["tick"] == paused["tick"]
    player.click("delete")
    player.click("agree")
    wait_for(lambda: len(list(player.data.glob("saves/*"))) == 6, "one save to go, with its notes and its picture")


@pytest.mark.full
def test_a_save_keeps_the_guis_own_data_and_a_decided_game_is_left_unsaved(programs, game, desktop):
    write(
        game / "gui/modes/play.lua",
        """local saving = require "gui/lib/saving"
        local Play = { contexts = { "play" }, shows_world = true, runs_world = true }
        function Play:reset()
          saving.kept.starts = (saving.kept.starts or 0) + 1
          saving.is_over = saving.kept.starts > 1
          print("start " .. saving.kept.starts)
        end
        return Play""",
    )
    player = Player(desktop, programs, game, "--map", ISLAND)
    player.wait_for_line("start 1")
    player.key("F5", "F9")
    player.wait_for_line("start 2")
    player.key("alt+F4")
    assert player.wait_for_exit() == 0
    assert [save.stem for save in player.data.glob("saves/*.ksave")] == ["quick"]


@pytest.mark.full
def test_screenshots_quick_saves_and_achievements_are_kept(programs, game, desktop):
    write(
        game / "gui/game.lua",
        'return { achievements = { { id = "first", name = "Ashore", description = "Play" } },\n'
        '  statistics = { { name = "visits", label = "Visits" } } }\n',
    )
    write(
        game / "gui/scripts/visit.lua",
        'local achievements = require "gui/lib/achievements"\n'
        'return { init = function() achievements.unlock("first"); print(achievements.count("visits")) end }\n',
    )
    player = Player(desktop, programs, game)
    start_new_game(player)
    player.wait_for_text("Ashore")
    player.key("F12")
    player.wait_for_text("Screenshot saved")
    (screenshot,) = player.data.glob("screenshots/*.png")
    assert Image.open(screenshot).size == (960, 540)
    player.key("F5")
    wait_for((player.data / "saves/quick.ksave").exists, "the quick save")
    player.key("F9")
    player.wait_for_line("2")
    player.process.terminate()
    assert player.wait_for_exit() == 0

    player = Player(desktop, programs, game)
    player.click("achievements")
    player.widget("count", text="1 / 1")
    player.widget("value", text="2")


@pytest.mark.full
def test_a_fatal_error_shows_a_box_writes_a_log_and_saves_the_game(programs, game, desktop):
    line = replace(game / "mods/base/gui/modes/play.lua", 'kiln.push_mode("pause")', "command.missing.member = 1")
    player = Player(desktop, programs, game, "--map", ISLAND)
    player.wait(lambda state: state["tick"] > 0)
    player.click_at(480, 400)
    player.key("Escape")
    log = player.data / "error.log"
    wait_for(log.exists, "the log")
    assert f"gui/modes/play.lua:{line}: attempt to index a nil value" in log.read_text()
    assert programs.play(game, 0, "--load", player.data / "saves/rescued.ksave")["tick"] > 0

    wait_for(lambda: desktop.xdotool("getactivewindow", check=False) not in ("", player.window), "the message box")
    assert player.process.poll() is None
    wait_for(lambda: player.key("Return") or time.sleep(0.2) or player.process.poll() is not None, "the box to close")
    assert player.process.returncode == 1


@pytest.mark.full
def test_a_crash_writes_a_log_and_shows_a_box(programs, game, desktop):
    player = Player(desktop, programs, game, "--map", ISLAND)
    player.wait(lambda state: state["tick"] > 0)
    title = desktop.xdotool("getwindowname", player.window)
    assert not player.data.exists()
    player.process.send_signal(signal.SIGILL)
    assert player.process.wait() == -signal.SIGILL
    log = (player.data / "error.log").read_text()
    assert log.startswith(f"{title}\n") and "crashed: SIGILL" in log and "kiln-player(+0x" in log

    def find_box():
        return desktop.xdotool("getactivewindow", "getwindowname", check=False) == title

    wait_for(find_box, "the message box")
    wait_for(lambda: desktop.xdotool("key", "Return") or not find_box(), "the box to close")


@pytest.mark.full
def test_a_save_without_its_notes_leaves_the_camera_to_the_game(programs, game, desktop):
    write(
        game / "gui/modes/play.lua",
        """local saving = require "gui/lib/saving"
        local Play = { contexts = { "play" }, shows_world = true, runs_world = true }
        function Play:reset()
          saving.save("whole")
          kiln.save_game("bare")
          saving.begin("whole")
          local whole = saving.has_camera
          saving.begin("bare")
          print(string.format("%s %s", whole, saving.has_camera))
        end
        return Play""",
    )
    Player(desktop, programs, game, "--map", ISLAND).wait_for_line("true false")


@pytest.mark.full
def test_an_entry_takes_text_from_the_clipboard_in_both_hosts(programs, game, desktop):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    editor.key("ctrl+p")
    editor.type("Copied")
    editor.key("ctrl+a", "ctrl+c", "Escape")
    editor.settle()
    editor.key("F5")

    def paste_name(view):
        view.wait_for_modes("play")
        view.key("Escape")
        view.click("save")
        view.widget("save_name", focused=True)
        view.key("ctrl+v")
        view.widget("save_name", text="Copied")
        view.key("shift+Left", "shift+Left", "ctrl+x")
        view.widget("save_name", text="Copi")
        view.key("Home", "ctrl+v")
        view.widget("save_name", text="edCopi")
        view.key("ctrl+a")
        desktop.xdotool("type", "Copied")
        view.key("ctrl+a", "ctrl+c", "BackSpace")
        view.widget("save_name", text="")

    paste_name(GameInEditor(editor))
    desktop.xdotool("set_window", "--name", "Editor", editor.window)
    paste_name(Player(desktop, programs, game, "--map", ISLAND))


@pytest.mark.full
def test_damaged_settings_are_put_aside(programs, game, desktop, tmp_path):
    settings = tmp_path / "home/.config/kiln/games/game/settings.json"
    write(settings, '{"values": {"quality": ')
    player = Player(desktop, programs, game)
    player.wait_for_modes("title")
    assert settings.with_name("settings.json.damaged").read_text() == '{"values": {"quality": '


@pytest.mark.full
def test_the_editor_plays_the_same_menus_with_keys_and_a_gamepad(programs, game, desktop, tmp_path):
    pad = Pad(desktop, programs)
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    view = GameInEditor(editor)
    editor.key("F5")
    before = view.wait_for_modes("play")["camera"]
    pad.send("plug", "lefty -32767")
    view.wait(lambda state: state["camera"][2] > before[2] + 3, "the stick to move the camera")
    pad.send("lefty 0")

    editor.key("Escape")
    view.click("save")
    view.widget("save_name", focused=True)
    editor.key("ctrl+a")
    editor.type("Test W\n")
    notes = tmp_path / "home/.local/share/kiln/playtests/game/saves/save-1.json"
    wait_for(notes.exists, "a save apart from the player's")
    assert json.loads(notes.read_text())["name"] == "Test W"

    replace(game / "mods/base/gui/pages/pause.xml", "Paused", "Resting")
    write(game / "gui/pages/pause.xml", (game / "mods/base/gui/pages/pause.xml").read_text())
    view.wait_for_text("Resting")
    assert view.read()["modes"] == ["play", "pause"], "a reload keeps the stack"
    view.click("load")
    view.click("accept")
    view.click("agree")
    tick = view.wait_for_modes("play")["tick"]
    view.wait(lambda state: state["tick"] > tick + 3, "the loaded game to run")

    editor.key("shift+F5")
    view.wait_for_modes("title")
    view.click("quit")
    editor.wait(lambda state: not state["playing"], "Quit to stop playing")
    editor.quit()
