"""What stands about in Wickmere's square, gardens and fields."""

import numpy as np

from kit import building, nature, props
from kit.model import Model, Part, still, with_prop
from kit.nature import billows, plant
from kit.shapes import ball, beam, block, box, faces, lathe, lump, oblong, plaque, tube
from kit.solid import Solid, join

from catalogue import Lamp, Oblong, Piece, Round

FENCE_LENGTH = 2.9
BUNTING_SPAN = 9


def stone_wall() -> Model:
    random = np.random.default_rng(2)
    parts = []
    for row, count in enumerate((4, 3, 5)):
        pitch = FENCE_LENGTH / count
        for index in range(count):
            colour = random.choice(["stone", "stone", "rock", "sandstone"])
            stone = block(colour, pitch, (0.75, 0.42, 0.26)[row], (0.66, 0.56, 0.62)[row], 0.08)
            stone = stone.turned("y", random.uniform(-5, 5)).darker(random.uniform(-0.04, 0.12))
            parts.append(stone.at(pitch * (index + 0.5) - FENCE_LENGTH / 2, (-0.35, 0.38, 0.78)[row], 0))
    return still(*parts, shade=0.3)


def bench(length: float = 1.8) -> Solid:
    legs = box("beam", 0.14, 0.4, 0.38, 0.85).at(length / 2 - 0.25, 0, 0).paired()
    return legs + block("wood", length, 0.1, 0.48, 0.03).at(0, 0.38, 0)


def blooms(colour: str, radius: float, seed: int) -> Solid:
    """A mound of leaves in flower."""
    mound = billows("leaf", [(radius, 0, 0.3 * radius, 0)], seed, 0.8, 10)
    heads = [
        nature.blossom(colour).at(0, 0.98 * radius, 0).turned("z", 23 * index**0.5).turned("y", 137.5 * index)
        for index in range(9)
    ]
    return mound + join(heads).at(0, 0.12 * radius, 0)


def flower_tub(colour: str) -> Model:
    tub = lathe("wood", 8, [(0.36, 0), (0.46, 0.45)], 40) + lathe("iron", 8, [(0.425, 0.24), (0.445, 0.33)], has_ends=False)
    return still(tub, blooms(colour, 0.44, 1).at(0, 0.42, 0), shade=0.2)


def herb_bed(colours: tuple[str, str]) -> Model:
    sides = (
        block("wood", 3, 0.5, 0.12, 0.03).at(0, -0.2, 0.55).around(2)
        + block("wood", 0.12, 0.5, 1.1, 0.03).at(1.44, -0.2, 0).paired()
    )
    plants = [
        blooms(colours[index % 2], 0.36, index).at(0.7 * index - 1.05, 0.25, 0.1 * (-1) ** index) for index in range(4)
    ]
    return still(sides, box("earth", 2.9, 0.22, 1.05).darker(0.3), *plants, shade=0.2)


def cabbage() -> Model:
    leaf = faces("leaf", [[(0, 0.02, 0), (-0.2, 0.14, 0.22), (0, 0.2, 0.42), (0.2, 0.14, 0.22)]]).graded(0.15, 0.6)
    return Model(Part("body", leaf.around(6) + ball("lime", 0.19, 6, 3).at(0, 0.16, 0)))


def pumpkin() -> Model:
    lobe = ball("autumn", 0.2, 5, 3).scaled(1, 1.15, 1).at(0.14, 0.19, 0).darker(0.12)
    return still(
        lobe.around(5),
        tube("moss", 4, [(0, 0.35, 0), (0.05, 0.52, 0)], (0.05, 0.03)),
        nature.tuft(0.3, 1).at(0.35, 0, 0),
        shade=0.2,
    )


def wheat() -> Model:
    random = np.random.default_rng(3)
    stalk = lathe("thatch", 3, [(0.035, 0), (0.02, 0.62), (0.07, 0.76), (0, 1.08)], 180, False).graded(0, 0.6)
    stalks = [
        stalk.sized(random.uniform(0.8, 1.1))
        .turned("z", random.uniform(-12, 2))
        .at(0.15 * index**0.5, 0, 0)
        .turned("y", 137.5 * index)
        for index in range(14)
    ]
    return Model(Part("body", join(stalks)), sways=True)


def scarecrow() -> Model:
    coat = lathe("teal", 7, [(0.36, 0.75), (0.24, 1.15), (0.27, 1.45), (0.08, 1.58)])
    sleeve = tube("teal", 5, [(0.1, 1.42, 0), (0.68, 1.38, 0)], (0.11, 0.14))
    straw = tube("thatch", 5, [(0.66, 1.38, 0), (0.92, 1.33, 0)], (0.06, 0.14))
    head = ball("autumn", 0.24).scaled(1, 0.85, 1).at(0, 1.74, 0) + lump("coal", 0.04, 1, 6).at(0.09, 1.76, 0.21).paired()
    hat = lathe("thatch", 8, [(0.44, 0), (0.2, 0.07), (0.1, 0.34)], 30).turned("z", 9).at(0, 1.86, 0)
    return still(box("beam", 0.1, 1.2, 0.1).at(0, -0.2, 0), coat, (sleeve + straw).paired(), head, hat, shade=0.25)


def hen_house() -> Model:
    walls = building.four_walls(1.7, 1.3, building.planking(1.7, 1), building.planking(1.3, 1)).at(0, 0.6, 0)
    legs = box("beam", 0.14, 1.6, 0.14).at(0.85, 0, 0.65).paired().around(2)
    ramp = beam("wood", (0, 0, 1.6), (0, 0.66, 0.68), 0.45, 0.05)
    hatch = plaque("coal", oblong(0.45, 0.55), 0.06).at(0, 0.66, 0.66)
    roof = building.roofed("thatch", 1.5, 1.3, 0.9, 3, size=0.5).at(0, 1.6, 0)
    return still(walls, legs, ramp, hatch, roof, box("beam", 1.7, 0.08, 1.3).at(0, 0.56, 0), shade=0.3)


