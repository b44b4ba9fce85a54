"""Works out what a solid hides from itself: the shade in its corners, and the triangles that nobody can see."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from kit.solid import Solid, find_normals
from kit.space import Floats, aim, spread_over_sphere, unit

CELLS = 72  # Along the solid's longest side.
RAY_STEPS = (1, 2, 3, 4, 5, 6.5, 8, 10, 12)  # In cells.
MARGIN = 16
N_RAYS = 40
N_VIEWS = 30
PIXELS = 110  # Along the longest side, in each of those views.


def sample_surface(triangles: Floats) -> tuple[Floats, NDArray[np.intp]]:
    """Points less than a unit apart, and the triangle of each."""
    sides = np.linalg.norm(np.roll(triangles, 1, axis=1) - np.roll(triangles, -1, axis=1), axis=2)
    apex, left, right = np.take_along_axis(triangles, np.argsort(sides)[..., None], 1).transpose(1, 0, 2)
    rows, columns = (np.ceil(1.4 * lengths).astype(int) + 1 for lengths in (sides.max(1), sides.min(1)))
    owners = np.repeat(np.arange(len(triangles)), rows * columns)
    numbers = np.arange(len(owners)) - np.searchsorted(owners, owners)
    row, column = np.divmod(numbers, columns[owners])
    base = left[owners] + (right - left)[owners] * ((column + 0.5) / columns[owners])[:, None]
    return apex[owners] + (base - apex[owners]) * ((row + 0.5) / rows[owners])[:, None], owners


def drop_unseen(solid: Solid) -> Solid:
    """Looks at a solid from all around, though not from straight below, and keeps the triangles that show."""
    triangles = solid.corners * PIXELS / np.ptp(solid.corners.reshape(-1, 3), axis=0).max()
    points, owners = sample_surface(triangles)
    normals = unit(find_normals(triangles))
    is_seen = np.zeros(len(triangles), bool)
    for view in spread_over_sphere(N_VIEWS)[N_VIEWS // 5 :]:
        faces_view = (normals @ view > 0.1)[owners]
        across, nearness, down = (points[faces_view] @ aim(view)[:3, :3]).T
        pixels = np.floor(across - across.min()).astype(int) * 2 * PIXELS + np.floor(down - down.min()).astype(int)
        order = np.argsort(nearness)
        nearest = np.empty(4 * PIXELS**2)
        nearest[pixels[order]] = nearness[order]
        is_seen[owners[faces_view][nearness > nearest[pixels] - 1]] = True
    return solid.only(is_seen)


def bake_shade(solid: Solid, strength: float, is_on_ground: bool) -> Solid:
    """Marches rays from each corner through a grid of the solid's surface."""
    if len(solid.corners) == 0 or strength == 0:
        return solid
    points = solid.corners.reshape(-1, 3)
    cell = float(np.ptp(points, axis=0).max()) / CELLS
    origin = points.min(0) - MARGIN * cell
    grid = np.zeros((CELLS + 2 * MARGIN,) * 3, bool)
    grid[tuple(sample_surface((solid.corners - origin) / cell)[0].astype(int).T)] = True
    if is_on_ground:
        grid[:, : max(int(-origin[1] / cell), 0)] = True

    # A corner is often buried in a neighbour, so rays start part of the way to the middle of its face.
    normals = solid.normals.reshape(-1, 3)
    starts = (0.7 * points + 0.3 * np.repeat(solid.middles, 3, axis=0) - origin) / cell + 1.8 * unit(normals)
    rays = spread_over_sphere(N_RAYS)
    is_blocked = np.zeros((len(points), N_RAYS), bool)
    for step in RAY_STEPS:
        cells = (starts[:, None] + step * rays).astype(int)
        is_blocked |= grid[cells[..., 0], cells[..., 1], cells[..., 2]]
    weights = np.maximum(normals @ rays.T, 0)
    hidden = (np.sum(weights * is_blocked, axis=1) / weights.sum(1)) ** 1.7  # Any wall loses half its rays to the ground.

    vertices = np.unique(np.hstack([points, normals]).round(3) + 0.0, axis=0, return_inverse=True)[1].reshape(-1)
    shared = (np.bincount(vertices, hidden) / np.bincount(vertices))[vertices]
    return replace(solid, shades=solid.shades + strength * shared.reshape(-1, 3))
