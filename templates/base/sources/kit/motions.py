"""How the figure moves. A motion gives the pose at a share of its length, from 0 to 1. Blows land at the middle."""

from dataclasses import fields, replace
from typing import Any, Callable

import numpy as np

from kit.figure import ANKLE, Pose
from kit.space import Vector, ramp

Motion = Callable[[float], Pose]
Ease = Callable[[float], float]


def gently(share: float) -> float:
    return share * share * (3 - 2 * share)


def faster(share: float) -> float:
    return float(share**2.2)


def slower(share: float) -> float:
    return 1 - faster(1 - share)


def nudge(pose: Pose, **changes: Vector) -> Pose:
    sums: dict[str, Any] = {name: tuple(np.add(getattr(pose, name), change)) for name, change in changes.items()}
    return replace(pose, **sums)


def blend(start: Pose, end: Pose, share: float) -> Pose:
    values: dict[str, Any] = {}
    for field in fields(Pose):
        value = (1 - share) * np.array(getattr(start, field.name)) + share * np.array(getattr(end, field.name))
        values[field.name] = tuple(value) if value.ndim else float(value)
    return Pose(**values)


def keyed(first: Pose, *keys: tuple[float, Ease, Pose]) -> Motion:
    """Each key says when a pose is reached, and how. The head trails a little behind the rest."""

    def sample(share: float) -> Pose:
        since, before = 0.0, first
        for until, ease, pose in keys:
            if share <= until:
                return blend(before, pose, ease(max(share - since, 0) / (until - since)))
            since, before = until, pose
        return before

    return lambda share: replace(sample(share), head=sample(share - 0.04 * float(np.sin(np.pi * share))).head)


def idle(stance: Pose) -> Motion:
    """Breathes, shifts its weight, looks to each side and blinks."""

    def motion(share: float) -> Pose:
        sway, breath = np.sin(2 * np.pi * share), np.sin(4 * np.pi * share)
        glance = 28 * ramp(0.12, 0.24, share) - 50 * ramp(0.46, 0.6, share) + 22 * ramp(0.8, 0.92, share)
        pose = nudge(
            stance,
            shift=(0.022 * sway, 0.01 * breath - 0.008, 0),
            hips=(0, 0, 2 * sway),
            chest=(-2 * breath, 0.2 * float(glance), -3 * sway),
            head=(-4 - 1.5 * breath, float(glance), 2 * sway),
            left=(0, 0.012 * breath, 0),
            right=(0, 0.012 * breath, 0),
            right_grip=(1.5 * breath, 0, 0),
        )
        return replace(pose, eyes=min(abs(share - 0.5) / 0.035, 1))

    return motion


def step(share: float, stride: float) -> tuple[float, float, float]:
    """A foot's height, its distance ahead and its pitch. While it is down, it goes back exactly as fast as the ground."""
    travel = 0.6
    down = travel / stride
    if share < down:
        push = float(ramp(0.55, 1, share / down))
        return ANKLE + 0.06 * push, 0.28 - stride * share, 32 * push - 14 * float(ramp(0.3, 0, share / down))
    swing = (share - down) / (1 - down)
    height = np.interp(swing, (0, 0.15, 0.35, 0.6, 0.82, 1), (0.06, 0.19, 0.25, 0.19, 0.11, 0))
    ahead = np.interp(swing, (0, 0.14, 0.35, 0.62, 0.85, 1), (-0.32, -0.37, -0.22, 0.12, 0.32, 0.28))
    return ANKLE + float(height), float(ahead), float(np.interp(swing, (0, 0.25, 0.8, 1), (32, 70, -18, -14)))


