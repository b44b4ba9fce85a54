"""Hearthhold's buildings. Each keeps within its square plot, and has its door towards +Z."""

from kit import building, gear, props
from kit.building import (
    banner,
    bracket,
    chimney,
    conical_roof,
    door,
    framed_storey,
    hipped_roof,
    palisade,
    planking,
    post,
    roofed,
    slit,
    steps,
    stone_storey,
    stones,
    window,
)
from kit.model import Model, still, with_prop
from kit.nature import tuft
from kit.shapes import beam, block, box, lathe
from kit.solid import Solid, join
from kit.space import Vector

ROOF = "player_roof"
PLOTS = {"town_hall": 10, "house": 4, "storehouse": 5, "barracks": 8, "workshop": 8, "tower": 3}


def finish(model: Model, flags: tuple[Vector, ...] = (), smoke: Vector | None = None) -> Model:
    for place in flags:
        with_prop(model, "props/pennant", place)
    return with_prop(model, "effects/chimney_smoke", smoke) if smoke else model


def belfry() -> Solid:
    bell = lathe("gold", 8, [(0.42, 0.45), (0.3, 0.62), (0.25, 0.98), (0, 1.12)])
    frame = box("beam", 0.22, 1.5, 0.22).at(0.8, 0, 0.8) + beam("wood", (-0.8, 0.4, 0.82), (0.8, 0.4, 0.82), 0.1)
    lantern = join(
        [
            block("wood", 2.2, 0.18, 2.2),
            frame.around(4),
            bell.at(0, 0.1, 0),
            hipped_roof(ROOF, 2.7, 2, 5, 0.7).at(0, 1.45, 0),
        ]
    )
    return framed_storey(1.8, 1.7, 1.8, "x", "x", "x") + lantern.at(0, 1.7, 0)


def town_hall() -> Model:
    hall = join(
        [
            stone_storey(7.6, 2.5, 4.8, 1, 0.45, 0.62),
            framed_storey(8.1, 2.1, 5.3, "w\\  /w", "/w\\", "/w\\").at(0, 2.5, 0),
            roofed(ROOF, 8.1, 5.3, 3.2, 1, size=0.92).at(0, 4.6, 0),
            belfry().at(0, 6.3, 0),
            chimney(3.2).at(-2.9, 4.9, -1.1),
            join([banner(0.9, 1.75).at(2.75, 2.3, 2.42), bracket().at(3.7, 2.5, 2.4)]).paired(),
        ]
    )
    porch = join(
        [
            stone_storey(3, 2.9, 2, 2, 0.01, 0.58),
            door(1.6, 2.15).at(0, 0.3, 1),
            steps(2.1, 2).at(0, 0, 1.05),
            building.framed_wall(3.3, 1.7, "f", "teal").at(0, 2.9, 1.25),
            box("plaster", 3.28, 1.7, 2).at(0, 2.9, 0.24),
            box("beam", 0.3, 1.7, 0.3).at(1.6, 2.9, 1.2).paired(),
            roofed(ROOF, 3.7, 3.3, 2.3, 2, gear.heater_shield().sized(1.2).at(0, 0.85, 0.1), 0.8)
            .turned("y", 90)
            .at(0, 4.6, -0.6),
        ]
    )
    yard = [
        props.barrel().at(3.9, 0, 2.1),
        props.sack().at(3.1, 0, 2.2),
        props.crate(0.9).turned("y", 15).at(-3.7, 0, 2.2),
        props.crate(0.6).turned("y", -20).at(-2.75, 0, 2.4),
        props.lamp_post().turned("y", 180).at(2.6, 0, 4.1),
    ]
    return finish(still(hall.at(0, 0, -1.2), porch.at(0, 0, 2), *yard), ((0, 11.4, -1.2),), (-2.9, 8.5, -2.3))


def cottage() -> Model:
    """With its gable to the front."""
    loft_window = window(0.5, 0.6).at(0, 0.6, 0.02)
    body = join(
        [
            stone_storey(3, 0.5, 2.9, 3),
            framed_storey(2.9, 1.9, 2.8, " ", "f", "/\\", "teal").at(0, 0.5, 0),
            roofed(ROOF, 2.8, 2.9, 2.2, 3, loft_window).turned("y", 90).at(0, 2.4, 0),
            door(0.9, 1.75).at(-0.35, 0.15, 1.42),
            steps(1.1, 1).at(-0.35, 0, 1.55),
            props.lantern().at(0.75, 2, 1.6),
            chimney(2, 0.6).at(0.85, 2.4, -0.6),
        ]
    )
    return finish(
        still(body.at(0, 0, -0.1), props.barrel().sized(0.75).at(1.05, 0, 1.72), tuft(0.5, 1).at(-1.6, 0, 1.5)),
        smoke=(0.85, 4.8, -0.7),
    )


