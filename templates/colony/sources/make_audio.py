"""Makes the game's sounds and music. synth/score.py explains the notation."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from synth import foley, landscape
from synth.ensemble import BASS, BELLS, CELLO, DRUM, FIDDLE, FLUTE, HARP, HORN, LOW_FIDDLE, LUTE, SOLO_HARP, SOLO_LUTE
from synth.ensemble import SECOND_HORN, TABOR, TAMBOURINE, VIOLS, close, vamp
from synth.files import Group, Recorder
from synth.score import Band, Strain
from synth.signals import RATE, Random, Signal, add, burst, clock, fold, layer, noise, wander

# A shanty in D, in six-eight.
OPENING = Strain("A4:2 A4 D5:2 E5 | F#5:2 E5 D5:3 | B4:2 D5 G5:2 F#5 | E5:5 r", "D D G A")
VERSE = OPENING + Strain("F#5:2 G5 A5:2 F#5 | G5:2 F#5 E5:2 D5 | B4:2 D5 E5:2 C#5 | A4:5 r", "D Em G A")
REFRAIN = OPENING + Strain("F#5:2 A5 B5:2 A5 | G5:2 E5 B4:3 | A4:2 C#5 F#5:2 E5 | D5:5 r", "Bm Em A D")


def shanty() -> Signal:
    band = Band(11, 6, 0.25)
    band.then(vamp("D A"), 0.8)
    band.figure(LUTE, "0:2 234 2:2 234")
    for strain, soloist in ((VERSE, FLUTE), (REFRAIN, FIDDLE), (REFRAIN, HORN)):
        band.then(strain, 0.9)
        band.melody(soloist, graces=soloist is FLUTE)
        band.figure(LUTE, "0:2 234 2:2 234")
        band.figure(BASS, "0:3 2:3")
        band.beat(TABOR, "A2", "7:2 3 5:2 3")
    band.melody(BELLS)
    band.figure(VIOLS, "24:6")
    close(band, "D")
    return band.finish(0.08)


def work_song() -> Signal:
    """An unhurried tune in G."""
    opening = Strain("G4:2 B4 D5 G5:3 F#5 | E5:2 C5:2 G4:4 | A4:2 C5 E5 A5:2 G5 E5 | F#5:2 D5:5 r", "G C Am D")
    question = opening + Strain("B4:3 C5 D5:2 B4:2 | E5:3 D5 B4:4 | C5:2 E5:2 D5 C5 B4:2 | A4:6 r:2", "G Em C D")
    answer = opening + Strain("G5:3 F#5 E5:2 B4:2 | C5:3 D5 E5:2 G5:2 | D5:2 C5 B4 A4:2 F#4:2 | G4:6 r:2", "Em C D G")
    middle = Strain(
        "E5:4 G5:2 E5:2 | D5:4 B4:4 | C5:2 B4 A4 E5:4 | F#5:2 E5 D5 A4:4 |"
        "E5:4 G5:2 B5:2 | A5:2 G5:2 E5:4 | C5:2 E5:2 A5:2 G5:2 | F#5:6 r:2",
        "C G Am D Em C Am D",
    )
    band = Band(12, 8, 0.33)
    band.then(vamp("G C"), 0.8)
    band.figure(HARP, "0 2 3 4 5 4 3 2")
    for strain, soloist in ((question, SOLO_LUTE), (answer, FLUTE), (middle, SOLO_HARP), (answer, FIDDLE)):
        band.then(strain, 0.85)
        band.melody(soloist, graces=soloist is FLUTE)
        band.figure(VIOLS if strain is middle else HARP, "024:8" if strain is middle else "0 2 3 4 5 4 3 2")
        band.figure(BASS, "0:4 2:4")
    band.second_voice(LOW_FIDDLE)
    close(band, "G")
    return band.finish(0.06)


def raid() -> Signal:
    """The shanty in the minor, driven hard."""
    opening = Strain("A4:2 A4 D5:2 E5 | F5:2 E5 D5:3 | Bb4:2 D5 G5:2 F5 | E5:5 r", "Dm Dm Gm A")
    verse = opening + Strain("F5:2 G5 A5:2 F5 | G5:2 F5 E5:2 C5 | Bb4:2 D5 F5:2 E5 | C#5:5 r", "F C Bb A")
    refrain = opening + Strain("F5:2 A5 Bb5:2 A5 | G5:2 D5 Bb4:3 | A4:2 C#5 F5:2 E5 | D5:5 r", "Bb Gm A Dm")
    band = Band(13, 6, 0.18)
    for strain, soloist in ((vamp("Dm Dm Dm Dm"), None), (verse, HORN), (refrain, HORN), (verse, FIDDLE), (refrain, FIDDLE)):
        band.then(strain)
        band.figure(CELLO, "0:2 0 2 0 2")
        band.beat(DRUM, "A1", "9:2 5 8:3", fill="9 6 6 8 7 9")
        if soloist:
            band.melody(soloist)
            band.second_voice(SECOND_HORN)
            band.beat(TAMBOURINE, "C4", "r:3 7:2 4")
    return band.finish(0.09, 1.6)


def lament() -> Signal:
    band = Band(14, 6, 0.5)
    band.then(Strain("A4:2 A4 D5:2 E5 | F5:2 E5 D5:3 | Bb4:3 G4:3 | A4:3 C#5:3", "Dm Dm Gm A"), 0.8)
    band.melody(LOW_FIDDLE)
    band.figure(HARP, "0 2 4:4")
    close(band, "Dm")
    return band.finish(0.06, 2.8)


def surf(random: Random) -> Signal:
    """Each wave swells as a rumble, and draws back as a hiss."""
    seconds = 14
    sea = np.zeros((2, seconds * RATE))
    for side in range(2):
        swell = np.sin(np.pi * (clock(seconds) / 7 + 0.04 * side)) ** 4
        sea[side] = noise(random, seconds, 90, 600, loops=True) * (0.3 + swell)
        sea[side] += noise(random, seconds, 900, 4500, loops=True) * (0.03 + 0.3 * np.roll(swell, RATE))
    return sea


def fire(random: Random) -> Signal:
    seconds = 6
    cracks = np.zeros((seconds + 1) * RATE)
    for start in random.uniform(0, seconds, 70):
        add(cracks, start, burst(random, 1200, 6000, random.uniform(0.001, 0.005)) * random.random() ** 2)
    roar = noise(random, seconds, 80, 450, loops=True) * 0.03 * np.exp(0.3 * wander(random, seconds, 4))
    crackling: Signal = fold(cracks, seconds) + roar
    return crackling


def rustle(random: Random) -> Signal:
    return foley.outdoors(random, foley.debris(random, 40, 0.35, 1800, 6000))


def timber(random: Random) -> Signal:
    groan = foley.creak(random, 0.35, 80, 30) * 0.5
    return layer((0, groan), (0.25, rustle(random) * 0.5), (0.3, foley.thud(random, 70, 0.09)))


def dig(random: Random) -> Signal:
    return foley.outdoors(random, layer((0, foley.thud(random, 140, 0.02)), (0, foley.debris(random, 14, 0.2, 500, 2500))))


def drop(random: Random) -> Signal:
    return foley.outdoors(random, layer((0, foley.thud(random, 120, 0.03)), (0.04, foley.wood(random, 300, 0.02) * 0.4)))


def sling(random: Random) -> Signal:
    return foley.outdoors(random, foley.whoosh(random, 0.22, 500, 2400))


def ignite(random: Random) -> Signal:
    return layer((0, foley.whoosh(random, 1.4, 120, 900)), (0.2, foley.debris(random, 60, 1.5, 1200, 6000) * 0.3))


def signal(name: str, make: Callable[[Random], Signal], gain: float) -> Group:
    return Group(name, make, gain, limit=2, bus="interface", is_everywhere=True)


GROUPS = [
    Group("chop", foley.chop, 0.45, variants=3, pitch_spread=0.07, priority=30, limit=3),
    Group("mine", foley.mine, 0.35, variants=3, pitch_spread=0.06, priority=30, limit=3),
    Group("hammer", foley.hammer, 0.4, variants=3, pitch_spread=0.06, priority=30, limit=3),
    Group("dig", dig, 0.25, variants=2, pitch_spread=0.1, priority=25, limit=2),
    Group("drop", drop, 0.25, variants=2, pitch_spread=0.1, priority=25, limit=2),
    Group("rustle", rustle, 0.25, variants=2, pitch_spread=0.1, priority=25, limit=2),
    Group("timber", timber, 0.55, variants=2, pitch_spread=0.08, priority=40, limit=2),
    Group("sling", sling, 0.3, variants=2, pitch_spread=0.12, priority=45),
    Group("stone_hit", foley.arrow_hit, 0.45, variants=2, pitch_spread=0.1, priority=45),
    Group("blow", foley.spear, 0.55, variants=3, pitch_spread=0.08, priority=50),
    Group("death", foley.death, 0.5, variants=3, pitch_spread=0.06, priority=70, limit=3),
    Group("collapse", foley.collapse, 0.8, pitch_spread=0.08, priority=75, limit=2),
    signal("select", foley.select, 0.3),
    signal("order", foley.order, 0.35),
    signal("refuse", foley.refuse, 0.45),
    signal("good_news", foley.built, 0.5),
    signal("warning", foley.trained, 0.5),
    signal("alarm", foley.alarm, 0.7),
    signal("ignite", ignite, 0.8),
    Group("ambience/birds", landscape.birds, 0.18, loops=True, bus="ambience"),
    Group("ambience/surf", surf, 0.22, loops=True, bus="ambience"),
    Group("ambience/fire", fire, 0.14, loops=True, bus="ambience", limit=2),
]
TRACKS = {"shanty": shanty, "work_song": work_song, "raid": raid, "lament": lament}

if __name__ == "__main__":
    recorder = Recorder(Path(__file__).resolve().parent.parent)
    for group in GROUPS:
        recorder.write_group(group)
    for name, compose in TRACKS.items():
        recorder.write_sound(f"audio/music/{name}.ogg", compose(), 0)
