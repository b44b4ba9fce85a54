"""The one figure, 1.8 m tall, that every person is. A pose says where the hands and feet are, and the limbs follow."""

from dataclasses import dataclass, field

import numpy as np

from kit.model import Frame, Part, hide
from kit.shading import bake_shade
from kit.shapes import ball, beam, box, disc, faces, lathe
from kit.solid import NOTHING, Solid, join
from kit.space import Floats, Vector, about, aim, apply, attitude, move, stretch, turn, unit

HIPS, WAIST, NECK, FACE, CROWN = (0, 0.66, 0), (0, 0.76, 0), (0, 1.18, 0), (0, 1.45, 0), (0, 1.73, 0)
SIDES = {"left": 1, "right": -1}
ARM_X, SHOULDER, ELBOW, HAND = 0.3, 1.08, 0.84, 0.6
LEG_X, HIP, KNEE, ANKLE = 0.125, 0.62, 0.375, 0.13
BOW_TIP, BOW_BRACE = 0.62, 0.17  # How far the string's ends are above and behind the grip.


@dataclass(frozen=True)
class Build:
    """Where the limbs hang."""

    arm_x: float = ARM_X
    arm: Vector = (SHOULDER, ELBOW, HAND)
    leg_x: float = LEG_X


@dataclass
class Outfit:
    """Headgear is modelled around the middle of the head, what is held around its grip, and the rest in place."""

    headgear: Solid
    chest: Solid = NOTHING
    hips: Solid = NOTHING
    shoulder: Solid = NOTHING  # Around the left one.
    sleeves: str = "player"
    cuffs: str = "skin"
    trousers: str = "cloth"
    hair: str = "hair"
    right_hand: dict[str, Solid] = field(default_factory=dict)
    left_hand: dict[str, Solid] = field(default_factory=dict)
    arrow: Solid | None = None  # Along +Y from its nock. It comes with a string for the bow in the left hand.


@dataclass(frozen=True)
class Pose:
    """Angles are pitch, yaw and roll. Hands go along with `shift` and `fall`; feet stay where they are put."""

    shift: Vector = (0, -0.015, 0)
    fall: Vector = (0, 0, 0)  # Of the whole body, about the hips.
    hips: Vector = (0, 0, 0)
    chest: Vector = (0, 0, 0)
    head: Vector = (0, 0, 0)  # Whichever way the chest is turned.
    left: Vector = (0.4, 0.66, 0.06)
    right: Vector = (-0.4, 0.66, 0.06)
    left_grip: Vector = (0, 0, 0)
    right_grip: Vector = (0, 0, 0)
    left_foot: Vector = (0.16, ANKLE, 0.02)
    right_foot: Vector = (-0.16, ANKLE, -0.02)
    left_toes: Vector = (0, 12, 0)
    right_toes: Vector = (0, -12, 0)
    second_hand: float = 0  # Unless 0, the left hand holds the right one's tool, this far up its shaft.
    draw: float = 0  # At 1, the bowstring is in the right hand.
    nocked: float = 0  # Above a half, the arrow shows.
    eyes: float = 1  # How far they are open.
    mouth: float = 0  # Likewise, in a face whose mouth moves.
    frown: float = 0  # From -1 for worry to 1 for anger, in a face whose brows move.
    spin: float = 0  # Turns everything, feet too.
    hop: float = 0  # Lifts everything.


def on_face(solid: Solid, yaw: float, height: float) -> Solid:
    return solid.at(0, height, 0.272).turned("y", yaw)


