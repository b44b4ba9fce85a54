"""The lantern tower and its lantern, the bridge, the gate and the market stall."""

import numpy as np

from kit import building, props
from kit.model import Model, Part, still, with_prop
from kit.nature import crystal
from kit.palette import COLOURS
from kit.shading import bake_shade
from kit.shapes import ball, beam, block, box, circle, faces, lathe, loft, lump, tube
from kit.solid import Solid, join

from catalogue import Lamp, Oblong, Piece, Round, State, describe_obstructions
from houses import cone, creeper

DRUM, STAIR_EDGE, PLATFORM = 3.4, 5.2, 4.0  # The tower's radius, that of its stair, and its height.
N_STEPS = 20
STAIR_START, STAIR_END, LANDING_END = 20, 160, 196  # Degrees from the tower's front, towards its left.
PLINTH = 0.7  # The lantern's height above the platform.


def wedge(colour: str, radii: tuple[float, float], degrees: tuple[float, float], heights: tuple[float, float]) -> Solid:
    """A piece of a ring."""
    (inner, outer), (start, end) = radii, np.radians(degrees)
    plan = ((outer, start), (outer, end), (inner, end), (inner, start))
    return loft(colour, [[(r * np.sin(a), y, r * np.cos(a)) for r, a in plan] for y in heights]).without(0, -1, 0)


def list_treads() -> list[tuple[float, float, float]]:
    """The degrees that each lies between, and its height. The last few make the landing."""
    edges = [*np.linspace(STAIR_START, STAIR_END, N_STEPS), *np.linspace(STAIR_END, LANDING_END, 6)[1:]]
    heights = np.minimum(np.arange(1, len(edges)) / N_STEPS, 1) * PLATFORM
    return list(zip(edges, edges[1:], heights))


def list_parapets(height: float) -> list[Solid]:
    around = np.linspace(LANDING_END, STAIR_END + 360, 25)
    return [
        *(
            wedge("stone", (DRUM - 0.25, DRUM + 0.1), span, (PLATFORM, PLATFORM + height))
            for span in zip(around, around[1:])
        ),
        wedge("stone", (DRUM - 0.1, STAIR_EDGE + 0.3), (LANDING_END, LANDING_END + 4), (-0.8, PLATFORM + height)),
        *(wedge("stone", (STAIR_EDGE, STAIR_EDGE + 0.3), (a, b), (-0.8, top + height)) for a, b, top in list_treads()),
    ]


def tower_stair() -> Solid:
    parts = []
    for index, (start, end, top) in enumerate(list_treads()):
        parts.append(wedge("stone", (DRUM - 0.1, STAIR_EDGE), (start, end), (top - 0.4, top - 0.07)).graded(0.6, 0.7))
        tread = wedge("sandstone", (DRUM - 0.1, STAIR_EDGE), (start - 0.8, end), (top - 0.07, top))
        parts.append(tread.graded(0.12, 0.3).darker(0.07 * (index % 3)))
    for index, wall in enumerate(list_parapets(0.6)):
        parts.append(wall.graded(0.16, 0.5).darker(0.05 * (index % 3)))
    radius = STAIR_EDGE + 0.29
    length = radius * np.radians(LANDING_END - STAIR_START)
    facing = building.stones(length, PLATFORM + 0.4, 9, 0.8, 0.55).at(length / 2, 0, 0)
    is_on_wall = facing.middles[:, 1] // 0.55 * 0.55 < facing.middles[:, 0] / radius * PLATFORM / np.radians(140) - 0.05
    end_wall = building.stones(radius - DRUM, PLATFORM + 0.5, 10, course=0.55).darker(0.1)
    newel = block("stone", 0.55, 1.5, 0.55).at(0, -0.3, 0) + ball("sandstone", 0.24).at(0, 1.38, 0)
    return join(
        [
            *parts,
            building.wrapped(facing.only(is_on_wall), radius).turned("y", STAIR_START).darker(0.1),
            end_wall.turned("y", 90).at(0, 0, (DRUM + radius) / 2).turned("y", LANDING_END + 4),
            newel.at(0, 0, STAIR_EDGE + 0.15).turned("y", STAIR_START),
        ]
    )


