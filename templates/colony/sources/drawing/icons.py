"""The HUD's icons, the marks on the ground, and the logo."""

import numpy as np

from drawing import goods, masonry, people, plants, things
from drawing.files import Kind
from drawing.patterns import ALL_CORNERS, EAST, EDGES, WEST, measure_depth
from drawing.picture import INK, WHITE, Colour, Picture, faint, shift, tone

SIDE = 24

AXE = "........ ...wsss. ...wsss. ...w.ss. ...w.... ...w.... ...w.... ........"
PICK = "........ ..ssss.. .s.ww.s. ...ww... ...ww... ...ww... ...ww... ........"

LETTERS = {
    "B": "######. ##...## ##...## ######. ##...## ##...## ##...## ######.",
    "E": "###### ##.... ##.... #####. ##.... ##.... ##.... ######",
    "A": "..###.. .##.##. ##...## ##...## ####### ##...## ##...## ##...##",
    "C": ".#####. ##...## ##..... ##..... ##..... ##..... ##...## .#####.",
    "O": ".#####. ##...## ##...## ##...## ##...## ##...## ##...## .#####.",
    "N": "##...## ###..## ####.## ##.#### ##..### ##...## ##...## ##...##",
    "Y": "##..## ##..## ##..## .####. ..##.. ..##.. ..##.. ..##..",
    " ": "..",
}


