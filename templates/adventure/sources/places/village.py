"""Wickmere in its valley: the village in the south, and beyond its gate the meadow, the wood and the cave."""

from pathlib import Path

import numpy as np

from kit.scenario import Entity, Weather
from kit.space import Floats, ramp

from land import Land, Stop, beside, format_flight, heading, look, place_of, space_along
from landmarks import PLATFORM, PLINTH
from yards import FENCE_LENGTH

TILES = 116
FLOOR, KNOLL = 6, 1.3  # The valley's height, and the knoll's above that.
RIM = [60 + 12j, 84 + 13j, 93 + 21j, 94 + 30j, 101 + 38j, 100 + 54j, 92 + 62j, 98 + 76j, 99 + 96j, 92 + 102j, 80 + 102j]
RIM += [70 + 105j, 56 + 102j, 46 + 95j, 36 + 94j, 24 + 93j, 19 + 80j, 23 + 62j, 14 + 50j, 12 + 32j, 20 + 16j, 38 + 12j]
SQUARE, TOWER, GATE, BRIDGE = 53 + 37j, 71 + 39j, 52 + 61j, 34 + 37j
START, CAVE, CLEARING, POND = 24.5 + 37j, 86 + 100.5j, 67 + 93j, 31 + 22j
FIELD, HEN_YARD, GARDEN, NOOK = 88 + 42j, 79 + 23j, 76 + 54j, 99 + 22j
SPRING, FALL_FOOT = 30 + 101j, 30 + 91j
STREAM = [FALL_FOOT, 29 + 84j, 33 + 75j, 30 + 66j, 32 + 55j, 34 + 46j, BRIDGE, 34 + 30j, POND]
NORTH_ROAD = [SQUARE, 51 + 48j, 52 + 56j, GATE, 52 + 65j, 48 + 72j, 52 + 80j, 62 + 83j, 73 + 80j, 83 + 84j, 86 + 92j, CAVE]
LANES = [
    [15 + 36j, START, BRIDGE, SQUARE],
    [SQUARE, 62 + 34j, 69 + 30j, 78 + 31j, 82 + 36j, 82 + 42j],
    [76 + 30.5j, 78 + 29j, 79 + 26j],
    [51 + 55j, 60 + 58j, 70 + 57.5j, 73 + 54j],
    [22 + 37j, 22.5 + 42j],
    [28 + 37j, 29 + 42j, 34 + 43j, 39 + 42j, 41 + 37.5j],
]
# Each one's template, place and bearing, the metres from its middle to its door, and the spot that is there.
HOUSES = [
    ("keepers_house", 61 + 51.2j, 195, 3.4, ""),
    ("tall_house", 43.5 + 47j, 150, 2.1, "Home1"),
    ("gabled_cottage", 56.5 + 23.5j, 350, 2.9, "Home2"),
    ("farmhouse", 68 + 23j, 345, 2.1, "Home3"),
    ("round_house", 44.5 + 25.5j, 30, 2.7, ""),
    ("thatched_cottage", 22.5 + 45.5j, 175, 2.3, ""),
]
LAMP_POSTS = [(40.2 + 39.6j, 270), (28 + 34.6j, 90), (47.6 + 43j, 240), (57.3 + 30j, 340), (61.8 + 40.8j, 60)]
LAMP_POSTS += [(53.6 + 46j, 290), (75 + 28.4j, 90), (70.5 + 55.4j, 90), (48.6 + 78.6j, 220), (NOOK + 2 + 1.2j, 0)]
WEATHER = Weather(
    sun=(0.78, 0.71, 0.56),
    sun_elevation=0.95,
    sun_rotation=0.1,
    haze=0.0035,
    additions='<Day hour="12" minutes="30"/>\n<Weather clouds="0.4"/>\n<Wind angle="1.2" strength="1"/>\n',
)