def beehive() -> Model:
    profile = [
        (radius * (1 - 0.1 * (index % 2)), 0.48 + 0.08 * index)
        for index, radius in enumerate((0.33, 0.35, 0.34, 0.32, 0.27, 0.21, 0.08))
    ]
    return still(
        bench(0.9), lathe("thatch", 8, profile), plaque("coal", oblong(0.12, 0.09), 0.02).at(0, 0.5, 0.3), shade=0.2
    )


def line_between(span: float, height: float, sag: float) -> Solid:
    """A rope along X, with a pole at each end."""
    path = [(span * share / 2, height - sag * (1 - share**2), 0) for share in np.linspace(-1, 1, 9)]
    return (
        tube("rope", 3, path, [0.02] * 9)
        + lathe("beam", 5, [(0.09, -0.3), (0.06, height + 0.15)]).at(span / 2, 0, 0).paired()
    )


def hung(colour: str, outline: list[tuple[float, float]]) -> Solid:
    cloth = faces(colour, [[(x, y, 0) for x, y in outline]]).turned("x", 8)
    return cloth + cloth.turned("x", -8).scaled(1, 1, -1).turned("x", 8)


def bunting() -> Model:
    colours = ("red", "gold", "teal", "linen", "royal")
    flags = [
        hung(colours[index % 5], [(-0.2, 0), (0, -0.48), (0.2, 0)])
        .turned("z", 15 * share)
        .at(BUNTING_SPAN * share / 2, 4.1 + 0.7 * share**2, 0)
        for index, share in enumerate(np.linspace(-0.9, 0.9, 15))
    ]
    return Model(Part("body", join([line_between(BUNTING_SPAN, 4.8, 0.7), *flags])))


def washing() -> Model:
    sheets = [
        hung(colour, [(-width, 0), (-width, -drop), (width, -drop), (width, 0)]).at(x, 1.85 + 0.05 * x * x, 0)
        for colour, x, width, drop in (
            ("linen", -1.1, 0.5, 1.1),
            ("teal", 0, 0.3, 0.7),
            ("petal", 0.75, 0.25, 0.85),
            ("linen", 1.4, 0.2, 0.5),
        )
    ]
    return plant(line_between(4, 2.05, 0.2), *sheets)


def make_yards() -> dict[str, Piece]:
    crates = [
        props.crate(0.9).at(-0.5, 0, 0),
        props.crate(0.6).turned("y", 25).at(-0.45, 0.9, 0),
        props.barrel().at(0.5, 0, 0),
    ]
    sacks = [props.sack().at(0.3, 0, 0), props.sack("linen").at(-0.25, 0, 0.15), props.sack().sized(0.8).at(0, 0, -0.4)]
    load = join(
        lump("autumn", 0.3, index, 10).softened().at(0.22 * (-1) ** index, 0.25, 0.4 * index - 0.6) for index in range(4)
    )
    campfire = with_prop(still(props.fire_pit()), "props/log_flames", (0, 0.1, 0))
    pieces = {
        "lamp_post": Piece(
            [still(props.lamp_post().sized(1.2))], Round(0.16, 3), lamp=Lamp(11.5, 0.85, (0.74, 2.4, 0)), glows=True,
            components="<NightLight/>",
        ),
        "well": Piece([still(building.well("tile").sized(1.2))], Round(1.25, 2.5)),
        "fence": Piece([still(props.fence(FENCE_LENGTH))], Oblong(FENCE_LENGTH + 0.2, 0.3, 2), anchor="roll"),
        "stone_wall": Piece([stone_wall()], Oblong(FENCE_LENGTH + 0.1, 0.65, 2), anchor="roll"),
        "barrel": Piece([still(props.barrel())], Round(0.43, 1)),
        "crates": Piece([still(*crates)], Oblong(1.9, 0.9, 1.4)),
        "sacks": Piece([still(*sacks)], Round(0.6, 0.7)),
        "cart": Piece([still(props.cart(load))], Oblong(1.6, 2.4, 1.2)),
        "haystack": Piece([still(props.haystack())], Round(0.95, 2)),
        "log_pile": Piece([still(props.log_pile(2, 3))], Oblong(2.1, 1.2, 1)),
        "signpost": Piece([still(props.signpost())], Round(0.15, 2)),
        "scarecrow": Piece([scarecrow()], Round(0.25, 2)),
        "campfire": Piece([campfire], Round(0.85, 1), lamp=Lamp(13, 2.2, (0, 1.3, 0), flicker=0.4)),
        "bench": Piece([still(bench(), shade=0.2)], Oblong(1.8, 0.5, 0.5)),
        "flower_tub": Piece([flower_tub("petal"), flower_tub("red"), flower_tub("violet")], Round(0.46, 0.8)),
        "herb_bed": Piece([herb_bed(("violet", "linen")), herb_bed(("petal", "gold"))], Oblong(3, 1.2, 0.6)),
        "cabbage": Piece([cabbage()], casts_shadow=False),
        "pumpkin": Piece([pumpkin()]),
        "wheat": Piece([wheat()], casts_shadow=False),
        "hen_house": Piece([hen_house()], Oblong(1.9, 1.6, 2)),
        "beehive": Piece([beehive()], Oblong(0.9, 0.7, 1)),
        "bunting": Piece([bunting()]),
        "washing": Piece([washing()], Oblong(4.1, 0.2, 2)),
    }
    return {f"props/{name}": piece for name, piece in pieces.items()}