def jog(carriage: Pose, stride: float, left_swing: float = 1, right_swing: float = 1) -> Motion:
    """Two steps, which cover `stride` metres. An arm that carries something swings less."""

    def motion(share: float) -> Pose:
        swing = np.cos(2 * np.pi * (share + 0.04))
        bounce, late_bounce = (-np.cos(4 * np.pi * (share - delay)) for delay in (0.15, 0.22))
        roll = np.sin(2 * np.pi * share)
        pose = nudge(
            carriage,
            shift=(0.018 * roll, 0.04 * bounce - 0.025, 0),
            hips=(5, -10 * swing, 2 * roll),
            chest=(5 - 2 * late_bounce, (10 + 6 * (left_swing + right_swing)) * swing, -3 * roll),
            head=(-2 - 3 * late_bounce, 3 * swing, -2 * roll),
            left=(0, 0.015 * late_bounce + left_swing * (0.09 - 0.07 * swing), left_swing * (0.06 - 0.25 * swing)),
            right=(0, 0.015 * late_bounce + right_swing * (0.09 + 0.07 * swing), right_swing * (0.06 + 0.25 * swing)),
            left_grip=(14 * left_swing * swing, 0, 0),
            right_grip=(3 * late_bounce - 18 * right_swing * swing, 0, 0),
        )
        left, right = step(share % 1, stride), step((share + 0.5) % 1, stride)
        return replace(
            pose,
            left_foot=(0.13, left[0], left[1]),
            left_toes=(left[2], 4, 0),
            right_foot=(-0.13, right[0], right[1]),
            right_toes=(right[2], -4, 0),
        )

    return motion


def death(stance: Pose) -> Motion:
    """Reels, sags at the knees, topples on to its back, and bounces once."""
    struck = replace(
        stance,
        shift=(0, 0, -0.1),
        chest=(-22, 12, 0),
        head=(-28, 0, 8),
        left=(0.55, 1.05, 0.15),
        right=(-0.55, 1.1, 0.1),
        right_grip=(-10, 0, 25),
        left_foot=(0.16, 0.22, 0.14),
        left_toes=(-25, 12, 0),
        eyes=0.3,
    )
    sagging = replace(
        struck,
        shift=(0.03, -0.15, -0.2),
        fall=(-8, 8, 0),
        chest=(18, -8, 6),
        head=(22, -10, -10),
        left=(0.42, 0.72, 0.2),
        right=(-0.48, 0.75, 0.2),
        right_grip=(25, 0, 30),
        left_foot=(0.18, ANKLE, 0.02),
        left_toes=(0, 20, 0),
        right_foot=(-0.17, ANKLE, -0.3),
        eyes=0,
    )
    landed = replace(
        sagging,
        shift=(0, -0.45, -0.55),
        fall=(-86, 10, 0),
        chest=(4, 0, 0),
        head=(22, 0, 0),
        left=(0.55, 1.1, 0.3),
        right=(-0.55, 1.15, 0.3),
        left_grip=(0, 0, -20),
        right_grip=(15, 0, 25),
        left_foot=(0.24, 0.45, -0.08),
        right_foot=(-0.14, 0.34, -0.05),
        left_toes=(-80, 15, 0),
        right_toes=(-70, -15, 0),
    )
    bounced = nudge(landed, shift=(0, 0.07, -0.05), fall=(6, 0, 0), left_foot=(0, 0.12, -0.08), right_foot=(0, 0.16, -0.08))
    lying = replace(
        landed,
        shift=(0, -0.46, -0.63),
        chest=(0, 0, 5),
        head=(8, 38, 0),
        left=(0.72, 0.95, -0.1),
        right=(-0.66, 1.28, -0.12),
        left_grip=(0, 0, -15),
        right_grip=(-2, 80, 4),
        left_foot=(0.34, 0.12, -0.16),
        right_foot=(-0.14, 0.12, -0.22),
        left_toes=(-70, 50, 0),
        right_toes=(-60, -35, 0),
    )
    return keyed(
        stance,
        (0.1, slower, struck),
        (0.34, gently, sagging),
        (0.6, faster, landed),
        (0.7, slower, bounced),
        (0.84, faster, lying),
    )


BRACED = Pose(shift=(0, -0.06, 0), left_foot=(0.2, ANKLE, 0.2), right_foot=(-0.2, ANKLE, -0.18), right_toes=(0, -35, 0))


