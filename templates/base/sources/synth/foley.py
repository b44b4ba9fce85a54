"""Work, battle, and the signals that answer the player."""

import numpy as np

from .instruments import bell, drum, harp, horn, lute, pitch, string
from .signals import (
    RATE,
    Random,
    Signal,
    burst,
    clock,
    envelope,
    equalise,
    layer,
    noise,
    normalise,
    resonances,
    reverberate,
    ring,
    taper,
    turn,
    wander,
)


def outdoors(random: Random, signal: Signal) -> Signal:
    return reverberate(random, signal, 0.6, 0.14)


def wood(random: Random, frequency: float, decay: float) -> Signal:
    ratios = np.array([1, 1.6, 2.3, 3.1, 4.4, 6.1]) * random.uniform(0.92, 1.08, 6)
    modes = [(frequency * ratio, random.uniform(0.5, 1) / ratio**0.6, decay / ratio**0.6) for ratio in ratios]
    return normalise(layer((0, ring(modes, decay * 8)), (0, burst(random, frequency * 2, 6000, 0.004) * 2)))


def iron(random: Random, frequency: float, decay: float) -> Signal:
    ratios = np.array([1, 1.47, 2.09, 2.76, 3.9]) * random.uniform(0.97, 1.03, 5)
    return normalise(
        ring([(frequency * ratio, random.uniform(0.4, 1) / ratio, decay / ratio) for ratio in ratios], decay * 7)
    )


def thud(random: Random, frequency: float, decay: float) -> Signal:
    body = ring([(frequency, 1, decay), (frequency * 1.9, 0.5, decay / 2)], decay * 7, sag=0.7)
    return normalise(layer((0, body), (0, burst(random, frequency * 1.5, 900, decay / 2) * 1.4)))


def whoosh(random: Random, seconds: float, low: float, high: float) -> Signal:
    """Air around something that passes, and so falls in pitch."""
    share = clock(seconds) / seconds
    air = noise(random, seconds, high / 1.6, high) * (1 - share) + noise(random, seconds, low, low * 1.6) * share
    return normalise(air * np.sin(np.pi * share**0.7) ** 2)


def debris(random: Random, count: int, seconds: float, low: float, high: float) -> Signal:
    """Chips that land ever more rarely and softly."""
    chips = []
    for share in random.random(count) ** 1.8:
        frequency = low * (high / low) ** random.random()
        chip = burst(random, frequency, frequency * 1.8, random.uniform(0.003, 0.012))
        chips.append((share * seconds, chip * random.uniform(0.3, 1) * np.exp(-2.5 * share)))
    return normalise(layer(*chips))


def creak(random: Random, seconds: float, first_rate: float, last_rate: float) -> Signal:
    """Timber that sticks and slips so many times a second."""
    rate = envelope(seconds, (0, first_rate), (seconds, last_rate)) * (1 + 0.12 * wander(random, seconds, 25))
    slips = np.diff(np.floor(turn(rate) / (2 * np.pi)), prepend=0)
    size = random.uniform(0.85, 1.15)
    timber = resonances((380 * size, 30, 1), (720 * size, 45, 0.8), (1350 * size, 80, 0.5))
    return normalise(taper(equalise(slips, timber), seconds / 3, seconds / 4))


def chop(random: Random) -> Signal:
    blow = wood(random, random.uniform(260, 360), 0.035)
    splinters = debris(random, 9, 0.13, 1400, 4500) * 0.35
    return outdoors(random, layer((0, blow), (0, thud(random, 130, 0.025) * 0.5), (0.008, splinters)))


def mine(random: Random) -> Signal:
    pick = iron(random, random.uniform(1750, 2300), 0.07) * 0.6
    stone = layer((0, burst(random, 600, 5000, 0.012)), (0.05, debris(random, 12, 0.35, 900, 4000) * 0.22))
    return outdoors(random, layer((0, pick), (0, stone), (0, thud(random, 170, 0.018) * 0.45)))


def hammer(random: Random) -> Signal:
    plank = wood(random, random.uniform(430, 560), 0.03)
    nail = iron(random, random.uniform(2600, 3300), 0.02) * 0.25
    return outdoors(random, layer((0, plank), (0, nail), (0, thud(random, 180, 0.025) * 0.5), (0.075, plank * 0.14)))


def spear(random: Random) -> Signal:
    shield = layer((0, wood(random, random.uniform(190, 290), 0.03)), (0, burst(random, 2500, 8000, 0.025) * 0.4))
    point = iron(random, random.uniform(1100, 1700), 0.1) * random.uniform(0.3, 0.7)
    return outdoors(random, layer((0, whoosh(random, 0.1, 600, 2000) * 0.25), (0.07, shield), (0.072, point)))


def bow(random: Random) -> Signal:
    twang = normalise(string(random.uniform(135, 175), 0.35, 0.42, 0.9, 0.06))
    flight = whoosh(random, 0.3, 1300, 4200) * 0.3
    return outdoors(random, layer((0, twang), (0, wood(random, 620, 0.008) * 0.45), (0.015, flight)))


def arrow_hit(random: Random) -> Signal:
    time = clock(0.25)
    shaft = noise(random, 0.25, 350, 900) * np.sin(np.pi * random.uniform(38, 55) * time) ** 4 * np.exp(-time / 0.06)
    point = wood(random, random.uniform(480, 700), 0.012) * 0.7
    return outdoors(random, layer((0, thud(random, 190, 0.018)), (0, point), (0.01, taper(shaft, 0.005, 0.05) * 0.14)))