def tower_canopy() -> Solid:
    """It stands on the platform."""
    reach, height = DRUM - 0.1, 4.5
    half = reach * np.tan(np.pi / 6) * np.cos(np.pi / 6)
    pillar = box("wood", 0.26, height, 0.26).darker(0.12) + block("sandstone", 0.55, 0.85, 0.55)
    lintel = beam("beam", (-half, height - 0.2, 0), (half, height - 0.2, 0), 0.28)
    braces = beam("wood", (half, height - 1.2, 0), (half - 0.9, height - 0.25, 0), 0.16).paired()
    frame = pillar.at(0, 0, reach).turned("y", 30) + (lintel + braces).at(0, 0, reach * np.cos(np.pi / 6))
    return frame.around(6) + cone("royal", 4.1, 4.6, 0.85).at(0, height - 0.1, 0)


def hanging() -> Solid:
    cloth = building.banner(0.9, 2.2)
    return cloth.painted("red", cloth.swatches == list(COLOURS).index("player"))


def lantern_tower() -> Piece:
    plinth = lathe("sandstone", 6, [(1.15, 0), (1.15, 0.25), (0.95, 0.3), (0.9, PLINTH)], 20)
    paving = [
        wedge(
            "stone" if (index + ring) % 3 else "sandstone",
            radii,
            (30 * index + 15 * ring, 30 * index + 15 * ring + 29),
            (0, 0.02),
        )
        for ring, radii in enumerate(((0.9, 2.1), (2.14, DRUM)))
        for index in range(12)
    ]
    top = join([*(stone.graded(0.2, 0.3) for stone in paving), plinth, tower_canopy()])
    model = still(
        building.round_storey(DRUM, PLATFORM - 0.01, 8, 0.66).darker(0.1),
        *(hanging().at(0, PLATFORM + 0.45, DRUM + 0.1).turned("y", angle) for angle in (10, -54, -125)),
        tower_stair(),
        top.at(0, PLATFORM, 0),
        building.door().at(0, 0, DRUM).turned("y", -22),
        building.slit().at(0, 2.8, DRUM).turned("y", -22),
        creeper(3.6, 8).at(0, 0, DRUM).turned("y", -85),
        shade=0.35,
    )
    hull = [
        lathe("stone", 24, [(DRUM + 0.05, -0.8), (DRUM + 0.05, PLATFORM)]),
        lathe("stone", 6, [(1.1, PLATFORM), (1.1, PLATFORM + 1.2)]),
        *(wedge("stone", (DRUM - 0.1, STAIR_EDGE), (start, end), (-0.8, top)) for start, end, top in list_treads()),
        *list_parapets(0.75),
    ]
    return Piece([model], Round(STAIR_EDGE + 0.2, PLATFORM), join(hull), stops_camera=True)


def lantern_cage(is_lit: bool) -> Solid:
    pane = "glow" if is_lit else "slate"
    ribs = [
        tube("gold", 4, [(0.55 * x, 0.2, 0.55 * z), (0.85 * x, 0.75, 0.85 * z), (x, 2.15, z)], (0.07, 0.06, 0.06))
        for x, _, z in circle(6, 1.05)
    ]
    parts = [
        lathe("iron", 6, [(0.75, 0), (0.7, 0.12), (0.5, 0.2), (0.58, 0.26)], 20),
        lathe(pane, 6, [(0.55, 0.22), (0.87, 0.75)], 0),
        lathe("gold", 6, [(0.9, 0.7), (0.97, 0.76), (0.92, 0.84), (0.8, 0.8)], 20, False),
        lathe(pane, 6, [(0.98, 1.85), (1.03, 2.15)], 0),
        lathe("gold", 6, [(1.05, 2.1), (1.2, 2.16), (1.14, 2.26)], 20),
        lathe("teal", 6, [(1.14, 2.26), (0.55, 2.6), (0.2, 3.05)], 30),
        ball("gold", 0.2).at(0, 3.15, 0),
        lathe("gold", 8, [(0.12, 0.75), (0.14, 0.9), (0.42, 1.08), (0.34, 1.08), (0, 0.98)], 40),
        *ribs,
    ]
    return join(parts + ([crystal("glow", 0.7).scaled(1.3, 1, 1.3).at(0, 1.05, 0)] if is_lit else []))


