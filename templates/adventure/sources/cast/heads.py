"""Faces that blink, talk and frown, and what grows or sits on top. All is modelled around the middle of the head."""

from dataclasses import dataclass, replace
from typing import Sequence

import numpy as np

from kit.figure import FACE, NECK, Pose
from kit.model import Frame, Part
from kit.shading import bake_shade
from kit.shapes import lathe, loft, tube
from kit.solid import NOTHING, Solid, join
from kit.space import Floats, about, move, stretch, turn, unit

from forms import egg, lined, spot, strip, stroke

RADII = np.array([0.3, 0.275, 0.285])
SQUARENESS = 2.35  # 2 would be an egg; more gives it cheeks.
EYE_X, EYE_Y, BROW_Y, MOUTH_Y = 0.118, -0.012, 0.085, -0.128


@dataclass(frozen=True)
class Face:
    hair: Solid  # With any hat, beard or mask.
    brows: str = "hair"
    iris: str = "leather"
    skin: str = "skin"
    eye_height: float = 0.062
    brow_width: float = 0.02
    nose: float = 0.032
    scowl: float = 0  # The frown that it has at rest.
    smile: float = 1
    has_lashes: bool = False
    has_mouth: bool = True
    marks: Solid = NOTHING  # Flat, as seen from the front.


def girth(heights: Floats) -> Floats:
    """The share of its full width that the skull has at these shares of its radius."""
    result: Floats = np.maximum(1 - np.abs(heights) ** SQUARENESS, 0) ** (1 / SQUARENESS)
    return result


def scalp(yaw: Floats | float, pitch: Floats | float, lift: Floats | float = 0) -> Floats:
    """Points `lift` metres above the skull. A pitch of 0 is level with the eyes, and 90 is the crown."""
    yaws, pitches, lifts = np.broadcast_arrays(np.radians(yaw), np.radians(pitch), lift)
    heights = np.sin(pitches)
    reach = girth(heights)
    result: Floats = np.stack([reach * np.sin(yaws), heights, reach * np.cos(yaws)], axis=-1) * (RADII + lifts[..., None])
    return result


def on_skin(flat: Solid, lift: float = 0.003) -> Solid:
    """Wraps something flat onto the face."""

    def wrap(points: Floats) -> Floats:
        depth = np.sqrt(np.maximum(girth(points[..., 1] / RADII[1]) ** 2 - (points[..., 0] / RADII[0]) ** 2, 0))
        result: Floats = points + (RADII[2] * depth + lift)[..., None] * np.array([0, 0, 1])
        return result

    wrapped = flat.bent(wrap)
    return replace(wrapped, normals=soften_light(wrapped.corners))


def soften_light(points: Floats) -> Floats:
    """Normals that lean up, so that a high sun does not leave the lower half of a face in the dark."""
    return unit(unit(points) * np.array([1, 0.6, 1]) + np.array([0, 0.3, 0]))


def shell(colour: str, edge: Sequence[float], lift: float, sides: int = 16) -> Solid:
    """Covers the head down to these pitches, which are spread evenly from the forehead to the nape."""
    yaws = np.arange(sides) * 360 / sides
    lowest = np.interp(180 - np.abs(180 - yaws), np.linspace(0, 180, len(edge)), edge)
    rings = [scalp(yaws, lowest + (90 - lowest) * share, lift) for share in (0, 0.2, 0.42, 0.64, 0.84, 1)]
    return loft(colour, np.array([scalp(yaws, lowest, -0.01), *rings]), False).softened(1, 70).graded(0.2, 0.55)


def lock(colour: str, root: tuple[float, float], tip: tuple[float, float], width: float = 0.07, flick: float = 0) -> Solid:
    """It lies along the head from one yaw and pitch to another, and its tip stands off by `flick`."""
    shares = np.linspace(0, 1, 5)
    lifts = np.array([0.02, 0.042, 0.042, 0.032, 0.012]) + flick * shares**2.5
    path = scalp(root[0] + (tip[0] - root[0]) * shares**1.4, root[1] + (tip[1] - root[1]) * shares, lifts)
    return strip(colour, path, width * np.array([0.45, 0.9, 1, 0.7, 0]), 0.03, unit(path)).graded(0.12, 0.42)


def tousled(colour: str, flick: float = 0.07) -> Solid:
    fringe = [lock(colour, (yaw - 14, 74), (yaw + 8, low), 0.078) for yaw, low in ((-48, 12), (-22, 22), (2, 13), (32, 22))]
    temples = lock(colour, (62, 58), (68, -16), 0.062).paired()
    upper = [lock(colour, (yaw, 82), (yaw + 10, 14), 0.1, flick) for yaw in range(88, 280, 36)]
    lower = [lock(colour, (yaw, 30), (yaw - 6, -42), 0.09, 0.7 * flick).darker(0.12) for yaw in range(122, 250, 30)]
    return join([shell(colour, (38, 34, 8, -34, -42), 0.02), *fringe, temples, *upper, *lower])