def swing(ready: Pose, wound: Pose, struck: Pose, after: Pose) -> Motion:
    """Winds up, hangs for a moment, strikes at the middle, follows through and recovers."""
    return keyed(
        ready,
        (0.3, gently, wound),
        (0.38, gently, blend(ready, wound, 1.07)),
        (0.5, faster, struck),
        (0.6, slower, after),
        (1, gently, ready),
    )


def chop() -> Motion:
    """A level swing into a trunk, with both hands."""
    ready = replace(BRACED, chest=(6, -12, 0), right=(-0.14, 0.85, 0.32), right_grip=(45, -35, 0), second_hand=-0.17)
    wound = replace(
        ready,
        shift=(-0.05, -0.03, -0.08),
        hips=(0, -28, 0),
        chest=(-8, -42, 0),
        head=(0, -12, 0),
        right=(-0.42, 1.12, 0.1),
        right_grip=(-35, 20, 48),
    )
    struck = replace(
        ready,
        shift=(0.04, -0.11, 0.12),
        hips=(6, 10, 0),
        chest=(14, 12, 0),
        head=(8, 0, 0),
        right=(-0.05, 0.92, 0.5),
        right_grip=(92, 0, 8),
    )
    return swing(ready, wound, struck, nudge(struck, shift=(0, -0.02, 0), right=(-0.03, 0.02, -0.04), right_grip=(-9, 0, 5)))


def mine() -> Motion:
    """From over the shoulder, down to the ground."""
    ready = replace(
        BRACED, chest=(10, -8, 0), head=(8, 0, 0), right=(-0.1, 0.85, 0.36), right_grip=(50, 0, 8), second_hand=-0.17
    )
    wound = replace(
        ready,
        shift=(0, 0, -0.08),
        hips=(-4, -18, 0),
        chest=(-16, -28, 0),
        head=(-8, 0, -10),
        right=(-0.36, 1.32, 0.14),
        right_grip=(-58, 0, 14),
    )
    struck = replace(
        ready,
        shift=(0, -0.17, 0.06),
        hips=(14, 0, 0),
        chest=(26, 4, 0),
        head=(22, 0, 0),
        right=(-0.03, 0.78, 0.52),
        right_grip=(102, 0, 0),
    )
    return swing(ready, wound, struck, nudge(struck, shift=(0, 0.02, 0), right=(0, 0.08, -0.02), right_grip=(-18, 0, 0)))


def hammer() -> Motion:
    """On one knee, with the left hand holding the work."""
    ready = Pose(
        shift=(0, -0.24, 0),
        chest=(14, 0, 0),
        head=(14, 0, 0),
        left=(0.2, 0.85, 0.5),
        right=(-0.28, 0.98, 0.38),
        right_grip=(45, 10, 0),
        left_foot=(0.18, ANKLE, 0.26),
        right_foot=(-0.15, 0.17, -0.33),
        right_toes=(65, 0, 0),
    )
    wound = replace(
        ready,
        shift=(0, -0.21, -0.03),
        chest=(0, -22, -6),
        head=(6, 0, -6),
        right=(-0.5, 1.36, 0.05),
        right_grip=(-42, 0, 12),
    )
    struck = replace(
        ready, shift=(0, -0.26, 0.03), chest=(22, 12, 0), head=(20, 0, 0), right=(-0.14, 0.84, 0.5), right_grip=(92, 14, 0)
    )
    return swing(ready, wound, struck, nudge(struck, right=(0, 0.1, -0.03), right_grip=(-26, 0, 0)))