def catapult(random: Random) -> Signal:
    release = layer((0, wood(random, 700, 0.012) * 0.5), (0.01, creak(random, 0.2, 45, 130) * 0.45))
    arm = layer((0, wood(random, random.uniform(115, 145), 0.08)), (0, thud(random, 70, 0.09) * 0.8))
    rattle = [(0.28 + 0.08 * step, wood(random, random.uniform(200, 330), 0.025) * 0.25 / (step + 1)) for step in range(3)]
    return outdoors(random, layer((0, release), (0.05, whoosh(random, 0.7, 220, 900) * 0.4), (0.18, arm), *rattle))


def boulder_hit(random: Random) -> Signal:
    blow = layer((0, thud(random, random.uniform(55, 72), 0.13)), (0, burst(random, 200, 2800, 0.045) * 0.9))
    return outdoors(random, layer((0, blow), (0.03, debris(random, 45, 0.9, 350, 3500) * 0.4)))


def voice(
    random: Random, seconds: float, tune: Signal, mouth: float, roughness: float = 0.025, breath: float = 0.12
) -> Signal:
    """Pulses at the pitches of `tune`, through the resonances of a mouth. Above 1, `mouth` is smaller than a man's."""
    phase = turn(tune * (1 + roughness * wander(random, seconds, 90)))
    pulses = noise(random, seconds, 300, 3000) * breath
    for number in range(1, 24):
        pulses += np.sin(number * phase) / number
    return equalise(pulses, resonances((560 * mouth, 70, 1), (1000 * mouth, 90, 0.7), (2500 * mouth, 150, 0.25)))


def oof(random: Random) -> Signal:
    """A short cry that falls in pitch."""
    seconds, note, mouth = random.uniform(0.24, 0.34), random.uniform(125, 175), random.uniform(0.92, 1.12)
    vowel = voice(random, seconds, envelope(seconds, (0, note), (0.05, note * 1.15), (seconds, note * 0.62)), mouth)
    return normalise(taper(vowel * np.exp(-clock(seconds) / 0.2), 0.02, 0.12))


def death(random: Random) -> Signal:
    cry = oof(random)
    fall = layer((0, thud(random, 95, 0.05) * 0.7), (0.02, debris(random, 8, 0.2, 900, 4000) * 0.15))
    return outdoors(random, layer((0, cry * 0.8), (0.45, fall)))


def collapse(random: Random) -> Signal:
    rumble = noise(random, 2.6, 45, 260) * envelope(2.6, (0, 0), (0.35, 0.1), (0.55, 0.3), (1.3, 0.12), (2.6, 0))
    beams = [
        (0.25 + 1.4 * share, wood(random, random.uniform(110, 420), 0.05) * (0.7 - 0.55 * share))
        for share in random.random(16) ** 1.5
    ]
    stones = debris(random, 150, 2.0, 300, 3500) * 0.5
    groan = creak(random, 0.5, 70, 28) * 0.5
    return outdoors(random, layer((0, groan), (0, rumble), (0.45, thud(random, 55, 0.16)), (0.4, stones), *beams))


def damped(random: Random, name: str) -> Signal:
    """A note of the lute, stopped by the hand. The signals keep to D and A, which suit every track."""
    return taper(lute(random, pitch(name), 0)[: RATE // 4], 0.001, 0.2)


def select(random: Random) -> Signal:
    note = damped(random, "A4")
    return outdoors(random, layer((0, wood(random, 900, 0.008) * 0.4), (0, note)))


def order(random: Random) -> Signal:
    first, second = damped(random, "A3"), damped(random, "D4")
    return outdoors(random, layer((0, drum(random, 190, 0) * 0.5), (0, first * 0.7), (0.07, second)))


def trained(random: Random) -> Signal:
    call = layer((0, horn(random, pitch("A3"), 0.12)), (0.16, horn(random, pitch("D4"), 0.4)))
    return reverberate(random, layer((0, call), (0.16, drum(random, 130, 0) * 0.25)), 1.1, 0.3)


def built(random: Random) -> Signal:
    knocks = [(0.13 * step, wood(random, 480, 0.025) * 0.7) for step in range(2)]
    chord = [(0.28 + 0.07 * step, harp(random, pitch(name), 0)) for step, name in enumerate("D4 A4 D5 E5".split())]
    return reverberate(random, layer(*knocks, *chord, (0.56, bell(random, pitch("A5"), 0) * 0.7)), 1.1, 0.3)


def alarm(random: Random) -> Signal:
    notes = [(0, "D4", 0.16), (0.2, "A4", 0.3), (0.56, "D4", 0.16), (0.76, "A4", 0.8)]
    horns = [(start, horn(random, pitch(name), length)) for start, name, length in notes]
    below = [(start, horn(random, pitch(name) / 2.006, length) * 0.6) for start, name, length in notes]
    return reverberate(random, layer(*horns, *below, (0.76, drum(random, 75, 0) * 0.5)), 1.6, 0.4)


def refuse(random: Random) -> Signal:
    first, second = (normalise(string(pitch(name), 0.3, 0.2, 1, 0.07)) for name in ("Eb3", "A2"))
    return outdoors(random, layer((0, first), (0, wood(random, 300, 0.015) * 0.4), (0.12, second)))
