"""Two maps that play without a script of their own: a locked fort, and the shrine that its teleport leads to."""

from pathlib import Path

import numpy as np

from kit.noise import noise
from kit.scenario import (
    TEXELS,
    Camera,
    Entity,
    Point,
    Scenario,
    distance_to,
    distance_to_paths,
    grid_points,
    heights_by_texel,
    write_scenario,
)
from kit.space import Floats, ramp

PLAYER, RAIDERS = 1, 2

TILES = 96
YARD, CROSSROADS, GROVE, CAMP = (48, 58), (48, 40), (30, 41), (71, 43)
WEST, EAST, SOUTH, NORTH = 35.5, 60.5, 50, 68.5  # The middles of the walls.
PATHS: list[list[Point]] = [
    [(46, 18), (46.5, 30), CROSSROADS, YARD],
    [CROSSROADS, (39, 38.5), (33, 40.2)],
    [CROSSROADS, (58, 39.5), (65, 41), CAMP],
]

KNIGHT = """\
<FogOfWar/>
<Ambience>
  <Sound>surf.xml</Sound>
</Ambience>
"""

LOCK = """\
<Door>
  <Key>Key</Key>
</Door>
"""

AMBUSH = """\
<TriggerRegion>
  <Radius>12</Radius>
  <Player>1</Player>
</TriggerRegion>
<Connections>
  <Alarm on="Entered" target="Camp" call="Start" once="true"/>
</Connections>
"""

RAID = """\
<Spawner>
  <Template>characters/spearman</Template>
  <Count>4</Count>
  <Active>false</Active>
  <Rally>Roadblock</Rally>
</Spawner>
"""

# He stands on a stair's platform, and stays there.
LOOKOUT = """\
<Position>
  <Altitude>2.1</Altitude>
</Position>
<UnitMotion>
  <WalkSpeed>0</WalkSpeed>
</UnitMotion>
"""

TELEPORT = """\
<Teleport>
  <Map>{map}</Map>
  <Destination>{destination}</Destination>
</Teleport>
"""


def ring(template: str, centre: Point, radius: float, bearings: range) -> list[Entity]:
    x, z = centre
    return [
        Entity(template, x + radius * np.sin(np.radians(bearing)), z + radius * np.cos(np.radians(bearing)), 2.3 * bearing)
        for bearing in bearings
    ]


def place_story() -> list[Entity]:
    to_shrine = TELEPORT.format(map="shrine.xml", destination="ShrinePad")
    return [
        Entity("characters/knight", 47.6, 39, 0, PLAYER, "Knight", KNIGHT),
        Entity("buildings/gate", 48, SOUTH, 180, PLAYER, "Gate", LOCK),
        Entity("props/key", *GROVE, name="Key"),
        Entity("logic/trigger", *GROVE, name="Ambush", components=AMBUSH),
        Entity("logic/spawner", *CAMP, 270, RAIDERS, "Camp", RAID),
        Entity("logic/marker", 43, 41, name="Roadblock"),
        *(Entity("characters/archer", x, SOUTH + 1.5, 180, PLAYER, components=LOOKOUT) for x in (40.5, 55.5)),
        Entity("props/teleport_pad", 48, 63, 180, name="YardPad", components=to_shrine),
    ]


def place_fort() -> list[Entity]:
    towers = [(x, z) for x in (WEST, EAST) for z in (SOUTH, NORTH)] + [(44.75, SOUTH), (51.25, SOUTH)]
    return [
        *(Entity("buildings/tower", x, z, 180, PLAYER) for x, z in towers),
        *(Entity("buildings/wall", x, SOUTH, 180) for x in (38, 42, 54, 58)),
        *(Entity("buildings/wall", 38 + 4 * index, NORTH) for index in range(6)),
        *(Entity("buildings/wall", x, 53.25 + 4 * index, out) for x, out in ((WEST, 270), (EAST, 90)) for index in range(4)),
        *(Entity("buildings/stair", x, SOUTH + 2.6, 180) for x in (40.5, 55.5)),
        Entity("buildings/cottage", 40.3, 64.3, 180),
        Entity("buildings/cottage", 56.8, 63.4, 270),
        Entity("props/well", 42.3, 58.3, 15),
        *(Entity("props/barrel", x, z, 40 * x) for x, z in ((58.6, 58.8), (57.7, 59.2), (58.7, 57.8), (44.2, 66.6))),
    ]


def place_countryside() -> list[Entity]:
    return [
        *ring("nature/rocks", GROVE, 4, range(200, 400, 50)),
        *ring("nature/maple", GROVE, 7.5, range(255, 380, 38)),
        *ring("nature/pine", CAMP, 5.5, range(-30, 150, 34)),
        *(Entity("props/barrel", CAMP[0] + x, CAMP[1] + z) for x, z in ((-0.6, 3.2), (0.4, 3.4), (3.2, -0.4))),
        *(Entity("props/fence", 49.6 + 0.3 * index, 29 + 2.8 * index, 96) for index in range(3)),
        *(Entity("props/fence", 52 + 2.8 * index, 36.3, 0) for index in range(3)),
        *(Entity("nature/bush", x, 48.2, 70 * x) for x in (37.8, 42.2, 54, 58.3)),
        Entity("nature/oak", 33, 28),
        Entity("nature/rocks", 39.5, 32, 60),
        Entity("nature/maple", 66, 29.5),
        Entity("characters/sheep", 55, 32.5, 250),
        Entity("characters/sheep", 58, 31, 120),
    ]


