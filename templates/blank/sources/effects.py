"""Pictures for particles, and the campfire's stones and logs."""

from pathlib import Path

import numpy as np
from PIL import Image

from gltf import Model
from ground import noise, ramp
from models import still
from shapes import Floats, blob, join, lathe

SIDE = 64
DOWN, ACROSS = (np.indices((SIDE, SIDE)) + 0.5) / SIDE * 2 - 1


def to_rgba(colour: Floats, opacity: Floats) -> Floats:
    return np.dstack([colour * np.ones((SIDE, SIDE, 3)), opacity * ramp(1, 0.85, np.maximum(abs(DOWN), abs(ACROSS)))])


def puff(seed: int) -> Floats:
    """A lumpy cloud, a little darker in its folds."""
    lumps = noise(seed, 14, SIDE) + 0.45 * noise(seed + 50, 6, SIDE)
    density = ramp(0.95, 0.1, np.hypot(ACROSS, DOWN) + 0.09 * lumps)
    shade = np.clip(0.9 - 0.05 * lumps, 0, 1)
    return to_rgba(shade[..., None], density)


def tongue(seed: int) -> Floats:
    """A drop that points up and wavers towards its tip, white at the core and orange at the rim."""
    height = (1 - DOWN) / 2
    waver = 0.2 * height * noise(seed, 22, SIDE) + 0.04 * noise(seed + 50, 8, SIDE)
    width = 0.75 * np.clip(1.25 - 1.15 * height, 0.05, 1)
    along = np.where(DOWN > 0.35, (DOWN - 0.35) / 0.6, (0.35 - DOWN) / 1.3)
    heat = ramp(1, 0.1, np.hypot((ACROSS + waver) / width, along))
    return to_rgba(np.dstack([np.ones_like(heat), 0.55 + 0.45 * heat, 0.3 + 0.7 * heat**2]), ramp(0, 0.7, heat))


def write_sheet(path: Path, frames: list[Floats]) -> None:
    sheet = np.vstack([np.hstack(frames[:2]), np.hstack(frames[2:])])
    Image.fromarray((sheet * 255).round().astype(np.uint8)).save(path)


def write_particles(folder: Path) -> None:
    write_sheet(folder / "smoke.png", [puff(seed) for seed in range(4)])
    write_sheet(folder / "flame.png", [tongue(seed) for seed in range(4)])


def make_effect_models() -> dict[str, Model]:
    stones = [
        blob("stone" if index % 3 else "slate", 0.17 + 0.015 * (index % 4), 0.2).at(0.68, 0.07, 0).turned("y", 36 * index)
        for index in range(10)
    ]
    log = lathe("beam", 5, [(0.08, 0), (0.06, 0.62)]).turned("z", 52).at(0.5, 0.02, 0)
    ash = lathe("coal", 9, [(0.66, -0.1), (0.6, 0.04)])
    return {"fire_pit": still(join([ash, *stones, *(log.turned("y", 72 * index + 15) for index in range(5))]))}
