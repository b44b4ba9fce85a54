"""The clutter of a village. Each stands on its origin."""

import numpy as np

from kit.building import shingles
from kit.model import Clip, Frame, Model, Part
from kit.nature import pebble
from kit.shapes import ball, beam, block, box, circle, disc, faces, lathe, loft, lump, oblong, plaque, tube
from kit.solid import Solid, join
from kit.space import Floats, about, turn


def barrel() -> Solid:
    staves = lathe("wood", 8, [(0.33, 0), (0.43, 0.3), (0.43, 0.7), (0.34, 1), (0.28, 1), (0.28, 0.94)], 40).without(
        0, -1, 0
    )
    is_odd = (np.arctan2(staves.middles[:, 0], staves.middles[:, 2]) / (np.pi / 4)).round() % 2 == 1
    hoops = [
        lathe("iron", 8, profile, has_ends=False)
        for profile in ([(0.405, 0.16), (0.44, 0.27)], [(0.44, 0.73), (0.41, 0.84)])
    ]
    return join([staves.only(is_odd).darker(0.1), staves.only(~is_odd), *hoops])


def crate(side: float = 0.8) -> Solid:
    brace = plaque("wood", [(-0.38, 0.12), (-0.26, 0.12), (0.38, 0.76), (0.38, 0.88), (0.26, 0.88), (-0.38, 0.24)], 0.03)
    outer, inner = (np.insert(np.array(oblong(width, width)), 2, 0.5, axis=1) for width in (1, 0.74))
    inner[:, 1] += 0.13
    frame = faces("wood", [[outer[index - 1], outer[index], inner[index], inner[index - 1]] for index in range(4)])
    face = frame.darker(-0.1) + brace.only(brace.normals[:, 0, 2] > 0.9).at(0, 0, 0.46)
    lid = face.at(0, -0.5, 0).turned("x", -90).at(0, 0.5, 0)
    return join([box("wood", 0.94, 0.97, 0.94).darker(0.28), face.around(4), lid]).sized(side)


def sack(colour: str = "rope") -> Solid:
    return lathe(colour, 6, [(0.24, 0), (0.33, 0.16), (0.27, 0.45), (0.08, 0.6), (0.16, 0.73)], 80).without(0, -1, 0)


def log(length: float, radius: float) -> Solid:
    """It lies along X, around its origin."""
    solid = lathe("bark", 6, [(radius, -length / 2), (radius, length / 2)])
    is_cut = np.abs(solid.normals[:, 0, 1]) > 0.9
    solid = solid.turned("z", 90)
    return solid.only(~is_cut).graded(0.08, 0.42) + solid.only(is_cut).painted("sapwood").graded(0, 0.2)


def log_pile(length: float, rows: int, radius: float = 0.2) -> Solid:
    return join(
        log(length, radius).at(
            0.09 * np.sin(5 * index + 3 * row), radius * (0.9 + 1.65 * row), radius * (2 * index + row + 1 - rows)
        )
        for row in range(rows)
        for index in range(rows - row)
    )


