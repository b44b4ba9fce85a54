"""Trees, plants and rocks. Trees that are walked under are tall, so that the camera passes below their crowns."""

from dataclasses import replace

import numpy as np

from kit import nature, props
from kit.model import Model, Part, still
from kit.nature import boulder, foliage, pebble, plant, ring_of_clumps, toadstool, trunk, tuft
from kit.shapes import blade, box, circle, faces, lathe, loft, oblong, tube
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


def low_plant(leaves: Solid) -> Model:
    """It is lit much as the ground is, whichever way its leaves face."""
    return Model(Part("body", replace(leaves, normals=unit(0.3 * leaves.normals + (0, 1, 0)))), sways=True)


def fern(seed: int) -> Model:
    outline = [(0, 0.0), (0.2, 0.35), (0.1, 0.38), (0.2, 0.62), (0.08, 0.63), (0.12, 0.85), (0, 1.1)]
    half = faces(
        "leaf", [[(0, near[1], 0), (*near, 0), (*far, 0), (0, far[1], 0)] for near, far in zip(outline, outline[1:])]
    )
    frond = half.paired().graded(0.2, 0.6).turned("x", -32)
    frond = frond.bent(lambda points: points - (0, 0.9, 0) * points[..., 2:] ** 2 + (0, 0, 0.5) * points[..., 2:])
    fronds = [frond.sized(0.8 + 0.12 * (index % 3)).turned("y", 137.5 * index + 40 * seed) for index in range(7)]
    top = join(fronds)
    underside = replace(top, corners=top.corners[:, ::-1], shades=top.shades[:, ::-1] + 0.15)
    return low_plant(top + underside)


def crag(seed: int, second_colour: str, ledges: str) -> Model:
    """Boulders in tiers, each set back from the one below."""
    random = np.random.default_rng(seed)
    tiers = [(4.1, random.uniform(1.5, 2.7), 0, 0.1), (3.7, random.uniform(2.2, 2.8), 1.7, -0.35), (3.2, 2.4, 3.8, -0.75)]
    parts = [boulder(1.7, random.uniform(0.7, 1.2), seed + 40).at(1.1 * (-1) ** seed, 0, 1.05)]
    for index, (width, height, foot, ahead) in enumerate(tiers):
        tier = (
            boulder(width, height, 10 * seed + index).turned("z", random.uniform(-6, 6)).darker(random.uniform(-0.04, 0.1))
        )
        parts.append(tier.painted(second_colour, (seed + index) % 3 == 1).at(random.uniform(-0.3, 0.3), foot, ahead))
    rock = join(parts)
    return still(rock.painted(ledges, unit(find_normals(rock.corners))[:, 1] > 0.62), shade=0.25)


def crags(second_colour: str, ledges: str) -> Piece:
    """Their hull is steep on every side, so that nobody climbs them."""
    plan = [(0, 1.85), (1.9, 1.4), (2.2, 0), (1, -1.7), (-1, -1.7), (-2, 0.2), (-1.7, 1.6)]
    body = loft("rock", [[(x * taper, y, z * taper) for x, z in plan] for y, taper in ((-2, 1), (CRAG_HEIGHT, 0.85))])
    return Piece([crag(seed, second_colour, ledges) for seed in range(4)], Round(1.9, CRAG_HEIGHT), body, stops_camera=True)


def peak(seed: int) -> Solid:
    """Every other corner of its rings stands out as a ridge."""
    random = np.random.default_rng(seed)
    levels = ((66, -30), (50, 0), (37, 13), (27, 22), (18, 32), (9, 42), (0, 51))
    rings = np.array([circle(14, radius, level) for radius, level in levels])
    rings[:, ::2, ::2] *= 0.8
    rings += random.uniform(-1, 1, rings.shape) * np.array([min(0.22 * radius, 4) for radius, _ in levels])[:, None, None]
    following = np.roll(rings, -1, axis=1)
    halves = ((rings[:-1], following[:-1], rings[1:]), (following[:-1], following[1:], rings[1:]))
    return faces("rock", np.concatenate([np.stack(corners, axis=2) for corners in halves]).reshape(-1, 3, 3))


def mountains(seed: int) -> Model:
    """For the skyline. They stand far ahead of their origin, which must be on the map."""
    rock = join([peak(seed), peak(seed + 1).sized(0.72).at(34, 0, -8), peak(seed + 2).sized(0.6).at(-36, 0, -14)])
    rock = rock.softened(0.35).graded(0.3, 0.85)
    heights = rock.middles[:, 1]
    return Model(Part("body", rock.painted("pine", heights < 17).painted("steel", heights > 33).at(0, 0, 76)))


def rock_portal(ledges: str) -> Solid:
    """Heaped boulders around an opening 3 m wide."""
    heap = [
        boulder(3.6, 2.3, 4).at(3.2, 0, 0).paired(),
        boulder(3.4, 2.6, 6).turned("z", 8).at(3.1, 1.8, -0.3),
        boulder(3.4, 2.6, 7).turned("z", -8).at(-3.1, 1.8, -0.3),
        boulder(3.6, 2.2, 9).scaled(1.9, 1, 1).at(0, 4.2, -0.3),
        boulder(3.4, 2.6, 11).at(3, 4.2, -1).paired(),
        boulder(3.6, 2.4, 12).scaled(1.4, 1, 1).at(0.3, 6, -1.2),
    ]
    rock = join(heap)
    return rock.painted(ledges, unit(find_normals(rock.corners))[:, 1] > 0.62)


def portal_hull() -> Solid:
    return lathe("rock", 6, [(1.9, -1), (1.7, 6)]).at(3.3, 0, 0).paired() + box("rock", 6, 7, 1.2).at(0, -1, -1.4)


def cave_mouth() -> Piece:
    """Its origin is on its threshold."""
    throat = faces("coal", [[(x, y - 0.2, -0.9) for x, y in oblong(6, 5)]]).darker(1)
    timbers = [
        props.log(3.6, 0.2).turned("z", 93).at(1.6, 1.6, 0.9).paired(),
        props.log(4.4, 0.22).at(0, 3.4, 0.95),
        props.lantern().at(-1, 3.2, 1.05),
    ]
    ivy = foliage(
        "leaf", [(0.7, 2.6, 3.9, 1), (0.55, 2.9, 3.1, 1.3), (0.75, -1.6, 4.7, 1.1), (0.5, -2.5, 4.2, 1.2)], 3, 0.55
    )
    model = still(rock_portal("moss"), throat, *timbers, ivy, shade=0.35)
    return Piece([model], hull=portal_hull(), stops_camera=True, glows=True)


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
    return low_plant(solid.only(np.linalg.norm(find_normals(solid.corners), axis=1) > 0.004))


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
        "crag": crags("stone", "moss"),
        "mountains": Piece([mountains(1), mountains(5)], casts_shadow=False),
        "cave_mouth": cave_mouth(),
    }
    return {f"nature/{name}": piece for name, piece in pieces.items()}
