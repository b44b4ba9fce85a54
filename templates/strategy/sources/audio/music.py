"""The tunes, and how the band plays them. synth/score.py explains the notation."""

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
    close,
    vamp,
)
from synth.instruments import fiddle, flute
from synth.score import Band, Player, Strain
from synth.signals import Signal

# The game's theme, in the Mixolydian mode on D.
THEME_OPENING = Strain("D5:2 A4 D5 E5 F#5 | G5:2 E5 C5:2 E5 | D5:2 B4 G4 A4 B4 | A4:5 r", "D C G D")
THEME_QUESTION = THEME_OPENING + Strain("B4:2 D5 F#5:2 E5 | D5:2 B4 G5:2 F#5 | E5:2 C5 G5 F#5 E5 | E5:3 A4:2 r", "Bm G C Am")
THEME_ANSWER = THEME_OPENING + Strain("B4:2 D5 F#5:2 A5 | G5:2 F#5 E5 D5 B4 | C5:2 E5 G5 F#5 E5 | D5:5 r", "Bm G C D")
THEME_BRIDGE = Strain(
    "B5:3 A5:2 G5 | A5:2 F#5 D5:3 | G5:3 F#5:2 E5 | F#5:2 D5 B4:2 r |"
    "C5 D5 E5 G5:2 E5 | D5 E5 G5 B5:2 G5 | A5:2 G5 E5:2 C5 | E5:3 A4 B4 C5",
    "G D Em Bm C G Am Am",
)


def title() -> Signal:
    band = Band(1, 6, 0.27)
    band.then(vamp("D C G D"), 0.8)
    band.figure(HARP, "0 2 3 4 5 3")
    band.figure(VIOLS, "02:6")

    band.then(THEME_QUESTION, 0.85)
    band.melody(FLUTE, graces=True)
    band.figure(HARP, "0 2 3 4 3 2")
    band.figure(VIOLS, "02:6")

    band.then(THEME_ANSWER, 0.9)
    band.melody(FLUTE, graces=True)
    band.second_voice(LOW_FIDDLE)
    band.figure(HARP, "0 2 3 4 3 2")
    band.figure(BASS, "0:6")
    band.beat(DRUM, "D2", "6:3 3:3")

    band.then(THEME_BRIDGE)
    band.melody(FIDDLE)
    band.figure(LUTE, "0:2 234 2:2 345")
    band.figure(VIOLS, "024:6")
    band.figure(BASS, "0:3 2:3")
    band.beat(DRUM, "D2", "7:3 4:2 3", fill="7:2 3 5 6 7")

    for strain, doubling in ((THEME_QUESTION, SECOND_HORN), (THEME_BRIDGE, FIDDLE), (THEME_ANSWER, LOW_FIDDLE)):
        band.then(strain)
        band.melody(FLUTE if strain is THEME_BRIDGE else HORN)
        band.second_voice(doubling)
        band.figure(LUTE, "0234:2 345 234:2 345")
        band.figure(HARP, "3 5 6 7 6 5")
        band.figure(BASS, "0:3 2:3")
        band.beat(DRUM, "D2", "8:2 3 6:2 4", fill="8 4 4 7 5 6")
        band.beat(TAMBOURINE, "C4", "r:3 8:2 4")
    band.melody(FLUTE)
    band.melody(BELLS)
    close(band, "D")
    return band.finish(0.1)


def peace_1() -> Signal:
    """A slow waltz in G."""
    opening = Strain("B4:3 C5 D5:2 | E5:2 D5:2 B4:2 | C5:3 B4 A4 G4 | A4:4 r:2", "G Em C D")
    question = opening + Strain("G4:2 B4:2 D5:2 | F#5:3 E5 D5:2 | E5:2 C5:2 B4 C5 | A4:5 r", "G Bm Am D")
    answer = opening + Strain("G4:2 B4:2 D5:2 | G5:3 F#5 E5:2 | D5:2 C5 B4 A4:2 | G4:5 r", "G C D G")
    middle = Strain(
        "E5:3 F#5 G5:2 | G5:2 E5:2 C5:2 | D5:3 B4 G4:2 | A4:2 D5:2 F#5 r |"
        "G5:3 A5 B5:2 | A5 G5 E5:4 | C5:2 E5:2 A5:2 | F#5:3 E5 D5 C5",
        "Em C G D Em C Am D",
    )
    band = Band(2, 6, 0.31)
    band.then(vamp("G C"), 0.8)
    band.figure(HARP, "0 2 3 4 5 4")

    band.then(question, 0.9)
    band.melody(SOLO_LUTE)
    band.figure(HARP, "0 2 3 4 3 2")

    for strain in (answer, middle):
        band.then(strain, 0.85)
        band.melody(FLUTE, graces=True)
        band.figure(HARP, "0 2 3 4 3 2")
        band.figure(BASS, "0:6")
    band.figure(VIOLS, "24:6")

    band.then(question, 0.85)
    band.melody(FIDDLE)
    band.figure(LUTE, "0:2 234:2 234:2")
    band.figure(BASS, "0:6")

    band.then(middle, 0.85)
    band.melody(SOLO_HARP)
    band.figure(VIOLS, "024:6")
    band.figure(BELLS, "r:4 5:2")

    band.then(answer, 0.9)
    band.melody(FLUTE, graces=True)
    band.second_voice(LOW_FIDDLE)
    band.figure(HARP, "0 2 3 4 5 4")
    band.figure(LUTE, "r:2 234:2 234:2")
    band.figure(BASS, "0:6")
    close(band, "G")
    return band.finish(0.065)


