"""The blank template's people, village and countryside."""

import numpy as np

from kit import building, gear, nature, people, props
from kit.building import chimney, conical_roof, door, framed_storey, roofed, steps, stone_storey, stones, window
from kit.model import Clip, Frame, Model, Part, grounded, still
from kit.shapes import ball, beam, box, disc, lathe, lump
from kit.solid import Solid, join
from kit.space import about, attitude, move, ramp, turn


def cottage() -> Model:
    dormer = join(
        [
            box("plaster", 1.1, 0.95, 1.2).at(0, 0, -0.6),
            window(0.5, 0.6).at(0, 0.3, 0.01),
            box("beam", 0.16, 0.95, 0.16).at(0.55, 0, -0.04).paired(),
            building.gable_roof("tile", 1.7, 1.7, 0.75, 2, 0.55).turned("y", 90).at(0, 0.8, -0.6),
            building.gable_end(1.1, 1.7, 0.75).at(0, 0.8, -0.01),
        ]
    )
    return still(
        stone_storey(5.5, 0.55, 4.1, 1),
        framed_storey(5.3, 2.2, 3.9, " f", "/w\\", "/w\\", "teal").at(0, 0.55, 0),
        roofed("tile", 5.3, 3.9, 2.45, 1, window(0.5, 0.6).at(0, 0.65, 0.02), 0.75).at(0, 2.75, 0),
        dormer.at(-1.2, 3, 1.75),
        door().at(-1.2, 0.2, 2),
        steps(1.3, 1).at(-1.2, 0, 2.1),
        chimney(1.9).at(1.6, 3.3, -0.8),
        props.lantern().at(-2.3, 2.3, 2.15),
        props.log_pile(1.5, 2, 0.15).at(1.2, 0, -2.35),
        nature.tuft(0.5, 1).at(2.6, 0, 2.15),
    )


def sail() -> Solid:
    """It points up from the axle."""
    cloth = [box("linen" if rung != 3 else "red", 0.95, 0.72, 0.03).at(0.55, 1 + 0.72 * rung, -0.03) for rung in range(4)]
    rungs = [box("wood", 1.25, 0.07, 0.07).at(0.5, 0.97 + 0.72 * rung, 0.02) for rung in range(5)]
    return join([box("beam", 0.18, 4.05, 0.16, 0.7), box("wood", 0.06, 2.9, 0.06).at(1.06, 1, 0), *cloth, *rungs]).turned(
        "y", -10
    )


def windmill() -> Model:
    hub = (0, 6.3, 2.45)
    axle = lathe("beam", 6, [(0.26, -1.3), (0.26, 0), (0.36, 0.02), (0.36, 0.2), (0.15, 0.34)]).turned("x", 90)
    sails = Part("sails", (axle + sail().turned("z", 45).around(4, "z")).at(*hub), hub)

    masonry = join(stones(1.78, 2.4, side, 0.7, 0.6).at(0, 0, 2.15).turned("y", 45 * side) for side in range(8))
    rib = beam("beam", (0, 2.5, 2.25), (0, 5.9, 1.6), 0.2).turned("y", 22.5)
    bands = [
        lathe("beam", 8, [(radius, y), (radius, y + 0.24), (radius - 0.3, y + 0.24)], 10)
        for radius, y in ((2.5, 2.35), (2, 4.1), (1.75, 5.6))
    ]
    pane = window(shutters="teal").sized(0.85).turned("x", -10).at(0, 3, 2)
    tower = grounded(
        lathe("stone", 8, [(2.4, -1.5), (2.33, 2.4)], 10).darker(0.15),
        masonry,
        lathe("plaster", 8, [(2.22, 2.4), (1.9, 4.2), (1.55, 6)], 10),
        rib.around(8),
        *bands,
        pane.around(4),
        door().at(0, 0.1, 2.18),
        conical_roof("thatch", 2.05, 2.6, 1, 0.7).at(0, 5.8, 0),
        props.sack("linen").at(1.35, 0, 2.2),
        props.sack().sized(0.85).at(1.85, 0, 1.8),
    )
    turning = Clip(9, lambda share: {"sails": about(hub, turn("z", 360 * share))})
    return Model(Part("tower", tower, children=[sails]), {"idle": turning})


