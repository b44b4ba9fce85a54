"""Wickmere's houses. Each has its door in the middle of its front."""

from kit import props
from kit.building import (
    bracket,
    chimney,
    conical_roof,
    door,
    framed_storey,
    gable_roof,
    planking,
    post,
    roofed,
    round_storey,
    steps,
    stone_storey,
    window,
)
from kit.model import still, with_prop
from kit.nature import foliage
from kit.shapes import beam, box, lathe
from kit.solid import Solid, join
from kit.space import Vector

from catalogue import Lamp, Oblong, Piece, Round

SHINGLE = 0.72


def doorway(front: float, surround: str = "stone") -> Solid:
    """With its step and its lantern, on a wall that stands `front` ahead."""
    hook = beam("iron", (1.15, 2.35, 0), (1.15, 2.35, 0.42), 0.05)
    parts = [door(1.15, 2.05, surround).at(0, 0.1, 0), steps(1.5, 1, 0.12, 0.45), hook, props.lantern().at(1.15, 2.35, 0.36)]
    return join(parts).at(0, 0, front)


def creeper(height: float, seed: int, colour: str = "leaf") -> Solid:
    """It climbs the corner of a wall."""
    count = round(height / 0.6)
    clumps = [(0.5 - 0.035 * index, 0.14 * (-1) ** index, 0.35 + 0.6 * index, 0.0) for index in range(count)]
    return foliage(colour, clumps, seed, 0.5, 1.1)


def cone(colour: str, radius: float, rise: float, size: float) -> Solid:
    """A conical roof with eaves that can be looked at from below."""
    eaves = lathe(
        "wood", 20, [(0.6 * radius, -0.03), (radius + 0.16, -0.14), (radius + 0.2, 0), (radius - 0.2, 0.1)], 30, False
    )
    return conical_roof(colour, radius, rise, 4, size) + eaves


def gabled_hull(width: float, eaves: float, depth: float, rise: float) -> Solid:
    """Its ridge runs along X. It takes in the eaves, so that the camera stays out of them."""
    roof = box("stone", width + 0.8, rise, depth + 1).bent(
        lambda points: points * (1, 1, 0) + points * (0, 0, 1) * (1 - 0.95 * points[..., 1:2] / rise)
    )
    return box("stone", width + 0.3, eaves + 1, depth + 0.4).at(0, -1, 0) + roof.at(0, eaves - 0.2, 0)


def dwelling(parts: list[Solid], outline: Oblong | Round, hull: Solid, flue: Vector, front: float) -> Piece:
    model = with_prop(still(*parts, shade=0.4), "props/chimney_wisps", flue)
    lamp = Lamp(7, 0.6, (0.6, 2.1, front + 1.4), flicker=0.15)
    return Piece([model], outline, hull, stops_camera=True, lamp=lamp, glows=True)


def thatched_cottage() -> Piece:
    parts = [
        stone_storey(6.4, 0.6, 4.6, 1, course=0.6),
        framed_storey(6.3, 2.4, 4.5, "f f", "/w\\", "/w\\", "teal").at(0, 0.6, 0),
        roofed("thatch", 6.3, 4.5, 2.8, 1, window(0.5, 0.6).at(0, 0.75, 0.02), SHINGLE).at(0, 3, 0),
        doorway(2.33),
        chimney(3, 0.8).at(-1.9, 3.1, -0.7),
        creeper(2.6, 1).at(-3.1, 0, 2.2),
    ]
    return dwelling(parts, Oblong(6.7, 5, 5), gabled_hull(6.4, 3, 4.6, 2.6), (-1.9, 6.6, -0.7), 2.3)


def gabled_cottage() -> Piece:
    loft_window = window(0.7, 0.9, "royal", True).at(0, 0.85, 0.02)
    parts = [
        stone_storey(5.4, 2.9, 5.8, 2, 0.4, 0.58),
        roofed("tile", 5.8, 5.4, 3.6, 2, loft_window, SHINGLE).turned("y", 90).at(0, 2.9, 0),
        beam("beam", (-2.8, 2.9, 2.95), (2.8, 2.9, 2.95), 0.26).around(2),
        doorway(2.95),
        window(0.55, 0.8, has_flowers=True).at(-1.65, 1.2, 2.95),
        join(window(shutters="royal").at(x, 1.2, 2.76) for x in (-1.2, 1.2)).turned("y", 90).around(2),
        chimney(3.4, 0.8).at(1.4, 3.1, -1.2),
        creeper(3, 2, "autumn").at(2.65, 0, 2.85),
    ]
    return dwelling(parts, Oblong(5.7, 6.2, 5), gabled_hull(5.8, 2.9, 5.4, 3.4).turned("y", 90), (1.4, 7, -1.2), 2.9)


