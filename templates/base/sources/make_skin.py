"""make_skin.py KILN: draws the pictures of base's menus. They are cut like the models, in flat facets."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

FOLDER = Path(__file__).resolve().parent.parent / "art/textures/ui/skin"
OVERSAMPLING = 4

Point = tuple[float, float]
Box = tuple[float, float, float, float]


class Sheet:
    """Draws at a multiple of the final size, so that edges come out smooth."""

    def __init__(self, width: int, height: int) -> None:
        self.size = (width, height)
        self.image = Image.new("RGBA", (width * OVERSAMPLING, height * OVERSAMPLING))

    def mask(self, points: Sequence[Point]) -> Image.Image:
        mask = Image.new("L", self.image.size)
        ImageDraw.Draw(mask).polygon([(x * OVERSAMPLING, y * OVERSAMPLING) for x, y in points], fill=255)
        return mask

    def fill(self, points: Sequence[Point], top: str, bottom: str | None = None, blur: float = 0) -> None:
        """With a gradient from the shape's top to its bottom."""
        heights = [y * OVERSAMPLING for _, y in points]
        share = np.interp(np.arange(self.image.height), [min(heights), max(heights)], [0, 1])[:, None, None]
        ends = [np.array(ImageColor.getcolor(colour, "RGBA")) for colour in (top, bottom or top)]
        rows = (ends[0] * (1 - share) + ends[1] * share).round().astype(np.uint8)
        paint = Image.fromarray(rows.repeat(self.image.width, axis=1))
        mask = self.mask(points).filter(ImageFilter.GaussianBlur(blur * OVERSAMPLING))
        paint.putalpha(ImageChops.multiply(paint.getchannel("A"), mask))
        self.image.alpha_composite(paint)

    def finish(self) -> Image.Image:
        return self.image.resize(self.size, Image.BOX)


def chamfered(box: Box, cut: float, inset: float = 0) -> list[Point]:
    """A rectangle with its corners cut off, clockwise from the left end of its top."""
    left, top, right, bottom = box[0] + inset, box[1] + inset, box[2] - inset, box[3] - inset
    cut -= inset * (2 - math.sqrt(2))
    upper = [(left + cut, top), (right - cut, top), (right, top + cut), (right, bottom - cut)]
    return upper + [(right - cut, bottom), (left + cut, bottom), (left, bottom - cut), (left, top + cut)]


def mix(first: str, second: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(first), ImageColor.getrgb(second))
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


@dataclass
class Metal:
    dark: str
    light: str

    def facing(self, start: Point, end: Point) -> str:
        """The colour of a facet along a clockwise edge, lit from the upper left."""
        length = math.dist(start, end)
        outward = ((end[1] - start[1]) / length, (start[0] - end[0]) / length)
        return mix(self.dark, self.light, 0.5 - 0.2 * outward[0] - 0.45 * outward[1])


BRASS = Metal("#6f4a1c", "#ffdf94")
STEEL = Metal("#18222f", "#7f98b8")
GOLD = Metal("#9a5f14", "#fff0b8")


def bevel(sheet: Sheet, outer: Sequence[Point], inner: Sequence[Point], metal: Metal) -> None:
    sheet.fill(outer, metal.dark)
    for index, start in enumerate(outer):
        following = (index + 1) % len(outer)
        sheet.fill([start, outer[following], inner[following], inner[index]], metal.facing(start, outer[following]))


def gem(sheet: Sheet, centre: Point, radius: float, metal: Metal, sides: int = 4, turn: float = 0) -> None:
    angles = [turn + 2 * math.pi * side / sides for side in range(sides)]
    corners = [(centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)) for angle in angles]
    bevel(sheet, corners, [centre] * sides, metal)


def draw_panel() -> Image.Image:
    sheet, box, cut = Sheet(192, 192), (6, 4, 186, 184), 22
    sheet.fill(chamfered((6, 8, 186, 188), cut), "#00000090", blur=2)
    sheet.fill(chamfered(box, cut), "#120d06")
    bevel(sheet, chamfered(box, cut, 1.5), chamfered(box, cut, 6), BRASS)
    sheet.fill(chamfered(box, cut, 6), "#0d131c")
    sheet.fill(chamfered(box, cut, 8), "#2b3b52", "#1a2534")
    for x in (box[0] + 12.5, box[2] - 12.5):
        for y in (box[1] + 12.5, box[3] - 12.5):
            gem(sheet, (x, y), 11, GOLD)
    return sheet.finish()


def draw_button(metal: Metal, top: str, bottom: str) -> Image.Image:
    sheet, box, cut = Sheet(96, 96), (1, 1, 95, 91), 14
    sheet.fill(chamfered((1, 5, 95, 95), cut), "#00000070")
    sheet.fill(chamfered(box, cut), "#0b1018")
    bevel(sheet, chamfered(box, cut, 1.5), chamfered(box, cut, 6), metal)
    sheet.fill(chamfered(box, cut, 6), top, bottom)
    return sheet.finish()


