"""What the colony builds, the ships, and small effects."""

import math

import numpy as np
from PIL import Image

from drawing import masonry
from drawing.files import Clip, Sprite, still
from drawing.goods import piece
from drawing.patterns import EAST, WEST
from drawing.picture import INK, WHITE, Picture, faint, mix, tone

FLICKERS = 6


def flame(half_width: float, height: int, moment: int) -> Picture:
    picture = Picture(int(2 * half_width) + 6, height + 4)
    phase = 2 * math.pi * moment / FLICKERS
    up = np.clip((picture.height - picture.y) / height, 0, 2)
    across = picture.x - picture.width / 2 + half_width * 0.4 * up * np.sin(5 * up - phase)
    tongues = 0.13 * np.sin(across * 9 / half_width + phase) * up
    heat = 1 - np.hypot(across / half_width / np.clip(1.25 - up, 0.2, 1), (up - 0.25) / np.where(up > 0.25, 0.85, 0.35))
    for level, colour in ((0, tone("red", 1)), (0.18, tone("autumn", 2)), (0.4, tone("gold", 2)), (0.62, tone("glow", 0))):
        picture.fill(heat + tongues > level, colour)
    return picture.dot(picture.width / 2 + (moment * 5 % 7 - 3) * half_width / 5, 5 - moment, tone("gold", 1))


def hearth(moment: int) -> Picture:
    picture = Picture(28, 28).oval(14, 19, 7, 4.5, tone("coal", 2))
    stones = [(14 + 8 * math.sin(turn * math.pi / 5), 19 - 5 * math.cos(turn * math.pi / 5)) for turn in range(10)]
    for is_in_front in (False, True):
        for x, y in sorted((stone for stone in stones if (stone[1] > 19) == is_in_front), key=lambda stone: stone[1]):
            picture.paste(Picture(28, 28).ball(x, y, 2.4, 2, "stone", 1.8).outline(tone("slate", 4)))
        if not is_in_front:
            picture.line((10, 21), (18, 18), tone("bark", 2), 2).line((10, 18), (18, 21), tone("bark", 1), 2)
            picture.paste(flame(4.5, 14, moment), 7, 3)
    return picture.shadowed(14.5, 21, 13, 6.5)


def bed(blanket: str) -> Picture:
    picture = Picture(18, 34).box(2, 2, 14, 27, tone("wood", 2)).box(2, 2, 14, 1, tone("wood", 0))
    picture.box(3, 5, 12, 21, tone("linen", 3)).box(4, 6, 10, 5, tone("linen", 0)).box(4, 10, 10, 1, tone("linen", 2))
    picture.box(2, 13, 14, 13, tone(blanket, 2)).box(2, 13, 1, 13, tone(blanket, 1)).box(14, 13, 2, 13, tone(blanket, 3))
    for x, y in ((4, 17), (10, 17), (7, 20), (4, 23), (10, 23)):
        picture.box(x, y, 3, 3, tone(blanket, 1))
    picture.box(2, 13, 14, 3, tone("linen", 1)).box(2, 26, 14, 1, tone("wood", 0)).box(2, 28, 14, 1, tone("wood", 3))
    for x in (2, 14):
        picture.box(x, 1, 2, 4, tone("wood", 1)).box(x, 25, 2, 6, tone("wood", 3)).box(x, 25, 2, 1, tone("wood", 0))
    return picture.outline().shadowed(10, 30, 8, 3)


def stakes() -> Picture:
    picture = Picture().oval(8, 10, 7, 4.5, tone("earth", 2)).oval(8, 10, 5.6, 3.3, tone("earth", 4))
    legend = {"w": WHITE, "s": tone("sapwood", 1), "b": tone("wood", 2), "d": tone("wood", 3)}
    for x, y in ((6, 1), (2, 3), (10, 3), (4, 6), (8, 6)):
        picture.paste(Picture(4, 8).stamp(1, 1, "w. ws ss bd bd bd", legend).outline(tone("wood", 5)), x, y)
    return picture


