"""Trees, plants and rocks. Trees that are walked under are tall, so that the camera passes below their crowns."""

import numpy as np

from kit import nature, props
from kit.model import Model, Part, still
from kit.nature import boulder, foliage, pebble, plant, ring_of_clumps, toadstool, trunk, tuft
from kit.shapes import blade, circle, faces, hull, lathe, loft, tube
from kit.solid import Solid, find_normals, join
from kit.space import unit

from catalogue import Oblong, Piece, Round

CRAG_HEIGHT = 6


def shaded(*trees: Model) -> list[Model]:
    for tree in trees:
        tree.props["root"] = "decals/tree_shade"
    return list(trees)


def elm(seed: int, colour: str) -> Model:
    skirt = ring_of_clumps(4, 1.6, 1.8, 6, seed)
    boughs = [
        tube("bark", 5, [(0.2, 3, 0), (0.55 * x, 4.4, 0.55 * z), (x, y, z)], (0.24, 0.17, 0.1), False)
        for _, x, y, z in skirt
    ]
    return plant(trunk("bark", 0.42, 5.6, 0.25), *boughs, foliage(colour, [(2, 0, 7.4, 0), *skirt], seed, 1.15, 0.8, -0.9))


def fern(seed: int) -> Model:
    outline = [(0, 0.0), (0.2, 0.35), (0.1, 0.38), (0.2, 0.62), (0.08, 0.63), (0.12, 0.85), (0, 1.1)]
    half = faces(
        "leaf", [[(0, near[1], 0), (*near, 0), (*far, 0), (0, far[1], 0)] for near, far in zip(outline, outline[1:])]
    )
    frond = half.paired().graded(0.15, 0.7).turned("x", -32)
    frond = frond.bent(lambda points: points - (0, 0.9, 0) * points[..., 2:] ** 2 + (0, 0, 0.5) * points[..., 2:])
    fronds = [frond.sized(0.8 + 0.12 * (index % 3)).turned("y", 137.5 * index + 40 * seed) for index in range(7)]
    return Model(Part("body", join(fronds)), sways=True)


def crag_shape(seed: int) -> Solid:
    """Steep on every side, so that nobody climbs it."""
    random = np.random.default_rng(seed)
    levels = ((1.75, -2), (1.8, 1.4), (1.55, 4.4), (1.05, CRAG_HEIGHT))
    rings = np.array([circle(6, radius, level) for radius, level in levels])
    rings += random.uniform(-1, 1, rings.shape) * (0.25, 0.45, 0.25)
    return hull("rock", rings.reshape(-1, 3))


def crag(seed: int, top: str) -> Model:
    """Three slabs that lean together."""
    slabs = [
        crag_shape(seed),
        crag_shape(seed + 10).scaled(0.68, 0.7, 0.62).at(1.15, 0, 0.55).darker(0.05),
        crag_shape(seed + 20).scaled(0.6, 0.42, 0.58).at(-1.05, 0, 0.75).darker(-0.04),
    ]
    rock = join(slab.softened(0.5, 40) for slab in slabs)
    return still(rock.graded(0.16, 0.72).painted(top, unit(find_normals(rock.corners))[:, 1] > 0.66), shade=0.3)


def crags(top: str) -> Piece:
    plan = [(0, 1.85), (1.9, 1.4), (2.2, 0), (1, -1.7), (-1, -1.7), (-2, 0.2), (-1.7, 1.6)]
    body = loft("rock", [[(x * taper, y, z * taper) for x, z in plan] for y, taper in ((-2, 1), (CRAG_HEIGHT, 0.85))])
    return Piece([crag(seed, top) for seed in range(3)], Round(1.9, CRAG_HEIGHT), body, stops_camera=True)


def mountain(seed: int) -> Model:
    """For the skyline. It stands far ahead of its origin, which must be on the map."""
    random = np.random.default_rng(seed)
    levels = ((62, -30), (46, 2), (30, 18), (17, 32), (7, 44), (0, 52))
    rings = np.array([circle(11, radius, level) for radius, level in levels])
    rings[:-1] += (
        random.uniform(-1, 1, rings[:-1].shape) * np.array([radius for radius, _ in levels[:-1]])[:, None, None] * 0.17
    )
    following = np.roll(rings, -1, axis=1)
    halves = [
        np.stack(corners, axis=2)
        for corners in ((rings[:-1], following[:-1], rings[1:]), (following[:-1], following[1:], rings[1:]))
    ]
    peak = faces("rock", np.concatenate(halves).reshape(-1, 3, 3)).graded(0.25, 0.75)
    heights = peak.middles[:, 1]
    return Model(Part("body", peak.painted("pine", heights < 13).painted("linen", heights > 35).at(0, 0, 70)))