def make_head(outfit: Outfit) -> Part:
    skull = lathe("skin", 10, [(0.1, -0.27), (0.23, -0.21), (0.285, -0.08), (0.285, 0.1), (0.2, 0.23), (0, 0.28)])
    hair = lathe(outfit.hair, 10, [(0.25, -0.19), (0.315, -0.1), (0.315, 0.11), (0.22, 0.25), (0, 0.3)], has_ends=False)
    hair = hair.only((hair.middles[:, 2] < -0.05) | (hair.middles[:, 1] > 0.12))
    features = [
        ball("skin", 0.058, 5, 3).at(0, -0.055, 0.285).darker(0.1),
        ball("skin", 0.065, 4, 3).scaled(0.7, 1, 0.8).at(0.295, -0.03, 0.02).paired(),
        on_face(faces(outfit.hair, [[(-0.05, 0.008, 0), (0.055, -0.008, 0), (0.05, 0.024, 0), (-0.05, 0.038, 0)]]), 0, 0.07)
        .at(0, 0, 0.012)
        .turned("y", 26)
        .paired(),
        on_face(disc("blush", 6, 0.042).at(0, 0, 0.003), 38, -0.065).paired(),
        faces("hair", [[(0, -0.135, 0.255), (0, -0.168, 0.242), (0.04, -0.155, 0.247), (0.072, -0.112, 0.264)]]).paired(),
    ]
    eye = disc("coal", 8, 0.039).scaled(1, 1.4, 1).darker(0.5) + disc("linen", 4, 0.013).at(0.008, 0.02, 0.003).darker(-0.4)
    eyes = join(on_face(eye.at(0, 0, 0.008), yaw, 0) for yaw in (-26, 26)).at(*FACE)
    head = join([skull.graded(0.05, 0.28), hair, *features, outfit.headgear]).at(*FACE)
    return Part("head", bake_shade(head, 0.22, False), NECK, [Part("eyes", eyes, FACE), Part("hat", pivot=CROWN)])


def make_arm(outfit: Outfit, side: str) -> Part:
    x = SIDES[side] * ARM_X
    upper = lathe(
        outfit.sleeves, 6, [(0.07, ELBOW - 0.04), (0.098, ELBOW + 0.03), (0.11, SHOULDER), (0.05, SHOULDER + 0.09)], 80
    )
    upper += outfit.shoulder.scaled(SIDES[side], 1, 1).at(0, SHOULDER, 0)
    lower = lathe(outfit.cuffs, 6, [(0.085, HAND + 0.06), (0.075, ELBOW), (0, ELBOW + 0.06)], 80)
    tools = outfit.left_hand if side == "left" else outfit.right_hand
    grip = (x, HAND, 0)
    held = [Part(name, tool.at(*grip), grip) for name, tool in tools.items()]
    if side == "left" and outfit.arrow is not None:
        for name, tip in (("string_top", BOW_TIP), ("string_bottom", -BOW_TIP)):
            end = (x, HAND + tip, -BOW_BRACE)
            held.append(Part(name, beam("linen", (x, HAND, -BOW_BRACE), end, 0.018), end))
        held.append(Part("arrow", outfit.arrow.at(*grip), grip))
    hand = Part(f"hand_{side}", ball("skin", 0.105, 6, 3).at(*grip), grip, held)
    forearm = Part(f"forearm_{side}", lower.at(x, 0, 0), (x, ELBOW, 0), [hand])
    return Part(f"arm_{side}", upper.at(x, 0, 0), (x, SHOULDER, 0), [forearm])


def make_leg(outfit: Outfit, side: str) -> Part:
    x = SIDES[side] * LEG_X
    thigh = lathe(outfit.trousers, 6, [(0.05, KNEE - 0.07), (0.1, KNEE), (0.12, HIP)], 80, False).graded(0.6, 0.3)
    shin = lathe("leather", 6, [(0.085, ANKLE - 0.03), (0.092, 0.26), (0.122, 0.27), (0.122, 0.35), (0, 0.4)], 65, False)
    boot = lathe("leather", 6, [(0.115, 0), (0.122, 0.08), (0.07, 0.17)], 70).scaled(0.92, 1, 1.55).at(0, 0, 0.055)
    foot = Part(f"foot_{side}", boot.graded(0.3, 0.7).at(x, 0, 0), (x, ANKLE, 0))
    return Part(
        f"thigh_{side}", thigh.at(x, 0, 0), (x, HIP, 0), [Part(f"shin_{side}", shin.at(x, 0, 0), (x, KNEE, 0), [foot])]
    )


def make_figure(outfit: Outfit) -> Part:
    torso = lathe("player", 8, [(0.24, 0.72), (0.28, 0.92), (0.275, 1.08), (0.13, 1.21)], has_ends=False).scaled(1, 1, 0.82)
    skirt = lathe("player", 8, [(0.33, 0.48), (0.255, 0.74)]).graded(0.55, 0.3).scaled(1, 1, 0.85)
    belt = lathe("beam", 8, [(0.282, 0.69), (0.272, 0.79), (0.2, 0.8)], 50, False).scaled(1, 1, 0.85)
    buckle = box("gold", 0.12, 0.12, 0.04).at(0, 0.68, 0.22)
    limbs = [make_head(outfit), *(make_arm(outfit, side) for side in SIDES)]
    chest = Part("chest", torso.graded(0.15, 0.5) + outfit.chest, WAIST, limbs)
    return Part("hips", join([skirt, belt, buckle, outfit.hips]), HIPS, [chest, *(make_leg(outfit, side) for side in SIDES)])


