"""The shell of the keeper's house, and its loft. Both have their origin in the middle of the floor, and the door ahead."""

import numpy as np

from kit import building
from kit.model import Model, Part
from kit.palette import COLOURS
from kit.shading import bake_shade
from kit.shapes import ball, beam, block, box, faces, lathe, rectangle
from kit.solid import Solid, find_normals, join
from kit.space import unit

from catalogue import Piece, describe_obstructions

WIDTH, DEPTH = 13, 10
WAINSCOT, LOFT, EAVES = 0.9, 2.6, 5.2  # Heights.
LOFT_END, LOFT_FRONT = -1.1, -1.0  # Its least x and its greatest z.
STAIR_SIDE, STAIR_FOOT, N_STAIRS = 4.6, 2.9, 13
DOOR = -1.3  # Its x.


def flattened(relief: Solid) -> Solid:
    """Keeps its shading, but cannot be seen from behind, so that the camera looks in through the nearest walls."""
    flat = bake_shade(relief, 0.25, is_on_ground=False).bent(lambda points: points * (1, 1, 0.1))
    return flat.only(unit(find_normals(flat.corners))[:, 2] > 0.8)


def wall(length: float, lower: str, upper: str, seed: int) -> Solid:
    """Each bay is made by itself, which gives baked light enough vertices."""
    pitch = length / len(lower)
    parts = [building.stones(length, WAINSCOT, seed, course=0.45)]
    for index, (below, above) in enumerate(zip(lower, upper)):
        bay = [
            box("stone", pitch, WAINSCOT, 0.01).darker(0.35),
            building.framed_wall(pitch, LOFT - WAINSCOT, below, "teal").at(0, WAINSCOT, 0),
            building.framed_wall(pitch, EAVES - LOFT, above, "teal").at(0, LOFT, 0),
        ]
        parts.append(join(bay).at(pitch * (index + 0.5) - length / 2, 0, 0))
    for x in np.linspace(-length / 2, length / 2, len(lower) + 1):
        parts += [building.timber((x, low), (x, high), 0.3, 0.14) for low, high in ((0, LOFT), (LOFT, EAVES))]
    whole = join(parts)
    return whole.painted("glass", whole.swatches == list(COLOURS).index("glow"))


def sill(length: float) -> Solid:
    """What is left of a wall when it is seen from outside."""
    count = round(length / 1.1)
    return join(
        block("stone", length / count, 0.34, 0.5)
        .darker(0.15 + 0.06 * (index % 3))
        .at(length * ((index + 0.5) / count - 0.5), 0, -0.26)
        for index in range(count)
    )


def walls() -> Piece:
    front = wall(WIDTH, "/w  w", "\\ x /", 1) + building.door(1.7, 2.35).at(-DOOR, 0, 0.15)
    sides = [(front, WIDTH, DEPTH, 180), (wall(WIDTH, "/ \\  ", "/ ww\\", 2), WIDTH, DEPTH, 0)]
    sides += [(wall(DEPTH, "w/w\\", "/  \\", 3), DEPTH, WIDTH, 90), (wall(DEPTH, "  /w", "w\\ /", 4), DEPTH, WIDTH, 270)]
    shell = join(
        (flattened(face) + sill(length + 1)).at(0, 0, -across / 2).turned("y", yaw) for face, length, across, yaw in sides
    )
    threshold = block("sandstone", 1.9, 0.4, 0.9).at(DOOR, 0, DEPTH / 2 + 0.46)
    boxes = [(0, z * (DEPTH + 0.8) / 2, WIDTH + 2, 1) for z in (-1, 1)] + [
        (x * (WIDTH + 0.8) / 2, 0, 1, DEPTH) for x in (-1, 1)
    ]
    hull = join(box("stone", width, EAVES, depth).at(x, 0, z) for x, z, width, depth in boxes)
    model = Model(Part("body", shell + threshold))
    return Piece([model], hull=hull, glows=True, casts_shadow=False, components=describe_obstructions(boxes))


def railing(start: tuple[float, float, float], end: tuple[float, float, float]) -> Solid:
    count = round(float(np.linalg.norm(np.subtract(end, start))) / 0.42)
    baluster = lathe("wood", 5, [(0.035, 0), (0.065, 0.28), (0.03, 0.9)], 80, False)
    newel = box("beam", 0.18, 1.08, 0.18).darker(-0.1) + ball("wood", 0.12, 6, 3).at(0, 1.16, 0)
    rail = beam("beam", start, end, 0.12).at(0, 0.92, 0).darker(-0.12)
    return join(
        [rail, newel.at(*start), newel.at(*end), *(baluster.at(*at) for at in np.linspace(start, end, count + 1)[1:-1])]
    )


