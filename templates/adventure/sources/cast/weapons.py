"""Weapons, as actors of their own. Each is gripped at its origin, with its shaft along +Y and its edge towards +Z."""

import numpy as np

from kit.model import Model, Part
from kit.shapes import blade, lathe, loft, tube
from kit.solid import Solid, join

from forms import dyed, egg, hoop
from wardrobe import feather


def edge(colour: str, stations: list[tuple[float, float, float]], core: str = "") -> Solid:
    """From the height, half width and sideways bend at each station. `core` colours its flat middle."""
    section = np.array([(0.016, 0.4), (0.016, -0.4), (0, -1), (-0.016, -0.4), (-0.016, 0.4), (0, 1)])
    rings = [[(x * (width > 0), height, z * width + bend) for x, z in section] for height, width, bend in stations]
    steel = loft(colour, rings).graded(0.05, 0.35)
    is_flat = np.abs(steel.normals[:, 0, 2]) < 0.1
    return steel.only(~is_flat) + steel.only(is_flat).painted(core or colour).darker(0.2)


def hilt(metal: str, span: float, jewel: str = "") -> Solid:
    path = [(0, 0.15, -span), (0, 0.11, -0.6 * span), (0, 0.1, 0), (0, 0.11, 0.6 * span), (0, 0.15, span)]
    parts = [
        tube(metal, 6, path, (0.03, 0.024, 0.04, 0.024, 0.03)),
        lathe("leather", 6, [(0.028, -0.12), (0.032, 0.09)]),
        egg(metal, 0.045, 0.045, 0.045).at(0, -0.14, 0),
    ]
    return join(parts + ([egg(jewel, 0.052, 0.036, 0.03, 6).at(0, 0.11, 0)] if jewel else []))


def iron_sword() -> Solid:
    return edge("steel", [(0.11, 0.058, 0), (0.7, 0.066, 0), (0.86, 0, 0)]) + hilt("gold", 0.14)


def ember_sword() -> Solid:
    stations = [(0.11, 0.05), (0.2, 0.085), (0.3, 0.058), (0.44, 0.082), (0.55, 0.06), (0.72, 0.085), (0.94, 0)]
    return edge("autumn", [(height, width, 0) for height, width in stations], "glow").darker(0.45) + hilt(
        "iron", 0.17, "red"
    )


def dagger() -> Solid:
    return edge("steel", [(0.11, 0.04, 0), (0.3, 0.058, 0.005), (0.42, 0.04, -0.01), (0.54, 0, -0.05)]) + hilt("iron", 0.08)


def sabre() -> Solid:
    stations = [(0.11, 0.038, 0), (0.4, 0.044, 0.015), (0.65, 0.056, -0.015), (0.82, 0.066, -0.07), (1, 0, -0.2)]
    bow = tube("gold", 5, [(0, 0.11, 0.06), (0, 0.05, 0.13), (0, -0.08, 0.12), (0, -0.14, 0.02)], [0.018] * 4)
    return join([edge("steel", stations), hilt("gold", 0.09, "red"), bow])


def axe() -> Solid:
    outline = [(0.14, -0.05), (0.2, -0.19), (0.29, -0.12), (0.32, 0), (0.29, 0.13), (0.22, 0.19), (0.14, 0.06)]
    head = blade("steel", outline, 0.05, 0.03) + blade(
        "iron", [(-0.08, -0.055), (0.19, -0.06), (0.19, 0.07), (-0.08, 0.055)], 0.085, 0.015
    )
    haft = lathe("wood", 6, [(0.04, -0.2), (0.03, -0.15), (0.032, 0.14), (0.032, 0.24), (0.034, 0.68)])
    return dyed(haft, "leather", lambda x, y, z: y < 0.1) + head.sized(1.2).turned("y", -90).at(0, 0.55, 0)


def staff() -> Solid:
    turns = np.radians(np.linspace(-70, 235, 9))
    crook = [(0.13 * np.cos(angle), 0.84 + 0.15 * np.sin(angle), 0) for angle in turns]
    path = [(0, -0.8, 0), (0.015, -0.3, 0), (0, 0.1, 0), (-0.015, 0.45, 0), (0, 0.62, 0), *crook]
    wood = tube("bark", 6, path, [0.022, 0.026, 0.03, 0.03, 0.036, *np.linspace(0.036, 0.014, 9)])
    leaves = [feather("leaf", 0.18).turned("z", lean).at(0, 0.6, 0.02) for lean in (60, -75, 110)]
    gem = lathe("glass", 5, [(0, -0.09), (0.06, 0), (0, 0.09)], 0).at(0, 0.85, 0)
    return join([wood, *leaves, gem, hoop("rope", 0.032, 0.014, 6).at(-0.01, 0.52, 0)])


def weapon(solid: Solid, reach: float, trail: str) -> Model:
    """Its trail is laid `reach` metres from the grip."""
    return Model(Part("body", solid, children=[Part("edge", pivot=(0, reach, 0))]), props={"edge": f"gear/trails/{trail}"})


def make_weapons() -> dict[str, list[Model]]:
    weapons = {
        "iron_sword": weapon(iron_sword(), 0.66, "steel"),
        "ember_sword": weapon(ember_sword(), 0.72, "ember"),
        "axe": weapon(axe(), 0.58, "steel"),
        "staff": weapon(staff(), 0.84, "leaf"),
        "dagger": weapon(dagger(), 0.42, "steel"),
        "sabre": weapon(sabre(), 0.78, "steel"),
    }
    weapons["ember_sword"].glows = ("autumn", "glow")
    weapons["ember_sword"].light = {"color": "255 150 60", "range": "3", "intensity": "0.6", "flicker": "0.3", "y": "0.5"}
    weapons["staff"].glows = ("glass",)
    return {name: [model] for name, model in weapons.items()}
