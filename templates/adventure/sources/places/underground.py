"""What is in the cave: its rocks and its lights, the bandits' camp, and what its builders left."""

import numpy as np

from kit import building, props
from kit.model import Model, Part, still, with_prop
from kit.nature import boulder, pebble, vein
from kit.shading import bake_shade
from kit.shapes import arch, beam, block, box, faces, lathe, oblong, plaque, tube
from kit.solid import Solid, join

from catalogue import Lamp, Oblong, Piece, Round, State, describe_obstructions
from wilds import crags, portal_hull, rock_portal

COLD_LIGHT, VIOLET_LIGHT = (0.35, 0.85, 1), (0.7, 0.45, 1)
BRIDGE_LENGTH = 10
FLIGHT_RISE, FLIGHT_RUN = 1.6, 4
PEDESTAL_HEIGHT = 1.25


def stalagmite(height: float) -> Solid:
    profile = [(0.34, -0.1), (0.23, 0.12), (0.21, 0.32), (0.15, 0.38), (0.13, 0.62), (0.08, 0.68), (0.05, 0.95), (0, 1)]
    return lathe("rock", 6, profile, 50, False).scaled(height**0.75, height, height**0.75).graded(0.08, 0.62)


def stalagmites(heights: tuple[float, float, float]) -> Model:
    spikes = [stalagmite(height).at(x, 0, z) for height, (x, z) in zip(heights, ((0, 0), (0.6, 0.3), (-0.35, 0.55)))]
    return still(*spikes, pebble(0.2, 1).at(0.2, 0, 0.8), shade=0.25)


def glowcaps(size: float) -> Model:
    cap = lathe("glass", 8, [(0.1, 0.78), (0.5, 0.72), (0.42, 0.9), (0.2, 1.02), (0, 1.05)], 80).graded(0.15, 0.9)
    mushroom = cap + tube("birch", 5, [(0, -0.1, 0), (0.06, 0.4, 0), (0, 0.8, 0)], (0.14, 0.08, 0.09), False)
    group = [
        mushroom.sized(share).turned("z", -14 * index**0.5).at(0.3 * index**0.5, 0, 0).turned("y", 137.5 * index)
        for index, share in enumerate((1, 0.65, 0.45, 0.3))
    ]
    return still(join(group).sized(size), shade=0.1)


def crystals() -> Piece:
    model = still(boulder(1.5, 0.5, 3), vein(1.7, "violet").at(0, 0.3, 0), vein(0.7, "violet").at(0.8, 0, 0.5), shade=0.1)
    return Piece([model], Round(0.8, 1.8), lamp=Lamp(11, 1.2, (0, 1.6, 0.9), VIOLET_LIGHT, 0.05), glows=True)


def standing_torch() -> Piece:
    basket = lathe("iron", 6, [(0.06, 1.75), (0.19, 2.05), (0.15, 2.05)], 30) + lathe("glow", 6, [(0.15, 2.04), (0, 2.12)])
    pole = lathe("bark", 5, [(0.07, -0.2), (0.05, 1.8)]) + join(
        pebble(0.18, seed).at(0.16, 0, 0).turned("y", 120 * seed) for seed in range(3)
    )
    model = with_prop(still(basket, pole, shade=0.1), "props/torch_flames", (0, 2.05, 0))
    return Piece([model], Round(0.2, 2), lamp=Lamp(12, 1.2, (0, 2.5, 0), flicker=0.4), glows=True)


def brazier() -> Piece:
    stand = block("stone", 0.9, 0.5, 0.9).at(0, -0.2, 0) + lathe("stone", 6, [(0.32, 0.3), (0.24, 0.9)], 30)
    bowl = lathe("iron", 8, [(0.2, 0.9), (0.55, 1.15), (0.6, 1.3), (0.5, 1.3)], 40) + lathe(
        "glow", 8, [(0.5, 1.29), (0, 1.38)]
    ).darker(0.5)
    model = with_prop(still(stand, bowl, shade=0.2), "props/log_flames", (0, 1.25, 0))
    return Piece([model], Round(0.55, 1.4), lamp=Lamp(14, 1.3, (0, 2.3, 0), flicker=0.35), glows=True)


