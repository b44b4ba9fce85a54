"""The tunes, and how the band plays them. synth/score.py explains the notation. Each is a loop."""

from synth.ensemble import (
    BASS,
    BELLS,
    CELLO,
    DRUM,
    FIDDLE,
    FLUTE,
    HARP,
    HORN,
    LOW_FIDDLE,
    LUTE,
    SECOND_HORN,
    SOLO_HARP,
    SOLO_LUTE,
    TABOR,
    TAMBOURINE,
    VIOLS,
    vamp,
)
from synth.instruments import bell, flute
from synth.score import Band, Player, Strain
from synth.signals import Signal

SOLO_BELLS = Player(bell, 0.55, 0.2)
LOW_FLUTE = Player(flute, 0.75, -0.2, octave=-1)

# The lantern's theme, a waltz. Its question is in E minor, and its answer finds G major.
LANTERN_QUESTION = Strain(
    "B4:2 E5:3 F#5 | G5:4 E5:2 | D5:2 G5:3 A5 | F#5:4 D5:2 | E5:2 G5:2 B5:2 | A5:3 G5 E5:2 | F#5:3 E5 D#5:2 | B4:4 r:2",
    "Em C G D Em Am B B",
)
LANTERN_ANSWER = Strain(
    "B4:2 E5:3 F#5 | G5:4 E5:2 | D5:2 G5:3 A5 | B5:4 G5:2 | C6:3 B5 A5:2 | B5:2 G5:2 E5:2 | A5:3 G5 F#5:2 | G5:5 r",
    "Em C G G Am Em D G",
)
LANTERN_BRIDGE = Strain(
    "E5:3 D5 C5:2 | D5:2 B4:2 G4:2 | C5 D5 E5:2 A5:2 | F#5:4 D5:2 |"
    "G5:3 F#5 E5:2 | D5:2 G5:2 B5:2 | A5:2 E5:2 G5:2 | F#5:4 r:2",
    "C G Am D C G Am D",
)


def title() -> Signal:
    band = Band(11, 6, 0.3)
    band.then(vamp("Em C"), 0.8)
    band.figure(HARP, "0 2 3 4 5 4")
    band.figure(VIOLS, "02:6")

    band.then(LANTERN_QUESTION, 0.85)
    band.melody(SOLO_BELLS)
    band.figure(HARP, "0 2 3 4 3 2")
    band.figure(VIOLS, "02:6")

    band.then(LANTERN_ANSWER, 0.9)
    band.melody(FLUTE, graces=True)
    band.second_voice(LOW_FIDDLE)
    band.figure(HARP, "0 2 3 4 5 4")
    band.figure(BASS, "0:6")

    band.then(LANTERN_BRIDGE, 0.85)
    band.melody(FIDDLE)
    band.figure(HARP, "0 2 3 4 3 2")
    band.figure(VIOLS, "024:6")
    band.figure(BASS, "0:6")
    return band.finish(0.085, loops=True)


def village() -> Signal:
    """A strolling tune in G."""
    opening = Strain("G4 A4 B4:2 D5:2 B4:2 | C5 D5 E5:2 G5:3 E5 | D5:2 B4 G4 B4:2 D5:2 | A4:3 B4 A4:2 r:2", "G C G D")
    question = opening + Strain("B4 C5 D5:2 G5:2 F#5:2 | E5:2 G5 E5 B4:4 | C5:2 E5 C5 A4:2 C5:2 | D5:6 r:2", "G Em Am D")
    answer = opening + Strain("B4 C5 D5:2 G5:2 B5:2 | A5 G5 E5:2 C5:2 E5:2 | D5:2 F#5 E5 D5:2 A4:2 | G4:6 r:2", "G C D G")
    middle = Strain(
        "E5:3 F#5 G5:2 E5:2 | F#5:2 D5:2 B4:4 | C5 D5 E5:2 G5 F#5 E5:2 | D5:6 r:2 |"
        "E5:2 A5:2 E5 D5 C5:2 | B4:2 E5:2 G5:3 F#5 | E5:2 C5:2 G4:2 C5:2 | A4:2 D5:2 C5 B4 A4:2",
        "Em Bm C G Am Em C D",
    )
    band = Band(12, 8, 0.25)
    for strain, soloist in ((question, SOLO_LUTE), (middle, FIDDLE), (answer, FLUTE)):
        band.then(strain, 0.88)
        band.melody(soloist, graces=soloist is FLUTE)
        band.figure(BASS, "0:4 2:4")
        if strain is middle:
            band.figure(HARP, "0 2 3 4 5 4 3 2")
        else:
            band.figure(HARP if soloist is SOLO_LUTE else LUTE, "0:2 234:2 2:2 345 3")
            band.beat(TABOR, "G2", "6:2 3:2 5 2 3:2")
    band.second_voice(LOW_FIDDLE)
    band.beat(TAMBOURINE, "C4", "r:2 4:4 5:2")
    return band.finish(0.065, loops=True)


