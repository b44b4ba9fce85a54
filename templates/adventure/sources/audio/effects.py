"""What is heard in the world: steps, blows, spells, things and beasts."""

import numpy as np
from synth.files import Group
from synth.foley import creak, debris, iron, oof, outdoors, thud, voice, whoosh, wood
from synth.instruments import bell, harp, pitch, viols
from synth.landscape import bubble
from synth.signals import Random, Signal, burst, clock, envelope, layer, noise, normalise, reverberate, taper, turn, wander


def step(random: Random) -> Signal:
    heel = thud(random, random.uniform(95, 130), 0.014)
    return layer(
        (0, heel), (0.004, debris(random, 7, 0.07, 700, 3200) * 0.22), (0.045, burst(random, 300, 1500, 0.012) * 0.3)
    )


def stomp(random: Random) -> Signal:
    return outdoors(
        random, layer((0, thud(random, random.uniform(52, 64), 0.09)), (0.02, debris(random, 14, 0.35, 400, 2500) * 0.2))
    )


def swing(random: Random) -> Signal:
    return whoosh(random, random.uniform(0.2, 0.26), random.uniform(380, 520), random.uniform(1900, 2600))


def hit_flesh(random: Random) -> Signal:
    cut = burst(random, 1800, 7000, 0.022) * 0.9
    return outdoors(
        random, layer((0, thud(random, random.uniform(110, 150), 0.04)), (0, cut), (0.01, burst(random, 400, 1400, 0.03)))
    )


def hit_stone(random: Random) -> Signal:
    edge = iron(random, random.uniform(1400, 1900), 0.09) * 0.6
    grit = debris(random, 16, 0.4, 700, 4000) * 0.3
    return outdoors(
        random, layer((0, edge), (0, thud(random, 105, 0.04)), (0, burst(random, 500, 5000, 0.016)), (0.04, grit))
    )


def guard(random: Random) -> Signal:
    clang = iron(random, random.uniform(620, 760), 0.16)
    return outdoors(random, layer((0, wood(random, 210, 0.03) * 0.8), (0, clang), (0, iron(random, 2300, 0.06) * 0.3)))


def heal(random: Random) -> Signal:
    run = [(0.06 * index, harp(random, pitch(name), 0) * 0.7) for index, name in enumerate("G4 A4 D5 G5 A5 D6".split())]
    return reverberate(
        random, layer(*run, (0.38, bell(random, pitch("G6"), 0) * 0.5), (0, viols(random, pitch("D5"), 0.5) * 0.6)), 1.2, 0.5
    )


def roar_of_flame(random: Random, seconds: float, peak: float) -> Signal:
    flutter = np.exp(0.35 * wander(random, seconds, 22))
    swell = envelope(seconds, (0, 0), (peak, 1), (peak + 0.25, 0.45), (seconds, 0))
    air = normalise((noise(random, seconds, 70, 600) + 0.25 * noise(random, seconds, 800, 3500) * swell) * swell * flutter)
    return layer((0, air), (peak, debris(random, 26, seconds - peak, 1500, 6000) * 0.3))


def fire(random: Random) -> Signal:
    return outdoors(random, layer((0, roar_of_flame(random, 1.1, 0.08)), (0.03, thud(random, 68, 0.09) * 0.7)))


def ignite(random: Random) -> Signal:
    """The great lantern catches, and a chord rises out of the flame."""
    chord = [
        (0.5 + 0.11 * index, bell(random, pitch(name), 0.3) * 0.35) for index, name in enumerate("G4 D5 G5 B5 D6".split())
    ]
    strings = [(0.4, viols(random, pitch(name), 1.6) * 0.5) for name in ("G3", "D4", "B4")]
    return reverberate(
        random, layer((0, roar_of_flame(random, 2.4, 0.45)), (0.4, thud(random, 55, 0.16) * 0.6), *chord, *strings), 1.6, 0.4
    )


def slam(random: Random) -> Signal:
    rumble = noise(random, 1.2, 40, 220) * np.exp(-clock(1.2) / 0.3) * 0.25
    blow = layer((0, thud(random, random.uniform(48, 58), 0.16)), (0, burst(random, 200, 2600, 0.05)))
    return outdoors(random, layer((0, blow), (0, taper(rumble, 0.02, 0.3)), (0.05, debris(random, 60, 1, 300, 3200) * 0.35)))


def hurt(random: Random) -> Signal:
    return outdoors(random, oof(random))


def fall(random: Random) -> Signal:
    gear = debris(random, 9, 0.25, 900, 4000) * 0.2
    return outdoors(random, layer((0, thud(random, 88, 0.06)), (0.02, gear), (0.2, thud(random, 105, 0.035) * 0.45)))


def coins(random: Random) -> Signal:
    starts = np.sort(random.random(9)) ** 1.4 * 0.36
    return outdoors(
        random, layer(*[(start, iron(random, random.uniform(3000, 4800), 0.06) * (1 - 2 * start)) for start in starts])
    )


def chest(random: Random) -> Signal:
    latch = layer((0, iron(random, 1500, 0.02) * 0.6), (0, wood(random, 600, 0.012) * 0.6))
    return outdoors(random, layer((0, latch), (0.08, creak(random, 0.42, 50, 120) * 0.55), (0.5, wood(random, 170, 0.04))))


