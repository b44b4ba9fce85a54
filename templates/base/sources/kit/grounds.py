"""Ground textures that tile, painted in washes and dabs. Whatever is painted is also given relief."""

from dataclasses import dataclass
from pathlib import Path
from typing import Callable
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from PIL import Image, ImageDraw

from kit.actors import make_room, write_xml
from kit.noise import blur, noise
from kit.space import Floats, ramp, unit

SIDE = 512
FINENESS = 2  # Dabs are drawn this much larger, for smooth edges.
RANDOM_TURN = 180


class Canvas:
    def __init__(self, colour: str, seed: int) -> None:
        self.colours = np.ones((SIDE, SIDE, 3)) * list(bytes.fromhex(colour))
        self.relief = np.zeros((SIDE, SIDE))  # Metres.
        self.random = np.random.default_rng(seed)

    def noise(self, wavelength: float) -> Floats:
        return noise(int(self.random.integers(1 << 30)), wavelength, SIDE)

    def coat(self, colour: str, mask: Floats, lift: float = 0) -> None:
        self.colours += (list(bytes.fromhex(colour)) - self.colours) * mask[..., None]
        self.relief += lift * blur(mask, 1.5)

    def wash(self, colour: str, wavelength: float, opacity: float, lift: float = 0) -> None:
        """Broad patches, whose edges are ragged as a dry brush leaves them."""
        self.coat(colour, opacity * ramp(-0.2, 0.9, self.noise(wavelength) + 0.22 * self.noise(wavelength / 6)), lift)

    def scatter(self, shape: list[Floats], count: int, size: float, turn: float = RANDOM_TURN, clumping: float = 0) -> Floats:
        """A mask of copies of a shape's polygons, each about `size` pixels to their unit."""
        chances = np.exp(clumping * self.noise(110)).reshape(-1)
        places = self.random.choice(SIDE * SIDE, count, p=chances / chances.sum())
        margin = 64
        picture = Image.new("L", (FINENESS * (SIDE + 2 * margin),) * 2)
        pen = ImageDraw.Draw(picture)
        for place in places:
            angle, scale = np.radians(self.random.uniform(-turn, turn)), size * self.random.uniform(0.65, 1.3)
            matrix = scale * np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
            for polygon in shape:
                points = FINENESS * (polygon @ matrix + (place % SIDE + margin, place // SIDE + margin))
                pen.polygon(points.reshape(-1).tolist(), 255)
        wide = np.pad(np.array(picture.reduce(FINENESS)) / 255, SIDE - margin)
        mask: Floats = wide.reshape(3, SIDE, 3, SIDE).max(axis=(0, 2))
        return mask

    def strew(self, mask: Floats, colour: str, light: str, shadow: str, lift: float) -> None:
        """Things that lie on the ground, each with a lit edge and a shadow."""
        self.coat(shadow, 0.55 * blur(np.roll(mask, 2, 0), 1.6).clip(0, 1))
        self.coat(colour, mask, lift)
        self.coat(light, mask * np.roll(mask, -3, 0) * (1 - np.roll(mask, 4, 0)) * 0.7)

    def cells(self, across: int, down: int, wobble: float, roundness: float) -> tuple[Floats, Floats, Floats]:
        """For each pixel: its cell's random tone, its distance from the cell's rounded border, and its offset in the cell."""
        grid = np.indices((across, down)).reshape(2, -1).T.astype(float)
        grid[:, 0] += 0.5 * (grid[:, 1] % 2)
        centres = (grid + self.random.uniform(-wobble, wobble, grid.shape)) * SIDE / (across, down)
        pixels = np.indices((SIDE, SIDE))[::-1].transpose(1, 2, 0) + 1.1 * np.dstack([self.noise(50), self.noise(50)])
        wrapped = [(pixels[..., axis, None].astype(np.float32) - centres[:, axis].astype(np.float32) + SIDE / 2) % SIDE - SIDE / 2
                   for axis in range(2)]
        order = np.argsort(wrapped[0] ** 2 + wrapped[1] ** 2, axis=-1)[..., :5]
        offsets = np.stack([np.take_along_axis(axis, order, -1) for axis in wrapped], axis=-1).astype(float)
        own, others = offsets[:, :, :1], offsets[:, :, 1:]
        borders = np.sum((own + others) / 2 * unit(others - own), axis=-1)
        edge = -roundness * np.log(np.exp(-borders / roundness).sum(-1))
        return self.random.uniform(size=len(centres))[order[..., 0]], edge, own[:, :, 0]


def oval(length: float, width: float, corners: int = 10) -> Floats:
    angles = np.linspace(0, 2 * np.pi, corners, endpoint=False)
    return np.stack([width * np.sin(angles), length * np.cos(angles)], axis=1) / 2


DAB, DOT, NEEDLE = [oval(1, 0.45)], [oval(1, 1)], [oval(1, 0.1, 4)]
PEBBLE = [np.array([(-0.5, 0.1), (-0.3, -0.3), (0.15, -0.38), (0.5, -0.1), (0.4, 0.28), (-0.15, 0.38)])]
LEAF = [np.array([(0, -0.6), (0.24, -0.2), (0.26, 0.15), (0, 0.5), (-0.26, 0.15), (-0.24, -0.2)])]
TUFT = [np.array([(x - 0.11, 0), (x + 0.11, 0), (1.9 * x + 0.07, -0.55 * tall), (3.2 * x, -tall), (1.9 * x - 0.09, -0.5 * tall)])
        for x, tall in ((-0.17, 0.7), (0, 1), (0.17, 0.8))]
DAISY = [oval(0.5, 0.5) + 0.3 * np.array([np.sin(angle), np.cos(angle)]) for angle in np.arange(5) * 2 * np.pi / 5]


def paint_turf(canvas: Canvas, dark: str, light: str) -> None:
    canvas.wash(light, 150, 0.3, 0.03)
    canvas.wash(dark, 110, 0.26)
    for colour in (dark, light, dark, light):
        canvas.coat(colour, 0.17 * canvas.scatter(DAB, 330, 30, 35, 0.6), 0.04)
    canvas.coat(dark, 0.5 * canvas.scatter(TUFT, 330, 12, 25, 0.9), 0.015)
    tufts = canvas.scatter(TUFT, 380, 12, 25, 0.9)
    canvas.coat(dark, 0.35 * np.roll(blur(tufts, 1.5), 3, 0))
    canvas.coat(light, 0.62 * tufts, 0.025)


def grass() -> Canvas:
    canvas = Canvas("648f48", 1)
    paint_turf(canvas, "4c7a44", "86a654")
    return canvas


def meadow() -> Canvas:
    canvas = Canvas("7b9a4c", 2)
    paint_turf(canvas, "608645", "a0b05c")
    for colour, count in (("f8f3dc", 46), ("f7d651", 34), ("e9a0b8", 12)):
        canvas.strew(canvas.scatter(DAISY, count, 5.5, clumping=1.6), colour, colour, "578a42", 0.015)
    return canvas


def forest_floor() -> Canvas:
    canvas = Canvas("556a3e", 3)
    canvas.wash("665a3c", 90, 0.7)
    canvas.wash("47703e", 80, 0.7, 0.05)
    canvas.coat("485a38", 0.3 * canvas.scatter(DAB, 400, 26))
    canvas.coat("8a7548", 0.55 * canvas.scatter(NEEDLE, 500, 20, clumping=0.8), 0.01)
    for colour, light in (("7c6a3e", "94804a"), ("688c44", "82a450"), ("a07c40", "b8964e")):
        canvas.strew(0.85 * canvas.scatter(LEAF, 130, 12, clumping=0.9), colour, light, "3c4630", 0.015)
    return canvas


def dirt() -> Canvas:
    canvas = Canvas("a3835a", 4)
    canvas.wash("b49466", 120, 0.55, 0.04)
    canvas.wash("8f7050", 90, 0.4)
    for colour in ("93714e", "c8a672", "c8a672"):
        canvas.coat(colour, 0.2 * canvas.scatter(DAB, 200, 36, 30), 0.05)
    canvas.coat("86664a", 0.45 * canvas.scatter(DOT, 260, 4, clumping=1), -0.015)
    canvas.strew(canvas.scatter(PEBBLE, 110, 8, clumping=1.2), "bfa478", "d6c096", "7a5c44", 0.015)
    canvas.strew(canvas.scatter(PEBBLE, 20, 17, clumping=1), "aaa08c", "c8c0aa", "6c5240", 0.035)
    return canvas


def ripples(canvas: Canvas, count: int, wander: float) -> Floats:
    """From -1 to 1, and fading out in places."""
    rows, columns = np.indices((SIDE, SIDE)) * 2 * np.pi / SIDE
    phase = count * rows + 2 * columns + wander * canvas.noise(130)
    result: Floats = np.sin(phase + 0.5 * np.sin(phase)) * ramp(-1.2, 1, canvas.noise(120))
    return result


def sand() -> Canvas:
    canvas = Canvas("dcc68e", 5)
    canvas.wash("e8d6a2", 150, 0.5)
    waves = ripples(canvas, 14, 2.2)
    canvas.coat("eedfb0", 0.45 * ramp(0.1, 0.9, waves))
    canvas.coat("c9af7a", 0.4 * ramp(0.2, 1, -waves))
    canvas.relief += 0.012 * waves
    canvas.coat("bba070", 0.45 * canvas.scatter(DOT, 200, 3, clumping=1))
    canvas.strew(canvas.scatter(PEBBLE, 16, 8), "e9e0c8", "fff8e6", "ab9168", 0.015)
    return canvas


def snow() -> Canvas:
    canvas = Canvas("ccd4e2", 6)
    canvas.wash("dfe3ea", 140, 0.7, 0.1)
    drifts = ripples(canvas, 6, 1.9)
    canvas.coat("b4c1da", 0.5 * ramp(0.1, 1, -drifts))
    canvas.relief += 0.04 * drifts
    canvas.coat("e8eaee", 0.3 * canvas.scatter(DAB, 160, 34, 20), 0.03)
    canvas.coat("ffffff", 0.7 * canvas.scatter(DOT, 160, 2.4))
    return canvas


def rock() -> Canvas:
    """Broad tilted planes, with smaller ones chipped out of them."""
    canvas = Canvas("85848c", 7)
    tone, edge, offset = canvas.cells(4, 7, 0.48, 2.5)
    chip_tone, chip_edge, chip_offset = canvas.cells(9, 13, 0.5, 1)
    canvas.coat("a5a099", 0.75 * tone)
    canvas.coat("b4afa4", 0.3 * chip_tone * ramp(0, 2, chip_edge))
    canvas.coat("6c6d7c", 0.45 * ramp(-10, 50, offset[..., 1]))
    canvas.wash("7f8c6c", 90, 0.22)
    canvas.coat("c4bfb2", 0.5 * ramp(9, 3, edge) * ramp(0, -15, offset[..., 1]))
    canvas.coat("555668", 0.7 * ramp(3.5, 0, edge) * ramp(-1.6, 0.4, canvas.noise(80)))
    tilt = np.cos(40 * tone) * offset[..., 0] + np.sin(40 * tone) * offset[..., 1]
    chips = (np.cos(40 * chip_tone) * chip_offset[..., 0] + np.sin(40 * chip_tone) * chip_offset[..., 1]) * ramp(0, 4, chip_edge)
    canvas.relief += (0.12 + 0.003 * tilt) * ramp(-3, 14, edge) + 0.0014 * chips
    return canvas


def cobbles() -> Canvas:
    canvas = Canvas("a59d92", 8)
    tone, edge, offset = canvas.cells(9, 12, 0.27, 3.2)
    canvas.coat("c4b9a4", tone)
    canvas.coat("9698a2", 0.7 * ramp(0.75, 0.8, tone * 7 % 1))
    canvas.coat("c9ab84", 0.55 * ramp(0.82, 0.87, tone * 13 % 1))
    canvas.coat("dcd4c0", 0.4 * ramp(4, -22, offset[..., 1]))
    canvas.coat("8c8480", 0.16 * canvas.scatter(DAB, 260, 16) + 0.4 * ramp(8, 1, edge))
    joints = ramp(2.8, 1.2, edge)
    canvas.coat("7c6c56", joints)
    canvas.coat("6f8c48", joints * ramp(0.2, 1, canvas.noise(70)))
    canvas.relief += 0.035 * ramp(0, 10, edge)
    return canvas


@dataclass
class Ground:
    paint: Callable[[], Canvas]
    metres: float  # That the texture spans.
    material: str = "ground_bumpy"
    grass: dict[str, str] | None = None  # The attributes of <grass>.
    is_regular: bool = False


GROUNDS = {
    "grass": Ground(grass, 12),
    "meadow": Ground(meadow, 10, grass={"density": "9", "height": "0.45", "color": "156 192 84"}),
    "forest_floor": Ground(forest_floor, 9),
    "dirt": Ground(dirt, 7),
    "sand": Ground(sand, 9),
    "rock": Ground(rock, 10, "ground_cliff"),
    "cobbles": Ground(cobbles, 5, is_regular=True),
    "snow": Ground(snow, 12),
}


def make_normal_map(relief: Floats, metres: float) -> Floats:
    """Red points to the right of the picture and green to its top."""
    two_pixels = 2 * metres / SIDE
    rightwards = (np.roll(relief, -1, 1) - np.roll(relief, 1, 1)) / two_pixels
    upwards = (np.roll(relief, 1, 0) - np.roll(relief, -1, 0)) / two_pixels
    return 127.5 * (1 + unit(np.stack([-rightwards, -upwards, np.ones_like(relief)], axis=-1)))


def save_texture(path: Path, colours: Floats, reduction: int) -> None:
    """With few colours, which takes a third of the room."""
    picture = Image.fromarray(colours.round().clip(0, 255).astype(np.uint8)).reduce(reduction)
    picture.quantize(96, Image.MAXCOVERAGE, kmeans=2, dither=Image.NONE).save(make_room(path), optimize=True)


def write_patch(path: Path, canvas: Canvas, middle: str) -> None:
    """A decal of this ground: a rounded square with a ragged edge, which darkens to the colour `middle`."""
    down, across = np.abs(np.indices((SIDE, SIDE)) * 2 / SIDE - 1)
    reach = (down**3.5 + across**3.5) ** (1 / 3.5)
    canvas.coat(middle, 0.75 * ramp(0.68, 0.3, reach))
    ragged = reach + 0.035 * canvas.noise(60) + 0.02 * canvas.noise(16) + 0.09 * canvas.scatter(TUFT, 500, 20, 25)
    pixels = np.dstack([canvas.colours, 235 * ramp(0.93, 0.72, ragged) * ramp(1, 0.95, reach)])
    Image.fromarray(pixels.round().astype(np.uint8)).reduce(2).save(make_room(path), optimize=True)


def write_grounds(mod: Path, names: list[str]) -> None:
    for name in names:
        ground = GROUNDS[name]
        canvas = ground.paint()
        save_texture(mod / f"art/textures/terrain/{name}.png", canvas.colours, 1)
        save_texture(mod / f"art/textures/terrain/{name}_normal.png", make_normal_map(canvas.relief, ground.metres), 2)

        terrain = Element("terrain")
        textures = SubElement(terrain, "textures")
        SubElement(textures, "texture", name="baseTex", file=f"{name}.png")
        SubElement(textures, "texture", name="normTex", file=f"{name}_normal.png")
        SubElement(terrain, "props", {"size": str(ground.metres), "angle": "20"} | ({"regular": "true"} if ground.is_regular else {}))
        SubElement(terrain, "material").text = f"{ground.material}.xml"
        if ground.grass is not None:
            SubElement(terrain, "grass", ground.grass)
        write_xml(mod / f"art/terrains/{name}.xml", terrain)
