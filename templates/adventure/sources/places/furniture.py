"""What furnishes the keeper's house."""

import numpy as np

from kit import building, props
from kit.model import Model, Part, still, with_prop
from kit.shapes import ball, beam, block, box, circle, faces, lathe, lump, rectangle
from kit.solid import Solid, join

from catalogue import Lamp, Oblong, Piece, Round
from landmarks import flask, produce

CANDLELIGHT = (1, 0.78, 0.5)
BINDINGS = ("red", "teal", "royal", "leather", "moss", "tile", "rope")


def candle(height: float = 0.22) -> Solid:
    flame = lathe("glow", 4, [(0.01, 0), (0.04, 0.05), (0, 0.16)], 180).darker(-0.2)
    wax = lathe("linen", 5, [(0.045, 0), (0.04, height)])
    return join([lathe("gold", 6, [(0.07, 0), (0.11, 0.04)]), wax, flame.at(0, height, 0)])


def jug(colour: str) -> Solid:
    return lathe(colour, 6, [(0.08, 0), (0.14, 0.12), (0.07, 0.26), (0.09, 0.32)])


def plate() -> Solid:
    return lathe("linen", 8, [(0.12, 0), (0.2, 0.04), (0.13, 0.02), (0, 0.02)], has_ends=False)


def books(length: float, seed: int) -> Solid:
    random = np.random.default_rng(seed)
    return join(
        box(random.choice(BINDINGS), 0.1, random.uniform(0.26, 0.4), random.uniform(0.22, 0.28)).at(x, 0, 0)
        for x in np.arange(-length / 2, length / 2, 0.11)
    )


def table(width: float, depth: float) -> Solid:
    legs = box("beam", 0.12, 0.7, 0.12, 1.3).at(width / 2 - 0.18, 0, depth / 2 - 0.16).paired().around(2)
    pitch = depth / 3
    top = [
        block("wood", width, 0.1, pitch, 0.02).darker(0.06 * index - 0.1).at(0, 0.7, pitch * (index - 1))
        for index in range(3)
    ]
    return join([legs, *top])


def fireplace() -> Piece:
    parts = [
        building.stone_storey(0.6, 1.5, 1.1, 1, course=0.38).at(1.15, 0, 0).paired(),
        box("slate", 1.8, 1.6, 0.2).darker(0.45).at(0, 0, -0.45),
        block("beam", 3.2, 0.3, 1.4).at(0, 1.5, 0.1),
        box("stone", 2.1, 3.4, 0.8).darker(0.25).at(0, 1.8, -0.15),
        building.four_walls(
            2.1, 0.8, building.stones(2.1, 3.4, 2, course=0.42), building.stones(0.8, 3.4, 3, course=0.42)
        ).at(0, 1.8, -0.15),
        block("slate", 3.2, 0.07, 1.9, 0.02).at(0, 0, 0.4),
        props.log_pile(1, 2, 0.12).at(0, 0.07, 0.1),
        lathe("iron", 7, [(0.14, 0), (0.27, 0.14), (0.2, 0.36), (0.24, 0.4)]).at(0.55, 0.07, 0.75),
        candle().at(-1.25, 1.8, 0.55),
        candle(0.14).at(-1, 1.8, 0.62),
        jug("teal").at(1.2, 1.8, 0.55),
        *(plate().turned("x", 75).at(x, 2, 0.42) for x in (-0.4, 0.1, 0.6)),
    ]
    model = with_prop(still(*parts, shade=0.35), "props/log_flames", (0, 0.2, 0.15))
    return Piece([model], Oblong(3, 1.3, 3), lamp=Lamp(10, 0.9, (0, 1.1, 1.5), flicker=0.35), glows=True)