def great_lantern() -> Piece:
    dark, lit = (still(lantern_cage(is_lit), shade=0.15) for is_lit in (False, True))
    for effect, height in (("flames", 1), ("sparks", 1), ("halo", 1.4)):
        with_prop(lit, f"props/lantern_{effect}", (0, height, 0))
    lit.props["root"] = "decals/lantern_pool"
    return Piece(
        [dark, lit], glows=True, states=(State("dark"), State("lit", Lamp(40, 1.15, (0, 1.5, 0), (1, 0.66, 0.34), 0.15)))
    )


def strip(colour: str, across: tuple[float, float], stations: list[tuple[float, float, float]]) -> Solid:
    """A slab along Z. Each station is its z, and the heights of its underside and its top there."""
    left, right = across
    return loft(colour, [[(left, low, z), (right, low, z), (right, high, z), (left, high, z)] for z, low, high in stations])


def arched_bridge() -> Piece:
    """Its ends are level with its origin, and it spans Z."""
    half, span, width = 4.6, 2.5, 1.5
    ends = np.linspace(-half, half, 13)

    def deck(z: float) -> float:
        return float(1.05 * (1 - (z / half) ** 2))

    def soffit(z: float) -> float:
        return float(-0.9 + 1.55 * np.sqrt(1 - (z / span) ** 2)) if abs(z) < span else -1.5

    stations = sorted({-half, -3.5, 3.5, half, *(span * np.sin(np.linspace(-np.pi / 2, np.pi / 2, 11)))})
    parts = [
        strip("stone", (-width - 0.3, width + 0.3), [(z, soffit(z), deck(z) - 0.06) for z in stations]).graded(0.4, 0.7)
    ]
    random = np.random.default_rng(5)
    rows = np.linspace(-half, half, 17)
    for row, (near, far) in enumerate(zip(rows, rows[1:])):
        joints = np.linspace(-width, width, 4 + row % 2)
        for left, right in zip(joints, joints[1:]):
            slab = [(z, deck(z) - 0.1, deck(z)) for z in (near + 0.02, far - 0.02)]
            colour = "sandstone" if random.uniform() < 0.25 else "stone"
            parts.append(strip(colour, (left + 0.02, right - 0.02), slab).graded(0.25, 0.35).darker(random.uniform(0, 0.15)))
    side = []
    for index, (near, far) in enumerate(zip(ends, ends[1:])):
        for colour, overhang, low, high in (("stone", 0, -0.1, 0.5), ("sandstone", 0.06, 0.5, 0.66)):
            course = [(z, deck(z) + low, deck(z) + high) for z in (near + 0.015, far - 0.015)]
            side.append(strip(colour, (width - overhang, width + 0.34 + overhang), course).darker(0.06 * (index % 3)))
    for index, angle in enumerate(np.linspace(-72, 72, 9)):
        sine, cosine = np.sin(np.radians(angle)), np.cos(np.radians(angle))
        stone = block("sandstone", 0.3, 0.42, 0.6).turned("x", 0.75 * angle).darker(0.08 * (index % 2))
        side.append(stone.at(width + 0.24, -0.93 + 1.55 * cosine, span * sine))
    side += [block("stone", 0.6, 1.9, 0.6).at(width + 0.17, -0.9, z) for z in (-half, half)]
    hull = [
        strip("stone", (-width, width), [(z, -1.5, deck(z)) for z in ends]),
        strip("stone", (width, width + 0.4), [(z, -1.5, deck(z) + 0.8) for z in 1.06 * ends]).paired(),
    ]
    model = Model(Part("body", bake_shade(join([*parts, join(side).paired()]), 0.3, is_on_ground=False)))
    return Piece([model], Oblong(3.8, 2 * half, 2), join(hull), stops_camera=True)


