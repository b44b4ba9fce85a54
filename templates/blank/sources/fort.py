"""The pieces of a fort. Walls and gates run along X and are 4 m long."""

import numpy as np

from kit import gear, nature, props
from kit.building import banner, battlements, framed_storey, hipped_roof, slit, stone_storey, stones
from kit.model import Clip, Frame, Model, Part, still
from kit.shapes import ball, beam, block, box, circle, lathe, loft, oblong, plaque
from kit.solid import join
from kit.space import move, turn


def wall() -> Model:
    facing = [stones(4, 1.5, side, 0.8).at(0, 0.45, 0.5).turned("y", 180 * side) for side in range(2)]
    plinth = join(block("rock", 1, 1.45, 1.24, 0.07).darker(0.05 * (index % 2)).at(index - 1.5, -1, 0) for index in range(4))
    coping = block("stone", 4, 0.25, 1.24).darker(-0.05).at(0, 1.95, 0)
    return still(box("stone", 4, 2, 1).darker(0.15), *facing, plinth, coping, battlements(4, 3, 0.52, 0.4).at(0, 2.18, 0.4))


def tower() -> Model:
    gallery = framed_storey(2.5, 0.9, 2.5, "xx", "xx", "xx").at(0, 3.4, 0)
    corbels = beam("beam", (0.7, 2.9, 1.05), (0.7, 3.45, 1.28), 0.16).paired().around(4)
    flag = props.flag(1.2, 1).posed("idle", 0.2).turned("y", 180).at(0, 5.95, 0)
    return still(
        stone_storey(2.45, 0.6, 2.45, 1),
        stone_storey(2.25, 2.8, 2.25, 2, 0.7).at(0, 0.6, 0),
        slit().at(0, 1.8, 1.12).around(4),
        gallery,
        corbels,
        hipped_roof("tile", 3.1, 1.8, 3).at(0, 4.15, 0),
        flag,
    )


def gate(swing: float) -> Model:
    """`swing` is how far the leaves have turned inwards, in degrees. The piers stand in the neighbouring walls."""
    planks = [box("wood", 0.46, 2.9, 0.14).darker(0.08 * (index % 2)).at(-0.24 - 0.475 * index, 0, 0) for index in range(4)]
    straps = [box("iron", 1.8, 0.16, 0.2).at(-0.95, y, 0) for y in (0.45, 2.2)]
    brace = beam("beam", (-0.15, 0.6, 0), (-1.75, 2.2, 0), 0.16, 0.19)
    leaf = join([*planks, *straps, brace, block("gold", 0.2, 0.34, 0.28, 0.03).at(-1.78, 1.2, 0)])
    leaves = (leaf.turned("y", -swing).at(1.9, 0, 0)).paired()

    courses = [
        block("stone", 0.7, 0.6, 1.34 - 0.1 * (row % 2)).darker(0.07 * (row % 3) - 0.06).at(2.25, 0.6 * row, 0)
        for row in range(5)
    ]
    pier = join(
        [box("rock", 0.7, 1.02, 1.34).at(2.25, -1, 0), *courses, beam("beam", (1.95, 2.3, 0.42), (1.3, 2.95, 0.42), 0.2)]
    )
    lintel = [
        box("stone", 5.2, 0.6, 1.25).darker(0.15).at(0, 3, 0),
        stones(5.2, 0.55, 1).at(0, 3.02, 0.62).around(2),
        block("stone", 5.2, 0.16, 1.46).at(0, 3.56, 0),
        box("beam", 3.8, 0.2, 1.1).at(0, 2.85, 0),
        battlements(5.2, 4, 0.45, 0.4).at(0, 3.7, 0.5),
    ]
    arms = gear.heater_shield().sized(1.35).at(0, 3.25, 0.76) + banner(0.5, 1.3).at(2.25, 2.8, 0.56).paired()
    return still(leaves, pier.paired(), *lintel, arms, shade=0.35)


def stair() -> Model:
    """Six steps of 0.35 m rise towards +Z, and the last is the platform."""
    treads = [
        block("wood", 1.4, 0.12, 0.44, 0.025).darker(0.06 * (index % 2)).at(0, 0.35 * index - 0.12, 0.4 * index - 2.2)
        for index in range(1, 6)
    ]
    risers = [box("beam", 1.3, 0.35, 0.06).at(0, 0.35 * index - 0.42, 0.4 * index - 2.34) for index in range(1, 7)]
    deck = [
        block("wood", 2.2, 0.14, 0.39, 0.025).darker(0.06 * (index % 2)).at(0, 1.96, 0.2 + 0.4 * index) for index in range(5)
    ]
    side = join(
        [
            *(block("beam", 0.2, 3.1, 0.2, 0.04).at(1, -0.4, z) for z in (0.1, 1.9)),
            box("wood", 0.1, 0.12, 1.8).at(1, 2.45, 1),
            beam("beam", (1, 0.2, 0.1), (1, 1.9, 1.9), 0.1, 0.14),
            box("beam", 0.14, 0.2, 1.8).at(0.95, 1.76, 1),
            beam("beam", (0.7, -0.05, -1.9), (0.7, 1.8, 0.2), 0.1, 0.3),
        ]
    )
    return still(*treads, *risers, *deck, side.paired(), shade=0.3)


