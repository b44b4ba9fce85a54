"""What is carried and piled up, and the tools that get it."""

import math

from drawing.files import Clip, Sprite
from drawing.masonry import COPPER
from drawing.picture import Colour, Picture, Point, tone
from drawing.plants import pumpkin

ITEMS = ("wood", "stone", "copper", "food")

# Where the pieces of a small, a middling and a large pile lie, from back to front.
HEAPS = (((3, 9),), ((1, 8), (6, 10)), ((3, 4), (0, 8), (6, 7), (3, 11)))
STACKS = (((2, 11),), ((2, 8), (1, 12)), ((3, 3), (2, 6), (2, 9), (1, 12)))

# The strokes of each tool's head: both ends, as pixels back from the tip and ahead of the handle; a colour; a width.
HEADS: dict[str, list[tuple[Point, Point, Colour, float]]] = {
    "axe": [((1.5, -0.5), (1.5, 2), tone("steel", 3), 2.6), ((3, 3), (0, 3), tone("steel", 0), 1.7)],
    "pick": [((2, -4), (0.4, 0), tone("steel", 2), 1.6), ((0.4, 0), (2, 4.4), tone("steel", 0), 1.6)],
    "hammer": [((1.5, -1.5), (1.5, 1.8), tone("steel", 2), 3.2), ((0.6, -1.5), (0.6, 1.8), tone("steel", 0), 1)],
    "hoe": [((0, 0), (0.8, 3), tone("steel", 1), 1.8)],
    "sling": [((0, 0), (0, 0), tone("rock", 1), 3)],
}


def piece(item: str) -> Picture:
    if item == "wood":
        legend = {"l": tone("wood", 1), "b": tone("bark", 1), "d": tone("bark", 3), "s": tone("sapwood", 0)}
        log = ".sslllllllb. sSSsbbdbbbbd sSSsbbbbdbbd .ssdddddddd."
        return Picture(14, 6).stamp(1, 1, log, legend | {"S": tone("sapwood", 3)}).outline(tone("bark", 5))
    if item == "stone":
        legend = {"l": tone("stone", 0), "r": tone("rock", 1), "R": tone("rock", 2), "d": tone("rock", 3)}
        block = ".llllll. llllllrr rrrrrRdd rRrrrRdd RRRRRRd."
        return Picture(10, 7).stamp(1, 1, block, legend).outline(tone("slate", 4))
    if item == "copper":
        return Picture(10, 8).stamp(1, 1, "..lcc... .llccCC. lccgcCCd ccCCClCd cCCgCCdd .Cddddd.", COPPER).outline()
    return pumpkin(Picture(11, 9), 0, 0)


def pile(item: str, size: int) -> Picture:
    picture, one = Picture(18, 20), piece(item)
    for x, y in (STACKS if item == "wood" else HEAPS)[size]:
        picture.paste(one, x + (item != "food"), y + 6 - one.height)
    return picture.shadowed(9.5, 15.5, 8.5, 3.2)


def add_tool(picture: Picture, tool: str, hand: Point, degrees: float, length: float = 9, size: float = 1) -> Picture:
    """It points so many degrees clockwise from straight up, and its edge faces the way that it swings."""
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))

    def at(along: float, ahead: float = 0) -> Point:
        return hand[0] + along * sine + ahead * cosine, hand[1] - along * cosine + ahead * sine

    picture.line(at(-1.5), at(length), tone("rope" if tool == "sling" else "wood", 1), 1.3 * size)
    for (back, ahead), (end_back, end_ahead), colour, width in HEADS[tool]:
        start, end = at(length - back * size, ahead * size), at(length - end_back * size, end_ahead * size)
        picture.line(start, end, colour, width * size)
    return picture


def make_actors() -> dict[str, list[Sprite]]:
    sizes = {"idle": 1, "few": 0, "many": 2}
    return {f"goods/{item}": [Sprite([Clip(name, [pile(item, sizes[name])]) for name in sizes], 11)] for item in ITEMS}
