"""The pieces of a fort. Walls and gates run along X and are 4 m long."""

import numpy as np

from gltf import Clip, Model
from models import PHASE, SWING, still
from shapes import Node, Solid, blob, box, join, lathe


def in_player_colour(solid: Solid) -> Model:
    return Model(Node("body", solid), material="player")


def wall() -> Model:
    merlons = [box("stone", 0.75, 0.5, 0.4).at(x, 2.2, 0.4) for x in (-4 / 3, 0, 4 / 3)]
    ashlars = [
        box(colour, width, 0.3, 1.08).at(x, y, 0)
        for colour, width, x, y in (("slate", 0.6, -1.2, 1.35), ("stone", 0.8, 0.1, 0.75), ("slate", 0.5, 1.3, 1.1))
    ]
    courses = [box("slate", 4, 1.4, 1.2).at(0, -1, 0), box("stone", 4, 2, 1), box("stone", 4, 0.2, 1.2).at(0, 2, 0)]
    return still(join(courses + merlons + ashlars))


def tower() -> Model:
    slit = box("coal", 0.16, 0.7, 2.3).at(0, 2.2, 0)
    roof = lathe("roof", 4, [(2.15, 4.1), (1.1, 4.9), (0, 6.1)])
    flag = lathe("beam", 4, [(0.05, 5.8), (0.04, 7.2)]) + box("player", 0.95, 0.55, 0.04).at(-0.5, 6.6, 0)
    storeys = [box("slate", 2.5, 1.6, 2.5).at(0, -1, 0), box("stone", 2.4, 3.5, 2.4, 0.92)]
    gallery = box("beam", 2.55, 0.15, 2.55).at(0, 3.4, 0) + box("plaster", 2.4, 0.6, 2.4).at(0, 3.55, 0)
    return in_player_colour(join([*storeys, gallery, slit, slit.turned("y", 90), roof, flag]))


def gate(swing: float) -> Model:
    """`swing` is how far the leaves have turned inwards, in degrees. The piers stand in the neighbouring walls."""
    bands = [box("coal", 1.8, 0.12, 0.2).at(-0.95, y, 0) for y in (0.5, 2.1)]
    planks = [box("wood", 0.6, 2.9, 0.14).at(-0.32 - 0.63 * index, 0, 0) for index in range(3)]
    lock = box("gold", 0.2, 0.34, 0.26).at(-1.78, 1.2, 0)
    leaf = join([*planks, *bands, lock])
    leaves = leaf.turned("y", -swing).at(1.9, 0, 0) + leaf.turned("y", 180 + swing).at(-1.9, 0, 0)

    piers = [box("stone", 0.7, 4, 1.3).at(side * 2.25, -1, 0) for side in (-1, 1)]
    merlons = [box("stone", 0.75, 0.45, 0.4).at(x, 3.7, 0.5) for x in (-4 / 3, 0, 4 / 3)]
    lintel = box("stone", 5.2, 0.7, 1.4).at(0, 3, 0) + box("beam", 3.8, 0.2, 1.1).at(0, 2.85, 0)
    arms = box("player", 0.5, 0.8, 0.05, 1.6).at(0, 2.85, 0.74) + box("gold", 0.14, 0.6, 0.05).at(0, 2.95, 0.78)
    return in_player_colour(join([leaves, lintel, arms, *piers, *merlons]))


def stair() -> Model:
    """Six steps of 0.35 m rise towards +Z, and the last is the platform."""
    steps = [box("wood", 1.4, 0.35 * index, 0.4).at(0, 0, 0.4 * index - 2.2) for index in range(1, 6)]
    deck = box("wood", 2.2, 0.15, 2).at(0, 1.95, 1)
    posts = [box("beam", 0.18, 3.1, 0.18).at(x, -0.4, z) for x in (-1, 1) for z in (0.1, 1.9)]
    rails = [box("beam", 0.08, 0.1, 1.8).at(x, 2.5, 1) for x in (-1, 1)]
    return still(join([deck, *steps, *posts, *rails]))


