"""A game's name, lettered with a broad nib and cast in gold, under a picture."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from kit.actors import make_room
from kit.icons import outlined
from kit.noise import blur
from kit.palette import rgb
from kit.space import Floats, ramp, unit

WIDTH, HEIGHT, FINENESS = 800, 400, 2
ICON_SIDE = 256
UNIT, BASELINE = 13.2 * FINENESS, 366 * FINENESS  # Pixels.
NIB = np.array([(-0.72, -0.3), (-0.5, -0.62), (0.72, 0.3), (0.5, 0.62)])

Stroke = list[tuple[float, float]]


def stem(x: float, top: float) -> Stroke:
    return [(x - 0.6, top), (x, top - 0.6), (x, 0.7), (x + 0.7, 0)]


# Each letter's width, and the paths of the nib. A small letter is 6 high.
LETTERS: dict[str, tuple[float, list[Stroke]]] = {
    "H": (
        8.7,
        [[(-0.6, 10), (0.6, 10.6), (1.2, 9.8), (1.2, 1), (0.4, 0), (-0.5, 0.3)], [(0, 5.2), (6, 5.2)], stem(6, 10.6)],
    ),
    "L": (7.4, [[(-0.6, 10), (0.6, 10.6), (1.2, 9.8), (1.2, 1.4), (0, 0.2)], [(0, 0.2), (1.6, 0.7), (4.2, 0), (5.2, 1)]]),
    "n": (6.2, [stem(0.4, 6), [(0.5, 4.6), (2.4, 6), (3.6, 5), (3.6, 0.7), (4.3, 0)]]),
    "f": (4.5, [[(3.1, 8.9), (2.2, 9.6), (0.6, 8.4), (0.6, 0.7), (1.3, 0)], [(-0.3, 5.8), (2.5, 5.8)]]),
    "e": (5.2, [[(0.3, 2.5), (3.2, 4.2), (2, 6), (0.2, 4.8), (0.2, 1.1), (1.7, 0), (3.3, 1)]]),
    "a": (
        5.9,
        [[(0.3, 5), (1.8, 6), (3.3, 5), (3.3, 0.7), (4, 0)], [(3.2, 3.8), (0.2, 2.5), (0.2, 0.9), (1.3, 0), (3.2, 1.3)]],
    ),
    "r": (4.8, [stem(0.4, 6), [(0.5, 4.6), (2.4, 6), (3.2, 5.2)]]),
    "t": (4.7, [[(0.7, 8), (0.7, 0.9), (1.7, 0), (2.9, 0.8)], [(-0.1, 5.8), (2.6, 5.8)]]),
    "h": (6.1, [stem(0.3, 9.6), [(0.4, 4.6), (2.3, 6), (3.5, 5), (3.5, 0.7), (4.2, 0)]]),
    "o": (5.8, [[(1.9, 6), (0.2, 4.9), (0.2, 1.1), (1.7, 0), (3.4, 1.1), (3.4, 4.9), (1.9, 6)]]),
    "l": (3.0, [stem(0.3, 9.6)]),
    "d": (4.4, [[(2.2, 6), (0.2, 4.9), (0.2, 1.1), (1.7, 0), (3.5, 1.1), (3.5, 6), (0.6, 9.2)]]),
}


def letter(text: str) -> Floats:
    picture = Image.new("L", (WIDTH * FINENESS, HEIGHT * FINENESS))
    pen = ImageDraw.Draw(picture)
    left = picture.width / UNIT / 2 - sum(LETTERS[character][0] for character in text) / 2 + 0.6
    for character in text:
        advance, strokes = LETTERS[character]
        for stroke in strokes:
            for start, end in zip(stroke, stroke[1:]):
                for place in np.linspace(start, end, 200):
                    corners = (place + 1.15 * NIB + (left, 0)) * (UNIT, -UNIT) + (0, BASELINE)
                    pen.polygon(corners.reshape(-1).tolist(), 255)
        left += advance
    result: Floats = np.array(picture) / 255
    return result


def cast_in_gold(mask: Floats) -> Image.Image:
    down, across = np.gradient(blur(mask, 2.2 * FINENESS))
    lit = unit(np.dstack([-across, -down, np.full_like(mask, 0.07)])) @ (-0.35, -0.75, 0)
    shades = 0.12 + 0.5 * ramp(BASELINE - 8 * UNIT, BASELINE + UNIT, np.indices(mask.shape)[0]) - 0.75 * lit
    colours = np.array([rgb("gold", shade) for shade in np.linspace(0, 1, 256)])[(255 * shades.clip(0, 1)).astype(int)]
    return Image.fromarray(np.dstack([colours, 255 * mask]).astype(np.uint8))


def write_game_icon(path: Path, emblem: Image.Image) -> None:
    picture = outlined(emblem, 10 * FINENESS)
    picture = picture.crop(picture.getchannel("A").getbbox())
    side = max(picture.size)
    icon = Image.new("RGBA", (side, side))
    icon.alpha_composite(picture, ((side - picture.width) // 2, (side - picture.height) // 2))
    icon.resize((ICON_SIDE, ICON_SIDE), Image.LANCZOS).save(make_room(path), optimize=True)


def write_logo(path: Path, title: str, crest: Image.Image) -> None:
    """`crest` is a square picture."""
    name = outlined(cast_in_gold(letter(title)), 7 * FINENESS)
    logo = Image.new("RGBA", name.size)
    picture = outlined(crest, 4 * FINENESS)
    picture = picture.crop(picture.getchannel("A").getbbox())
    logo.alpha_composite(picture, ((logo.width - picture.width) // 2, 2 * FINENESS))
    shadow = Image.new("RGBA", name.size, (20, 12, 20))
    shadow.putalpha(name.getchannel("A").filter(ImageFilter.GaussianBlur(3 * FINENESS)))
    logo.alpha_composite(shadow, (0, 5 * FINENESS))
    logo.alpha_composite(name)
    logo.resize((WIDTH, HEIGHT), Image.LANCZOS).save(make_room(path), optimize=True)
