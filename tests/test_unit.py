"""Each C test, in a process of its own."""

import re
import subprocess
from pathlib import Path

import pytest

PROGRAM = "tests/kiln-unit-tests"


def leaks_only_in_glib(report):
    """GLib abandons its table of interned strings each time that fills up, and makes one 16 KiB larger. The stack has no
    name to suppress it by, and a stale pointer may hide any of the tables."""
    summary = re.search(r"AddressSanitizer: (\d+) byte\(s\) leaked in (\d+) allocation\(s\)\.\s*$", report)
    if summary is None:
        return False
    blocks, remainder = divmod(int(summary[1]), 16384)
    return remainder == 0 and blocks >= sum(range(int(summary[2]) + 1))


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
