"""Rounded solids, fine enough to be seen from close by."""

from dataclasses import replace
from typing import Callable, Sequence

import numpy as np

from kit.shapes import ball, faces, lathe, loft, tube
from kit.solid import Solid
from kit.space import Floats, Place, unit


def egg(colour: str, x: float, y: float, z: float, sides: int = 8) -> Solid:
    """From its three radii."""
    return ball(colour, 1, sides, sides * 5 // 8).scaled(x, y, z)


def hoop(colour: str, radius: float, thickness: float, sides: int = 12) -> Solid:
    """It lies level, around its origin."""
    angles = np.linspace(-np.pi, np.pi, 6)
    return lathe(
        colour, sides, [(radius + thickness * np.cos(angle), thickness * np.sin(angle)) for angle in angles], 180, False
    )


def spot(colour: str, x: float, y: float, shade: float = 0.38, sides: int = 10) -> Solid:
    """An oval of one shade that looks forwards. It has a corner in its middle, so that it can be bent."""
    angles = np.linspace(0, 2 * np.pi, sides + 1)
    rim = [(x * np.cos(angle), y * np.sin(angle), 0) for angle in angles]
    return faces(colour, [[(0, 0, 0), *rim]]).graded(shade, shade)


def stroke(colour: str, points: Sequence[tuple[float, float]], widths: Sequence[float], shade: float = 0.6) -> Solid:
    """A flat line in X and Y that looks forwards."""
    path = np.insert(np.array(points, dtype=float), 2, 0, axis=1)
    aside = np.cross((0, 0, 1), unit(np.gradient(path, axis=0))) * np.array(widths)[:, None] / 2
    left, right = path + aside, path - aside
    quads = [[right[index], right[index + 1], left[index + 1], left[index]] for index in range(len(path) - 1)]
    return faces(colour, quads).graded(shade, shade)


def strip(colour: str, path: Sequence[Place] | Floats, widths: Place, thickness: float, facing: Place) -> Solid:
    """A leaf, a feather or a lock of hair, from half its width at each point. `facing` may differ for each point."""
    points, halves = np.array(path, dtype=float), np.array(widths)[:, None]
    along = unit(np.gradient(points, axis=0))
    across = unit(np.cross(along, np.array(facing, dtype=float)))
    out = np.cross(across, along) * thickness * halves / halves.max()
    rings = np.stack([points + out, points + across * halves, points - out, points - across * halves], axis=1)
    return loft(colour, rings, has_ends=False).softened(0.75)


def spike(colour: str, root: Place, tip: Place, radius: float, sides: int = 5) -> Solid:
    return tube(colour, sides, [root, tip], (radius, 0), False)


def lined(solid: Solid, colour: str) -> Solid:
    """An open shell, with an inside of this colour."""
    inside = replace(solid, corners=solid.corners[:, ::-1], normals=-solid.normals[:, ::-1], shades=solid.shades[:, ::-1])
    return solid + inside.painted(colour).darker(0.3)


def dyed(solid: Solid, colour: str, where: Callable[[Floats, Floats, Floats], object]) -> Solid:
    """`where` is asked about the X, Y and Z of each face's middle."""
    return solid.painted(colour, np.asarray(where(*solid.middles.T), dtype=bool))


def star(colour: str, points: int, outer: float, inner: float, depth: float) -> Solid:
    """It faces +Z, and rises to its middle."""
    angles = np.arange(2 * points) * np.pi / points
    radii = np.where(np.arange(2 * points) % 2, inner, outer)
    rim = np.stack([-radii * np.sin(angles), radii * np.cos(angles), 0 * angles], axis=1)
    return faces(colour, [[(0, 0, depth), rim[index - 1], rim[index]] for index in range(2 * points)])