def reach(x: float, heights: Vector, root: Floats, target: Floats, bend: Floats) -> tuple[Floats, Floats, Floats]:
    """Bends a limb of two equal bones, modelled hanging at `x`, towards `bend`. Gives their matrices and where it ends."""
    length = heights[0] - heights[1]
    heading = unit(target - root)
    half = min(float(np.linalg.norm(target - root)) / 2, 0.998 * length)
    hinge = unit(np.cross(bend, heading))
    joint = root + half * heading + np.sqrt(length**2 - half**2) * np.cross(heading, hinge)
    end = root + 2 * half * heading
    upper = move(root) @ aim(root - joint, hinge) @ move((-x, -heights[0], 0))
    lower = move(joint) @ aim(joint - end, hinge) @ move((-x, -heights[1], 0))
    return upper, lower, end


def pose_bow(pose: Pose, frame: Frame) -> Frame:
    bow, grip = frame["hand_left"], (ARM_X, HAND, 0)
    slack = apply(bow, (ARM_X, HAND, -BOW_BRACE))
    nock = slack + pose.draw * (apply(frame["hand_right"], (-ARM_X, HAND, 0)) - slack)
    result = {}
    for name, sign in (("string_top", 1), ("string_bottom", -1)):
        rest = np.array([ARM_X, HAND + sign * BOW_TIP, -BOW_BRACE])
        tip = apply(bow, rest)
        pull = stretch(1, float(np.linalg.norm(tip - nock)) / BOW_TIP, 1)
        result[name] = move(tip) @ aim(sign * (tip - nock), bow[:3, 0]) @ pull @ move(-rest)
    arrow = move(nock) @ aim(apply(bow, grip) - nock, bow[:3, 0]) @ move(-np.array(grip))
    return result | {"arrow": arrow if pose.nocked > 0.5 else arrow @ hide(grip)}


def pose_figure(pose: Pose, build: Build = Build()) -> Frame:
    body = move(pose.shift) @ about(HIPS, attitude(pose.fall))
    hips = body @ about(HIPS, attitude(pose.hips))
    chest = hips @ about(WAIST, attitude(pose.chest))
    head = move(apply(chest, NECK)) @ attitude(pose.fall) @ attitude(pose.head) @ move(-np.array(NECK))
    frame = {"hips": hips, "chest": chest, "head": head, "eyes": head @ about(FACE, stretch(1, max(pose.eyes, 0.15), 1))}

    for side in ("right", "left"):
        x = SIDES[side] * build.arm_x
        shoulder, _, wrist = build.arm
        target = apply(body, getattr(pose, side))
        if side == "left" and pose.second_hand:
            target = apply(frame["hand_right"], (-build.arm_x, wrist + pose.second_hand, 0))
        elbow = chest[:3, :3] @ (0.8 * SIDES[side], -0.4, -0.7)
        upper, lower, end = reach(x, build.arm, apply(chest, (x, shoulder, 0)), target, elbow)
        hand = move(end) @ attitude(pose.fall) @ attitude(getattr(pose, f"{side}_grip")) @ move((-x, -wrist, 0))
        frame |= {f"arm_{side}": upper, f"forearm_{side}": lower, f"hand_{side}": hand}

        x = SIDES[side] * build.leg_x
        toes = getattr(pose, f"{side}_toes")
        knee = (attitude(pose.fall) @ turn("y", toes[1]))[:3, 2]
        upper, lower, end = reach(
            x, (HIP, KNEE, ANKLE), apply(hips, (x, HIP, 0)), np.array(getattr(pose, f"{side}_foot")), knee
        )
        frame |= {
            f"thigh_{side}": upper,
            f"shin_{side}": lower,
            f"foot_{side}": move(end) @ attitude(toes) @ move((-x, -ANKLE, 0)),
        }
    whole = move((0, pose.hop, 0)) @ turn("y", pose.spin)
    return {name: whole @ matrix for name, matrix in (frame | pose_bow(pose, frame)).items()}
