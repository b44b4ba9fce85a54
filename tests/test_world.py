"""A map's environment: reading and checking it, changing it from scripts, and editing it in the window."""

import json
import re

import pytest

from arena import DIRECTOR, MAP, entity
from desktop import Desktop, Editor
from support import ISLAND, ROOT, changed_share, replace


def set_environment(arena, xml, path=MAP):
    return replace(arena.game / path, "<Environment>", "<Environment>" + xml)


def test_scripts_read_what_the_map_says_under_the_annotated_names(arena):
    arena.stage("function Director:init() for key, value in pairs(kiln.environment()) do print(key, value) end end")
    set_environment(arena, '<Day hour="7.5" moon="0.25"/><Weather rain="0.5"/><Postproc><Exposure>-1</Exposure></Postproc>')
    read = dict(line.split(" ", 1) for line in arena.lines(1))
    wanted = dict(clock="true", hour="7.5", moon="0.25", rain="0.5", snow="0.0", exposure="-1.0", post_effect="hdr", sky="")
    assert wanted.items() <= read.items()
    annotations = re.search(r"@class kiln\.Environment\n(---@.*\n)+", (ROOT / "data/lua/kiln.lua").read_text())[0]
    assert set(read) == set(re.findall(r"@field (\w+)", annotations))


def test_check_gives_the_line_of_each_bad_setting(programs, game):
    bad = ['<Day hour="25"/>', '<Weather rain="wet"/>', "<Postproc><PostEffect>sepia</PostEffect>", "<Table>no.png</Table>"]
    line = replace(game / ISLAND, "<Environment>", "<Environment>" + "\n".join(bad) + "</Postproc>")
    said = programs.kiln("check", game, status=1).stderr
    for offset, words in enumerate(["hour must be from 0 to 24", "wet", "sepia", "no.png"]):
        assert re.search(rf"island\.xml:{line + offset}: .*{words}", said)


def test_check_warns_of_misspelt_names_and_of_any_number_out_of_range(programs, game):
    faults = {
        '<Day huor="23"/>': "<Day> has no attribute “huor”",
        '<Weather rian="1" Snow="1"/>': "<Weather> has no attribute “rian”",
        "<Wnid/>": "<Environment> has no setting <Wnid>",
        "<Postproc><Contrast>1e30</Contrast>": "Contrast must be from 0 to 4",
        "<Bloom>-5</Bloom>": "Bloom must be from 0 to 0.2",
        "<Exposur>1</Exposur></Postproc>": "<Postproc> has no setting <Exposur>",
    }
    line = replace(game / ISLAND, "<Environment>", "<Environment>" + "\n".join(faults))
    problems = json.loads(programs.kiln("check", game, "--json").stdout)["problems"]
    assert [(problem["line"], problem["message"]) for problem in problems] == list(enumerate(faults.values(), line))


def test_the_clock_runs_with_the_ticks_and_changes_outlive_a_save(arena, tmp_path):
    arena.stage(
        """function Director:init() kiln.set_environment { hour = 23, day_minutes = 0.4, sun_colour = { 1.5, 1, 0.5 } } end
        function Director:tick() local now = kiln.environment() print(now.hour, now.sun_colour[1], now.clock) end"""
    )
    whole = arena.lines(41)
    assert whole[10] == "23.5 1.5 true" and whole[40] == "1.0 1.5 true"
    arena.play(15, "--save", tmp_path / "save")
    assert arena.lines(26, "--load", tmp_path / "save") == whole[15:]


def test_another_scene_has_its_own_environment_and_clock(arena, tmp_path):
    arena.write_map([], "maps/cellar.xml")
    set_environment(arena, '<Day hour="3" minutes="0.4"/>', "maps/cellar.xml")
    arena.stage(
        """function Director:init() kiln.set_environment { rain = 1 } kiln.after(self, 1, "leave") end
        function Director:leave() kiln.switch_scene("maps/cellar.xml", { carry = { self.entity } }) end
        function Director:tick() print(kiln.environment().hour, kiln.environment().rain) end"""
    )
    whole = arena.lines(41)
    assert whole[0] == "12.0 1.0" and whole[-1].endswith(" 0.0") and float(whole[-1].split()[0]) == pytest.approx(4, abs=0.1)
    arena.play(30, "--save", tmp_path / "save")
    assert arena.lines(11, "--load", tmp_path / "save") == whole[30:]


