"""Flat-shaded solids coloured from one palette. Metres, glTF axes: Y up, models face +Z."""

from dataclasses import dataclass, field
from math import cos, pi, sin

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Vector = tuple[float, float, float]

PALETTE = {
    "pine": "2f7d55", "leaf": "6fb043", "lime": "9cc24a", "autumn": "e8a13a", "bark": "7a5238",
    "wood": "b27c4a", "beam": "5e4030", "plaster": "f0e2c4", "roof": "c8553d", "thatch": "d9b25c",
    "stone": "9d9fa3", "slate": "6b7078", "glass": "8fd0e8", "skin": "f0bf98", "hair": "6b3f25",
    "wool": "f5f1e6", "coal": "35323a", "petal": "f06a8a", "gold": "ffd447", "water": "3f86b5",
    "player": "ffffff",
}
SWATCH_PIXELS = 8
N_SWATCHES = 32


def paint_palette() -> NDArray[np.uint8]:
    """Each swatch darkens downwards. Alpha 0 marks the one that takes the player's colour."""
    image = np.full((SWATCH_PIXELS, N_SWATCHES * SWATCH_PIXELS, 4), 255.0)
    shade = np.linspace(1.0, 0.74, SWATCH_PIXELS)[:, None, None]
    for index, (name, code) in enumerate(PALETTE.items()):
        swatch = image[:, index * SWATCH_PIXELS:(index + 1) * SWATCH_PIXELS]
        swatch[..., :3] = np.array(list(bytes.fromhex(code))) * shade
        swatch[..., 3] = 0 if name == "player" else 255
    return image.astype(np.uint8)


@dataclass
class Solid:
    triangles: Floats  # Triangle, corner, axis.
    uvs: Floats

    def __add__(self, other: "Solid") -> "Solid":
        return Solid(np.concatenate([self.triangles, other.triangles]), np.concatenate([self.uvs, other.uvs]))

    def at(self, x: float, y: float, z: float) -> "Solid":
        return Solid(self.triangles + (x, y, z), self.uvs)

    def scaled(self, x: float, y: float, z: float) -> "Solid":
        return Solid(self.triangles * (x, y, z), self.uvs)

    def turned(self, axis: str, degrees: float) -> "Solid":
        first, second = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]
        angle = degrees * pi / 180
        matrix = np.eye(3)
        matrix[first, first] = matrix[second, second] = cos(angle)
        matrix[first, second], matrix[second, first] = sin(angle), -sin(angle)
        return Solid(self.triangles @ matrix, self.uvs)


@dataclass
class Node:
    name: str
    solid: Solid
    origin: Vector = (0, 0, 0)
    children: list["Node"] = field(default_factory=list)


def join(solids: list[Solid]) -> Solid:
    return sum(solids[1:], solids[0])


def loft(colour: str, rings: Floats) -> Solid:
    """Skins rings of points, lowest first and anticlockwise from above, and caps both ends."""
    capped = np.concatenate([rings[:1] * 0 + rings[0].mean(0), rings, rings[-1:] * 0 + rings[-1].mean(0)])
    following = np.roll(capped, -1, axis=1)
    lower = np.stack([capped[:-1], following[:-1], following[1:]], axis=2)
    upper = np.stack([capped[:-1], following[1:], capped[1:]], axis=2)
    triangles = np.concatenate([lower, upper]).reshape(-1, 3, 3)
    areas = np.linalg.norm(find_normals(triangles), axis=1)
    triangles = triangles[areas > 1e-9]

    heights = triangles[..., 1]
    depth = (heights.max() - heights) / (heights.max() - heights.min())
    column = np.full_like(depth, (list(PALETTE).index(colour) + 0.5) / N_SWATCHES)
    return Solid(triangles, np.stack([column, 0.1 + 0.8 * depth], axis=-1))


def find_normals(triangles: Floats) -> Floats:
    """Not of unit length."""
    return np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])


def lathe(colour: str, sides: int, profile: list[tuple[float, float]], rough: float = 0) -> Solid:
    """`profile` lists (radius, height) from the bottom up. `rough` shifts points by that share of the radius."""
    angles = (np.arange(sides) + 0.5) * 2 * pi / sides
    rings = np.array([[(radius * sin(a), height, radius * cos(a)) for a in angles] for radius, height in profile])
    random = np.random.default_rng(sides + int(1000 * sum(radius for radius, _ in profile)))
    radii = np.array([radius for radius, _ in profile])[:, None, None]
    return loft(colour, rings + random.uniform(-rough, rough, rings.shape) * radii)


def blob(colour: str, radius: float, rough: float = 0.13) -> Solid:
    latitudes = np.linspace(-pi / 2, pi / 2, 6)
    return lathe(colour, 7, [(round(radius * cos(a), 6), radius * sin(a)) for a in latitudes], rough)


def rectangle(width: float, depth: float, height: float) -> list[Vector]:
    return [(x * width / 2, height, z * depth / 2) for x, z in ((1, 1), (1, -1), (-1, -1), (-1, 1))]


def box(colour: str, width: float, height: float, depth: float, taper: float = 1) -> Solid:
    """Stands on its origin."""
    return loft(colour, np.array([rectangle(width, depth, 0), rectangle(width * taper, depth * taper, height)]))


def gable(colour: str, width: float, height: float, depth: float) -> Solid:
    """Its ridge runs along X."""
    return loft(colour, np.array([rectangle(width, depth, 0), rectangle(width, 0, height)]))
