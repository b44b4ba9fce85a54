"""Tiles that stand up, with a top and a face to the south: rock, walls and doors. Also floors and fields."""

import numpy as np

from kit.space import Floats

from drawing.files import Kind
from drawing.patterns import ALL_CORNERS, BLOB, EAST, EDGES, NORTH, SOUTH, WEST, X, Y, grain, measure_depth
from drawing.picture import INK, SHADOW, Picture, Point, faint, mix, tone

ROCKS = "rock mossy_rock cracked_rock ore"
WALLS = "palisade stone_wall door open_door"

ROCK_TOP = mix(tone("rock", 2), tone("sandstone", 2), 0.3)
COPPER = {"l": tone("gold", 0), "c": tone("ginger", 0), "C": tone("ginger", 2), "d": tone("ginger", 4), "g": tone("teal", 1)}
NUGGET = "..lcd. .llcCd lccCCd cCCCd. .ddd.."
LUMPS = {
    "rock": ((4, 3), (11, 10)),
    "high_rock": ((3, 6), (12, 12)),
    "mossy_rock": ((8, 7), (0, 15)),
    "cracked_rock": ((2, 9), (10, 2)),
    "ore": ((5, 4), (12, 11)),
}


def boulders(seed: int, middles: tuple[Point, ...]) -> Floats:
    """Tones for rock that is split into lumps, which are lit on one side and go on into the next tile."""
    offsets = [((X - x + 8) % 16 - 8, (Y - y + 8) % 16 - 8) for x, y in middles]
    distances = np.array([np.hypot(across, 1.25 * down) for across, down in offsets]) + 0.25 * grain(seed, 3)
    slopes = np.array([0.4 * across + down for across, down in offsets])
    slope = np.take_along_axis(slopes, distances.argmin(axis=0)[None], 0)[0]
    nearest, second = np.sort(distances, axis=0)[:2]
    steps: Floats = np.where(second - nearest < 1.1, np.where(slope > 0, 1.0, -0.5), np.where(slope > 2.5, 0.4, 0))
    return steps


def rock(mask: int, name: str) -> Picture:
    """High rock stands on the rest, and so has that behind it."""
    ragged = 0.5 * grain(21, 4)
    foot = measure_depth(mask, 6, (0.5, 1.5, 1.5, 1)) + ragged
    top = measure_depth(mask, 5, (0.5, 1.5, 10, 1)) + ragged
    lit = measure_depth(mask, 5, (2, 1.5, 10, 2.2)) + ragged
    picture = rock(255, "rock") if name == "high_rock" else Picture()
    picture.fill(measure_depth(mask, 6, (2, -0.5, -0.5, 2)) > 0, SHADOW).fill(foot > 0, tone("slate", 4))

    columns = np.array([3, 2.4, 2.6, 3, 4.4, 2.4, 2.6, 3, 3.2, 4.4, 2.4, 2.4, 3, 3, 3.4, 4.4])
    ledges = np.array([10, 10, 10, 10, 0, 12, 12, 12, 12, 0, 9, 9, 9, 10, 10, 0])
    picture.shade(foot > 1, "rock", columns + (Y > 12) * 0.7 + (np.floor(Y) == ledges) * 0.9)
    colour = mix(ROCK_TOP, tone("stone", 0), 0.45) if name == "high_rock" else ROCK_TOP
    picture.fill((top > 0) & (foot > 1), tone("stone", 0)).fill((lit > 1.2) & (foot > 1), colour)

    plain = lit > 2
    lumps = boulders(len(name), LUMPS[name]) * (grain(len(name), 9) > -0.35)
    for step in (-0.5, 0.4, 1):
        towards = tone("stone", 0) if step < 0 else tone("rock", 3)
        picture.fill(plain & (lumps == step), mix(colour, towards, 0.4 * abs(step)))
    marks = Picture()
    if name == "mossy_rock":
        moss = np.hypot(X - 8, 1.3 * (Y - 7)) + 1.4 * grain(23, 3)
        marks.fill(moss < 5.5, mix(ROCK_TOP, tone("moss", 1), 0.55)).fill(moss < 3.2, tone("moss", 0))
    elif name == "cracked_rock":
        legend = {"d": tone("rock", 3), "l": tone("stone", 0)}
        marks.stamp(3, 3, "dd........ lldd...... ..lld..... ....ddd... ...dllldd. ..dl...lld ..l......l", legend)
    picture.paste(marks.cut(plain))
    if name == "ore":
        seam = abs((X - Y + 8) % 16 - 8 + 1.6 * grain(24, 6))
        veins = Picture().fill(seam < 3, faint(tone("ginger", 4), 0.4)).fill(seam < 1, tone("ginger", 3))
        veins.stamp(1, 2, NUGGET, COPPER).stamp(8, 8, NUGGET, COPPER).stamp(10, 3, "lc Cd", COPPER)
        veins.stamp(3, 10, "gg. .gg", COPPER)
        picture.paste(veins.cut(foot > 1))
    return picture


