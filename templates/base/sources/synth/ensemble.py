"""The players that the templates' music is written for."""

from .instruments import bell, drum, fiddle, flute, harp, horn, lute, tambourine, viols
from .score import Band, Player, Strain

FLUTE = Player(flute, 0.9, -0.15)
FIDDLE = Player(fiddle, 0.8, 0.25)
LOW_FIDDLE = Player(fiddle, 0.5, 0.4, octave=-1)
HORN = Player(horn, 0.95, -0.25, octave=-1)
SECOND_HORN = Player(horn, 0.55, 0.3, octave=-1)
HARP = Player(harp, 0.34, -0.45)
SOLO_HARP = Player(harp, 0.7, -0.2)
LUTE = Player(lute, 0.42, 0.45)
SOLO_LUTE = Player(lute, 0.85, 0.2)
BASS = Player(harp, 0.36, 0, octave=-1)
CELLO = Player(fiddle, 0.55, 0.1)
VIOLS = Player(viols, 0.42, 0.05)
BELLS = Player(bell, 0.2, 0.55, octave=1)
DRUM = Player(drum, 0.42, -0.1)
TABOR = Player(drum, 0.24, 0.3)
TAMBOURINE = Player(tambourine, 0.2, 0.6)


def vamp(chords: str) -> Strain:
    """Bars without a melody."""
    return Strain("", chords)


def close(band: Band, chord: str) -> None:
    """A spread chord that is left to ring."""
    band.then(vamp(chord), 0.9)
    band.figure(SOLO_HARP, f"023456:{band.quavers}")
    band.figure(BASS, f"0:{band.quavers}")
    band.figure(VIOLS, f"024:{band.quavers}")
