"""Trees, plants and rocks. The same seed gives the same shape."""

from dataclasses import replace

import numpy as np

from kit.model import Model, still
from kit.shapes import ball, blade, circle, faces, hull, lathe, loft, lump, tube
from kit.solid import Solid, find_normals, join
from kit.space import Floats, spread_over_sphere, unit

Clump = tuple[float, float, float, float]  # Its radius, and its x, y and z.


def plant(*solids: Solid) -> Model:
    return replace(still(*solids, shade=0.3), sways=True)


def billows(colour: str, clumps: list[Clump], seed: int, squash: float, n_points: int) -> Solid:
    """Lumps that are lit as one soft mass. Triangles that lie inside another clump are left out."""
    random = np.random.default_rng(seed)
    radii, centres = np.array(clumps)[:, 0], np.array(clumps)[:, 1:]
    parts = []
    for index, (radius, x, y, z) in enumerate(clumps):
        clump = lump(colour, radius, 100 * seed + index, n_points, 0.09).scaled(1, squash, 1).softened(0.6).at(x, y, z)
        reach = np.linalg.norm((clump.corners[:, :, None] - centres) / (1, squash, 1), axis=-1) / radii
        is_buried = np.delete(reach.max(1), index, axis=1).min(1, initial=1) < 0.88
        parts.append(clump.graded(0, 0.4).darker(random.uniform(-0.05, 0.06)).only(~is_buried))
    crown = join(parts)
    outwards = unit(crown.corners - centres.mean(0)) + (0, 0.45, 0)
    shades = crown.shades + crown.graded(0, 0.34).shades
    return replace(crown, normals=unit(crown.normals + 0.55 * outwards), shades=shades)


def leaf(colour: str, place: Floats, outwards: Floats, size: float, random: np.random.Generator) -> Solid:
    """It hangs over what is below it, as a shingle does, and is paler at its tip."""
    downhill = np.array([0, -1, 0]) + random.uniform(-0.35, 0.35, 3)
    along = unit(downhill - outwards * (downhill @ outwards))
    across = np.cross(outwards, along)
    corners = [(-0.55, 0, -0.06), (0.06, -0.43, 0.04), (0.66, 0, 0.14), (0.06, 0.43, 0.04)]
    solid = faces(colour, [place + size * np.array(corners) @ np.array([along, across, outwards])])
    shades = 0.12 - 0.3 * (solid.corners - place) @ along / size + random.uniform(-0.06, 0.06)
    return replace(solid, normals=unit(0.6 * solid.normals + outwards + (0, 0.35, 0)), shades=shades)


def foliage(colour: str, clumps: list[Clump], seed: int, size: float, squash: float = 0.85, hem: float = -0.55) -> Solid:
    """A dark core under a coat of leaves, each `size` metres long. With a `hem` of -1 they cover its underside too."""
    random = np.random.default_rng(seed)
    radii, centres = np.array(clumps)[:, 0], np.array(clumps)[:, 1:]
    leaves = []
    for radius, centre in zip(radii, centres):
        for direction in spread_over_sphere(round(31 * (radius / size) ** 2)):
            place = centre + radius * direction * (1, squash, 1)
            if direction[1] > hem and np.min(np.linalg.norm((place - centres) / (1, squash, 1), axis=1) / radii) > 0.97:
                leaves.append(
                    leaf(colour, place, direction, size * random.uniform(0.9, 1.15), random).darker(-0.1 * direction[1])
                )
    coat = join(leaves)
    core = billows(colour, [(0.93 * radius, x, y, z) for radius, x, y, z in clumps], seed, squash, 14)
    return replace(coat, shades=coat.shades + coat.graded(0.18, 0.44).shades) + core.graded(0.5, 0.85)


def trunk(colour: str, radius: float, height: float, lean: float) -> Solid:
    """Six-sided, and every other corner spreads into a root."""
    levels = ((1.9, -0.3, 0), (1.15, 0.4, 0), (0.9, 0.55 * height, lean), (0.7, height, 0.4 * lean))
    rings = np.array([circle(6, radius * spread, level) + (sideways, 0, 0) for spread, level, sideways in levels])
    rings[0, ::2, ::2] *= 1.7
    return loft(colour, rings, has_ends=False).softened(0.7).graded(0.45, 0.25)


def ring_of_clumps(count: int, radius: float, reach: float, height: float, seed: int) -> list[Clump]:
    random = np.random.default_rng(seed)
    angles = (np.arange(count) + random.uniform(-0.15, 0.15, count)) * 2 * np.pi / count + seed
    return [
        (
            radius * random.uniform(0.85, 1.15),
            reach * np.sin(angle),
            height + random.uniform(-0.3, 0.3),
            reach * np.cos(angle),
        )
        for angle in angles
    ]


