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

    def scatter(
        self, shape: list[Floats], count: int, size: float, turn: float = RANDOM_TURN, clumping: float = 0
    ) -> Floats:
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
        """For each pixel: its cell's random tone, its distance from the rounded border, and its offset in the cell."""
        grid = np.indices((across, down)).reshape(2, -1).T.astype(float)
        grid[:, 0] += 0.5 * (grid[:, 1] % 2)
        centres = (grid + self.random.uniform(-wobble, wobble, grid.shape)) * SIDE / (across, down)
        pixels = np.indices((SIDE, SIDE))[::-1].transpose(1, 2, 0) + 1.1 * np.dstack([self.noise(50), self.noise(50)])
        wrapped = [
            (pixels[..., axis, None].astype(np.float32) - centres[:, axis].astype(np.float32) + SIDE / 2) % SIDE - SIDE / 2
            for axis in range(2)
        ]
        order = np.argsort(wrapped[0] ** 2 + wrapped[1] ** 2, axis=-1)[..., :5]
        offsets = np.stack([np.take_along_axis(axis, order, -1) for axis in wrapped], axis=-1).astype(float)
        own, others = offsets[:, :, :1], offsets[:, :, 1:]
        borders = np.sum((own + others) / 2 * unit(others - own), axis=-1)
        edge = -roundness * np.log(np.exp(-borders / roundness).sum(-1))
        return self.random.uniform(size=len(centres))[order[..., 0]], edge, own[:, :, 0]


def oval(length: float, width: float, corners: int = 10) -> Floats:
    angles = np.linspace(0, 2 * np.pi, corners, endpoint=False)
    result: Floats = np.stack([width * np.sin(angles), length * np.cos(angles)], axis=1) / 2
    return result


DAB, DOT, NEEDLE = [oval(1, 0.45)], [oval(1, 1)], [oval(1, 0.1, 4)]
PEBBLE = [np.array([(-0.5, 0.1), (-0.3, -0.3), (0.15, -0.38), (0.5, -0.1), (0.4, 0.28), (-0.15, 0.38)])]
LEAF = [np.array([(0, -0.6), (0.24, -0.2), (0.26, 0.15), (0, 0.5), (-0.26, 0.15), (-0.24, -0.2)])]
TUFT = [
    np.array([(x - 0.11, 0), (x + 0.11, 0), (1.9 * x + 0.07, -0.55 * tall), (3.2 * x, -tall), (1.9 * x - 0.09, -0.5 * tall)])
    for x, tall in ((-0.17, 0.7), (0, 1), (0.17, 0.8))
]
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
    canvas = Canvas("cbb788", 5)
    canvas.wash("d6c496", 150, 0.5)
    waves = ripples(canvas, 20, 2.2)
    canvas.coat("dccea4", 0.45 * ramp(0.1, 0.9, waves))
    canvas.coat("b8a276", 0.4 * ramp(0.2, 1, -waves))
    canvas.relief += 0.012 * waves
    canvas.coat("ab946c", 0.45 * canvas.scatter(DOT, 200, 3, clumping=1))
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


def facets(canvas: Canvas, across: int, down: int) -> Floats:
    """Relief in pixels, from overlapping pyramids, so that it is all planes and creases."""
    relief = np.full((SIDE, SIDE), -np.inf)
    for column, row in np.ndindex(across, down):
        x, y = (np.array([column, row]) + canvas.random.uniform(size=2)) * SIDE / (across, down)
        right = (np.arange(SIDE) - x + SIDE / 2) % SIDE - SIDE / 2
        below = ((np.arange(SIDE) - y + SIDE / 2) % SIDE - SIDE / 2)[:, None] * down / across
        angles = (np.arange(5) + canvas.random.uniform(-0.3, 0.3, 5) + canvas.random.uniform()) * 2 * np.pi / 5
        slopes = np.max([right * np.sin(angle) + below * np.cos(angle) for angle in angles], axis=0)
        top = 0.22 * SIDE / across + canvas.random.uniform(-0.25, 0.25) * right + canvas.random.uniform(-0.2, 0.2) * below
        relief = np.maximum(relief, canvas.random.uniform(0, 0.3) * SIDE / across - np.maximum(slopes, top))
    result: Floats = (relief - relief.mean()) / relief.std()
    return result