def town_house() -> Model:
    """Of two storeys, with its eaves to the front."""
    body = join(
        [
            stone_storey(2.8, 2, 2.5, 4, 0.55),
            door(0.85, 1.6).at(0, 0, 1.25),
            framed_storey(3.15, 1.5, 2.85, "ff", "/\\", "w").at(0, 2, 0),
            bracket().at(1.2, 2, 1.2).paired(),
            roofed(ROOF, 3.15, 2.85, 1.9, 4).at(0, 3.5, 0),
            chimney(1.9, 0.6).at(-0.8, 3.6, -0.6),
        ]
    )
    clutter = [props.log_pile(1.5, 2, 0.14).turned("y", 90).at(1.72, 0, 0), props.sack().sized(0.9).at(-1.2, 0, 1.55)]
    return finish(still(body.at(0, 0, -0.1), *clutter), smoke=(-0.8, 5.9, -0.7))


def storehouse() -> Model:
    """An open shed, with the stock where it can be seen from above."""
    frame = join(
        [
            post(2.5).at(1.9, 0, 1.1).paired().around(2),
            beam("beam", (-2, 2.35, 1.1), (2, 2.35, 1.1), 0.22).around(2),
            beam("beam", (1.9, 1.6, 1.1), (1.2, 2.3, 1.1), 0.14).paired(),
            planking(3.8, 2.4).at(0, 0, -1.1),
            planking(2.2, 2.4).turned("y", 90).at(1.9, 0, 0).paired(),
            block("wood", 4.1, 0.5, 2.5).darker(0.15).at(0, -0.35, 0),
            roofed(ROOF, 3.9, 2.2, 1.5, 6).at(0, 2.45, 0),
        ]
    )
    stock = [
        props.crate(0.95).at(-1.15, 0.15, -0.6),
        props.crate(0.65).turned("y", 25).at(-1.15, 1.1, -0.6),
        props.barrel().at(0, 0.15, -0.3),
        props.barrel().at(1, 0.15, -0.7),
        props.sack().at(0.25, 0, 0.75),
        props.sack("linen").sized(0.85).turned("z", 14).at(-0.2, 0, 1.1),
        props.log_pile(1.9, 3, 0.22).turned("y", 90).at(-1.55, 0, 1.45),
        props.crate(1.05).scaled(1, 0.6, 1).turned("y", -12).at(1.5, 0, 1.55),
        props.nuggets(0.52, 6).at(1.5, 0.62, 1.55),
        props.ore_basket().sized(1.2).at(0.5, 0, 2),
    ]
    return still(frame.at(0, 0, -1), *stock)


def turret(radius: float, height: float, seed: int) -> Solid:
    """Eight-sided."""
    facet = 2 * radius * 0.3827
    facing = join(
        stones(facet, height, seed + side, 0.4, 0.6).at(0, 0, 0.924 * radius).turned("y", 45 * side) for side in range(8)
    )
    profile = [
        (1.14 * radius, -0.8),
        (1.1 * radius, 0.5),
        (radius, 0.7),
        (radius, height),
        (1.18 * radius, height + 0.35),
        (1.18 * radius, height + 0.9),
    ]
    return lathe("stone", 8, profile, 10).softened(0.4, 50).graded(0.2, 0.5) + facing


def weapon_rack() -> Solid:
    frame = box("beam", 0.12, 1.3, 0.12).at(0.75, 0, 0).paired() + beam("wood", (-0.9, 1.1, 0.05), (0.9, 1.1, 0.05), 0.1)
    return join([frame, *(gear.spear().sized(0.9).at(x, 0.62, 0).turned("x", -12).at(0, 0, 0.38) for x in (-0.45, 0, 0.45))])


def barracks() -> Model:
    arms = join(gear.sword().turned("y", 90).sized(1.5).at(0, -0.5, 0).turned("z", angle) for angle in (-42, 42))
    hall = join(
        [
            stone_storey(5.2, 3.1, 3.6, 7, 0.5, 0.62),
            block("beam", 5.5, 0.25, 3.9).at(0, 3.05, 0),
            roofed(ROOF, 5.2, 3.6, 2.2, 7, size=0.75).at(0, 3.3, 0),
            door(1.5, 2.1).at(-0.2, 0, 1.8),
            banner(0.75, 1.7).at(-1.85, 2.75, 1.82),
            join([arms, gear.round_shield().sized(1.1).at(0, 0, 0.06)]).at(1.4, 1.9, 1.98),
            slit().at(0, 1.3, 2.6).turned("y", -90),
            slit().at(1.2, 1.3, 1.8).paired().turned("y", 180),
        ]
    )
    keep = join([turret(1.35, 4.5, 20), conical_roof(ROOF, 1.9, 2.6, 8, 0.7).at(0, 5.3, 0), slit().at(0, 3, 1.25).around(4)])
    yard = [
        palisade(3.2).turned("y", 90).at(3.7, 0, 1.9),
        palisade(1.9).at(2.5, 0, 3.7),
        palisade(1.5).at(-3, 0, 3.7),
        props.dummy().turned("y", -25).at(2.2, 0, 2.2),
        weapon_rack().turned("y", 80).at(-3.5, 0, 1.6),
        props.target().turned("y", 20).sized(0.9).at(-2.3, 0, 2.6),
    ]
    return finish(still(hall.at(-1.1, 0, -1.7), keep.at(2.35, 0, -1.5), *yard), ((2.35, 7.9, -1.5),))


