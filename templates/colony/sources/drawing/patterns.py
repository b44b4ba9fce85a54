"""The outlines of tiles that join their neighbours."""

import numpy as np

from kit.noise import noise
from kit.space import Floats

from drawing.picture import TILE

NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST = (1 << bit for bit in range(8))
SIDES = (NORTH, EAST, SOUTH, WEST)
CORNERS = {NORTH_EAST: (NORTH, EAST), SOUTH_EAST: (SOUTH, EAST), SOUTH_WEST: (SOUTH, WEST), NORTH_WEST: (NORTH, WEST)}
ALL_CORNERS = sum(CORNERS)

# Which neighbours join, for each frame of the patterns "blob" and "edges".
BLOB = [
    mask
    for mask in range(256)
    if all(not mask & corner or (mask & one and mask & other) for corner, (one, other) in CORNERS.items())
]
EDGES = [sum(side for bit, side in enumerate(SIDES) if frame >> bit & 1) for frame in range(16)]

Y, X = np.indices((TILE, TILE)) + 0.5


def measure_depth(mask: int, radius: float, insets: tuple[float, float, float, float] = (0, 0, 0, 0)) -> Floats:
    """Pixels inside the outline. It keeps `insets` from the open sides, clockwise from north, and its corners are round."""
    gaps = {side: gap - inset for side, gap, inset in zip(SIDES, (Y, TILE - X, TILE - Y, X), insets)}
    depth = np.full((TILE, TILE), float(TILE))
    for side in SIDES:
        if not mask & side:
            depth = np.minimum(depth, gaps[side])
    for corner, (one, other) in CORNERS.items():
        if not mask & one and not mask & other:
            bend = np.hypot(np.maximum(radius - gaps[one], 0), np.maximum(radius - gaps[other], 0))
            depth = np.minimum(depth, np.where(bend > 0, radius - bend, TILE))
        elif mask & one and mask & other and not mask & corner:
            outside = np.minimum(np.maximum(gaps[one], gaps[other]), 0)
            depth = np.minimum(depth, np.hypot(np.maximum(gaps[one], 0), np.maximum(gaps[other], 0)) + outside)
    return depth


def grain(seed: int, wavelength: float) -> Floats:
    """Noise that goes on from one tile into the next."""
    return noise(seed, wavelength, TILE)
