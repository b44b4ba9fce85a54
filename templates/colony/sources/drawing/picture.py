"""A small picture with hard pixels, painted in the palette's colours. X runs right and Y down."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from kit.palette import rgb
from kit.space import Floats

TILE = 16
SHADES = (0, 0.19, 0.38, 0.6, 0.82, 1)

Colour = tuple[int, int, int, int]
Mask = NDArray[np.bool_]
Point = tuple[float, float]

INK: Colour = (48, 30, 42, 255)
WHITE: Colour = (255, 254, 246, 255)
SHADOW: Colour = (24, 34, 56, 72)


def tone(name: str, step: int = 2) -> Colour:
    """From 0, the highlight, through 2, the colour itself, to 5."""
    return (*rgb(name, SHADES[min(max(step, 0), len(SHADES) - 1)]), 255)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue, alpha = (round(one + (other - one) * share) for one, other in zip(first, second))
    return red, green, blue, alpha


def faint(colour: Colour, opacity: float) -> Colour:
    return (*colour[:3], round(255 * opacity))


def shift(mask: Mask, right: int, down: int) -> Mask:
    margin = max(abs(right), abs(down))
    height, width = mask.shape
    return np.pad(mask, margin)[margin - down : margin - down + height, margin - right : margin - right + width]


class Picture:
    """Each stroke is laid over what is there, and returns the picture."""

    def __init__(self, width: int = TILE, height: int = TILE) -> None:
        self.width, self.height = width, height
        self.image = Image.new("RGBA", (width, height))
        self.y: Floats = np.indices((height, width))[0] + 0.5
        self.x: Floats = np.indices((height, width))[1] + 0.5

    @staticmethod
    def of(image: Image.Image) -> Picture:
        picture = Picture(*image.size)
        picture.image = image
        return picture

    @property
    def painted(self) -> Mask:
        """Leaves out shadows and glows."""
        opaque: Mask = np.asarray(self.image)[..., 3] > 200
        return opaque

    def fill(self, mask: Mask, colour: Colour) -> Picture:
        self.image.alpha_composite(Image.fromarray((mask[..., None] * np.array(colour)).astype(np.uint8)))
        return self

    def box(self, x: float, y: float, width: float, height: float, colour: Colour) -> Picture:
        return self.fill((self.x > x) & (self.x <= x + width) & (self.y > y) & (self.y <= y + height), colour)

    def dot(self, x: float, y: float, colour: Colour) -> Picture:
        return self.box(x, y, 1, 1, colour)

    def within(self, x: float, y: float, half_width: float, half_height: float) -> Mask:
        inside: Mask = np.hypot((self.x - x) / half_width, (self.y - y) / half_height) <= 1
        return inside

    def oval(self, x: float, y: float, half_width: float, half_height: float, colour: Colour) -> Picture:
        return self.fill(self.within(x, y, half_width, half_height), colour)

    def line(self, start: Point, end: Point, colour: Colour, width: float = 1) -> Picture:
        across, down = end[0] - start[0], end[1] - start[1]
        x, y = self.x - start[0], self.y - start[1]
        along = np.clip((x * across + y * down) / max(across**2 + down**2, 1e-6), 0, 1)
        return self.fill(np.hypot(x - along * across - 0.01, y - along * down - 0.01) <= width / 2 + 0.06, colour)

    def shade(self, mask: Mask, name: str, steps: Floats) -> Picture:
        """Each pixel takes the tone that is nearest to its step."""
        for step in range(len(SHADES)):
            self.fill(mask & (np.clip(np.round(steps), 0, len(SHADES) - 1) == step), tone(name, step))
        return self

    def ball(self, x: float, y: float, half_width: float, half_height: float, name: str, step: float = 2) -> Picture:
        slope = 0.7 * (self.x - x) / half_width + 1.5 * (self.y - y) / half_height
        return self.shade(self.within(x, y, half_width, half_height), name, step + slope)

    def stamp(self, x: int, y: int, rows: str, legend: dict[str, Colour]) -> Picture:
        """`rows` are words of one length. A character that is not in the legend paints nothing."""
        pixels = [[legend.get(character, (0, 0, 0, 0)) for character in row] for row in rows.split()]
        return self.paste(Picture.of(Image.fromarray(np.array(pixels, np.uint8))), x, y)

    def paste(self, other: Picture, x: int = 0, y: int = 0) -> Picture:
        layer = Image.new("RGBA", self.image.size)
        layer.paste(other.image, (x, y))
        self.image.alpha_composite(layer)
        return self

    def outline(self, colour: Colour = INK) -> Picture:
        inside = self.painted
        around = shift(inside, 1, 0) | shift(inside, -1, 0) | shift(inside, 0, 1) | shift(inside, 0, -1)
        return self.fill(around & ~inside, colour)

    def shadowed(self, x: float, y: float, half_width: float, half_height: float) -> Picture:
        ground = Picture(self.width, self.height).oval(x, y, half_width, half_height, faint(SHADOW, 0.14))
        return ground.oval(x, y, half_width - 1.2, half_height - 0.8, faint(SHADOW, 0.2)).paste(self)

    def moved(self, right: int, down: int) -> Picture:
        return Picture(self.width, self.height).paste(self, right, down)

    def cut(self, mask: Mask) -> Picture:
        return Picture.of(Image.fromarray(np.asarray(self.image) * mask[..., None].astype(np.uint8)))

    def turned(self) -> Picture:
        """A quarter turn, anticlockwise."""
        return Picture.of(self.image.rotate(90, expand=True))

    def trimmed(self) -> Picture:
        return Picture.of(self.image.crop(self.image.getbbox()))

    def enlarged(self, times: int) -> Picture:
        return Picture.of(Image.fromarray(np.asarray(self.image).repeat(times, 0).repeat(times, 1)))


def lay_out(frames: list[Picture], columns: int) -> Picture:
    width, height = frames[0].width, frames[0].height
    sheet = Picture(columns * width, -(-len(frames) // columns) * height)
    for number, frame in enumerate(frames):
        sheet.image.paste(frame.image, (number % columns * width, number // columns * height))
    return sheet
