"""Ground textures that tile."""

from dataclasses import dataclass

import numpy as np

from shapes import Floats

SIDE = 256


def noise(seed: int, wavelength: float, side: int = SIDE) -> Floats:
    """Tiling noise with features of about `wavelength` pixels, and a standard deviation of 1."""
    frequencies = np.fft.fftfreq(side, 1.0)
    radius = np.hypot(frequencies[:, None], frequencies[None, :])
    spectrum = np.fft.fft2(np.random.default_rng(seed).normal(size=(side, side)))
    field = np.fft.ifft2(spectrum * np.exp(-(radius * wavelength) ** 2)).real
    result: Floats = (field - field.mean()) / field.std()
    return result


def ramp(low: float, high: float, values: Floats) -> Floats:
    share = np.clip((values - low) / (high - low), 0, 1)
    result: Floats = share * share * (3 - 2 * share)
    return result


def cells(seed: int, per_side: int) -> tuple[Floats, Floats]:
    """For each pixel: its cell's random tone, and pixels to the nearest border between cells."""
    random = np.random.default_rng(seed)
    grid = np.indices((per_side, per_side)).reshape(2, -1).T
    centres = (grid + random.uniform(0.1, 0.9, grid.shape)) * SIDE / per_side
    offsets = np.abs(np.indices((SIDE, SIDE)).transpose(1, 2, 0)[:, :, None] - centres)
    distances = np.linalg.norm(np.minimum(offsets, SIDE - offsets), axis=-1)
    nearest = np.sort(distances, axis=-1)
    return random.uniform(size=len(centres))[distances.argmin(-1)], (nearest[..., 1] - nearest[..., 0]) / 2


def coat(base: str, *layers: tuple[str, Floats]) -> Floats:
    """Paints each colour over the last, through its mask."""
    image = np.ones((SIDE, SIDE, 3)) * list(bytes.fromhex(base))
    for colour, mask in layers:
        image += (list(bytes.fromhex(colour)) - image) * mask[..., None]
    return image


@dataclass
class Ground:
    colours: Floats
    metres: float  # That the texture spans.
    relief: Floats | None = None  # Metres; gives a normal map.
    material: str | None = None
    grass: str | None = None  # The attributes of <grass>.
    is_regular: bool = False


def make_normal_map(relief: Floats, metres: float) -> Floats:
    """Red points to the right of the picture and green to its top."""
    two_pixels = 2 * metres / SIDE
    rightwards = (np.roll(relief, -1, 1) - np.roll(relief, 1, 1)) / two_pixels
    upwards = (np.roll(relief, 1, 0) - np.roll(relief, -1, 0)) / two_pixels
    normals = np.stack([-rightwards, -upwards, np.ones_like(relief)], axis=-1)
    result: Floats = 127.5 * (1 + normals / np.linalg.norm(normals, axis=-1, keepdims=True))
    return result


def make_grounds() -> dict[str, Ground]:
    broad, middling, fine, specks = noise(1, 70), noise(2, 22), noise(3, 6), noise(4, 5)
    slab_tone, slab_edge = cells(5, 6)
    cobble_tone, cobble_edge = cells(6, 11)
    grass = coat("6ba346", ("7bb04c", ramp(-1.5, 1.5, broad + 0.5 * middling)),
                 ("5c9640", 0.5 * ramp(0.6, 1.6, fine)), ("93c25a", 0.5 * ramp(1.3, 2, specks)))
    meadow = coat("86ad49", ("9bb851", ramp(-1.5, 1.5, middling)), ("74a043", 0.6 * ramp(0.6, 1.6, fine)),
                  ("fff6d8", ramp(2.5, 2.8, specks)), ("ffd447", ramp(2.6, 2.9, -specks)))
    dirt = coat("a67f54", ("b8925f", ramp(-1.5, 1.5, middling)), ("92704b", 0.6 * ramp(0.8, 1.8, fine)),
                ("cbb48f", ramp(2.1, 2.5, specks)))
    sand = coat("dcc78f", ("e6d4a0", ramp(-1.5, 1.5, broad + middling)), ("cdb67e", 0.5 * ramp(1, 2, fine)))
    rock = coat("85868a", ("a09f9c", slab_tone), ("76777d", 0.4 * ramp(0, 2, middling + 0.5 * fine)),
                ("62636b", 0.7 * ramp(2, 0, slab_edge)))
    cobbles = coat("a39a8c", ("c2b8a5", cobble_tone), ("8f8778", 0.3 * ramp(0, 2, fine)),
                   ("75684f", ramp(2.2, 0.5, cobble_edge)))
    snow = coat("b9c4d6", ("cdd3de", ramp(-1.5, 1.5, broad + 0.6 * middling)), ("e4e7ec", ramp(1.8, 2.4, specks)))

    slabs = (0.08 + 0.14 * slab_tone) * ramp(-2, 9, slab_edge) + 0.03 * middling + 0.005 * fine
    return {
        "grass": Ground(grass, 12),
        "meadow": Ground(meadow, 10, grass='density="9" height="0.45" color="156 192 84"'),
        "dirt": Ground(dirt, 7, 0.012 * middling + 0.002 * fine + 0.02 * ramp(1.8, 2.8, specks), "ground_bumpy"),
        "sand": Ground(sand, 9),
        "rock": Ground(rock, 10, slabs, "ground_cliff"),
        "cobbles": Ground(cobbles, 5, 0.035 * ramp(-1, 5, cobble_edge) + 0.001 * fine, "ground_bumpy", is_regular=True),
        "snow": Ground(snow, 12),
    }
