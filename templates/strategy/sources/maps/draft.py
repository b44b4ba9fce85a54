"""A map in the making. It looks the same from each player's corner, because all that goes into it is repeated around
its middle. A place is a complex number: metres east, plus metres north times 1j."""

import cmath
from dataclasses import dataclass, field, replace
from typing import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from kit.scenario import TEXELS, round_off

SHORE = 12  # Metres of coast that are added around the land. Places count from inside them.
TURNS = [0, 1, 0.5, 1.5]  # Half turns, anticlockwise, from the first corner to each.

Field = NDArray[np.float64]  # A number for each corner of the texels. Rows run north.


@dataclass
class Piece:
    template: str
    at: complex
    degrees: float = 180  # Clockwise from north.
    player: int = 0
    components: str = ""  # XML that overrides the template.
    scale: float = 1


def ramp(low: float, high: float, values: Field) -> Field:
    share = np.clip((values - low) / (high - low), 0, 1)
    result: Field = share * share * (3 - 2 * share)
    return result


def read(values: Field, at: complex) -> float:
    return float(values[int((at.imag + SHORE) * TEXELS), int((at.real + SHORE) * TEXELS)])


@dataclass
class Draft:
    tiles: int
    corners: int  # How often everything is repeated.
    seed: int
    layers: dict[str, Field] = field(default_factory=dict)
    pieces: list[Piece] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.random = np.random.default_rng(self.seed)
        self.middle = complex(self.tiles, self.tiles) / 2
        north, east = np.indices(((self.tiles + 2 * SHORE) * TEXELS + 1,) * 2) / TEXELS - SHORE
        self.places = east + 1j * north
        self.heights: Field = np.zeros(east.shape)
        self.inland: Field = np.minimum(np.minimum(east, self.tiles - east), np.minimum(north, self.tiles - north))

    def repeat(self, at: complex) -> list[complex]:
        """The place in each corner. The opposite one comes second, so that two players start far apart."""
        return [self.middle + (at - self.middle) * cmath.exp(1j * np.pi * turn) for turn in TURNS[: self.corners]]

    def noise(self, size: float) -> Field:
        """Hills and hollows about `size` metres across, with a standard deviation of 1."""
        frequencies = np.fft.fftfreq(len(self.places), 1 / TEXELS)
        radius = np.hypot(frequencies[:, None], frequencies[None, :])
        spectrum = np.fft.fft2(self.random.normal(size=radius.shape))
        waves = np.fft.ifft2(spectrum * np.exp(-((radius * size) ** 2))).real
        waves = np.sum([np.rot90(waves, turn * 4 // self.corners) for turn in range(self.corners)], axis=0)
        result: Field = (waves - waves.mean()) / waves.std()
        return result

    def distance_to(self, *places: complex) -> Field:
        result: Field = np.min([np.abs(self.places - copy) for at in places for copy in self.repeat(at)], axis=0)
        return result

    def distance_to_lines(self, *lines: Sequence[complex]) -> Field:
        nearest = np.full(self.places.shape, np.inf)
        for line in map(round_off, lines):
            for start, end in zip(line, line[1:]):
                along = np.clip(((self.places - start) / (end - start)).real, 0, 1)
                nearest = np.minimum(nearest, np.abs(self.places - start - along * (end - start)))
        result: Field = np.min([np.rot90(nearest, turn * 4 // self.corners) for turn in range(self.corners)], axis=0)
        return result

    def get_slopes(self) -> Field:
        result: Field = np.hypot(*np.gradient(self.heights, 1 / TEXELS))
        return result

    def level(self, height: float, strength: Field) -> None:
        self.heights = self.heights + (height - self.heights) * strength

    def put(self, piece: Piece) -> None:
        """An owned piece goes to the next player in each corner."""
        for corner, at in enumerate(self.repeat(piece.at)):
            self.pieces.append(replace(piece, at=at, player=piece.player and piece.player + corner))

    def scatter(self, choose: Callable[[complex], str], where: Field, spacing: float, tries: int) -> None:
        """`where` is the chance of keeping each try."""
        taken = np.array([piece.at for piece in self.pieces])
        for east, north in self.random.uniform(-SHORE / 2, self.tiles + SHORE / 2, (tries, 2)):
            at = complex(east, north)
            if self.random.uniform() >= read(where, at):
                continue
            if np.abs(np.append(taken, self.repeat(at)[1:]) - at).min() >= spacing:
                self.put(Piece(choose(at), at, self.random.uniform(-180, 180), scale=self.random.uniform(0.85, 1.15)))
                taken = np.append(taken, self.repeat(at))

    def any_of(self, *templates: str) -> Callable[[complex], str]:
        return lambda _: templates[self.random.integers(len(templates))]
