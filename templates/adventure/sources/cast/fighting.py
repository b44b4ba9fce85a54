"""How people fight. An attack lands at half its length, and a special blow at 0.55 of its."""

from dataclasses import replace

from kit import motions
from kit.figure import ANKLE, Pose
from kit.motions import BRACED, Motion, blend, faster, gently, keyed, nudge, slower

from bodies import Act
from manners import wave

ATTACK_SECONDS, SPECIAL_SECONDS, HURT_SECONDS, DEATH_SECONDS = 0.7, 1, 0.4, 1.3

ON_GUARD = replace(
    BRACED,
    shift=(0, -0.08, 0),
    hips=(3, -14, 0),
    chest=(6, 4, 0),
    left=(0.3, 0.88, 0.26),
    right=(-0.36, 0.86, 0.26),
    right_grip=(38, -6, 8),
    frown=0.7,
)
BEHIND_SHIELD = replace(
    ON_GUARD, left=(0.22, 0.88, 0.36), left_grip=(0, 18, 0), right=(-0.46, 0.92, 0.12), right_grip=(14, 0, 16)
)
WITH_STAFF = replace(ON_GUARD, right=(-0.4, 0.88, 0.28), right_grip=(14, 0, 6), left=(0.26, 0.96, 0.32), frown=0.4)
CROUCHING = replace(nudge(ON_GUARD, shift=(0, -0.04, 0), chest=(10, 0, 0), left=(0.12, 0, 0)), right_grip=(66, 10, 0))


def steadily(share: float) -> float:
    return share


def bounce(stance: Pose, depth: float = 1) -> Motion:
    """Stays light on its feet."""

    def motion(share: float) -> Pose:
        dip, late, sway = depth * wave(share, 2), depth * wave(share - 0.06, 2), depth * wave(share)
        return nudge(
            stance,
            shift=(0.015 * sway, 0.018 * dip, 0),
            chest=(-2 * late, 2 * sway, 0),
            head=(-2 * late, 0, 0),
            left=(0, 0.014 * late, 0),
            right=(0, 0.014 * late, 0),
            right_grip=(-3 * late, 2 * sway, 0),
        )

    return motion


def parrying(ready: Pose) -> Pose:
    """The weapon lies across the body."""
    low = nudge(ready, shift=(0, -0.07, -0.05), head=(8, 0, 0))
    return replace(low, right=(-0.24, 1.02, 0.42), right_grip=(0, -8, -68), left=(0.22, 1.12, 0.38), frown=1, eyes=0.75)


def sheltering(ready: Pose) -> Pose:
    low = nudge(ready, shift=(0, -0.09, -0.04), chest=(6, -18, 0), head=(10, 0, 0))
    return replace(low, left=(0.02, 1.02, 0.44), left_grip=(-8, 0, 0), frown=1, eyes=0.75)


def lunging(pose: Pose, reach: float = 0.22) -> Pose:
    return replace(pose, shift=(0, -0.14, reach), left_foot=(0.2, ANKLE, reach + 0.24), mouth=0.9, frown=1)


def strike(ready: Pose, wound: Pose, passing: Pose, struck: Pose, after: Pose) -> Motion:
    """`passing` bends the blow into an arc."""
    stepping_back = nudge(blend(after, ready, 0.55), left_foot=(0, 0.07, 0))
    return keyed(
        ready,
        (0.28, gently, wound),
        (0.34, steadily, blend(ready, wound, 1.05)),
        (0.43, faster, nudge(passing, left_foot=(0, 0.07, 0))),
        (0.5, steadily, struck),
        (0.64, slower, after),
        (0.72, steadily, after),
        (0.86, faster, stepping_back),
        (1, slower, ready),
    )