def boards() -> Solid:
    random = np.random.default_rng(1)
    xs, zs = np.linspace(LOFT_END, WIDTH / 2, 6), np.linspace(-DEPTH / 2, LOFT_FRONT + 0.12, 11)
    made = [faces("beam", [rectangle(np.ptp(xs), np.ptp(zs), LOFT - 0.01)]).darker(0.4).at(xs.mean(), 0, zs.mean())]
    for z in (zs[1:] + zs[:-1]) / 2:
        tone = random.uniform(0.05, 0.22)
        board = faces("wood", [rectangle(xs[1] - xs[0], zs[1] - zs[0] - 0.025, LOFT)]).darker(tone)
        made += [board.at(x, 0, z) for x in (xs[1:] + xs[:-1]) / 2]
    return join(made)


def loft() -> Piece:
    """The room under it is walled off."""
    length, depth = WIDTH / 2 - LOFT_END, DEPTH / 2 + LOFT_FRONT
    middle, across = LOFT_END + length / 2, LOFT_FRONT - depth / 2
    stair_width, tread = WIDTH / 2 - STAIR_SIDE, (STAIR_FOOT - LOFT_FRONT) / N_STAIRS
    stairs = [
        box("beam", stair_width, LOFT * (index + 1) / N_STAIRS, tread).at(
            STAIR_SIDE + stair_width / 2, 0, STAIR_FOOT - tread * (index + 0.5)
        )
        for index in range(N_STAIRS)
    ]
    treads = [
        block("wood", stair_width + 0.06, 0.07, tread + 0.05, 0.02).at(
            STAIR_SIDE + stair_width / 2 - 0.03,
            LOFT * (index + 1) / N_STAIRS - 0.06,
            STAIR_FOOT - tread * (index + 0.5) + 0.03,
        )
        for index in range(N_STAIRS)
    ]
    bay = (STAIR_SIDE - LOFT_END) / 3
    panels = [
        building.framed_wall(bay, LOFT, kind).at(LOFT_END + bay * (index + 0.5), 0, LOFT_FRONT)
        for index, kind in enumerate("  /")
    ]
    panels += [
        building.framed_wall(depth / 2, LOFT, "x").turned("y", -90).at(LOFT_END, 0, across + z)
        for z in (-depth / 4, depth / 4)
    ]
    posts = [box("beam", 0.28, LOFT - 0.02, 0.28).at(LOFT_END + bay * index, 0, LOFT_FRONT) for index in range(4)]
    rails = [
        ((LOFT_END, LOFT, -DEPTH / 2 + 0.1), (LOFT_END, LOFT, LOFT_FRONT)),
        ((LOFT_END, LOFT, LOFT_FRONT), (STAIR_SIDE, LOFT, LOFT_FRONT)),
        ((STAIR_SIDE, LOFT, LOFT_FRONT), (STAIR_SIDE, 0.12, STAIR_FOOT - 0.1)),
    ]
    pantry = building.door(1, 1.95, "beam").at(LOFT_END + 2.5 * bay, 0, LOFT_FRONT)
    back = building.planking(length, LOFT - 0.02).at(middle, 0, -DEPTH / 2 - 0.05)
    back += building.planking(depth, LOFT - 0.02).turned("y", 90).at(WIDTH / 2 + 0.05, 0, across)
    parts = [
        *(stair.darker(0.1) for stair in stairs),
        *treads,
        *panels,
        *posts,
        pantry,
        back,
        *(railing(*rail) for rail in rails),
    ]
    guards = [faces("stone", [[start, end, np.add(end, (0, 1.1, 0)), np.add(start, (0, 1.1, 0))]]) for start, end in rails]
    hull = join([box("stone", length, LOFT, depth).at(middle, 0, across), *stairs, *guards])
    boxes = [
        (middle, LOFT_FRONT, length, 0.2),
        (LOFT_END, across, 0.2, depth),
        (STAIR_SIDE + stair_width / 2, 1, stair_width, 3.8),
    ]
    model = Model(Part("body", bake_shade(join(parts), 0.25, is_on_ground=True) + boards()))
    return Piece([model], hull=hull, stops_camera=True, components=describe_obstructions(boxes))


def make_room_pieces() -> dict[str, Piece]:
    return {"interior/room_walls": walls(), "interior/loft": loft()}
