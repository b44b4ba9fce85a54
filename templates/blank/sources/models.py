"""The models of the blank template."""

import numpy as np

from gltf import Clip, Model
from shapes import Node, Solid, blob, box, gable, join, lathe

PHASE = np.linspace(0, 2 * np.pi, 17)
SWING = np.sin(PHASE)


def still(solid: Solid) -> Model:
    return Model(Node("body", solid))


def trunk(height: float, radius: float) -> Solid:
    return lathe("bark", 6, [(radius * 1.6, -0.4), (radius, 0.4), (radius * 0.7, height)])


def pine() -> Model:
    tiers = [
        lathe("pine", 7, [(radius * 0.5, 0.15), (radius, 0), (0, radius * 1.25 + 0.5)], 0.07)
        .turned("y", 25 * index)
        .at(0, 1.2 + 1.15 * index, 0)
        for index, radius in enumerate((1.9, 1.55, 1.2, 0.8))
    ]
    return still(join([trunk(2, 0.22), *tiers]))


def broadleaf(colour: str) -> Model:
    crowns = [(1.7, 0, 3.9, 0), (1.2, 1.3, 3.1, 0.4), (1.15, -1.1, 3.2, 0.7), (1.1, -0.2, 3.0, -1.3)]
    branch = trunk(1.6, 0.13).turned("z", -42).at(0.2, 1.7, 0.1)
    return still(join([trunk(3, 0.27), branch, *(blob(colour, r).at(x, y, z) for r, x, y, z in crowns)]))


def bush() -> Model:
    return still(
        blob("leaf", 0.65).at(0, 0.4, 0) + blob("lime", 0.48).at(0.6, 0.28, 0.2) + blob("leaf", 0.42).at(-0.5, 0.22, 0.35)
    )


def flowers() -> Model:
    stems = []
    for index in range(7):
        height = 0.26 + 0.05 * (index % 3)
        head = lathe("petal" if index % 3 else "gold", 5, [(0.02, 0), (0.1, 0.07), (0, 0.1)])
        stem = lathe("leaf", 3, [(0.03, -0.05), (0.012, height)]) + head.at(0, height, 0)
        stems.append(stem.turned("z", -10).at(0.12 + 0.07 * index, 0, 0).turned("y", 137.5 * index))
    return still(join(stems))


def rocks() -> Model:
    return still(
        blob("stone", 1.1, 0.2).scaled(1.2, 0.85, 1).at(0, 0.35, 0)
        + blob("stone", 0.55, 0.22).at(1.35, 0.12, 0.5)
        + blob("slate", 0.35, 0.2).at(-0.7, 0.1, 1.1)
    )


def window() -> Solid:
    shutters = [box("pine", 0.3, 0.86, 0.1).at(side * 0.56, 0, 0) for side in (-1, 1)]
    return join(
        [
            box("beam", 0.82, 0.86, 0.1),
            box("glass", 0.64, 0.66, 0.14).at(0, 0.1, 0),
            box("beam", 0.06, 0.86, 0.17),
            *shutters,
        ]
    )


def door() -> Solid:
    return join(
        [
            box("beam", 1.25, 2.05, 0.12),
            box("wood", 0.98, 1.9, 0.18),
            box("gold", 0.08, 0.08, 0.28).at(0.32, 0.95, 0),
            box("stone", 1.5, 0.5, 0.9).at(0, -0.5, 0.3),
        ]
    )


def pitched_roof(colour: str, width: float, slope_length: float, ridge_height: float) -> Solid:
    """Three overlapping courses on each side, at 40°."""
    course = slope_length / 3
    side = join(
        [box(colour, width, 0.14, course + 0.12).turned("x", -4).at(0, 0, course * (index + 0.5)) for index in range(3)]
    ).turned("x", 40)
    return (side + side.turned("y", 180) + box("beam", width + 0.1, 0.22, 0.3)).at(0, ridge_height, 0)


