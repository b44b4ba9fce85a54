"""How people move when they are not fighting."""

from dataclasses import replace

import numpy as np

from kit import motions
from kit.figure import ANKLE, Pose
from kit.motions import Motion, faster, gently, keyed, nudge, slower
from kit.space import ramp

from bodies import Act

WALK_SPEED, RUN_SPEED = 1.5, 4.5
AT_EASE = Pose(left=(0.37, 0.63, 0.05), right=(-0.37, 0.63, 0.05))
FOOTSTEPS = {0.02: "step", 0.52: "step"}
CONTACT = 0.55  # The share of a walk's cycle for which a foot is down.


def wave(share: float, count: float = 1) -> float:
    return float(np.sin(2 * np.pi * count * share))


def pace(share: float, stride: float) -> tuple[float, float, float]:
    """A walking foot's height, its distance ahead and its pitch. It rolls from heel to toe as the ground goes by."""
    front = stride * CONTACT / 2
    if share < CONTACT:
        push, landing = float(ramp(0.6, 1, share / CONTACT)), float(ramp(0.25, 0, share / CONTACT))
        return ANKLE + 0.075 * push + 0.02 * landing, front - stride * share, 34 * push - 22 * landing
    swing = (share - CONTACT) / (1 - CONTACT)
    height = 0.075 - 0.055 * swing + 0.05 * float(np.sin(np.pi * swing))
    return ANKLE + height, front * (2 * gently(swing) - 1), 34 - 56 * gently(swing)


def walk(carriage: Pose, stride: float, left_swing: float, right_swing: float) -> Motion:
    def motion(share: float) -> Pose:
        swing, roll = wave(share + 0.22), wave(share)
        rise, late_rise = (-wave(share + 0.125 - delay, 2) for delay in (0.03, 0.1))
        pose = nudge(
            carriage,
            shift=(0.02 * roll, 0.024 * rise - 0.014, 0),
            hips=(2, -9 * swing, 2.5 * roll),
            chest=(1 - late_rise, 16 * swing, -3.5 * roll),
            head=(-2 - 1.5 * late_rise, 2 * swing, -1.5 * roll),
            left=(0, left_swing * 0.045 * swing**2, -0.19 * left_swing * swing),
            right=(0, right_swing * 0.045 * swing**2, 0.19 * right_swing * swing),
            left_grip=(16 * left_swing * swing, 0, 0),
            right_grip=(-16 * right_swing * swing, 0, 0),
        )
        left, right = pace(share % 1, stride), pace((share + 0.5) % 1, stride)
        return replace(
            pose,
            left_foot=(0.125, left[0], left[1]),
            left_toes=(left[2], 6, 0),
            right_foot=(-0.125, right[0], right[1]),
            right_toes=(right[2], -6, 0),
        )

    return motion


def talk(stance: Pose) -> Motion:
    """Makes a point with the left hand, nods, and opens the hand again."""
    offering = replace(nudge(stance, chest=(3, -8, 0), head=(2, 4, 6)), left=(0.34, 0.92, 0.34))
    stressing = replace(nudge(offering, chest=(4, 0, 0), head=(8, 0, -2), left=(-0.04, -0.09, 0.03)), frown=0.2)
    shrugging = replace(nudge(offering, chest=(-7, 12, 3), head=(-9, -8, -13), left=(0.18, 0.06, -0.1)), frown=-0.7)
    gestures = keyed(
        stance,
        (0.16, gently, offering),
        (0.25, gently, stressing),
        (0.35, gently, offering),
        (0.44, gently, stressing),
        (0.62, gently, shrugging),
        (0.76, gently, nudge(shrugging, left=(0, -0.04, 0), head=(4, 0, 3))),
        (1, gently, stance),
    )

    def motion(share: float) -> Pose:
        syllables = abs(wave(share, 5)) * (0.75 + 0.25 * wave(share, 3)) * float(ramp(0.9, 0.8, share))
        return replace(gestures(share), mouth=syllables, eyes=min(abs(share - 0.85) / 0.04, 1))

    return motion