def parted(colour: str, length: float = -30) -> Solid:
    """Combed to both sides, and down to the pitch `length`."""
    fringe = lock(colour, (2, 62), (52, 12), 0.085) + lock(colour, (30, 66), (70, length), 0.075, 0.02)
    back = [lock(colour, (yaw, 75), (yaw, length - 14), 0.1, 0.025) for yaw in (112, 140, 167)]
    return shell(colour, (42, 28, 6, -36, -44), 0.024) + join([fringe, *back]).paired()


def tonsure(colour: str) -> Solid:
    """What is left around the back of a bald head."""
    band = shell(colour, (0, 0, 0, -30, -36), 0.02)
    band = band.only((band.middles[:, 2] < -0.04) & (band.middles[:, 1] < 0.13))
    return band + join(lock(colour, (yaw, 34), (yaw + 5, -30), 0.085, 0.04) for yaw in (82, 110, 138, 166)).paired()


def beard(colour: str) -> Solid:
    locks = [lock(colour, (yaw, top), (0.5 * yaw, -62), 0.08, 0.09) for yaw, top in ((72, 4), (52, -18), (30, -34))]
    return join(locks).paired() + lock(colour, (0, -42), (0, -64), 0.08, 0.14)


def moustache(colour: str, curl: float = 0) -> Solid:
    path = [(0.005, -0.092, 0.28), (0.06, -0.104, 0.278), (0.125, -0.122 + 0.4 * curl, 0.255), (0.18, curl - 0.14, 0.225)]
    return tube(colour, 6, path, (0.018, 0.034, 0.027, 0)).paired()


def hood(colour: str) -> Solid:
    """Rings from the opening around the face to a peak at the back."""
    angles = np.linspace(0, 2 * np.pi, 14, endpoint=False)
    plan = ((0.265, 0.235, -0.04, 0.2), (0.31, 0.285, -0.02, 0.235), (0.365, 0.335, 0.01, 0.08), (0.35, 0.34, 0.02, -0.13))
    plan_of_peak = ((0.25, 0.26, 0.05, -0.3), (0.09, 0.1, 0.1, -0.42), (0, 0, -0.02, -0.56))
    brim = np.maximum(np.cos(angles), 0) ** 2
    rings = [
        np.stack([x * np.sin(angles), y * np.cos(angles) + up, z + 0.1 * brim * (z > 0.1)], axis=1)
        for x, y, up, z in plan + plan_of_peak
    ]
    return lined(loft(colour, np.array(rings), False).softened().graded(0.15, 0.55), colour)


def mask(colour: str) -> Solid:
    """A kerchief over the nose and mouth."""
    profile = [(0, -0.4), (0.2, -0.27), (0.29, -0.17), (0.312, -0.085), (0.28, -0.08)]
    cloth = lathe(colour, 12, profile, 80, False).bent(lambda p: p + np.maximum(-0.2 - p[..., 1:2], 0) * (0, 0, 1.1))
    return cloth.graded(0.3, 0.6)


def make_eye(face: Face) -> Solid:
    """The left one, flat."""
    width, height = 0.047, face.eye_height
    layers = [
        spot("linen", width + 0.01, height, 0.05, 12).at(0.007, 0, 0),
        spot("coal", width - 0.003, height - 0.002, 0.8, 12).at(-0.003, 0, 0.002),
        spot(face.iris, 0.036, 0.66 * height).graded(0.9, 0.1).at(-0.003, -0.22 * height, 0.004),
        spot("coal", 0.023, 0.5 * height, 0.95).at(-0.003, 0.05 * height, 0.006),
    ]
    angles = np.radians([165, 130, 90, 50, 15])
    lid = [(0.006 + 0.055 * np.cos(angle), height * np.sin(angle)) for angle in angles]
    widths = [0.004, 0.013, 0.016, 0.016, 0.014 if face.has_lashes else 0.004]
    if face.has_lashes:
        lid, widths = [*lid, (0.084, 0.45 * height)], [*widths, 0]
    return join([*layers, stroke("coal", lid, widths, 0.8).at(0, 0, 0.006)]).at(EYE_X, EYE_Y, 0)