def cottage() -> Model:
    posts = [box("beam", 0.24, 2.5, 0.24).at(x, 0.3, z) for x in (-2.7, 2.7) for z in (-2, 2)]
    windows = [
        window().at(1.3, 1.2, 2),
        window().at(0, 1.2, -2),
        *(window().at(0, 1.2, 2.7).turned("y", turn) for turn in (90, -90)),
    ]
    chimney = box("stone", 0.7, 2.2, 0.7, 0.85) + box("slate", 0.8, 0.18, 0.8).at(0, 2.2, 0)
    return still(
        join(
            [
                box("stone", 5.7, 1.3, 4.3).at(0, -1, 0),
                box("plaster", 5.4, 2.5, 4).at(0, 0.3, 0),
                box("beam", 5.6, 0.2, 4.2).at(0, 2.65, 0),
                gable("plaster", 5.4, 1.68, 4).at(0, 2.8, 0),
                pitched_roof("roof", 6.3, 3.3, 4.5),
                chimney.at(1.6, 3, -0.8),
                door().at(-1.1, 0.3, 2),
                *posts,
                *windows,
            ]
        )
    )


def windmill() -> Model:
    sail = join(
        [
            box("beam", 0.14, 4, 0.12),
            box("wool", 0.95, 2.9, 0.04).at(0.52, 1, 0),
            *(box("wood", 1.1, 0.07, 0.1).at(0.52, 1 + 0.72 * rung, 0) for rung in range(5)),
        ]
    )
    axle = lathe("beam", 6, [(0.26, -1.2), (0.26, 0.25)]).turned("x", 90)
    sails = Node("sails", join([axle, *(sail.turned("z", 45 + 90 * arm) for arm in range(4))]), (0, 6.3, 2.45))
    tower = join(
        [
            lathe("stone", 8, [(2.5, -1.5), (2.35, 1.1)]),
            lathe("plaster", 8, [(2.25, 1.1), (1.55, 6)]),
            lathe("beam", 8, [(2.0, 3.5), (1.98, 3.7)]),
            door().at(0, 0.1, 2.2),
            lathe("thatch", 8, [(1.95, 5.9), (1.5, 7.1), (0, 8.3)]),
        ]
    )
    return Model(Node("tower", tower, children=[sails]), {"idle": Clip(9, {"sails": ("z", np.degrees(PHASE))})})


def well() -> Model:
    wall = lathe("stone", 9, [(1, -0.4), (1, 0.85), (0.75, 0.85), (0.75, 0.4)])
    posts = [box("beam", 0.14, 2.2, 0.14).at(side * 0.88, 0, 0) for side in (-1, 1)]
    spindle = lathe("wood", 6, [(0.09, -0.95), (0.09, 0.95)]).turned("z", 90).at(0, 1.5, 0)
    return still(
        join([wall, lathe("water", 9, [(0.76, 0.4), (0.76, 0.55)]), spindle, *posts, pitched_roof("roof", 2.2, 1, 2.35)])
    )


def fence() -> Model:
    posts = [box("beam", 0.17, 1.35, 0.17, 0.85).at(x, -0.3, 0) for x in (-1.45, 1.45)]
    rails = [box("wood", 2.9, 0.15, 0.07).turned("z", tilt).at(0, y, 0.09) for y, tilt in ((0.35, 0.8), (0.75, -0.6))]
    return still(join(posts + rails))


def barrel() -> Model:
    hoops = [lathe("slate", 10, [(0.435, y), (0.435, y + 0.07)]) for y in (0.24, 0.69)]
    staves = lathe("wood", 10, [(0.34, 0), (0.42, 0.3), (0.42, 0.7), (0.34, 1), (0.29, 1), (0.29, 0.95)])
    return still(join([staves, *hoops]))


def crystal() -> Model:
    return still(lathe("glass", 6, [(0, 0), (0.3, 0.4), (0.26, 0.75), (0, 1.1)]))