def rope_rail(length: float, count: int) -> Solid:
    """Along X."""
    xs = np.linspace(-length / 2, length / 2, count + 1)
    posts = [lathe("bark", 5, [(0.1, -0.5), (0.08, 1.15)]).at(x, 0, 0) for x in xs]
    ropes = [
        tube("rope", 4, [(left, y, 0), ((left + right) / 2, y - 0.14, 0), (right, y, 0)], [0.035] * 3, False)
        for left, right in zip(xs, xs[1:])
        for y in (0.55, 1)
    ]
    return join(posts + ropes)


def plank_bridge() -> Piece:
    """It spans Z, level with its origin."""
    random = np.random.default_rng(4)
    half = BRIDGE_LENGTH / 2
    planks = [
        box("wood", random.uniform(2.9, 3.2), 0.1, 0.38)
        .turned("y", random.uniform(-2.5, 2.5))
        .darker(random.uniform(-0.05, 0.25))
        .at(0, 0, z)
        for z in np.linspace(0.2 - half, half - 0.2, 23)
    ]
    side = [
        props.log(BRIDGE_LENGTH, 0.2).turned("y", 90).at(1.1, -0.2, 0),
        rope_rail(BRIDGE_LENGTH - 0.4, 4).turned("y", 90).at(1.45, 0, 0),
        *(beam("bark", (1.1, -2.6, 0.7 * z), (1.1, -0.2, 0.2 * z), 0.22) for z in (-half, half)),
    ]
    hull = box("stone", 3, 0.4, BRIDGE_LENGTH).at(0, -0.3, 0) + box("stone", 0.3, 1.2, BRIDGE_LENGTH).at(1.5, 0, 0).paired()
    return Piece([Model(Part("body", bake_shade(join([*planks, join(side).paired()]), 0.2, False)))], hull=hull)


def stone_flight() -> Piece:
    """It climbs towards +Z from its origin."""
    count, random = 8, np.random.default_rng(6)
    rise, tread = FLIGHT_RISE / count, FLIGHT_RUN / count
    slabs, hull = [], []
    for index in range(count):
        joints = np.linspace(-5, 5, 4 + index % 2)
        foot, z = rise * (index + 1) - 0.6, tread * (index + 0.5)
        for left, right in zip(joints, joints[1:]):
            slab = block("stone", right - left, 0.6, tread + 0.08).graded(0.15, 1.1).darker(random.uniform(0, 0.18))
            slabs.append(slab.at((left + right) / 2, foot, z))
        hull.append(box("stone", 10, 0.6, tread).at(0, foot, z))
    return Piece([still(*slabs, shade=0.2)], hull=join(hull), stops_camera=True)


def tent(colour: str) -> Model:
    rows = [(1.7, 0.0), (0.75, 1.05), (0.0, 2.3)]
    edges = np.linspace(-1.6, 1.6, 5)
    side = join(
        faces(
            colour if index % 2 else "rope",
            [[(*low, far), (*low, near), (*high, near), (*high, far)] for low, high in zip(rows, rows[1:])],
        )
        for index, (near, far) in enumerate(zip(edges, edges[1:]))
    )
    flap = faces(colour, [[(0.75, 1.05, 1.6), (0, 2.3, 1.6), (0.45, 0.9, 1.66), (0.8, 0, 1.66), (1.7, 0, 1.6)]]).darker(0.1)
    gable = faces("coal", [[(0, 0, 0), *((x, y, 0) for x, y in rows)]])
    back = gable.painted(colour).scaled(1, 1, -1).at(0, 0, -1.6)
    poles = beam("bark", (0.3, 1.9, 1.66), (-0.25, 2.75, 1.66), 0.09).paired().around(2) + beam(
        "bark", (0, 2.34, -1.9), (0, 2.34, 1.9), 0.1
    )
    return still(join([side, flap, gable.darker(0.4).at(0, 0, 1.5), back]).paired(), poles, shade=0.2)


def rune(size: float) -> Solid:
    """A flame in a diamond, which shines."""
    corners = [(0, -1), (0.62, 0), (0, 1), (-0.62, 0)]
    return (
        plaque("slate", corners, 0.08) + plaque("glass", [(0, -0.5), (0.26, -0.1), (0, 0.6), (-0.26, -0.1)], 0.14, 0.08)
    ).sized(size)