def oak(seed: int, colour: str = "leaf") -> Model:
    rise = 0.3 * (seed % 3)
    skirt = ring_of_clumps(3 + seed % 2, 1.22, 1.1, 3 + rise, seed)
    clumps = [(1.4, 0, 4.15 + rise, 0), *skirt]
    boughs = [
        tube("bark", 4, [(0.1, 1.2, 0), (0.6 * x, 0.62 * y, 0.6 * z), (x, y, z)], (0.2, 0.14, 0.1), False)
        for _, x, y, z in skirt[:3]
    ]
    return plant(trunk("bark", 0.33, 3, 0.16), *boughs, foliage(colour, clumps, seed, 1))


def birch(seed: int, colour: str = "lime") -> Model:
    top = 4.9 + 0.3 * (seed % 3)
    skirt = ring_of_clumps(3, 0.88, 0.7, top - 1.75, seed)
    clumps = [(1, 0.1, top - 0.45, 0), *skirt, (0.5, -1.05, 2.35, 0.3)]
    levels = np.array([-0.3, 0.35, 0.8, 0.92, 1.45, 1.55, 2.1, 2.22, 3.4])
    stem = tube("birch", 5, [(0.12 * np.sin(1.4 * y), y, 0) for y in levels], list(0.14 + 0.13 * 0.4**levels), False)
    band = np.searchsorted(levels, stem.middles[:, 1])
    is_scar = (band % 2 == 1) & (band > 1) & (np.sin(np.arctan2(*stem.normals.mean(1)[:, ::2].T) + 1.3 * band) > -0.4)
    bough = tube("birch", 4, [(0.05, 1.4, 0), (-0.6, 1.75, 0.2), (-0.95, 2.3, 0.3)], (0.08, 0.06, 0.05), False)
    return plant(stem.painted("coal", is_scar), bough, foliage(colour, clumps, seed, 0.78, 1.15))


def pine_tier(radius: float, height: float, random: np.random.Generator) -> Solid:
    """A skirt of seven drooping boughs."""
    hem, waist = circle(14, radius), circle(7, 0.52 * radius, 0.42 * height)
    hem[::2] = hem[::2] * random.uniform(0.92, 1.1, (7, 1)) - (0, 0.14 * radius, 0)
    hem[1::2] = hem[1::2] * 0.8 + (0, 0.08 * radius, 0)
    waist[:, ::2] = 0.5 * hem[1::2, ::2] / 0.8
    polygons = []
    for index in range(7):
        before, tip, after = hem[2 * index - 1], hem[2 * index], hem[2 * index + 1]
        left, right = waist[index - 1], waist[index]
        polygons += [[before, tip, left], [tip, after, right], [tip, right, left], [left, right, np.array([0, height, 0])]]
        polygons += [[tip, before, np.array([0, 0.2, 0]), after]]
    tier = faces("pine", polygons)
    is_underside = find_normals(tier.corners)[:, 1] < 0
    top = tier.only(~is_underside).softened(0.55).graded(0.62, 0.1)
    return top + tier.only(is_underside).graded(0.7, 0.7)


def pine(seed: int) -> Model:
    random = np.random.default_rng(seed)
    count = 4 + seed % 2
    tiers = []
    for index, radius in enumerate(np.linspace(1.85, 0.72, count)):
        tier = pine_tier(radius, 1.15 + 0.45 * radius, random).darker(0.1 - 0.055 * index)
        tiers.append(
            tier.turned("z", random.uniform(-4, 4)).turned("y", 77 * index + 30 * seed).at(0, 1.35 + 0.98 * index, 0)
        )
    return plant(trunk("bark", 0.25, 2, 0), *tiers)


def toadstool(size: float) -> Solid:
    cap = lathe("red", 6, [(0.5, 0.55), (0.38, 0.85), (0, 1)])
    return (lathe("linen", 4, [(0.2, 0), (0.13, 0.6)], 95, False) + cap).sized(size)


def stump() -> Model:
    root = tube("bark", 4, [(0.2, 0.22, 0), (0.45, 0.08, 0), (0.7, -0.08, 0)], (0.17, 0.13, 0.05), False)
    bark = lathe("bark", 8, [(0.48, -0.2), (0.38, 0.2), (0.36, 0.48), (0.31, 0.5)], 50, False) + root.around(4)
    cut = join(
        lathe("sapwood", 8, [(radius, 0.5), (0, 0.51 + lift)], has_ends=False).darker(shade)
        for radius, lift, shade in ((0.32, 0, 0), (0.21, 0.01, 0.2), (0.13, 0.02, 0))
    )
    return still(bark, cut, toadstool(0.26).at(0.55, 0, 0.3), toadstool(0.17).at(0.35, 0, 0.56), shade=0.25)


def bush(seed: int, berries: str | None = None) -> Model:
    clumps = [(0.66, 0, 0.45, 0), *((radius, x, 0.24, z) for radius, x, _, z in ring_of_clumps(3, 0.47, 0.55, 0, seed))]
    leaves = foliage("leaf", clumps, seed, 0.56)
    spots = leaves.middles[leaves.middles[:, 1] > 0.35][::9]
    fruit = [ball(berries, 0.085, 4, 2).at(*spot).darker(-0.1) for spot in spots] if berries else []
    return plant(leaves.darker(0.06), *fruit)


