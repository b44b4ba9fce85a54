"""Sound effects, synthesised and encoded with oggenc."""

import subprocess
from pathlib import Path

import numpy as np

from kit.space import Floats

RATE = 22050


def footstep(seed: int) -> Floats:
    time = np.arange(int(0.16 * RATE)) / RATE
    rustle = np.convolve(np.random.default_rng(seed).normal(size=len(time)), np.hanning(14), "same")
    thud = np.sin(2 * np.pi * (85 + 9 * seed) * time)
    result: Floats = (0.25 * rustle + thud) * np.exp(-34 * time) * np.minimum(400 * time, 1)
    return result


def chime() -> Floats:
    time = np.arange(int(0.35 * RATE)) / RATE
    tone = np.sin(2 * np.pi * 784 * time) + 0.35 * np.sin(2 * np.pi * 1568 * time) * np.exp(-12 * time)
    result: Floats = tone * np.exp(-17 * time) * np.minimum(300 * time, 1)
    return result


def surf() -> Floats:
    """Made in the frequency domain, so that it loops without a seam."""
    count = 8 * RATE
    frequencies = np.fft.rfftfreq(count, 1 / RATE)
    spectrum = np.fft.rfft(np.random.default_rng(9).normal(size=count))
    wash = np.fft.irfft(spectrum * frequencies / (120 + frequencies) / (1 + frequencies / 450))
    result: Floats = wash * (0.6 + 0.4 * np.sin(np.linspace(0, 2 * np.pi, count, endpoint=False)))
    return result


def write_sounds(folder: Path) -> None:
    sounds = {"chime": chime(), "surf": surf(), **{f"footstep_{seed}": footstep(seed) for seed in (1, 2, 3)}}
    for name, wave in sounds.items():
        samples = (wave / np.abs(wave).max() * 26000).astype("<i2")
        subprocess.run(
            [
                "oggenc",
                "--quiet",
                "--raw",
                "--raw-chan=1",
                f"--raw-rate={RATE}",
                "--serial=1",
                "-o",
                folder / f"{name}.ogg",
                "-",
            ],
            input=samples.tobytes(),
            check=True,
        )
