"""A map in the making. A place is a complex number: metres east, plus metres north times 1j."""

import cmath
import zlib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Sequence

import numpy as np
from PIL import Image, ImageDraw

from kit.noise import noise
from kit.scenario import TEXELS, Camera, Entity, Scenario, Weather, round_off, write_scenario
from kit.space import Floats

from population import populate

ALPHA_STEPS = 15

# Seconds from the stop before, the eye and its height, and what it looks at and its height.
Stop = tuple[float, complex, float, complex, float]


def heading(degrees: float) -> complex:
    return cmath.rect(1, np.radians(90 - degrees))


def bearing(start: complex, end: complex) -> float:
    return float(90 - np.degrees(cmath.phase(end - start))) % 360


def place_of(entity: Entity) -> complex:
    return complex(entity.x, entity.z)


def beside(entity: Entity, ahead: float, right: float = 0) -> complex:
    return place_of(entity) + heading(entity.degrees) * complex(ahead, -right)


def space_along(line: Sequence[complex], spacing: float) -> list[complex]:
    """Places at equal distances, from its start to its end."""
    lengths = np.append(0, np.cumsum(np.abs(np.diff(line))))
    return list(np.interp(np.linspace(0, lengths[-1], max(round(lengths[-1] / spacing), 1) + 1), lengths, line))


def look(eye: complex, eye_height: float, aim: complex, aim_height: float) -> Camera:
    pitch = float(np.arctan2(eye_height - aim_height, abs(aim - eye)))
    return Camera(eye.real, eye_height, eye.imag, round(float(np.radians(bearing(eye, aim))), 3), round(pitch, 3))


def format_flight(name: str, stops: list[Stop]) -> str:
    def attributes(at: complex, height: float) -> str:
        return f'x="{at.real:.2f}" y="{height:.2f}" z="{at.imag:.2f}"'

    nodes = "".join(
        f'  <Node deltatime="{seconds:g}"><Position {attributes(eye, height)}/><Target {attributes(aim, level)}/></Node>\n'
        for seconds, eye, height, aim, level in stops
    )
    return f'<Path name="{name}" timescale="1">\n{nodes}</Path>\n'


def with_uids(map_name: str, entities: list[Entity]) -> list[Entity]:
    """A uid follows from the map and the entity's name, or else its template and place, whatever else is in the list."""
    taken: dict[int, Entity] = {}
    for entity in entities:
        identity = entity.name or f"{entity.template} {entity.x:.2f} {entity.z:.2f}"
        uid = entity.uid or 1000 + zlib.crc32(f"{map_name} {identity}".encode()) % (1 << 29)
        while uid in taken:
            uid += 1
        taken[uid] = replace(entity, uid=uid)
    return [taken[uid] for uid in sorted(taken)]


