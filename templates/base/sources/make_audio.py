"""Makes the sounds of menus."""

from pathlib import Path

from synth.files import Group, Recorder
from synth.instruments import bell, harp, pitch
from synth.signals import Random, Signal, burst, layer, reverberate, ring


def tap(random: Random, frequency: float) -> Signal:
    """On a small block of wood."""
    frequency *= random.uniform(0.98, 1.02)
    modes = [(frequency, 1, 0.018), (frequency * 2.57, 0.35, 0.008), (frequency / 2.9, 0.4, 0.014)]
    return layer((0, ring(modes, 0.15)), (0, burst(random, 1500, 6000, 0.0015) * 0.5))


def click(random: Random) -> Signal:
    return reverberate(random, layer((0, tap(random, 880)), (0.035, tap(random, 1320) * 0.45)), 0.25, 0.12)


def hover(random: Random) -> Signal:
    return tap(random, 1560)


def back(random: Random) -> Signal:
    return reverberate(random, layer((0, tap(random, 780) * 0.7), (0.06, tap(random, 520))), 0.25, 0.12)


def achievement(random: Random) -> Signal:
    run = [(0.075 * step, harp(random, pitch(name), 0.3)) for step, name in enumerate("D4 A4 D5 F#5 A5".split())]
    chime = [(0.4, bell(random, pitch("D6"), 0.2)), (0.55, bell(random, pitch("A6"), 0.2) * 0.5)]
    return reverberate(random, layer(*run, *chime), 1.4, 0.35)


GROUPS = [
    Group("interface/click", click, 0.45, variants=3, bus="interface", is_everywhere=True),
    Group("interface/hover", hover, 0.12, variants=2, limit=2, bus="interface", is_everywhere=True),
    Group("interface/back", back, 0.45, variants=2, bus="interface", is_everywhere=True),
    Group("interface/achievement", achievement, 0.6, limit=1, bus="interface", is_everywhere=True),
]

if __name__ == "__main__":
    recorder = Recorder(Path(__file__).resolve().parent.parent)
    for group in GROUPS:
        recorder.write_group(group)
