"""Ground textures that tile."""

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


def make_textures() -> dict[str, tuple[Floats, float]]:
    """Each with the metres that it spans."""
    broad, middling, fine, specks = noise(1, 70), noise(2, 22), noise(3, 6), noise(4, 5)
    slab_tone, slab_edge = cells(5, 6)
    cobble_tone, cobble_edge = cells(6, 11)
    return {
        "grass": (coat("6ba346", ("7bb04c", ramp(-1.5, 1.5, broad + 0.5 * middling)),
                       ("5c9640", 0.5 * ramp(0.6, 1.6, fine)), ("93c25a", 0.5 * ramp(1.3, 2, specks))), 12),
        "meadow": (coat("93b34c", ("a9bd55", ramp(-1.5, 1.5, middling)), ("7ea545", 0.6 * ramp(0.6, 1.6, fine)),
                        ("fff6d8", ramp(2.5, 2.8, specks)), ("ffd447", ramp(2.6, 2.9, -specks))), 10),
        "dirt": (coat("a67f54", ("b8925f", ramp(-1.5, 1.5, middling)), ("92704b", 0.6 * ramp(0.8, 1.8, fine)),
                      ("cbb48f", ramp(2.1, 2.5, specks))), 7),
        "sand": (coat("dcc78f", ("e6d4a0", ramp(-1.5, 1.5, broad + middling)),
                      ("cdb67e", 0.5 * ramp(1, 2, fine))), 9),
        "rock": (coat("85868a", ("a09f9c", slab_tone), ("76777d", 0.4 * ramp(0, 2, middling + 0.5 * fine)),
                      ("62636b", 0.7 * ramp(2, 0, slab_edge))), 10),
        "cobbles": (coat("a39a8c", ("c2b8a5", cobble_tone), ("8f8778", 0.3 * ramp(0, 2, fine)),
                         ("75684f", ramp(2.2, 0.5, cobble_edge))), 5),
        "snow": (coat("b9c4d6", ("cdd3de", ramp(-1.5, 1.5, broad + 0.6 * middling)),
                      ("e4e7ec", ramp(1.8, 2.4, specks))), 12),
    }