def crystal() -> Model:
    shards = [
        nature.crystal("glass", length).turned("z", 38).at(-0.08, 0.05, 0).turned("y", 125 * index)
        for index, length in enumerate((0.5, 0.4, 0.3))
    ]
    return Model(
        Part("body", join([lathe("glass", 6, [(0, 0), (0.26, 0.4), (0.23, 0.78), (0, 1.1)], 0).graded(0, 0.7), *shards]))
    )


def sheep() -> Model:
    neck, corners = (0, 0.7, 0.42), {
        "front_left": (1, 1),
        "front_right": (-1, 1),
        "back_left": (1, -1),
        "back_right": (-1, -1),
    }
    curls: list[nature.Clump] = [(0.3, 0, 0.7, 0.2), (0.31, 0, 0.7, -0.2), (0.11, 0, 0.72, -0.55)]
    curls += [(0.25, x, 0.54, z) for x in (-0.15, 0.15) for z in (-0.28, 0, 0.27)]
    fleece = nature.billows("linen", curls, 1, 1, 14).graded(0.05, 0.55)
    eye = (
        (disc("linen", 6, 0.042) + disc("coal", 6, 0.022).at(0, 0, 0.004).darker(0.5)).turned("y", 48).at(0.108, 0.04, 0.125)
    )
    ear = ball("coal", 0.1, 4, 3).scaled(1.1, 0.4, 0.6).turned("z", -22).at(0.2, 0.04, -0.03)
    head = join(
        [
            ball("coal", 0.17).scaled(0.88, 0.95, 1.3).darker(-0.2),
            (eye + ear).paired(),
            lump("linen", 0.14, 1).softened().at(0, 0.14, -0.04),
        ]
    )
    leg = lathe("coal", 5, [(0.06, 0), (0.045, 0.1), (0.06, 0.45)], 80).darker(-0.1)
    legs = [Part(name, leg.at(0.17 * x, 0, 0.28 * z), (0.17 * x, 0.42, 0.28 * z)) for name, (x, z) in corners.items()]

    def graze(share: float) -> Frame:
        down = float(ramp(0.1, 0.25, share) * ramp(0.8, 0.68, share))
        nibble = 5 * np.sin(24 * np.pi * share)
        return {
            "head": move((0, -0.26 * down, 0.04 * down))
            @ about(neck, attitude(((52 + nibble) * down, 14 * np.sin(2 * np.pi * share), 0)))
        }

    def trot(share: float) -> Frame:
        swing = np.sin(2 * np.pi * share)
        body = move((0, 0.015 * np.cos(4 * np.pi * share), 0)) @ about((0, 0.5, 0), turn("z", 3 * swing))
        frame = {part.name: body @ about(part.pivot, turn("x", 28 * swing * np.prod(corners[part.name]))) for part in legs}
        return frame | {"body": body, "head": body @ about(neck, turn("x", 5 * np.sin(4 * np.pi * share)))}

    body = Part("body", fleece, (0, 0.62, 0), [Part("head", head.at(0, 0.76, 0.62), neck), *legs])
    return Model(body, {"idle": Clip(4, graze), "walk": Clip(0.8, trot)})


def striking_first(model: Model, seconds: float) -> Model:
    """Here attacks loop, and each blow falls as the clip starts."""
    frame_at = model.clips["attack"].frame_at
    model.clips["attack"] = Clip(seconds, lambda share: frame_at((share + 0.5) % 1))
    return model


def make_models() -> dict[str, Model]:
    arrow = gear.arrow().at(0, -0.8, 0).turned("x", 90).scaled(1.3, 1.3, 1.05)  # A miss sticks out of the ground.
    return {
        "oak": nature.oak(0),
        "maple": nature.oak(4, "autumn"),
        "pine": nature.pine(2),
        "bush": nature.bush(0),
        "flowers": nature.flowers(0, ("petal", "linen", "glow")),
        "rocks": nature.rocks(0),
        "cottage": cottage(),
        "windmill": windmill(),
        "well": still(building.well("tile")),
        "fence": still(props.fence()),
        "barrel": still(props.barrel()),
        "fire_pit": still(props.fire_pit()),
        "crystal": crystal(),
        "sheep": sheep(),
        "hero": people.traveller(4),
        "arrow": Model(Part("body", arrow)),
        "archer": striking_first(people.archer(), 1.5),
        "spearman": striking_first(people.spearman(4), 1),
        "swordsman": striking_first(people.swordsman(), 1),
    }
