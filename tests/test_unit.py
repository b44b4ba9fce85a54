"""Each C test, in a process of its own."""

import subprocess
from pathlib import Path

import pytest

from support import leaks_only_in_glib

PROGRAM = "tests/kiln-unit-tests"


def pytest_generate_tests(metafunc):
    listing = subprocess.run(
        [Path(metafunc.config.getoption("build"), PROGRAM), "-l"], check=True, capture_output=True, text=True
    )
    metafunc.parametrize("path", [word for word in listing.stdout.split() if word.startswith("/")])


def test_unit(programs, path, pytestconfig):
    mode = "thorough" if pytestconfig.getoption("full") else "quick"
    env = {"ASAN_OPTIONS": "detect_leaks=1", "G_SLICE": "always-malloc"}
    result = programs.run(programs.folder / PROGRAM, "-p", path, "-m", mode, env=env, status=None)
    assert result.returncode == 0 or leaks_only_in_glib(result.stderr), result.stdout + result.stderr
    if "# SKIP" in result.stdout:
        pytest.skip(result.stdout.split("# SKIP")[1].splitlines()[0].strip())
    assert f"ok 1 {path}" in result.stdout