def tower(built: float = 1) -> Picture:
    """The beacon with no fire. Its plot is the bottom 48 pixels."""
    picture = Picture(56, 104)
    across = picture.x - 28
    bulge = 4 * np.sqrt(np.clip(1 - (across / 21) ** 2, 0, 1))
    height = 92 - picture.y + bulge
    half_width = np.where(height < 6, 19, np.where(height > 44, 17, 18 - height * 0.11))
    course = np.floor(height / 5)
    turn = np.arcsin(np.clip(across / half_width, -1, 1)) * 2.2 + course / 2
    joints = (height % 5 < 1) | (turn % 1 < 0.13)
    mottle = 0.5 * ((np.floor(turn) * 3 + course * 5) % 3 - 1)
    steps = np.minimum(1.4 + 1.5 * across / half_width + mottle, 3.4) + 1.3 * joints + 1.5 * (abs(height - 43) < 1.2)
    top = 51 * built
    body = (abs(across) < half_width) & (height > 0) & (height < top)
    picture.shade(body, "stone", steps).shade(body & (course == 6), "tile", steps).shade(body & (course == 5), "tile", steps)
    rim = 17 if built == 1 else 18 - top * 0.11
    picture.oval(28, 91 - top, rim, 5.5, tone("stone", 0)).oval(28, 91 - top, rim - 3, 3.6, tone("stone", 3))
    doorway = picture.within(28, 84, 5, 6) | (abs(across) < 5) & (picture.y > 84) & (picture.y < 96)
    picture.fill(doorway, INK).fill(doorway & (abs(across) < 4) & (picture.y > 80), tone("teal", 2))
    picture.box(27, 80, 1, 16, tone("teal", 4)).box(29, 88, 2, 2, tone("gold", 2))
    if built == 1:
        picture.box(27, 55, 3, 6, INK).box(24, 37, 8, 4, tone("ginger", 4))
        picture.shade(picture.within(28, 29, 13, 10) & (picture.y > 29), "ginger", 1.2 + across / 6 + (picture.y - 29) / 6)
        picture.oval(28, 29, 13, 3.6, tone("ginger", 0)).oval(28, 29, 11, 2.4, tone("coal", 3))
        picture.paste(piece("wood"), 18, 25).paste(piece("wood"), 25, 24)
    return picture.outline().shadowed(30, 93, 26, 9)


def lit_tower(moment: int) -> Picture:
    return tower().paste(flame(11, 27, moment), 14, 0)


def blueprint(picture: Picture) -> Picture:
    """Pale where the thing is light, and with a bright rim."""
    pixels = np.asarray(picture.image)
    solid = picture.painted
    lightness = pixels[..., :3].mean(axis=2, keepdims=True) / 255
    colour = np.array(tone("royal", 3)[:3]) * (1 - lightness) + np.array(tone("glass", 1)[:3]) * lightness
    ghost = Picture.of(Image.fromarray(np.dstack([colour, solid * 175]).astype(np.uint8)))
    rim = Picture(picture.width, picture.height).fill(~solid, WHITE).outline(WHITE).painted & solid
    return ghost.fill(rim, faint(tone("glass", 0), 0.85))


def plan(picture: Picture, foot: float, stages: list[Picture] | None = None) -> list[Sprite]:
    """As it is built, the real thing rises from the bottom."""
    stages = stages or [picture.cut(picture.y > picture.height * (1 - share)) for share in (0.3, 0.55, 0.8)]
    clips = [Clip(f"stage_{number}", [blueprint(picture).paste(stage)]) for number, stage in enumerate(stages, 1)]
    return [Sprite([Clip("idle", [blueprint(picture)]), *clips], foot)]


def hull(picture: Picture) -> Picture:
    across = (picture.x - 40) / 34
    sheer, keel = 54 - 8 * np.abs(across) ** 3, 69 - 18 * np.abs(across) ** 5
    inside = (abs(across) < 1) & (picture.y > sheer) & (picture.y < keel)
    down = picture.y - sheer
    picture.shade(inside, "wood", 1.6 + down / 7 + 1.2 * (down % 4 > 3))
    return picture.fill(inside & (down < 2), tone("wood", 0)).fill(inside & (abs(down - 4.5) < 1.5), tone("royal", 2))