def distance_to_fort(points: Floats) -> Floats:
    """0 within the walls."""
    result: Floats = np.linalg.norm(points - np.clip(points, (WEST, SOUTH), (EAST, NORTH)), axis=-1)
    return result


def make_heights() -> Floats:
    side = TILES + 1
    points = grid_points(side, 1)
    from_middle = distance_to(points, (49, 50))
    coast = from_middle + 1.8 * noise(21, 26, side) * ramp(47, 38, from_middle)
    land = -7 + 7.4 * ramp(47, 32, coast) + 1.6 * ramp(35, 26, coast) + 0.15 * noise(22, 14, side) * ramp(38, 30, coast)
    crag = 7 * ramp(13, 1, distance_to(points, (31, 72))) + 4.5 * ramp(12, 1, distance_to(points, (66, 75)))
    mound = ramp(8, 1.5, distance_to_fort(points))
    result: Floats = (land + crag * (1 + 0.08 * noise(23, 7, side))) * (1 - mound) + 3.2 * mound
    return result


def make_wild_layers(heights: Floats, ragged: Floats) -> dict[str, Floats]:
    level = heights_by_texel(heights)
    slope = np.hypot(*np.gradient(level, 1 / TEXELS))
    return {
        "meadow": 0.9 * ramp(0.1, 1.1, noise(25, 60, len(level)) + 0.15 * ragged),
        "rock": ramp(0.62, 0.85, slope + 0.04 * ragged),
        "sand": ramp(1.25, 0.75, level + 0.06 * ragged),
    }


def make_layers(heights: Floats) -> dict[str, Floats]:
    points = grid_points(TILES * TEXELS, 1 / TEXELS)
    ragged = noise(24, 9, TILES * TEXELS)
    trodden = np.min([distance_to_paths(points, PATHS), distance_to(points, CAMP) - 2, distance_to(points, YARD) - 6], 0)
    paved = np.minimum(distance_to_paths(points, [[(48, 48.5), (48, 63)]]), distance_to(points, (48, 61)) - 2.6)
    return make_wild_layers(heights, ragged) | {
        "dirt": ramp(1.7, 0.7, trodden + 0.16 * ragged),
        "cobbles": ramp(2.2, 1.5, paved + 0.1 * ragged),
    }


def scatter(heights: Floats, placed: list[Entity]) -> list[Entity]:
    """Woods stand behind the fort and at its sides, so that nothing hides the fight in front of it."""
    random = np.random.default_rng(26)
    plants: list[Entity] = []
    for point in random.uniform(8, TILES - 8, (1100, 2)):
        x, z = point
        room = min(np.hypot(x - other.x, z - other.z) for other in placed + plants)
        if heights[int(z), int(x)] < 1.1 or room < 3 or distance_to_fort(point) < 3 or distance_to_paths(point, PATHS) < 3:
            continue
        if z > 48:
            kind = "pine" if z > 60 else random.choice(["oak", "oak", "maple", "pine"])
        elif random.uniform() < 0.3:
            kind = random.choice(["bush", "bush", "flowers", "flowers", "flowers"])
        else:
            continue
        plants.append(Entity(f"nature/{kind}", x, z, random.uniform(-180, 180)))
    return plants


def write_outpost(path: Path) -> None:
    heights = make_heights()
    placed = place_story() + place_fort() + place_countryside()
    camera = Camera(48, 22, 13, 0, 0.55)
    write_scenario(path, Scenario(heights, make_layers(heights), placed + scatter(heights, placed), camera), seed=27)


def write_shrine(path: Path) -> None:
    tiles, middle, altar, pad = 64, (32, 32), (32, 34.5), (32, 27.5)
    from_middle = distance_to(grid_points(tiles + 1, 1), middle)
    coast = from_middle + 0.7 * noise(31, 12, tiles + 1) * ramp(30, 20, from_middle)
    heights = -7 + 7.6 * ramp(29, 9, coast) + 1.2 * ramp(11.5, 5, coast)

    points = grid_points(tiles * TEXELS, 1 / TEXELS)
    ragged = noise(32, 9, tiles * TEXELS)
    paved = np.minimum(distance_to_paths(points, [[pad, altar]]), distance_to(points, altar) - 1.5)
    layers = make_wild_layers(heights, ragged) | {"cobbles": ramp(1.5, 0.9, paved + 0.1 * ragged)}

    home = TELEPORT.format(map="outpost.xml", destination="YardPad")
    entities = [
        Entity("props/teleport_pad", *pad, name="ShrinePad", components=home),
        Entity("props/crystal", *altar),
        *ring("nature/rocks", altar, 4.4, range(-100, 101, 50)),
        *ring("nature/flowers", altar, 2.7, range(-140, 141, 40)),
        *ring("nature/maple", middle, 8.8, range(-75, 76, 50)),
        *ring("nature/bush", middle, 7, range(115, 300, 130)),
        *ring("nature/flowers", middle, 8, range(135, 240, 30)),
    ]
    write_scenario(path, Scenario(heights, layers, entities, Camera(32, 16, 10, 0, 0.58)), seed=33)