def shape_valley(land: Land, outside: Floats, from_stream: Floats) -> None:
    """The cliffs all around are too steep to climb."""
    wild = ramp(58, 70, land.places.imag)
    land.heights = FLOOR + (0.25 + 0.7 * wild) * ramp(-1, 2, land.noise(1, 18)) * ramp(3, 12, from_stream)
    land.level(FLOOR, ramp(17, 10, land.distance_to(SQUARE)))
    land.level(FLOOR, ramp(12, 7, land.distance_to(CLEARING, CAVE)))
    for _, at, *_ in HOUSES:
        land.level(FLOOR, ramp(9, 6, land.distance_to(at)))
    land.level(FLOOR + KNOLL, ramp(11, 6.2, land.distance_to(TOWER)))

    bed = FLOOR - 0.95 + 0.004 * (land.places.imag - POND.imag)
    land.level(bed, ramp(3.6, 1.1, from_stream))
    land.level(FLOOR - 1.25, ramp(7.5, 3.5, land.distance_to(POND) + 0.4 * land.noise(2, 6)))

    cliff = 3.2 + 3.7 * ramp(66, 95, land.places.imag)
    hills = ramp(2, 20, outside) * (8.5 + 2 * land.noise(3, 20))
    gully = 0.9 * ramp(2.6, 0.8, land.distance_to_lines([SPRING + 3j, FALL_FOOT]))
    land.heights = land.heights + (cliff - gully) * ramp(1, 3, outside) + hills * ramp(0, 9, land.distance_to(SPRING - 3j))


def add_waters(land: Land) -> None:
    course = [SPRING - 3j, SPRING - 6j, *STREAM]
    points = "".join(
        f'    <Point{number} x="{(at - SPRING).real:g}" z="{(at - SPRING).imag:g}" width="{3 if number < 3 else 4.6}"/>\n'
        for number, at in enumerate(course, 1)
    )
    water = '  <Murkiness>0.7</Murkiness>\n  <Color r="0.12" g="0.46" b="0.56"/>\n'
    river = f'  <Width>2.6</Width>\n  <Depth>0.38</Depth>\n{water}  <Points replace="">\n{points}  </Points>\n'
    land.put("water/river", SPRING).components = f"<River>\n{river}</River>\n"
    land.put(
        "water/lake", POND
    ).components = f"<Lake>\n  <Level>{FLOOR - 0.58:g}</Level>\n  <Radius>90</Radius>\n{water}</Lake>\n"
    land.put("actor|props/fall_spray.xml", FALL_FOOT + 1.2j)
    land.put_all("nature/lily_pads", POND - 2, POND + 1.5 - 2j, POND - 1 + 2.4j, POND + 2.6 + 0.8j)
    bridge = land.put("buildings/arched_bridge", BRIDGE, 90, 2)
    bridge.height = FLOOR - land.height_at(BRIDGE)
    land.mark("Bridge", BRIDGE + 6.2 - 1j, 270)


def build_houses(land: Land) -> list[list[complex]]:
    """Returns the paths to their doors."""
    paths = []
    for template, at, degrees, front, spot in HOUSES:
        house = land.put(f"buildings/{template}", at, degrees, 3)
        is_wide = template in ("keepers_house", "farmhouse")
        land.keep_clear(land.outside_oblong(at, 10.4 if is_wide else 6.4, 2 * front + 0.6, degrees))
        paths.append([beside(house, front), beside(house, front + 5)])
        if spot:
            land.mark(spot, beside(house, front + 1.2), degrees)
        if template == "keepers_house":
            land.mark("KeeperDoor", beside(house, front + 0.8), degrees - 180)
            land.mark("FromHouse", beside(house, front + 3.3), degrees)
            land.put_all("props/flower_tub", beside(house, front + 0.3, 2.6), beside(house, front + 0.3, -2.6))
            land.put("props/bench", beside(house, 2.7, 3.9), degrees)
        else:
            land.put("props/flower_tub", beside(house, front + 0.6, -1.3 if template == "round_house" else -2.2))
    return paths


def build_tower(land: Land) -> Entity:
    tower = land.put("buildings/lantern_tower", TOWER, 270, 5.6)
    lantern = land.put("buildings/great_lantern", TOWER, 270)
    lantern.name, lantern.height = "Lantern", PLATFORM + PLINTH
    land.mark("TowerFoot", beside(tower, 6, -0.2), 270)
    land.mark("TowerTop", beside(tower, -2.1), 270, PLATFORM)
    return tower