def ship(moment: int) -> Picture:
    picture = Picture(80, 76).box(39, 4, 2, 54, tone("beam", 2)).line((41, 8), (73, 47), tone("rope", 2))
    picture.line((39, 8), (8, 47), tone("rope", 2))
    down = (picture.y - 13) / 33
    across = (picture.x - 40 - (4 + moment % 2) * np.sin(np.pi * np.clip(down, 0, 1))) / (16 + 4 * down)
    sail = (abs(across) < 1) & (down > 0) & (down < 1 - 0.08 * (1 - across**2))
    steps = 1.3 - 1.2 * across + 0.8 * down**2
    picture.shade(sail, "linen", steps).shade(sail & (np.floor((across + 1) * 2.5) % 2 == 1), "royal", steps - 0.4)
    picture.box(22, 12, 36, 2, tone("beam", 1))
    picture.stamp(41, 3, ("rrrr.... rrrrrrrr rrr..rr.", "rrr..rr. rrrrrrrr rrrr....")[moment % 2], {"r": tone("red", 2)})
    foam = Picture(80, 76).oval(40, 68, 33 + moment % 2 * 2, 4, faint(WHITE, 0.7))
    return foam.paste(hull(picture).outline(), 0, moment // 2)


def wreck() -> Picture:
    picture = Picture(80, 76).line((30, 58), (20, 30), tone("beam", 2), 2.4).line((13, 40), (31, 32), tone("beam", 1), 1.6)
    rag = "wwwwwbbbbwww .wwwwbbbbwwW .wwwWbbbBwW. .wwW.bbB.wW. ..wW.bB...W. ..W..B......"
    picture.stamp(18, 38, rag, {"w": tone("linen", 1), "W": tone("linen", 3), "b": tone("royal", 1), "B": tone("royal", 3)})
    for x, height in ((50, 14), (56, 11), (62, 12), (67, 6)):
        picture.line((x - 2, 66), (x + 1, 66 - height), tone("wood", 2), 2)
    picture.line((44, 66), (68, 66), tone("wood", 3), 2)
    planks = hull(Picture(80, 76))
    picture.paste(planks.cut(planks.x < 42 + np.floor(planks.y / 4) * 5 % 9))
    return picture.outline().shadowed(41, 68, 34, 5)


def banner(moment: int) -> Picture:
    picture = Picture(24, 28).box(11, 3, 1, 22, tone("wood", 1)).box(11, 2, 1, 1, tone("gold", 1))
    wave = np.sin(picture.x * 0.7 - moment * math.pi / 2)
    cloth = (picture.x > 12) & (picture.x < 22) & (abs(picture.y - 8 - wave * (picture.x - 12) / 8) < 3.6)
    return picture.shade(cloth, "royal", 1.6 + wave * 0.8).outline().shadowed(12, 25, 4, 2)


def burst(name: str, radius: float, lump: float, rise: float) -> list[Sprite]:
    """Lumps that fly apart, and shrink to nothing."""
    frames = []
    for moment in range(8):
        picture, share = Picture(48, 56), moment / 7
        for number in range(9):
            reach = radius * (0.25 + 0.75 * math.sqrt(share)) * (1 if number % 2 else 0.6)
            x, y = 24 + reach * math.sin(number * 2.4), 44 - rise * (1 - share**2) + 0.7 * reach * math.cos(number * 2.4)
            size = lump * (1 - share**2)
            if size > 0:
                picture.ball(x, y, size, size * 0.85, name, 1)
        frames.append(picture)
    return [Sprite([Clip("idle", frames, 14, loops=False)], 44)]


def ring() -> Picture:
    picture = Picture(24, 24)
    return picture.fill(picture.within(12, 12, 10, 6) & ~picture.within(12, 11.6, 8.6, 4.6), tone("gold", 0))


def glow(radius: int) -> list[Sprite]:
    frames = []
    for swell in (0, 1, 0.4, 1.4):
        picture = Picture(2 * radius + 4, 2 * radius + 4)
        for share in (1, 0.84, 0.68, 0.53, 0.39, 0.26):
            reach = radius * share + swell
            colour = mix(tone("glow", 2), tone("autumn", 2), share)
            picture.oval(radius + 2, radius + 2, reach, reach, faint(colour, 0.08))
        frames.append(picture)
    return [Sprite([Clip("idle", frames, 6)], radius + 2, is_lit=False, is_flat=True)]


def make_fires() -> dict[str, list[Sprite]]:
    return {
        "structures/hearth": [Sprite([Clip("idle", [hearth(moment) for moment in range(FLICKERS)], 9)], 19, is_lit=False)],
        "structures/lit_beacon": [
            Sprite([Clip("idle", [lit_tower(moment) for moment in range(FLICKERS)], 9)], 78, is_lit=False)
        ],
    }


def make_actors() -> dict[str, list[Sprite]]:
    stone = Picture(8, 16).ball(4, 3, 1.8, 1.8, "stone", 1).outline().shadowed(4, 13, 3, 1.6)
    block = masonry.palisade(0)
    return {
        "structures/bed": [still(bed(blanket), 17) for blanket in ("red", "royal", "teal")],
        "structures/stakes": [still(stakes(), 8)],
        "structures/beacon": [still(tower(), 78)],
        "plans/palisade": plan(block, 8),
        "plans/stone_wall": plan(masonry.stone_wall(0), 8),
        "plans/door": plan(masonry.door(EAST | WEST, False), 8),
        "plans/floor": plan(masonry.planks().cut(block.within(8, 8, 9, 9) & (block.x > 1) & (block.y > 1)), 8),
        "plans/bed": plan(bed("red"), 17),
        "plans/stakes": plan(stakes(), 8),
        "plans/hearth": plan(hearth(0), 19),
        "plans/beacon": plan(tower(), 78, [tower(share) for share in (0.4, 0.6, 0.85)]),
        "props/ship": [Sprite([Clip("idle", [ship(moment) for moment in range(4)], 3, "right")], 66)],
        "props/wreck": [still(wreck(), 64)],
        "props/banner": [Sprite([Clip("idle", [banner(moment) for moment in range(4)], 6)], 25, is_lit=False)],
        "props/sling_stone": [still(stone, 13)],
        "effects/dust": burst("sandstone", 11, 4, 3),
        "effects/leaves": burst("leaf", 17, 4.5, 22),
        "effects/hit": burst("glow", 7, 1.8, 10),
        "effects/ring": [Sprite([Clip("idle", [ring()])], 10, is_lit=False, is_flat=True)],
        "effects/glow": glow(64),
    }