def tuft(height: float, seed: int) -> Solid:
    random = np.random.default_rng(seed)
    blades = [
        lathe("leaf", 3, [(0.06, -0.05), (0, height * random.uniform(0.7, 1.1))], 180, False).turned(
            "z", random.uniform(12, 38)
        )
        for _ in range(4)
    ]
    return join(spike.turned("y", 90 * index + 20 * seed) for index, spike in enumerate(blades)).graded(0.05, 0.45)


def blossom(colour: str) -> Solid:
    petals = circle(10, 0.14, 0.04)
    petals[::2] *= 0.62
    cup = faces(
        colour, [[np.zeros(3), petals[index - 1], petals[index], petals[(index + 1) % 10]] for index in range(1, 10, 2)]
    )
    return cup.graded(0.1, 0.4) + lathe("gold", 4, [(0.055, 0.01), (0, 0.06)], 180, False)


def flowers(seed: int, colours: tuple[str, ...] = ("petal", "linen")) -> Model:
    stems = []
    for index in range(7):
        height = 0.26 + 0.06 * (index % 3)
        stem = lathe("leaf", 3, [(0.03, -0.05), (0.012, height)], 180, False)
        flower = stem + blossom(colours[index % len(colours)]).at(0, height, 0)
        stems.append(flower.turned("z", -14).at(0.12 + 0.075 * index, 0, 0).turned("y", 137.5 * index + 50 * seed))
    return still(*stems, tuft(0.34, seed).at(0.1, 0, 0.2), tuft(0.28, seed + 1).at(-0.25, 0, -0.15), shade=0)


def boulder(width: float, height: float, seed: int, is_mossy: bool = False) -> Solid:
    """Steep sides and a tilted top, with a chipped edge between them."""
    random = np.random.default_rng(seed)
    angles = (np.arange(7) + random.uniform(-0.28, 0.28, 7)) * 2 * np.pi / 7
    plan = np.stack([np.sin(angles), np.zeros(7), 0.88 * np.cos(angles)], axis=1) * random.uniform(0.85, 1.12, (7, 1))
    rings = np.array([plan * spread + (0, level, 0) for spread, level in ((0.9, -0.25), (1, 0.3), (0.8, 0.84), (0.58, 1))])
    rings[1:3] += random.uniform(-0.09, 0.09, (2, 7, 3))
    rings[2:, :, 1] += rings[2:, :, ::2] @ random.uniform(-0.2, 0.2, 2)
    rock = hull("rock", rings.reshape(-1, 3) * (width / 2, height, width / 2)).softened(0.75, 38).graded(0.12, 0.72)
    is_top = (unit(find_normals(rock.corners))[:, 1] > 0.72) & (rock.middles[:, 1] > 0.6 * height)
    return rock.painted("moss", is_top & is_mossy)


def pebble(radius: float, seed: int, colour: str = "rock") -> Solid:
    return lump(colour, radius, seed, 10, 0.16).scaled(1.15, 0.8, 1).at(0, 0.3 * radius, 0).softened(0.45).graded(0.12, 0.6)


def rocks(seed: int) -> Model:
    height = (1.2, 1.9, 0.85)[seed % 3]
    group = [
        boulder(2.1 - 0.2 * (seed % 3), height, seed, is_mossy=seed % 3 == 2).at(-0.1, 0, -0.1),
        boulder(1.2, 0.58 * height, seed + 10).turned("z", -8).at(0.95, 0, 0.45),
        boulder(0.85, 0.34 * height, seed + 20).turned("x", 10).at(-0.6, 0, 0.85),
        pebble(0.22, seed + 30).at(0.3, 0, 1.2),
        tuft(0.5, seed).at(-1.15, 0, 0.3),
    ]
    return still(*group, shade=0.35)


def crystal(colour: str, length: float) -> Solid:
    return lathe(colour, 5, [(0.17, -0.2), (0.25, 0.68), (0, 1)], 0, False).sized(length).graded(0, 0.6)


def vein(size: float, colour: str = "gold") -> Solid:
    spikes = [
        crystal(colour, length).turned("z", lean).turned("y", yaw)
        for length, lean, yaw in ((1, 6, 0), (0.7, 42, 30), (0.6, 46, 150), (0.5, 55, 260))
    ]
    return join(spikes).sized(size)


def reeds(seed: int) -> Model:
    random = np.random.default_rng(seed)
    stalks = []
    for index in range(5):
        height = random.uniform(0.9, 1.4)
        head = lathe(
            "leather", 4, [(0.03, height - 0.3), (0.06, height - 0.25), (0.05, height), (0, height + 0.08)], 180, False
        )
        stalk = lathe("moss", 3, [(0.03, -0.3), (0.015, height)], 180, False) + head
        frond = blade("leaf", [(0, -0.1), (0.1, 0), (0.28, 0.6), (0.5, 0.9), (0.14, 0.62)], 0.01).without(1, 0, 0)
        stalks.append((stalk.turned("z", -7) + frond).at(0.1 + 0.05 * index, 0, 0).turned("y", 137.5 * index))
    return plant(*stalks)
