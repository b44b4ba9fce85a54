"""Ways through Lanternfall, and a computer player that follows one."""

import shutil

from adventure_routes import ROUTES
from support import ROOT, write

PLAYER = "<Script>pilgrim.lua</Script><Player>1</Player><Interval>0.03</Interval><SeesAll>true</SeesAll>"


def walk(place, *routes):
    """A route with a minus in front is walked backwards."""
    points = [point for name in routes for point in ROUTES[place][name.lstrip("-")][:: -1 if name[0] == "-" else 1]]
    return [{"x": x, "z": z} for x, z in points]


def use(*names):
    return [{"use": name} for name in names]


def wear(item, member=1):
    return [{"wear": f"items/{item}", "member": member}]


TO_SQUARE = [{**walk("village", "Square-CaveDoor")[0], "is_routed": True}]
TO_MAUD = [
    *walk("village", "Start-KeeperDoor"), *use("IntoHouse"),
    *walk("house", "Entrance-Loft")[:-1], *use("Maud"), *walk("house", "-Entrance-Loft")[1:], *use("WayOut"),
]
TO_CAMP = [
    *use("IntoCave"), *walk("cave", "Entrance-SlimeArena", "SlimeArena-CampArena"),
]
GATHER_FRIENDS = use("Sorrel", "Bram", "Leaf1", "Leaf2", "Leaf3", "Sorrel")
TO_THE_END = [
    *use("BanditChest"), *wear("ember_sword"),
    *walk("cave", "CampArena-VaultGate"), *use("VaultGate"), *walk("cave", "VaultGate-Shrine"), *use("Spring"),
    *walk("cave", "Shrine-GolemArena", "GolemArena-Altar"), *use("Emberstone"),
    *TO_SQUARE, *walk("village", "Square-TowerTop"), *use("Lantern"),
]

KINDLY = {
    "steps": [
        *TO_MAUD, *use("Tobin"), *wear("steel_sword"), *use("Pip"), *GATHER_FRIENDS, *TO_CAMP, *TO_THE_END,
    ],
    "choices": "who go trade saw play candle ask where ask why locket invite drink leave light".split(),
    "purchases": ["items/steel_sword", "items/potion"],
}
BY_FORCE = {
    "steps": [*TO_MAUD, *use("OldChest"), *GATHER_FRIENDS, *TO_CAMP, *TO_THE_END],
    "choices": "who go ask where ask demand fight drink leave light".split(),
}
RASHLY = {"steps": [*TO_MAUD, *TO_CAMP], "choices": "who go demand fight".split(), "is_careless": True}


def to_lua(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {to_lua(member)}" for key, member in value.items()) + " }"
    if isinstance(value, list):
        return "{ " + ",\n".join(map(to_lua, value)) + " }"
    return str(value).lower() if isinstance(value, bool) else repr(value)


def send_pilgrim(game, itinerary):
    write(game / "simulation/ai/itinerary.lua", f"return {to_lua(itinerary)}\n")
    shutil.copy(ROOT / "tests/pilgrim/pilgrim.lua", game / "simulation/ai")
    write(game / "simulation/system/pilgrim.xml", f"<Entity><ComputerPlayer>{PLAYER}</ComputerPlayer></Entity>")
