"""Noise that tiles."""

import numpy as np

from kit.space import Floats


def noise(seed: int, wavelength: float, side: int = 256) -> Floats:
    """Its features are of about `wavelength` pixels, and its standard deviation is 1."""
    frequencies = np.fft.fftfreq(side, 1.0)
    radius = np.hypot(frequencies[:, None], frequencies[None, :])
    spectrum = np.fft.fft2(np.random.default_rng(seed).normal(size=(side, side)))
    field = np.fft.ifft2(spectrum * np.exp(-((radius * wavelength) ** 2))).real
    result: Floats = (field - field.mean()) / field.std()
    return result


def blur(picture: Floats, pixels: float) -> Floats:
    """It wraps around at the edges."""
    radius = np.hypot(np.fft.fftfreq(picture.shape[0], 1.0)[:, None], np.fft.fftfreq(picture.shape[1], 1.0))
    result: Floats = np.fft.ifft2(np.fft.fft2(picture) * np.exp(-2 * (np.pi * pixels * radius) ** 2)).real
    return result
