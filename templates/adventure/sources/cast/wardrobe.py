"""Hats, cloaks and other things that people wear or carry."""

import numpy as np

from kit.shapes import block, lathe, loft, tube
from kit.solid import Solid, join
from kit.space import Floats, Vector, ramp

from bodies import DEPTH, Streamer
from forms import egg, hoop, lined, spike, spot, strip

BACKWARDS = (0, 0, -1)


def feather(colour: str, length: float) -> Solid:
    """It stands on its origin, faces +Z and curls back."""
    path = length * np.array([(0, 0, 0), (0, 0.3, 0.02), (0, 0.6, 0), (0, 0.85, -0.07), (0, 1, -0.16)])
    return strip(colour, path, length * np.array([0.04, 0.15, 0.17, 0.11, 0]), 0.035 * length, (0, 0, 1))


def scarf(colour: str) -> tuple[Streamer, ...]:
    """The tail, in three pieces, behind the left shoulder."""
    joints: list[Vector] = [(0.1, 1.2, -0.2), (0.15, 1.06, -0.3), (0.19, 0.9, -0.33), (0.22, 0.72, -0.34)]
    pieces = []
    for index, (top, bottom) in enumerate(zip(joints, joints[1:])):
        path = np.array([top, np.add(bottom, 0.3 * np.subtract(bottom, top))])
        solid = strip(colour, path, (0.07 + 0.01 * index, 0.08 + 0.01 * index), 0.022, BACKWARDS).graded(0.32, 0.32)
        if index == 2:
            solid += strip("gold", [(0.213, 0.77, -0.338), (0.219, 0.735, -0.34)], (0.102, 0.104), 0.026, BACKWARDS)
        parent = f"scarf_{index - 1}" if index else "chest"
        pieces.append(Streamer(f"scarf_{index}", parent, top, solid, (42, 22, 10)[index]))
    return tuple(pieces)


def plait(colour: str, ribbon: str) -> tuple[Streamer, ...]:
    def strands(heights: tuple[float, ...]) -> Solid:
        return join(
            egg(colour, 0.055 + 0.07 * (y - 0.85), 0.075, 0.06).turned("z", 25 * (-1) ** index).at(0, y, -0.33)
            for index, y in enumerate(heights)
        )

    end = hoop(ribbon, 0.035, 0.02, 6).at(0, 0.87, -0.33) + spike(colour, (0, 0.86, -0.33), (0, 0.7, -0.35), 0.06)
    return (
        Streamer("plait_0", "head", (0, 1.36, -0.3), strands((1.3, 1.21, 1.12)), 30),
        Streamer("plait_1", "plait_0", (0, 1.08, -0.33), strands((1.03, 0.94)) + end, 25),
    )


def cape(colour: str, lining: str, levels: list[tuple[float, float]], spread: float = 78) -> Solid:
    """Part of a cone behind the body, through (radius, height) from the hem up."""
    angles = np.radians(np.linspace(180 - spread, 180 + spread, 9))
    rings = [np.stack([radius * np.sin(angles), 0 * angles + y, 0.9 * radius * np.cos(angles)], 1) for radius, y in levels]
    cloth = loft(colour, np.array(rings), False)
    is_closing = (np.abs(cloth.middles[:, 0]) < 1e-6) & (cloth.normals[:, 0, 2] > 0)
    return lined(cloth.only(~is_closing).softened().graded(0.25, 0.45), lining)


def plumage(radius: float, height: float, length: float, yaws: range, flare: float) -> Solid:
    """A row of feathers that hang around the body."""
    plumes = [
        feather("coal" if index % 2 else "slate", length)
        .darker(-0.1 if index % 2 else 0.4)
        .turned("y", 180)
        .turned("x", 180 - flare)
        .at(0, height, radius)
        .turned("y", yaw)
        for index, yaw in enumerate(yaws)
    ]
    return join(plumes).scaled(1, 1, 0.9)


def feathered_cloak() -> tuple[Streamer, ...]:
    upper = cape("coal", "red", [(0.37, 0.72), (0.33, 1), (0.22, 1.18)]) + plumage(0.34, 1.02, 0.36, range(110, 260, 20), 12)
    lower = cape("coal", "red", [(0.44, 0.36), (0.36, 0.78)]) + plumage(0.38, 0.78, 0.34, range(110, 260, 20), 14)
    lower += plumage(0.41, 0.55, 0.34, range(108, 260, 18), 14)
    return (
        Streamer("cloak_0", "chest", (0, 1.14, -0.2), upper, 24, 0.02),
        Streamer("cloak_1", "cloak_0", (0, 0.76, -0.32), lower, 20, 0.02),
    )