def make_lips(smile: float) -> Solid:
    line = [(x, MOUTH_Y - 0.008 + smile * (7 * x * x - 0.006)) for x in np.linspace(-0.052, 0.052, 6)]
    return on_skin(stroke("tile", line, (0.005, 0.011, 0.013, 0.013, 0.011, 0.005), 1))


def make_features(face: Face) -> list[Part]:
    glint = spot("linen", 0.014, 0.016, 0, 6).at(0.012, EYE_Y + 0.36 * face.eye_height, 0.009)
    eyes = make_eye(face).paired() + glint.at(EYE_X - 0.003, 0, 0) + glint.at(0.003 - EYE_X, 0, 0)
    shut = stroke("coal", [(-0.05, -0.012), (-0.025, 0.008), (0.005, 0.014), (0.035, 0.006), (0.058, -0.014)], [0.014] * 5)
    arch = [(-0.048, 0), (-0.015, 0.008), (0.025, 0.007), (0.06, -0.008)]
    brow = stroke(face.brows, arch, [face.brow_width * share for share in (0.9, 1.1, 0.9, 0.3)], 0.55)
    brow = on_skin(brow.turned("z", 16 * face.scowl).at(EYE_X, face.eye_height + 0.03, 0), 0.012)
    mouth = spot("red", 0.052, 0.038, 0.95) + spot("petal", 0.026, 0.014, 0.45, 8).at(0, -0.018, 0.002)
    screwed_up = stroke("coal", [(0.05, 0.03), (-0.045, -0.004)], (0.008, 0.018))
    screwed_up += stroke("coal", [(0.055, -0.026), (-0.045, -0.004)], (0.008, 0.018))
    solids = {
        "lips": make_lips(face.smile) if face.has_mouth else NOTHING,
        "wince": on_skin(screwed_up.at(EYE_X, EYE_Y, 0.002).paired()) + (make_lips(-0.9) if face.has_mouth else NOTHING),
        "eyes": on_skin(eyes),
        "lids": on_skin(shut.at(EYE_X, EYE_Y, 0.003).paired()),
        "brow_left": brow,
        "brow_right": brow.scaled(-1, 1, 1),
        "mouth": on_skin(mouth.at(0, MOUTH_Y - 0.014, 0), 0.006) if face.has_mouth else NOTHING,
    }
    return [Part(name, solid.at(*FACE), FACE) for name, solid in solids.items()]


def make_head(face: Face) -> Part:
    heights = np.sin(np.linspace(-np.pi / 2, np.pi / 2, 13))
    skull = lathe(face.skin, 18, list(zip(girth(heights), heights)), 180).scaled(*RADII).graded(0.12, 0.26)
    skull = replace(skull, normals=soften_light(skull.corners))
    ears = egg(face.skin, 0.035, 0.058, 0.045).turned("y", -25).at(0.303, -0.035, 0.01).paired()
    nose = egg(face.skin, 1.1 * face.nose, 0.85 * face.nose, face.nose).graded(0.2, 0.5).at(0, -0.062, 0.28)
    flat = [face.marks, spot("blush", 0.04, 0.024, 0.15).at(0.182, -0.098, 0).paired()]
    head = bake_shade(join([skull, ears, nose, face.hair]), 0.14, False) + on_skin(join(flat))
    return Part("head", head.at(*FACE), NECK, make_features(face))


def pose_face(pose: Pose, head: Floats) -> Frame:
    """What does not show lies just under the skin, so that the face is never blank while one thing replaces another."""
    hidden, is_shut = head @ about(FACE, stretch(0.94, 0.94, 0.94)), pose.eyes < 0.35
    is_in_pain = is_shut and pose.frown < -0.55
    lips = np.add(FACE, (0, MOUTH_Y - 0.01, 0.258))
    gape = about(lips, stretch(0.7 + 0.3 * pose.mouth, max(pose.mouth, 0.02), max(pose.mouth, 0.02) ** 0.3))
    frame = {
        "eyes": head @ about(FACE, stretch(1, max(pose.eyes, 0.3), 0.91 if is_shut else 1)),
        "lids": head if is_shut and not is_in_pain else hidden,
        "wince": head if is_in_pain else hidden,
        "lips": hidden if is_in_pain or pose.mouth > 0.4 else head,
        "mouth": head @ move((0, 0, -0.02 if pose.mouth < 0.1 else 0)) @ gape,
    }
    for name, sign in (("brow_left", 1), ("brow_right", -1)):
        middle = np.add(FACE, (sign * EYE_X, BROW_Y, 0.26))
        tilt = about(middle, turn("y", 24 * sign) @ turn("z", 18 * sign * pose.frown) @ turn("y", -24 * sign))
        frame[name] = head @ move((0, -0.012 * pose.frown, 0)) @ tilt
    return frame