def furnish_square(land: Land) -> None:
    land.mark("Square", SQUARE - 2.5, 90)
    land.put("props/well", SQUARE + 1.5 + 2.5j, 200, 1.3)
    land.mark("Well", SQUARE + 0.2 + 0.7j, 36)
    stall = land.put("buildings/market_stall", 50 + 30.6j, 15, 2.2)
    land.mark("Stall", beside(stall, -1.15), 15)
    land.put("props/crates", beside(stall, -0.8, 2.7), 100)
    land.put("props/sacks", beside(stall, 0, -2.6))
    land.put("props/bunting", 42.5 + 37j, 90)
    land.put("props/bunting", 51.3 + 54.5j, 0)
    land.put_all("props/flower_tub", 55.8 + 44.5j, 60.6 + 32.2j, 45 + 39.6j, 45 + 34.2j, 63.6 + 40.8j, 63.6 + 36j)
    land.put_all("props/barrel", 56.3 + 40.3j)
    land.put("props/cart", 45.9 + 31.9j, 290, 1.5)
    for at, degrees in ((54.3 + 44.8j, 185), (59.6 + 31j, 315), (45.6 + 40.9j, 120)):
        land.put("props/bench", at, degrees)
    for at, degrees in LAMP_POSTS:
        land.put("props/lamp_post", at, degrees, 0.3)
    land.put("props/signpost", 54.6 + 65j, 60)
    land.put("props/signpost", 80.5 + 86.5j, 110)
    land.put("props/washing", 42.5 + 54.5j, 160, 2)
    land.put("props/log_pile", 17.6 + 45j, 85, 1)
    land.put("props/bench", 36.8 + 25j, 245)
    land.put("props/cart", 84 + 30.5j, 130, 1.5)
    land.put_all("props/barrel", 47.3 + 48.4j, 60.3 + 25.6j, 60.6 + 24.6j, 26.6 + 44.2j, 55.2 + 52j)


def lay_out_farm(land: Land) -> Floats:
    """Returns the metres outside tilled ground."""
    land.mark("Field", FIELD - 4.5 - 0.5j, 90)
    land.line_up(
        "props/fence", [FIELD + corner for corner in (-5.5 + 2.5j, -5.5 + 8j, 6 + 8j, 6 - 6j, -3 - 6j)], FENCE_LENGTH
    )
    land.put("props/scarecrow", FIELD + 1 + 1.5j, 250)
    for row in range(-5, 8):
        crop = "wheat" if row > 1 else "pumpkin" if row < -3 else "cabbage"
        for at in space_along([FIELD - 3 + row * 1j, FIELD + 5 + row * 1j], {"wheat": 0.9, "pumpkin": 1.6}.get(crop, 1.15)):
            if row not in (-3, 0, 1):
                land.put(f"props/{crop}", at, land.random.uniform(0, 360), 0.4, land.random.uniform(0.85, 1.15))
    land.put_all("props/haystack", 89 + 53j, 92 + 54.2j, 88 + 31.5j)

    land.mark("HenYard", HEN_YARD)
    pen = (-1.5 + 3.5j, -4.4 + 3.5j, -4.4 - 4.5j, 4.4 - 4.5j, 4.4 + 3.5j, 1.5 + 3.5j)
    land.line_up("props/fence", [HEN_YARD + corner for corner in pen], FENCE_LENGTH)
    land.put("props/hen_house", HEN_YARD + 2.4 - 2.8j, 330, 1.4)
    land.put("props/sacks", HEN_YARD - 3.4 - 3.5j)

    land.mark("Garden", GARDEN, 0)
    for offset in (-1.9 + 1.7j, 1.9 + 1.7j, -1.9 - 1.7j, 1.9 - 1.7j):
        land.put("props/herb_bed", GARDEN + offset + 0.6, 180)
    for north in (-1.2, 0.2, 1.6):
        land.put("props/beehive", GARDEN + 6 + north * 1j, 260)
    return land.outside_oblong(FIELD + 1 + 1j, 9.6, 13.2)