def mantle(colour: str, radius: float = 0.36, hem: float = 1.0) -> Solid:
    profile = [(0.2, hem + 0.03), (radius, hem), (0.95 * radius, 1.1), (0.74 * radius, 1.175), (0.12, 1.24)]

    def drape(points: Floats) -> Floats:
        """It hangs to a point in front and behind."""
        sag = 0.12 * ramp(1.1, hem, points[..., 1]) * np.maximum(1 - np.abs(points[..., 0]) / (0.8 * radius), 0)
        result: Floats = points - sag[..., None] * np.array([0, 1, 0])
        return result

    cloth = lathe(colour, 14, profile, 70, False).turned("y", 180 / 14).scaled(1, 1, 0.72)
    return cloth.bent(drape).graded(0.2, 0.55)


def baldric(colour: str = "leather", radius: float = 0.3) -> Solid:
    """From the right shoulder to the left hip."""
    band = lathe(colour, 14, [(radius - 0.03, -0.036), (radius, -0.032), (radius, 0.032), (radius - 0.03, 0.036)], 50, False)
    return band.scaled(1, 1, 0.72).turned("z", -42).at(0, 0.97, 0)


def satchel(colour: str = "leather") -> Solid:
    """At the left hip."""
    bag = block(colour, 0.17, 0.16, 0.09, 0.03) + block(colour, 0.18, 0.08, 0.11, 0.025).darker(-0.15).at(0, 0.09, 0)
    return (bag + egg("gold", 0.018, 0.018, 0.012, 6).at(0, 0.1, 0.058)).at(0, 0.55, 0.27).turned("y", 62)


def apron(colour: str, levels: list[tuple[float, float]], spread: float = 42) -> Solid:
    return cape(colour, colour, levels, spread).turned("y", 180)


def bib(colour: str, levels: list[tuple[float, float]], spread: float = 34) -> Solid:
    return apron(colour, levels, spread).scaled(1, 1, DEPTH / 0.9)


def pauldron(colour: str) -> Solid:
    plate = lathe(colour, 10, [(0, -0.03), (0.145, -0.04), (0.135, 0.04), (0.085, 0.1), (0, 0.12)], 60)
    return (plate + hoop("gold", 0.142, 0.015, 10).at(0, -0.035, 0)).turned("z", -20).at(0.015, 0, 0)


def brimmed(colour: str, band: str, brim: float, height: float) -> Solid:
    profile = [(0.28, 0.17), (brim, 0.13), (brim, 0.155), (0.31, 0.215), (0.27, 0.2 + 0.6 * height), (0.16, 0.2 + height)]
    hat = lathe(colour, 16, [*profile, (0, 0.22 + height)], 50, False).graded(0.1, 0.45)
    return (hat + lathe(band, 16, [(0.32, 0.212), (0.304, 0.27), (0.27, 0.275)], 50, False)).turned("x", -13)


def spectacles() -> Solid:
    rim = hoop("gold", 0.074, 0.008, 12).turned("x", 90).turned("y", 14).at(0.115, -0.02, 0.292)
    return rim.paired() + tube("gold", 4, [(-0.045, -0.01, 0.308), (0, 0, 0.312), (0.045, -0.01, 0.308)], [0.008] * 3)


def freckles() -> Solid:
    return join(
        spot("ginger", 0.006, 0.006, 0.3, 5).at(x, y, 0.002) for x, y in ((0.1, -0.092), (0.125, -0.104), (0.14, -0.088))
    ).paired()


def cane() -> Solid:
    path = [(0, -0.76, 0.02), (0.01, -0.35, 0), (0, 0.06, 0), (0, 0.15, 0.05), (0, 0.14, 0.14), (0, 0.06, 0.17)]
    return tube("beam", 6, path, (0.022, 0.026, 0.03, 0.032, 0.03, 0.026))


def broom() -> Solid:
    """Its head is below the grip."""
    straw = lathe("thatch", 8, [(0.16, -0.8), (0.12, -0.6), (0.045, -0.48)], 50).graded(0.2, 0.6).scaled(1, 1, 0.6)
    return join([lathe("wood", 6, [(0.024, -0.5), (0.024, 0.42)]), straw, hoop("red", 0.055, 0.018, 6).at(0, -0.52, 0)])


def rake() -> Solid:
    teeth = [spike("sapwood", (x, -0.7, 0), (x, -0.78, -0.1), 0.02, 4) for x in np.linspace(-0.18, 0.18, 5)]
    return join(
        [lathe("wood", 6, [(0.024, -0.7), (0.024, 0.42)]), block("wood", 0.44, 0.05, 0.05, 0.01).at(0, -0.72, 0), *teeth]
    )


def jar() -> Solid:
    return lathe("royal", 10, [(0.06, 0.05), (0.115, 0.13), (0.1, 0.22), (0.05, 0.27), (0.075, 0.31), (0, 0.28)], 80)