def peace_2() -> Signal:
    """A walking tune, in the Dorian mode on A."""
    opening = Strain("A4:2 C5 D5 E5:3 D5 | B4:2 G4 A4 B4:2 D5:2 | C5 B4 A4:2 E5:2 A5:2 | G5:2 E5:5 r", "Am G Am Em")
    question = opening + Strain("E5:2 G5 E5 C5:2 E5:2 | D5:2 B4 C5 D5:2 G5:2 | F#5:3 E5 D5:2 A4:2 | B4:6 r:2", "C G D Em")
    answer = opening + Strain("E5:2 G5 E5 C5:2 E5:2 | D5:2 B4 A4 G4:2 B4:2 | E5:2 D5 B4 G4:2 B4:2 | A4:6 r:2", "C G Em Am")
    middle = Strain(
        "G5:3 E5 G5:2 A5 G5 | F#5:3 D5 A4:4 | B4 C5 D5:2 G5:2 F#5 G5 | E5:6 r:2 |"
        "C5 D5 E5:2 G5:3 E5 | D5 E5 F#5:2 A5:3 F#5 | G5:2 F#5 E5 B4:2 D5:2 | E5:4 D5 C5 B4:2",
        "C D G Em C D Em Em",
    )
    band = Band(3, 8, 0.28)
    band.then(vamp("Am G"), 0.8)
    band.figure(LUTE, "0 2 3 2 4 2 3 2")

    band.then(question, 0.85)
    band.melody(SOLO_HARP)
    band.figure(LUTE, "0 2 3 2 4 2 3 2")

    band.then(answer, 0.85)
    band.melody(FLUTE, graces=True)
    band.figure(LUTE, "0 2 3 2 4 2 3 2")
    band.figure(BASS, "0:4 2:4")
    band.beat(TABOR, "A2", "7:3 3 5:2 3:2")

    band.then(middle, 0.9)
    band.melody(FIDDLE)
    band.figure(HARP, "0 2 3 4 5 4 3 2")
    band.figure(VIOLS, "02:8")
    band.beat(TABOR, "A2", "7:3 3 5:2 3:2", fill="7:2 3 3 5 3 5 6")

    band.then(question, 0.9)
    band.melody(SOLO_LUTE)
    band.second_voice(Player(flute, 0.45, -0.3))
    band.figure(BASS, "0:4 2:4")
    band.figure(HARP, "r:2 234:4 345:2")

    band.then(answer, 0.9)
    band.melody(FLUTE, graces=True)
    band.second_voice(LOW_FIDDLE)
    band.figure(LUTE, "0:2 234 3 2:2 345 3")
    band.figure(BASS, "0:4 2:4")
    band.beat(TABOR, "A2", "7:3 3 5:2 3:2")
    band.beat(TAMBOURINE, "C4", "r:2 4:4 5:2")
    close(band, "Am")
    return band.finish(0.065)


def drive(band: Band) -> None:
    """What carries the battle along."""
    band.figure(CELLO, "0 0 0 2 0 3")
    band.figure(BASS, "0:3 0:3")
    band.beat(DRUM, "A1", "9:3 7:2 5", fill="9 5 6 9 7 8")
    band.beat(TABOR, "D3", "8 3 4 7 3 5", fill="8 4:0.5 4:0.5 5 7 6:0.5 6:0.5 8")