def rock() -> Canvas:
    """Crags in ledges: pale on their tops and edges, dark and a little mossy in their clefts."""
    canvas = Canvas("85838a", 7)
    crags = facets(canvas, 6, 8) + 0.22 * facets(canvas, 13, 19)
    crags -= blur(crags, 36)  # Broad swells would show where the texture repeats.
    canvas.wash("9a9288", 80, 0.45)
    canvas.coat("a8a296", 0.5 * ramp(-0.3, 1.8, crags))
    canvas.coat("626476", 0.55 * ramp(0, -2.2, crags))
    canvas.coat("69785c", 0.5 * ramp(-0.5, -1.6, crags) * ramp(0, 1, canvas.noise(90)))
    tilt = np.roll(crags, -1, 0) - np.roll(crags, 1, 0) + 0.4 * (np.roll(crags, -1, 1) - np.roll(crags, 1, 1))
    canvas.colours *= 1 + 0.11 * np.tanh(tilt / 0.12)[..., None]  # The planes must show where normal maps are off.
    sharpness = crags - blur(crags, 2)
    canvas.coat("bcb6a8", 0.4 * ramp(0.01, 0.06, sharpness))
    canvas.coat("4c4e62", 0.45 * ramp(-0.015, -0.11, sharpness))
    canvas.relief += 0.2 * crags
    return canvas


def cobbles() -> Canvas:
    canvas = Canvas("8f887e", 8)
    tone, edge, offset = canvas.cells(9, 12, 0.27, 3.2)
    canvas.coat("a59b88", tone)
    canvas.coat("84868e", 0.6 * ramp(0.75, 0.8, tone * 7 % 1))
    canvas.coat("ab9270", 0.5 * ramp(0.82, 0.87, tone * 13 % 1))
    canvas.coat("bab29e", 0.35 * ramp(4, -22, offset[..., 1]))
    canvas.coat("7a736e", 0.16 * canvas.scatter(DAB, 260, 16) + 0.4 * ramp(8, 1, edge))
    joints = ramp(2.8, 1.2, edge)
    canvas.coat("6e614e", joints)
    canvas.coat("617a44", joints * ramp(0.2, 1, canvas.noise(70)))
    canvas.relief += 0.035 * ramp(0, 10, edge)
    return canvas


@dataclass
class Ground:
    paint: Callable[[], Canvas]
    metres: float  # That the texture spans.
    material: str = "ground_bumpy"
    grass: dict[str, str] | None = None  # The attributes of <grass>.
    is_regular: bool = False
    angle: float = 20  # Degrees that the texture is turned.


GROUNDS = {
    "grass": Ground(grass, 12),
    "meadow": Ground(meadow, 10, grass={"density": "9", "height": "0.45", "color": "156 192 84"}),
    "forest_floor": Ground(forest_floor, 9),
    "dirt": Ground(dirt, 7),
    "sand": Ground(sand, 9),
    "rock": Ground(rock, 24, "ground_cliff"),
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
    canvas.coat(middle, 0.85 * ramp(0.72, 0.36, reach))
    ragged = reach + 0.035 * canvas.noise(60) + 0.02 * canvas.noise(16) + 0.09 * canvas.scatter(TUFT, 500, 20, 25)
    pixels = np.dstack([canvas.colours, 235 * ramp(0.93, 0.72, ragged) * ramp(1, 0.95, reach)])
    Image.fromarray(pixels.round().astype(np.uint8)).reduce(2).save(make_room(path), optimize=True)


def write_shadow(path: Path) -> None:
    """A soft dark spot, as a decal that holds a thing to the ground where no shadows are cast."""
    reach = np.linalg.norm((np.indices((64, 64)) + 0.5) / 32 - 1, axis=0)
    pixels = np.dstack([np.full((64, 64, 3), (16, 34, 34)), 115 * ramp(1, 0.25, reach)])
    Image.fromarray(pixels.round().astype(np.uint8)).save(make_room(path))


def write_ground(mod: Path, name: str, ground: Ground) -> None:
    canvas = ground.paint()
    save_texture(mod / f"art/textures/terrain/{name}.png", canvas.colours, 1)
    save_texture(mod / f"art/textures/terrain/{name}_normal.png", make_normal_map(canvas.relief, ground.metres), 2)

    terrain = Element("terrain")
    textures = SubElement(terrain, "textures")
    SubElement(textures, "texture", name="baseTex", file=f"{name}.png")
    SubElement(textures, "texture", name="normTex", file=f"{name}_normal.png")
    SubElement(
        terrain,
        "props",
        {"size": str(ground.metres), "angle": str(ground.angle)} | ({"regular": "true"} if ground.is_regular else {}),
    )
    SubElement(terrain, "material").text = f"{ground.material}.xml"
    if ground.grass is not None:
        SubElement(terrain, "grass", ground.grass)
    write_xml(mod / f"art/terrains/{name}.xml", terrain)


def write_grounds(mod: Path, names: list[str]) -> None:
    for name in names:
        write_ground(mod, name, GROUNDS[name])
