"""The wolf. It borrows the figure's poses: the hands are its forepaws, the mouth its jaw, and the hips its tail."""

from dataclasses import replace

import numpy as np

from kit.figure import Pose, reach
from kit.model import Clip, Frame, Model, Part, resized
from kit.motions import Motion, blend, faster, gently, keyed, nudge, slower
from kit.shapes import lathe, tube
from kit.solid import Solid, join
from kit.space import Vector, about, apply, attitude, move, ramp, stretch, turn

from fighting import ATTACK_SECONDS, DEATH_SECONDS, HURT_SECONDS
from forms import dyed, egg, spike, strip
from manners import RUN_SPEED, WALK_SPEED, wave

SIZE = 1.15
FUR, PALE = "slate", "birch"
MIDDLE, NECK, JAW, EYES, TAIL = (0, 0.6, 0), (0, 0.7, 0.36), (0, 0.75, 0.6), (0, 0.89, 0.68), (0, 0.66, -0.42)
LEG: Vector = (0.55, 0.3, 0.05)  # The heights of its joints.
LEGS = {"left": (0.14, 0.26), "right": (-0.14, 0.26), "left_foot": (0.13, -0.33), "right_foot": (-0.13, -0.33)}

STANDING = Pose(
    shift=(0, -0.03, 0),
    left=(0.15, 0.05, 0.3),
    right=(-0.15, 0.05, 0.25),
    left_foot=(0.15, 0.05, -0.42),
    right_foot=(-0.15, 0.05, -0.35),
)
SNARLING = replace(
    nudge(STANDING, left=(0.07, 0, 0.1), right=(-0.07, 0, 0.04)),
    shift=(0, -0.12, -0.04),
    fall=(9, 0, 0),
    hips=(35, 0, 0),
    mouth=0.4,
)


def make_head() -> Part:
    skull = dyed(egg(FUR, 0.22, 0.19, 0.21, 12), PALE, lambda x, y, z: (y < -0.03) & (z > -0.05)).at(0, 0.85, 0.52)
    muzzle = tube(FUR, 8, [(0, 0.83, 0.6), (0, 0.81, 0.76), (0, 0.8, 0.88)], (0.115, 0.085, 0.06))
    ear = strip(FUR, [(0.11, 0.96, 0.47), (0.15, 1.07, 0.47), (0.18, 1.22, 0.46)], (0.075, 0.08, 0), 0.04, (0.3, 0, 1))
    ear += strip(
        "blush", [(0.12, 0.99, 0.5), (0.153, 1.07, 0.497), (0.175, 1.17, 0.475)], (0.04, 0.045, 0), 0.02, (0.3, 0, 1)
    )
    side = [
        ear,
        spike(PALE, (0.15, 0.8, 0.54), (0.33, 0.76, 0.42), 0.08),
        spike(PALE, (0.12, 0.75, 0.52), (0.25, 0.65, 0.42), 0.07),
        spike("linen", (0.048, 0.77, 0.83), (0.048, 0.69, 0.835), 0.018, 4),
        strip(
            "coal",
            [(0.045, 0.905, 0.722), (0.11, 0.945, 0.685), (0.175, 0.965, 0.61)],
            (0.012, 0.022, 0),
            0.02,
            (0.4, 0.4, 1),
        ),
    ]
    nose = egg("coal", 0.05, 0.038, 0.04).at(0, 0.83, 0.885)
    head = join([skull, dyed(muzzle, PALE, lambda x, y, z: y < 0.83), nose, join(side).paired()])
    eye = egg("gold", 0.05, 0.036, 0.02).darker(-0.1) + egg("coal", 0.017, 0.03, 0.012, 6).at(-0.008, 0, 0.014)
    jaw = tube(PALE, 6, [(0, 0.73, 0.58), (0, 0.715, 0.74), (0, 0.725, 0.85)], (0.075, 0.055, 0.035))
    jaw += (
        egg("red", 0.04, 0.02, 0.11).at(0, 0.755, 0.73)
        + spike("linen", (0.03, 0.74, 0.8), (0.032, 0.8, 0.8), 0.013, 4).paired()
    )
    eyes = eye.turned("z", 16).turned("y", 30).at(0.11, 0.895, 0.692).paired()
    return Part("head", head, NECK, [Part("jaw", jaw, JAW), Part("eyes", eyes, EYES)])