def tall_house() -> Piece:
    parts = [
        stone_storey(5.6, 2.8, 4.2, 3, 0.45, 0.56),
        framed_storey(6.1, 2.1, 4.8, "fxf", "/w\\", "w w", "red").at(0, 2.8, 0),
        roofed("slate", 6.1, 4.8, 2.7, 3, size=0.8).at(0, 4.9, 0),
        bracket().at(2.5, 2.8, 2.1).paired().around(2),
        doorway(2.15, "sandstone"),
        window(0.6, 0.85, has_flowers=True).at(-1.75, 1.15, 2.15),
        window(shutters="red").at(0, 1.15, 2.86).turned("y", 90).around(2),
        window(shutters="red").at(0, 1.15, 2.16).turned("y", 180),
        chimney(2.8, 0.8).at(1.8, 5.1, -0.8),
    ]
    return dwelling(parts, Oblong(5.9, 4.6, 7), gabled_hull(5.7, 4.9, 4.3, 2.5), (1.8, 8.4, -0.8), 2.1)


def round_house() -> Piece:
    parts = [
        round_storey(2.7, 3, 4, 0.6),
        cone("thatch", 3.5, 3.7, SHINGLE).at(0, 2.75, 0),
        doorway(2.7),
        *(window(shutters="teal", has_flowers=True).at(0, 1.2, 2.76).turned("y", angle) for angle in (-52, 62, 140, 230)),
        chimney(2.6, 0.7).at(-1.4, 3.2, -0.9),
        creeper(2.4, 4).at(0, 0, 2.7).turned("y", -95),
    ]
    hull = lathe("stone", 10, [(3, -1), (3, 2.7), (3.6, 2.7), (0.1, 6.2)])
    return dwelling(parts, Round(3, 5), hull, (-1.4, 6.3, -0.9), 2.7)


def farmhouse() -> Piece:
    """With a shed at each end."""
    shed = [
        planking(3.4, 2.1).turned("y", 90).at(4.8, 0, 0),
        planking(1.9, 2.1).at(3.85, 0, -1.7),
        post(2.2).at(4.8, 0, 1.7),
        gable_roof("thatch", 2.3, 4.4, 1.5, 6, SHINGLE).at(4, 2.05, 0),
    ]
    parts = [
        stone_storey(5.8, 0.6, 4.2, 5, course=0.6),
        framed_storey(5.7, 2.4, 4.1, "w f", "x", "/w\\", "leaf").at(0, 0.6, 0),
        roofed("tile", 5.7, 4.1, 2.6, 5, size=SHINGLE).at(0, 3, 0),
        doorway(2.13),
        join(shed).paired(),
        props.log_pile(2.6, 4, 0.2).turned("y", 90).at(3.85, 0, 0.4),
        props.barrel().at(-3.5, 0, 1.3),
        props.crate().at(-4.25, 0, 1),
        chimney(2.7, 0.75).at(1.6, 3.1, -0.6),
    ]
    hull = gabled_hull(5.8, 3, 4.2, 2.4) + box("stone", 10, 4, 3.9).at(0, -1, 0)
    return dwelling(parts, Oblong(10, 4.6, 5), hull, (1.6, 6.3, -0.6), 2.1)


def keepers_house() -> Piece:
    hall = [
        stone_storey(9.4, 2.9, 5.4, 6, 0.4, 0.58),
        framed_storey(9.9, 2.2, 5.9, "f\\  /f", "/w\\", "w\\ /w", "teal").at(0, 2.9, 0),
        roofed("royal", 9.9, 5.9, 3.4, 6, window().at(0, 0.9, 0.02), 0.88).at(0, 5.1, 0),
        (window(0.8, 1.05, "teal", True).at(3.2, 1.1, 2.76) + bracket().at(4.4, 2.9, 2.7)).paired().around(2),
        window(0.8, 1.05, "teal").at(0, 1.1, 4.76).turned("y", 90).around(2),
        chimney(3.8, 1).at(3, 5.3, -1.1),
        creeper(3, 6).at(-4.7, 0, 2.7),
    ]
    emblem = props.lantern().sized(1.5).at(0, 1.35, 0.3)
    porch = [
        stone_storey(3.6, 2.9, 2, 7, 0.01, 0.58),
        door(1.7, 2.35).at(0, 0.1, 1),
        steps(2.2, 1, 0.12, 0.5).at(0, 0, 1),
        props.lantern().at(1.45, 2.85, 1.25).paired(),
        framed_storey(3.9, 2, 2.6, "/f\\", "x", " ", "teal").at(0, 2.9, 0.1),
        roofed("royal", 4.6, 3.9, 2.6, 7, emblem, 0.8).turned("y", 90).at(0, 4.9, -0.9),
    ]
    hull = gabled_hull(9.5, 5.1, 5.5, 3.2).at(0, 0, -0.7) + box("stone", 3.9, 7, 2.4).at(0, -1, 2.4)
    parts = [join(hall).at(0, 0, -0.7), join(porch).at(0, 0, 2.4)]
    return dwelling(parts, Oblong(9.8, 7.2, 8), hull, (3, 9.6, -1.8), 3.4)


def make_houses() -> dict[str, Piece]:
    makers = (thatched_cottage, gabled_cottage, tall_house, round_house, farmhouse, keepers_house)
    return {f"buildings/{maker.__name__}": maker() for maker in makers}