@pytest.mark.parametrize(
    "settings, message",
    [
        ("hour = 0/0", "“hour” must be a number from 0 to 24"),
        ("water_height = 3", "there is no option “water_height”"),
        ("fog_colour = { 1, 1 }", "“fog_colour” must be a colour"),
        ("waves = 'big'", "“waves” must be one of ocean, lake, clap"),
    ],
)
def test_a_bad_setting_is_an_error_at_its_line_and_changes_nothing(arena, settings, message):
    arena.stage(
        f"function Director:init() kiln.set_environment {{ clouds = 1, {settings} }} end", entity(2, components="<Witness/>")
    )
    arena.component("Witness", "function Witness:init() print(kiln.environment().clouds < 1) end")
    result = arena.play(1, status=1)
    assert f"{DIRECTOR}:2:" in result.stderr and message in result.stderr and result.stdout.startswith("true")


@pytest.fixture
def laptop(tmp_path):
    (tmp_path / "home").mkdir()
    display = Desktop(tmp_path / "home", 1366, 768)
    yield display
    display.screenshot().save(tmp_path / "last-screen.png")
    display.close()


def open_world_pane(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    editor.click(("right-pages", 0.75, 0.5))
    return editor


@pytest.mark.full
def test_a_drag_is_seen_at_once_and_is_one_step_that_escape_cancels(programs, laptop, game):
    original = (game / ISLAND).read_text()
    editor = open_world_pane(programs, laptop, game)
    before = editor.picture()
    editor.drag(("slider-sun_elevation", 0.35, 0.5), ("slider-sun_elevation", 0, 0.5), release=False)
    assert changed_share(before, editor.picture(moves_pointer=False)) > 0.2
    editor.key("Escape")
    laptop.xdotool("mouseup", 1)
    assert editor.settle()["steps"] == []

    editor.drag(("slider-sun_elevation", 0.35, 0.5), ("slider-sun_elevation", 1, 0.5))
    assert editor.settle()["steps"] == ["Change Sun and Sky: Height"]
    editor.key("ctrl+s")
    editor.wait(lambda state: not state["dirty"])
    assert (game / ISLAND).read_text() == original.replace('<SunElevation angle="0.52"/>', '<SunElevation angle="1.5708"/>')


@pytest.mark.full
def test_moods_colours_and_typed_numbers_are_undone_byte_for_byte(programs, laptop, game):
    original = (game / ISLAND).read_text()
    editor = open_world_pane(programs, laptop, game)
    day = editor.picture()
    editor.click("mood-night")
    editor.wait_for_step("Change to Night")
    assert changed_share(day, editor.picture()) > 0.9
    editor.fill("number-hour", "21,5")
    editor.wait_for_step("Change Time of Day: Hour")
    editor.fill("number-hour", "late")
    editor.click("world-sky")
    editor.bounds("file-search")
    editor.key("Escape")
    editor.wait(lambda state: "file-search" not in state["widgets"], "the list of skies to close")
    editor.click("world-ambient_colour")
    editor.drag(("colour-chooser", 0.5, 0.5), ("colour-chooser", 0.8, 0.4))
    editor.key("Escape", "ctrl+s")
    assert len(editor.wait(lambda state: not state["dirty"])["steps"]) == 3
    saved = (game / ISLAND).read_text()
    assert '<Day hour="21.5"/>' in saved and '<AmbientColor r="0.52" g="0.56" b="0.66"/>' not in saved

    editor.key("ctrl+z", "ctrl+z", "ctrl+z", "ctrl+s")
    editor.wait(lambda state: not state["dirty"])
    assert (game / ISLAND).read_text() == original and changed_share(day, editor.picture()) == 0


@pytest.mark.full
def test_the_quality_and_its_switches_are_remembered(programs, laptop, game):
    replace(game / ISLAND, "<FogFactor>0.0028", "<FogFactor>0.02")
    editor = Editor(laptop, programs.folder / "kiln", game)
    editor.click("quality")
    editor.click("quality-low")
    editor.key("Escape")
    foggy = editor.picture()
    editor.click("quality")
    editor.click("effect-fog")
    editor.wait_for_label("with 1 change")
    editor.key("Escape")
    clear = editor.picture()
    assert changed_share(foggy, clear) > 0.01
    editor.quit()
    assert changed_share(clear, Editor(laptop, programs.folder / "kiln", game).picture()) == 0
