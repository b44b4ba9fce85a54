"""What buildings are made of. A wall and what is fixed to it stand on the origin and face +Z."""

from dataclasses import replace
from typing import Callable

import numpy as np

from kit.shapes import arch, ball, beam, block, box, disc, faces, lathe, loft, lump, oblong, plaque, rectangle
from kit.solid import NOTHING, Solid, join
from kit.space import Floats

FOOTING = 0.8  # How far walls go into the ground, for the sake of slopes.

# Gives the point of a roof at a share of the way along its eaves, and a share of the way up from them.
Slope = Callable[[float, float], Floats]


def four_walls(width: float, depth: float, front: Solid, sides: Solid, back: Solid | None = None) -> Solid:
    flanks = sides.at(0, 0, width / 2).turned("y", 90).around(2)
    return join([front.at(0, 0, depth / 2), flanks, (back or front).at(0, 0, depth / 2).turned("y", 180)])


def stones(width: float, height: float, seed: int, cover: float = 1, course: float = 0.5, colour: str = "stone") -> Solid:
    """Courses of bevelled stones that stand out of a wall. Only the share `cover` of them are made."""
    random = np.random.default_rng(seed)
    rows = max(round(height / course), 1)
    count = max(round(width / (1.8 * course)), 1)
    made = []
    for row in range(rows):
        joints = (np.arange(count + 1) + 0.5 * (row % 2) + random.uniform(-0.14, 0.14, count + 1)) / count
        edges = width * (np.array([0, *joints[(joints > 0.3 / count) & (joints < 1 - 0.3 / count)], 1]) - 0.5)
        for left, right in zip(edges, edges[1:]):
            kind = "sandstone" if random.uniform() < 0.13 else colour
            stone = plaque(kind, oblong(right - left - 0.03, height / rows - 0.03), random.uniform(0.05, 0.1), 0.06)
            stone = (
                stone.only(stone.normals[:, 0, 1] > -0.3)
                .softened(0.9, 70)
                .graded(0.14, 0.32)
                .darker(random.uniform(-0.08, 0.14))
            )
            if random.uniform() < cover:
                made.append(stone.at((left + right) / 2, row * height / rows, 0))
    return join(made)


def stone_storey(width: float, height: float, depth: float, seed: int, cover: float = 1, course: float = 0.5) -> Solid:
    """Where few stones are made, the corners get quoins."""
    core = box("stone", width, height + FOOTING, depth).at(0, -FOOTING, 0).graded(0.3, 0.5).darker(0.2 if cover == 1 else 0)
    inset = 0 if cover == 1 else 2.2 * course
    front, side = (stones(span - inset, height, seed + index, cover, course) for index, span in enumerate((width, depth)))
    quoins = []
    rows = round(height / course) if cover < 1 else 0
    for row in range(rows):
        long, short = (1.6 * course, course) if row % 2 else (course, 1.6 * course)
        quoin = box("stone", long, height / rows - 0.04, short, 0.95).without(0, -1, 0).without(-1, 0, 0).without(0, 0, -1)
        quoins.append(
            quoin.darker(-0.12 + 0.06 * (row % 3)).at(
                (width - long) / 2 + 0.08, row * height / rows, (depth - short) / 2 + 0.08
            )
        )
    return join([core, four_walls(width, depth, front, side), join(quoins).paired().around(2)])


def wrapped(wall: Solid, radius: float) -> Solid:
    """Bends a wall of small pieces around the Y axis. Its origin comes to lie `radius` ahead."""

    def swing(vectors: Floats, along: Floats) -> Floats:
        sine, cosine = np.sin(along / radius), np.cos(along / radius)
        x, y, z = np.moveaxis(vectors, -1, 0)
        return np.stack([x * cosine + z * sine, y, z * cosine - x * sine], axis=-1)

    bent = wall.bent(lambda points: swing(points * (0, 1, 1) + (0, 0, radius), points[..., 0]))
    return replace(bent, normals=swing(wall.normals, wall.corners[..., 0]))


def round_storey(radius: float, height: float, seed: int, course: float = 0.5) -> Solid:
    core = lathe("stone", 24, [(radius - 0.02, -FOOTING), (radius - 0.02, height)]).graded(0.5, 0.7)
    return core + wrapped(stones(2 * np.pi * radius, height, seed, course=course), radius)


