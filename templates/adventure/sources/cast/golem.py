"""The golem: boulders on the figure's skeleton, with long arms, and fire in its cracks."""

from dataclasses import replace

import numpy as np

from kit import motions
from kit.figure import ANKLE, HIP, HIPS, KNEE, NECK, SIDES, WAIST, Build, Pose, pose_figure
from kit.model import Clip, Frame, Model, Part, hide, resized
from kit.motions import Motion, blend, faster, gently, keyed, nudge, slower
from kit.nature import crystal, toadstool, tuft
from kit.shading import bake_shade
from kit.shapes import block, lump, tube
from kit.solid import Solid, find_normals, join
from kit.space import Place, Vector, about, apply, move, ramp, turn, unit

from fighting import ATTACK_SECONDS, HURT_SECONDS, SPECIAL_SECONDS, bounce
from forms import egg
from manners import WALK_SPEED, walk, wave

SIZE = 1.9
BUILD = Build(arm_x=0.52, arm=(1.22, 0.86, 0.5), leg_x=0.2)

LOOMING = Pose(
    shift=(0, -0.04, 0),
    chest=(8, 0, 0),
    left=(0.68, 0.54, 0.14),
    right=(-0.68, 0.54, 0.14),
    left_foot=(0.26, ANKLE, 0.03),
    right_foot=(-0.26, ANKLE, -0.03),
)
READY = replace(
    LOOMING,
    shift=(0, -0.1, 0),
    chest=(12, -6, 0),
    left=(0.62, 0.84, 0.44),
    right=(-0.7, 0.78, 0.3),
    left_foot=(0.3, ANKLE, 0.14),
    right_foot=(-0.3, ANKLE, -0.14),
)


def stone(x: float, y: float, z: float, seed: int, is_mossy: bool = False) -> Solid:
    """From its three radii."""
    rock = lump("rock", 1, seed, 20, 0.1).scaled(x, y, z).softened(0.35).graded(0.2, 0.66)
    return rock.painted("moss", (unit(find_normals(rock.corners))[:, 1] > 0.62) & is_mossy)


def crack(rock: Solid, start: Place, heading: Place, steps: int = 2) -> Solid:
    """Runs along the rock's edges, from its corner that is furthest in the direction `start`."""
    corners = rock.corners.reshape(-1, 3)
    path = [corners[np.argmax(corners @ np.array(start))]]
    for _ in range(steps):
        touches = (np.linalg.norm(rock.corners - path[-1], axis=2) < 1e-6).any(1)
        near = rock.corners[touches].reshape(-1, 3)
        ahead = near[np.argmax(unit(near - path[-1]) @ np.array(heading))]
        if np.linalg.norm(ahead - path[-1]) > 1e-6:
            path.append(ahead)
    return tube("autumn", 4, path, list(np.linspace(0.022, 0.006, len(path))), False)


def limb(name: str, rock: Solid, fire: Solid, pivot: Vector, *children: Part) -> Part:
    """Its fire is a part of its own, so that it can go out."""
    return Part(name, bake_shade(rock, 0.25, False), pivot, [Part(f"fire_{name}", fire.darker(0.32), pivot), *children])


def make_arm(side: str) -> Part:
    sign = SIDES[side]
    x, (shoulder, elbow, wrist) = sign * BUILD.arm_x, BUILD.arm
    upper = stone(0.14, 0.2, 0.14, 6).at(x, 1.03, 0)
    lower = stone(0.19, 0.22, 0.19, 8 + sign).at(x, 0.7, 0)
    knuckles = [stone(0.07, 0.09, 0.08, 11).at(x + across, wrist - 0.15, 0.1) for across in (-0.11, 0, 0.11)]
    fist = Part(f"hand_{side}", join([stone(0.21, 0.18, 0.2, 12).at(x, wrist - 0.04, 0), *knuckles]), (x, wrist, 0))
    fire = egg("autumn", 0.1, 0.09, 0.1, 6).at(x, elbow + 0.01, 0) + crack(lower, (0.3 * sign, 0.7, 1), (0, -1, 0.3))
    forearm = limb(f"forearm_{side}", lower, fire + crack(lower, (sign, 0.8, -0.5), (0, -1, 0)), (x, elbow, 0), fist)
    return Part(f"arm_{side}", upper, (x, shoulder, 0), [forearm])


def make_shoulder(side: str) -> Part:
    sign = SIDES[side]
    x, height = sign * BUILD.arm_x, BUILD.arm[0]
    cap = stone(0.25, 0.22, 0.25, 3 + sign, True).at(x + 0.03 * sign, height + 0.05, 0)
    growth = toadstool(0.22) + toadstool(0.14).at(0.12, -0.03, 0.08) if sign > 0 else tuft(0.2, 1)
    fire = crack(cap, (0, -0.3, 1), (sign, 0.4, 0))
    return limb(f"shoulder_{side}", cap + growth.at(x, 1.44, 0), fire, (x, height, 0), make_arm(side))


