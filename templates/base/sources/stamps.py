"""Height stamps for the Sculpt tool. Each is level at its border."""

from pathlib import Path

import numpy as np
from PIL import Image

from kit.noise import noise
from kit.space import Floats, ramp

SIDE = 160
LEVELS = 1024  # Fewer than 16 bits could hold, which keeps the files small.
NORTH, EAST = np.meshgrid(np.linspace(1, -1, SIDE), np.linspace(-1, 1, SIDE), indexing="ij")


def rough(seed: int, wavelength: float, octaves: int = 3) -> Floats:
    total: Floats = np.sum([noise(seed + n, wavelength / 2**n, SIDE) / 2.2**n for n in range(octaves)], axis=0)
    return total


def crests(seed: int, wavelength: float) -> Floats:
    """About 0 to 1, with sharp ridges and round valleys."""
    octaves = [np.exp(-np.hypot(noise(seed + n, wavelength / 2**n, SIDE), 0.15)) / 2.4**n for n in range(3)]
    result: Floats = np.sum(octaves, axis=0) / 1.4
    return result


def radius(seed: int, wander: float) -> Floats:
    """From the middle, to a rim that is not quite round."""
    result: Floats = np.hypot(EAST, NORTH) * (1 + wander * rough(seed, 40))
    return result


def spurs(seed: int, count: int) -> Floats:
    """From 0 in gullies to 1 on the ridges between them, which wind away from the middle."""
    angle = np.arctan2(NORTH, EAST) + 0.13 * rough(seed, 36)
    result: Floats = 1 - np.hypot(np.sin(angle * count / 2), 0.1)
    return result


def mountain() -> Floats:
    distance = radius(1, 0.07)
    cone = np.clip(1 - distance, 0, 1) ** 1.35
    carving = 0.5 * (1 - spurs(5, 5)) + 0.14 * (1 - spurs(9, 13))
    result: Floats = cone * (1 - ramp(0, 0.55, distance) * carving) * (0.85 + 0.25 * crests(13, 26))
    return result


def ridge() -> Floats:
    across = np.hypot(EAST + 0.12 * np.sin(3.2 * NORTH) + 0.03 * rough(20, 36), 0.025)
    flanks = np.clip(1 - across / 0.62, 0, 1) ** 1.5
    result: Floats = flanks * ramp(1.02, 0.3, np.abs(NORTH)) * (0.7 + 0.45 * crests(24, 32))
    return result


def hills() -> Floats:
    result: Floats = np.logaddexp(0, 1.2 * rough(30, 44, 2) + 0.8) * ramp(1, 0.35, np.hypot(EAST, NORTH))
    return result


def crater() -> Floats:
    distance = radius(40, 0.025)
    rim = 0.6 * np.exp(-np.hypot(distance - 0.56, 0.03) * 8) * (1 + 0.1 * rough(44, 16))
    result: Floats = rim - ramp(0.58, 0.18, distance) + 0.22 * ramp(0.16, 0, distance)
    return result


def mesa() -> Floats:
    distance = radius(50, 0.09)
    scree = np.clip((0.95 - distance) / 0.4, 0, 1) ** 1.6 * (0.92 + 0.08 * spurs(54, 17))
    result: Floats = 0.45 * scree + ramp(0.58, 0.48, distance) * (0.55 + 0.008 * rough(58, 24))
    return result


def dunes() -> Floats:
    phase = (2.1 * NORTH + 0.5 * EAST + 0.17 * rough(60, 52, 2)) % 1
    windward = 0.7
    waves = np.where(phase < windward, phase / windward, (1 - phase) / (1 - windward)) ** 1.5
    result: Floats = waves * (1 + 0.2 * noise(64, 50, SIDE)) * ramp(1, 0.5, np.hypot(EAST, NORTH))
    return result


def write_stamps(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for make in (mountain, ridge, hills, crater, mesa, dunes):
        heights = make() * ramp(1, 0.88, np.hypot(EAST, NORTH))
        levels = np.round((heights - heights.min()) / np.ptp(heights) * (LEVELS - 1))
        Image.fromarray((levels * (65536 // LEVELS)).astype(np.uint16)).save(folder / f"{make.__name__}.png", optimize=True)