def supper_table() -> Piece:
    laid = [
        *(plate().at(x, 0, z) for x in (-0.75, 0.75) for z in (-0.35, 0.35)),
        candle().at(0, 0, 0.05),
        jug("tile").at(0.32, 0, -0.2),
        produce("red", 1).sized(0.7).at(-0.35, 0, -0.05),
        lump("thatch", 0.11, 1, 10).softened().scaled(1.6, 0.8, 1).at(0.75, 0.1, 0.35),
    ]
    model = still(table(2.6, 1.3), box("teal", 2.64, 0.01, 0.4).at(0, 0.8, 0), join(laid).at(0, 0.81, 0), shade=0.2)
    return Piece([model], Oblong(2.6, 1.3, 0.9), lamp=Lamp(6.5, 0.8, (0, 1.9, 0), CANDLELIGHT, 0.2), glows=True)


def desk() -> Piece:
    page = box("linen", 0.26, 0.04, 0.36).turned("z", 6).at(0.13, 0.02, 0).paired() + box("red", 0.58, 0.02, 0.4)
    quill = beam("linen", (0, 0.08, 0), (0.1, 0.4, -0.05), 0.06, 0.01) + lathe("coal", 5, [(0.06, 0), (0.04, 0.1)])
    clutter = [
        page.turned("y", 8).at(0, 0, 0.12),
        quill.at(0.48, 0, 0),
        candle().at(0.72, 0, -0.2),
        books(0.5, 4).at(-0.55, 0, -0.25),
    ]
    model = still(table(1.9, 0.9), join(clutter).at(0, 0.8, 0), shade=0.2)
    return Piece([model], Oblong(1.9, 0.9, 0.9), lamp=Lamp(7, 0.7, (0.4, 1.7, 0.9), CANDLELIGHT, 0.2), glows=True)


def shelves(rows: list[Solid]) -> Model:
    height = 0.52 * len(rows) + 0.12
    frame = [
        box("beam", 0.09, height, 0.46).at(0.85, 0, 0).paired(),
        box("beam", 1.7, height, 0.04).darker(0.2).at(0, 0, -0.21),
    ]
    frame += [box("wood", 1.7, 0.06, 0.44).at(0, 0.08 + 0.52 * index, 0) for index in range(len(rows))]
    stock = [row.at(0, 0.14 + 0.52 * index, 0.04) for index, row in enumerate(rows)]
    return still(*frame, block("wood", 1.95, 0.1, 0.56, 0.03).at(0, height, 0), *stock, shade=0.3)


def in_a_row(*things: Solid) -> Solid:
    return join(thing.at(x, 0, 0) for thing, x in zip(things, np.linspace(-0.56, 0.56, len(things))))


def bed() -> Model:
    frame = [
        block("wood", 1.5, 0.25, 2.3).at(0, 0.15, 0),
        block("wood", 1.4, 0.75, 0.1, 0.03).at(0, 0.35, -1.1),
        block("wood", 1.4, 0.35, 0.1, 0.03).at(0, 0.35, 1.1),
        *(
            (box("beam", 0.15, tall, 0.15) + ball("wood", 0.1, 6, 3).at(0, tall + 0.06, 0)).at(0.72, 0, z).paired()
            for tall, z in ((1.2, -1.1), (0.8, 1.1))
        ),
    ]
    quilt = [
        block(("red", "linen", "teal")[(row + column) % 3], 0.48, 0.3, 0.48, 0.04).at(
            0.47 * (column - 1), 0.34, 0.47 * row - 0.15
        )
        for row in range(3)
        for column in range(3)
    ]
    linen = block("linen", 1.35, 0.2, 0.8).at(0, 0.38, -0.68) + block("linen", 0.85, 0.18, 0.42, 0.08).at(0, 0.57, -0.78)
    return still(*frame, *quilt, linen, shade=0.25)


def armchair() -> Model:
    arms = block("beam", 0.14, 0.68, 0.8, 0.04).at(0.44, 0, 0).paired()
    back = block("red", 0.8, 1.05, 0.2, 0.08).turned("x", -9).at(0, 0.25, -0.3)
    return still(arms, back, block("red", 0.76, 0.28, 0.72, 0.07).at(0, 0.2, 0.04), shade=0.3)


