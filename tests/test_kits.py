"""Games exported with the kits of `./dev kit`: the Windows one under Wine, and the trimmed Linux one."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from desktop import PATIENCE_SECONDS, wait_for
from minimal_root import MinimalRoot
from playing import Player
from support import ROOT, changed_share, pixels, placeholder_share, read_tree, write

pytestmark = pytest.mark.full

TITLE, NAME = "Очаг: 炉", "Очаг - 炉"
ICON_COLOUR = (200, 40, 90)
COMPUTERS = json.dumps({"players": [{"controller": "computer", "difficulty": "hard"}] * 2})


class Export:
    """A copy of the strategy template, exported and then moved to a path with spaces and Cyrillic."""

    def __init__(self, target, programs, desktop, folder):
        self.target, self.programs, self.desktop = target, programs, desktop
        self.kit = Path(os.environ.get("KILN_KITS", programs.folder / "kits")) / target
        if not self.kit.exists():
            pytest.skip(f"there is no {target} kit in {self.kit.parent}; ./dev test --full builds it")

        self.project, self.folder = folder / "game", folder / "мои игры" / "é 1"
        programs.kiln("new", self.project, "--template", "strategy")
        manifest = json.loads((self.project / "mod.json").read_text())
        manifest |= {"label": TITLE, "version": "1.2.3"}
        manifest["kiln"]["icon"] = "art/textures/ui/badge.png"
        write(self.project / "mod.json", json.dumps(manifest))
        Image.new("RGB", (256, 256), ICON_COLOUR).save(self.project / manifest["kiln"]["icon"])

        self.program = self.folder / (NAME + ".exe" if target == "windows" else NAME)
        self.command = [self.program]
        self.env = dict(desktop.env)
        self.data = Path(self.env["HOME"]) / ".local/share/kiln/games/game"
        self.export()

    def export(self):
        fresh = self.project.parent / "out"
        self.programs.kiln("export", self.project, "--target", self.target, "-o", fresh, env={"KILN_KITS": self.kit.parent})
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.parent.mkdir(exist_ok=True)
        fresh.rename(self.folder)

    def run(self, *arguments, status=0):
        """Through files, since Wine's services would keep a pipe open. Decoded here, so that a carriage return shows."""
        command = list(map(str, [*self.command, *arguments]))
        files = [self.project.parent / name for name in ("stdout", "stderr")]
        with files[0].open("wb") as stdout, files[1].open("wb") as stderr:
            result = subprocess.run(
                command, env=self.env, cwd=self.folder.parent, stdout=stdout, stderr=stderr, timeout=PATIENCE_SECONDS
            )
        output, errors = (file.read_bytes().decode() for file in files)
        assert result.returncode == status, output + errors
        return output if status == 0 else errors

    def play(self, *arguments):
        return json.loads(self.run("--headless", *arguments).splitlines()[-1])


class ExportedPlayer(Player):
    def __init__(self, export, *arguments):
        self.desktop, self.data = export.desktop, export.data
        self.probe = export.project.parent / "player.json"
        self.probe.unlink(missing_ok=True)
        command = [*export.command, "--size", "800x450", "--quality", "low", *arguments]
        self.process = self.desktop.start(command, {**export.env, "KILN_PROBE": str(self.probe)})
        self.window = self.desktop.wait_for_window(TITLE)


