"""Two towns on either bank of a river, which can be crossed in two places."""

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
from draft import Draft, ramp
from map_file import Look, write_map

HOME = 42 + 40j
FORD = 112 + 52j
RIVER = [80 + 80j, 94 + 74j, 104 + 62j, FORD, 126 + 44j, 140 + 26j, 180 + 8j]
ROADS = [[HOME, 62 + 44j, 84 + 36j, 103 + 42j, FORD, 121 + 62j, 128 + 84j, 118 + 102j, 118 + 120j]]
MINES = [27 + 31j, 70 + 20j, 116 + 24j]
WOODS = [(18 + 54j, 14), (46 + 12j, 13), (12 + 14j, 13), (70 + 62j, 8), (94 + 14j, 11), (12 + 88j, 11), (56 + 80j, 7)]
CRAGS = [(8 + 8j, 20, 11), (86 + 5j, 15, 9), (5 + 76j, 15, 9), (134 + 6j, 14, 7)]  # Place, radius, height.


def shape_land(draft: Draft) -> None:
    rolling = 0.32 * draft.noise(30) + 0.06 * draft.noise(9)
    draft.heights = LOWLAND + 0.3 + rolling + 1.2 * ramp(14, 0, draft.inland + 3 * draft.noise(20))
    for at, radius, height in CRAGS:
        draft.heights += height * ramp(radius, 0, draft.distance_to(at) + 1.5 * draft.noise(9)) ** 1.3
    draft.level(LOWLAND + 0.3, ramp(30, 16, draft.distance_to(HOME)))

    shallows = ramp(13, 7, draft.distance_to(FORD))
    from_river = draft.distance_to_lines(RIVER) + 0.8 * draft.noise(14) - 4 * ramp(20, 0, draft.distance_to(draft.middle))
    draft.level(1.3, ramp(19, 8, from_river))
    bed = -2.2 + 1.95 * shallows
    draft.heights += (bed - draft.heights) * ramp(10, 1, from_river)


def write(path: Path) -> None:
    draft = Draft(tiles=160, corners=2, seed=3)
    shape_land(draft)
    sink_coast(draft)
    found_town(draft, HOME)
    place_mines(draft, MINES)
    make_camp(draft, 99 + 34j)
    make_farmyard(draft, 72 + 29j)
    dress(draft, FORD, ("signpost", -13 - 8j, 200))

    roads = draft.distance_to_lines(*ROADS) - 1.7
    from_mines, from_home = draft.distance_to(*MINES), draft.distance_to(HOME)
    open_ground = np.maximum.reduce([ramp(5, 2, roads), ramp(10, 7, from_mines), ramp(17, 14, from_home)])
    groves = np.max([radius - draft.distance_to(at) for at, radius in WOODS], axis=0)
    woods = ramp(-4, 4, np.maximum(groves, 4 - draft.inland) + 2 * draft.noise(12)) * (1 - open_ground)
    paint_ground(draft, woods, np.minimum(roads, from_mines - 4), from_home - 9)
    plant(draft, woods, open_ground)

    for at in (RIVER[1], FORD, RIVER[5]):
        add_sound(draft, "water", at, 16)
    add_sound(draft, "birds", HOME, 45)
    add_sound(draft, "wind", CRAGS[1][0] + 6j, 22)
    description = "A river parts two towns. Whoever holds its fords holds the gold beside them."
    write_map(path, draft, Look(HOME - 32j), "Two Fords", description)
