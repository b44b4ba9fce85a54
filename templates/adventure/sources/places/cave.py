"""The cave: the slimes' grotto, a chasm, the bandits' camp, and behind an iron gate the shrine and the golem's vault."""

from pathlib import Path

import numpy as np

from kit.scenario import Weather
from kit.space import Floats, ramp

from land import Land, Stop, bearing, format_flight, heading, look
from underground import BRIDGE_LENGTH, FLIGHT_RISE, FLIGHT_RUN, PEDESTAL_HEIGHT

TILES = 84
FLOOR, WALL = 4, 11  # The floor's height, and the walls' above that.
UPPER_FLOOR = FLOOR + FLIGHT_RISE
WAY_OUT, GROTTO, POOL, NOOK = 15 + 6j, 19 + 35j, 9.5 + 38j, 12 + 56j
BRIDGE, CAMP, GATE, FLIGHT = 46 + 18j, 67 + 20j, 68 + 37j, 68 + 41j
SHRINE, VAULT = 69 + 53j, 40 + 65j
CHASM_WIDTH = 7
COOL, WARM = 'r="0.7" g="0.88" b="1"', 'r="0.8" g="0.7" b="0.6"'
# Each is its line and its half width, a little of which is taken by crags.
PASSAGES = [
    ([WAY_OUT, 15 + 15j, 19 + 21j, 17 + 27j, GROTTO], 4.4),
    ([GROTTO, 19 + 46j, 16 + 51j, NOOK], 4),
    ([GROTTO, 30 + 37j, 36 + 32j, 34 + 23j, 38 + 18j, BRIDGE, CAMP], 4.4),
    ([CAMP, 68 + 30j, GATE, SHRINE], 4.2),
    ([SHRINE, 68 + 61j, 61 + 65j, VAULT], 4.4),
]
ROOMS = [(GROTTO, 11.5), (POOL, 5.5), (NOOK, 5.6), (CAMP, 12.5), (SHRINE, 7), (VAULT, 14), (BRIDGE, 8.5)]
WEATHER = Weather(
    sun=(0.1, 0.12, 0.17),
    sun_elevation=1.15,
    ambient=(0.28, 0.3, 0.42),
    fog=(0.02, 0.025, 0.05),
    haze=0.012,
    water={"Type": "lake", "Murkiness": 0.9, "Waviness": 1},
    additions='<Weather clouds="0"/>\n<Wind strength="0"/>\n',
)


def hollow_out(land: Land) -> tuple[Floats, Floats]:
    """Returns the metres outside the cave, and outside its chasm."""
    hollows = [land.distance_to_lines(line) - half for line, half in PASSAGES]
    hollows += [land.distance_to(middle) - radius for middle, radius in ROOMS]
    chasm = land.outside_oblong(BRIDGE + 1j, CHASM_WIDTH, 28)
    outside = np.minimum(np.min(hollows, axis=0), chasm + 0.5)
    outside = np.maximum(outside, WAY_OUT.imag - 0.5 - land.places.imag)

    # The ramp lies just under the steps.
    climb = (
        np.clip((land.places.imag - FLIGHT.imag) / FLIGHT_RUN, 0, 1)
        * (land.places.real > 24)
        * (land.distance_to(GROTTO) > 15)
    )
    land.heights = FLOOR + FLIGHT_RISE * climb
    land.level(FLOOR - 0.8, ramp(4.6, 2, land.distance_to(POOL) + 0.3 * land.noise(1, 4)))
    land.level(-2, ramp(0, -1.2, chasm))
    land.level(FLOOR + WALL + 0.8 * land.noise(2, 6), ramp(1.4, 5.5, outside))
    return outside, chasm


def light_from_above(land: Land, at: complex, colour: str, intensity: float) -> None:
    """As if through a crack in the roof, so that a battle there can be made out."""
    light = f'  <Range>17</Range>\n  <Intensity>{intensity}</Intensity>\n  <Color {colour}/>\n  <Offset y="6"/>\n'
    land.put("lights/lamp", at).components = f"<Light>\n{light}</Light>\n"