def lay_out_wilds(land: Land) -> Floats:
    """Returns the metres outside the wolves' clearing."""
    land.put("buildings/village_gate", GATE, 0, 3)
    land.mark("Gate", GATE - 2.2j + 1.2, 180)
    land.line_up("props/stone_wall", [GATE + 3.2, 72 + 62j, 95 + 61j], FENCE_LENGTH)
    land.line_up("props/stone_wall", [GATE - 3.2, 34.6 + 60.5j], FENCE_LENGTH)
    land.line_up("props/fence", [34.6 + 60.5j, 19 + 60j], FENCE_LENGTH)
    land.mark("Meadow", 43 + 74j, 0)
    land.mark("Herb1", 60 + 71j)
    land.mark("Herb2", 34.5 + 85j)
    land.mark("Herb3", CLEARING + 6.3j, 180)
    land.put("nature/cave_mouth", CAVE, 180, 4)
    land.mark("CaveDoor", CAVE - 0.6j, 0)
    land.mark("FromCave", CAVE - 7j, 180)
    for side in (-3, 3):
        land.put("cave/standing_torch", CAVE + side - 3.6j)
    land.mark("ChestVillage", NOOK + 0.8, 280)
    land.put("nature/fallen_log", CLEARING - 7.6 + 2j, 75, 1.6)
    land.put_all("nature/stump", CLEARING + 7.4 + 3j, 57 + 86.5j)
    land.put_all("nature/bush", 92 + 25.4j, 90.4 + 20.2j)
    land.put_all("nature/toadstools", NOOK + 1.9j, NOOK + 1.6 - 1.5j)
    land.put_all("actor|props/fireflies.xml", POND + 5j, CLEARING + 5j, NOOK - 1, 80 + 88j)
    for template, at in (
        ("maple", 40 + 19.5j),
        ("elm", 66 + 70j),
        ("maple", 39.5 + 68j),
        ("elm", 27.5 + 50j),
        ("maple", 89 + 57.5j),
    ):
        land.put(f"nature/{template}", at, 40 * at.real)
    land.put_all("nature/oak", 20 + 28j, 24 + 30.5j, 22.5 + 24j, 50 + 18j, 39 + 55.5j)
    return land.mark_arena("WolfArena", CLEARING, 0)


def plant(land: Land, outside: Floats, from_stream: Floats, woods: Floats) -> None:
    slopes = land.get_slopes()
    dry = land.heights > FLOOR - 0.35
    valley: Floats = 1.0 * (outside < -1) * dry
    wild = land.places.imag > 63
    hills: Floats = 1.0 * (outside > 3.2) * (slopes < 1) * (land.distance_to_lines([SPRING + 2j, FALL_FOOT]) > 3)
    is_leafy = land.noise(5, 18) > 0.25
    land.scatter("nature/pine", hills * ~is_leafy, 3, 2500, (1.25, 1.9))
    land.scatter("nature/oak nature/oak nature/birch", hills * is_leafy, 3, 2501, (1.25, 1.7))
    land.scatter("nature/bush", 1.0 * (outside > 2.7) * (outside < 4.2), 0.3, 3300, (1.2, 2))
    land.scatter("nature/elm nature/elm nature/elm nature/elm nature/maple", valley * (woods > 0.5), 2.3, 4000, (0.9, 1.15))
    land.scatter("nature/pine nature/pine nature/birch", valley * (outside > -3.2), 1, 2300, (0.9, 1.5))
    land.scatter("nature/rocks", valley * wild, 2, 130, (0.6, 1.1))
    land.scatter("nature/bush", valley * np.maximum(0.5 * woods, outside > -3.5), 0.5, 2200, (0.85, 1.45))
    land.scatter(
        "nature/reeds",
        1.0 * (outside < -1) * (np.abs(land.heights - FLOOR + 0.5) < 0.14) * (land.noise(6, 7) > 0),
        0.4,
        7000,
    )
    land.scatter("nature/pebbles", 1.0 * (outside < 0) * (np.abs(from_stream - 2.3) < 0.6), 0.4, 2600, (1, 2.2))
    land.scatter("nature/fern nature/fern nature/fern nature/toadstools", valley * (woods > 0.4), 0.3, 3200)
    land.scatter(
        "nature/flowers", valley * (woods < 0.4) * ramp(-0.2, 1, land.noise(7, 9) + 0.7 * wild), 0.25, 3400, (0.9, 1.3)
    )
    land.scatter("nature/tussock", valley * (0.3 + 0.5 * wild), 0.1, 3000, (0.8, 1.4))
    land.scatter("nature/tussock", valley * land.layers["meadow"] * (woods < 0.4), 0, 3600, (1, 1.5))
    for degrees in range(15, 360, 45):
        edge = complex(TILES, TILES) / 2 + 56 * heading(degrees)
        land.put("nature/mountains", edge, degrees, scale=1 + 0.25 * np.sin(2.3 * degrees)).height = FLOOR - land.height_at(
            edge
        )