def plank_pile(length: float, count: int) -> Solid:
    return join(
        box("wood", length, 0.1, 0.34)
        .darker(-0.12 + 0.08 * (index % 3))
        .turned("y", 5 * np.sin(4 * index))
        .at(0, 0.11 * (index // 2), 0.38 * (index % 2) - 0.19)
        for index in range(count)
    )


def nuggets(radius: float, count: int) -> Solid:
    """A heap of gold."""
    places = [(0, 0.45 * radius, 0), *circle(count - 1, 0.58 * radius, 0.1 * radius)]
    return join(lump("gold", 0.5 * radius, seed, 8).graded(0, 0.55).at(*place) for seed, place in enumerate(places))


def ore_basket() -> Solid:
    basket = lathe("leather", 6, [(0.19, 0), (0.27, 0.26), (0.3, 0.3), (0.22, 0.3)], 50)
    return basket + nuggets(0.27, 4).at(0, 0.3, 0)


def wheel(radius: float, width: float = 0.12) -> Solid:
    """Its axle lies along X, through its origin."""
    inner, half = 0.74 * radius, width / 2
    rim = lathe("wood", 10, [(inner, -half), (radius, -half), (radius, half), (inner, half), (inner, -half)], 50, False)
    rim = rim.painted("iron", np.linalg.norm(rim.middles[:, ::2], axis=1) > 0.93 * radius)
    spokes = [
        beam("wood", (0, 0, -inner), (0, 0, inner), 0.17 * radius, 0.5 * width).turned("y", 60 * index) for index in range(3)
    ]
    hub = lathe("beam", 6, [(0.22 * radius, -width), (0.22 * radius, width)])
    return join([rim, hub, *spokes]).turned("z", 90).graded(0.25, 0.35)


def cart(load: Solid) -> Solid:
    """Its shafts rest on the ground ahead of it."""
    side = join(
        [
            *(box("wood", 0.07, 0.2, 1.7).darker(0.1 * row).at(0.55, 0.1 + 0.24 * row, 0) for row in range(2)),
            beam("beam", (0.48, 0, -0.9), (0.4, 0, 2), 0.1),
        ]
    )
    ends = [box("wood", 1.1, 0.42, 0.07).at(0, 0.1, z) for z in (-0.8, 0.8)]
    bed = join([box("wood", 1.1, 0.1, 1.7).darker(0.15), side.paired(), *ends, load.at(0, 0.1, 0)])
    return bed.turned("x", 15).at(0, 0.56, 0) + wheel(0.52).at(0.72, 0.5, 0).paired()


def haystack() -> Solid:
    def slope(along: float, up: float) -> Floats:
        reach = 0.95 * np.sqrt(1 - (0.995 * up) ** 2) * (1 - 0.25 * up)
        return np.array([reach * np.sin(2 * np.pi * along), 1.9 * up, reach * np.cos(2 * np.pi * along)])

    core = lathe("thatch", 8, [(0.9, -0.3), (0.74, 0.9), (0.42, 1.6), (0, 1.9)]).darker(0.3)
    return join(
        [core, shingles("thatch", slope, [28, 24, 16], 1, is_closed=True), beam("beam", (0, 1.8, 0), (0.05, 2.4, 0), 0.08)]
    )


def fence(length: float = 2.9) -> Solid:
    posts = [
        block("beam", 0.2, 1.35, 0.2, 0.04).turned("z", tilt).at(x, -0.3, 0)
        for x, tilt in ((-length / 2, 2), (length / 2, -1))
    ]
    rails = [box("wood", length, 0.17, 0.07).turned("z", tilt).at(0, y, 0.11) for y, tilt in ((0.3, 1.2), (0.7, -1))]
    return join([*posts, *rails, box("wood", 0.16, 0.95, 0.06, 0.8).turned("z", 4).at(0.1, 0.05, 0.17).darker(0.1)])


def target() -> Solid:
    boss = lathe("thatch", 10, [(0.52, -0.1), (0.56, 0), (0.5, 0.1)]).turned("x", 90)
    rings = [
        disc(colour, 10, radius).at(0, 0, 0.11 + 0.012 * index)
        for index, (colour, radius) in enumerate((("linen", 0.42), ("red", 0.3), ("linen", 0.18), ("red", 0.08)))
    ]
    legs = beam("beam", (0.45, -0.1, 0.1), (0.1, 1.6, -0.3), 0.09).paired() + beam(
        "beam", (0, -0.1, -0.8), (0, 1.4, -0.28), 0.09
    )
    return legs + join([boss, *rings]).turned("x", -13).at(0, 0.95, 0)


def dummy() -> Solid:
    """A man of straw on a post, with a target on his chest."""
    post = join([block("beam", 0.7, 0.12, 0.16, 0.03), block("beam", 0.16, 0.12, 0.7, 0.03), box("wood", 0.12, 1.5, 0.12)])
    body = lathe("rope", 8, [(0.19, 0.82), (0.27, 1), (0.29, 1.25), (0.2, 1.42), (0, 1.45)])
    hem = np.array([circle(12, 0.3, 0.62), circle(12, 0.18, 0.86)])
    hem[0, ::2] = hem[0, ::2] * (0.75, 1.12, 0.75)
    hand = lathe("thatch", 5, [(0.05, 0.4), (0.14, 0.7)], 80).turned("z", -90).at(0, 1.28, 0)
    rings = [
        disc(colour, 10, radius).at(0, 1.14, 0.28 + 0.008 * index)
        for index, (colour, radius) in enumerate((("linen", 0.19), ("red", 0.13), ("linen", 0.06)))
    ]
    head = ball("rope", 0.19).at(0, 1.58, 0) + disc("coal", 4, 0.035).at(0.07, 1.58, 0.175).paired()
    pot = lathe("iron", 8, [(0.23, 0), (0.18, 0.03), (0.15, 0.15)]).turned("z", 12).at(-0.02, 1.65, 0).darker(-0.15)
    belt = lathe("beam", 8, [(0.21, 0.8), (0.225, 0.89)])
    return join(
        [
            post,
            body,
            loft("thatch", hem),
            belt,
            box("wood", 1.1, 0.09, 0.09).at(0, 1.24, 0),
            hand.paired(),
            *rings,
            head,
            pot,
        ]
    )


def anvil() -> Solid:
    iron = join(
        [
            box("iron", 0.4, 0.2, 0.3, 0.55),
            box("iron", 0.5, 0.16, 0.24, 1.15).at(0, 0.2, 0),
            tube("iron", 4, [(0.25, 0.28, 0), (0.55, 0.33, 0)], (0.11, 0)),
        ]
    )
    return log(0.5, 0.34).turned("z", 90).at(0, 0.25, 0) + iron.darker(-0.15).at(0, 0.5, 0)


def lantern() -> Solid:
    """It hangs from its origin."""
    cap = lathe("iron", 4, [(0.22, -0.18), (0.03, 0)], 0)
    return join(
        [
            cap,
            lathe("glow", 4, [(0.11, -0.46), (0.16, -0.18)], 0, False).darker(-0.2),
            box("iron", 0.18, 0.04, 0.18).at(0, -0.5, 0),
        ]
    )


def lamp_post() -> Solid:
    timber = [
        block("beam", 0.18, 2.8, 0.18, 0.03).at(0, -0.2, 0),
        beam("beam", (-0.15, 2.4, 0), (0.75, 2.4, 0), 0.12),
        beam("beam", (0, 1.9, 0), (0.45, 2.4, 0), 0.08),
    ]
    return join([*timber, lantern().at(0.62, 2.34, 0), pebble(0.26, 1).at(0.1, 0, 0.1)])


def signpost() -> Solid:
    board = plaque("wood", [(-0.3, 0), (0.55, 0), (0.75, 0.14), (0.55, 0.28), (-0.3, 0.28)], 0.04, 0.015)
    board += board.scaled(1, 1, -1)
    boards = board.turned("z", 5).at(0, 1.45, 0.1) + board.turned("z", -4).at(0, 1.05, 0.1).turned("y", 150).darker(0.08)
    return join([block("beam", 0.16, 2.1, 0.16, 0.03).at(0, -0.2, 0), boards, pebble(0.2, 2).at(0.15, 0, 0.1)])


def fire_pit() -> Solid:
    stones = [
        pebble(0.18 + 0.015 * (index % 4), index, "stone" if index % 3 else "slate").at(0.68, 0, 0).turned("y", 36 * index)
        for index in range(10)
    ]
    firewood = log(0.66, 0.08).turned("z", -38).at(0.27, 0.22, 0).around(5)
    return join([lathe("coal", 9, [(0.66, -0.1), (0.6, 0.04)]), firewood, *stones])


def flag(pole_height: float, length: float = 1.3) -> Model:
    """A swallow-tailed pennant in the owner's colour, in four hinged strips that ripple."""
    count, top = 4, pole_height - 0.12
    xs = np.linspace(0, length, count + 1)
    halves = length * np.linspace(0.27, 0.2, count + 1)
    middle = top - halves[0]
    strips: list[Part] = []
    for index in reversed(range(count)):
        (near, far), (tall, short) = xs[index : index + 2], halves[index : index + 2]
        notch = (near + 0.03 if index == count - 1 else far, middle, 0)
        cloth = faces(
            "player",
            [
                [
                    notch,
                    (far, middle + short, 0),
                    (near, middle + tall, 0),
                    (near, middle - tall, 0),
                    (far, middle - short, 0),
                ]
            ],
        )
        cloth = cloth.painted("linen", index == 1)
        strips = [Part(f"strip_{index}", (cloth + cloth.scaled(1, 1, -1)).darker(-0.1), (near, middle, 0), strips)]

    def ripple(share: float) -> Frame:
        frame, matrix = {}, np.eye(4)
        for index in range(count):
            matrix = matrix @ about(
                (xs[index], middle, 0), turn("y", (10 + 7 * index) * np.sin(2 * np.pi * share - 1.3 * index))
            )
            frame[f"strip_{index}"] = matrix
        return frame

    pole = lathe("beam", 5, [(0.06, -0.3), (0.04, pole_height)], 80, False) + ball("gold", 0.1, 5, 3).at(
        0, pole_height + 0.05, 0
    )
    return Model(Part("pole", pole, children=strips), {"idle": Clip(1.2, ripple)})
