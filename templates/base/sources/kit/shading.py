"""Bakes soft shade into the corners of a solid, by marching rays through a grid of its surface."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from kit.solid import Solid
from kit.space import Floats, unit

CELLS = 72  # Along the solid's longest side.
RAY_STEPS = (1, 2, 3, 4, 5, 6.5, 8, 10, 12)  # In cells.
MARGIN = 16
N_RAYS = 40


def spread_rays() -> Floats:
    heights = np.linspace(-1, 1, 2 * N_RAYS + 1)[1::2]
    angles = np.arange(N_RAYS) * np.pi * (3 - 5**0.5)
    reach = np.sqrt(1 - heights**2)
    return np.stack([reach * np.sin(angles), heights, reach * np.cos(angles)], axis=1)


def fill_grid(triangles: Floats) -> NDArray[np.bool_]:
    """`triangles` are measured in cells."""
    grid = np.zeros((CELLS + 2 * MARGIN,) * 3, bool)
    lengths = np.linalg.norm(triangles - np.roll(triangles, 1, axis=1), axis=2).max(1)
    divisions = 2 ** np.ceil(np.log2(1.2 * lengths + 1)).astype(int)
    for count in np.unique(divisions):
        first, second = np.triu_indices(count + 1)
        weights = np.stack([first, second - first, count - second], axis=1) / count
        cells = (weights @ triangles[divisions == count]).reshape(-1, 3).astype(int)
        grid[tuple(cells.T)] = True
    return grid


def bake_shade(solid: Solid, strength: float, is_on_ground: bool) -> Solid:
    if len(solid.corners) == 0 or strength == 0:
        return solid
    points = solid.corners.reshape(-1, 3)
    cell = float(np.ptp(points, axis=0).max()) / CELLS
    origin = points.min(0) - MARGIN * cell
    grid = fill_grid((solid.corners - origin) / cell)
    if is_on_ground:
        grid[:, :max(int(-origin[1] / cell), 0)] = True

    # A corner is often buried in a neighbour, so rays start part of the way to the middle of its face.
    normals = solid.normals.reshape(-1, 3)
    starts = (0.7 * points + 0.3 * np.repeat(solid.middles, 3, axis=0) - origin) / cell + 1.8 * unit(normals)
    rays = spread_rays()
    is_blocked = np.zeros((len(points), N_RAYS), bool)
    for step in RAY_STEPS:
        cells = (starts[:, None] + step * rays).astype(int)
        is_blocked |= grid[cells[..., 0], cells[..., 1], cells[..., 2]]
    weights = np.maximum(normals @ rays.T, 0)
    hidden = np.sum(weights * is_blocked, axis=1) / weights.sum(1)

    vertices = np.unique(np.hstack([points, normals]).round(3) + 0.0, axis=0, return_inverse=True)[1].reshape(-1)
    shared = (np.bincount(vertices, hidden) / np.bincount(vertices))[vertices]
    return replace(solid, shades=solid.shades + strength * shared.reshape(-1, 3))
