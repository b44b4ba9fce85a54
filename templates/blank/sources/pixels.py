"""Pixel art: a tile set, a walking figure, a tree and a coin, and a map seen from above that uses them."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from kit.scenario import Entity, format_entity

TILE = 16
CELLS = 32
CLEAR = (0, 0, 0, 0)
OUTLINE = "#2b2233"

# Numbers in the tile set. The four banks and the four frames of water follow their first.
GRASS, TUFTS, PATH, PAVING, WATER, BANK, FLOWERS, STONE, FENCE, BRIDGE = 0, 1, 2, 3, 4, 8, 12, 13, 14, 15

MAP = """<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="{cells}" tilesz="{cells}" tilesize="1" texels="1" minheight="-32" maxheight="96">
    <Layer id="grass" type="grass"/>
  </Terrain>
  <TileLayers>
{layers}  </TileLayers>
  <Camera>
    <Position x="16" y="18" z="16"/>
    <Rotation angle="0"/>
    <Declination angle="1.5708"/>
    <Orthographic span="15"/>
  </Camera>
  <Entities>
{entities}  </Entities>
</Scenario>
"""


def new_frame(width: int = TILE, height: int = TILE) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (width, height), CLEAR)
    return image, ImageDraw.Draw(image)


def speckled(seed: int, base: str, specks: list[str], count: int, shift: int = 0, length: int = 1) -> Image.Image:
    image, pen = new_frame()
    pen.rectangle((0, 0, TILE, TILE), base)
    for index, (x, y) in enumerate(np.random.default_rng(seed).integers(0, TILE, (count, 2))):
        for step in range(length):
            pen.point(((x + shift + step) % TILE, y), specks[index % len(specks)])
    return image


def tufts() -> Image.Image:
    image = speckled(2, "#6fb24c", ["#7dbf55", "#63a446"], 14)
    for x, y in ((3, 5), (10, 11)):
        ImageDraw.Draw(image).point([(x, y), (x, y - 1), (x + 2, y), (x + 2, y - 1), (x + 2, y - 2), (x + 4, y)], "#4f8f3e")
    return image


def paving() -> Image.Image:
    image = speckled(4, "#b4aea4", ["#c4beb3", "#a49e96"], 18)
    for line in ((0, 7, 15, 7), (0, 15, 15, 15), (3, 0, 3, 7), (11, 8, 11, 15)):
        ImageDraw.Draw(image).line(line, "#847e7c")
    return image


def bank() -> Image.Image:
    """Grass that overhangs the north side of a cell."""
    image, pen = new_frame()
    for x, depth in enumerate((1, 1, 2, 2, 2, 1, 1, 2, 3, 3, 2, 2, 1, 1, 1, 1)):
        pen.line((x, 0, x, depth + 1), "#2b223350")
        pen.line((x, 0, x, depth), "#4f8f3e")
        pen.line((x, 0, x, depth - 1), "#6fb24c")
    return image


def details() -> list[Image.Image]:
    flowers, pen = new_frame()
    for x, y, colour in ((3, 4, "#fff6d8"), (11, 6, "#f06a8a"), (6, 11, "#fff6d8")):
        pen.point([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], colour)
        pen.point((x, y), "#ffd447")
    stone, pen = new_frame()
    pen.ellipse((3, 6, 12, 13), "#7d818a", OUTLINE)
    pen.ellipse((5, 7, 10, 10), "#adb0b4")
    fence, pen = new_frame()
    for y in (6, 10):
        pen.rectangle((-1, y, TILE, y + 2), "#b27c4a", "#5e4030")
    pen.rectangle((6, 3, 9, 14), "#c8935c", "#5e4030")
    bridge = speckled(5, "#b27c4a", ["#c08a55"], 10)
    for x in range(3, TILE, 4):
        ImageDraw.Draw(bridge).line((x, 0, x, TILE), "#7a5238")
    return [flowers, stone, fence, bridge]


def make_tiles() -> list[Image.Image]:
    ground = [
        speckled(1, "#6fb24c", ["#7dbf55", "#63a446"], 20),
        tufts(),
        speckled(3, "#d2b078", ["#dfc08c", "#bd9a66"], 22),
    ]
    water = [speckled(6, "#3f8fc8", ["#5aa9d8", "#3880ba", "#8fd0e8"], 7, shift, 3) for shift in (0, 1, 2, 1)]
    return [*ground, paving(), *water, *(bank().rotate(-90 * side) for side in range(4)), *details()]


def figure(heading: str, step: int) -> tuple[Image.Image, Image.Image]:
    """One frame, and its tunic in grey for the player's colour."""
    image, pen = new_frame(TILE, 24)
    tunic, tunic_pen = new_frame(TILE, 24)
    stride, bob = (0, 1, 0, -1)[step], step % 2
    pen.ellipse((2, 19, 13, 23), "#00000048")
    for x, swing in ((5, stride), (8, -stride)):
        east, up = (2 * swing, 0) if heading == "right" else (0, max(swing, 0) * 2)
        pen.rectangle((x + east, 17, x + 2 + east, 21 - up), "#5e4030")

    left, right = (4, 11) if heading == "right" else (3, 12)
    pen.rectangle((left, 10 - bob, right, 18 - bob), OUTLINE)
    tunic_pen.rectangle((left + 1, 12 - bob, right - 1, 17 - bob), "#c8c8c8")
    tunic_pen.rectangle((left + 1, 12 - bob, right - 3, 15 - bob), "#ffffff")
    hands = [(7 + 2 * stride, 15)] if heading == "right" else [(2, 15 - stride), (12, 15 + stride)]
    for x, y in hands:
        pen.rectangle((x, y - bob, x + 1, y + 1 - bob), "#f0bf98")
        tunic_pen.rectangle((x, y - bob, x + 1, y + 1 - bob), CLEAR)

    pen.ellipse((2, 1 - bob, 13, 11 - bob), "#8a4f2c", OUTLINE)
    if heading != "up":
        pen.rectangle((7 if heading == "right" else 4, 6 - bob, 12 if heading == "right" else 11, 9 - bob), "#f0bf98")
        pen.line((6, 10 - bob, 9, 10 - bob), "#f0bf98")
        for x in (10,) if heading == "right" else (6, 9):
            pen.line((x, 7 - bob, x, 8 - bob), OUTLINE)
    return image, tunic


