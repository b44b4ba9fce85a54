"""Tunes as text, and a band that plays them.

A melody is bars between "|". A note is its name and, after a colon, how many quavers it lasts; "r" is a rest.
Chords are one name to a bar, such as "D" or "F#m".
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from .instruments import Instrument, read_note, read_semitone, to_hertz
from .signals import RATE, Signal, add, band, equalise, fold, measure_power, resonances, reverberate, trim

# So many takes of each note are recorded, and used in turn.
TAKES = 3


@dataclass(frozen=True)
class Strain:
    melody: str
    chords: str

    def __add__(self, other: "Strain") -> "Strain":
        return Strain(f"{self.melody} | {other.melody}", f"{self.chords} {other.chords}")


@dataclass(frozen=True)
class Note:
    start: float  # Quavers from the start of its strain.
    length: float
    number: int
    weight: float = 1


@dataclass(frozen=True)
class Player:
    instrument: Instrument
    level: float
    pan: float = 0
    octave: int = 0


def read_chord(name: str) -> tuple[int, int, int]:
    """Its root, third and fifth. The root lies from F2 to E3."""
    root = 41 + (read_semitone(name.removesuffix("m")) - 5) % 12
    return root, root + (3 if name.endswith("m") else 4), root + 7


def read_bar(text: str, start: float, quavers: int) -> Iterator[tuple[float, float, str]]:
    time = start
    for word in text.split():
        name, _, written = word.partition(":")
        length = float(written or 1)
        if name != "r":
            yield time, length, name
        time += length
    if time != start + quavers:
        raise ValueError(f"the bar '{text}' does not last {quavers} quavers")


class Band:
    """Parts are added to the current strain, and `then` moves on to the next."""

    def __init__(self, seed: int, quavers: int, quaver_seconds: float) -> None:
        self.random = np.random.default_rng(seed)
        self.quavers = quavers
        self.quaver_seconds = quaver_seconds
        self.mix = np.zeros((2, 130 * RATE))
        self.takes: dict[tuple[Instrument, int, float, int], Signal] = {}
        self.strain = Strain("", "")
        self.start = 0.0
        self.force = 1.0

    def then(self, strain: Strain, force: float = 1) -> None:
        self.start += len(self.strain.chords.split()) * self.quavers * self.quaver_seconds
        self.strain, self.force = strain, force

    def play(self, player: Player, note: Note) -> None:
        """A little early or late, louder or softer, as a person would."""
        number = note.number + 12 * player.octave
        key = (player.instrument, number, note.length, int(self.random.integers(TAKES)))
        if key not in self.takes:
            self.takes[key] = player.instrument(self.random, to_hertz(number), note.length * self.quaver_seconds)
        start = self.start + note.start * self.quaver_seconds + self.random.normal(0.02, 0.005)
        level = player.level * note.weight * self.force * self.random.uniform(0.88, 1.08)
        add(self.mix, start, self.takes[key] * level, player.pan)

    def list_melody(self) -> Iterator[Note]:
        """Each phrase of four bars swells towards its middle, and each bar leans on its first beat."""
        for bar, text in enumerate(self.strain.melody.split("|")):
            for start, length, name in read_bar(text, bar * self.quavers, self.quavers):
                swell = 0.85 + 0.2 * np.sin(np.pi * (start / self.quavers % 4) / 4)
                yield Note(start, length, read_note(name), swell * (1 if start % self.quavers == 0 else 0.9))

    def melody(self, player: Player, graces: bool = False) -> None:
        """With graces, a long note is sometimes reached from the one before by a quick flick."""
        previous = 0
        for note in self.list_melody():
            if graces and note.length >= 2 and 0 < abs(previous - note.number) <= 3 and self.random.random() < 0.4:
                self.play(player, Note(note.start, 0.2, previous, note.weight * 0.8))
                note = Note(note.start + 0.2, note.length - 0.2, note.number, note.weight)
            self.play(player, note)
            previous = note.number

    def second_voice(self, player: Player) -> None:
        """Under each longer note of the melody, the nearest note of the chord that is a third or more away."""
        chords = self.strain.chords.split()
        for note in self.list_melody():
            tones = {tone % 12 for tone in read_chord(chords[int(note.start // self.quavers)])}
            if note.length >= 2:
                below = next(note.number - gap for gap in (3, 4, 8, 9, 5, 7, 12, 10) if (note.number - gap) % 12 in tones)
                self.play(player, Note(note.start, note.length, below, note.weight))

    def figure(self, player: Player, pattern: str) -> None:
        """One bar for every chord. Digits count up its notes from the root, and several are strummed."""
        for bar, name in enumerate(self.strain.chords.split()):
            chord = read_chord(name)
            for start, length, digits in read_bar(pattern, bar * self.quavers, self.quavers):
                for order, digit in enumerate(map(int, digits)):
                    number = chord[digit % 3] + 12 * (digit // 3)
                    weight = (1 if start % self.quavers == 0 else 0.72) / len(digits) ** 0.5
                    self.play(player, Note(start + order * 0.018 / self.quaver_seconds, length, number, weight))

    def beat(self, player: Player, note: str, pattern: str, fill: str = "") -> None:
        """Digits are how hard the drum is struck. Every fourth bar has the fill."""
        for bar in range(len(self.strain.chords.split())):
            text = fill if fill and bar % 4 == 3 else pattern
            for start, _, digit in read_bar(text, bar * self.quavers, self.quavers):
                self.play(player, Note(start, 1, read_note(note), int(digit) / 9))

    def finish(self, power: float, hall_seconds: float = 2.2, loops: bool = False) -> Signal:
        """Puts the band in a hall, and brings it to that power. The few peaks that would clip are rounded off.

        A loop ends with its last bar, and what still rings then is heard over its first.
        """
        hall = reverberate(self.random, trim(self.mix), hall_seconds, 0.42)
        mix = trim(equalise(equalise(hall, band(55, 13000)), resonances((4500, 2500, 1.5), floor=0.85)))
        if loops:
            self.then(Strain("", ""))
            mix = fold(mix, self.start)
        limited: Signal = 0.85 * np.tanh(mix * (power / measure_power(mix)) / 0.85)
        return limited