def timber(start: tuple[float, float], end: tuple[float, float], width: float = 0.2, depth: float = 0.08) -> Solid:
    """A bevelled beam that lies in a wall."""
    across, up = end[0] - start[0], end[1] - start[1]
    solid = plaque("beam", oblong(width, float(np.hypot(across, up))), depth, 0.03)
    solid = solid.only(np.abs(solid.normals[:, 0, 1]) < 0.5).graded(0.16, 0.26)
    return solid.turned("z", float(np.degrees(np.arctan2(-across, up)))).at(*start, 0)


def window(width: float = 0.62, height: float = 0.8, shutters: str | None = None, has_flowers: bool = False) -> Solid:
    frame = plaque("beam", arch(width + 0.22, height + 0.18, 4), 0.1, 0.03).at(0, -0.07, 0)
    pane = faces("glow", [[(x, y, 0.11) for x, y in arch(width, height, 4)]]).graded(0.65, 0.05)
    bars = [
        faces("beam", [[(x, y + rise, 0.125) for x, y in oblong(*size)]])
        for size, rise in (((0.06, height), 0.0), ((width, 0.06), 0.45 * height))
    ]
    parts = [frame, pane, *bars, box("wood", width + 0.36, 0.09, 0.22).at(0, -0.14, 0.1).without(0, 0, -1)]
    if shutters:
        parts.append(plaque(shutters, oblong(0.5 * width, 0.92 * height), 0.13, 0.03).at(0.75 * width + 0.12, 0, 0).paired())
    if has_flowers:
        parts.append(box("wood", width + 0.2, 0.22, 0.26, 1.1).at(0, -0.34, 0.22))
        parts += [
            lump(colour, 0.15, index, 6).at((index - 1.5) * width / 3.4, -0.06, 0.26).darker(-0.1)
            for index, colour in enumerate(("leaf", "petal", "leaf", "red"))
        ]
    return join(parts)


def slit() -> Solid:
    return plaque("stone", arch(0.5, 1.05, 3), 0.13, 0.05).darker(-0.12) + plaque("coal", arch(0.18, 0.72, 2), 0.01).at(
        0, 0.15, 0.13
    )


def door(width: float = 1.05, height: float = 1.95, surround: str = "stone") -> Solid:
    """Of planks, under a round arch of wedges."""
    radius = width / 2
    spring = height - radius
    edges = np.linspace(-radius, radius, 5 if width < 1.5 else 7)
    planks = []
    for index, (left, right) in enumerate(zip(edges, edges[1:])):
        tops = [(x, spring + np.sqrt(max(radius**2 - x**2, 0)) + 0.05) for x in (right, left)]
        planks.append(plaque("wood", [(left, 0), (right, 0), *tops], 0.14, 0.02).darker(0.1 * (index % 2)))
    straps = [plaque("iron", oblong(width, 0.1), 0.17).at(0, y, 0) for y in (0.2 * height, 0.62 * height)]
    wedges = []
    for index, angle in enumerate(np.linspace(-72, 72, 5)):
        outer = radius + (0.36 if index == 2 else 0.27)
        outline = [
            (-0.31 * radius, 0.95 * radius),
            (0.31 * radius, 0.95 * radius),
            (0.31 * outer, outer),
            (-0.31 * outer, outer),
        ]
        wedges.append(
            plaque(surround, outline, 0.24, 0.04).turned("z", angle).at(0, spring, 0).darker(-0.14 + 0.08 * (index % 2))
        )
    jambs = join(
        plaque(surround, oblong(0.3 - 0.05 * row, spring / 2), 0.22, 0.04).at(radius + 0.1, row * spring / 2, 0)
        for row in range(2)
    )
    handle = ball("gold", 0.07, 4, 2).at(0.5 * radius if width < 1.5 else 0.16, 0.44 * height, 0.18)
    return join([*planks, *straps, *wedges, jambs.paired().darker(-0.08), handle if width < 1.5 else handle.paired()])


def steps(width: float, count: int, rise: float = 0.18, tread: float = 0.32) -> Solid:
    return join(
        block("stone", width + 0.25 * index, rise * (count - index) + 0.3, tread * (index + 1) + 0.1).at(
            0, -0.3, tread * (index + 1) / 2
        )
        for index in range(count)
    )


