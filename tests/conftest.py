"""Fixtures, the --full and --sanitized options, and the closing count."""

import os
import zlib
from pathlib import Path

import pytest

from arena import Arena
from desktop import Desktop
from stage import Stage
from support import ZERO_AD, Programs


def pytest_addoption(parser):
    parser.addoption("--build", default="build", help="the folder with the programs")
    parser.addoption("--clang", default="build-clang", help="a folder with a player built by clang")
    parser.addoption("--sanitized", help="a second build, with sanitizers, to repeat the tests on")
    parser.addoption("--full", action="store_true", help="use the whole corpus, not a sample")


def pytest_generate_tests(metafunc):
    if "programs" in metafunc.fixturenames:
        builds = {"optimised": metafunc.config.getoption("build"), "sanitized": metafunc.config.getoption("sanitized")}
        if metafunc.definition.get_closest_marker("full"):
            del builds["sanitized"]
        chosen = {name: Programs(Path(folder).resolve()) for name, folder in builds.items() if folder}
        metafunc.parametrize("programs", chosen.values(), ids=chosen.keys())


def is_in_sample(item):
    """Every test of an effect runs with OpenGL, and a fixed third of them with OpenGL ES too."""
    if item.get_closest_marker("full") or item.get_closest_marker("slow"):
        return False
    is_embedded = hasattr(item, "callspec") and item.callspec.params.get("stage") == "gles"
    return not (is_embedded or item.get_closest_marker("sampled")) or zlib.crc32(item.name.encode()) % 3 == 0


def pytest_collection_modifyitems(config, items):
    if not config.getoption("full"):
        items[:] = [item for item in items if is_in_sample(item)]


def pytest_configure(config):
    os.environ["G_DEBUG"] = "fatal-criticals"
    os.environ["LANGUAGE"] = "en"
    # Each window test has a fresh home, and would compile every shader again.
    os.environ["MESA_SHADER_CACHE_DIR"] = str(Path(config.getoption("build")).resolve() / "shader-cache")
    os.environ["XDG_CACHE_HOME"] = str(Path(config.getoption("build")).resolve() / "user-cache")
    os.environ["XDG_DATA_HOME"] = str(Path(config.getoption("build")).resolve() / "user-data")
    os.environ["UBSAN_OPTIONS"] = "halt_on_error=1:print_stacktrace=1:exitcode=70"
    # The unit tests turn leak checking on. The programs load Mesa, GTK and OpenAL, which keep memory until exit.
    os.environ["ASAN_OPTIONS"] = "detect_leaks=0:exitcode=70"


def pytest_unconfigure(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter is not None:
        passed, failed, broken, skipped = (
            len(reporter.stats.get(key, [])) for key in ("passed", "failed", "error", "skipped")
        )
        print(f"{passed} passed, {failed + broken} failed, {skipped} skipped")


@pytest.fixture
def game(programs, tmp_path):
    """A new project from the blank template."""
    programs.kiln("new", tmp_path / "game")
    return tmp_path / "game"


@pytest.fixture
def arena(programs, game):
    return Arena(programs, game)


@pytest.fixture(params=["gl", "gles"])
def stage(programs, game, request):
    """A small scene, drawn once with OpenGL and once with OpenGL ES held to version 3.0."""
    is_embedded = request.param == "gles"
    return Stage(programs, game, {"KILN_GLES": "1", "MESA_GLES_VERSION_OVERRIDE": "3.0"} if is_embedded else None)


@pytest.fixture
def mod_of_0ad(programs, tmp_path):
    if not ZERO_AD.exists():
        pytest.skip("0ad-data is not installed")
    programs.kiln("new", tmp_path / "mod", "--mod-of", ZERO_AD)
    return tmp_path / "mod"


@pytest.fixture
def laptop(tmp_path):
    """A small screen, with the accessibility backend that lets the probe check names."""
    (tmp_path / "home").mkdir()
    display = Desktop(tmp_path / "home", 1366, 768)
    display.env["GTK_A11Y"] = "test"
    yield display
    display.screenshot().save(tmp_path / "last-screen.png")
    display.close()


@pytest.fixture
def desktop(tmp_path, pytestconfig):
    (tmp_path / "home").mkdir()
    display = Desktop(tmp_path / "home")
    if pytestconfig.getoption("full"):
        # The sanitizers do not see into GTK. Overwriting what is freed turns a stale pointer there into a crash.
        display.env |= {"MALLOC_PERTURB_": "165", "G_SLICE": "always-malloc"}
    yield display
    display.screenshot().save(tmp_path / "last-screen.png")
    display.close()
