"""The slime and the small animals."""

from dataclasses import replace

import numpy as np

from kit.figure import Pose
from kit.model import Clip, Frame, Model, Part, resized
from kit.motions import Motion, faster, gently, keyed, slower
from kit.shapes import lathe, tube
from kit.solid import join
from kit.space import Floats, Vector, about, attitude, move, ramp, stretch, turn

from fighting import ATTACK_SECONDS, HURT_SECONDS
from forms import dyed, egg, spike, strip
from manners import wave
from wardrobe import feather

UPWARDS = (0, 1, 0)


def during(start: float, end: float, share: float, ease: float = 0.05) -> float:
    return float(ramp(start - ease, start, share) * ramp(end + ease, end, share))


def joint(pivot: Vector, pitch: float, yaw: float = 0, roll: float = 0) -> Floats:
    return about(pivot, attitude((pitch, yaw, roll)))


def blob(height: float, lean: float = 0, ahead: float = 0, hop: float = 0, eyes: float = 1, mouth: float = 0) -> Pose:
    """A slime's pose. It is `height` times as tall as at rest, and wider to match."""
    return Pose(shift=(0, height - 1, ahead), fall=(lean, 0, 0), hop=hop, eyes=eyes, mouth=mouth)


def slime() -> Model:
    eyes_at, mouth_at = (0, 0.46, 0.42), (0, 0.28, 0.5)
    profile = [
        (0.36, 0),
        (0.5, 0.06),
        (0.545, 0.19),
        (0.51, 0.37),
        (0.41, 0.54),
        (0.26, 0.68),
        (0.11, 0.77),
        (0.05, 0.87),
        (0, 0.93),
    ]
    jelly = (
        lathe("teal", 16, profile, 180).graded(0.1, 0.62).bent(lambda p: p - ramp(0.66, 1, p[..., 1:2]) * (-0.06, 0, 0.12))
    )
    drips = [egg("teal", 0.13, 0.07, 0.13).at(0, 0.04, 0.5).turned("y", yaw) for yaw in (50, 120, 190, 260, 320)]
    bubbles = [
        egg("glass", size, size, 0.4 * size, 7).turned("x", -pitch).at(0, height, reach).turned("y", yaw)
        for size, pitch, height, reach, yaw in (
            (0.07, 45, 0.62, 0.325, -42),
            (0.035, 35, 0.53, 0.41, -60),
            (0.06, 15, 0.33, 0.515, 80),
            (0.04, 30, 0.5, 0.43, 105),
            (0.08, 25, 0.44, 0.46, 170),
            (0.05, 10, 0.26, 0.525, 215),
            (0.05, 15, 0.3, 0.52, -95),
        )
    ]
    eye = egg("coal", 0.07, 0.095, 0.035).darker(0.4) + egg("linen", 0.024, 0.028, 0.015, 6).at(0.015, 0.035, 0.028).darker(
        -0.3
    )
    eyes = join(eye.turned("x", -28).at(0, 0.46, 0.455).turned("y", yaw) for yaw in (-21, 21))
    mouth = (
        egg("coal", 0.085, 0.035, 0.025).at(0, 0.29, 0.52)
        + spike("linen", (0.04, 0.31, 0.54), (0.04, 0.26, 0.55), 0.016, 4).paired()
    )
    root = Part(
        "body", join([jelly, *drips, *bubbles]), children=[Part("eyes", eyes, eyes_at), Part("mouth", mouth, mouth_at)]
    )

    def clip(seconds: float, motion: Motion, sounds: dict[float, str] | None = None, loops: bool = True) -> Clip:
        def frame_at(share: float) -> Frame:
            pose = motion(share)
            height = 1 + pose.shift[1]
            width = min(height**-0.5, 1.6)
            body = move((0, pose.hop, pose.shift[2])) @ attitude(pose.fall) @ stretch(width, height, width)
            return {
                "body": body,
                "eyes": body @ about(eyes_at, stretch(1, max(pose.eyes, 0.15), 1)),
                "mouth": body @ about(mouth_at, stretch(1, 1 + 1.6 * pose.mouth, 1)),
            }

        return Clip(seconds, frame_at, sounds or {}, loops)

    def wobble(share: float) -> Pose:
        pose = blob(1 + 0.06 * wave(share, 2), eyes=min(abs(share - 0.5) / 0.05, 1))
        return replace(pose, fall=(0, 10 * wave(share), 3 * wave(share + 0.1, 2)))

    rest = blob(1)
    hopping = keyed(
        blob(0.72),
        (0.2, faster, blob(1.25, 8, hop=0.1)),
        (0.48, slower, blob(1.02, hop=0.34)),
        (0.8, faster, blob(1.15, -6)),
        (1, slower, blob(0.72)),
    )
    attack = keyed(
        rest,
        (0.28, gently, blob(0.58, -8, -0.15, eyes=0.5)),
        (0.42, faster, blob(1.4, 34, 0.3, 0.4, mouth=1)),
        (0.5, slower, blob(0.8, 30, 0.8, 0.5, mouth=1)),
        (0.66, faster, blob(0.66, 0, 0.5)),
        (0.82, gently, blob(1.18, -10, 0.2, 0.14)),
        (1, gently, rest),
    )
    struck = blob(0.62, -12, -0.18, eyes=0, mouth=1)
    hurt = keyed(
        rest,
        (0.18, slower, struck),
        (0.5, gently, blob(1.2, 6, -0.08, eyes=0)),
        (0.76, gently, blob(0.9)),
        (1, gently, rest),
    )
    death = keyed(
        rest,
        (0.1, slower, struck),
        (0.32, gently, blob(1.45, eyes=1.2, mouth=1)),
        (0.5, faster, blob(0.16, eyes=0)),
        (0.62, slower, blob(0.3, eyes=0)),
        (0.9, gently, blob(0.1, eyes=0)),
    )
    clips = {
        "idle": clip(2.4, wobble),
        "walk": clip(0.6, hopping),
        "ready": clip(0.8, lambda share: blob(0.96 + 0.11 * wave(share), 3 * wave(share + 0.2), eyes=0.8, mouth=0.3)),
        "attack": clip(ATTACK_SECONDS, attack, {0.3: "squelch"}, False),
        "hurt": clip(HURT_SECONDS, hurt, loops=False),
        "death": clip(1, death, {0.45: "squelch"}, False),
    }
    light = {"color": "80 230 200", "range": "3.5", "intensity": "0.7", "y": "1.1"}
    return Model(root, clips, glows=("teal", "glass"), light=light)


