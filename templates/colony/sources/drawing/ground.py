"""Grass, sand, earth and water, and the small things that lie on them."""

import numpy as np

from drawing.files import Kind
from drawing.patterns import BLOB, X, Y, grain, measure_depth
from drawing.picture import SHADOW, WHITE, Colour, Picture, faint, mix, tone

GRASS = mix(tone("leaf", 1), tone("moss", 1), 0.45)
MEADOW = mix(GRASS, tone("lime", 1), 0.36)
UNDERGROWTH = mix(GRASS, tone("pine", 2), 0.36)
SAND = mix(tone("rope", 0), tone("sapwood", 2), 0.45)
EARTH = mix(tone("earth", 0), tone("rope", 2), 0.3)
SHALLOWS = mix(tone("water", 1), tone("teal", 0), 0.35)
DEEPS = mix(tone("water", 2), SHALLOWS, 0.2)

BLADES = ("d.d .d.", "l.. d.l d.d", ".l. .d.", "l.l d.d", "d")
SURF = (0, 0.7, 1.5, 1.9, 1.5, 0.7)  # Pixels by which the sea has drawn back, in each frame.


def turf(colour: Colour, seed: int, tufts: int) -> Picture:
    random = np.random.default_rng(seed)
    picture = Picture().box(0, 0, 16, 16, colour)
    legend = {"d": mix(colour, tone("leaf", 4), 0.3), "l": mix(colour, tone("lime", 0), 0.35)}
    for quarter in random.permutation(4)[:tufts]:
        x, y = quarter % 2 * 8 + random.integers(6), quarter // 2 * 8 + random.integers(6)
        picture.stamp(int(x), int(y), BLADES[random.integers(len(BLADES))], legend)
    return picture


def patch(mask: int, colour: Colour) -> Picture:
    """Of other grass. Its edge frays."""
    return turf(colour, mask, 2 if mask < 255 else 0).cut(measure_depth(mask, 12) + 1.5 * grain(3, 2.5) > 3)


def bare_ground(mask: int, colour: Colour, dark: Colour) -> Picture:
    """It lies a little below the turf, which throws a shadow on its northern edge."""
    depth = measure_depth(mask, 11) + 0.8 * grain(5, 4) - 2.5
    sunken = measure_depth(mask, 11, (1.2, 0, 0, 0.4)) + 0.8 * grain(5, 4) - 2.5
    picture = Picture().fill(depth > -1, faint(tone("leaf", 3), 0.45)).fill(depth > 0, mix(colour, dark, 0.5))
    picture.fill(sunken > 0.3, colour).fill((depth > 2) & (grain(7, 1.5) > 2.1), mix(colour, dark, 0.2))
    return picture.fill((depth > 2) & (grain(8, 1.5) > 2.3), mix(colour, WHITE, 0.25))


def water(mask: int, ebb: float) -> Picture:
    depth = measure_depth(mask, 13) + 0.45 * grain(11, 6)
    edge = depth - 2.2 - ebb
    picture = Picture().fill(depth > 0.9, faint(tone("rope", 3), 0.42))
    picture.fill(edge > 0, mix(SHALLOWS, tone("glass", 0), 0.42)).fill(depth > 6.5, mix(SHALLOWS, tone("glass", 0), 0.17))
    picture.fill(depth > 9.5, SHALLOWS).fill((edge > 0) & (edge < 1.5 - 0.3 * ebb), WHITE)
    return picture.fill((abs(depth - 7.6 + ebb) < 0.5) & (grain(12, 5) > 0.2), faint(WHITE, 0.45))


def deep_water(mask: int) -> Picture:
    depth = measure_depth(mask, 13) + 0.7 * grain(13, 5)
    chequer = (X + Y) % 2 < 1
    picture = Picture().fill((depth > 3) | (depth > 1.5) & chequer, mix(SHALLOWS, DEEPS, 0.5))
    return picture.fill((depth > 8) | (depth > 6.5) & chequer, DEEPS)


