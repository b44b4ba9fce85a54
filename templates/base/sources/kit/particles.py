"""Sheets of four pictures for particles, and splashes for decals."""

from pathlib import Path

import numpy as np
from PIL import Image

from kit.actors import make_room
from kit.noise import noise
from kit.palette import rgb
from kit.space import Floats, ramp

SIDE = 64
DOWN, ACROSS = (np.indices((SIDE, SIDE)) + 0.5) / SIDE * 2 - 1


def to_rgba(colour: Floats, opacity: Floats) -> Floats:
    return np.dstack([colour * np.ones((SIDE, SIDE, 3)), opacity * ramp(1, 0.85, np.maximum(abs(DOWN), abs(ACROSS)))])


def puff(seed: int) -> Floats:
    """A cluster of round billows, each lighter on one side."""
    random = np.random.default_rng(seed)
    shade, density = np.full((SIDE, SIDE), 0.85), np.zeros((SIDE, SIDE))
    for index in range(7):
        reach, angle = (0.44 if index < 6 else 0.05), index * np.pi / 3 + random.uniform(-0.4, 0.4)
        radius = random.uniform(0.3, 0.46) if index < 6 else 0.55
        down, across = (DOWN - reach * np.cos(angle)) / radius, (ACROSS - reach * np.sin(angle)) / radius
        billow = ramp(1.1, 0.6, np.hypot(down, across))
        shade += (0.92 - 0.08 * (down + 0.4 * across).clip(-1, 1) - shade) * billow
        density += (1 - density) * billow
    return to_rgba(shade[..., None], density)


def tongue(seed: int) -> Floats:
    """A drop that points up and wavers towards its tip, white at the core and orange at the rim."""
    height = (1 - DOWN) / 2
    waver = 0.2 * height * noise(seed, 22, SIDE) + 0.04 * noise(seed + 50, 8, SIDE)
    width = 0.75 * np.clip(1.25 - 1.15 * height, 0.05, 1)
    along = np.where(DOWN > 0.35, (DOWN - 0.35) / 0.6, (0.35 - DOWN) / 1.3)
    heat = ramp(1, 0.1, np.hypot((ACROSS + waver) / width, along))
    return to_rgba(np.dstack([np.ones_like(heat), 0.55 + 0.45 * heat, 0.3 + 0.7 * heat**2]), ramp(0, 0.7, heat))


def chip(seed: int) -> Floats:
    """A splinter of stone with a lit and a shaded face."""
    random = np.random.default_rng(seed)
    angles = (np.arange(5) + random.uniform(-0.3, 0.3, 5)) * 2 * np.pi / 5
    outside = np.max([ACROSS * np.sin(angle) + DOWN * np.cos(angle) - random.uniform(0.35, 0.6) for angle in angles], axis=0)
    return to_rgba(1 - 0.35 * ramp(0.05, 0.12, DOWN + 0.4 * ACROSS)[..., None], ramp(0.03, -0.03, outside))


def star(seed: int) -> Floats:
    """Four rays, and a glow between them."""
    rays = ramp(1, 0.75 - 0.04 * seed, np.abs(ACROSS) ** 0.55 + np.abs(DOWN) ** 0.55)
    return to_rgba(np.ones(3), np.maximum(rays, 0.5 * ramp(0.6, 0, np.hypot(ACROSS, DOWN)) ** 2))


def cross(seed: int) -> Floats:
    near, far = np.minimum(abs(ACROSS), abs(DOWN)), np.maximum(abs(ACROSS), abs(DOWN))
    return to_rgba(np.ones(3), ramp(0.05, -0.05, np.maximum(near - 0.22 - 0.01 * seed, far - 0.7)))


def halo(seed: int) -> Floats:
    """A bubble: clear in the middle, and bright at the rim."""
    reach = np.hypot(ACROSS, DOWN)
    return to_rgba(np.ones(3), ramp(0.88, 0.82, reach) * (0.08 + 0.92 * ramp(0.4 + 0.02 * seed, 0.86, reach) ** 3))


def drop(seed: int) -> Floats:
    reach = np.hypot(ACROSS * (1 + 0.12 * seed), DOWN)
    return to_rgba(0.8 + 0.2 * ramp(0.5, 0.1, np.hypot(ACROSS + 0.2, DOWN + 0.25))[..., None], ramp(0.8, 0.7, reach))


def write_splashes(mod: Path, name: str, colour: str, count: int) -> list[str]:
    """Pools with drops around them, which run together where they are near. Gives the names of their textures."""
    down, across = (np.indices((2 * SIDE, 2 * SIDE)) + 0.5) / SIDE - 1
    files = [f"{name}_{seed + 1}.png" for seed in range(count)]
    for seed, file in enumerate(files):
        random = np.random.default_rng(seed)
        depth = np.zeros_like(down)
        for reach in np.linspace(0, 0.82, 20):
            angle, radius = random.uniform(0, 2 * np.pi), (0.03 + 0.2 * (1 - reach / 0.82) ** 2) * random.uniform(0.7, 1.3)
            depth += np.exp(-((down - reach * np.cos(angle)) ** 2 + (across - reach * np.sin(angle)) ** 2) / radius**2)
        deep = ramp(0.5, 1.6, depth)[..., None]
        colours = (1 - deep) * rgb(colour, 0.45) + deep * rgb(colour, 0.7)
        pixels = np.dstack([colours, 225 * ramp(0.36, 0.5, depth)])
        Image.fromarray(pixels.round().astype(np.uint8)).save(make_room(mod / "art/textures/skins" / file), optimize=True)
    return files


def write_particles(mod: Path, names: list[str]) -> None:
    painters = {"smoke": puff, "flame": tongue, "chips": chip, "star": star, "cross": cross, "halo": halo, "drop": drop}
    for name in names:
        frames = [painters[name](seed) for seed in range(4)]
        sheet = np.vstack([np.hstack(frames[:2]), np.hstack(frames[2:])])
        Image.fromarray((sheet * 255).round().astype(np.uint8)).save(make_room(mod / f"art/textures/particles/{name}.png"))