def slash(ready: Pose) -> Motion:
    """From behind the right shoulder, across and down."""
    wound = replace(ready, shift=(-0.03, -0.05, -0.1), hips=(0, -30, 0), chest=(-8, -34, 0), left=(0.14, 1, 0.4))
    wound = replace(wound, right=(-0.56, 1.3, -0.2), right_grip=(0, -55, 48))
    struck = replace(lunging(ready), hips=(6, 12, 0), chest=(12, 20, 0), left=(0.46, 0.86, -0.04))
    struck = replace(struck, right=(-0.16, 0.98, 0.6), right_grip=(0, 88, 84))
    passing = replace(blend(wound, struck, 0.5), right=(-0.62, 1.16, 0.3))
    after = replace(nudge(struck, hips=(0, 10, 0), chest=(5, 20, 0)), right=(0.24, 0.8, 0.44), right_grip=(0, 168, 104))
    return strike(ready, wound, passing, struck, after)


def hew(ready: Pose, low: float = 96) -> Motion:
    """From overhead, until the weapon has the pitch `low`."""
    wound = replace(ready, shift=(0, -0.02, -0.1), hips=(-3, -22, 0), chest=(-14, -24, -6), head=(-6, 0, -8))
    wound = replace(wound, right=(-0.52, 1.42, -0.14), right_grip=(-70, 0, 12))
    struck = replace(lunging(ready), hips=(8, 12, 0), chest=(16, 20, 0), left=(0.48, 0.86, 0.04), left_grip=(0, 60, 0))
    struck = replace(struck, right=(-0.18, 1.02, 0.62), right_grip=(low - 18, 8, 0))
    passing = replace(blend(wound, struck, 0.5), right=(-0.46, 1.44, 0.3))
    after = replace(nudge(struck, chest=(10, 4, 0), right=(0.04, -0.26, -0.06)), right_grip=(low + 8, 12, 0))
    return strike(ready, wound, passing, struck, after)


def stab(ready: Pose) -> Motion:
    wound = replace(ready, shift=(0, -0.13, -0.14), hips=(0, -32, 0), chest=(4, -30, 0), left=(0.14, 1, 0.42))
    wound = replace(wound, right=(-0.44, 0.92, -0.3), right_grip=(84, 6, 0))
    struck = replace(lunging(ready, 0.28), hips=(10, 16, 0), chest=(12, 28, 0), left=(0.46, 0.92, -0.16))
    struck = replace(struck, right=(-0.12, 1.06, 0.68), right_grip=(84, 6, 0), right_foot=(-0.2, 0.17, -0.12))
    passing = replace(blend(wound, struck, 0.5), right=(-0.44, 0.98, 0.2))
    return strike(ready, wound, passing, struck, nudge(struck, shift=(0, -0.02, 0.03), right_grip=(-14, 14, 0)))


def whirl(ready: Pose) -> Motion:
    """Coils, and leaps into a full turn with the blade held out."""
    coiled = replace(ready, shift=(0, -0.2, -0.04), hips=(6, -34, 0), chest=(12, -36, 0), left=(0.02, 0.95, 0.4), frown=1)
    coiled = replace(coiled, right=(-0.42, 0.9, -0.36), right_grip=(0, -70, 84))
    flung = replace(ready, shift=(0, -0.03, 0), hips=(0, 0, 0), chest=(-4, 0, -6), left=(0.7, 1.05, 0), mouth=1, frown=1)
    flung = replace(flung, right=(-0.76, 1.04, 0.1), right_grip=(0, 4, 88), left_foot=(0.14, 0.26, -0.08), hop=0.24)
    struck = replace(lunging(flung, 0.12), spin=400, hop=0.04, right=(-0.56, 1, 0.44), right_grip=(0, 50, 90))
    after = replace(lunging(flung, 0.16), spin=372, hop=0, hips=(6, 22, 0), chest=(16, 36, 0), left=(0.46, 0.9, -0.26))
    after = replace(after, right=(0.22, 0.86, 0.46), right_grip=(0, 165, 100))
    return keyed(
        ready,
        (0.2, gently, coiled),
        (0.26, steadily, blend(ready, coiled, 1.06)),
        (0.35, faster, replace(flung, spin=70, hop=0.15)),
        (0.45, steadily, replace(flung, spin=240)),
        (0.55, steadily, struck),
        (0.66, slower, after),
        (0.76, steadily, after),
        (1, gently, replace(ready, spin=360)),
    )


