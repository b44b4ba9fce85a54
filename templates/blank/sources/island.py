"""The starting map: a hamlet on an island."""

from pathlib import Path

import numpy as np

from kit.noise import noise
from kit.scenario import (
    TEXELS,
    Camera,
    Entity,
    Scenario,
    distance_to,
    distance_to_paths,
    grid_points,
    heights_by_texel,
    write_scenario,
)
from kit.space import Floats, ramp

TILES = 128
SQUARE = (64, 60)
PATHS = [[SQUARE, (62, 50), (66, 38), (63, 22)], [SQUARE, (70, 67), (77, 71), (81, 77)], [SQUARE, (54, 59), (44, 54)]]

POND = (86, 63)
BROOK = [(87, 60), (90, 54), (88.5, 47), (92, 41), (96, 33)]

# Template, x, z, degrees clockwise from north.
HAMLET = [
    ("characters/hero", 63, 55, 160),
    ("props/well", 65, 61.5, 20),
    ("props/crystal", 45, 54.5, 0),
    ("buildings/cottage", 55.5, 66, 145),
    ("buildings/cottage", 66, 72, 185),
    ("buildings/cottage", 75, 58, 265),
    ("buildings/windmill", 82, 80, 205),
    ("props/barrel", 71.6, 62.3, 0),
    ("props/barrel", 72.5, 62.9, 40),
    ("props/barrel", 59.6, 66.2, 0),
    ("nature/oak", 50, 62.5, 0),
    ("nature/maple", 77, 50, 70),
    ("characters/sheep", 55, 50, 60),
    ("characters/sheep", 52, 47, 200),
    ("characters/sheep", 73, 45, 290),
    *(("props/fence", 65.4 + 0.9 * step, 51 - 2.7 * step, 71) for step in range(4)),
]


def make_heights() -> Floats:
    side = TILES + 1
    points = grid_points(side, 1)
    from_middle = distance_to(points, (64, 64))
    coast = from_middle + 3.6 * noise(11, 38, side) * ramp(64, 50, from_middle)
    heights = -7 + 7.4 * ramp(62, 40, coast) + 1.9 * ramp(46, 32, coast)

    hills = 11 * ramp(22, 0, distance_to(points, (48, 88))) + 3.6 * ramp(17, 4, distance_to(points, (83, 81)))
    bumps = 0.35 * noise(12, 18, side) + 0.05 * hills * noise(13, 9, side)
    result: Floats = heights + (hills + bumps * ramp(50, 40, coast)) * ramp(11, 21, distance_to(points, SQUARE))
    return result


def dig_waters(heights: Floats) -> Floats:
    side = TILES + 1
    points = grid_points(side, 1)
    brook = 0.75 * ramp(2.6, 0.3, distance_to_paths(points, [BROOK])) * ramp(-1.5, 0.5, heights)
    pond = 1.5 * ramp(8, 2, distance_to(points, POND) + 0.5 * noise(19, 9, side))
    result: Floats = heights - np.maximum(brook, pond)
    return result


def make_layers(heights: Floats) -> dict[str, Floats]:
    side = TILES * TEXELS
    points = grid_points(side, 1 / TEXELS)
    level = heights_by_texel(heights)
    slope = np.hypot(*np.gradient(level, 1 / TEXELS))
    ragged = noise(14, 9, side)
    return {
        "meadow": 0.9 * ramp(0.1, 1.1, noise(15, 70, side) + 0.15 * ragged),
        "dirt": ramp(1.7, 0.7, distance_to_paths(points, PATHS) + 0.16 * ragged),
        "cobbles": ramp(5.4, 4.4, distance_to(points, SQUARE) + 0.2 * ragged),
        "rock": ramp(0.62, 0.85, slope + 0.04 * ragged),
        "sand": ramp(1.25, 0.75, level + 0.06 * ragged),
    }


def scatter(heights: Floats) -> list[tuple[str, float, float, float]]:
    """Woods stand to the north and at the sides, so the hamlet can be seen from the south."""
    random = np.random.default_rng(16)
    woods = noise(17, 30, TILES + 1)
    placed: list[tuple[str, float, float, float]] = list(HAMLET)
    for _ in range(1500):
        point = random.uniform(10, TILES - 10, 2)
        x, z = point
        clearance = min(np.hypot(x - other[1], z - other[2]) - 3 * other[0].startswith("build") for other in placed)
        if heights[int(z), int(x)] < 1.2 or distance_to_paths(point, PATHS) < 2.6 or clearance < 2.8:
            continue

        is_open = distance_to(point, SQUARE) < 17 or (z < 58 and abs(x - 62) < 19)
        if not is_open and woods[int(z), int(x)] > -0.5:
            kind = "pine" if z > 74 else random.choice(["oak", "oak", "maple", "pine"])
        elif distance_to(point, SQUARE) > 7 and random.uniform() < 0.25:
            kind = random.choice(["bush", "bush", "flowers", "flowers", "flowers", "rocks"])
        else:
            continue
        placed.append((f"nature/{kind}", x, z, random.uniform(-180, 180)))
    return placed


def is_on_land(entity: Entity) -> bool:
    point = np.array([entity.x, entity.z])
    return bool(distance_to(point, POND) > 7 and distance_to_paths(point, [BROOK]) > 2.8)


def make_waters() -> list[Entity]:
    spring, *course = BROOK
    points = "".join(f'    <Point{i} x="{x - spring[0]}" z="{z - spring[1]}"/>\n' for i, (x, z) in enumerate(course, 1))
    river = f'<River>\n  <Width>4.4</Width>\n  <Points replace="">\n{points}  </Points>\n</River>\n'
    return [Entity("water/lake", *POND), Entity("water/river", *spring, components=river)]


def write_map(path: Path) -> None:
    heights = make_heights()
    entities = [Entity(*placed, player=int(placed[0] == "characters/hero")) for placed in scatter(heights)]
    entities = [*filter(is_on_land, entities), *make_waters()]
    heights = dig_waters(heights)
    write_scenario(path, Scenario(heights, make_layers(heights), entities, Camera(60, 23, 24, 0.12, 0.52)), seed=18)
