"""What stands on a plot before its building does, and after."""

import numpy as np

from kit import props
from kit.model import Model, still
from kit.nature import pebble
from kit.shapes import beam, box, faces, lathe
from kit.solid import Solid, join


def scaffold(length: float, height: float) -> Solid:
    """One side, along X, with a walk of planks at its top. It ends short of its last corner, where the next side starts."""
    bays = max(round(length / 3), 1)
    xs = np.linspace(-length / 2, length / 2, bays + 1)
    poles = [beam("wood", (x, -0.5, 0), (x + 0.05, height + 0.7, 0), 0.17).darker(0.05) for x in xs[:-1]]
    lashings = [box("rope", 0.2, 0.16, 0.2).at(x + 0.03, height - 0.18, 0) for x in xs[:-1]]
    braces = [
        beam("beam", (xs[bay + bay % 2], 0.2, 0.1), (xs[bay + 1 - bay % 2], height - 0.1, 0.1), 0.09) for bay in range(bays)
    ]
    planks = []
    for bay, row in np.ndindex(bays, 2):
        plank = box("wood", length / bays + 0.3, 0.08, 0.25).darker(0.1 * ((bay + row) % 2) - 0.16).turned("y", 2 - 4 * row)
        planks.append(plank.at((xs[bay] + xs[bay + 1]) / 2, height + 0.07 * (bay % 2), 0.03 - 0.28 * row))
    return join([*poles, *lashings, *braces, *planks])


def ladder(height: float) -> Solid:
    rungs = [beam("sapwood", (-0.25, y, 0), (0.25, y, 0), 0.06) for y in np.arange(0.35, height - 0.1, 0.42)]
    return join([box("wood", 0.08, height, 0.08).at(0.25, 0, 0).paired(), *rungs]).turned("x", -12)


def foundation(plot: float) -> Model:
    side = plot - 0.4
    height = 1.3 + 0.14 * plot
    low, high = scaffold(side, 0.7 * height), scaffold(side, height)
    sides = [(high if index else low).at(0, 0.02 * index, side / 2).turned("y", 90 * index) for index in range(4)]
    count = round(side / 1.3)
    kerb = (
        join(
            box("stone", 0.85 * (side - 0.9) / count, 0.6 + 0.1 * (index % 2), 0.4, 0.9).at(
                (side - 0.9) * ((index + 0.5) / count - 0.5), -0.4, 0
            )
            for index in range(count)
        )
        .at(0, 0, side / 2 - 0.55)
        .around(4)
    )
    pennant = faces("player", [[(0, 0, 0), (0.8, 0.25, 0), (0, 0.5, 0)], [(0, 0, 0), (0, 0.5, 0), (0.8, 0.25, 0)]])
    stock = props.plank_pile(min(0.4 * plot, 2.4), 5).turned("y", 20).at(-0.1 * plot, 0, 0.1 * plot)
    blocks = join(
        box("stone", 0.6, 0.36, 0.42).turned("y", 14 * index).at(0.33 * (index - 1), 0.36 * (index % 2), 0)
        for index in range(3)
    )
    return still(
        *sides,
        kerb,
        stock,
        blocks.at(0.12 * plot, 0, -0.16 * plot),
        ladder(0.7 * height + 0.6).at(0.2 * side, 0, side / 2 + 0.42),
        pennant.at(side / 2, height + 0.2, side / 2),
        shade=0.3
    )


def broken_corner(reach: int, seed: int) -> Solid:
    """Two stumps of wall, `reach` stones long, that step down from where they meet."""
    random = np.random.default_rng(seed)
    made = []
    for row in range(reach):
        for index in range(reach - row):
            for yaw in (0, -90) if index else (90 * (row % 2),):
                stone = box("stone", 0.72, 0.42, 0.5, 0.92).without(0, -1, 0).darker(random.uniform(0, 0.3))
                made.append(stone.turned("y", random.uniform(-7, 7)).at(-0.72 * index, 0.42 * row - 0.1, 0).turned("y", yaw))
    return join(made)


def rubble(plot: float) -> Model:
    random = np.random.default_rng(int(plot))
    reach = 0.36 * plot

    def strewn(solid: Solid, lift: float = 0) -> Solid:
        x, z = random.uniform(-reach, reach, 2)
        return solid.turned("y", random.uniform(0, 360)).at(x, lift, z)

    count = int(plot) + 2
    mound = lathe("slate", 7, [(0.3 * plot, -0.1), (0, 0.075 * plot)]).darker(0.3)
    heap = []
    for index in range(3 * count):
        distance = 0.28 * plot * np.sqrt(index / (3 * count))
        stone = box("plaster" if index % 5 == 3 else "rock", *random.uniform((0.6, 0.35, 0.45), (1.1, 0.55, 0.7)))
        stone = (
            stone.turned("x", random.uniform(-35, 35)).turned("y", random.uniform(0, 180)).darker(random.uniform(-0.05, 0.2))
        )
        heap.append(stone.at(distance, 0.3 * (0.22 * plot - distance), 0).turned("y", 137.5 * index))
    corners = [
        broken_corner(size, index).at(reach, 0, reach).turned("y", 90 * index + 90)
        for index, size in enumerate((min(2 + int(plot) // 3, 4), 2, 2 + int(plot) // 8))
    ]
    stones = [
        strewn(pebble(random.uniform(0.22, 0.45), seed, "stone" if seed % 3 else "plaster"), 0.05)
        for seed in range(count // 2)
    ]
    timbers = [
        strewn(beam("beam" if index % 2 else "coal", (-0.14 * plot, 0, 0), (0.14 * plot, random.uniform(0.7, 1.6), 0), 0.22))
        for index in range(count // 2 + 1)
    ]
    shingles = [strewn(box("player_roof", 0.5, 0.06, 0.6).turned("x", 24).darker(0.1), 0.3) for _ in range(count)]
    return still(mound, *heap, *corners, *stones, *timbers, *shingles, shade=0.4)