def cheer(stance: Pose) -> Motion:
    """Crouches, and leaps with both arms up."""
    crouched = replace(
        stance,
        shift=(0, -0.14, 0),
        chest=(14, 0, 0),
        head=(4, 0, 0),
        left=(0.36, 0.95, 0.28),
        right=(-0.4, 0.95, 0.28),
        right_grip=(15, 0, 18),
        eyes=0,
        mouth=0.5,
        frown=-0.4,
    )
    flying = replace(
        crouched,
        shift=(0, 0, 0),
        hop=0.3,
        chest=(-10, 0, 0),
        head=(-14, 0, 6),
        left=(0.58, 1.44, 0.1),
        right=(-0.56, 1.48, 0.1),
        right_grip=(0, 0, 14),
        left_foot=(0.19, 0.28, -0.14),
        left_toes=(50, 12, 0),
        right_toes=(28, -12, 0),
        mouth=1.1,
    )
    landing = replace(motions.blend(crouched, flying, 0.6), hop=0, left_foot=stance.left_foot, left_toes=stance.left_toes)
    rebounding = nudge(crouched, shift=(0, 0.1, 0), chest=(-12, 0, 0), left=(0.1, 0.2, 0), right=(-0.08, 0.2, 0))
    return keyed(
        crouched,
        (0.28, slower, flying),
        (0.52, faster, landing),
        (0.64, slower, crouched),
        (0.82, gently, rebounding),
        (1, gently, crouched),
    )


def sweep() -> Motion:
    """With a broom, or a hoe, in both hands."""
    back = Pose(
        shift=(-0.03, -0.04, 0),
        chest=(12, -18, 0),
        head=(18, -8, 0),
        right=(-0.22, 0.78, 0.3),
        right_grip=(-28, 0, -26),
        second_hand=0.22,
        left_foot=(0.2, ANKLE, 0.06),
        right_foot=(-0.2, ANKLE, -0.06),
    )
    forth = replace(back, shift=(0.04, -0.06, 0.02), chest=(15, 12, 0), head=(20, 8, 0), right=(0.04, 0.76, 0.38))
    forth = replace(forth, right_grip=(-24, 0, 16))
    return keyed(
        back,
        (0.4, gently, forth),
        (0.72, gently, nudge(motions.blend(back, forth, 0.4), right=(0, 0.07, 0))),
        (1, gently, back),
    )


def polish() -> Motion:
    """Rubs the jar in the right hand, and holds it up to the light."""

    def motion(share: float) -> Pose:
        raised = float(ramp(0.6, 0.72, share) * ramp(1, 0.88, share))
        rubbing = Pose(
            chest=(3, 3 * wave(share, 6), 0),
            head=(16, -6, 0),
            left=(0.02 + 0.03 * wave(share, 6), 1.02 + 0.04 * wave(share + 0.04, 6), 0.44),
            right=(-0.08, 0.88, 0.44),
        )
        admiring = Pose(chest=(-5, -10, 0), head=(-10, -22, 8), left=(0.36, 0.76, 0.1), right=(-0.3, 1.24, 0.42), frown=-0.6)
        return motions.blend(rubbing, admiring, raised)

    return motion


def gather(stance: Pose) -> Motion:
    """Kneels by the staff, picks a herb, and smells it."""
    kneeling = replace(
        stance,
        shift=(0, -0.24, 0),
        chest=(10, 0, 0),
        head=(14, 8, 0),
        left=(0.3, 0.85, 0.3),
        right=(-0.42, 1.1, 0.24),
        left_foot=(0.18, ANKLE, 0.24),
        right_foot=(-0.15, 0.17, -0.33),
        right_toes=(65, 0, 0),
    )
    reaching = replace(kneeling, hips=(14, 0, 0), chest=(30, -14, -8), head=(28, 12, 0), left=(0.26, 0.48, 0.52))
    smelling = replace(kneeling, chest=(0, -6, 0), head=(2, 6, 6), left=(0.08, 1.22, 0.38), eyes=0, frown=-0.5)
    return keyed(
        kneeling,
        (0.2, gently, reaching),
        (0.3, gently, nudge(reaching, left=(-0.04, 0.06, -0.03))),
        (0.38, gently, reaching),
        (0.58, gently, smelling),
        (0.8, gently, nudge(smelling, chest=(-5, 0, 0), head=(-8, 0, 0))),
        (1, gently, kneeling),
    )


def everyday(stance: Pose = AT_EASE, size: float = 1, left_swing: float = 1, right_swing: float = 1) -> dict[str, Act]:
    """Cycles last whole frames, and suit the length of the legs."""
    walking, running = round(20 * size) / 30, round(16 * size**0.7) / 30
    runner = nudge(stance, fall=(9, 0, 0), shift=(0, 0, 0.03), head=(-8, 0, 0), left=(0, 0.1, 0), right=(0, 0.1, 0))
    run = motions.jog(runner, RUN_SPEED * running / size, left_swing, right_swing)
    stroll = walk(stance, WALK_SPEED * walking / size, left_swing, right_swing)
    return {
        "idle": Act(3.6, motions.idle(stance), is_armed=False),
        "walk": Act(walking, stroll, FOOTSTEPS, breeze=0.3, is_armed=False),
        "run": Act(running, run, FOOTSTEPS, breeze=1, is_armed=False),
        "talk": Act(2.4, talk(stance), is_armed=False),
        "cheer": Act(1, cheer(stance), breeze=0.3),
    }
