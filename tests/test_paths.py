"""bench-paths: its lengths, and what it says about bad input."""

import re

import pytest

from support import reference

MAP = "type octile\nheight 3\nwidth 5\nmap\n.G.@.\n.T.@.\nS..@.\n"
QUERIES = "version 1\n0 a.map 5 3 0 0 2 2 4\n0\ta.map\t5\t3\t0\t0\t4\t0\t0\n0 a.map 5 3 1 1 0 0 0\n0 a.map 5 3 2 2 2 2 0\n\n"


def bench(programs, *arguments, **options):
    return programs.run(programs.folder / "bench-paths", *arguments, **options)


def write_files(folder, map_text, queries):
    (folder / "a.map").write_bytes(map_text.encode())
    (folder / "a.scen").write_bytes(queries.encode())
    return folder / "a.map", folder / "a.scen"


@pytest.mark.parametrize("name", ["16room_000", "Berlin_0_512", "maze512-8-0"])
def test_every_length_is_optimal(programs, name):
    queries = reference(f"samples/movingai/{name}.map.scen")
    lengths = bench(programs, "--no-baseline", queries.with_suffix(""), queries).stdout.splitlines()
    assert all(re.fullmatch(r"\d+\.\d{8}", length) for length in lengths)

    # Two of the files give only six significant digits.
    expected = [float(line.split()[-1]) for line in queries.read_text().splitlines()[1:] if line.strip()]
    assert list(map(float, lengths)) == pytest.approx(expected, rel=5e-6)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_corners_walls_and_line_ends(programs, tmp_path, line_end):
    result = bench(programs, *write_files(tmp_path, MAP.replace("\n", line_end), QUERIES.replace("\n", line_end)))
    assert result.stdout == "4.00000000\n-1\n-1\n0.00000000\n"
    assert re.fullmatch(r"queries=4 preprocessing_ms=\S+ search_ms=\S+ a_star_ms=\S+ ratio=\S+\n", result.stderr)


def test_baseline_agrees(programs, tmp_path):
    queries = reference("samples/movingai/Berlin_0_512.map.scen")
    lines = queries.read_text().splitlines()
    (tmp_path / "some.scen").write_text("\n".join(lines[::100]))
    assert "ratio=" in bench(programs, queries.with_suffix(""), tmp_path / "some.scen").stderr


@pytest.mark.parametrize(
    "old, new, place",
    [
        ("octile", "hex", "a.map:1"),
        ("height 3", "height 0", "a.map:2"),
        ("width 5", "width 99999", "a.map:3"),
        ("\nmap\n", "\n", "a.map:4"),
        (".T.@.", ".T.", "a.map:6"),
        ("S..@.\n", "", "a.map:7"),
        ("height 3", "height 2", "a.map:7"),
        ("version 1\n", "", "a.scen:1"),
        ("0 0 2 2 4", "0 0 2 two 4", "a.scen:2"),
        ("0 0 2 2 4", "0 0 2 3 4", "a.scen:2"),
        ("5 3 1 1", "5 3 -1 1", "a.scen:4"),
        ("5 3 2 2", "9 9 2 2", "a.scen:5"),
    ],
)
def test_bad_file(programs, tmp_path, old, new, place):
    result = bench(programs, *write_files(tmp_path, MAP.replace(old, new), QUERIES.replace(old, new)), status=1)
    assert result.stderr.startswith(f"{tmp_path}/{place}: ")
    assert result.stdout == ""


def test_missing_file(programs, tmp_path):
    assert bench(programs, tmp_path / "a.map", tmp_path / "a.scen", status=1).stderr.startswith(f"{tmp_path}/a.map: ")


@pytest.mark.parametrize("arguments", [[], ["a.map"], ["a.map", "a.scen", "more"], ["--fast", "a.map", "a.scen"]])
def test_wrong_call(programs, arguments):
    assert bench(programs, *arguments, status=2).stderr.startswith("Usage:")