def make_leg(side: str) -> Part:
    x = SIDES[side] * BUILD.leg_x
    foot = Part(f"foot_{side}", stone(0.18, 0.11, 0.24, 14, True).at(x, 0.08, 0.05), (x, ANKLE, 0))
    rock = stone(0.17, 0.17, 0.17, 15 + SIDES[side]).at(x, 0.26, 0)
    shin = limb(f"shin_{side}", rock, egg("autumn", 0.1, 0.08, 0.1, 6).at(x, 0.4, 0.02), (x, KNEE, 0), foot)
    return Part(f"thigh_{side}", stone(0.14, 0.14, 0.14, 17).at(x, 0.53, 0), (x, HIP, 0), [shin])


def make_golem() -> Part:
    skull = [
        stone(0.19, 0.18, 0.18, 21, True).at(0, 1.42, 0.17),
        block("rock", 0.19, 0.07, 0.12, 0.02).turned("z", 14).at(0.085, 1.445, 0.31).paired().darker(0.12),
        block("rock", 0.3, 0.1, 0.2, 0.035).at(0, 1.25, 0.27).darker(0.15),
        block("coal", 0.25, 0.1, 0.1, 0.02).at(0, 1.36, 0.29),
    ]
    eyes = egg("glow", 0.042, 0.03, 0.025).turned("z", 14).at(0.07, 1.415, 0.345).paired()
    trunk = stone(0.47, 0.36, 0.35, 2, True).at(0, 1.1, -0.04)
    hump = stone(0.3, 0.22, 0.22, 23, True).at(0, 1.36, -0.17)
    spines = [
        crystal("autumn", length).turned("z", lean).turned("x", -35).at(-lean / 200, 1.44, -0.24)
        for length, lean in ((0.3, 0), (0.22, 34), (0.2, -38))
    ]
    corners = trunk.corners.reshape(-1, 3)
    heart = lump("glow", 0.085, 4, 10).at(*corners[np.argmax(corners @ np.array((0, -0.1, 1)))])
    veins = [crack(trunk, (0, -0.1, 1), heading) for heading in ((1, 0.3, 0), (-1, 0.4, 0), (0.5, -1, 0), (-0.8, -0.7, 0))]
    veins += [crack(trunk, (0, 0, -1), heading) for heading in ((1, -0.3, 0), (-1, -0.5, 0))]
    fire = join([heart, *veins, *spines, egg("autumn", 0.2, 0.1, 0.17).at(0, 0.78, 0)])
    chest = limb("chest", trunk + hump, fire, WAIST, limb("head", join(skull), eyes, NECK), *map(make_shoulder, SIDES))
    return Part("hips", stone(0.3, 0.15, 0.23, 25).at(0, 0.64, 0), HIPS, [chest, *map(make_leg, SIDES)])


def pose_golem(root: Part, pose: Pose, is_lit: bool = True) -> Frame:
    """Its fists are fixed to its forearms."""
    frame = pose_figure(pose, BUILD)
    frame |= {f"hand_{side}": frame[f"forearm_{side}"] for side in SIDES}
    return frame if is_lit else put_out(root, frame)


def put_out(root: Part, frame: Frame) -> Frame:
    frame = root.complete(frame)
    fires = [(part, parent) for part, parent in root.walk() if parent and part.name.startswith("fire_")]
    return frame | {part.name: frame[parent.name] @ hide(part.pivot) for part, parent in fires}


def punch() -> Motion:
    wound = replace(READY, shift=(0, -0.06, -0.1), hips=(0, -18, 0), chest=(-6, -34, -6), right=(-0.78, 1.3, -0.3))
    struck = replace(READY, shift=(0, -0.18, 0.24), hips=(8, 14, 0), chest=(24, 28, 6), right=(-0.06, 0.8, 1.05))
    struck = replace(struck, left=(0.76, 0.8, -0.1), left_foot=(0.3, ANKLE, 0.36))
    return motions.swing(READY, wound, struck, nudge(struck, chest=(5, 8, 0), right=(0.14, -0.1, 0)))