def stone_wall(mask: int) -> Picture:
    foot = measure_depth(mask, 1.5, (0, 1, 1, 1))
    top = measure_depth(mask, 1.5, (0, 1, 9, 1))
    picture = Picture().fill(measure_depth(mask, 1, (2, 0, 0, 2)) > 0, SHADOW).fill(foot > 0, INK)
    column, row = np.floor(X), np.floor(Y)
    course = (row - 7) // 3
    joints = ((row - 7) % 3 == 2) | ((column + 4 * course) % 8 == 7)
    picture.shade(foot > 1, "stone", 2.6 + 0.6 * (((column + 4 * course) // 8 + course) % 2) + 1.5 * joints)
    slabs = ((column + 4 * (row // 8)) % 8 == 7) | (row % 8 == 7)
    return picture.shade((top > 0) & (foot > 1), "stone", np.where(top > 1, 0.8 + 1.4 * slabs, 0.0))


def palisade(mask: int) -> Picture:
    """Sharpened logs, from back to front. A run to the north or the south is two logs thick."""
    legend = {"k": tone("wood", 5), "s": tone("sapwood", 0), "S": tone("sapwood", 3), "l": tone("wood", 1)}
    legend |= {"w": tone("wood", 2), "d": tone("wood", 3), "r": tone("rope", 1), "R": tone("rope", 3)}
    log = "..k.. .ksk. kssSk ksSSk klwdk klwdk klwdk krrRk klwdk klwdk kwwdk kwddk kwddk .kkk."
    row = [x for x in range(-4, 20, 4) if (x >= 4 or mask & WEST) and (x < 12 or mask & EAST)] if mask else [0, 4, 8, 12]
    picture = Picture().box(row[0] + 1, 12, 4 * len(row) + 2, 4, SHADOW)
    picture.box(12, 0 if mask & NORTH else 4, 3, 12 + 4 * bool(mask & NORTH), SHADOW)
    for y in range(-8, 20, 4):
        is_column = (y < 0 and mask & NORTH) or (y > 0 and mask & SOUTH)
        for x in row if y == 0 else (4, 8) if is_column else ():
            picture.stamp(x - 1, y + x // 4 % 2, log, legend)
    return picture


def door(mask: int, is_open: bool) -> Picture:
    picture = Picture()
    if mask & (NORTH | SOUTH) and not mask & (EAST | WEST):
        picture.box(3, 0, 10, 16, tone("sandstone", 2))
        leaf = Picture().box(6, 1, 10, 5, tone("teal", 2)).box(6, 1, 10, 1, tone("teal", 0))
        if not is_open:
            leaf = Picture().box(6, 1, 4, 14, tone("teal", 2)).box(6, 1, 1, 14, tone("teal", 0))
            leaf.box(6, 4, 4, 1, tone("iron", 3)).box(6, 11, 4, 1, tone("iron", 3)).box(5, 7, 1, 2, tone("gold", 2))
        posts = Picture().box(4, 0, 8, 1, tone("beam", 2)).box(4, 15, 8, 1, tone("beam", 1))
        return picture.paste(leaf.outline()).paste(posts.outline())
    picture.box(0, 0, 16, 15, tone("sandstone", 2)).box(0, 15, 16, 1, SHADOW)
    width = 2 if is_open else 12
    picture.box(2, 2, width + 1, 13, INK).box(2, 3, width, 11, tone("teal", 2)).box(2, 3, width, 1, tone("teal", 0))
    if not is_open:
        for x in (5, 9):
            picture.box(x, 4, 1, 10, tone("teal", 3))
        picture.box(2, 6, 12, 1, tone("iron", 3)).box(2, 11, 12, 1, tone("iron", 3)).box(11, 8, 2, 2, tone("gold", 2))
    for x in (0, 14):
        picture.box(x, 0, 2, 15, INK).box(x, 1, 2, 13, tone("beam", 2)).box(x, 1, 2, 2, tone("wood", 0))
    return picture


def planks() -> Picture:
    picture = Picture()
    for board, joint in enumerate((3, 11, 7, 14)):
        colour = mix(tone("wood", 0), tone("wood", 2), (0.3, 0.5, 0.38, 0.58)[board])
        picture.box(0, 4 * board, 16, 4, mix(colour, tone("wood", 4), 0.4)).box(0, 4 * board, 16, 3, colour)
        picture.box(joint, 4 * board, 1, 3, mix(colour, tone("wood", 4), 0.3))
    return picture


def field(mask: int) -> Picture:
    depth = measure_depth(mask, 4) + 0.3 * grain(25, 3)
    furrows = np.array([2.4, 1.4, 2, 3])[np.floor(Y).astype(int) % 4] + 0.45 * grain(26, 2)
    return Picture().fill(depth > 0.3, tone("earth", 1)).shade(depth > 1.5, "earth", furrows)


def stockpile(mask: int) -> Picture:
    """Trodden straw, roped off."""
    depth = measure_depth(mask, 2)
    floor = mix(tone("sandstone", 2), tone("thatch", 2), 0.25)
    picture = Picture().fill(depth > 0, floor).fill(grain(27, 1.6) > 1.7, mix(floor, tone("thatch", 0), 0.5))
    picture.fill((X > 15) | (Y > 15), faint(tone("earth", 3), 0.12))
    picture.fill((depth > 0) & (depth < 2), tone("beam", 2))
    return picture.fill((depth > 0) & (depth < 1.2) & ((X + Y) % 4 < 3), tone("rope", 0))


def make_standing_kinds() -> list[Kind]:
    joins = f"{ROCKS} high_rock"
    kinds = [Kind(name, "blob", [rock(mask, name) for mask in BLOB], True, joins) for name in ROCKS.split()]
    kinds.append(Kind("high_rock", "blob", [rock(mask, "high_rock") for mask in BLOB], True))
    for wall in (palisade, stone_wall):
        kinds.append(Kind(wall.__name__, "edges", [wall(mask) for mask in EDGES], True, WALLS))
    for name in ("door", "open_door"):
        kinds.append(Kind(name, "edges", [door(mask, name == "open_door") for mask in EDGES], joins=f"{WALLS} {ROCKS}"))
    return kinds


def make_flat_kinds() -> list[Kind]:
    return [
        Kind("planks", "single", [planks()]),
        Kind("field", "edges", [field(mask | ALL_CORNERS) for mask in EDGES]),
        Kind("stockpile", "edges", [stockpile(mask | ALL_CORNERS) for mask in EDGES]),
    ]