def framed_wall(width: float, height: float, bays: str, shutters: str | None = None) -> Solid:
    """Plaster and timber. A letter of `bays` is a brace (/, \\ or x), a window (w, or f with flowers) or blank."""
    edges = np.linspace(-width / 2, width / 2, len(bays) + 1)
    bands = [
        [(-width / 2, low, 0), (width / 2, low, 0), (width / 2, high, 0), (-width / 2, high, 0)]
        for low, high in ((0, height / 2), (height / 2, height))
    ]
    parts = [faces("plaster", bands).graded(0.1, 0.22)]
    parts += [timber((-width / 2, y), (width / 2, y), 0.24, 0.1) for y in (0.1, height - 0.1)]
    parts += [timber((x, 0), (x, height)) for x in edges[1:-1]]
    for bay, left, right in zip(bays, edges, edges[1:]):
        if bay in "/x":
            parts.append(timber((left, 0.1), (right, height - 0.1), 0.16, 0.06))
        if bay in "\\x":
            parts.append(timber((right, 0.1), (left, height - 0.1), 0.16, 0.05))
        if bay in "wf":
            parts.append(window(shutters=shutters, has_flowers=bay == "f").at((left + right) / 2, height / 2 - 0.36, 0))
    return join(parts)


def framed_storey(
    width: float, height: float, depth: float, front: str, sides: str, back: str, shutters: str | None = None
) -> Solid:
    walls = [framed_wall(span, height, bays, shutters) for span, bays in ((width, front), (depth, sides), (width, back))]
    post = box("beam", 0.3, height, 0.3).without(0, 1, 0).at(width / 2 - 0.03, 0, depth / 2 - 0.03).darker(-0.08)
    floor = faces("beam", [rectangle(width, depth, 0)[::-1]])
    return join([four_walls(width, depth, *walls), post.paired().around(2), floor])


def shingles(colour: str, slope: Slope, counts: list[int], seed: int, is_closed: bool = False) -> Solid:
    """Overlapping rows, with `counts` shingles in each from the eaves up. Every other row is out of step by half of one."""
    random = np.random.default_rng(seed)
    made = []
    for row, count in enumerate(counts):
        edges = (np.arange(count + 1) + 0.5 * (row % 2)) / count
        if not is_closed:
            edges = np.unique(np.clip([0, *edges], 0, 1))
        high = min((row + 1.12) / len(counts), 1)
        for left, right in zip(edges, edges[1:]):
            low = (row - random.uniform(0, 0.16)) / len(counts)
            chip, shoulder = 0.2 * (right - left), low + 0.2 / len(counts)
            places = [
                (left, high),
                (left, shoulder),
                (left + chip, low),
                (right - chip, low),
                (right, shoulder),
                (right, high),
            ]
            bed = np.array([slope(along, up) for along, up in places])
            normal = np.cross(bed[3] - bed[2], bed[0] + bed[5] - 2 * bed[2])
            lift = random.uniform(0.1, 0.15) * np.array([0.1, 0.9, 1, 1, 0.9, 0.1])
            top = bed + lift[:, None] * normal / np.linalg.norm(normal)
            lip = faces(colour, [[top[2], bed[2], bed[3], top[3]]])
            tone = random.triangular(-0.1, 0, 0.24) + 0.14 * (1 - row / len(counts))
            made += [faces(colour, [top]).graded(0.44, 0.1).darker(tone), lip.graded(0.55, 0.75)]
    return join(made)


def roof_profile(span: float, rise: float, up: float) -> tuple[float, float]:
    """The distance from the ridge and the height. A roof flares towards its eaves."""
    return span / 2 * (1 - up), rise * (0.68 * up + 0.32 * up * abs(up))


def gable_roof(colour: str, length: float, span: float, rise: float, seed: int, size: float = 0.62) -> Solid:
    """Its ridge runs along X and sags in the middle. Its eaves are level with the origin. `size` is a shingle's width."""

    def slope(along: float, up: float) -> Floats:
        reach, height = roof_profile(span, rise, up)
        return np.array([length * (along - 0.5), height - 0.035 * length * up * 4 * along * (1 - along), reach])

    rows = max(round(float(np.hypot(span / 2, rise)) / (0.95 * size)), 2)
    side = shingles(colour, slope, [max(round(length / size), 2)] * rows, seed)
    grid = [[slope(along, up) - (0, 0.03, 0) for along in np.linspace(0, 1, 5)] for up in np.linspace(0, 1, 4)]
    bed = faces(colour, [[low[n], low[n + 1], high[n + 1], high[n]] for low, high in zip(grid, grid[1:]) for n in range(4)])
    soffit = faces("beam", [[low[0], high[0], high[-1], low[-1]] for low, high in zip(grid[:2], grid[1:])]).at(0, -0.1, 0)

    heft = min(0.06 * span + 0.04, 0.3)
    section = heft * np.array([(0.4, 0.65, 0), (0.4, -0.5, 0), (-0.4, -0.5, 0), (-0.4, 0.65, 0)])
    barge = loft("wood", np.array([slope(1, up) + section for up in (-0.06, 0.33, 0.66, 1)])).softened(0.25).darker(0.06)
    section = heft * np.array([(0, 0.75, 0.35), (0, 0.75, -0.35), (0, -0.3, -0.65), (0, -0.3, 0.65)])
    ridge = loft("beam", np.array([slope(along, 1) + section[::-1] for along in (-0.06, 0.2, 0.5, 0.8, 1.06)])).softened(
        0.25
    )
    return join([join([side, bed.graded(0.7, 0.7), soffit, barge.paired()]).around(2), ridge.graded(0.1, 0.3)])