def tree() -> Image.Image:
    image, pen = new_frame(32, 48)
    pen.ellipse((5, 40, 26, 47), "#00000048")
    pen.rectangle((13, 28, 18, 44), "#7a5238", OUTLINE)
    pen.line((14, 34, 14, 43), "#96683f")
    crowns = ((9, 24, 8), (22, 24, 8), (16, 27, 8), (10, 15, 7), (21, 15, 7), (16, 9, 7), (15, 19, 6))
    for x, y, radius in crowns:
        pen.ellipse((x - radius - 1, y - radius - 1, x + radius + 1, y + radius + 1), OUTLINE)
    for x, y, radius in crowns:
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), "#2f6d45")
        pen.ellipse((x - radius + 1, y - radius, x + radius - 2, y + radius - 3), "#3f8c4c")
        pen.ellipse((x - radius + 3, y - radius + 2, x, y - 2), "#62b056")
    return image


def coin(half_width: int) -> Image.Image:
    image, pen = new_frame()
    pen.ellipse((4, 13, 11, 15), "#00000048")
    pen.ellipse((8 - half_width, 1, 7 + half_width, 11), "#ffd447", "#9a6420")
    pen.line((7, 4, 7, 8), "#fff6d8")
    return image


def write_sheet(path: Path, frames: list[Image.Image], columns: int) -> None:
    width, height = frames[0].size
    sheet, _ = new_frame(width * columns, height * len(frames) // columns)
    for index, frame in enumerate(frames):
        sheet.paste(frame, (index % columns * width, index // columns * height))
    sheet.save(path)


def write_pixel_art(folder: Path) -> None:
    walk = [figure(heading, step) for heading in ("down", "right", "up") for step in range(4)]
    write_sheet(folder / "glade.png", make_tiles(), 4)
    write_sheet(folder / "walker.png", [image for image, _ in walk], 4)
    write_sheet(folder / "walker_tunic.png", [tunic for _, tunic in walk], 4)
    write_sheet(folder / "coin.png", [coin(half_width) for half_width in (5, 3, 1, 3)], 4)
    tree().save(folder / "tree.png")


def format_layer(name: str, order: int, tiles: NDArray[np.int64]) -> str:
    """Negative numbers are empty cells."""
    rows = ""
    for z in reversed(range(CELLS)):
        used = np.flatnonzero(tiles[z] >= 0)
        if len(used):
            words = " ".join(str(tile) if tile >= 0 else "." for tile in tiles[z, range(used[0], used[-1] + 1)])
            start = f' x="{used[0]}"' if used[0] else ""
            rows += f'      <Row z="{z}"{start}>{words}</Row>\n'
    return f'    <TileLayer name="{name}" set="glade.xml" order="{order}">\n{rows}    </TileLayer>\n'


def write_glade(path: Path) -> None:
    random = np.random.default_rng(7)
    ground = random.choice([GRASS, TUFTS], (CELLS, CELLS), p=[0.85, 0.15])
    detail = random.choice([-1, FLOWERS, STONE], (CELLS, CELLS), p=[0.94, 0.05, 0.01])
    ground[15:17, :] = ground[17:, 11:13] = PATH
    ground[:, 21:24] = WATER
    ground[14:19, 9:15] = PAVING
    detail[ground > TUFTS] = -1
    detail[17:, 11], detail[17:, 12], detail[16, :], detail[15, :] = BANK + 3, BANK + 1, BANK, BANK + 2
    detail[:, 21], detail[:, 22], detail[:, 23] = BANK + 3, -1, BANK + 1
    detail[14:19, 9:15] = -1
    detail[15:17, 21:24] = BRIDGE
    detail[12, 7:18] = FENCE

    entities = [Entity("pixel/walker", 16, 16, 180, player=1)]
    entities += [Entity("pixel/coin", x + 0.5, 15.7) for x in (18, 20, 22, 24, 26)]
    for z, x in np.argwhere((ground <= TUFTS) & (detail < 0) & (random.uniform(size=ground.shape) < 0.07)):
        if not 11 <= z <= 17:
            entities.append(Entity("pixel/tree", x + 0.5, z + 0.3))
    uids = sorted(random.choice(1 << 29, len(entities), replace=False))
    layers = format_layer("floor", -1, ground) + format_layer("detail", 0, detail)
    path.write_text(MAP.format(cells=CELLS, layers=layers, entities="".join(map(format_entity, uids, entities))))