@pytest.fixture(scope="module")
def wine_prefix(tmp_path_factory):
    """It takes most of a gigabyte, so it does not outlast the tests."""
    folder = tmp_path_factory.mktemp("wine")
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def windows(programs, desktop, tmp_path, wine_prefix):
    if shutil.which("wine") is None:
        pytest.skip("Wine is not installed")
    export = Export("windows", programs, desktop, tmp_path)
    export.command = ["wine", export.program]
    export.env |= {
        "WINEPREFIX": str(wine_prefix),
        "WINEDEBUG": "-all",
        # Wine would offer to download .NET and a browser, write menu entries, and start its debugger.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d",
    }
    subprocess.run(["wineserver", "--persistent"], env=export.env, check=True)
    subprocess.run(
        ["wine", "cmd", "/c", "exit"], env=export.env, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    export.data = next(wine_prefix.glob("drive_c/users/*/AppData/Local")) / "kiln/games/game"
    yield export
    subprocess.run(["wineserver", "--kill"], env=export.env)
    subprocess.run(["wineserver", "--wait"], env=export.env)
    shutil.rmtree(export.data, ignore_errors=True)


@pytest.fixture
def linux(programs, desktop, tmp_path):
    return Export("linux", programs, desktop, tmp_path)


@pytest.fixture(params=["linux", "windows"])
def export(request, programs):
    return request.getfixturevalue(request.param)


@pytest.fixture
def ask_windows(windows, tmp_path):
    helper = tmp_path / "probe.exe"
    compiler = ["x86_64-w64-mingw32-gcc-posix", "-municode", "-Wall", "-Werror"]
    subprocess.run([*compiler, ROOT / "tests/probe-windows.c", "-lversion", "-o", helper], check=True)
    return lambda *arguments: subprocess.check_output(["wine", helper, *arguments], env=windows.env, encoding="utf-8")


def test_it_is_small_has_its_licences_and_comes_out_the_same_again(export):
    libraries = [*export.folder.glob("*.dll"), *export.folder.glob("lib/*")]
    assert sum(path.stat().st_size for path in [export.program, *libraries]) < 15e6

    # Those under the LGPL, and no others.
    shared = {"gio", "glib", "gmodule", "gobject", "json-glib", "fribidi", "openal"}
    shared |= {"intl"} if export.target == "windows" else set()
    assert {re.match(r"(?:lib)?([a-z-]*[a-z])", path.name.lower())[1] for path in libraries} == shared

    notices = {path.stem: path.read_text() for path in export.folder.glob("licences/*")}
    assert {"kiln", "lua5.4", "libsdl2", "freetype", "harfbuzz", "cglm", "lato", "dejavu", "gcc"} <= notices.keys()
    for name in ("glib2.0", "json-glib", "fribidi", "openal-soft"):
        assert re.search("GNU (LESSER|LIBRARY) GENERAL PUBLIC LICENSE", notices[name]), f"{name} lacks the licence's text"

    first = read_tree(export.folder)
    export.export()
    assert read_tree(export.folder) == first


def test_a_recording_of_the_editors_player_is_replayed_to_the_same_hash(export, programs):
    recording = export.folder.parent / "запись.kreplay"
    recorded = programs.play(export.project, 6000, "--setup", COMPUTERS, "--seed", 7, "--record", recording)
    assert export.play("--replay", recording.name, "--threads", 2) == recorded


def test_a_save_on_a_random_map_goes_on_alike_in_the_editors_player(export, programs):
    start = ("--map", "maps/random/wildwood.lua", "--setup", COMPUTERS, "--seed", 3)
    export.play("--ticks", 200, *start, "--save", "сейв.ksave")
    continued = programs.play(export.project, 200, "--load", export.folder.parent / "сейв.ksave")
    assert continued == programs.play(export.project, 400, *start)


def test_scripts_write_numbers_and_text_as_in_the_editors_player(export, programs):
    write(
        export.project / "gui/scripts/numbers.lua",
        """return { init = function()
          print(0.1 + 0.2, 1e100, 1e-7, -0.0, math.huge, math.maxinteger, 2^53, -7.5 % 2, math.sqrt(2))
          print(string.format("%.0f %.0f %.2f %.17g %e %x %5d", 0.5, 2.5, 1.005, 0.1, 12345.678, -1, 1 << 40))
          print(tonumber("0x1p-2"), tonumber("2.2250738585072011e-308"), tonumber("1,5"))
          print(string.upper("héé Очаг"), "a" < "B", pcall(error, "caught"))
        end }""",
    )
    export.export()
    expected = programs.player(export.project, "--headless", "--ticks", 1).stdout
    assert "1e+100" in expected and "HéÉ" not in expected
    assert export.run("--headless", "--ticks", 1) == expected


def test_a_missing_file_is_named_in_its_own_letters(export):
    assert "нет 炉.ksave: " in export.run("--headless", "--ticks", 1, "--load", "нет 炉.ksave", status=1)


def test_it_draws_what_the_editors_player_draws(export, programs):
    own, expected = export.folder.parent / "снимок.png", export.folder.parent / "expected.png"
    export.play("--ticks", 20, "--size", "800x450", "--screenshot", own.name)
    programs.play(export.project, 20, "--size", "800x450", "--screenshot", expected)
    picture = pixels(Image.open(own))
    assert picture.std() > 20 and placeholder_share(picture) < 0.001
    assert changed_share(picture, pixels(Image.open(expected))) < 0.01


def test_a_match_is_started_from_the_menu_and_saved_in_the_users_folder(export, programs):
    player = ExportedPlayer(export)
    player.click("new_game")
    player.click("start")
    player.wait_for_modes("play")
    player.wait(lambda state: state["tick"] > 5, "the game to run")
    player.key("Escape")
    player.click("save")
    player.widget("save_name", focused=True)
    player.key("Return")
    player.wait_for_text("Game saved")
    tick = player.read()["tick"]
    wait_for((export.data / "saves/save-1.png").exists, "the thumbnail")
    player.click("quit")
    player.click("discard")
    assert player.wait_for_exit() == 0
    assert programs.play(export.project, 0, "--load", export.data / "saves/save-1.ksave")["tick"] == tick


def test_the_windows_program_has_the_title_the_version_and_the_icon(windows, ask_windows, tmp_path):
    assert ask_windows("detail", windows.program, "ProductName") == TITLE
    assert ask_windows("detail", windows.program, "FileVersion") == "1.2.3"
    assert "(Windows GUI)" in subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", windows.program], text=True)

    subprocess.run(["wrestool", "--extract", "--type=14", "-o", tmp_path / "icon.ico", windows.program], check=True)
    icon = Image.open(tmp_path / "icon.ico")
    assert {(16, 16), (32, 32), (256, 256)} <= icon.info["sizes"]
    assert icon.convert("RGB").getpixel((128, 128)) == ICON_COLOUR


def test_a_crash_on_windows_writes_a_log_and_shows_a_box(windows, ask_windows, desktop):
    player = ExportedPlayer(windows)
    player.widget("new_game")
    ask_windows("crash", TITLE)
    assert player.wait_for_exit() != 0
    log = (windows.data / "error.log").read_text()
    assert log.startswith(f"{TITLE}\n") and "crashed: exception 0xC0000005" in log and f"{NAME}.exe+0x" in log

    def find_box():
        return desktop.xdotool("getactivewindow", "getwindowname", check=False) == TITLE

    wait_for(find_box, "the message box")
    wait_for(lambda: desktop.xdotool("key", "Return") or not find_box(), "the box to close")


def test_the_linux_kit_draws_on_a_system_that_has_only_x_and_mesa(linux):
    home = linux.project.parent
    program = "/home" / linux.program.relative_to(home)
    MinimalRoot().run(
        home, "xvfb-run", program, "--ticks", 20, "--size", "640x360", "--quality", "low", "--screenshot", "/home/there.png"
    )
    picture = pixels(Image.open(home / "there.png"))
    assert picture.std() > 20 and placeholder_share(picture) < 0.001


def test_the_linux_kit_offers_mesa_nothing_that_could_replace_the_systems_libraries(linux):
    for path in [linux.program, *linux.folder.glob("lib/*")]:
        symbols = subprocess.check_output(["nm", "--dynamic", "--defined-only", "--just-symbols", path], text=True)
        assert re.findall(r"^(?:_Z|__cxa_|_Unwind|inflate|xml|ffi_|pcre2_|png_|FT_).*", symbols, re.MULTILINE) == [], path

    loaded = subprocess.check_output(["ldd", linux.program], encoding="utf-8")
    from_system = {name for name, path in re.findall(r"(\S+) => (.*)", loaded) if not path.startswith(str(linux.folder))}
    assert from_system == {"libc.so.6", "libm.so.6"}
