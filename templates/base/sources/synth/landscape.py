"""Loops for the landscape. Each has two channels, and no seam."""

import numpy as np

from .signals import RATE, Random, Signal, add, clock, envelope, fold, layer, noise, reverberate, taper, turn, wander


def whistle(seconds: float, *frequencies: float) -> Signal:
    """Glides through them evenly."""
    times = np.linspace(0, seconds, len(frequencies))
    phase = turn(envelope(seconds, *zip(times, frequencies)))
    return taper(np.sin(phase) + 0.06 * np.sin(2 * phase), seconds / 3, seconds / 2)


def warbler(random: Random) -> Signal:
    """A fluted phrase that is never the same."""
    notes, start = [], 0.0
    for _ in range(random.integers(4, 8)):
        seconds, frequency = random.uniform(0.07, 0.22), random.uniform(1800, 3000)
        notes.append((start, whistle(seconds, *(frequency * random.uniform(0.85, 1.2, 4))) * random.uniform(0.5, 1)))
        start += seconds + random.uniform(0.02, 0.08)
    return layer(*notes)


def finch(random: Random) -> Signal:
    """A falling trill with a flourish."""
    count, top = int(random.integers(9, 14)), random.uniform(4600, 5200)
    trill = [(0.075 * step, whistle(0.05, top - 90 * step, 3300 - 60 * step) * (0.2 + 0.04 * step)) for step in range(count)]
    return layer(*trill, (0.075 * count + 0.03, whistle(0.2, 2800, 4400, 3600, 2500) * 0.6))


def tit(random: Random) -> Signal:
    """Two notes, over and over."""
    high = random.uniform(4000, 4400)
    call = layer((0, whistle(0.09, high * 1.04, high)), (0.13, whistle(0.12, high * 0.76, high * 0.74)))
    return layer(*[(0.36 * step, call * 0.45) for step in range(random.integers(3, 6))])


def dove(random: Random) -> Signal:
    coos = [(0, 0.22), (0.32, 0.5), (1.0, 0.25)]
    return layer(*[(start, whistle(seconds, 480, 540, 520, 470) * 0.25) for start, seconds in coos])


def birds(random: Random) -> Signal:
    seconds = 32
    wood = np.zeros((2, (seconds + 4) * RATE))
    for song, count, pan in ((warbler, 6, -0.5), (warbler, 3, 0.7), (finch, 4, 0.4), (tit, 3, -0.8), (dove, 2, 0.1)):
        for turn_to_sing in range(count):
            start = (turn_to_sing + random.uniform(0, 0.8)) * seconds / count
            add(wood, start, song(random) * random.uniform(0.35, 1), pan)
    leaves = np.array([noise(random, seconds, 900, 4500, loops=True) for _ in range(2)])
    heard: Signal = fold(reverberate(random, wood, 1.5, 0.5), seconds) + leaves * 0.005 * np.exp(
        0.4 * wander(random, seconds, 0.4)
    )
    return heard


def wind(random: Random) -> Signal:
    """The stronger a gust, the higher the bands that it stirs."""
    seconds = 24
    gusts = 0.3 * wander(random, seconds, 0.3) + 0.08 * wander(random, seconds, 1.5)
    air = np.zeros((2, seconds * RATE))
    for side in range(2):
        local = np.roll(gusts, side * RATE // 3)
        for low, high, level, response in (
            (70, 260, 1, 0.6),
            (260, 620, 0.6, 1.3),
            (620, 1400, 0.2, 1.9),
            (1800, 5000, 0.04, 2.2),
        ):
            air[side] += level * noise(random, seconds, low, high, loops=True) * np.exp(response * local)
    return air


def bubble(frequency: float) -> Signal:
    """It rings at a pitch set by its size, which climbs as it nears the surface."""
    decay = 9 / frequency
    time = clock(decay * 6)
    return taper(np.sin(turn(frequency * (1 + 0.09 * time / decay))) * np.exp(-time / decay), 0.001, decay)


def water(random: Random) -> Signal:
    """A brook is bubbles."""
    seconds = 14
    brook = np.zeros((2, (seconds + 1) * RATE))
    for _ in range(seconds * 260):
        frequency = 380 * 9 ** random.random()
        level = random.random() ** 3 * (500 / frequency) ** 0.4
        add(brook, random.uniform(0, seconds), bubble(frequency) * level, random.uniform(-0.8, 0.8))
    flow = np.array([noise(random, seconds, 250, 2600, loops=True) for _ in range(2)])
    heard: Signal = fold(reverberate(random, brook, 0.4, 0.3), seconds) + flow * 0.04 * np.exp(
        0.2 * wander(random, seconds, 1)
    )
    return heard