def gate_arch() -> Piece:
    """Its wings are meant to be buried in the walls of a passage."""
    wing = building.stone_storey(3.6, 5.4, 1.2, 3, course=0.77).at(4.1, 0, 0)
    jamb = join(block("sandstone", 0.9, 0.9, 1.6, 0.08).darker(0.08 * (row % 2)).at(2.6, 0.9 * row, 0) for row in range(5))
    lintel = block("sandstone", 6.8, 1.1, 1.7, 0.1).at(0, 4.5, 0) + rune(0.5).at(0, 5.05, 0.85).around(2)
    boxes = [(x, 0.0, 3.8, 1.6) for x in (-4.05, 4.05)]
    hull = join(box("stone", width, 5.5, depth).at(x, 0, z) for x, z, width, depth in boxes)
    hull += box("stone", 4.4, 1.1, 1.6).at(0, 4.5, 0)
    model = still((wing + jamb).paired(), lintel, shade=0.35)
    return Piece([model], hull=hull, stops_camera=True, glows=True, components=describe_obstructions(boxes))


def iron_gate() -> Piece:
    bars = [
        lathe(
            "iron", 4, [(0.06, 0), (0.06, 3.5 + 0.06 * index), (0.12, 3.6 + 0.06 * index), (0, 3.95 + 0.06 * index)], 0
        ).at(-0.15 - 0.37 * index, 0, 0)
        for index in range(6)
    ]
    rails = [box("iron", 2.15, 0.16, 0.16).at(-1.075, y, 0) for y in (0.35, 1.5, 3.1)]
    leaf = join([*bars, *rails, block("gold", 0.3, 0.5, 0.24).at(-2, 1.33, 0)]).darker(-0.15)
    models = [Model(Part("body", leaf.turned("y", swing).at(2.15, 0, 0).paired())) for swing in (0, 86)]
    door = "<Door><ByHand>false</ByHand></Door>"
    return Piece(models, Oblong(4.6, 0.4, 4), states=(State("closed"), State("open")), components=door)


def healing_spring() -> Piece:
    basin = lathe("stone", 8, [(1.45, -0.2), (1.3, 0.5), (1.42, 0.55), (1.42, 0.7), (1.12, 0.7), (1.1, 0.5)], 25, False)
    water = lathe("glass", 8, [(1.12, 0.56), (0.6, 0.56), (0, 0.58)], has_ends=False).graded(0.2, 0.75)
    stele = plaque("stone", arch(1.5, 3), 0.5, 0.1).at(0, 0, -1.65) + box("stone", 1.5, 2.3, 0.2).at(0, 0, -1.75)
    spout = block("sandstone", 0.36, 0.18, 0.6).at(0, 1.35, -0.95)
    stream = tube(
        "glass", 4, [(0, 1.5, -0.8), (0, 1.42, -0.55), (0, 1, -0.4), (0, 0.5, -0.36)], (0.07, 0.07, 0.06, 0.09), False
    )
    model = with_prop(
        still(basin, water, stele, spout, stream, rune(0.5).at(0, 2.2, -1.15), shade=0.25), "props/spring_motes", (0, 0.6, 0)
    )
    return Piece([model], Round(1.5, 1), lamp=Lamp(12, 1.1, (0, 2.2, 1.6), COLD_LIGHT, 0.1), glows=True)


def pillar(drums: int, seed: int) -> Model:
    """With fewer than six drums it is broken."""
    random = np.random.default_rng(seed)
    parts = [
        block("stone", 1.9, 0.8, 1.9, 0.1).at(0, -0.3, 0),
        lathe("sandstone", 8, [(0.92, 0.5), (0.92, 0.65), (0.72, 0.8)], 30),
    ]
    for index in range(drums):
        drum = lathe("stone", 8, [(0.64, 0), (0.7, 0.07), (0.7, 0.93), (0.64, 1)], 30).darker(random.uniform(0, 0.16))
        parts.append(drum.turned("y", random.uniform(-5, 5)).at(random.uniform(-0.04, 0.04), 0.8 + index, 0))
    if drums < 6:
        parts += [pebble(0.5, seed, "stone").at(0.1, 0.7 + drums, 0), pebble(0.35, seed + 1, "stone").at(1.15, 0, 0.6)]
    else:
        parts += [box("sandstone", 1.3, 0.7, 1.3, 1.5).at(0, 6.8, 0), rune(0.4).at(0, 2.3, 0.64).around(2)]
    return still(*parts, shade=0.3)