def furnish_grotto(land: Land) -> None:
    land.put("cave/way_out", WAY_OUT, 0, 3)
    land.mark("Exit", WAY_OUT + 0.8j, 180)
    land.mark("Entrance", WAY_OUT + 7.5j, 10)
    land.mark_arena("SlimeArena", GROTTO + 1 + 1j, 0)
    light_from_above(land, GROTTO + 1.5, COOL, 0.9)
    light_from_above(land, NOOK, WARM, 0.8)
    lake = f'<Lake>\n  <Level>{FLOOR - 0.22:g}</Level>\n  <Color r="0.1" g="0.6" b="0.7"/>\n</Lake>\n'
    land.put("water/lake", POOL, 0, 3).components = lake
    land.put("actor|props/spring_motes.xml", POOL + 1)
    land.mark("ChestCave1", NOOK - 1.6 + 1.8j, 140)
    for number, offset in enumerate((-3 - 0.4j, 0.6 + 3j, 1.8 + 2.6j), 1):
        land.mark(f"Pot{number}", NOOK + offset, 140)
    for at in (12.4 + 42.2j, 11.6 + 32.6j, 25.5 + 42j, 21.4 + 20j, 14 + 48.6j, 38.4 + 31j):
        land.put("cave/great_glowcaps", at, bearing(at, GROTTO))
    for at, towards in ((NOOK + 3.4 + 0.8j, NOOK), (6.6 + 39j, POOL), (30.6 + 31.6j, 30 + 38j), (31.6 + 23.5j, 36 + 24j)):
        land.put("cave/crystals", at, bearing(at, towards))


def span_chasm(land: Land) -> None:
    bridge = land.put("cave/plank_bridge", BRIDGE, 90)
    bridge.height = FLOOR - land.height_at(BRIDGE)
    for side in (-1, 1):
        rim = BRIDGE + side * (CHASM_WIDTH / 2 + 0.7)
        for way in (-1j, 1j):
            land.line_up("cave/rope_rail", [rim + 1.5 * way, rim + 13.1 * way], 2.9)
        land.put("cave/standing_torch", BRIDGE + side * (BRIDGE_LENGTH / 2 + 0.3 + 2.2j))
    for at, degrees in ((BRIDGE + 10j - 1, 160), (BRIDGE - 8j + 1, 340)):
        land.put("cave/crystals", at, degrees, scale=2).height = 1.2


def pitch_camp(land: Land) -> None:
    land.mark_arena("CampArena", CAMP - 2.5 + 0.5j, 75)
    light_from_above(land, CAMP - 3.5 - 1j, WARM, 1)
    fire = CAMP + 5.5 + 1j
    land.put("props/campfire", fire)
    land.mark("CampFire", fire + 1.7 + 0.4j, 255)
    for offset in (8.6 - 3.6j, 6.8 + 6.2j, -4.6 + 8.6j):
        land.put("cave/tent", CAMP + offset, bearing(CAMP + offset, CAMP + 2), 2.2)
    land.mark("ChestCave2", CAMP + 9.8 + 2.2j, 260)
    land.put("props/crates", CAMP + 4.6 - 8j, 330, 1)
    land.put("props/log_pile", CAMP + 1 - 9.8j, 0, 1)
    land.put("props/bench", fire + 0.3 - 2j, 350)
    land.put("props/sacks", CAMP + 6.4 - 6.8j)
    land.put_all("props/barrel", CAMP + 3 - 9.2j, CAMP + 9.8 - 0.2j, CAMP - 7.6 + 6.8j)
    land.put("cave/stakes", CAMP - 10 + 3.6j, 110)
    land.put("props/cart", CAMP - 5 - 9.4j, 70, 1.4)
    land.put("interior/round_rug", fire + 2.6 + 1j, scale=0.8)
    land.put_all("nature/stump", fire + 0.4 + 2j)
    land.put_all("cave/standing_torch", CAMP - 1.4 - 8.6j, CAMP - 7.4 + 5j, GATE - 3 - 3.2j, GATE + 3 - 3.2j)