def make_leg(name: str) -> Part:
    x, z = LEGS[name]
    upper = lathe(FUR, 7, [(0, 0.25), (0.055, 0.29), (0.1, 0.46), (0.1, 0.58), (0, 0.68)], 180).scaled(
        0.85, 1, 1.2 if z < 0 else 1
    )
    lower = lathe(FUR, 6, [(0.042, 0.04), (0.052, 0.3), (0, 0.34)], 180, False)
    paw = Part(f"paw_{name}", egg(PALE, 0.065, 0.05, 0.09).at(x, 0.048, z + 0.025), (x, LEG[2], z))
    return Part(
        f"leg_{name}", upper.at(x, 0, z), (x, LEG[0], z), [Part(f"shin_{name}", lower.at(x, 0, z), (x, LEG[1], z), [paw])]
    )


def make_ruff() -> Solid:
    tufts = []
    for angle in np.radians(np.arange(0, 360, 36)):
        out = np.array([np.sin(angle), np.cos(angle), 0])
        for z, radius in ((0.42, 0.13), (0.26, 0.16)):
            root = np.array([0, 0.52 + 0.45 * z, z]) + radius * out
            tufts.append(spike(PALE if out[1] < -0.4 else FUR, root, root + 0.15 * out + (0, -0.03, -0.22), 0.1))
    hackles = [
        spike(FUR, (0, 0.73 + 0.2 * z, z), (0, 0.86 + 0.25 * z, z - 0.18), 0.07).darker(0.2) for z in (0.05, -0.1, -0.24)
    ]
    return join(tufts + hackles)


def make_wolf() -> Part:
    spine = [(0, 0.62, -0.5), (0, 0.61, -0.36), (0, 0.62, -0.12), (0, 0.6, 0.16), (0, 0.65, 0.36), (0, 0.76, 0.5)]
    trunk = dyed(tube(FUR, 10, spine, (0.06, 0.17, 0.16, 0.22, 0.2, 0.12)), PALE, lambda x, y, z: y < 0.49)
    brush = tube(
        FUR, 7, [TAIL, (0, 0.64, -0.58), (0, 0.56, -0.75), (0, 0.5, -0.88), (0, 0.5, -1.02)], (0.04, 0.08, 0.11, 0.08, 0)
    )
    tail = Part("tail", dyed(brush, PALE, lambda x, y, z: z < -0.86), TAIL)
    root = Part("body", trunk + make_ruff(), MIDDLE, [make_head(), tail, *map(make_leg, LEGS)])
    for part, _ in root.walk():
        part.solid = part.solid.darker(-0.12)
    return root


def pose_wolf(pose: Pose) -> Frame:
    body = move(pose.shift) @ about(MIDDLE, attitude(pose.fall))
    head = body @ about(NECK, attitude(pose.head))
    frame = {
        "body": body,
        "head": head,
        "jaw": head @ about(JAW, turn("x", 38 * pose.mouth)),
        "eyes": head @ about(EYES, stretch(1, max(pose.eyes, 0.1), 1)),
        "tail": body @ about(TAIL, attitude(pose.hips)),
    }
    for name, (x, z) in LEGS.items():
        bend = body[:3, 2] * (-1 if z > 0 else 1)
        upper, lower, end = reach(x, LEG, apply(body, (x, LEG[0], z)), np.array(getattr(pose, name)), bend)
        paw = move(end) @ attitude((min(300 * (end[1] - LEG[2]), 60), 0, pose.fall[2])) @ move((-x, -LEG[2], -z))
        frame |= {f"leg_{name}": upper @ move((0, 0, -z)), f"shin_{name}": lower @ move((0, 0, -z)), f"paw_{name}": paw}
    return {name: move((0, pose.hop, 0)) @ matrix for name, matrix in frame.items()}


def gait(stride: float, travel: float, phases: tuple[float, ...], bound: float) -> Motion:
    """A paw is down while the ground moves `travel` metres. `bound` is 0 for a trot and 1 for a gallop."""

    def place(name: str, share: float) -> Vector:
        (x, z), down = LEGS[name], travel / stride
        if share < down:
            return x, LEG[2], z + travel / 2 - stride * share
        swing = (share - down) / (1 - down)
        ahead = travel * (gently(swing) - 0.5) - 0.16 * bound * wave(swing)
        return x, LEG[2] + (0.09 + 0.1 * bound) * float(np.sin(np.pi * swing)), z + ahead

    def motion(share: float) -> Pose:
        left, right, left_foot, right_foot = (place(name, (share - phase) % 1) for name, phase in zip(LEGS, phases))
        rock = bound * wave(share + 0.15)
        return Pose(
            shift=(0, -0.07 - 0.018 * wave(share + 0.1, 2), 0),
            fall=(9 * rock, 2 * wave(share) * (1 - bound), 0),
            head=(8 - 9 * rock + 2 * wave(share, 2), 0, 0),
            hips=(10 + 18 * bound + 16 * bound * wave(share - 0.1), 14 * wave(share) * (1 - bound), 0),
            mouth=0.45 * bound,
            left=left,
            right=right,
            left_foot=left_foot,
            right_foot=right_foot,
        )

    return motion


