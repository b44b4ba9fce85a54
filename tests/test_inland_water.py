"""Lakes and rivers in the simulation, and in kiln check."""

import numpy as np
import pytest

from arena import MAP, entity
from test_movement import GO_EAST, walk


def crater(x, z):
    """A plain at 10 m, with a bowl 4 m deep and 20 m in radius in its middle."""
    return 10 - 4 * np.clip(1 - ((x - 50) ** 2 + (z - 50) ** 2) / 400, 0, 1)


def valley(x, z):
    """Falls 1 m in 20 to the east, with its floor along z = 50."""
    return 10 - x / 20 + np.minimum(abs(z - 50), 5) / 2


def lake(fields="", x=50, z=50, uid=9):
    return entity(uid, "water/lake", x, z, f"<Lake>{fields}</Lake>")


def river(start, *points, fields="<Width>6</Width><Depth>1</Depth>"):
    bends = "".join(f'<P{i} x="{x - start[0]}" z="{z - start[1]}"/>' for i, (x, z) in enumerate(points))
    return entity(8, "water/river", *start, f'<River>{fields}<Points replace="">{bends}</Points></River>')


def sound(arena, places, *entities, **options):
    lines = arena.init(" ".join(f"print(kiln.water_depth({x}, {z}))" for x, z in places), *entities, **options)
    return pytest.approx([float(line) for line in lines], abs=0.06)


@pytest.mark.parametrize(
    "fields, depths",
    [
        ("", [4, 3, 0]),
        ("<Level>8</Level>", [2, 1, 0]),
        ("<Level>30</Level>", [4, 3, 0]),
        ("<Freeboard>3.5</Freeboard>", [0.5, 0, 0]),
        ("<Radius>10</Radius>", [1, 0, 0]),
    ],
)
def test_a_lake_fills_its_hollow_and_never_overflows(arena, fields, depths):
    arena.set_heights(crater)
    assert sound(arena, [(50, 50), (60, 50), (80, 50)], lake(fields), water=2) == depths


def test_a_lake_stops_at_a_notch_in_its_rim_and_leaves_other_hollows_dry(arena):
    arena.set_heights(lambda x, z: np.minimum(crater(x, z), np.where((z == 50) & (x > 50), 9, np.where(x < 9, 3, 99))))
    assert sound(arena, [(50, 50), (90, 50), (5, 50)], lake()) == [3, 0, 0]


def test_a_river_follows_its_bed_and_pools_behind_a_weir(arena):
    arena.set_heights(lambda x, z: np.maximum(valley(x, z), np.where(x == 70, 7, 0)))
    places = [(20, 50), (20, 51), (20, 54), (65, 50), (80, 50), (98, 50)]
    assert sound(arena, places, river((10, 50), (50, 50), (90, 50))) == [1, 0.5, 0, 1.25, 1, 0]


def test_a_lake_and_the_river_that_drains_it_meet_at_one_level(arena):
    arena.set_heights(lambda x, z: np.minimum(crater(x, z), np.where((abs(z - 50) < 3) & (x > 50), 8, 99)))
    assert sound(arena, [(45, 50), (80, 50)], lake(), river((60, 50), (100, 50))) == [2.75, 1]


def test_floaters_rest_on_a_lake_and_follow_it_as_a_script_drains_it(arena):
    arena.set_heights(crater)
    raft = entity(2, x=52, z=50, components="<Position><Floating>true</Floating></Position>")
    script = 'print(kiln.height(2)) kiln.set(9, "Lake", { Level = 7 }) print(kiln.height(2))'
    assert [float(line) for line in arena.init(script, raft, lake("<Level>9</Level>"))] == [9, 7]


def test_a_walker_goes_round_a_lake_even_one_that_fills_after_it_set_out(arena):
    arena.set_heights(crater)
    assert walk(arena, GO_EAST, lake("<Level>0</Level>"))[1] == pytest.approx(50)
    flood = ' function Director:tick() if kiln.time() == 1 then kiln.set(9, "Lake", { Level = 10 }) end end'
    seconds, north, x, z = walk(arena, GO_EAST + flood, lake("<Level>0</Level>", z=47))
    assert seconds > 22 and (x, z) == (90, 50)


@pytest.mark.parametrize("depth, end", [(0.3, 90), (1, 47)])
def test_a_walker_fords_only_a_shallow_river(arena, depth, end):
    across = river((50, 0), (50, 100), fields=f"<Width>6</Width><Depth>{depth}</Depth>")
    assert walk(arena, GO_EAST, across)[2] == pytest.approx(end, abs=0.7)


def test_water_comes_back_from_a_save(arena, tmp_path):
    arena.set_heights(crater)
    body = "function Director:tick() print(kiln.water_depth(50, 50), kiln.water_depth(85, 20)) end"
    arena.stage(body, lake("<Level>8</Level>"), river((70, 20), (95, 20)))
    before = arena.lines(1, "--save", tmp_path / "save")
    resumed = arena.programs.player(arena.game, "--headless", "--ticks", 1, "--load", tmp_path / "save")
    assert resumed.stdout.split()[:2] == before[0].split() == ["2.0", "1.0"]


def test_check_names_the_line_of_water_that_cannot_be(arena):
    arena.set_heights(valley)
    too_long = river((1, 1), *[(i, 1) for i in range(2, 70)]).replace('uid="8"', 'uid="7"')
    arena.write_map([lake(), river((90, 50), (10, 50)), lake("<Radius>-1</Radius>", uid=6), too_long])
    said = arena.programs.kiln("check", arena.game, status=1).stderr.splitlines()
    for line, words in [(2, "lake is dry"), (3, "runs uphill"), (4, "Radius"), (5, "at most 64 points")]:
        assert any(f"{MAP}:{line}:" in each and words in each for each in said), said


def test_a_lake_may_reach_below_the_sea(arena):
    arena.set_heights(crater)
    assert sound(arena, [(50, 50)], lake(), water=7) == [4]