def key() -> Model:
    section = [(0.25 + 0.065 * np.sin(angle), -0.065 * np.cos(angle)) for angle in np.linspace(0, 2 * np.pi, 6)]
    bow = lathe("gold", 10, section, 80, False).turned("x", 90).at(0, 0.94, 0)
    shank = lathe("gold", 6, [(0, -0.02), (0.06, 0.02), (0.06, 0.56), (0.11, 0.6), (0.06, 0.66), (0.06, 0.72)])
    teeth = [block("gold", 0.27, 0.1, 0.08, 0.02).at(0.17, y, 0) for y in (0.04, 0.22)]
    solid = join([bow, shank, *teeth, box("gold", 0.12, 0.2, 0.06).at(0.1, 0.08, 0)]).graded(0.1, 0.5)

    def spin(share: float) -> Frame:
        return {"key": move((0, 0.06 * np.sin(2 * np.pi * share), 0)) @ turn("y", 360 * share)}

    return Model(Part("key", solid), {"idle": Clip(3, spin)})


def teleport_pad() -> Model:
    """Low enough to walk over."""
    wedge = (
        plaque("rock", [(-0.33, 1.08), (0.33, 1.08), (0.47, 1.52), (-0.47, 1.52)], 0.37, 0.04)
        .turned("x", -90)
        .at(0, -0.3, 0)
    )
    rune = plaque("glass", oblong(0.12, 0.12), 0.01).at(0, -0.06, 0).turned("z", 45).turned("x", -90).at(0, 0.07, -1.3)
    points = np.array([circle(16, 0.95, 0.05), circle(16, 0, 0.1)])
    points[0, ::2, ::2] *= 0.45
    pool = lathe("water", 10, [(1.2, -0.3), (1.2, 0.05)]).darker(0.2) + loft("glass", points, has_ends=False)
    shards = Part("shards", lathe("glass", 4, [(0, 0), (0.13, 0.2), (0, 0.55)], 0).at(1.3, 0.5, 0).around(4), (0, 0.5, 0))

    def orbit(share: float) -> Frame:
        return {"shards": move((0, 0.12 * np.sin(4 * np.pi * share), 0)) @ turn("y", 360 * share)}

    return Model(Part("slab", (wedge + rune).around(10) + pool, children=[shards]), {"idle": Clip(8, orbit)})


def lever(lean: float) -> Model:
    """`lean` is how far the handle is from upright, in degrees. It swings along X."""
    plinth = block("rock", 1, 0.5, 0.8).at(0, -0.35, 0) + block("stone", 0.84, 0.32, 0.62).at(0, 0.13, 0)
    teeth = box("iron", 0.1, 0.12, 0.06, 0.6).at(0, 0.25, 0).around(10, "z")
    cog = lathe("iron", 10, [(0.28, -0.03), (0.28, 0.03)]).turned("x", 90) + teeth
    axle = lathe("gold", 8, [(0.07, -0.18), (0.07, 0.18)]).turned("x", 90)
    housing = join([cog.at(0, 0, 0.1), cog.at(0, 0, -0.1), axle]).darker(-0.1).at(0, 0.48, 0)
    shaft = lathe("wood", 6, [(0.055, 0), (0.045, 0.95)]) + lathe("gold", 6, [(0.065, 0.8), (0.065, 0.88)])
    handle = (shaft + ball("red", 0.13).at(0, 1, 0)).turned("z", lean).at(0, 0.48, 0)
    return still(plinth, housing, handle, nature.tuft(0.3, 1).at(0.5, 0, 0.4), shade=0.3)


def make_fort() -> dict[str, Model]:
    """art/actors/gate.xml and lever.xml make variants of the two gates and the two levers."""
    makers = (wall, tower, stair, key, teleport_pad)
    pairs = {"gate_closed": gate(0), "gate_open": gate(88), "lever_released": lever(-38), "lever_pulled": lever(38)}
    return pairs | {maker.__name__: maker() for maker in makers}