def hero() -> Model:
    eyes = [box("coal", 0.045, 0.075, 0.03).at(side * 0.085, 0.19, 0.222) for side in (-1, 1)]
    hat = lathe("thatch", 8, [(0.42, 0.34), (0.22, 0.42), (0.17, 0.58), (0, 0.6)])
    head = join([blob("skin", 0.25, 0).at(0, 0.22, 0), blob("hair", 0.255, 0).at(0, 0.26, -0.06), hat, *eyes])
    arm = box("player", 0.13, 0.36, 0.15, 1.2).at(0, -0.33, 0) + blob("skin", 0.085, 0).at(0, -0.42, 0)
    leg = box("beam", 0.15, 0.5, 0.17, 1.15).at(0, -0.48, 0) + box("bark", 0.18, 0.16, 0.28).at(0, -0.62, 0.04)
    tunic = lathe("player", 8, [(0.3, -0.1), (0.23, 0.14), (0.27, 0.5), (0.1, 0.6)])
    belt = lathe("bark", 8, [(0.255, 0.1), (0.25, 0.18)])
    torso = (tunic + belt).scaled(1, 1, 0.75) + box("wood", 0.34, 0.38, 0.18, 0.85).at(0, 0.14, -0.26)

    body = Node(
        "body",
        torso,
        (0, 0.64, 0),
        [
            Node("head", head, (0, 0.56, 0)),
            Node("arm_left", arm.turned("z", 9), (0.3, 0.48, 0)),
            Node("arm_right", arm.turned("z", -9), (-0.3, 0.48, 0)),
            Node("leg_left", leg, (0.11, -0.02, 0)),
            Node("leg_right", leg, (-0.11, -0.02, 0)),
        ],
    )
    idle = Clip(
        3.2,
        {"head": ("y", 16 * SWING), "arm_left": ("x", 4 * SWING), "arm_right": ("x", -4 * SWING)},
        {"body": 0.008 * np.sin(2 * PHASE)},
    )
    walk = Clip(
        0.6,
        {
            "leg_left": ("x", 42 * SWING),
            "leg_right": ("x", -42 * SWING),
            "body": ("y", 5 * SWING),
            "arm_left": ("x", -38 * SWING),
            "arm_right": ("x", 38 * SWING),
        },
        {"body": 0.035 * np.cos(2 * PHASE) - 0.02},
    )
    return Model(body, {"idle": idle, "walk": walk}, material="player")


def sheep() -> Model:
    ears = [box("coal", 0.16, 0.05, 0.08).at(side * 0.17, 0.04, 0.1) for side in (-1, 1)]
    head = join([blob("coal", 0.17, 0).scaled(0.85, 0.9, 1.3).at(0, 0, 0.2), blob("wool", 0.14).at(0, 0.12, 0.1), *ears])
    corners = {"front_left": (1, 1), "front_right": (-1, 1), "back_left": (1, -1), "back_right": (-1, -1)}
    legs = [
        Node(name, box("coal", 0.09, 0.44, 0.09).at(0, -0.42, 0), (x * 0.17, -0.2, z * 0.28))
        for name, (x, z) in corners.items()
    ]
    body = Node(
        "body", blob("wool", 0.4, 0.1).scaled(1, 0.9, 1.4), (0, 0.62, 0), [Node("head", head, (0, 0.12, 0.45)), *legs]
    )
    graze = Clip(4, {"head": ("x", 30 - 30 * np.cos(PHASE))})
    walk = Clip(0.8, {name: ("x", 26 * x * z * SWING) for name, (x, z) in corners.items()})
    return Model(body, {"idle": graze, "walk": walk})


def make_models() -> dict[str, Model]:
    makers = (pine, bush, flowers, rocks, cottage, windmill, well, fence, barrel, crystal, hero, sheep)
    models = {"oak": broadleaf("leaf"), "maple": broadleaf("autumn"), **{maker.__name__: maker() for maker in makers}}
    for plant in ("oak", "maple", "pine", "bush"):
        models[plant].material = "swaying"
    return models
