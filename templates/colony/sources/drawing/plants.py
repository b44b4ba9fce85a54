"""Trees, bushes and crops."""

import numpy as np

from kit.noise import noise

from drawing.files import Clip, Sprite, still
from drawing.picture import Picture, mix, shift, tone

SIDE, FOOT = 48, 43

# Clumps of leaves from back to front: across from the trunk, up from the foot, and the radius.
CROWNS = (
    ((0, 31, 8), (-8, 26, 7), (8, 26, 7), (-10, 19, 6), (10, 19, 6), (0, 23, 8), (-4, 16, 6), (5, 16, 5.5)),
    ((-3, 29, 7), (5, 28, 6.5), (-8, 21, 6.5), (8, 20, 6.5), (0, 21, 7.5), (-2, 15, 5.5)),
    ((1, 34, 6), (-5, 28, 6), (6, 27, 6), (-6, 20, 6), (6, 19, 5.5), (0, 24, 6.5), (0, 16, 5)),
)


def add_clump(picture: Picture, x: float, y: float, radius: float, name: str, step: float, seed: int) -> None:
    leaves = noise(seed, 3.4, SIDE)[: picture.height, : picture.width]
    across, down = (picture.x - x) / radius, (picture.y - y) / (0.9 * radius)
    inside = np.hypot(across, down) + 0.07 * leaves < 1
    picture.fill(shift(inside, 0, 1) & picture.painted, tone(name, 4))
    picture.shade(inside, name, np.minimum(step + 0.55 * across + 1.25 * down + 0.36 * leaves, 4))


def trunk(name: str, half_width: int) -> Picture:
    picture = Picture(SIDE, SIDE)
    across = picture.x - SIDE / 2
    flare = np.maximum(picture.y - FOOT + 2.5, 0) * 0.8
    inside = (abs(across) < half_width + flare) & (picture.y > FOOT - 16) & (picture.y < FOOT + 1)
    picture.shade(inside, name, 2 + across * 0.55 + 2 * (picture.y < FOOT - 7))
    for x, y in ((-2, 5), (0, 2)):
        picture.box(SIDE / 2 + x, FOOT - y, 2 if name == "birch" else 1, 1, tone("bark", 4))
    return picture.outline(tone("bark", 5))


def sway(stem: Picture, crown: Picture, shadow_width: float) -> Sprite:
    """The top of the crown leans with the wind, and then the middle."""
    frames = []
    for height in (0, 20, 28, 20, 0, 0):
        leaning = crown.cut(crown.y >= height).paste(crown.cut(crown.y < height).moved(1, 0))
        frames.append(stem.shadowed(SIDE / 2 + 1.5, FOOT - 0.5, shadow_width, 5).paste(leaning))
    return Sprite([Clip("idle", frames, 2.5)], FOOT - 3)


def broadleaf(shape: int, name: str, bark: str = "bark") -> Sprite:
    crown = Picture(SIDE, SIDE)
    for number, (across, up, radius) in enumerate(CROWNS[shape]):
        add_clump(crown, SIDE / 2 + across, FOOT - up, radius, name, 2.9 - up / 20 + across / 30, 10 * shape + number)
    return sway(trunk(bark, 2), crown.outline(mix(tone(name, 5), tone("coal", 3), 0.3)), 13)


def pine(tiers: int) -> Sprite:
    crown = Picture(SIDE, SIDE)
    across = crown.x - SIDE / 2
    for tier in range(tiers):
        bottom, half_width = FOOT - 6 - 7 * tier, 2.6 * (tiers - tier) + 2.6
        down = (crown.y - bottom + 13) / 13
        hem = bottom - 2.2 * (across / half_width) ** 2 - 1.6 * (np.floor(abs(across) + tier) % 4 < 2)
        inside = (abs(across) < half_width * down + 0.4) & (crown.y < hem + 1)
        crown.fill(shift(inside, 0, 2) & crown.painted, tone("pine", 4))
        needles = 0.35 * noise(tier, 2.6, SIDE)
        crown.shade(inside, "pine", np.minimum(2.5 + 1.7 * across / half_width - 1.2 * down**2 + needles, 4))
    return sway(trunk("bark", 2), crown.outline(tone("pine", 5)), 11)