@dataclass
class Land:
    """A field has a number for each corner of the texels, in rows that run north."""

    name: str
    tiles: int
    ground: str
    layers: dict[str, Floats] = field(default_factory=dict)
    entities: list[Entity] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.random = np.random.default_rng(zlib.crc32(self.name.encode()))
        north, east = np.indices((self.tiles * TEXELS + 1,) * 2) / TEXELS
        self.places = east + 1j * north
        self.heights: Floats = np.zeros(east.shape)
        self.room: Floats = np.full(east.shape, np.inf)  # Metres to the nearest thing that scattering keeps away from.

    def noise(self, seed: int, metres: float) -> Floats:
        return noise(seed, metres * TEXELS, len(self.places))

    def read(self, values: Floats, at: complex) -> float:
        return float(values[round(at.imag * TEXELS), round(at.real * TEXELS)])

    def height_at(self, at: complex) -> float:
        return self.read(self.heights, at)

    def get_slopes(self) -> Floats:
        result: Floats = np.hypot(*np.gradient(self.heights, 1 / TEXELS))
        return result

    def distance_to(self, *places: complex) -> Floats:
        result: Floats = np.min([np.abs(self.places - at) for at in places], axis=0)
        return result

    def distance_to_lines(self, *lines: Sequence[complex]) -> Floats:
        """Their corners are rounded off."""
        nearest = np.full(self.places.shape, np.inf)
        for line in map(round_off, lines):
            for start, end in zip(line, line[1:]):
                along = np.clip(((self.places - start) / (end - start)).real, 0, 1)
                nearest = np.minimum(nearest, np.abs(self.places - start - along * (end - start)))
        return nearest

    def outside_oblong(self, middle: complex, width: float, depth: float, degrees: float = 0) -> Floats:
        """Metres, and less than 0 within it."""
        local = (self.places - middle) / heading(degrees)
        result: Floats = np.maximum(np.abs(local.real) - depth / 2, np.abs(local.imag) - width / 2)
        return result

    def outside_loop(self, loop: Sequence[complex]) -> Floats:
        line = [*loop, loop[0]]
        picture = Image.new("1", self.places.shape)
        ImageDraw.Draw(picture).polygon([(at.real * TEXELS, at.imag * TEXELS) for at in round_off(line)], 1)
        result: Floats = np.where(np.array(picture), -1, 1) * self.distance_to_lines(line)
        return result

    def level(self, height: Floats | float, strength: Floats) -> None:
        self.heights = self.heights + (height - self.heights) * strength

    def keep_clear(self, outside: Floats) -> None:
        self.room = np.minimum(self.room, outside)

    def claim(self, at: complex, radius: float) -> None:
        reach = round((radius + 5) * TEXELS)
        row, column = round(at.imag * TEXELS), round(at.real * TEXELS)
        near = np.s_[max(row - reach, 0) : row + reach, max(column - reach, 0) : column + reach]
        self.room[near] = np.minimum(self.room[near], np.abs(self.places[near] - at) - radius)

    def put(self, template: str, at: complex, degrees: float = 0, radius: float = 0.7, scale: float = 1) -> Entity:
        self.entities.append(Entity(template, at.real, at.imag, degrees, scale=scale))
        self.claim(at, radius)
        return self.entities[-1]

    def put_all(self, template: str, *places: complex) -> None:
        for at in places:
            self.put(template, at, self.random.uniform(0, 360))

    def mark(self, name: str, at: complex, degrees: float = 0, height: float = 0) -> Entity:
        spot = self.put("logic/marker", at, degrees, radius=1.3)
        spot.name, spot.height = name, height
        return spot

    def mark_arena(self, name: str, at: complex, degrees: float) -> Floats:
        """Keeps it clear, and the battle camera's view of it too. Returns the metres outside it."""
        spot = self.mark(name, at, degrees)
        outside = self.outside_oblong(at, 11, 9, degrees)
        self.keep_clear(np.minimum(outside, self.distance_to_lines([at, beside(spot, -7, 6)]) - 2.5))
        return outside

    def line_up(self, template: str, corners: Sequence[complex], length: float) -> None:
        """Pieces that lie along X, end to end."""
        for side in zip(corners, corners[1:]):
            joints = space_along(side, length)
            for start, end in zip(joints, joints[1:]):
                self.put(template, (start + end) / 2, bearing(start, end) + 90, 0, abs(end - start) / length)
            self.keep_clear(self.distance_to_lines(side) - 0.3)

    def scatter(
        self, templates: str, where: Floats, radius: float, tries: int, sizes: tuple[float, float] = (0.85, 1.2)
    ) -> None:
        """`where` is the chance of keeping each try, and `templates` are words to choose from."""
        random = np.random.default_rng(zlib.crc32(f"{templates} {tries}".encode()))
        choices = templates.split()
        for east, north, chance, turn, size, kind in random.uniform(size=(tries, 6)):
            at = complex(1 + east * (self.tiles - 2), 1 + north * (self.tiles - 2))
            if chance < self.read(where, at) and self.read(self.room, at) > radius:
                template = choices[int(kind * len(choices))]
                self.put(template, at, 360 * turn, min(radius, 0.8), sizes[0] + size * (sizes[1] - sizes[0]))

    def face_with_rock(
        self, template: str, outside: Floats, where: Floats, spacing: float, sizes: tuple[float, float]
    ) -> None:
        """Stands crags along the foot of a cliff, which is where `outside` is 0, with their fronts to the open."""
        northwards, eastwards = np.gradient(outside)
        placed = np.array([-100j])
        for row, column in np.argwhere((np.abs(outside - 0.7) < 0.1) & (where > 0.5)):
            at = complex(self.places[row, column])
            if np.abs(placed - at).min() > spacing:
                placed = np.append(placed, at)
                degrees = bearing(complex(eastwards[row, column], northwards[row, column]), 0) + self.random.uniform(-30, 30)
                self.put(template, at, degrees, 1.7, self.random.uniform(*sizes)).height = -0.2

    def write(self, maps: Path, camera: Camera, weather: Weather, flights: str = "") -> None:
        spots = {entity.name: entity for entity in self.entities if entity.name}
        scenario = Scenario(
            heights=self.heights[::TEXELS, ::TEXELS],
            layers={name: np.round(alpha[:-1, :-1] * ALPHA_STEPS) / ALPHA_STEPS for name, alpha in self.layers.items()},
            entities=with_uids(self.name, self.entities + populate(self.name, spots)),
            camera=camera,
            weather=weather,
            paths=flights,
            ground=self.ground,
        )
        write_scenario(maps / f"{self.name}.xml", scenario, seed=0)