def village_gate() -> Piece:
    """Its leaves stand open, and its roof clears the camera."""
    leaf = join(
        [
            *(
                box("wood", 0.07, 1.5 + 0.08 * index, 0.26).darker(0.06 * (index % 2)).at(0, 0.15, 0.3 * index)
                for index in range(6)
            ),
            *(beam("beam", (-0.06, y, -0.1), (-0.06, y, 1.65), 0.08, 0.14) for y in (0.45, 1.35)),
        ]
    )
    side = [
        building.stone_storey(1.1, 1.7, 1.1, 4, course=0.42).at(2.75, 0, 0),
        block("sandstone", 1.4, 0.2, 1.4).at(2.75, 1.7, 0),
        box("beam", 0.4, 3, 0.4).at(2.75, 1.9, 0),
        beam("wood", (2.7, 3.7, 0), (1.7, 4.7, 0), 0.2),
        leaf.turned("y", 14).at(2.2, 0, 0.7),
        beam("iron", (2.75, 3.1, 0), (2.75, 3.1, -0.6), 0.06),
        props.lantern().at(2.75, 3.1, -0.55),
    ]
    lintel = beam("beam", (-3.4, 4.75, 0), (3.4, 4.75, 0), 0.36)
    model = still(join(side).paired(), lintel, building.gable_roof("tile", 7.2, 2.2, 1, 2).at(0, 4.8, 0), shade=0.3)
    piers = describe_obstructions([(x, 0.8, 1.1, 2.9) for x in (-2.75, 2.75)])
    return Piece([model], lamp=Lamp(9, 0.8, (0, 3, -1.5)), glows=True, components=piers)


def produce(colour: str, seed: int) -> Solid:
    heap = [lump(colour, 0.11, seed + index, 7).softened().at(*place) for index, place in enumerate(circle(5, 0.16, 0.24))]
    return join([lathe("rope", 7, [(0.24, 0), (0.32, 0.2)]), *heap, lump(colour, 0.12, seed, 7).softened().at(0, 0.33, 0)])


def flask(colour: str) -> Solid:
    return lathe(colour, 6, [(0.07, 0), (0.12, 0.1), (0.04, 0.22), (0.04, 0.3)]) + box("wood", 0.06, 0.06, 0.06).at(
        0, 0.3, 0
    )


def market_stall() -> Piece:
    """Its origin is under its counter, and whoever keeps it stands behind that."""
    edges = np.linspace(-1.9, 1.9, 9)
    awning = []
    for index, (left, right) in enumerate(zip(edges, edges[1:])):
        profile = ((3.3, -1.9), (3.22, -0.9), (2.85, 0.65), (2.62, 0.7))
        cloth = [[(left, *high), (left, *low), (right, *low), (right, *high)] for high, low in zip(profile, profile[1:])]
        cloth.append([(left, 2.62, 0.7), (left + 0.12, 2.48, 0.7), (right - 0.12, 2.48, 0.7), (right, 2.62, 0.7)])
        awning.append(faces("linen" if index % 2 else "red", cloth + [polygon[::-1] for polygon in cloth]))
    poles = box("beam", 0.14, 2.85, 0.14).at(1.75, 0, 0.4) + box("beam", 0.14, 3.25, 0.14).at(1.75, 0, -1.8)
    wares = [produce(colour, index).at(x, 0.85, 0.05) for index, (colour, x) in enumerate((("red", -1.3), ("lime", -0.65)))]
    wares += [
        flask(colour).at(0.6 + 0.27 * index, 0.85, 0.15 * (-1) ** index)
        for index, colour in enumerate(("red", "royal", "petal", "teal"))
    ]
    counter = building.planking(3.3, 0.75).at(0, 0, 0.36).around(2) + block("wood", 3.6, 0.1, 1, 0.03).at(0, 0.75, 0)
    ends = building.planking(0.8, 0.75).turned("y", 90).at(1.62, 0, 0).paired()
    model = still(*awning, poles.paired(), counter, ends, *wares, props.lantern().at(1.45, 2.6, 0.45), shade=0.25)
    return Piece([model], Oblong(3.6, 1, 1), glows=True, lamp=Lamp(7, 0.6, (0.6, 2.2, 1), flicker=0.15))


def make_landmarks() -> dict[str, Piece]:
    makers = (lantern_tower, great_lantern, arched_bridge, village_gate, market_stall)
    return {f"buildings/{maker.__name__}": maker() for maker in makers}
