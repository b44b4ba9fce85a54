"""Vectors and 4×4 matrices. Metres, degrees and glTF's axes: Y is up, a model faces +Z, and its left is +X."""

from typing import Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Vector = tuple[float, float, float]
Place = Sequence[float] | Floats


def unit(vectors: Floats) -> Floats:
    result: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return result


def move(offset: Place) -> Floats:
    matrix = np.eye(4)
    matrix[:3, 3] = offset
    return matrix


def stretch(x: float, y: float, z: float) -> Floats:
    return np.diag([x, y, z, 1.0])


def turn(axis: str, degrees: float) -> Floats:
    """About X a positive turn leans forwards, about Y it turns to the model's left, and about Z it leans to its right."""
    first, second = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]
    sine, cosine = np.sin(np.radians(degrees)), np.cos(np.radians(degrees))
    matrix = np.eye(4)
    matrix[first, first] = matrix[second, second] = cosine
    matrix[second, first], matrix[first, second] = sine, -sine
    return matrix


def attitude(angles: Place) -> Floats:
    """From pitch, yaw and roll."""
    return turn("y", angles[1]) @ turn("x", angles[0]) @ turn("z", angles[2])


def about(pivot: Place, matrix: Floats) -> Floats:
    return move(pivot) @ matrix @ move(-np.array(pivot))


def aim(direction: Floats, across: Place = (1, 0, 0)) -> Floats:
    """Turns +Y to `direction`, and +X as near to `across` as it can."""
    up = unit(direction)
    forwards = np.cross(across, up)
    forwards = unit(forwards if np.linalg.norm(forwards) > 1e-6 else np.cross((0, 1, 0), up))
    matrix = np.eye(4)
    matrix[:3, :3] = np.stack([np.cross(up, forwards), up, forwards], axis=1)
    return matrix


def apply(matrix: Floats, points: Place) -> Floats:
    result: Floats = np.array(points) @ matrix[:3, :3].T + matrix[:3, 3]
    return result


def spread_over_sphere(count: int) -> Floats:
    """Evenly, from the bottom up."""
    heights = np.linspace(-1, 1, 2 * count + 1)[1::2]
    angles = np.arange(count) * np.pi * (3 - 5**0.5)
    reach = np.sqrt(1 - heights**2)
    return np.stack([reach * np.sin(angles), heights, reach * np.cos(angles)], axis=1)


def ramp(low: float, high: float, values: Floats | float) -> Floats:
    """Eases from 0 at `low` to 1 at `high`."""
    share = np.clip((np.asarray(values) - low) / (high - low), 0, 1)
    result: Floats = share * share * (3 - 2 * share)
    return result