def gable_end(width: float, span: float, rise: float, fitting: Solid = NOTHING) -> Solid:
    """The wall, `width` wide, under the end of a roof. Its origin is level with the eaves."""
    edge = [roof_profile(span, rise, up) for up in np.linspace(1 - width / span, 1, 4)]
    outline = [(-width / 2, 0), (width / 2, 0), *edge, *((-x, y) for x, y in edge[-2::-1])]
    wall = faces("plaster", [[(0, 0, 0), *((x, y - 0.04, 0) for x, y in outline[1:]), (-width / 2, 0, 0)]]).graded(0.3, 0.12)
    collar_x, collar_y = roof_profile(span, rise, 0.72)
    frame = [
        timber((-collar_x, collar_y - 0.1), (collar_x, collar_y - 0.1), 0.16),
        timber((0, collar_y), (0, rise - 0.1), 0.16),
    ]
    strut_x, strut_y = roof_profile(span, rise, 0.62)
    return join([wall, *frame, timber((strut_x, 0), (strut_x, strut_y - 0.05), 0.16).paired(), fitting])


def roofed(
    colour: str, length: float, depth: float, rise: float, seed: int, fitting: Solid = NOTHING, size: float = 0.62
) -> Solid:
    """A roof with both its gables, for walls of this length and depth whose top is at the origin."""
    span = depth + 1
    drop = roof_profile(span, rise, 1 - depth / span)[1] - 0.1
    ends = gable_end(depth, span, rise, fitting).at(0, 0, length / 2).turned("y", 90).around(2)
    return (gable_roof(colour, length + 0.8, span, rise, seed, size) + ends).at(0, -drop, 0)


def hipped_roof(colour: str, side: float, rise: float, seed: int, size: float = 0.62) -> Solid:
    """A flared pyramid."""

    def slope(along: float, up: float) -> Floats:
        reach, height = roof_profile(side, rise, 0.97 * up)
        return np.array([reach * (2 * along - 1), height, reach])

    rows = round(float(np.hypot(side / 2, rise)) / size)
    face = shingles(colour, slope, [max(round(side * (1 - row / rows) / size), 1) for row in range(rows)], seed)
    corners = [slope(1, up) + (0, 0.06, 0) for up in (-0.05, 0.33, 0.66, 1)]
    hip = join(beam("wood", start, end, 0.17).without(0, -1, 0) for start, end in zip(corners, corners[1:]))
    bed = loft(colour, np.array([rectangle(2 * x, 2 * x, y - 0.1) for x, y, _ in corners])).graded(0.7, 0.7)
    bed = bed.painted("beam", bed.normals[:, 0, 1] < -0.9)
    return join(
        [(face + hip).around(4), bed, lathe("gold", 4, [(0.24, rise - 0.22), (0.12, rise + 0.12), (0, rise + 0.4)], 0)]
    )


def conical_roof(colour: str, radius: float, rise: float, seed: int, size: float = 0.6) -> Solid:
    def slope(along: float, up: float) -> Floats:
        reach, height = roof_profile(2 * radius, rise, 0.96 * up)
        return np.array([reach * np.sin(2 * np.pi * along), height, reach * np.cos(2 * np.pi * along)])

    rows = round(float(np.hypot(radius, rise)) / size)
    counts = [max(round(2 * np.pi * radius * (1 - row / rows) / size), 6) for row in range(rows)]
    bed = lathe(colour, 10, [roof_profile(1.94 * radius, rise, up) for up in (0, 0.33, 0.66, 0.95)]).graded(0.7, 0.7)
    finial = lathe("gold", 6, [(0.24, rise - 0.3), (0.1, rise + 0.05), (0, rise + 0.35)])
    return join(
        [shingles(colour, slope, counts, seed, is_closed=True), bed.painted("beam", bed.normals[:, 0, 1] < -0.9), finial]
    )