def pounce(ready: Pose) -> Motion:
    """Leaps, and brings the weapon down with all its weight."""
    crouched = replace(nudge(ready, shift=(0, -0.14, -0.06), chest=(16, -20, 0)), right=(-0.5, 0.9, -0.1), frown=1)
    flying = replace(ready, shift=(0, 0, 0.1), hop=0.55, chest=(-20, -18, -6), head=(-4, 0, -8), mouth=1, frown=1)
    flying = replace(flying, right=(-0.5, 1.46, -0.12), right_grip=(-75, 0, 10), left=(0.44, 1.15, 0.3))
    flying = replace(flying, left_foot=(0.18, 0.36, 0.3), right_foot=(-0.18, 0.28, -0.16), right_toes=(50, -20, 0))
    struck = replace(lunging(ready, 0.3), shift=(0, -0.2, 0.3), hips=(12, 8, 0), chest=(22, 16, 0), head=(10, 0, 0))
    struck = replace(struck, right=(-0.16, 0.86, 0.6), right_grip=(94, 6, 0), left=(0.52, 0.9, -0.08), left_grip=(0, 70, 0))
    struck = replace(struck, right_foot=(-0.2, 0.16, -0.04), right_toes=(35, -20, 0))
    return keyed(
        ready,
        (0.18, gently, crouched),
        (0.4, slower, flying),
        (0.49, faster, replace(blend(flying, struck, 0.45), right=(-0.44, 1.42, 0.34))),
        (0.55, steadily, struck),
        (0.64, slower, nudge(struck, shift=(0, -0.05, 0), chest=(5, 0, 0), right=(0, -0.06, 0))),
        (0.76, gently, struck),
        (0.88, faster, replace(blend(struck, ready, 0.55), hop=0.07)),
        (1, slower, ready),
    )


def cast(ready: Pose) -> Motion:
    """Gathers itself with closed eyes, and throws both hands up."""
    gathered = replace(nudge(ready, shift=(0, -0.05, -0.03), chest=(12, 0, 0), head=(18, 0, 0)), eyes=0, frown=0.3)
    gathered = replace(gathered, left=(0.1, 0.95, 0.32), right=(-0.34, 0.92, 0.32), right_grip=(12, 0, 14))
    raised = replace(ready, shift=(0, 0, 0.04), hips=(0, 0, 0), chest=(-12, 0, 0), head=(-18, 0, 0), mouth=0.8, frown=-0.4)
    raised = replace(raised, left=(0.52, 1.38, 0.26), right=(-0.46, 1.44, 0.26), right_grip=(12, 0, 6))
    return keyed(
        ready,
        (0.28, gently, gathered),
        (0.36, steadily, blend(ready, gathered, 1.08)),
        (0.52, slower, blend(gathered, raised, 1.06)),
        (0.76, gently, raised),
        (1, gently, ready),
    )


def flinch(ready: Pose) -> Motion:
    struck = nudge(ready, shift=(0, 0.02, -0.16), chest=(-26, 10, 5), head=(-22, 8, 10), right_grip=(-24, 0, 20))
    struck = replace(nudge(struck, left=(0.14, 0.14, -0.06), right=(-0.12, 0.14, -0.06)), eyes=0, mouth=1, frown=-1)
    sagging = replace(nudge(ready, shift=(0, -0.05, -0.08), chest=(8, 0, 0), head=(10, 0, 0)), eyes=0, frown=-0.8)
    return keyed(ready, (0.18, slower, struck), (0.6, gently, sagging), (1, gently, ready))


def battle(ready: Pose, guard: Pose, attack: Motion, special: Motion) -> dict[str, Act]:
    dying = motions.death(replace(ready, frown=-0.8))
    return {
        "ready": Act(1.4, bounce(ready), breeze=0.15),
        "guard": Act(1.4, bounce(guard, 0.4)),
        "attack": Act(ATTACK_SECONDS, attack, {0.36: "swing"}, loops=False, breeze=0.3),
        "special": Act(SPECIAL_SECONDS, special, {0.42: "swing"}, loops=False, breeze=0.55),
        "cast": Act(1, cast(ready), loops=False, breeze=0.4),
        "hurt": Act(HURT_SECONDS, flinch(ready), loops=False, breeze=0.2),
        "death": Act(DEATH_SECONDS, dying, loops=False, breeze=0),
    }
