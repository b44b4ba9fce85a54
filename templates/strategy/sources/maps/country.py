"""What all of Hearthhold's maps have: starting towns, ground paint, woods and undergrowth."""

import cmath

import numpy as np

from draft import SHORE, TURNS, Draft, Field, Piece, ramp, read

LOWLAND = 2.0  # Metres above the water.


def sink_coast(draft: Draft) -> None:
    from_the_sea = draft.inland - 1.3 * np.abs(draft.noise(16)) - 0.4 * draft.noise(6)
    draft.level(-7, ramp(2, -SHORE, from_the_sea))


def found_town(draft: Draft, home: complex) -> None:
    draft.put(Piece("structures/town_hall", home, player=1))
    dress(draft, home, ("well", 8.5 + 3.5j, 180), ("barrel", -6.4 + 3j, 0), ("barrel", -6.6 + 4j, 50))
    for corner, hall in enumerate(draft.repeat(home), 1):
        draft.pieces += [Piece("units/worker", hall + complex(1.6 * column, -7.5), player=corner) for column in range(-2, 3)]


def place_mines(draft: Draft, mines: list[complex]) -> None:
    for mine in mines:
        draft.put(Piece("nature/gold_mine", mine))
        for angle in (0.6, 2.4):
            draft.put(Piece("nature/bush", mine + cmath.rect(4, angle)))
        dress(draft, mine, ("crates", -4.2 + 0.5j, 20))


def make_camp(draft: Draft, at: complex) -> None:
    dress(draft, at, ("campfire", 0j, 0), ("cart", 3.4 + 1.5j, 130), ("log_pile", -2.8 + 1.6j, 40), ("barrel", 1 + 3j, 0))


def make_farmyard(draft: Draft, at: complex) -> None:
    dress(draft, at, ("haystack", 0j, 0), ("haystack", 3.2 + 1.4j, 70), ("cart", -3.2 + 0.8j, 240))
    dress(draft, at, *(("fence", complex(3 * step - 3, 4), 0) for step in range(3)))


def dress(draft: Draft, at: complex, *props: tuple[str, complex, float]) -> None:
    """Each prop is a name, its place from `at`, and its heading in degrees."""
    for name, offset, degrees in props:
        for corner, copy in enumerate(draft.repeat(at + offset)):
            draft.pieces.append(Piece(f"props/{name}", copy, degrees - 180 * TURNS[corner]))


def paint_ground(draft: Draft, woods: Field, roads: Field, paved: Field, snow_line: float = 100) -> None:
    """`woods` is from 0 to 1. `roads` and `paved` are metres outside them."""
    ragged = draft.noise(3)
    draft.layers = {
        "meadow": 0.9 * ramp(-0.1, 1.0, draft.noise(24) + 0.15 * ragged),
        "forest_floor": 0.9 * ramp(0.15, 0.8, woods + 0.06 * ragged),
        "sand": ramp(1.15, 0.6, draft.heights + 0.08 * ragged),
        "dirt": 0.92 * ramp(0.8, -0.6, np.minimum(roads, paved - 1.5) + 0.25 * ragged) * ramp(0.2, 0.8, draft.heights),
        "cobbles": ramp(0.4, -0.4, paved + 0.25 * ragged),
        "rock": ramp(0.6, 0.85, draft.get_slopes() + 0.4 * ramp(7, 12, draft.heights) + 0.05 * ragged),
        "snow": ramp(snow_line, snow_line + 1.5, draft.heights + 0.5 * ragged + 1.2 * draft.noise(9)),
    }


def plant(draft: Draft, woods: Field, open_ground: Field) -> None:
    """Both fields are from 0 to 1. Nothing grows where `open_ground` is 1."""
    slopes, kinds = draft.get_slopes(), draft.noise(26) + 0.45 * (draft.heights - LOWLAND)
    fertile: Field = (draft.heights > 1.1) * (draft.heights < 10) * (slopes < 0.65) * (1 - open_ground)

    def choose_tree(at: complex) -> str:
        kind = read(kinds, at) + 0.35 * draft.random.normal()
        return "nature/pine" if kind > 0.55 else "nature/oak" if kind > -0.6 else "nature/birch"

    area = draft.tiles**2 // draft.corners
    draft.scatter(choose_tree, fertile * (woods > 0.5), 3.0, area)
    draft.scatter(draft.any_of("nature/oak", "nature/birch"), fertile * (fertile > 0.99), 11, area // 260)
    draft.scatter(draft.any_of("nature/bush"), fertile * (woods > 0.05) * (woods < 0.5), 2.2, area // 22)
    draft.scatter(draft.any_of("nature/flowers"), fertile * (woods < 0.1) * (draft.noise(12) > 0.7), 1.7, area // 14)
    reedy: Field = (draft.heights > -0.35) * (draft.heights < 0.2) * ramp(0, 0.5, draft.noise(12)) * (1 - open_ground)
    draft.scatter(draft.any_of("nature/reeds"), reedy, 1.2, area)
    stony: Field = np.maximum((draft.heights > -0.2) * (draft.heights < 0.7), (slopes > 0.45) * (slopes < 0.9) * 0.4)
    draft.scatter(draft.any_of("nature/rocks"), stony * (1 - open_ground) * ramp(8, 6, draft.heights), 3, area // 18)


def add_sound(draft: Draft, group: str, at: complex, radius: float) -> None:
    region = f"<AmbienceRegion>\n  <Sound>ambience/{group}.xml</Sound>\n  <Radius>{radius}</Radius>\n</AmbienceRegion>\n"
    draft.put(Piece("sound/ambience_region", at, components=region))
