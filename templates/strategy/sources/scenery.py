"""The gold mine, and what dresses Hearthhold's maps."""

from dataclasses import replace

from kit import building, gear, nature, props
from kit.model import Model, Part, still, with_prop
from kit.nature import boulder, pebble, tuft, vein
from kit.shapes import beam, block, box

import engines


def gold_mine() -> Model:
    crag = [
        boulder(2.9, 2.5, 5).at(0, 0, -0.6),
        boulder(1.9, 1.7, 12).at(-1.2, 0, 0.3),
        boulder(1.8, 1.4, 7).turned("y", 60).at(1.25, 0, 0.2),
        pebble(0.35, 1).at(-1.6, 0, 1.4),
        pebble(0.4, 2, "slate").at(1.6, 0, -1.3),
        tuft(0.55, 1).at(1.8, 0, 1),
    ]
    adit = [
        box("coal", 1.15, 1.6, 1.1).darker(0.5).at(0, 0, 0.5),
        block("wood", 0.26, 1.7, 0.3).turned("z", 5).at(0.68, -0.05, 1.05).paired(),
        block("wood", 1.8, 0.3, 0.4).at(0, 1.55, 1.05),
        box("beam", 1.45, 0.12, 1).at(0, 1.6, 0.45),
        props.lantern().sized(0.8).at(0.45, 1.55, 1.3),
        beam("iron", (0.28, 0.1, 0.9), (0.28, 0.1, 2), 0.07).paired(),
        *(box("beam", 0.9, 0.08, 0.16).at(0, 0, z) for z in (1.2, 1.5, 1.8)),
    ]
    gold = [
        vein(1.45).turned("x", 8).at(0.1, 2.4, -0.5),
        vein(1.1).turned("z", 20).at(-1.3, 1.6, 0.35),
        vein(1.05).turned("z", -22).at(1.35, 1.3, 0.25),
        vein(1.1).turned("x", -50).at(-0.3, 1.4, -1.6),
        props.nuggets(0.42, 5).at(1.05, 0.08, 1.55),
        props.nuggets(0.3, 4).at(-0.9, 0.05, 1.55),
    ]
    return replace(still(*crag, *adit, *gold, shade=0.35), props={"root": "decals/yard_4"})


def make_nature() -> dict[str, list[Model]]:
    return {
        "oak": [nature.oak(seed) for seed in range(3)],
        "pine": [nature.pine(seed) for seed in range(3)],
        "birch": [nature.birch(0), nature.birch(1), nature.birch(2, "autumn")],
        "stump": [nature.stump()],
        "bush": [nature.bush(0), nature.bush(1, "red"), nature.bush(2)],
        "flowers": [nature.flowers(0), nature.flowers(1, ("violet", "linen")), nature.flowers(2, ("red", "glow"))],
        "reeds": [nature.reeds(0)],
        "rocks": [nature.rocks(seed) for seed in range(3)],
        "gold_mine": [gold_mine()],
    }


def make_props() -> dict[str, list[Model]]:
    """An arrow's origin is near its point, so that a miss sticks out of the ground."""
    arrow = gear.arrow().at(0, -0.8, 0).turned("x", 90).scaled(1.5, 1.5, 1.1)
    crates = [
        props.crate(0.9),
        props.crate(0.6).turned("y", 25).at(0.05, 0.9, 0),
        props.barrel().at(1, 0, 0.1),
        props.sack().at(0.4, 0, 0.85),
    ]
    return {
        "arrow": [Model(Part("body", arrow))],
        "boulder": [Model(Part("body", engines.boulder()))],
        "pennant": [props.flag(1.5)],
        "barrel": [still(props.barrel())],
        "crates": [still(*crates)],
        "cart": [still(props.cart(props.sack().at(0.1, 0, -0.4) + props.sack("linen").at(-0.1, 0, 0.3)))],
        "haystack": [still(props.haystack())],
        "log_pile": [still(props.log_pile(2, 3))],
        "fence": [still(props.fence())],
        "well": [still(building.well("tile"))],
        "signpost": [still(props.signpost())],
        "lamp_post": [still(props.lamp_post())],
        "campfire": [with_prop(still(props.fire_pit()), "effects/campfire_flames", (0, 0, 0))],
    }
