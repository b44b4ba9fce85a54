"""The town behind the title menu. The computer runs it."""

from pathlib import Path

import numpy as np

from country import LOWLAND, add_sound, dress, make_camp, make_farmyard, paint_ground, place_mines, plant
from draft import Draft, Piece, ramp
from map_file import Look, write_map

HALL = 68 + 62j
MINE = 87 + 57j
BROOK = [-20 + 54j, 22 + 50j, 42 + 36j, 66 + 37j, 90 + 30j, 148 + 44j]
ROADS = [[HALL, 66 + 50j, 60 + 38j, 56 + 20j], [HALL, 78 + 56j, MINE], [HALL, 56 + 58j, 42 + 60j]]
BUILDINGS = [
    ("town_hall", HALL),
    ("barracks", 52 + 67j),
    ("workshop", 84 + 71j),
    ("storehouse", 42 + 57j),
    ("tower", 72 + 49j),
    ("house", 62 + 75j),
    ("house", 69 + 77j),
    ("house", 75 + 78j),
    ("house", 56 + 51j),
    ("house", 92 + 65j),
]
PEAKS = [(-4 + 92j, 20), (16 + 124j, 30), (52 + 130j, 24), (84 + 126j, 33), (122 + 116j, 23)]  # Place, height.
RULES = "<Rules>\n  <Showcase>true</Showcase>\n  <PopulationLimit>30</PopulationLimit>\n</Rules>\n"

# The menu covers the left of the picture, so the camera looks to the left of the town.
FLIGHT = [
    (0, 44 + 18j, 19, 56 + 62j),
    (30, 66 + 15j, 17, 57 + 61j),
    (30, 88 + 22j, 20, 58 + 58j),
    (30, 66 + 15j, 17, 57 + 61j),
    (30, 44 + 18j, 19, 56 + 62j),
]


def shape_land(draft: Draft) -> None:
    draft.heights = LOWLAND + 0.4 + 0.35 * draft.noise(28) + 0.06 * draft.noise(9)
    rugged = 1.2 * draft.noise(13) + 0.4 * draft.noise(5)
    draft.heights += np.max([height * ramp(42, -12, draft.distance_to(at) + rugged) ** 1.5 for at, height in PEAKS], axis=0)
    draft.level(LOWLAND + 0.4, ramp(32, 22, draft.distance_to(HALL)))
    from_brook = draft.distance_to_lines(BROOK) + 0.5 * draft.noise(12)
    bed = -1.3 + 1.05 * ramp(7, 3, draft.distance_to(60 + 37j))
    draft.heights += (bed - draft.heights) * ramp(10.5, -0.5, from_brook)


def populate(draft: Draft) -> None:
    for name, at in BUILDINGS:
        draft.put(Piece(f"structures/{name}", at, player=1))
    for column in range(6):
        draft.put(Piece("units/worker", HALL + complex(2 * column - 5, -8), player=1))
        draft.put(Piece("units/worker", 44 + 52j + 1.5 * column, player=1))
        draft.put(Piece("units/spearman" if column % 2 else "units/archer", 49 + 60j + 1.5 * column, player=1))
    draft.put(Piece("units/catapult", 79 + 64j, 220, player=1))
    draft.put(Piece("logic/rules", HALL - 10j, components=RULES))


def write(path: Path) -> None:
    draft = Draft(tiles=128, corners=1, seed=8)
    shape_land(draft)
    populate(draft)
    place_mines(draft, [MINE])
    make_camp(draft, 48 + 48j)
    make_farmyard(draft, 86 + 45j)
    dress(draft, HALL, ("well", -8 - 6j, 180), ("lamp_post", 7 - 7j, 0), ("signpost", -7 - 18j, 200))

    roads, from_hall = draft.distance_to_lines(*ROADS) - 1.5, draft.distance_to(HALL)
    from_buildings = draft.distance_to(MINE, *(at for _, at in BUILDINGS))
    open_ground = np.maximum(ramp(3, 1, roads), ramp(9, 6, from_buildings))
    behind = np.minimum(from_hall - 28, draft.places.imag - 44)
    woods = ramp(-4, 4, behind + 2 * draft.noise(14)) * ramp(-1.2, -0.4, draft.noise(20)) * (1 - open_ground)
    paint_ground(draft, woods, np.minimum(roads, from_buildings - 3.5), from_hall - 9.5, snow_line=18)
    plant(draft, woods, open_ground)

    add_sound(draft, "birds", HALL, 70)
    look = Look(52 + 16j, 18, 0.3, sun=(0.86, 0.7, 0.5), sun_elevation=0.45, haze=0.003, flight=list(FLIGHT))
    write_map(path, draft, look, "Title", "The town behind the title menu.")