def hen(plumage: str) -> Model:
    middle, neck, shoulder, hip = (0, 0.26, 0), (0, 0.3, 0.08), 0.34, 0.17
    tail = [feather(plumage, 0.24).turned("z", lean).turned("x", -28).at(0, 0.3, -0.12).darker(0.1) for lean in (-32, 0, 32)]
    comb = [egg("red", 0.014, 0.036, 0.026, 6).at(0, 0.545 - 6 * z * z, 0.15 + z) for z in (-0.04, 0, 0.04)]
    head = [
        tube(plumage, 8, [(0, 0.28, 0.08), (0, 0.38, 0.13), (0, 0.46, 0.15)], (0.1, 0.07, 0.06), False).darker(-0.1),
        egg(plumage, 0.07, 0.07, 0.075).at(0, 0.46, 0.15),
        spike("gold", (0, 0.455, 0.205), (0, 0.44, 0.28), 0.028, 4),
        egg("red", 0.016, 0.032, 0.018, 6).at(0, 0.4, 0.21),
        egg("coal", 0.012, 0.016, 0.014, 6).at(0.055, 0.478, 0.19).paired(),
    ]
    parts = [Part("head", join(head + comb), neck)]
    for side, sign in (("left", 1), ("right", -1)):
        wing = egg(plumage, 0.035, 0.085, 0.13).darker(0.14).at(sign * 0.135, 0.27, -0.02)
        toes = [spike("gold", (0, 0.012, 0), (x, 0.008, 0.08), 0.014, 4) for x in (-0.045, 0, 0.045)]
        leg = join([lathe("gold", 4, [(0.013, 0), (0.013, hip)], 180), *toes]).at(sign * 0.055, 0, 0)
        parts += [Part(f"wing_{side}", wing, (sign * 0.12, shoulder, 0)), Part(f"leg_{side}", leg, (sign * 0.055, hip, 0))]
    root = Part("body", join([egg(plumage, 0.145, 0.135, 0.185, 10).at(*middle), *tail]), middle, parts)

    def posed(lean: float, peck: float, glance: float, step: float = 0, flap: float = 0, rise: float = 0) -> Frame:
        body = move((0, rise, 0)) @ joint(middle, lean, 0, 0.12 * step)
        frame = {"body": body, "head": body @ joint(neck, peck, glance)}
        for side, sign in (("left", 1), ("right", -1)):
            frame[f"wing_{side}"] = body @ joint((sign * 0.12, shoulder, 0), 0, 0, sign * flap)
            frame[f"leg_{side}"] = move((0, rise, 0)) @ joint((0, hip, 0), sign * step)
        return frame

    def scratch(share: float) -> Frame:
        stoop, glance = during(0.55, 0.85, share), 38 * (during(0.08, 0.18, share, 0.02) - during(0.28, 0.4, share, 0.02))
        return posed(40 * stoop, stoop * (52 + 16 * wave(share, 9)), glance)

    clips = {
        "idle": Clip(3, scratch),
        "walk": Clip(
            0.5, lambda share: posed(4, 8 + 14 * wave(share, 2), 0, 32 * wave(share), 0, 0.008 * wave(share + 0.12, 2))
        ),
        "run": Clip(0.3, lambda share: posed(18, 4, 0, 55 * wave(share), 70 + 45 * wave(share), 0.04 + 0.03 * wave(share))),
    }
    return resized(Model(root, clips), 1.1)