def cave() -> Signal:
    """The theme's first steps, slowed, and lost in the dark."""
    calling = Strain(
        "B4:2 E5:3 F#5 | G5:6 | F5:3 E5 C5:2 | B4:6 | A4:2 C5:3 E5 | F5:4 A5:2 | F#5:3 D#5:3 | E5:4 r:2",
        "Em Em F Em Am F B Em",
    )
    echoing = Strain(
        "G5:3 E5:3 | A5:4 E5:2 | G5:2 F#5:2 E5:2 | B4:6 | C5:2 F5:3 G5 | E5:4 C5:2 | D#5:3 F#5:3 | B4:4 r:2",
        "C Am Em Em F Am B B",
    )
    band = Band(13, 6, 0.42)
    for strain, soloist in ((calling, SOLO_BELLS), (echoing, LOW_FLUTE)):
        band.then(strain, 0.85)
        band.melody(soloist)
        band.figure(VIOLS, "02:6")
        band.figure(HARP, "0 2 4:2 3:2")
        band.beat(DRUM, "E1", "4 3:5")
    band.figure(BELLS, "r:5 5")
    return band.finish(0.055, 3.8, loops=True)


def battle() -> Signal:
    """In E minor, with each bar split three, three and two."""
    opening = Strain("E5:3 B4:3 E5 F#5 | G5:3 F#5:3 E5:2 | G5:3 E5:3 C5:2 | D5:3 F#5:3 A5:2", "Em Em C D")
    question = opening + Strain("B5:3 G5:3 E5:2 | A5:3 E5:3 C5:2 | E5 F#5 G5 E5 G5:2 A5:2 | F#5:3 D#5:3 B4:2", "Em Am C B")
    answer = opening + Strain("B5:3 G5:3 B5:2 | C6:3 A5:3 E5:2 | F#5 G5 A5 F#5 D#5:2 F#5:2 | E5:6 r:2", "Em Am B Em")
    chase = Strain(
        "E5 G5 C6 G5 E5 G5 E5 C5 | D5 F#5 A5 F#5 D5 F#5 A5:2 | B5 A5 G5 D5 G5 A5 B5:2 | G5 F#5 E5 B4 E5:4 |"
        "A4 C5 E5 A5 G5 E5 C5 E5 | G5 E5 C5 E5 G5:2 C6:2 | B5 A5 F#5 D#5 F#5 A5 B5:2 | F#5 E5 D#5 C#5 B4:4",
        "C D G Em Am C B B",
    )
    band = Band(14, 8, 0.19)
    for strain, soloist in ((vamp("Em Em"), None), (question, HORN), (chase, FIDDLE), (answer, HORN)):
        band.then(strain)
        band.figure(CELLO, "0 0 2 0 0 2 3 2")
        band.figure(BASS, "0:3 0:3 2:2")
        band.beat(DRUM, "B1", "9:3 7:3 7:2", fill="9:2 5 8 5 6 8 9")
        band.beat(TABOR, "E3", "7 3 3 7 3 3 7 4")
        if soloist is not None:
            band.melody(soloist)
            band.figure(LUTE, "0234:3 0234:3 234 234")
        if strain is chase:
            band.figure(VIOLS, "24:8")
            band.beat(TAMBOURINE, "C4", "8:3 7:3 7:2")
    band.second_voice(SECOND_HORN)
    band.melody(FLUTE)
    return band.finish(0.09, 1.6, loops=True)


def ending() -> Signal:
    """The theme as a dance, with the whole village playing."""
    band = Band(15, 6, 0.22)
    for strain, soloist in (
        (LANTERN_BRIDGE, SOLO_HARP),
        (LANTERN_ANSWER, FLUTE),
        (LANTERN_BRIDGE, FIDDLE),
        (LANTERN_ANSWER, HORN),
    ):
        band.then(strain, 0.9)
        band.melody(soloist)
        band.figure(LUTE, "0:2 234:2 345:2")
        band.figure(BASS, "0:6")
        band.figure(VIOLS, "024:6")
        if soloist is not SOLO_HARP:
            band.second_voice(LOW_FIDDLE)
            band.beat(TABOR, "G2", "8:2 4:2 4:2", fill="8:2 4 4 6 7")
            band.beat(TAMBOURINE, "C4", "r:2 6:2 5:2")
    band.melody(FLUTE)
    band.melody(BELLS)
    return band.finish(0.095, loops=True)


TRACKS = {"title": title, "village": village, "cave": cave, "battle": battle, "ending": ending}
