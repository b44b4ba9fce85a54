"""Tools and weapons. Each is gripped at its origin, with its shaft along +Y and its edge towards +Z."""

import numpy as np

from kit.figure import BOW_BRACE, BOW_TIP
from kit.shapes import Outline, blade, box, lathe, plaque, tube
from kit.solid import Solid, join

HEATER: Outline = [(0, -0.42), (0.2, -0.26), (0.3, 0), (0.3, 0.28), (0, 0.34), (-0.3, 0.28), (-0.3, 0), (-0.2, -0.26)]


def shaft(bottom: float, top: float, radius: float = 0.048) -> Solid:
    return lathe("wood", 4, [(radius, bottom), (radius, top)], 95)


def axe() -> Solid:
    outline = [(-0.09, 0.06), (-0.09, -0.06), (0.08, -0.06), (0.24, -0.18), (0.3, -0.02), (0.27, 0.14), (0.08, 0.07)]
    return shaft(-0.26, 0.66) + blade("steel", outline[2:] + outline[:2], 0.1, 0.035).sized(1.25).turned("y", -90).at(
        0, 0.52, 0
    )


def pick() -> Solid:
    path = [(0, 0.5, -0.32), (0, 0.6, -0.1), (0, 0.6, 0.12), (0, 0.47, 0.42)]
    return shaft(-0.26, 0.68) + tube("steel", 4, path, (0, 0.07, 0.07, 0)).darker(0.15)


def mallet() -> Solid:
    head = lathe("steel", 6, [(0.1, -0.17), (0.115, 0), (0.1, 0.17)]).darker(0.2)
    return shaft(-0.12, 0.4) + head.turned("x", 90).at(0, 0.38, 0)


def spear() -> Solid:
    point = blade("steel", [(0, 0), (0.1, 0.13), (0, 0.48), (-0.1, 0.13)], 0.06, 0.055)
    return join([shaft(-0.72, 1.15), lathe("player", 5, [(0.1, 0.95), (0.045, 1.16)], 95), point.at(0, 1.12, 0)])


def sword() -> Solid:
    edge = blade("steel", [(-0.07, 0.12), (0.07, 0.12), (0.085, 0.72), (0, 0.92), (-0.085, 0.72)], 0.05, 0.05)
    guard = box("gold", 0.34, 0.07, 0.08).at(0, 0.09, 0) + lathe("gold", 4, [(0, -0.22), (0.07, -0.15), (0, -0.08)])
    return join([edge, guard, shaft(-0.12, 0.1).painted("leather")]).turned("y", 90)


def round_shield() -> Solid:
    """It faces +Z."""
    board = lathe("player", 12, [(0.32, 0.03), (0, 0.085)], has_ends=False)
    board = board.painted("linen", (np.abs(board.middles[:, 0]) < 0.06) | (np.abs(board.middles[:, 2]) < 0.06))
    rim = lathe("steel", 12, [(0.37, -0.01), (0.36, 0.055), (0.31, 0.04)], 50, False).darker(0.15)
    back = lathe("wood", 12, [(0, -0.01), (0.37, -0.01)], has_ends=False)
    boss = lathe("gold", 6, [(0.11, 0.06), (0.075, 0.13), (0, 0.15)], has_ends=False)
    return join([board, rim, back, boss]).turned("x", 90)


def heater_shield(field: str = "player") -> Solid:
    """It faces +Z."""
    chevron = [(0, 0.03), (0.22, -0.13), (0.24, 0), (0, 0.17), (-0.24, 0), (-0.22, -0.13)]
    face = plaque(field, HEATER, 0.02, 0.015).scaled(0.84, 0.86, 1).at(0, 0, 0.035)
    return join([blade("steel", HEATER, 0.07, 0.02), face, plaque("gold", chevron, 0.015).at(0, 0, 0.055)])


def bow() -> Solid:
    """Without its string."""
    limb = [
        (0, 0, 0),
        (0, 0.2, 0.02),
        (0, 0.42, -0.07),
        (0, BOW_TIP - 0.04, -BOW_BRACE),
        (0, BOW_TIP + 0.08, 0.03 - BOW_BRACE),
    ]
    half = tube("wood", 4, limb, (0.045, 0.052, 0.042, 0.03, 0.022))
    return half + half.scaled(1, -1, 1)


def arrow() -> Solid:
    """0.95 m long, from its nock."""
    vane = blade("linen", [(0, 0.02), (0.075, -0.02), (0.075, 0.12), (0, 0.22), (-0.075, 0.12), (-0.075, -0.02)], 0.006)
    vane = vane.only(np.abs(vane.normals[:, 0, 2]) > 0.9)
    point = lathe("steel", 3, [(0.06, 0.78), (0, 0.95)], 0)
    return join([lathe("wood", 3, [(0.022, 0), (0.022, 0.8)], 180, False), point, vane, vane.turned("y", 90)])