def prowl(share: float) -> Pose:
    """Looks about, pants and blinks."""
    glance = float(30 * ramp(0.1, 0.2, share) - 58 * ramp(0.42, 0.55, share) + 28 * ramp(0.8, 0.92, share))
    pose = nudge(
        STANDING, shift=(0, 0.008 * wave(share, 3), 0), head=(0, glance, -0.2 * glance), hips=(-8, 16 * wave(share, 2), 0)
    )
    return replace(pose, mouth=0.15 + 0.06 * wave(share, 6), eyes=min(abs(share - 0.5) / 0.04, 1))


def snarl(share: float) -> Pose:
    pose = nudge(SNARLING, shift=(0.02 * wave(share), 0.014 * wave(share, 2), 0), head=(0, -5 * wave(share), 0))
    return replace(nudge(pose, hips=(0, 12 * wave(share, 2), 0)), mouth=0.4 + 0.08 * wave(share, 5))


def carried(pose: Pose, ahead: float, fore: Vector = (0, 0, 0)) -> Pose:
    """Further forwards, paws and all, with the forepaws moved by `fore` as well."""
    step = (0, 0, ahead)
    return nudge(nudge(pose, shift=step, left=step, right=step, left_foot=step, right_foot=step), left=fore, right=fore)


def bite() -> Motion:
    coiled = nudge(SNARLING, shift=(0, -0.08, -0.14), fall=(-5, 0, 0), hips=(15, 0, 0))
    leaping = replace(carried(STANDING, 0.25, (0, 0.36, 0.25)), shift=(0, 0.04, 0.4), fall=(-22, 0, 0), hop=0.2, mouth=1.2)
    biting = replace(carried(STANDING, 0.55, (0, 0.16, 0.2)), fall=(-4, 0, 0), head=(12, 0, 16), hop=0.14, hips=(30, 0, 0))
    landed = nudge(carried(SNARLING, 0.55), head=(4, 18, -14))
    return keyed(
        SNARLING,
        (0.26, gently, coiled),
        (0.42, faster, leaping),
        (0.5, slower, biting),
        (0.64, faster, landed),
        (0.82, gently, replace(blend(landed, SNARLING, 0.6), hop=0.1)),
        (1, gently, SNARLING),
    )


def wolf() -> Model:
    struck = replace(
        nudge(SNARLING, shift=(0, 0.08, -0.16), fall=(-18, 12, 0), head=(-18, 22, 12)), hips=(-40, 0, 0), eyes=0, mouth=0.9
    )
    toppled = replace(
        struck,
        shift=(-0.2, -0.39, -0.1),
        fall=(0, 0, 86),
        head=(14, 4, 0),
        hips=(0, 16, 0),
        mouth=0.35,
        left=(0.24, 0.14, 0.36),
        right=(0.26, 0.06, 0.16),
        left_foot=(0.22, 0.14, -0.6),
        right_foot=(0.26, 0.06, -0.4),
    )
    dying = keyed(
        SNARLING,
        (0.12, slower, struck),
        (0.3, gently, nudge(struck, shift=(-0.04, -0.14, 0), fall=(20, -8, 14), head=(34, -22, 0))),
        (0.55, faster, toppled),
        (0.65, slower, nudge(toppled, shift=(0, 0.05, 0), left=(0, 0.2, 0), left_foot=(0, 0.2, 0))),
        (0.8, faster, toppled),
    )

    def clip(seconds: float, motion: Motion, sounds: dict[float, str] | None = None, loops: bool = True) -> Clip:
        return Clip(seconds, lambda share: pose_wolf(motion(share)), sounds or {}, loops)

    clips = {
        "idle": clip(3.6, prowl),
        "walk": clip(0.6, gait(0.6 * WALK_SPEED / SIZE, 0.42, (0, 0.5, 0.54, 0.04), 0)),
        "run": clip(0.4, gait(0.4 * RUN_SPEED / SIZE, 0.44, (0, 0.1, 0.52, 0.62), 1)),
        "ready": clip(1.4, snarl),
        "attack": clip(ATTACK_SECONDS, bite(), {0.2: "growl"}, False),
        "hurt": clip(HURT_SECONDS, keyed(SNARLING, (0.2, slower, struck), (1, gently, SNARLING)), loops=False),
        "death": clip(DEATH_SECONDS, dying, loops=False),
    }
    return resized(Model(make_wolf(), clips), SIZE)