def pedestal() -> Piece:
    dais = [
        lathe("stone", 8, [(radius, -0.2), (radius, top - 0.04), (radius - 0.05, top)], 20)
        for radius, top in ((2.3, 0.18), (1.7, 0.36))
    ]
    column = lathe("sandstone", 6, [(0.62, 0.36), (0.42, 0.55), (0.38, 1), (0.62, 1.12), (0.62, PEDESTAL_HEIGHT)], 20)
    slab = plaque("stone", arch(3, 4.6), 0.5, 0.12).darker(0.12) + plaque("slate", arch(2.2, 3.7), 0.52).at(0, 0.5, 0)
    screen = join([slab, box("stone", 3, 3.1, 0.1), rune(1.05).at(0, 2.7, 0.5)]).at(0, 0, -2.6)
    hull = join([*dais, lathe("stone", 6, [(0.62, 0), (0.62, PEDESTAL_HEIGHT)]), box("stone", 3, 4.6, 0.6).at(0, 0, -2.35)])
    model = still(*dais, column, screen, shade=0.3)
    return Piece([model], Round(0.65, PEDESTAL_HEIGHT), hull, lamp=Lamp(8, 1, (0, 3, 0.6), COLD_LIGHT, 0.05), glows=True)


def way_out() -> Piece:
    """Daylight between rocks. Its origin is on its threshold."""
    day = faces("glow", [[(x, y - 0.1, -0.8) for x, y in oblong(6, 5)]]).graded(0, 0.1)
    lamp = Lamp(16, 0.9, (0, 2.4, 3), (1, 0.95, 0.8), 0)
    return Piece(
        [Model(Part("body", rock_portal("rock") + day))], hull=portal_hull(), stops_camera=True, lamp=lamp, glows=True
    )


def seal() -> Model:
    """Rings that are let into a floor."""
    rings = [
        lathe(colour, 24, [(outer, 0.02), (inner, 0.02)], has_ends=False).darker(shade)
        for colour, outer, inner, shade in (
            ("sandstone", 6, 5.6, 0.15),
            ("slate", 5.6, 4.5, 0),
            ("sandstone", 4.5, 4.2, 0.15),
            ("glass", 4.2, 4.13, 0.4),
            ("sandstone", 1.7, 1.45, 0.15),
        )
    ]
    glyph = rune(0.45).scaled(1, 1, 0.3).turned("x", -90).at(0, 0.02, 5.05).darker(0.25)
    ray = faces("sandstone", [[(0.4, 0.015, 1.6), (-0.4, 0.015, 1.6), (0, 0.015, 4)]]).darker(0.15)
    return Model(Part("body", join([*rings, glyph.around(12), ray.around(8)])))


def make_underground() -> dict[str, Piece]:
    rubble = still(boulder(1.3, 0.8, 8), boulder(0.8, 0.45, 9).at(0.7, 0, 0.4), pebble(0.2, 3).at(-0.5, 0, 0.7), shade=0.3)
    pieces = {
        "rock_wall": crags("slate", "rock"),
        "rubble": Piece([rubble], Round(0.75, 0.8)),
        "stalagmites": Piece([stalagmites((2.7, 1.5, 0.9)), stalagmites((1.9, 1.2, 0.7))], Round(0.8, 2)),
        "glowcaps": Piece([glowcaps(0.5)], glows=True, casts_shadow=False),
        "great_glowcaps": Piece(
            [glowcaps(1.7)], Round(0.55, 1.7), lamp=Lamp(11.5, 1.15, (0, 2.3, 0.5), COLD_LIGHT, 0.05), glows=True
        ),
        "crystals": crystals(),
        "standing_torch": standing_torch(),
        "brazier": brazier(),
        "rope_rail": Piece([still(rope_rail(2.9, 1), shade=0)], Oblong(3.1, 0.3, 2)),
        "plank_bridge": plank_bridge(),
        "stone_flight": stone_flight(),
        "tent": Piece([tent("red"), tent("teal")], Oblong(3.2, 3.3, 2.2)),
        "stakes": Piece([still(building.palisade(2.6), shade=0.3)], Oblong(2.9, 0.4, 1.4)),
        "gate_arch": gate_arch(),
        "iron_gate": iron_gate(),
        "healing_spring": healing_spring(),
        "pillar": Piece([pillar(6, 1)], Round(1, 7), stops_camera=True, glows=True),
        "broken_pillar": Piece([pillar(1, 2), pillar(2, 3)], Round(1, 2)),
        "pedestal": pedestal(),
        "seal": Piece([seal()], glows=True, casts_shadow=False),
        "way_out": way_out(),
    }
    return {f"cave/{name}": piece for name, piece in pieces.items()}
