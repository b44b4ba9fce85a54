"""Things to pick up, open or break. Each stands on its origin."""

from dataclasses import replace

import numpy as np

from kit import props
from kit.icons import coins, heart
from kit.model import Model, Part, still
from kit.shapes import block, box, lathe, lump, tube
from kit.solid import Solid, join
from kit.space import about, turn

from forms import dyed, egg, hoop, star, strip
from wardrobe import feather


def bottle(liquid: str, belly: list[tuple[float, float]]) -> Solid:
    radius, level = belly[-1]
    glass = lathe("glass", 12, [(radius, level), (0.045, level + 0.05), (0.042, level + 0.11)], 180, False).darker(-0.2)
    shine = (
        egg("linen", 0.014, 0.03, 0.01, 6).turned("x", -18).at(0, 0.17, belly[-2][0] - 0.004).turned("y", -32).darker(-0.4)
    )
    return join(
        [
            lathe(liquid, 12, belly, 180).graded(0.1, 0.62),
            glass,
            shine,
            hoop("glass", 0.047, 0.014, 10).at(0, level + 0.11, 0),
            hoop("rope", 0.046, 0.011, 10).at(0, level + 0.06, 0),
            lathe("wood", 8, [(0.034, level + 0.1), (0.044, level + 0.17)]),
        ]
    )


def potion() -> Solid:
    return bottle("red", [(0.07, 0), (0.125, 0.045), (0.148, 0.11), (0.138, 0.175), (0.1, 0.23)])


def ether() -> Solid:
    return bottle("royal", [(0.125, 0), (0.145, 0.03), (0.125, 0.09), (0.094, 0.17), (0.068, 0.24)])


def plume() -> Solid:
    """Barbs in the colours of a flame, along a curved quill."""

    def quill(share: float) -> tuple[float, float, float]:
        return -0.1 * share**2, 0.5 * share, 0

    barbs = [
        feather(("red", "autumn", "gold")[min(int(3.6 * share - 0.6), 2)], 0.2 - 0.3 * (share - 0.5) ** 2)
        .turned("z", 22 * share + side * (46 - 34 * share))
        .at(*quill(share))
        .at(0, 0, 0.02 * (1 - share))
        for share in np.linspace(0.2, 0.9, 7)
        for side in (-1, 1)
    ]
    shaft = tube("linen", 5, [quill(share) for share in np.linspace(-0.05, 0.95, 6)], list(np.linspace(0.012, 0.005, 6)))
    return join([*barbs, shaft.at(0, 0, 0.026)])


def moonleaf() -> Solid:
    blade = strip(
        "teal", [(0, 0, 0), (0, 0.14, 0.07), (0, 0.22, 0.18), (0, 0.2, 0.32)], (0.012, 0.06, 0.07, 0), 0.012, (0, 1, -0.6)
    )
    petal = strip(
        "glass", [(0, 0, 0), (0, 0.04, 0.05), (0, 0.09, 0.08), (0, 0.16, 0.07)], (0.01, 0.04, 0.04, 0), 0.01, (0, 0.5, -1)
    )
    flower = petal.around(5).graded(0, 0.5) + egg("glow", 0.03, 0.04, 0.03, 6).at(0, 0.07, 0)
    stems = [
        (lathe("teal", 4, [(0.012, 0), (0.009, height)], 180) + flower.sized(size).at(0, height, 0))
        .turned("z", lean)
        .turned("y", 20)
        for height, size, lean in ((0.38, 1.1, 0), (0.3, 0.7, 30), (0.27, 0.65, -34))
    ]
    return join([blade.around(5).turned("y", 36).darker(-0.15), *stems])


def emberstone() -> Solid:
    """A rough gem, whose facets are as hot as each happens to be."""
    gem = lump("autumn", 0.17, 7, 22, 0.07).scaled(0.95, 1.35, 0.95).at(0, 0.22, 0)
    facets = np.unique(gem.middles.round(4), axis=0, return_inverse=True)[1].reshape(-1)
    heat = gem.middles[:, 1] + np.random.default_rng(1).uniform(-0.12, 0.12, facets.max() + 1)[facets]
    gem = replace(gem, shades=np.repeat(0.95 - 1.3 * heat[:, None], 3, axis=1))
    return gem.painted("glow", heat > 0.42).painted("red", heat < 0.1)


def key() -> Solid:
    bow = hoop("gold", 0.05, 0.02, 10).turned("x", 90).at(0, 0.052, 0).around(3, "z").at(0, 0.37, 0)
    teeth = [block("gold", 0.09, 0.036, 0.03, 0.008).at(0.05, y, 0) for y in (0.02, 0.08)]
    return join([bow, lathe("gold", 8, [(0.02, 0), (0.022, 0.33)]), hoop("gold", 0.024, 0.012, 8).at(0, 0.24, 0), *teeth])