def pot(random: Random) -> Signal:
    shards = [
        (0.5 * share, wood(random, random.uniform(1300, 3400), 0.016) * 0.6 * (1 - share))
        for share in random.random(16) ** 1.8
    ]
    return outdoors(
        random, layer((0, wood(random, random.uniform(420, 520), 0.035)), (0, burst(random, 1200, 7000, 0.03)), *shards)
    )


def door(random: Random) -> Signal:
    shut = layer((0, wood(random, 120, 0.05)), (0, thud(random, 80, 0.05) * 0.6), (0.03, iron(random, 1300, 0.02) * 0.25))
    return outdoors(
        random, layer((0, iron(random, 1100, 0.02) * 0.4), (0.06, creak(random, 0.5, 95, 42) * 0.45), (0.6, shut))
    )


def howl(random: Random) -> Signal:
    seconds = 2.2
    tune = envelope(seconds, (0, 290), (0.25, 440), (0.5, 520), (1.3, 500), (1.5, 430), (seconds, 340))
    phase = turn(tune * (1 + 0.008 * wander(random, seconds, 14)))
    tone = np.sin(phase) + 0.3 * np.sin(2 * phase) + 0.08 * np.sin(3 * phase) + 0.02 * noise(random, seconds, 600, 2000)
    return reverberate(random, taper(tone, 0.3, 0.9), 1.6, 0.45)


def rattle(random: Random, seconds: float, tune: Signal, mouth: float, rate: float) -> Signal:
    """A voice that is broken up so many times a second."""
    flutter = 0.6 + 0.4 * np.sin(turn(rate * (1 + 0.2 * wander(random, seconds, 12))))
    return normalise(taper(voice(random, seconds, tune, mouth, 0.12, 0.5) * flutter, seconds / 6, seconds / 2.5))


def growl(random: Random) -> Signal:
    note = random.uniform(72, 90)
    return outdoors(random, rattle(random, 0.7, envelope(0.7, (0, note), (0.3, 1.45 * note), (0.7, note)), 0.8, 28))


def golem_roar(random: Random) -> Signal:
    tune = envelope(2, (0, 38), (0.5, 66), (1.2, 60), (2, 34))
    throat = rattle(random, 2, tune, 0.45, 17) + 0.6 * rattle(random, 2, 1.5 * tune, 0.7, 23)
    return reverberate(
        random,
        layer((0, throat), (0, creak(random, 0.7, 22, 50) * 0.3), (0.3, debris(random, 60, 1.7, 250, 2000) * 0.3)),
        1.5,
        0.4,
    )


def cluck(random: Random) -> Signal:
    note = random.uniform(330, 390)

    def call(seconds: float, peak: float) -> Signal:
        tune = envelope(seconds, (0, note), (seconds / 3, note * peak), (seconds, note * peak * 0.85))
        return normalise(taper(voice(random, seconds, tune, 1.5, 0.05), 0.006, seconds / 2))

    count = int(random.integers(2, 4))
    return outdoors(
        random,
        layer(*[(0.14 * index, call(0.06, 1.1) * 0.7) for index in range(count)], (0.14 * count + 0.03, call(0.24, 1.9))),
    )


def squelch(random: Random) -> Signal:
    bubbles = [(random.uniform(0, 0.22), bubble(random.uniform(180, 700)) * random.uniform(0.4, 1)) for _ in range(12)]
    slap = layer((0, thud(random, 140, 0.02) * 0.8), (0, burst(random, 700, 2600, 0.03) * 0.7))
    return outdoors(random, layer((0, slap), *bubbles))


GROUPS = [
    Group("step", step, 0.13, variants=4, pitch_spread=0.1, priority=10, limit=3),
    Group("stomp", stomp, 0.6, variants=2, pitch_spread=0.06),
    Group("swing", swing, 0.45, variants=3, pitch_spread=0.1),
    Group("hit_flesh", hit_flesh, 0.7, variants=3, pitch_spread=0.08),
    Group("hit_stone", hit_stone, 0.7, variants=2, pitch_spread=0.08),
    Group("guard", guard, 0.55, variants=2, pitch_spread=0.05),
    Group("heal", heal, 0.55),
    Group("fire", fire, 0.8, pitch_spread=0.06),
    Group("slam", slam, 0.95, pitch_spread=0.06),
    Group("hurt", hurt, 0.4, variants=3, pitch_spread=0.08),
    Group("fall", fall, 0.6, pitch_spread=0.08),
    Group("coins", coins, 0.4, variants=2, pitch_spread=0.04),
    Group("chest", chest, 0.6),
    Group("pot", pot, 0.6, variants=2, pitch_spread=0.08),
    Group("door", door, 0.55),
    Group("howl", howl, 0.4, pitch_spread=0.08, limit=2),
    Group("growl", growl, 0.5, variants=2, pitch_spread=0.08, limit=2),
    Group("cluck", cluck, 0.3, variants=2, pitch_spread=0.08, priority=30, limit=2),
    Group("squelch", squelch, 0.55, variants=2, pitch_spread=0.12),
    Group("golem_roar", golem_roar, 0.95, limit=1),
    Group("ignite", ignite, 0.85, limit=1),
]