def rabbit(fur: str) -> Model:
    middle, neck, crown, hip, shoulder = (0, 0.14, -0.04), (0, 0.2, 0.08), (0, 0.32, 0.11), (0, 0.12, -0.08), (0, 0.14, 0.09)
    trunk = dyed(egg(fur, 0.115, 0.12, 0.165, 10), "linen", lambda x, y, z: (z > 0.1) & (y < 0.03)).at(0, 0.14, -0.02)
    ear = strip(
        fur,
        [(0.03, 0.3, 0.11), (0.05, 0.4, 0.09), (0.065, 0.48, 0.08), (0.07, 0.53, 0.08)],
        (0.015, 0.036, 0.028, 0),
        0.014,
        (0.4, 0, 1),
    )
    ear += strip(
        "blush", [(0.038, 0.34, 0.112), (0.054, 0.41, 0.1), (0.069, 0.5, 0.088)], (0.006, 0.02, 0), 0.008, (0.4, 0, 1)
    )
    head = [
        egg(fur, 0.085, 0.078, 0.095, 10).at(0, 0.26, 0.13),
        egg("linen", 0.032, 0.028, 0.03, 6).at(0.022, 0.232, 0.2).paired(),
        egg("petal", 0.015, 0.011, 0.012, 6).at(0, 0.255, 0.226),
        egg("coal", 0.014, 0.021, 0.018, 6).at(0.058, 0.28, 0.185).paired(),
    ]
    hind = egg(fur, 0.05, 0.08, 0.09).at(0.085, 0.1, -0.07).darker(0.06) + egg("linen", 0.03, 0.022, 0.08, 6).at(
        0.09, 0.022, -0.01
    )
    fore = tube(fur, 5, [(0.045, 0.14, 0.09), (0.045, 0.02, 0.11)], (0.03, 0.02)) + egg("linen", 0.024, 0.02, 0.035, 6).at(
        0.045, 0.02, 0.12
    )
    parts = [
        Part("head", join(head), neck, [Part("ears", ear.paired(), crown)]),
        Part("hind_legs", hind.paired(), hip),
        Part("forelegs", fore.paired(), shoulder),
    ]
    root = Part("body", trunk + egg("linen", 0.05, 0.05, 0.05, 7).at(0, 0.15, -0.2), middle, parts)

    def nibble(share: float) -> Frame:
        alert, grazing = during(0.15, 0.4, share, 0.08), during(0.62, 0.88, share, 0.08)
        body = joint((0, 0.06, -0.1), 8 * grazing - 42 * alert)
        head = body @ joint(neck, 34 * alert + grazing * (36 + 4 * wave(share, 14)), 24 * alert * wave(share, 3))
        ears = head @ joint(crown, -30 * grazing - 10 * (1 - alert), 0, 4 * wave(share, 5))
        return {
            "body": body,
            "head": head,
            "ears": ears,
            "hind_legs": np.eye(4),
            "forelegs": body @ joint(shoulder, 20 * alert),
        }

    def bounding(seconds: float, height: float, vigour: float) -> Clip:
        def frame_at(share: float) -> Frame:
            flight = float(np.sin(np.pi * min(share / 0.8, 1)))
            body = move((0, height * flight, 0)) @ joint(middle, -22 * vigour * wave(min(share / 0.8, 1)))
            head = body @ joint(neck, 12 * vigour * wave(share))
            return {
                "body": body,
                "head": head,
                "ears": head @ joint(crown, vigour * (-45 - 22 * wave(share - 0.1))),
                "hind_legs": body @ joint(hip, 95 * vigour * flight),
                "forelegs": body @ joint(shoulder, -65 * vigour * flight),
            }

        return Clip(seconds, frame_at)

    clips = {"idle": Clip(4, nibble), "walk": bounding(0.5, 0.08, 0.5), "run": bounding(0.4, 0.2, 1)}
    return resized(Model(root, clips), 1.15)