def cave_mouth() -> Piece:
    """Its origin is on its threshold."""
    jamb = crag_shape(31).scaled(0.85, 0.9, 1.1).turned("z", 7).at(3.3, 0, -0.8) + boulder(1.6, 1.2, 4).at(3.4, 0, 1.2)
    lintel = crag_shape(33).scaled(0.8, 1.05, 1.2).turned("z", 90).at(2.6, 5, -0.9)
    rock = (
        (jamb.paired() + lintel + crag_shape(35).scaled(1.8, 0.7, 1.2).at(0, 5.6, -1.8)).softened(0.5, 40).graded(0.1, 0.7)
    )
    rock = rock.painted("moss", unit(find_normals(rock.corners))[:, 1] > 0.7)
    throat = faces("coal", [[(-3, -0.2, -0.9), (3, -0.2, -0.9), (3, 5, -0.9), (-3, 5, -0.9)]]).darker(1)
    timbers = [
        props.log(3.6, 0.2).turned("z", 93).at(1.7, 1.6, 0.3).paired(),
        props.log(4.4, 0.22).at(0, 3.4, 0.35),
        props.lantern().at(-1.1, 3.2, 0.5),
    ]
    sides = lathe("rock", 6, [(1.9, -1), (1.7, 6)]).at(3.3, 0, 0).paired()
    body = sides + loft("rock", [[(3, y, -0.8), (3, y, -2), (-3, y, -2), (-3, y, -0.8)] for y in (-1, 6)])
    return Piece([still(rock, throat, *timbers, shade=0.45)], hull=body, stops_camera=True, glows=True)


def lily_pads() -> Model:
    pads = [
        faces("leaf", [[(0, 0, 0), *circle(8, 0.24 + 0.04 * (index % 3))]])
        .at(0.3 + 0.16 * index, 0.02, 0)
        .turned("y", 137.5 * index)
        for index in range(5)
    ]
    return Model(Part("body", join(pads) + nature.blossom("petal").sized(1.3).at(0.3, 0.05, 0)))


def tussock(seed: int) -> Model:
    straws = [
        blade("lime" if index % 3 else "leaf", [(-0.035, 0), (0.035, 0), (0.1, 0.35), (0.24, 0.62), (0.04, 0.36)], 0.01)
        .sized(0.7 + 0.13 * (index % 4))
        .at(0.03 * index, 0, 0)
        .turned("y", 137.5 * index + seed)
        for index in range(9)
    ]
    solid = join(straws).graded(0.25, 0.7)
    solid = solid.only(np.linalg.norm(find_normals(solid.corners), axis=1) > 0.004)
    return Model(
        Part(
            "body", Solid(solid.corners, unit(0.3 * solid.normals + (0, 1, 0)), solid.shades, solid.swatches, solid.middles)
        ),
        sways=True,
    )


def make_wilds() -> dict[str, Piece]:
    flowers = [nature.flowers(0), nature.flowers(1, ("violet", "linen")), nature.flowers(2, ("red", "glow"))]
    toadstools = still(toadstool(0.4), toadstool(0.26).at(0.3, 0, 0.15), toadstool(0.18).at(-0.1, 0, 0.32), shade=0.2)
    fallen = still(props.log(3.2, 0.38).at(0, 0.3, 0), toadstool(0.25).at(0.6, 0.6, 0.1), tuft(0.6, 1).at(-1, 0, 0.45))
    pebbles = still(pebble(0.24, 1), pebble(0.15, 2).at(0.4, 0, 0.15), pebble(0.11, 3).at(-0.1, 0, 0.42), shade=0.1)
    pieces = {
        "elm": Piece(shaded(elm(0, "leaf"), elm(1, "leaf"), elm(2, "lime")), Round(0.55, 5)),
        "maple": Piece(shaded(elm(3, "autumn")), Round(0.55, 5)),
        "oak": Piece(shaded(nature.oak(0), nature.oak(1)), Round(0.45, 3)),
        "pine": Piece([nature.pine(0), nature.pine(1)], Round(0.9, 4)),
        "birch": Piece(shaded(nature.birch(1), nature.birch(2, "autumn")), Round(0.25, 3)),
        "bush": Piece([nature.bush(0), nature.bush(1, "red"), nature.bush(2, "petal")], Round(0.6, 1)),
        "stump": Piece([nature.stump()], Round(0.42, 0.5)),
        "fallen_log": Piece([fallen], Oblong(3.2, 0.8, 0.7)),
        "rocks": Piece([nature.rocks(0), nature.rocks(2)], Round(1.25, 1.2)),
        "flowers": Piece(flowers, casts_shadow=False),
        "fern": Piece([fern(0)], casts_shadow=False),
        "tussock": Piece([tussock(0)], casts_shadow=False),
        "toadstools": Piece([toadstools], casts_shadow=False),
        "pebbles": Piece([pebbles], casts_shadow=False),
        "reeds": Piece([nature.reeds(0)], casts_shadow=False),
        "lily_pads": Piece([lily_pads()], casts_shadow=False, components="<Position><Floating>true</Floating></Position>"),
        "crag": crags("moss"),
        "mountain": Piece([mountain(1), mountain(2)], casts_shadow=False),
        "cave_mouth": cave_mouth(),
    }
    return {f"nature/{name}": piece for name, piece in pieces.items()}