def slam() -> Motion:
    raised = replace(
        READY, shift=(0, 0, -0.08), chest=(-20, 0, 0), head=(-18, 0, 0), left=(0.26, 1.9, -0.1), right=(-0.26, 1.9, -0.1)
    )
    struck = replace(READY, shift=(0, -0.24, 0.12), hips=(16, 0, 0), chest=(36, 0, 0), head=(24, 0, 0))
    struck = replace(struck, left=(0.22, 0.42, 0.72), right=(-0.22, 0.42, 0.72))
    return keyed(
        READY,
        (0.3, gently, raised),
        (0.4, slower, replace(blend(READY, raised, 1.05), hop=0.1)),
        (0.49, faster, replace(blend(raised, struck, 0.5), left=(0.24, 1.35, 0.85), right=(-0.24, 1.35, 0.85))),
        (0.55, lambda share: share, struck),
        (0.62, slower, nudge(struck, shift=(0, 0.03, 0), left=(0, 0.04, 0), right=(0, 0.04, 0))),
        (0.74, gently, struck),
        (1, gently, READY),
    )


def doze(share: float) -> Pose:
    """Slumped into a heap of boulders."""
    breath = wave(share)
    return Pose(
        shift=(0, -0.46 + 0.006 * breath, -0.1),
        chest=(30 - 1.5 * breath, 0, 0),
        head=(42 - breath, 0, 6),
        left=(0.62, 0.66, 0.5),
        right=(-0.66, 0.66, 0.42),
        left_foot=(0.26, 0.16, 0.34),
        right_foot=(-0.26, 0.16, 0.3),
        left_toes=(-50, 20, 0),
        right_toes=(-50, -20, 0),
    )


def crumble(root: Part, reeling: Pose, share: float) -> Frame:
    """It reels and sinks, its fire goes out, and each stone drops to the ground."""
    sagging = replace(
        nudge(READY, shift=(0, -0.12, 0), chest=(14, 0, 6), head=(24, 0, 0)), left=LOOMING.left, right=LOOMING.right
    )
    frame = root.complete(pose_golem(root, keyed(READY, (0.1, slower, reeling), (0.4, gently, sagging))(share)))
    random = np.random.default_rng(5)
    for part, _ in root.walk():
        if part.name.startswith("fire_"):
            continue
        corners = part.solid.corners.reshape(-1, 3)
        middle = apply(frame[part.name], corners.mean(0))
        start, tilt, rolled = 0.36 + 0.1 * middle[1], random.uniform(-50, 50), random.uniform(-0.08, 0.08)
        fallen = float(np.clip((share - start) / 0.24, 0, 1))
        rest = 0.36 * float(np.ptp(corners, axis=0).min())
        rebound = 0.05 * middle[1] * float(np.sin(np.pi * ramp(start + 0.24, start + 0.4, share)))
        slid = float(ramp(start, start + 0.45, share))
        ahead = 0.5 if part.name == "head" else rolled - 0.25 * (part.name == "chest")
        offset = (0.3 * middle[0] * slid, min(rest - middle[1], 0) * fallen**2 + rebound, ahead * slid)
        frame[part.name] = move(offset) @ about(middle, turn("z", tilt * slid)) @ frame[part.name]
    if share < 0.42:
        return {name: matrix for name, matrix in frame.items() if not name.startswith("fire_")}
    return put_out(root, frame)


def golem() -> Model:
    root = make_golem()

    def clip(seconds: float, motion: Motion, sounds: dict[float, str] | None = None, loops: bool = True) -> Clip:
        return Clip(seconds, lambda share: pose_golem(root, motion(share)), sounds or {}, loops)

    reeling = nudge(
        READY, shift=(0, 0.03, -0.1), chest=(-22, 12, 4), head=(-18, 10, 0), left=(0.12, 0.16, -0.1), right=(-0.1, 0.2, -0.1)
    )
    stroll = walk(LOOMING, 1.3 * WALK_SPEED / SIZE, 1.3, 1.3)

    def lumber(share: float) -> Pose:
        return nudge(stroll(share), left_foot=(0.11, 0, 0), right_foot=(-0.11, 0, 0), chest=(0, 0, -4 * wave(share)))

    clips = {
        "sleep": Clip(4, lambda share: pose_golem(root, doze(share), is_lit=False)),
        "idle": clip(4, motions.idle(LOOMING)),
        "walk": clip(1.3, lumber, {0.02: "stomp", 0.52: "stomp"}),
        "ready": clip(2.4, bounce(READY)),
        "attack": clip(ATTACK_SECONDS, punch(), {0.36: "swing"}, False),
        "special": clip(SPECIAL_SECONDS, slam(), {0.4: "swing"}, False),
        "hurt": clip(HURT_SECONDS, keyed(READY, (0.2, slower, reeling), (1, gently, READY)), loops=False),
        "death": Clip(1.8, lambda share: crumble(root, reeling, share), {0.62: "slam"}, False),
    }
    return resized(Model(root, clips, glows=("autumn", "glow")), SIZE)
