"""Each C test, in a process of its own."""

import subprocess
from pathlib import Path

import pytest

PROGRAM = "tests/kiln-unit-tests"

# GLib abandons its table of interned strings each time that fills up, and makes one 16 KiB larger. The stack has no name
# to suppress it by.
GLIB_LEAKS = tuple(
    f"SUMMARY: AddressSanitizer: {16384 * sum(range(count + 1))} byte(s) leaked in {count} allocation(s)."
    for count in range(1, 20)
)


def pytest_generate_tests(metafunc):
    listing = subprocess.run(
        [Path(metafunc.config.getoption("build"), PROGRAM), "-l"], check=True, capture_output=True, text=True
    )
    metafunc.parametrize("path", [word for word in listing.stdout.split() if word.startswith("/")])


def test_unit(programs, path, pytestconfig):
    mode = "thorough" if pytestconfig.getoption("full") else "quick"
    env = {"ASAN_OPTIONS": "detect_leaks=1", "G_SLICE": "always-malloc"}
    result = programs.run(programs.folder / PROGRAM, "-p", path, "-m", mode, env=env, status=None)
    assert result.returncode == 0 or result.stderr.rstrip().endswith(GLIB_LEAKS), result.stdout + result.stderr
    if "# SKIP" in result.stdout:
        pytest.skip(result.stdout.split("# SKIP")[1].splitlines()[0].strip())
    assert f"ok 1 {path}" in result.stdout