def stool() -> Model:
    legs = beam("beam", (0, 0, 0.22), (0, 0.42, 0.12), 0.07).around(3)
    return still(legs, lathe("wood", 8, [(0.24, 0.4), (0.27, 0.45), (0.24, 0.49)]), shade=0.2)


def candlestand() -> Piece:
    stem = lathe("iron", 6, [(0.25, 0), (0.05, 0.12), (0.035, 1.35), (0.24, 1.42)])
    candles = [candle(0.16 + 0.06 * index).at(*place) for index, place in enumerate(circle(3, 0.14, 1.42))]
    return Piece(
        [still(stem, *candles, shade=0.1)],
        Round(0.25, 1.6),
        lamp=Lamp(6.5, 0.85, (0, 1.9, 0.3), CANDLELIGHT, 0.2),
        glows=True,
    )


def rug(plan: Solid, bands: tuple[str, ...], motifs: Solid) -> Piece:
    """Its bands make a border, and the last is the field that the motifs lie on."""
    layers = [
        plan.painted(colour).scaled(1 - 0.07 * index, 1, 1 - 0.09 * index).at(0, 0.012 + 0.003 * index, 0)
        for index, colour in enumerate(bands)
    ]
    return Piece([Model(Part("body", join([*layers, motifs.at(0, 0.03, 0)]).darker(0.25)))], casts_shadow=False)


def lozenge(colour: str, width: float, length: float) -> Solid:
    return faces(colour, [[(0, 0, length / 2), (width / 2, 0, 0), (0, 0, -length / 2), (-width / 2, 0, 0)]])


def make_rugs() -> dict[str, Piece]:
    flower = lozenge("rope", 0.34, 0.75).at(0, 0, 0.58).around(8) + lozenge("teal", 0.3, 0.3)
    medallion = lozenge("rope", 0.85, 1.2) + lozenge("tile", 0.5, 0.7).at(0, 0.004, 0)
    fringe = join(lozenge("linen", 0.3, 0.07).at(1.78, -0.02, z) for z in np.linspace(-1.02, 1.02, 14)).paired()
    return {
        "round_rug": rug(faces("red", [circle(16, 1.5)]), ("teal", "rope", "tile"), flower),
        "long_rug": rug(
            faces("red", [rectangle(3.4, 2.2, 0)]),
            ("tile", "rope", "teal"),
            join([fringe, *(medallion.at(x, 0, 0) for x in (-0.92, 0, 0.92))]),
        ),
    }


def make_furniture() -> dict[str, Piece]:
    flasks = in_a_row(*(flask(colour) for colour in ("red", "teal", "petal", "royal")))
    crockery = in_a_row(*(plate().turned("x", 75).at(0, 0.2, -0.08) for _ in range(3)))
    lamps = in_a_row(*(props.lantern().sized(0.8).at(0, 0.4, 0) for _ in range(3)))
    library = shelves([books(1.45, 1), books(0.8, 2).at(-0.3, 0, 0) + jug("royal").at(0.5, 0, 0), lamps, books(1.2, 3)])
    larder = shelves(
        [
            in_a_row(produce("lime", 2).sized(0.8), produce("autumn", 3).sized(0.8)),
            in_a_row(jug("tile"), jug("teal"), jug("rope")),
            crockery,
            flasks,
        ]
    )
    pieces = {
        "fireplace": fireplace(),
        "supper_table": supper_table(),
        "desk": desk(),
        "bookshelf": Piece([library], Oblong(1.9, 0.55, 2.2), glows=True),
        "larder": Piece([larder], Oblong(1.9, 0.55, 2.2)),
        "bed": Piece([bed()], Oblong(1.6, 2.4, 0.8)),
        "armchair": Piece([armchair()], Round(0.52, 1.1)),
        "stool": Piece([stool()], Round(0.26, 0.5)),
        "candlestand": candlestand(),
    } | make_rugs()
    return {f"interior/{name}": piece for name, piece in pieces.items()}