def bush(has_berries: bool) -> Picture:
    picture = Picture(24, 24)
    for number, (x, y, radius) in enumerate(((12, 11, 5), (8, 15, 4.5), (16, 15, 4.5), (12, 16, 4))):
        add_clump(picture, x, y, radius, "leaf", 2.2, 40 + number)
    legend = {"l": tone("petal", 0), "r": tone("red", 2), "d": tone("red", 4)}
    for x, y in ((9, 9), (14, 10), (6, 14), (11, 14), (16, 15)) if has_berries else ():
        picture.stamp(x, y, "lr rd", legend)
    return picture.outline(tone("leaf", 5)).shadowed(13, 19, 10, 3.5)


def stump() -> Picture:
    picture = Picture().box(5, 7, 6, 4, tone("bark", 2)).box(9, 7, 2, 4, tone("bark", 3)).box(4, 10, 8, 1, tone("bark", 3))
    picture.oval(8, 7, 3.2, 2, tone("sapwood", 1)).box(7, 6, 2, 1, tone("sapwood", 3))
    return picture.outline(tone("bark", 5)).shadowed(9, 11, 6.5, 3)


def pumpkin(picture: Picture, x: int, y: int) -> Picture:
    legend = {"l": tone("autumn", 0), "o": tone("autumn", 2), "O": tone("autumn", 3), "d": tone("autumn", 4)}
    shape = "....gg... ..oogoO.. .lloOloOO oloOooOoO oooOooOOd OooOooOOd .OOdOOdd."
    return picture.paste(Picture(11, 9).stamp(1, 1, shape, legend | {"g": tone("leaf", 3)}).outline(tone("autumn", 5)), x, y)


def crop(stage: int) -> Picture:
    """A pumpkin plant, from 0, just sown, to 3, ripe."""
    legend = {"l": tone("lime", 1), "g": tone("leaf", 1), "d": tone("leaf", 3), "y": tone("gold", 1)}
    if stage == 0:
        return Picture().stamp(6, 7, "l.l .g. .d.", legend).shadowed(8, 10, 3, 1.6)
    if stage == 1:
        return Picture().stamp(4, 5, ".ll..ll. lggllggd .ddgddd. ...g.... ...d....", legend).shadowed(8, 10, 4.5, 2)
    picture = Picture()
    for x, y in ((8, 5), (4.5, 7.5), (11.5, 7), (8, 9)):
        picture.ball(x, y, 3, 2.5, "leaf", 1.4)
    picture.outline(tone("leaf", 4)).stamp(5, 4, "y...... ....... ......y", legend)
    return (pumpkin(picture, 3, 5) if stage == 3 else picture).shadowed(8.5, 12, 7, 3)


def make_actors() -> dict[str, list[Sprite]]:
    stages = [Clip(f"stage_{stage + 1}", [crop(stage)]) for stage in range(3)]
    return {
        "nature/oak": [broadleaf(0, "leaf"), broadleaf(1, "leaf"), broadleaf(2, "leaf")],
        "nature/maple": [broadleaf(1, "autumn"), broadleaf(0, "autumn")],
        "nature/birch": [broadleaf(2, "lime", "birch"), broadleaf(1, "lime", "birch")],
        "nature/pine": [pine(4), pine(3)],
        "nature/bush": [Sprite([Clip("idle", [bush(True)]), Clip("stage_1", [bush(False)])], 16)],
        "nature/stump": [still(stump(), 8)],
        "nature/pumpkin": [Sprite([Clip("idle", [crop(3)]), *stages], 8)],
    }
