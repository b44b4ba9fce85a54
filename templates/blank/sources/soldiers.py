"""Soldiers, who share the hero's build, and what they shoot."""

import numpy as np

from gltf import Clip, Model
from models import PHASE, SWING, still
from shapes import Floats, Node, Solid, box, join, lathe

REACH = 35  # Degrees by which the arms are held forward at rest.
HAND = (0, -0.35, 0.25)  # From the shoulder.

# Over one attack: 1 as the blow lands or the string is let go, and 0 when fully drawn back.
BLOW = np.interp(PHASE, (0, 0.8, 4.7, 5.5, 2 * np.pi), (1, 0.9, 0, 0, 1))


def held(value: float) -> Floats:
    return np.full_like(PHASE, value)


def figure(headgear: Solid, right: Solid, left: Solid, dress: Solid) -> Node:
    """`right` and `left` are gripped at their origins."""
    eyes = [box("coal", 0.045, 0.075, 0.03).at(side * 0.08, 0.17, 0.2) for side in (-1, 1)]
    head = join([lathe("skin", 6, [(0.14, 0), (0.23, 0.12), (0.23, 0.32)]).turned("y", 30), headgear, *eyes])
    sleeve = box("player", 0.13, 0.4, 0.15, 1.3).at(0, -0.35, 0) + box("skin", 0.12, 0.14, 0.13).at(0, -0.49, 0)
    arm = sleeve.turned("x", -REACH)
    leg = box("slate", 0.15, 0.5, 0.17, 1.15).at(0, -0.48, 0) + box("bark", 0.18, 0.16, 0.28).at(0, -0.62, 0.04)
    tunic = lathe("player", 6, [(0.32, -0.14), (0.24, 0.14), (0.3, 0.5), (0.1, 0.6)])
    belt = lathe("bark", 6, [(0.27, 0.1), (0.265, 0.18)])
    limbs = [
        Node("head", head, (0, 0.56, 0)),
        Node("arm_left", arm, (0.34, 0.48, 0), [Node("hand_left", left, HAND)]),
        Node("arm_right", arm, (-0.34, 0.48, 0), [Node("hand_right", right, HAND)]),
        Node("leg_left", leg, (0.11, -0.02, 0)),
        Node("leg_right", leg, (-0.11, -0.02, 0)),
    ]
    return Node("body", (tunic + belt).scaled(1, 1, 0.75) + dress, (0, 0.64, 0), limbs)


def raise_arm(side: str, degrees: Floats, lean: Floats | float = 0) -> dict[str, tuple[str, Floats]]:
    """Whatever the arm does, the thing in its hand leans forward by `lean` degrees."""
    return {f"arm_{side}": ("x", -degrees), f"hand_{side}": ("x", degrees + lean)}


def soldier(body: Node, attack: Clip) -> Model:
    idle = Clip(2, {"head": ("y", 12 * SWING), **raise_arm("left", 3 * SWING), **raise_arm("right", -3 * SWING)})
    stride = {"leg_left": ("x", 42 * SWING), "leg_right": ("x", -42 * SWING), "body": ("y", 5 * SWING)}
    arms = {**raise_arm("left", 16 * SWING), **raise_arm("right", -16 * SWING, 18)}
    walk = Clip(0.6, {**stride, **arms}, {"body": 0.035 * np.cos(2 * PHASE) - 0.02})

    # Clips loop, so death is one pose.
    sprawl = {"body": ("x", held(-90)), "head": ("y", held(40)), "leg_left": ("z", held(22)), "leg_right": ("z", held(-10))}
    dropped = {**raise_arm("left", held(-REACH - 10)), **raise_arm("right", held(-REACH - 10))}
    death = Clip(0.1, {**sprawl, **dropped}, {"body": held(-0.46)})
    return Model(body, {"idle": idle, "walk": walk, "attack": attack, "death": death}, material="player")