def draw_shade() -> Image.Image:
    """Darkens the left of the title, so that its menu reads on any backdrop."""
    across = np.linspace(0, 1, 256)
    pixels = np.zeros((4, 256, 4), np.uint8)
    pixels[..., :3] = ImageColor.getrgb("#0c131f")
    pixels[..., 3] = (200 * (0.5 + 0.5 * np.cos(np.pi * across**1.7))).round()
    return Image.fromarray(pixels)


def draw_spinner(columns: int = 8, rows: int = 3, side: int = 96) -> Image.Image:
    """A six-sided gem, which after a sixth of a turn looks as it did."""
    sheet = Sheet(columns * side, rows * side)
    for frame in range(columns * rows):
        centre = ((frame % columns + 0.5) * side, (frame // columns + 0.5) * side)
        gem(sheet, centre, 0.44 * side, GOLD, 6, math.pi / 3 * frame / (columns * rows))
    return sheet.finish()


def mirrored(left_half: Sequence[Point]) -> list[Point]:
    return [(128 - x, y) for x, y in left_half]


def draw_trophy() -> Image.Image:
    sheet = Sheet(128, 128)
    handle = [(34, 22), (10, 22), (12, 48), (38, 68), (40, 58), (21, 43), (20, 31), (34, 31)]
    cup = [(64, 12), (30, 12), (34, 56), (56, 78), (56, 92), (44, 102), (64, 102)]
    facet = [(64, 12), (48, 12), (50, 58), (64, 80)]
    for shape, lit, shaded in ((handle, 0.6, 0.2), (cup, 0.72, 0.3), (facet, 0.95, 0.55)):
        sheet.fill(shape, mix(GOLD.dark, GOLD.light, lit))
        sheet.fill(mirrored(shape), mix(GOLD.dark, GOLD.light, shaded))
    plinth = (34, 100, 94, 120)
    bevel(sheet, chamfered(plinth, 5), chamfered(plinth, 5, 4), Metal("#3b2412", "#a9713c"))
    sheet.fill(chamfered(plinth, 5, 4), "#6d4524")
    return sheet.finish()


def draw_lock() -> Image.Image:
    sheet = Sheet(128, 128)
    shackle = [(64, 12), (48, 12), (35, 26), (35, 60), (47, 60), (47, 31), (54, 24), (64, 24)]
    sheet.fill(shackle, "#aebdd0")
    sheet.fill(mirrored(shackle), "#74879f")
    body = (24, 54, 104, 118)
    bevel(sheet, chamfered(body, 12), chamfered(body, 12, 7), STEEL)
    sheet.fill(chamfered(body, 12, 7), "#5c7391", "#41556e")
    sheet.fill([(64, 72), (72, 81), (67, 87), (69, 102), (59, 102), (61, 87), (56, 81)], "#141c28")
    return sheet.finish()


def draw_icon() -> Image.Image:
    """Stands for any game that has no icon of its own: hills in a frame."""
    sheet = Sheet(256, 256)
    frame = (10, 10, 246, 246)
    bevel(sheet, chamfered(frame, 44), chamfered(frame, 44, 14), GOLD)
    view = Sheet(256, 256)
    view.fill(chamfered(frame, 0), "#3f7fc4", "#cdeaf5")
    gem(view, (178, 78), 28, GOLD, sides=8)
    view.fill([(10, 194), (92, 66), (108, 200)], "#aebdd0", "#7d90a8")
    view.fill([(92, 66), (185, 200), (108, 200)], "#5c7391", "#41556e")
    view.fill([(92, 66), (70, 101), (86, 96), (97, 108)], "#ffffff")
    view.fill([(92, 66), (97, 108), (106, 98), (119, 105)], "#cfdcec")
    view.fill([(96, 200), (184, 140), (196, 246), (96, 246)], "#8fc653", "#6aa73f")
    view.fill([(184, 140), (246, 182), (246, 246), (196, 246)], "#4f8d36")
    view.fill([(10, 172), (70, 164), (184, 246), (10, 246)], "#5fa03c", "#3f7a30")
    sheet.image.paste(view.image, mask=sheet.mask(chamfered(frame, 44, 14)))
    return sheet.finish()


def draw_pointer() -> Image.Image:
    """It points down, and is pale so that it can be tinted."""
    sheet = Sheet(64, 64)
    sheet.fill([(32, 62), (4, 14), (32, 4), (60, 14)], "#10161fe0", blur=1)
    sheet.fill([(32, 54), (11, 17), (32, 10)], "#ffffff")
    sheet.fill([(32, 54), (53, 17), (32, 10)], "#d8d8d8", "#b4b4b4")
    return sheet.finish()


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    pictures = {
        "panel": draw_panel(),
        "button": draw_button(STEEL, "#48607f", "#334762"),
        "button_primary": draw_button(GOLD, "#fbd06c", "#e9a634"),
        "shade": draw_shade(),
        "spinner": draw_spinner(),
        "trophy": draw_trophy(),
        "lock": draw_lock(),
        "pointer": draw_pointer(),
    }
    for name, picture in pictures.items():
        picture.save(FOLDER / f"{name}.png", optimize=True)
    draw_icon().save(FOLDER.parent / "icon.png", optimize=True)
