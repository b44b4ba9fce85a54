"""Four valleys between snowy ridges, which open on a lake with a rich island."""

from pathlib import Path

import numpy as np

from country import (
    LOWLAND,
    add_sound,
    dress,
    found_town,
    make_camp,
    make_farmyard,
    paint_ground,
    place_mines,
    plant,
    sink_coast,
)
from draft import Draft, Piece, ramp
from map_file import Look, write_map

HOME = 40 + 40j
MIDDLE = 96 + 96j
RIDGE = [97 + 8j, 93 + 18j, 98 + 30j]
CAUSEWAY = [70 + 70j, MIDDLE]
ROADS = [[HOME, 52 + 56j, 66 + 64j, 80 + 80j, MIDDLE], [60 + 60j, 78 + 52j, 96 + 56j, 114 + 52j, 132 + 60j]]
MINES = [25 + 32j, 70 + 26j, 96 + 89j]
WOODS = [(16 + 56j, 13), (44 + 12j, 13), (10 + 12j, 13), (80 + 12j, 10), (112 + 30j, 9), (79 + 40j, 5), (96 + 65j, 5)]


def shape_land(draft: Draft) -> None:
    rolling = 0.3 * draft.noise(30) + 0.06 * draft.noise(9)
    draft.heights = LOWLAND + 0.4 + rolling + 1.2 * ramp(13, 0, draft.inland + 3 * draft.noise(20))
    crest = 1 - 0.16 * np.abs(draft.noise(13))
    draft.heights += 15 * crest * ramp(19, -1, draft.distance_to_lines(RIDGE) + 1.4 * draft.noise(10)) ** 1.4
    draft.heights += 8 * crest * ramp(17, 0, draft.distance_to(6 + 6j))
    draft.level(LOWLAND + 0.4, ramp(30, 16, draft.distance_to(HOME)))

    from_lake = np.abs(draft.distance_to(MIDDLE) - 21.5) + 0.7 * draft.noise(14)
    draft.level(1.5, ramp(16, 8, from_lake))
    bed = -2.2 + 1.95 * ramp(8, 4, draft.distance_to_lines(CAUSEWAY))
    draft.heights += (bed - draft.heights) * ramp(9.5, 1, from_lake)


def write(path: Path) -> None:
    draft = Draft(tiles=192, corners=4, seed=5)
    shape_land(draft)
    sink_coast(draft)
    found_town(draft, HOME)
    place_mines(draft, MINES)
    make_camp(draft, 80 + 60j)
    make_farmyard(draft, 36 + 64j)
    dress(draft, MIDDLE, ("signpost", -31 - 26j, 200), ("lamp_post", -3.5 + 0j, 0))
    draft.pieces.append(Piece("props/well", MIDDLE))

    roads = draft.distance_to_lines(*ROADS) - 1.7
    from_mines, from_home = draft.distance_to(*MINES), draft.distance_to(HOME)
    open_ground = np.maximum.reduce([ramp(5, 2, roads), ramp(10, 7, from_mines), ramp(17, 14, from_home)])
    groves = np.max([radius - draft.distance_to(at) for at, radius in WOODS], axis=0)
    woods = ramp(-4, 4, np.maximum(groves, 3 - draft.inland) + 1.8 * draft.noise(12)) * (1 - open_ground)
    paved = np.minimum(from_home - 9, draft.distance_to(MIDDLE) - 4.5)
    paint_ground(draft, woods, np.minimum(roads, from_mines - 4), paved, snow_line=11.5)
    plant(draft, woods, open_ground)

    add_sound(draft, "water", MIDDLE - 21j, 16)
    add_sound(draft, "birds", HOME, 36)
    add_sound(draft, "wind", RIDGE[1], 24)
    description = "Four valleys open on a lake. Four mines lie on its island, in reach of everyone."
    write_map(path, draft, Look(HOME - 32j, sun=(0.74, 0.71, 0.62)), "Four Hearths", description)