def ripple(variant: int, moment: int) -> Picture:
    """A crest that swells and dies away."""
    shapes = ("...", "..ww..", ".wwww. w....w", "..www.. ww...ww", ".......  .w...w.", "...")
    x, y = (2, 7, 4, 8)[variant], (3, 6, 11, 12)[variant]
    return Picture().stamp(x, y, shapes[(moment + 2 * variant) % len(shapes)], {"w": faint(tone("glass", 0), 0.55)})


def flowers(seed: int, name: str) -> Picture:
    random = np.random.default_rng(seed)
    legend = {"p": tone(name, 1), "P": tone(name, 2), "y": tone("gold", 1), "g": tone("leaf", 3)}
    picture = Picture()
    for number, (x, y) in enumerate(random.permutation([(1, 1), (9, 3), (4, 9), (10, 9)])[:3]):
        shape = ".p. pyP .P. .g." if number < 2 else "p g"
        picture.stamp(int(x + random.integers(3)), int(y + random.integers(3)), shape, legend)
    return picture


def tuft(seed: int) -> Picture:
    shapes = ("..l.... l.l..l. g.g.lg. .gg.g.g .dgdgd.", ".l..l .g.lg lg.g. .dgd.", "l...l .g.g. .dgd.")
    legend = {"l": mix(GRASS, tone("lime", 0), 0.6), "g": tone("leaf", 2), "d": tone("leaf", 3)}
    return Picture().stamp(1 + seed * 3 % 8, 1 + seed * 5 % 9, shapes[seed % len(shapes)], legend)


def pebbles(seed: int) -> Picture:
    legend = {"l": tone("rock", 0), "r": tone("rock", 2), "d": tone("rock", 3), "s": SHADOW}
    picture = Picture().stamp(2 + seed * 3, 3 + seed * 5 % 7, ".ll.. llrr. rrdds .sss.", legend)
    return picture.stamp(11 - seed * 3, 12 - seed, "lr. rds", legend)


def flotsam() -> list[Picture]:
    legend = {"w": WHITE, "p": tone("blush", 1), "r": tone("tile", 1), "s": faint(tone("rope", 4), 0.4)}
    legend |= {"b": tone("bark", 0), "B": tone("bark", 2)}
    shapes = ("..r.. rrprr .rrr. .rsr. .s.s.", ".ww. wpwp .pp. .ss.", "......b. bbb..bB. sBBbbBBb .ssBBsss", "ss...  ..sss")
    return [Picture().stamp(2 + 2 * number, 9 - 2 * number, shape, legend) for number, shape in enumerate(shapes)]


def toadstools(x: int, y: int) -> Picture:
    legend = {"r": tone("red", 1), "R": tone("red", 3), "w": WHITE, "t": tone("linen", 3), "s": SHADOW}
    return Picture().stamp(x, y, ".rwr.... wrrrR... RRRRR.rr ..w..rRR .stss.ts", legend)


def make_kinds() -> list[Kind]:
    blooms = [flowers(seed, name) for seed, name in enumerate(("linen", "petal", "linen", "violet", "autumn", "petal"))]
    ripples = [ripple(variant, moment) for moment in range(6) for variant in range(4)]
    return [
        Kind("grass", "random", [turf(GRASS, seed, seed % 4) for seed in range(12)]),
        Kind("meadow", "blob", [patch(mask, MEADOW) for mask in BLOB]),
        Kind("undergrowth", "blob", [patch(mask, UNDERGROWTH) for mask in BLOB]),
        Kind("sand", "blob", [bare_ground(mask, SAND, tone("rope", 3)) for mask in BLOB]),
        Kind("earth", "blob", [bare_ground(mask, EARTH, tone("earth", 3)) for mask in BLOB]),
        Kind("water", "blob", [water(mask, ebb) for ebb in SURF for mask in BLOB], is_solid=True, runs=len(SURF)),
        Kind("deep_water", "blob", [deep_water(mask) for mask in BLOB], is_solid=True),
        Kind("ripples", "random", ripples, runs=6),
        Kind("flowers", "random", blooms),
        Kind("tufts", "random", [tuft(seed) for seed in range(6)]),
        Kind("pebbles", "random", [pebbles(seed) for seed in range(3)]),
        Kind("flotsam", "random", flotsam()),
        Kind("toadstools", "random", [toadstools(2, 3), toadstools(6, 9)]),
    ]