def chimney(height: float, side: float = 0.7) -> Solid:
    bricks = stones(0.9 * side, 0.9, 3, 0.7, 0.3).at(0, height - 1, 0.45 * side).around(4)
    cap = block("stone", 1.25 * side, 0.24, 1.25 * side).at(0, height - 0.1, 0).darker(-0.1)
    pot = lathe("tile", 6, [(0.3 * side, 0), (0.26 * side, 0.35)]).at(0, height + 0.1, 0)
    flue = disc("coal", 6, 0.19 * side).turned("x", -90).at(0, height + 0.46, 0)
    return join([box("stone", side, height, side, 0.9).darker(0.1), bricks, cap, pot, flue])


def banner(width: float = 0.8, length: float = 1.6) -> Solid:
    """It hangs from its origin, in the owner's colour."""
    half = width / 2
    cloth = plaque(
        "player", [(0, 0.6 * half - length), (half, -length), (half, 0), (-half, 0), (-half, -length)], 0.05, 0.015
    )
    device = plaque("gold", [(0, -0.6 * half), (0.5 * half, 0), (0, 0.7 * half), (-0.5 * half, 0)], 0.03, 0.03)
    rod = beam("beam", (-half - 0.12, 0, 0.04), (half + 0.12, 0, 0.04), 0.1)
    return join([cloth, device.at(0, -0.42 * length, 0.05), rod]).at(0, 0, 0.12)


def battlements(width: float, count: int, height: float = 0.55, depth: float = 0.36) -> Solid:
    """A row of merlons along X."""
    pitch = width / count
    return join(
        block("stone", 0.6 * pitch, height, depth)
        .darker(0.06 * (index % 2) - 0.08)
        .at(pitch * (index + 0.5) - width / 2, 0, 0)
        for index in range(count)
    )


def post(height: float) -> Solid:
    """With its stone pad."""
    return box("beam", 0.24, height, 0.24).darker(-0.08) + box("stone", 0.46, 0.75, 0.46, 0.75).at(0, -0.45, 0)


def bracket() -> Solid:
    """Carries, at its origin, a storey that juts out."""
    return beam("beam", (0, -0.55, -0.05), (0, 0, 0.3), 0.16)


def planking(width: float, height: float) -> Solid:
    count = round(width / 0.42)
    return join(
        box("wood", width / count - 0.02, height, 0.08)
        .without(0, 1, 0)
        .without(0, -1, 0)
        .darker(0.07 * (index * 2 % 3))
        .at(width * ((index + 0.5) / count - 0.5), 0, 0)
        for index in range(count)
    )


def palisade(length: float) -> Solid:
    count = round(length / 0.3)
    stakes = []
    for index in range(count):
        height = 1 + 0.12 * (index * 2 % 3)
        stake = lathe("bark", 5, [(0.17, -0.4), (0.17, height), (0, height + 0.32)], 75, False).graded(0, 0.45)
        stakes.append(stake.painted("sapwood", stake.middles[:, 1] > height).at(length * (index / (count - 1) - 0.5), 0, 0))
    return join(stakes)


def well(roof: str) -> Solid:
    kerb = [
        box("stone", 0.72, 0.39, 0.32, 0.93)
        .darker(0.07 * ((index + row) % 3) - 0.08)
        .at(0, 0.41 * row, 0.84)
        .turned("y", 45 * index + 22 * row)
        for row in range(2)
        for index in range(8)
    ]
    shaft = lathe("slate", 8, [(0.92, -0.4), (0.92, 0.5)]) + lathe("water", 8, [(0.8, 0.5), (0.8, 0.55)])
    frame = box("beam", 0.16, 2, 0.16).at(0.86, 0.2, 0).paired() + lathe("wood", 6, [(0.08, -1.05), (0.08, 1.05)]).turned(
        "z", 90
    ).at(0, 1.55, 0)
    rope = lathe("rope", 6, [(0.12, -0.2), (0.12, 0.2)]).turned("z", 90).at(0, 1.55, 0) + beam(
        "rope", (0, 1.1, 0.1), (0, 1.5, 0.1), 0.04
    )
    bucket = lathe("wood", 6, [(0.14, 0.88), (0.19, 1.15)]).at(0, 0, 0.1)
    return join([*kerb, shaft, frame, rope, bucket, gable_roof(roof, 2.1, 1.8, 0.7, 4, 0.45).at(0, 1.85, 0)])