def describe_flights() -> str:
    flame = FLOOR + KNOLL + PLATFORM + PLINTH + 1.4
    intro: list[Stop] = [
        (0, 52 + 92j, 23, TOWER, flame),
        (3, 76 + 64j, 20, TOWER, flame),
        (2.5, 80.5 + 40j, flame + 0.3, TOWER, flame),
        (1.5, 71 + 29.5j, flame, TOWER, flame),
        (2, 50 + 29j, 15, 62 + 39j, 10),
        (1.8, 25 + 34j, 12, 45 + 37j, 8),
        (1.7, START - 5.6, FLOOR + 3.8, START, FLOOR + 1.5),
    ]
    ending: list[Stop] = [
        (2 if index else 0, TOWER + reach * heading(90 + 28 * index), flame + rise, TOWER, flame - 0.15 * rise)
        for index, (reach, rise) in enumerate(((6, 0.2), (7.5, 0.4), (10, 0.8), (14, 1.6), (20, 3), (28, 5), (38, 7.5)))
    ]
    return format_flight("Intro", intro) + format_flight("Ending", ending)


def write(maps: Path) -> None:
    land = Land("village", TILES, "grass")
    ragged = land.noise(4, 2.5)
    nook = np.minimum(land.distance_to_lines([90 + 23j, NOOK]) - 2.7, land.distance_to(NOOK) - 4)
    outside = np.minimum(land.outside_loop(RIM), nook)
    from_stream = land.distance_to_lines(STREAM)
    shape_valley(land, outside, from_stream)

    add_waters(land)
    doorways = build_houses(land)
    tower = build_tower(land)
    furnish_square(land)
    tilled = lay_out_farm(land)
    clearing = lay_out_wilds(land)
    land.mark("Start", START, 90)
    is_open = np.minimum(land.distance_to(CAVE) - 5, land.distance_to(FALL_FOOT + 3.5j) - 2.9) > 0
    is_high = land.places.imag > 78
    land.face_with_rock("nature/crag", outside - 0.3, 1.0 * is_open * is_high, 3.4, (0.9, 1.3))
    land.face_with_rock("nature/crag", outside - 0.3, 1.0 * ~is_high, 2.9, (0.55, 0.95))

    roads = np.minimum(land.distance_to_lines(NORTH_ROAD) - 1.3, land.distance_to_lines(*LANES, *doorways) - 0.9)
    streets = land.distance_to_lines([BRIDGE + 4, SQUARE], [SQUARE, beside(tower, 5)], [SQUARE, 51.3 + 48j], *doorways[:3])
    paved = np.minimum(land.distance_to(SQUARE) - 8, streets - 1.4)
    trodden = np.min(
        [
            roads,
            paved - 0.6,
            land.distance_to(HEN_YARD) - 3.4,
            land.distance_to(CLEARING) - 2.2 + 0.8 * ragged,
            land.distance_to(CAVE) - 4,
            land.outside_oblong(GARDEN + 0.6, 8, 5),
        ],
        axis=0,
    )
    trails = land.distance_to_lines(
        [50 + 70j, 60 + 71j], [49 + 75j, 34.5 + 85j], [66 + 82j, CLEARING], [82 + 33j, 89 + 24j, NOOK]
    )
    land.keep_clear(np.min([trodden, tilled, trails - 0.6], axis=0))
    woods = ramp(-2, 3, (land.places.real - 58) * 0.6 + (land.places.imag - 80) * 0.8 + 1.5 * land.noise(8, 9)) * ramp(
        63, 68, land.places.imag
    )
    woods *= ramp(0, 3, clearing)
    herbs = land.distance_to(*(place_of(spot) for spot in land.entities if spot.name.startswith("Herb")))
    mown = np.min([roads - 0.3, clearing + 0.5, herbs - 1.2, -2 * outside], axis=0)
    land.layers = {
        "meadow": ramp(62.5, 66, land.places.imag + ragged) * ramp(0, 2.2, mown),
        "forest_floor": np.maximum(0.9 * ramp(0.3, 0.8, woods + 0.08 * ragged), ramp(2, 7, outside + ragged)),
        "dirt": np.maximum(
            ramp(0.6, -0.5, trodden + 0.22 * ragged), ramp(FLOOR - 0.4, FLOOR - 0.6, land.heights) * (from_stream < 8)
        ),
        "soil": ramp(0.4, -0.4, tilled + 0.1 * ragged),
        "cobbles": ramp(0.4, -0.4, paved + 0.22 * ragged),
        "rock": ramp(0.75, 1.1, land.get_slopes()),
    }
    plant(land, outside, from_stream, woods)
    land.write(maps, look(43.4 + 34.8j, 9, 62 + 42.6j, 10.5), WEATHER, describe_flights())