def centred(picture: Picture, side: int = SIDE) -> Picture:
    picture = picture.trimmed()
    return Picture(side, side).paste(picture, (side - picture.width) // 2, (side - picture.height) // 2)


def tool(name: str) -> Picture:
    return goods.add_tool(Picture(SIDE, SIDE), name, (6, 19), 35, 15, 1.45).outline()


def glyph(rows: str, colour: Colour) -> Picture:
    return Picture(SIDE, SIDE).stamp(2, 2, rows, {"#": colour}).outline()


def cross(reach: float) -> Picture:
    picture, low, high = Picture(SIDE, SIDE), 12 - reach, 12 + reach
    picture.line((low, low), (high, high), tone("red", 1), reach * 0.6)
    return picture.line((high, low), (low, high), tone("red", 1), reach * 0.6).outline()


def small_beacon() -> Picture:
    picture = Picture(SIDE, SIDE)
    across = picture.x - 12
    body = (abs(across) < 2.2 + (picture.y - 8) / 5) & (picture.y > 12) & (picture.y < 23)
    picture.shade(body, "stone", 1.5 + across / 3).shade(body & (abs(picture.y - 16) < 1.2), "tile", 1.5 + across / 3)
    picture.box(11, 19, 2, 4, tone("teal", 3)).box(7, 10, 10, 2, tone("ginger", 1)).box(8, 12, 8, 1, tone("ginger", 3))
    return picture.paste(things.flame(4, 9, 5), 5, -3).outline()


def sun() -> Picture:
    picture = Picture(SIDE, SIDE)
    for right, down in ((7, 0), (0, 7), (5, 5), (5, -5)):
        picture.line((12 - right, 12 - down), (12 + right, 12 + down), tone("autumn", 1), 1.6)
    return picture.ball(12, 12, 5, 5, "gold", 1).outline()


def moon() -> Picture:
    picture = Picture(SIDE, SIDE).ball(12, 12, 6.5, 6.5, "steel", 0.5)
    return picture.cut(~picture.within(16, 9.5, 5.5, 5.5)).outline()


def heart() -> Picture:
    shape = ".ll...rr. llrr.rrrd lrrrrrrrd rrrrrrrrd .rrrrrrd. ..rrrrd.. ...rrd... ....d...."
    return Picture().stamp(2, 2, shape, {"l": tone("red", 0), "r": tone("red", 2), "d": tone("red", 3)}).outline()


def arrows(count: int) -> Picture:
    rows = ("#...", "##..", "###.", "####", "###.", "##..", "#...")
    return glyph(" ".join(row * count for row in rows), WHITE)


def portrait(look: people.Look) -> Picture:
    frame = people.figure(look, "down", people.Pose())
    return Picture(20, 20).paste(frame, 10 - people.MIDDLE, 24 - people.FOOT)


def make_icons() -> dict[str, Picture]:
    small_bed = things.bed("red")
    small_bed = small_bed.cut(small_bed.y < 17).paste(small_bed.cut((small_bed.y > 25) & (small_bed.y < 32)), 0, -8)
    tools = {
        "gather": tool("axe"),
        "mine": tool("pick"),
        "build": tool("hammer"),
        "field": masonry.field(0).paste(plants.crop(3)),
        "stockpile": masonry.stockpile(0).paste(goods.piece("wood"), 1, 2).paste(goods.piece("stone"), 4, 7),
        "palisade": masonry.palisade(0),
        "stone_wall": masonry.stone_wall(0),
        "door": masonry.door(EAST | WEST, False),
        "floor": centred(masonry.planks()).outline(),
        "bed": small_bed,
        "hearth": things.hearth(1).cut(things.hearth(1).painted),
        "stakes": things.stakes(),
        "beacon": small_beacon(),
        "dismantle": tool("hammer").paste(cross(3), 5, 5),
        "cancel": cross(6),
    }
    small = {item: goods.piece(item) for item in goods.ITEMS} | {"wood": goods.pile("wood", 1), "heart": heart()}
    small |= {"sun": sun(), "moon": moon(), "pause": glyph("##..## " * 7, WHITE)}
    small |= {f"speed_{count}": arrows(count) for count in (1, 2, 3)}
    icons = {name: centred(picture) for name, picture in tools.items()}
    icons |= {name: centred(picture.cut(picture.painted), 16) for name, picture in small.items()}
    icons |= {f"castaway_{number}": portrait(look) for number, look in enumerate(people.CASTAWAYS, 1)}
    return icons | {"raider": portrait(people.RAIDERS[0])}


def badge(rows: str, name: str) -> Picture:
    legend = {"s": WHITE, "w": tone("sapwood", 1)}
    return Picture().ball(8, 8, 5.6, 5.6, name, 2.8).outline().stamp(4, 4, rows, legend)


def quarry(mask: int) -> Picture:
    depth = measure_depth(mask | ALL_CORNERS, 2)
    picture = Picture().fill(depth > 0, faint(tone("gold", 2), 0.3)).fill((depth > 0) & (depth < 1), tone("gold", 1))
    return picture.stamp(4, 4, PICK, dict.fromkeys("sw", faint(INK, 0.6)))


def make_marks() -> list[Kind]:
    barred = Picture().oval(8, 8, 4, 4, tone("red", 2)).box(5, 7, 6, 2, WHITE).outline()
    return [
        Kind("gather", "single", [badge(AXE, "ginger")]),
        Kind("mine", "edges", [quarry(mask) for mask in EDGES]),
        Kind("dismantle", "single", [centred(cross(3), 16)]),
        Kind("unreachable", "single", [barred]),
    ]


def lettering(text: str) -> Picture:
    word, x = Picture(84, 10), 1
    for character in text:
        word.stamp(x, 1, LETTERS[character], {"#": WHITE})
        x += len(LETTERS[character].split()[0]) + 1
    large = word.trimmed().enlarged(2)
    picture = Picture(large.width + 6, large.height + 9)
    face = picture.moved(0, 0).paste(large, 3, 3).painted
    picture.fill(shift(face, 0, 1) | shift(face, 0, 2) | shift(face, 0, 3), tone("ginger", 4))
    picture.shade(face, "gold", (picture.y - 3) / 5).fill(face & ~shift(face, 0, 1), WHITE)
    return picture.outline().outline(faint(INK, 0.45))


def logo() -> Picture:
    picture, words = Picture(210, 95), lettering("BEACON BAY")
    tower = things.lit_tower(1)
    picture.paste(things.ship(0).cut(things.ship(0).painted), 108, 6)
    picture.paste(plants.pine(4).clips[0].frames[0], 26, 33).paste(tower.cut(tower.y < 76), 56, 0)
    return picture.paste(words, (picture.width - words.width) // 2, 68)


def game_icon() -> Picture:
    picture = Picture(32, 32)
    plate = np.hypot(np.maximum(abs(picture.x - 16) - 10, 0), np.maximum(abs(picture.y - 16) - 10, 0)) < 5
    picture.shade(plate, "royal", 5 - picture.y / 9).shade(plate & (picture.y > 22), "water", (picture.y - 19) / 4)
    picture.oval(16, 9, 9, 8, faint(tone("glow", 2), 0.25)).fill(plate & picture.within(16, 30, 13, 6), tone("leaf", 1))
    return picture.paste(small_beacon(), 4, 4).outline()