def pendant(cord: str, trinket: Solid) -> Solid:
    links = [
        egg(cord, 0.016, 0.016, 0.016, 5).at(0.12 * np.sin(angle), 0.33 - 0.1 * np.cos(angle), 0)
        for angle in np.linspace(0, 2 * np.pi, 26)
    ]
    return join(links) + trinket.at(0, 0.11, 0.01)


def locket() -> Solid:
    case = egg("gold", 0.105, 0.12, 0.035, 12) + hoop("gold", 0.1, 0.012).turned("x", 90).scaled(1, 1.15, 1).darker(0.2)
    return pendant("gold", case + heart().sized(0.058).at(0, 0.008, 0.03))


def charm() -> Solid:
    return pendant("leather", star("steel", 6, 0.15, 0.085, 0.03) + egg("violet", 0.058, 0.058, 0.045).at(0, 0, 0.015))


def chest(is_open: bool) -> Model:
    width, depth, height = 0.96, 0.6, 0.42
    planks = [box("wood", width, 0.135, depth).darker(0.08 * (row % 2)).at(0, 0.14 * row, 0) for row in range(3)]
    bands = box("iron", 0.09, height, depth + 0.04).at(0.34, 0, 0).paired()
    rim = box("gold", width + 0.05, 0.05, 0.06).at(0, height - 0.02, depth / 2 - 0.01).around(2)
    rim += box("gold", 0.06, 0.05, depth).at(width / 2 - 0.005, height - 0.02, 0).paired()
    lock = block("gold", 0.16, 0.18, 0.05, 0.02).at(0, 0.24, depth / 2 + 0.02) + egg("coal", 0.02, 0.035, 0.012, 6).at(
        0, 0.32, 0.345
    )
    inside = box("coal", width - 0.06, 0.01, depth - 0.06).at(0, height, 0)
    studs = join(egg("gold", 0.02, 0.02, 0.015, 5).at(0.34, y, depth / 2 + 0.02) for y in (0.07, 0.2, 0.33)).paired()

    def vault(colour: str, radius: float, length: float) -> Solid:
        drum = lathe(colour, 12, [(radius, -length / 2), (radius, length / 2)], 20).turned("z", 90).scaled(1, 0.8, 1)
        return drum.bent(lambda points: np.maximum(points, (-9, 0, -9))).graded(0.15, 0.5)

    lid = (vault("wood", depth / 2 + 0.01, width) + vault("iron", depth / 2 + 0.035, 0.09).at(0.34, -0.004, 0).paired()).at(
        0, height + 0.03, 0
    )
    if is_open:
        lid = lid.placed(about((0, height + 0.03, -depth / 2), turn("x", -108)))
    model = still(*planks, bands, rim, lock, inside, studs, lid, shade=0.25)
    return replace(model, name="open" if is_open else "closed", frequency=0 if is_open else 1)


def pot() -> Solid:
    profile = [
        (0.15, 0),
        (0.25, 0.14),
        (0.295, 0.3),
        (0.29, 0.36),
        (0.275, 0.42),
        (0.15, 0.55),
        (0.15, 0.6),
        (0.2, 0.65),
        (0.17, 0.67),
    ]
    clay = lathe("tile", 12, [*profile, (0.12, 0.6), (0, 0.58)], 75).graded(0.1, 0.55)
    clay = dyed(
        dyed(clay, "sapwood", lambda x, y, z: abs(y - 0.36) < 0.05),
        "coal",
        lambda x, y, z: (np.hypot(x, z) < 0.1) & (y > 0.5),
    )
    return clay + hoop("tile", 0.07, 0.022, 8).turned("x", 90).at(0.22, 0.51, 0).paired()


def make_items() -> dict[str, list[Model]]:
    """What is picked up is larger than life, so that it is seen in the grass."""

    def item(solid: Solid) -> Model:
        return Model(Part("body", solid))

    ember_light = {"color": "255 150 60", "range": "7", "intensity": "1.6", "flicker": "0.25", "y": "0.7"}
    moonlight = {"color": "130 210 255", "range": "2.5", "intensity": "0.7", "y": "0.8"}
    purse = props.sack("leather").sized(0.45).at(-0.05, 0, -0.24)
    items = {
        "potion": item(potion().sized(1.2)),
        "ether": item(ether().sized(1.2)),
        "feather": item(plume().turned("x", -30).at(0, 0.03, 0.1)),
        "coins": item(coins().sized(0.2) + purse),
        "moonleaf": replace(item(moonleaf().sized(1.2)), glows=("teal", "glass"), light=moonlight),
        "emberstone": replace(item(emberstone().sized(1.2)), glows=("autumn", "glow", "red"), light=ember_light),
        "key": item(key().turned("z", -25).at(-0.1, 0.03, 0)),
        "locket": item(locket().turned("x", -30).at(0, 0.02, 0.1)),
        "pot": item(pot()),
    }
    return {name: [model] for name, model in items.items()} | {"chest": [chest(False), chest(True)]}
