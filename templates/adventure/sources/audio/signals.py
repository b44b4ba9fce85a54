"""The chimes and fanfares that answer the player. They keep to G, as the music does."""

from synth.files import Group
from synth.foley import thud, whoosh
from synth.instruments import Instrument, bell, drum, flute, harp, horn, pitch, viols
from synth.signals import Random, Signal, layer, reverberate, ring


def phrase(random: Random, instrument: Instrument, beat: float, notes: str) -> Signal:
    """A note is its name and, after a colon, how many beats of `beat` seconds it lasts."""
    played, start = [], 0.0
    for word in notes.split():
        name, _, beats = word.partition(":")
        seconds = beat * float(beats or 1)
        played.append((start, instrument(random, pitch(name), 0.9 * seconds)))
        start += seconds
    return layer(*played)


def blip(random: Random) -> Signal:
    """For each few letters of speech."""
    return ring([(pitch("D5"), 1, 0.016), (pitch("D6"), 0.25, 0.008)], 0.08)


def pickup(random: Random) -> Signal:
    return reverberate(
        random, layer((0, phrase(random, harp, 0.07, "D5 G5")), (0.14, bell(random, pitch("D6"), 0))), 0.6, 0.2
    )


def quest(random: Random) -> Signal:
    parts = [(0, phrase(random, harp, 0.06, "G3 D4 G4 B4") * 0.5), (0.1, phrase(random, flute, 0.15, "D5 G5 A5 B5:4"))]
    return reverberate(random, layer(*parts, (0.55, bell(random, pitch("G6"), 0) * 0.3)), 1.2, 0.35)


def level_up(random: Random) -> Signal:
    run = phrase(random, harp, 0.05, "G4 B4 D5 G5 B5 D6") * 0.6
    horns = [(0.3, phrase(random, horn, 0.11, notes)) for notes in ("D4 D4 G4:6", "B3 B3 D4:6")]
    return reverberate(random, layer((0, run), *horns, (0.52, phrase(random, bell, 0.09, "G6 D6 B6") * 0.45)), 1.2, 0.35)


def encounter(random: Random) -> Signal:
    stabs = [(0.22, phrase(random, horn, 0.12, notes)) for notes in ("E3 E3 F3:4", "B3 B3 C4:4", "E4 E4 F4:4")]
    drums = [(start, drum(random, 70, 0) * 0.7) for start in (0.22, 0.34, 0.46)]
    return reverberate(random, layer((0, whoosh(random, 0.3, 500, 3000) * 0.5), *stabs, *drums), 1.1, 0.3)


def victory(random: Random) -> Signal:
    voices = ("D4 G4 A4 B4:2 G4 C5:2 A4 B4:7", "B3 D4 F#4 G4:2 D4 E4:2 F#4 G4:7", "G3:3 G3:3 A3:2 D3 G3:7")
    horns = [(0, phrase(random, horn, 0.14, notes) * level) for notes, level in zip(voices, (1, 0.6, 0.6))]
    drums = [(0.14 * beat, drum(random, 98, 0) * 0.4) for beat in (3, 6, 8, 9)]
    return reverberate(random, layer(*horns, *drums, (1.26, phrase(random, harp, 0.05, "G4 B4 D5 G5 B5") * 0.4)), 1.4, 0.35)


def defeat(random: Random) -> Signal:
    strings = [(0, phrase(random, viols, 0.4, notes) * 0.7) for notes in ("G3:2 F#3:2 G3:4", "C3:2 B2:2 E3:4")]
    lament = phrase(random, flute, 0.4, "E5 C5 B4 D#4 E4:4")
    return reverberate(random, layer((0, thud(random, 60, 0.15) * 0.4), (0, lament), *strings), 1.8, 0.4)


GROUPS = [
    Group("blip", blip, 0.14, pitch_spread=0.07, limit=2, bus="interface", is_everywhere=True),
    *(
        Group(make.__name__, make, gain, limit=1, bus="interface", is_everywhere=True)
        for make, gain in ((pickup, 0.45), (quest, 0.5), (level_up, 0.55), (encounter, 0.65), (victory, 0.6), (defeat, 0.55))
    ),
]
