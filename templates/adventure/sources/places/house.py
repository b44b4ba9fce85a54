"""The keeper's house from inside. Places count from the middle of its floor, and its door is in the south."""

from pathlib import Path

from kit.scenario import Weather
from kit.space import ramp

from land import Land, look
from room import DEPTH, DOOR, LOFT, LOFT_FRONT, STAIR_FOOT, STAIR_SIDE, WIDTH

TILES, FLOOR = 48, 2
MIDDLE = complex(TILES, TILES) / 2
WEATHER = Weather(
    sun=(0.16, 0.13, 0.1),
    sun_elevation=1.2,
    sun_rotation=0.4,
    ambient=(0.52, 0.47, 0.5),
    fog=(0, 0, 0),
    haze=0,
    additions='<Weather clouds="0"/>\n<Wind strength="0"/>\n',
)
DOWNSTAIRS = [
    ("interior/room_walls", 0j, 180),
    ("interior/loft", 0j, 180),
    ("interior/fireplace", -3.8 + 4.4j, 180),
    ("interior/round_rug", -3.8 + 1.5j, 0),
    ("interior/armchair", -5.5 + 2.2j, 60),
    ("interior/armchair", -2 + 2.4j, 300),
    ("interior/supper_table", -4.3 - 2.2j, 90),
    ("props/bench", -5.5 - 2.2j, 90),
    ("interior/stool", -3.15 - 1.6j, 20),
    ("interior/stool", -3.2 - 2.8j, 70),
    ("interior/larder", -0.1 + 0.6j, 180),
    ("interior/bookshelf", 1.85 + 0.6j, 180),
    ("interior/long_rug", 0.9 - 1.8j, 0),
    ("interior/candlestand", 4.25 + 0.65j, 200),
    ("interior/candlestand", 0.4 - 4.6j, 0),
    ("interior/candlestand", 6.15 - 4.65j, 320),
    ("props/barrel", -5.95 - 4.45j, 0),
    ("props/sacks", -5.8 + 4.3j, 30),
    ("props/flower_tub", -1.6 + 4.4j, 0),
]
UPSTAIRS = [
    ("interior/bed", 0.05 + 3.7j, 180),
    ("interior/desk", 2.7 + 4.45j, 180),
    ("interior/stool", 1.9 + 3.7j, 0),
    ("interior/round_rug", 3.2 + 2.7j, 0),
    ("interior/bookshelf", 5.4 + 4.65j, 180),
]
SPOTS = [
    ("Entrance", complex(DOOR, 2 - DEPTH / 2), 0, 0),
    ("Exit", complex(DOOR, 0.5 - DEPTH / 2), 180, 0),
    ("Hearth", -3.8 + 2.4j, 0, 0),
    ("StairFoot", complex(STAIR_SIDE + 0.95, -STAIR_FOOT - 0.8), 0, 0),
    ("StairTop", complex(STAIR_SIDE + 0.95, 0.8 - LOFT_FRONT), 0, LOFT),
    ("Loft", 2.9 + 3j, 120, LOFT),
    ("ChestHouse", -5.9 + 0.3j, 90, 0),
    ("Pot1", 1.8 - 4.4j, 0, 0),
    ("Pot2", 2.8 - 4.4j, 0, 0),
]


def write(maps: Path) -> None:
    land = Land("house", TILES, "darkness")
    land.heights += FLOOR + 12 * ramp(19, 23, land.distance_to(MIDDLE))  # A black rim hides the sea.
    land.layers = {"floorboards": 1.0 * (land.outside_oblong(MIDDLE, WIDTH, DEPTH) < 0.2)}
    for height, pieces in ((0, DOWNSTAIRS), (LOFT, UPSTAIRS)):
        for template, at, degrees in pieces:
            land.put(template, MIDDLE + at, degrees).height = height
    for name, at, degrees, height in SPOTS:
        land.mark(name, MIDDLE + at, degrees, height)
    land.write(maps, look(MIDDLE - 2 - 13j, FLOOR + 11, MIDDLE, FLOOR + 1), WEATHER)