def crane() -> Solid:
    """Its jib reaches along -X."""
    timber = [
        box("wood", 0.32, 5, 0.32, 0.8),
        beam("wood", (0.8, 4.1, 0), (-2.6, 5, 0), 0.24),
        beam("beam", (0, 2.8, 0), (-1.4, 4.65, 0), 0.16),
        beam("beam", (0.8, 0, 0), (0, 1.4, 0), 0.16).around(4),
        box("beam", 1.9, 0.2, 0.24).around(2).turned("y", 90),
        box("beam", 1.9, 0.2, 0.24),
    ]
    tackle = [
        beam("rope", (-2.35, 4.9, 0), (-2.35, 3.1, 0), 0.06),
        beam("rope", (-2.35, 3.1, 0), (-2.35, 2.5, 0.6), 0.05),
        beam("rope", (-2.35, 3.1, 0), (-2.35, 2.5, -0.6), 0.05),
        props.log(1.9, 0.2).turned("y", 90).at(-2.35, 2.35, 0),
        block("stone", 0.6, 0.6, 0.6).at(0.75, 3.4, 0),
    ]
    return join(timber + tackle)


def workshop() -> Model:
    gable_wheel = props.wheel(0.62).turned("y", 90).at(0, 1.05, 0.15)
    shop = join(
        [
            stone_storey(4.3, 1, 4.6, 9),
            framed_storey(4.2, 2.2, 4.5, " ", "/w\\", "xx").at(0, 1, 0),
            roofed(ROOF, 4.5, 4.2, 2.6, 9, gable_wheel, 0.75).turned("y", 90).at(0, 3.2, 0),
            door(2.3, 2.6).at(0, 0, 2.3),
        ]
    )
    awning = join(
        box("linen" if index % 2 else "player", 2.7, 0.06, 0.62).at(1.3, 0, 0.62 * (index - 2))
        + box("linen" if index % 2 else "player", 0.05, 0.3, 0.62).at(2.64, -0.26, 0.62 * (index - 2))
        for index in range(5)
    )
    forge = join(
        [
            awning.turned("z", -13).at(0, 2.9, 0),
            post(2.35).at(2.45, 0, 1.4),
            post(2.35).at(2.45, 0, -1.4),
            props.anvil().at(1.3, 0, 1.4),
            stone_storey(1.3, 1.5, 1.2, 10).at(0.9, 0, -1.95),
            chimney(4.4, 1).at(0.9, 1.5, -1.95),
            props.barrel().at(2.1, 0, 0.3),
        ]
    )
    yard = [
        crane().turned("y", 12).at(2.95, 0, 2.7),
        props.plank_pile(2, 5).turned("y", 8).at(0.7, 0, 3.2),
        props.wheel(0.6).turned("z", 16).turned("y", 70).at(-3.35, 0.56, 1.5),
        props.log_pile(1.6, 2).at(-2.9, 0, 3.2),
    ]
    return finish(still(shop.at(-1.5, 0, -1.3), forge.at(0.9, 0, -1.1), *yard), smoke=(1.8, 6.3, -3.05))


def tower() -> Model:
    parapet = join(
        [
            box("wood", 2.9, 0.8, 0.1).at(0, 0, 1.42).darker(0.25),
            planking(2.8, 0.85).at(0, 0, 1.48),
            beam("beam", (-1.55, 0.88, 1.48), (1.55, 0.88, 1.48), 0.16),
            box("beam", 0.22, 2, 0.22).at(1.42, 0, 1.42),
            beam("beam", (0.8, -0.9, 1), (0.8, 0, 1.45), 0.18).paired(),
            gear.round_shield().at(0, 0.42, 1.54),
        ]
    )
    top = join(
        [block("beam", 3.1, 0.2, 3.1).at(0, -0.1, 0), parapet.around(4), hipped_roof(ROOF, 3.7, 2.1, 11).at(0, 1.9, 0)]
    )
    shaft = [
        stone_storey(2.6, 1, 2.6, 11),
        stone_storey(2.2, 3.9, 2.2, 12, 0.6).at(0, 1, 0),
        block("stone", 2.7, 0.2, 2.7).at(0, 0.95, 0),
        banner(0.85, 1.8).at(0, 4.2, 1.12),
        slit().at(0, 2.7, 1.1).turned("y", 90).around(2),
        door(0.8, 1.6).at(0, 0, 1.28),
    ]
    return finish(still(*shaft, top.at(0, 4.9, 0)), ((0, 8.9, 0),))


def make_structures() -> dict[str, list[Model]]:
    return {"house": [cottage(), town_house()]} | {
        maker.__name__: [maker()] for maker in (town_hall, storehouse, barracks, workshop, tower)
    }
