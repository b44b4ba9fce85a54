"""Arrays of samples, and what shapes them. Times are in seconds and frequencies in hertz."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44100

Signal = NDArray[np.float64]
Random = np.random.Generator

# How loud a body is at one of its resonances: frequency, amplitude, and the time in which that falls to a third.
Mode = tuple[float, float, float]


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def normalise(signal: Signal, peak: float = 1) -> Signal:
    scaled: Signal = signal * (peak / np.abs(signal).max())
    return scaled


def measure_power(signal: Signal) -> float:
    """The root of the mean square."""
    return float(np.sqrt(np.mean(signal**2)))


def envelope(seconds: float, *points: tuple[float, float]) -> Signal:
    """Straight lines through (time, value) points."""
    line: Signal = np.interp(clock(seconds), [time for time, _ in points], [value for _, value in points])
    return line


def taper(signal: Signal, attack: float, release: float) -> Signal:
    """Rounds off both ends, so that neither clicks."""
    seconds = signal.shape[-1] / RATE
    time = clock(seconds)
    gain = np.clip(time / attack, 0, 1) * np.clip((seconds - time) / release, 0, 1)
    tapered: Signal = signal * np.sin(gain * np.pi / 2) ** 2
    return tapered


def equalise(signal: Signal, response: Callable[[Signal], Signal], loops: bool = False) -> Signal:
    """Multiplies each frequency by its response. In a loop, the filter wraps round the ends."""
    length = signal.shape[-1]
    size = length if loops else 1 << (length + 2048).bit_length()
    frequencies = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-3)
    filtered: Signal = np.fft.irfft(np.fft.rfft(signal, size) * response(frequencies), size)
    return filtered[..., :length]


def band(low: float, high: float) -> Callable[[Signal], Signal]:
    """A response that falls by 12 dB an octave outside the band."""

    def respond(frequency: Signal) -> Signal:
        response: Signal = 1 / np.sqrt((1 + (low / frequency) ** 4) * (1 + (frequency / high) ** 4))
        return response

    return respond


def resonances(*peaks: tuple[float, float, float], floor: float = 0) -> Callable[[Signal], Signal]:
    """A response with (frequency, width, gain) peaks, as a body or a mouth has."""

    def respond(frequency: Signal) -> Signal:
        response = np.full_like(frequency, floor)
        for centre, width, gain in peaks:
            response += gain / (1 + ((frequency - centre) / width) ** 2)
        return response

    return respond


def noise(random: Random, seconds: float, low: float, high: float, loops: bool = False) -> Signal:
    """With a power of one."""
    signal = equalise(random.standard_normal(round(seconds * RATE)), band(low, high), loops)
    return signal / measure_power(signal)


def burst(random: Random, low: float, high: float, decay: float) -> Signal:
    """The noise of a blow."""
    seconds = decay * 7
    return taper(noise(random, seconds, low, high) * np.exp(-clock(seconds) / decay) / 3, 0.0004, decay)


def wander(random: Random, seconds: float, changes_a_second: float) -> Signal:
    """A smooth drift of about one either way, which ends where it began."""
    count = max(round(seconds * changes_a_second), 2)
    knots = random.standard_normal(count)
    position = clock(seconds) / seconds * count
    index = position.astype(int)
    share = np.sin((position - index) * np.pi / 2) ** 2
    drift: Signal = knots[index % count] * (1 - share) + knots[(index + 1) % count] * share
    return drift


def turn(frequency: Signal) -> Signal:
    """The phase of something whose frequency changes."""
    phase: Signal = np.cumsum(frequency) * (2 * np.pi / RATE)
    return phase


def ring(modes: Iterable[Mode], seconds: float, sag: float = 0) -> Signal:
    """A struck body. A skin that is hit hard starts sharp by the share `sag`."""
    time = clock(seconds)
    bent = time + sag * 0.04 * (1 - np.exp(-time / 0.04))
    signal = np.zeros_like(time)
    for frequency, amplitude, decay in modes:
        if frequency < 16000:
            count = round(decay * 8 * RATE)
            signal[:count] += amplitude * np.sin(2 * np.pi * frequency * bent[:count]) * np.exp(-time[:count] / decay)
    return taper(signal, 0.0003, min(seconds / 3, 0.2))


def add(target: Signal, start: float, signal: Signal, pan: float = 0) -> None:
    """Mixes into one channel or two, from left (-1) to right (1). What runs past the end is lost."""
    first = max(round(start * RATE), 0)
    part = signal[: max(target.shape[-1] - first, 0)]
    if target.ndim == 2:
        angle = (pan + 1) * np.pi / 4
        part = np.outer([np.cos(angle), np.sin(angle)], part)
    target[..., first : first + part.shape[-1]] += part


def layer(*parts: tuple[float, Signal]) -> Signal:
    """Mixes (start, signal) pairs."""
    mix = np.zeros(max(round(start * RATE) + len(signal) for start, signal in parts))
    for start, signal in parts:
        add(mix, start, signal)
    return mix


def fold(signal: Signal, seconds: float) -> Signal:
    """Makes a loop by laying what follows its end over its start."""
    length = round(seconds * RATE)
    loop, tail = signal[..., :length].copy(), signal[..., length : 2 * length]
    loop[..., : tail.shape[-1]] += tail
    return loop


def make_room(random: Random, seconds: float) -> Signal:
    """The echo of a click in a hall, where high notes die first."""
    time = clock(seconds)
    echo = np.zeros_like(time)
    for low, high, level, life in ((120, 700, 0.7, 1), (700, 2500, 1, 0.8), (2500, 7000, 0.8, 0.45)):
        echo += level * noise(random, seconds, low, high) * 1e-3 ** (time / (seconds * life))
    echo *= np.clip((time - 0.012) / 0.03, 0, 1)
    scaled: Signal = echo / np.sqrt(np.sum(echo**2))
    return scaled


def reverberate(random: Random, signal: Signal, seconds: float, wetness: float) -> Signal:
    """The result is longer by `seconds`. Each channel has a room of its own, which makes it wide."""
    if signal.ndim == 2:
        return np.array([reverberate(random, channel, seconds, wetness) for channel in signal])
    length = len(signal) + round(seconds * RATE)
    size = 1 << length.bit_length()
    room = make_room(random, seconds) * wetness
    room[0] = 1
    heard: Signal = np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(room, size), size)
    return heard[:length]


def trim(signal: Signal) -> Signal:
    """Drops the tail that is more than 54 dB below the peak."""
    level = np.abs(np.atleast_2d(signal)).max(axis=0)
    end = int(np.flatnonzero(level > level.max() / 500)[-1])
    return taper(signal[..., : end + RATE // 50], 0.0002, 0.02)