def raise_vault(land: Land) -> None:
    land.put("cave/gate_arch", GATE, 0)
    land.put("cave/iron_gate", GATE, 0).name = "VaultGate"
    land.put("cave/stone_flight", FLIGHT, 0)
    land.put("cave/standing_torch", FLIGHT - 3 + 5j)
    land.keep_clear(land.outside_oblong(GATE + 1j, 11, 16))
    spring = SHRINE + 3.6 + 1.4j
    land.put("cave/healing_spring", spring, 245, 1.8)
    land.mark("Shrine", spring + 2.1 * heading(245), 65)
    land.put("cave/great_glowcaps", SHRINE - 4.6 - 0.5j, 90)
    land.put("cave/crystals", 68.2 + 65j, 220)

    land.mark_arena("GolemArena", VAULT + 1, 270)
    land.put("cave/seal", VAULT)
    light_from_above(land, VAULT + 2.5, COOL, 0.6)
    land.put("cave/pedestal", VAULT - 8.5, 90, 2.6)
    land.mark("Altar", VAULT - 8.5, 90, PEDESTAL_HEIGHT)
    for degrees, kind in ((25, ""), (-12, "broken_"), (-48, ""), (118, ""), (155, "broken_"), (192, ""), (228, "")):
        land.put(f"cave/{kind}pillar", VAULT + 10.4 * heading(degrees), degrees, 1.2)
    land.put_all(
        "cave/brazier",
        *(VAULT + offset for offset in (-7.4 + 3.8j, -7.4 - 3.8j, 1.2 + 8.6j, 1.2 - 8.6j, 13.6 + 3.4j, 13.6 - 3.4j)),
    )


def describe_flight() -> str:
    golem = VAULT - 1.5
    stops: list[Stop] = [
        (0, VAULT + 20, UPPER_FLOOR + 2.2, golem, UPPER_FLOOR + 1.6),
        (2.5, VAULT + 11 - 0.5j, UPPER_FLOOR + 3.6, golem, UPPER_FLOOR + 1.6),
        (2, VAULT + 6.5 - 2.4j, UPPER_FLOOR + 2.2, golem, UPPER_FLOOR + 1.8),
        (1.5, VAULT + 4.5 - 2j, UPPER_FLOOR + 1.4, golem, UPPER_FLOOR + 2),
    ]
    return format_flight("Vault", stops)


def write(maps: Path) -> None:
    land = Land("cave", TILES, "cave_floor")
    outside, chasm = hollow_out(land)
    furnish_grotto(land)
    span_chasm(land)
    pitch_camp(land)
    raise_vault(land)
    is_bare = np.minimum(land.distance_to(WAY_OUT) - 4.6, land.distance_to(GATE) - 5) > 0
    land.face_with_rock("cave/rock_wall", outside - 0.9, 1.0 * is_bare, 2.9, (1, 1.4))
    land.face_with_rock("cave/rock_wall", outside - 2.9, 1.0 * (land.distance_to(VAULT) < 19), 4, (1.4, 1.8))

    ragged = land.noise(3, 2.5)
    trail = land.distance_to_lines(*(line for line, _ in PASSAGES))
    damp = ramp(0.2, 0.9, land.noise(4, 8) + ramp(9, 3, land.distance_to(POOL, SHRINE + 4)) * 2) * ramp(1.2, 2.6, trail)
    built = np.min(
        [land.distance_to(VAULT) - 10.5, land.distance_to_lines([GATE - 1j, SHRINE], PASSAGES[-1][0]) - 2], axis=0
    )
    land.layers = {
        "moss": damp * ramp(16, 20, land.distance_to(CAMP)),
        "dirt": 0.9
        * ramp(1.5, -1.5, np.minimum(land.distance_to(CAMP + 1) - 8.5, land.distance_to(WAY_OUT) - 5) + 0.6 * ragged),
        "flagstones": ramp(0.5, -0.5, built + 0.4 * ragged),
        "rock": np.maximum(ramp(0.7, 1.1, land.get_slopes()), ramp(1, 2, outside)),
    }
    land.keep_clear(np.min([trail - 3, chasm - 3.5, land.distance_to(VAULT) - 9], axis=0))
    is_wild = land.distance_to(CAMP) > 14
    fringe: Floats = 1.0 * (outside < -0.2) * (outside > -1.7)
    land.scatter("cave/stalagmites cave/stalagmites cave/rubble", fringe, 0.1, 1700, (0.7, 1.25))
    land.scatter(
        "cave/glowcaps", np.where((outside < -0.3) & (outside > -4) & is_wild, 0.1 + damp, 0), 0.05, 2200, (0.7, 1.5)
    )
    land.scatter("nature/fern", np.where((outside < -0.3) & (damp > 0.7) & is_wild, 1.0, 0), 0.05, 1100)
    land.scatter("nature/pebbles", 1.0 * (outside < -1), 0.1, 900)
    land.write(maps, look(GROTTO + 5 - 7j, FLOOR + 4, POOL + 5, FLOOR + 1), WEATHER, describe_flight())