def melee(weapon_arm: dict[str, tuple[str, Floats]]) -> Clip:
    stance = {"body": ("y", 40 * BLOW - 22), "leg_left": ("x", held(-20)), "leg_right": ("x", held(20))}
    return Clip(1, {**stance, **weapon_arm, **raise_arm("left", 25 - 25 * BLOW)}, {"body": held(-0.03)})


def shoulder_plates() -> Solid:
    return join([box("stone", 0.24, 0.12, 0.26, 0.6).at(side * 0.32, 0.48, 0) for side in (-1, 1)])


def spearman() -> Model:
    helmet = lathe("slate", 6, [(0.34, 0.27), (0.24, 0.35), (0.17, 0.5), (0, 0.58)])
    spear = lathe("wood", 4, [(0.035, -0.7), (0.035, 1.1)]) + lathe("stone", 4, [(0.02, 1.08), (0.09, 1.2), (0, 1.5)])
    shield = lathe("player", 8, [(0.34, 0), (0.3, 0.05)]) + lathe("stone", 6, [(0.11, 0.05), (0, 0.13)])
    body = figure(helmet, spear, shield.turned("x", 90).at(0, 0.04, 0.07), shoulder_plates())
    return soldier(body, melee(raise_arm("right", 95 * BLOW - 45, 88)))


def swordsman() -> Model:
    helmet = lathe("stone", 6, [(0.27, 0.26), (0.25, 0.42), (0, 0.54)]).turned("y", 30)
    plume = box("gold", 0.07, 0.24, 0.3, 1.5).turned("x", -15).at(0, 0.48, -0.03)
    blade = lathe("wool", 4, [(0.075, 0.1), (0.075, 0.8), (0, 0.98)]).turned("y", 45).scaled(0.4, 1, 1)
    sword = blade + box("gold", 0.06, 0.05, 0.3).at(0, 0.07, 0)
    shield = box("player", 0.24, 0.68, 0.04, 2).at(0, -0.36, 0.09) + box("gold", 0.09, 0.56, 0.04).at(0, -0.3, 0.115)
    cloak = box("player", 0.7, 0.95, 0.05, 0.62).turned("x", 12).at(0, -0.38, -0.4)
    body = figure(helmet + plume, sword, shield, shoulder_plates() + cloak)
    return soldier(body, melee(raise_arm("right", 115 - 100 * BLOW, 130 * BLOW - 35)))


def archer() -> Model:
    cap = lathe("player", 6, [(0.28, 0.27), (0.19, 0.44), (0, 0.62)])
    feather = box("wool", 0.02, 0.3, 0.09, 0.4).turned("x", -35).at(0.2, 0.36, 0)
    limb = box("wood", 0.05, 0.33, 0.06).turned("x", -10) + box("wood", 0.04, 0.36, 0.05).turned("x", -32).at(0, 0.31, -0.06)
    bow = limb + limb.turned("z", 180) + box("wool", 0.015, 1.2, 0.015).at(0, -0.6, -0.24)
    quiver = lathe("bark", 5, [(0.08, 0), (0.1, 0.5)]) + lathe("wool", 4, [(0.04, 0.5), (0.1, 0.68)])
    bracer = box("bark", 0.15, 0.1, 0.1).at(0, 0, -0.08)
    body = figure(cap + feather, bracer, bow, quiver.turned("z", 22).at(0.12, 0.05, -0.28))

    stance = {"body": ("y", held(-25)), "head": ("y", held(25)), "leg_left": ("x", held(-14)), "leg_right": ("x", held(14))}
    return soldier(body, Clip(1.5, {**stance, **raise_arm("left", held(58)), **raise_arm("right", 30 + 45 * BLOW)}))


def arrow() -> Model:
    """Its origin is near the point, so that a miss sticks out of the ground."""
    shaft = lathe("wood", 3, [(0.025, -0.8), (0.025, 0)]) + lathe("slate", 3, [(0.06, 0), (0, 0.16)])
    return still((shaft + lathe("wool", 3, [(0.1, -0.85), (0.02, -0.58)])).turned("x", 90))


def make_soldiers() -> dict[str, Model]:
    return {maker.__name__: maker() for maker in (spearman, swordsman, archer, arrow)}
