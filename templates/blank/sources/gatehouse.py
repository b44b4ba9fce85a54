"""A map that is all wiring: a lever opens a gate, and brings out the guards behind it."""

from pathlib import Path

from kit.noise import noise
from kit.scenario import TEXELS, Camera, Entity, Scenario, distance_to, distance_to_paths, grid_points, write_scenario
from kit.space import ramp
from outpost import PLAYER, RAIDERS, make_wild_layers, ring

TILES = 64
MIDDLE, GATE, LEVER, BARRACKS, MUSTER, START = (32, 32), (32, 34), (26, 28), (37, 40), (33, 29.5), (34.5, 24.5)
WEST, EAST, NORTH = 21.5, 42.5, 44.5  # The middles of the walls.

WIRING = """\
<Connections>
  <OpenGate on="Pulled" target="Gate" call="Open"/>
  <CloseGate on="Released" target="Gate" call="Close"/>
  <CallGuards on="Pulled" target="Barracks" call="Spawn" delay="1" once="true"/>
</Connections>
"""

BARRED = """\
<Door>
  <ByHand>false</ByHand>
</Door>
"""

GUARDS = """\
<Spawner>
  <Template>characters/spearman</Template>
  <Count>3</Count>
  <Active>false</Active>
  <Rally>Muster</Rally>
</Spawner>
"""


def place_keep() -> list[Entity]:
    south = GATE[1]
    towers = [(x, z) for x in (WEST, EAST) for z in (south, NORTH)]
    return [
        *(Entity("buildings/tower", x, z, 180, RAIDERS) for x, z in towers),
        *(Entity("buildings/wall", x, south, 180) for x in (24, 28, 36, 40)),
        *(Entity("buildings/wall", 24 + 4 * index, NORTH) for index in range(5)),
        *(Entity("buildings/wall", x, z, out) for x, out in ((WEST, 270), (EAST, 90)) for z in (37.25, 41.25)),
        Entity("buildings/cottage", 26, 41.2, 180),
        *(Entity("props/barrel", x, z, 40 * x) for x, z in ((40.2, 42.6), (39.3, 42.9), (40.4, 41.6))),
    ]


def write_gatehouse(path: Path) -> None:
    from_middle = distance_to(grid_points(TILES + 1, 1), MIDDLE)
    coast = from_middle + 0.8 * noise(41, 12, TILES + 1) * ramp(31, 24, from_middle)
    heights = -7 + 7.6 * ramp(31, 19, coast) + 1.2 * ramp(21, 17, coast)

    points = grid_points(TILES * TEXELS, 1 / TEXELS)
    ragged = noise(42, 9, TILES * TEXELS)
    trodden = distance_to_paths(points, [[(34, 18), START, MUSTER, GATE, (32.5, 37.5), BARRACKS], [MUSTER, LEVER]])
    layers = make_wild_layers(heights, ragged) | {"dirt": ramp(1.6, 0.6, trodden + 0.16 * ragged)}

    entities = [
        Entity("characters/knight", *START, 320, PLAYER, "Knight"),
        Entity("props/lever", *LEVER, 180, name="Lever", components=WIRING),
        Entity("buildings/gate", *GATE, 180, RAIDERS, "Gate", BARRED),
        Entity("logic/spawner", *BARRACKS, 180, RAIDERS, "Barracks", GUARDS),
        Entity("logic/marker", *MUSTER, name="Muster"),
        *place_keep(),
        *ring("nature/pine", MIDDLE, 18.5, range(-75, 76, 25)),
        *ring("nature/maple", MIDDLE, 15.5, range(100, 270, 160)),
        *ring("nature/bush", MIDDLE, 12, range(110, 260, 140)),
        *ring("nature/flowers", MIDDLE, 10.5, range(125, 240, 36)),
    ]
    write_scenario(path, Scenario(heights, layers, entities, Camera(32, 17, 9, 0, 0.6)), seed=43)
