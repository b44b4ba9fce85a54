"""The simple solids that everything is built from. Each is a little lighter at its top than at its foot."""

from itertools import combinations, product
from typing import Iterable, Sequence

import numpy as np

from kit.solid import Solid, find_normals
from kit.space import Floats, Place, aim, apply, move, spread_over_sphere, turn, unit

Outline = Sequence[tuple[float, float]]


def faces(colour: str, polygons: Iterable[Floats | Sequence[Place]]) -> Solid:
    """Each polygon runs anticlockwise, and can be seen whole from its first corner."""
    triangles, normals, middles = [], [], []
    for polygon in map(np.array, polygons):
        fan = np.array([polygon[[0, index, index + 1]] for index in range(1, len(polygon) - 1)], dtype=float)
        areas = find_normals(fan)
        for triangle in fan[np.linalg.norm(areas, axis=1) > 1e-9]:
            triangles.append(triangle)
            normals.append([unit(areas.sum(0))] * 3)
            middles.append(polygon.mean(0))
    count = len(triangles)
    solid = Solid(np.array(triangles), np.array(normals), np.zeros((count, 3)), np.zeros(count), np.array(middles))
    return solid.painted(colour).graded(0.18, 0.44)


def loft(colour: str, rings: Floats | Sequence[Sequence[Place]], has_ends: bool = True) -> Solid:
    """Skins rings of points, the lowest first, each anticlockwise from above."""
    points = np.array(rings, dtype=float)
    following = np.roll(points, -1, axis=1)
    quads = np.stack([points[:-1], following[:-1], following[1:], points[1:]], axis=2).reshape(-1, 4, 3)
    return faces(colour, [*quads, *([points[0, ::-1], points[-1]] if has_ends else [])])


def circle(sides: int, radius: float, height: float = 0) -> Floats:
    """A side faces forwards."""
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    return np.stack([radius * np.sin(angles), np.full(sides, height), radius * np.cos(angles)], axis=1)


def lathe(colour: str, sides: int, profile: Outline, crease: float = 62, has_ends: bool = True) -> Solid:
    """`profile` lists (radius, height) from the foot up."""
    rings = np.array([circle(sides, radius, height) for radius, height in profile])
    return loft(colour, rings, has_ends).softened(1, crease)


def ball(colour: str, radius: float, sides: int = 7, bands: int = 4) -> Solid:
    latitudes = np.linspace(-np.pi / 2, np.pi / 2, bands + 1)
    return lathe(colour, sides, [(radius * np.cos(angle), radius * np.sin(angle)) for angle in latitudes], 180)


def disc(colour: str, sides: int, radius: float) -> Solid:
    """One face, which looks forwards."""
    return faces(colour, [circle(sides, radius)]).turned("x", 90)


def tube(colour: str, sides: int, path: Sequence[Place], radii: Sequence[float], has_ends: bool = True) -> Solid:
    points = np.array(path, dtype=float)
    rings, across = [], np.array([1.0, 0, 0])
    for point, heading, radius in zip(points, np.gradient(points, axis=0), radii):
        frame = aim(heading, across)
        across = frame[:3, 0]
        rings.append(apply(move(point) @ frame, circle(sides, radius)))
    return loft(colour, np.array(rings), has_ends).softened(1, 95 if sides < 6 else 62)


def hull(colour: str, points: Floats) -> Solid:
    """The convex solid around a few dozen points."""
    triples = points[np.array(list(combinations(range(len(points)), 3)))]
    normals = find_normals(triples)
    is_triangle = np.linalg.norm(normals, axis=1) > 1e-9
    triples, normals = triples[is_triangle], unit(normals[is_triangle])
    normals *= np.sign(np.sum(normals * (triples[:, 0] - points.mean(0)), axis=1))[:, None]
    heights = normals @ points.T - np.sum(normals * triples[:, 0], axis=1)[:, None]
    is_outside = heights.max(1) < 1e-7

    polygons = {}
    for normal, touches in zip(normals[is_outside], heights[is_outside] > -1e-7):
        spokes = points[touches] - points[touches].mean(0)
        angles = np.arctan2(np.cross(spokes[0], spokes) @ normal, spokes @ spokes[0])
        polygons[touches.tobytes()] = points[touches][np.argsort(angles.round(6))]
    return faces(colour, polygons.values())


def rectangle(width: float, depth: float, height: float) -> Floats:
    return np.array([(x * width / 2, height, z * depth / 2) for x, z in ((1, 1), (1, -1), (-1, -1), (-1, 1))])


def box(colour: str, width: float, height: float, depth: float, taper: float = 1) -> Solid:
    """Stands on its origin. Its normals are bent, so that its edges look worn at no cost in triangles."""
    rings = np.array([rectangle(width, depth, 0), rectangle(width * taper, depth * taper, height)])
    return loft(colour, rings).softened(0.2)


def block(colour: str, width: float, height: float, depth: float, bevel: float = 0.05) -> Solid:
    """A box with every edge bevelled, and no underside."""
    half = np.array([width, height, depth]) / 2
    points = [(half - bevel * (1 - axis)) * signs for signs in product((-1, 1), repeat=3) for axis in np.eye(3)]
    return hull(colour, np.array(points)).softened(1, 56).at(0, height / 2, 0).without(0, -1, 0)


def beam(colour: str, start: Place, end: Place, width: float, depth: float | None = None) -> Solid:
    """`width` lies as nearly along X as it can."""
    span = np.array(end, dtype=float) - start
    return box(colour, width, float(np.linalg.norm(span)), depth or width).placed(move(start) @ aim(span))


def plaque(colour: str, outline: Outline, depth: float, bevel: float = 0) -> Solid:
    """An anticlockwise outline in X and Y that stands out by `depth`, with no back. Its front is smaller by `bevel`."""
    points = np.array(outline, dtype=float)
    along = unit(np.roll(points, -1, axis=0) - points)
    inwards = np.stack([-along[:, 1], along[:, 0]], axis=1)
    mitres = unit(inwards + np.roll(inwards, 1, axis=0))
    inset = points + bevel * mitres / np.maximum(np.sum(mitres * inwards, axis=1, keepdims=True), 0.5)
    back, front = np.insert(points, 2, 0, axis=1), np.insert(inset, 2, depth, axis=1)
    sides = np.stack([back, np.roll(back, -1, axis=0), np.roll(front, -1, axis=0), front], axis=1)
    return faces(colour, [front, *sides])


def blade(colour: str, outline: Outline, thickness: float, bevel: float = 0) -> Solid:
    """A plaque on both sides."""
    half = plaque(colour, outline, thickness / 2, bevel)
    return half + half.scaled(1, 1, -1)


def oblong(width: float, height: float) -> Outline:
    return [(-width / 2, 0), (width / 2, 0), (width / 2, height), (-width / 2, height)]


def arch(width: float, height: float, steps: int = 5) -> Outline:
    radius = width / 2
    top = [(radius * np.cos(angle), height - radius + radius * np.sin(angle)) for angle in np.linspace(0, np.pi, steps + 1)]
    return [(-radius, 0), (radius, 0), *top]


def lump(colour: str, radius: float, seed: int, n_points: int = 14, rough: float = 0.16) -> Solid:
    """A faceted ball of about twice `n_points` triangles."""
    random = np.random.default_rng(seed)
    points = apply(turn("y", random.uniform(0, 360)), spread_over_sphere(n_points))
    return hull(colour, radius * (points + random.uniform(-rough, rough, points.shape)))
