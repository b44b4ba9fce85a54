"""Loops for each place and hour. Each has two channels, and no seam."""

import numpy as np
from synth.files import Group
from synth.landscape import birds, bubble, whistle
from synth.signals import RATE, Random, Signal, add, burst, fold, layer, noise, normalise, reverberate, wander


def draught(random: Random, seconds: int, low: float, high: float, changes_a_second: float = 0.4) -> Signal:
    sides = [
        noise(random, seconds, low, high, loops=True) * np.exp(0.35 * wander(random, seconds, changes_a_second))
        for _ in range(2)
    ]
    return np.array(sides)


def day(random: Random) -> Signal:
    song = normalise(birds(random))
    return song + 0.02 * draught(random, song.shape[1] // RATE, 90, 500)


def night(random: Random) -> Signal:
    """Crickets, each at its own pace, and an owl."""
    seconds = 14
    field = np.zeros((2, (seconds + 2) * RATE))
    for frequency, count, level, pan in ((4300, 26, 0.3, -0.6), (4700, 31, 0.18, 0.7), (3900, 19, 0.12, 0.1)):
        chirp = layer(*[(0.034 * pulse, whistle(0.022, frequency, frequency * 0.98)) for pulse in range(4)])
        for index in range(count):
            add(field, (index + random.uniform(0, 0.12)) * seconds / count, chirp * level * random.uniform(0.6, 1), pan)
    for start, length in ((5, 0.45), (6.1, 0.12), (6.4, 0.7)):
        add(field, start, whistle(length, 390, 420, 400, 370) * 0.3, -0.3)
    return fold(reverberate(random, field, 1.2, 0.4), seconds) + 0.012 * draught(random, seconds, 80, 400)


def cave(random: Random) -> Signal:
    """Drips in a great hollow."""
    seconds = 14
    drips = np.zeros((2, (seconds + 1) * RATE))
    for start in random.uniform(0, seconds, 15):
        add(drips, start, bubble(random.uniform(700, 1900)) * random.uniform(0.25, 1), random.uniform(-0.9, 0.9))
    return fold(reverberate(random, drips, 3, 1.1), seconds) + 0.04 * draught(random, seconds, 45, 170)


def hearth(random: Random) -> Signal:
    seconds = 9
    crackles = np.zeros((2, (seconds + 1) * RATE))
    for start in random.uniform(0, seconds, 190):
        frequency = random.uniform(700, 4000)
        snap = burst(random, frequency, 2 * frequency, random.uniform(0.001, 0.005))
        add(crackles, start, snap * (0.08 + random.random() ** 5), random.uniform(-0.4, 0.4))
    return fold(reverberate(random, crackles, 0.3, 0.2), seconds) + 0.035 * draught(random, seconds, 60, 320, 5)


GROUPS = [
    Group(f"ambience/{make.__name__}", make, gain, loops=True, bus="ambience")
    for make, gain in ((day, 0.25), (night, 0.16), (cave, 0.35), (hearth, 0.35))
]