def slash() -> Motion:
    """One-handed, from above the shoulder and across the body."""
    ready = replace(BRACED, chest=(5, -12, 0), left=(0.3, 0.9, 0.34), right=(-0.42, 0.9, 0.22), right_grip=(30, 0, 8))
    wound = replace(
        ready,
        shift=(0, -0.02, -0.1),
        hips=(0, -20, 0),
        chest=(-12, -32, 0),
        head=(-4, 0, -6),
        left=(0.18, 1, 0.44),
        right=(-0.5, 1.4, -0.18),
        right_grip=(-65, 0, 18),
    )
    struck = replace(
        ready,
        shift=(0, -0.12, 0.22),
        hips=(8, 16, 0),
        chest=(14, 24, 0),
        head=(6, 0, 0),
        left=(0.48, 0.85, 0),
        left_grip=(0, 55, 0),
        right=(-0.1, 1, 0.62),
        right_grip=(85, 6, 0),
        left_foot=(0.2, ANKLE, 0.42),
    )
    return swing(ready, wound, struck, nudge(struck, chest=(6, 10, 0), right=(0.16, -0.24, -0.08), right_grip=(34, 24, 0)))


def thrust() -> Motion:
    """A lunge with a spear, from behind the shield."""
    ready = replace(
        BRACED,
        hips=(0, -14, 0),
        chest=(6, -14, 0),
        left=(0.22, 0.92, 0.4),
        left_grip=(0, 8, 0),
        right=(-0.4, 0.86, 0.02),
        right_grip=(80, 5, 0),
    )
    wound = replace(
        ready,
        shift=(0, -0.09, -0.14),
        hips=(-3, -28, 0),
        chest=(-6, -30, 0),
        left=(0.1, 1, 0.46),
        right=(-0.4, 0.98, -0.42),
        right_grip=(84, 8, 0),
    )
    struck = replace(
        ready,
        shift=(0, -0.14, 0.28),
        hips=(10, 14, 0),
        chest=(14, 26, 0),
        head=(4, 0, 0),
        left=(0.48, 0.92, 0.05),
        left_grip=(0, 60, 0),
        right=(-0.18, 1.05, 0.66),
        right_grip=(88, 6, 0),
        left_foot=(0.2, ANKLE, 0.5),
        right_foot=(-0.2, 0.17, -0.12),
        right_toes=(25, -25, 0),
    )
    return swing(ready, wound, struck, nudge(struck, shift=(0, -0.02, 0.03), chest=(3, 4, 0)))


def shoot() -> Motion:
    """Nocks, draws, holds, lets go, and reaches for the quiver."""
    nocking = Pose(
        shift=(0, -0.04, 0),
        hips=(0, -35, 0),
        chest=(4, -12, 0),
        head=(8, -8, 0),
        left=(-0.02, 0.98, 0.52),
        left_grip=(12, 0, 28),
        right=(-0.06, 1, 0.3),
        draw=1,
        nocked=1,
        left_foot=(0.1, ANKLE, 0.22),
        right_foot=(-0.14, ANKLE, -0.2),
        left_toes=(0, -20, 0),
        right_toes=(0, -70, 0),
    )
    drawn = replace(
        nocking,
        shift=(0, -0.06, -0.04),
        hips=(0, -45, 0),
        chest=(-4, -32, 5),
        head=(-8, -18, -5),
        left=(-0.16, 1.26, 0.66),
        left_grip=(-10, 0, 18),
        right=(-0.3, 1.16, 0.02),
    )
    held = nudge(drawn, right=(0, 0, -0.04))
    loosed = replace(nudge(held, left=(0, 0, 0.03), right=(-0.06, 0.03, -0.12)), draw=0, nocked=0)
    recoiling = nudge(loosed, shift=(0, 0, -0.03), left_grip=(16, 0, 0), right=(-0.05, 0.04, -0.14))
    fetching = replace(
        recoiling, chest=(0, -22, 0), left=(-0.04, 1.05, 0.56), left_grip=(8, 0, 24), right=(-0.26, 1.36, -0.36)
    )
    return keyed(
        nocking,
        (0.32, gently, drawn),
        (0.49, gently, held),
        (0.52, slower, loosed),
        (0.62, slower, recoiling),
        (0.78, gently, fetching),
        (0.96, gently, replace(nocking, draw=0, nocked=0)),
        (1, gently, nocking),
    )