def bird() -> Model:
    """A gull, around its origin. It beats its wings three times, and then glides."""
    trunk = [
        tube("linen", 7, [(0, 0, -0.22), (0, -0.01, -0.06), (0, 0, 0.08), (0, 0.02, 0.18)], (0.02, 0.07, 0.075, 0.04)),
        egg("linen", 0.052, 0.05, 0.06).at(0, 0.03, 0.19),
        spike("gold", (0, 0.025, 0.235), (0, 0.01, 0.32), 0.02, 4),
        egg("coal", 0.009, 0.011, 0.011, 5).at(0.042, 0.045, 0.215).paired(),
        strip("linen", [(0, 0, -0.16), (0, 0, -0.33), (0, 0, -0.36)], (0.03, 0.085, 0), 0.012, UPWARDS),
    ]
    inner = strip("steel", [(0.03, 0.02, 0), (0.16, 0.02, 0.02), (0.31, 0.02, 0.04)], (0.08, 0.095, 0.085), 0.014, UPWARDS)
    outer = strip(
        "steel",
        [(0.29, 0.02, 0.04), (0.42, 0.02, 0.015), (0.52, 0.02, -0.03), (0.66, 0.02, -0.13)],
        (0.085, 0.075, 0.05, 0),
        0.012,
        UPWARDS,
    )
    outer = dyed(outer, "coal", lambda x, y, z: x > 0.52)
    wings = [
        Part(
            f"wing_{side}",
            inner.scaled(sign, 1, 1),
            (0.04 * sign, 0.02, 0),
            [Part(f"tip_{side}", outer.scaled(sign, 1, 1), (0.3 * sign, 0.02, 0))],
        )
        for side, sign in (("left", 1), ("right", -1))
    ]

    def fly(share: float) -> Frame:
        effort = during(0.06, 0.46, share, 0.06)
        body = move((0, -0.025 * effort * wave(share, 6), 0)) @ turn("z", 5 * wave(share))
        frame = {"body": body}
        for side, sign in (("left", 1), ("right", -1)):
            frame[f"wing_{side}"] = body @ joint((0.04 * sign, 0.02, 0), 0, 0, sign * (14 + 38 * effort * wave(share, 6)))
            droop = -20 + 30 * effort * wave(share - 0.03, 6)
            frame[f"tip_{side}"] = frame[f"wing_{side}"] @ joint((0.3 * sign, 0.02, 0), 0, 0, sign * droop)
        return frame

    return Model(Part("body", join(trunk), children=wings), {"idle": Clip(3, fly)})
