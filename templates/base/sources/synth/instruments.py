"""Each instrument gives one note, about as loud as the others', from a frequency and a length."""

from collections.abc import Callable

import numpy as np

from .signals import (
    Random,
    Signal,
    burst,
    clock,
    envelope,
    equalise,
    layer,
    measure_power,
    noise,
    normalise,
    resonances,
    ring,
    taper,
    turn,
    wander,
)

Instrument = Callable[[Random, float, float], Signal]

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

LUTE_BODY = resonances((130, 40, 0.8), (260, 70, 0.9), (520, 150, 0.6), (2400, 900, 0.3), floor=0.5)
FIDDLE_BODY = resonances((290, 70, 1), (480, 110, 1.1), (1050, 300, 0.5), (2400, 600, 0.6), floor=0.04)


def read_semitone(name: str) -> int:
    """Of a name such as "F#" or "Bb", counted from C."""
    return SEMITONES[name[0]] + name[1:].count("#") - name[1:].count("b")


def read_note(name: str) -> int:
    """The MIDI number of a name such as "F#4"."""
    return read_semitone(name[:-1]) + 12 * (int(name[-1]) + 1)


def to_hertz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def pitch(name: str) -> float:
    return to_hertz(read_note(name))


def string(frequency: float, seconds: float, place: float, softness: float, life: float) -> Signal:
    """Plucked at the share `place` of its length. Stiffness sharpens the overtones, and they die sooner."""
    modes = []
    for number in range(1, min(int(7000 / frequency), 24) + 1):
        overtone = frequency * number * np.sqrt(1 + 4e-5 * number**2)
        amplitude = np.sin(number * np.pi * place) / number**softness
        modes.append((overtone, amplitude, life / (1 + overtone / 700 + (overtone / 1800) ** 2)))
    return ring(modes, seconds)


def lute(random: Random, frequency: float, seconds: float) -> Signal:
    """A course of two strings, which are never quite in tune."""
    seconds += 0.6
    place = random.uniform(0.13, 0.19)
    course = layer(
        (0, string(frequency * 0.9993, seconds, place, 1.25, 0.9)),
        (0.003, string(frequency * 1.0009, seconds, place, 1.25, 0.7) * 0.6),
        (0, burst(random, 900, 4000, 0.004) * 0.25),
    )
    return normalise(taper(equalise(course, LUTE_BODY), 0.001, 0.05))


def harp(random: Random, frequency: float, seconds: float) -> Signal:
    plucked = string(frequency, seconds + 1.6, random.uniform(0.24, 0.34), 1.7, 1.4)
    return normalise(layer((0, taper(plucked, 0.003, 0.8)), (0, burst(random, 150, 1200, 0.008) * 0.1)), 0.8)


def sway(random: Random, frequency: float, seconds: float, vibrato: float, scoop: float) -> Signal:
    """The phase of a held note: it slides up to pitch, and its vibrato grows."""
    time = clock(seconds)
    shake = vibrato * np.clip((time - 0.2) / 0.5, 0, 1) * np.sin(2 * np.pi * random.uniform(4.8, 5.6) * time)
    return turn(frequency * (1 + shake - scoop * np.exp(-time / 0.03) + 0.0008 * wander(random, seconds, 9)))


def flute(random: Random, frequency: float, seconds: float) -> Signal:
    """A wooden one: few overtones, mostly odd, and breath that flutters with the tone."""
    seconds += 0.05
    phase = sway(random, frequency, seconds, 0.004, 0.008)
    tone = np.zeros_like(phase)
    for number, amplitude in enumerate((1, 0.16, 0.2, 0.04, 0.04, 0.01), 1):
        tone += amplitude * np.sin(number * phase) * (1 + 0.07 * wander(random, seconds, 6))
    breath = noise(random, seconds, frequency, 4500) * (1 + 0.6 * np.sin(phase))
    tone += breath * (0.014 + 0.11 * np.exp(-clock(seconds) / 0.03))
    swell = envelope(seconds, (0, 0.85), (seconds * 0.35, 1), (seconds, 0.7))
    return taper(tone * swell * 0.34, 0.035, min(0.12, seconds / 2.5))


def bow(random: Random, frequency: float, seconds: float, vibrato: float, highest: float) -> Signal:
    """A bowed string moves as a sawtooth. The body colours each overtone anew as the pitch sways."""
    phase = sway(random, frequency, seconds, vibrato, 0.004)
    tone = np.zeros_like(phase)
    for number in range(1, min(int(highest / frequency), 28) + 1):
        tone += np.sin(number * phase + random.uniform(0, 0.6)) / number
    tone = equalise(tone + 0.02 * noise(random, seconds, 800, 5000), FIDDLE_BODY)
    bowed: Signal = tone / measure_power(tone) * 0.2 * (1 + 0.06 * wander(random, seconds, 4))
    return bowed


def fiddle(random: Random, frequency: float, seconds: float) -> Signal:
    seconds += 0.06
    return taper(bow(random, frequency, seconds, 0.005, 5500), min(0.07, seconds / 4), min(0.14, seconds / 2.5))


def viols(random: Random, frequency: float, seconds: float) -> Signal:
    """Three players on one long note."""
    seconds += 0.5
    players = [(0.0, bow(random, frequency * detuning, seconds, 0.002, 2200)) for detuning in (0.997, 1, 1.0035)]
    return taper(layer(*players) * 0.6, 0.45, 0.6)


def horn(random: Random, frequency: float, seconds: float) -> Signal:
    """The harder it is blown, the steeper the wave in its tube, and so the brighter the note."""
    seconds += 0.06
    phase = sway(random, frequency, seconds, 0.0015, 0.025)
    pressure = taper(
        envelope(seconds, (0, 1), (0.1, 1), (0.25, 0.82), (seconds + 0.25, 0.72)), 0.045, min(0.14, seconds / 2.5)
    )
    pressure *= 1 + 0.03 * wander(random, seconds, 12)
    tone = np.zeros_like(phase)
    for number in range(1, int(4500 / frequency) + 1):
        tone += np.sin(number * phase) * pressure ** (1 + 0.4 * number) / (1 + (number * frequency / 750) ** 2)
    return tone / measure_power(tone) * 0.22


def bell(random: Random, frequency: float, seconds: float) -> Signal:
    """A small bar of metal."""
    modes = [(frequency, 1, 0.6), (frequency * 2.76, 0.25, 0.2), (frequency * 5.4, 0.08, 0.07)]
    return normalise(layer((0, ring(modes, seconds + 1.8)), (0, burst(random, 3000, 9000, 0.002) * 0.1)), 0.6)


def drum(random: Random, frequency: float, seconds: float) -> Signal:
    """The modes of a round skin."""
    ratios = (1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5, 4.15)
    modes = [(frequency * ratio, random.uniform(0.7, 1) / ratio**1.2, 14 / frequency / ratio) for ratio in ratios]
    return normalise(layer((0, ring(modes, 0.9, sag=0.3)), (0, burst(random, 250, 2500, 0.012) * 0.7)))


def tambourine(random: Random, frequency: float, seconds: float) -> Signal:
    """Its jingles strike each other a few times."""
    strikes = []
    for start, level in ((0, 1), (0.014, 0.6), (0.033, 0.35)):
        modes = [(float(mode), level * random.uniform(0.3, 1), 0.035) for mode in random.uniform(4500, 11000, 14)]
        strikes += [(start, ring(modes, 0.25)), (start, burst(random, 5000, 11000, 0.02) * 5 * level)]
    return normalise(layer(*strikes), 0.6)