def key() -> Model:
    bow = join([box("gold", 0.24, 0.08, 0.08).at(0, 0.12, 0).turned("z", 60 * side) for side in range(6)])
    teeth = [box("gold", 0.2, 0.08, 0.06).at(0.12, y, 0) for y in (0, 0.15)]
    solid = join([bow.at(0, 0.72, 0), box("gold", 0.08, 0.56, 0.08), *teeth]).scaled(1.5, 1.3, 1.5)
    return Model(Node("key", solid), {"idle": Clip(3, {"key": ("y", np.degrees(PHASE))}, {"key": 0.06 * SWING})})


def teleport_pad() -> Model:
    """Low enough to walk over."""
    slab = lathe("slate", 8, [(1.6, -0.3), (1.5, 0.05)]) + lathe("water", 8, [(1.15, 0), (1.15, 0.07)])
    star = box("glass", 1.1, 0.09, 1.1) + box("glass", 1.1, 0.085, 1.1).turned("y", 45)
    shard = lathe("glass", 4, [(0, 0), (0.13, 0.2), (0, 0.55)]).at(1.3, 0, 0)
    shards = Node("shards", join([shard.turned("y", 90 * index) for index in range(4)]), (0, 0.5, 0))
    orbit = Clip(8, {"shards": ("y", np.degrees(PHASE))}, {"shards": 0.12 * np.sin(2 * PHASE)})
    return Model(Node("slab", slab + star, children=[shards]), {"idle": orbit})


def lever(lean: float) -> Model:
    """`lean` is how far the handle is from upright, in degrees. It swings along X."""
    plinth = box("slate", 1, 0.5, 0.8).at(0, -0.35, 0) + box("stone", 0.84, 0.3, 0.62, 0.9).at(0, 0.15, 0)
    cheek = lathe("coal", 10, [(0, 0), (0.3, 0), (0.3, 0.06), (0, 0.06)]).turned("x", 90)
    axle = lathe("gold", 8, [(0, -0.18), (0.07, -0.18), (0.07, 0.18), (0, 0.18)]).turned("x", 90)
    housing = join([cheek.at(0, 0, 0.07), cheek.at(0, 0, -0.13), axle]).at(0, 0.48, 0)
    shaft = lathe("wood", 6, [(0.055, 0), (0.045, 0.95)]) + lathe("gold", 6, [(0.065, 0.8), (0.065, 0.88)])
    handle = (shaft + blob("roof", 0.13, 0).at(0, 1, 0)).turned("z", lean).at(0, 0.48, 0)
    return still(join([plinth, housing, handle]))


def dummy() -> Model:
    """A man of straw on a post, with a target on his chest."""
    post = box("beam", 0.7, 0.1, 0.14) + box("beam", 0.14, 0.1, 0.7) + box("wood", 0.12, 1.5, 0.12)
    body = lathe("thatch", 8, [(0, 0.6), (0.27, 0.62), (0.2, 0.85), (0.29, 1.25), (0.2, 1.42), (0, 1.45)])
    belt = lathe("beam", 8, [(0.225, 0.81), (0.225, 0.89)])
    arms = box("wood", 1.3, 0.09, 0.09).at(0, 1.24, 0)
    hands = [blob("thatch", 0.11, 0).at(x, 1.28, 0) for x in (-0.62, 0.62)]
    discs = [("wool", 0.19, 0.03), ("roof", 0.13, 0.04), ("wool", 0.06, 0.05)]
    rings = [lathe(colour, 10, [(0, 0), (radius, 0), (radius, depth), (0, depth)]) for colour, radius, depth in discs]
    target = join(rings).turned("x", 90).at(0, 1.14, 0.26)
    return still(join([post, body, belt, arms, *hands, target, blob("plaster", 0.18, 0).at(0, 1.6, 0)]))


def make_fort() -> dict[str, Model]:
    """art/actors/gate.xml and lever.xml make variants of the two gates and the two levers."""
    makers = (wall, tower, stair, key, teleport_pad)
    pairs = {"gate_closed": gate(0), "gate_open": gate(88), "lever_released": lever(-38), "lever_pulled": lever(38)}
    return pairs | {maker.__name__: maker() for maker in makers}