def battle() -> Signal:
    """A jig in D minor."""
    opening = Strain("D5:3 A4:2 D5 | F5:2 E5 D5:3 | E5:3 C5:2 G4 | C5:2 D5 E5:2 r", "Dm Dm C C")
    question = opening + Strain("F5:3 D5:2 F5 | G5:2 F5 D5:3 | E5:3 C#5:3 | A4:5 r", "Bb Gm A A")
    answer = opening + Strain("F5:2 G5 F5:2 D5 | G5:3 Bb5:3 | A5:2 G5 E5:2 C#5 | D5:5 r", "Bb Gm A Dm")
    reel = Strain(
        "A5 F5 A5 C6 A5 F5 | G5 E5 G5 C6 G5 E5 | F5 D5 F5 A5 G5 F5 | E5 C5 E5 A5:3 |"
        "F5 D5 F5 Bb5 A5 G5 | A5 F5 C5 F5 G5 A5 | G5 A5 Bb5 G5 F5 D5 | E5 D5 C#5 A4:3",
        "F C Dm Am Bb F Gm A",
    )
    lull = Strain("D5:6 | F5:6 | E5:6 | G5:3 E5:3 | F5:6 | D5:3 G5:3 | E5:6 | A5:6", "Bb Bb C C Dm Gm A A")
    band = Band(4, 6, 0.175)
    band.then(vamp("Dm Dm Dm Dm"), 0.85)
    drive(band)

    for is_reprise in (False, True):
        for strain in (question, answer):
            band.then(strain)
            drive(band)
            band.melody(HORN)
            band.figure(LUTE, "0234:2 234 0234:2 234")
            if is_reprise or strain is answer:
                band.second_voice(SECOND_HORN)
            if is_reprise:
                band.melody(FIDDLE)
        for soloist in (FIDDLE, FLUTE):
            band.then(reel)
            drive(band)
            band.melody(soloist)
            band.figure(VIOLS, "24:6")
            band.beat(TAMBOURINE, "C4", "8:2 4 7:2 4")
        band.melody(LOW_FIDDLE)
        band.then(answer if is_reprise else lull, 1 if is_reprise else 0.8)
        band.melody(HORN)
        band.figure(VIOLS, "024:6")
        band.figure(HARP, "0 2 3 4 3 2")
        band.beat(DRUM, "A1", "8:6", fill="8:3 5 6 7")
    drive(band)
    band.melody(FLUTE)
    close(band, "Dm")
    band.beat(DRUM, "A1", "9:6")
    return band.finish(0.09, 1.8)


def victory() -> Signal:
    """A fanfare, and then the theme as a dance."""
    band = Band(5, 6, 0.22)
    band.then(Strain("A4 A4 A4 D5:3 | B4 B4 B4 G5:3 | E5 F#5 G5 A5:2 E5 | F#5:6", "D G A D"))
    band.melody(HORN)
    band.second_voice(SECOND_HORN)
    band.figure(VIOLS, "024:6")
    band.beat(DRUM, "D2", "4 4 5 9:3")

    for strain, soloist in (
        (THEME_QUESTION, FLUTE),
        (THEME_ANSWER, HORN),
        (THEME_BRIDGE, FIDDLE),
        (THEME_QUESTION, SOLO_LUTE),
        (THEME_ANSWER, HORN),
    ):
        band.then(strain, 0.9)
        band.melody(soloist)
        band.second_voice(LOW_FIDDLE)
        band.figure(LUTE, "0234:2 345 234:2 345")
        band.figure(BASS, "0:3 2:3")
        band.beat(TABOR, "D3", "8:2 4 6 3 4")
        band.beat(TAMBOURINE, "C4", "r:3 8:2 4")
    band.melody(FLUTE)
    band.melody(BELLS)
    close(band, "D")
    return band.finish(0.095)


def defeat() -> Signal:
    """The theme in the minor, as a lament."""
    opening = Strain("D5:2 A4 D5 E5 F5 | G5:2 E5 C5:2 E5 | D5:2 Bb4 G4 A4 Bb4 | A4:5 r", "Dm C Gm Dm")
    question = opening + Strain("Bb4:2 D5 F5:2 E5 | D5:3 Bb4:3 | G4:2 Bb4 D5:3 | C#5:5 r", "Bb Gm Gm A")
    answer = opening + Strain("Bb4:2 D5 F5:3 | G5:2 F5 D5:3 | E5:3 C#5:3 | D5:6", "Bb Gm A Dm")
    band = Band(6, 6, 0.52)
    band.then(Strain("A4:3 G4:2 F4 | E4:6", "Dm A"))
    band.melody(HORN)
    band.figure(VIOLS, "02:6")
    band.beat(DRUM, "A1", "8:6")

    for strain, soloist in ((question, Player(fiddle, 0.8, 0.2, octave=-1)), (answer, FLUTE)):
        band.then(strain, 0.8)
        band.melody(soloist)
        band.figure(HARP, "0 2 4:4")
        band.figure(VIOLS, "02:6")
    close(band, "Dm")
    return band.finish(0.065, 2.8)


TRACKS = {"title": title, "peace_1": peace_1, "peace_2": peace_2, "battle": battle, "victory": victory, "defeat": defeat}
