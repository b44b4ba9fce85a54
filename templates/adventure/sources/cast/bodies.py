"""The kit's figure with a finer body, in any size and girth, and with cloth that trails behind it."""

from dataclasses import dataclass, field
from typing import Callable

import numpy as np

from kit.figure import ANKLE, ARM_X, ELBOW, HAND, HIP, HIPS, KNEE, LEG_X, NECK, SHOULDER, SIDES, WAIST, Build, pose_figure
from kit.model import Clip, Frame, Model, Part, hide, resized
from kit.motions import Motion, nudge
from kit.shading import bake_shade
from kit.shapes import block, lathe
from kit.solid import NOTHING, Solid, join
from kit.space import Floats, Vector, apply, move, turn

from forms import egg, hoop
from heads import Face, make_head, pose_face

DEPTH = 0.82  # Of the body, as a share of its width.


@dataclass(frozen=True)
class Streamer:
    """One piece of a scarf, a cloak or a plait. It lifts with speed, flutters, and turns a moment after its parent."""

    name: str
    parent: str
    pivot: Vector
    solid: Solid
    lift: float = 40  # Degrees, at a run.
    lag: float = 0.04  # Seconds.


@dataclass(frozen=True)
class Person:
    """What is held is modelled around its grip, and what is worn in place."""

    face: Face
    tunic: str
    sleeves: str = "linen"
    cuffs: str = "leather"
    trousers: str = "cloth"
    skirt: str = ""  # The tunic's colour, unless given.
    trim: str = "rope"
    hem: float = 0.5  # How far down the skirt reaches.
    chest: Solid = NOTHING
    hips: Solid = NOTHING
    shoulder: Solid = NOTHING  # Around the left one.
    left_hand: Solid = NOTHING
    tool: Solid = NOTHING  # In the right hand, in the acts that use it.
    streamers: tuple[Streamer, ...] = ()
    sheath: Floats | None = None  # Where the weapon's grip is on the chest, when it is put away.
    size: float = 1
    shoulders: float = 1  # Widths, as shares of the usual ones.
    belly: float = 1
    head_size: float = 1

    @property
    def build(self) -> Build:
        return Build(arm_x=0.285 * self.shoulders)


@dataclass(frozen=True)
class Act:
    seconds: float
    motion: Motion
    sounds: dict[float, str] = field(default_factory=dict)
    loops: bool = True
    breeze: float = 0.06  # How much it stirs cloth; 1 is a run.
    is_armed: bool = True
    uses_tool: bool = False


def make_arm(person: Person, side: str) -> Part:
    x = SIDES[side] * person.build.arm_x
    sleeve = [(0, ELBOW - 0.075), (0.066, ELBOW - 0.04), (0.08, ELBOW + 0.03), (0.098, SHOULDER - 0.03)]
    upper = lathe(person.sleeves, 8, [*sleeve, (0.075, SHOULDER + 0.05), (0, SHOULDER + 0.085)], 180)
    upper += person.shoulder.scaled(SIDES[side], 1, 1).at(0, SHOULDER, 0)
    lower = lathe(person.sleeves, 8, [(0.064, HAND + 0.1), (0.072, ELBOW), (0, ELBOW + 0.06)], 180, False)
    lower += lathe(person.cuffs, 8, [(0.066, HAND + 0.05), (0.084, HAND + 0.16), (0.06, HAND + 0.17)], 70)
    skin = person.face.skin
    fist = egg(skin, 0.082, 0.088, 0.088) + egg(skin, 0.034, 0.036, 0.05, 6).at(-0.045 * SIDES[side], 0.035, 0.06)
    grip = (x, HAND, 0)
    hand = Part(f"hand_{side}", (fist.graded(0.1, 0.35) + (person.left_hand if side == "left" else NOTHING)).at(*grip), grip)
    if side == "right" and len(person.tool.corners):
        hand.children.append(Part("tool", person.tool.at(*grip), grip))
    if side == "right" and person.sheath is None:
        hand.children.append(Part("grip", pivot=grip))
    forearm = Part(f"forearm_{side}", lower.at(x, 0, 0), (x, ELBOW, 0), [hand])
    return Part(f"arm_{side}", upper.at(x, 0, 0), (x, SHOULDER, 0), [forearm])


def make_leg(person: Person, side: str) -> Part:
    x = SIDES[side] * LEG_X
    thigh = lathe(person.trousers, 8, [(0, KNEE - 0.09), (0.07, KNEE - 0.055), (0.092, KNEE), (0.105, HIP)], 180, False)
    shin = lathe("leather", 8, [(0.072, ANKLE - 0.05), (0.082, 0.26)], 180, False).graded(0.55, 0.45)
    shin += lathe("leather", 8, [(0.08, 0.245), (0.1, 0.25), (0.108, 0.325), (0.06, 0.34)], 60, False).graded(0.1, 0.3)
    boot = lathe("leather", 10, [(0.098, 0.03), (0.098, 0.08), (0.07, 0.135), (0, 0.16)], 180, False).graded(0.25, 0.55)
    sole = lathe("beam", 10, [(0.102, 0), (0.102, 0.035)]).darker(0.4)
    foot = Part(f"foot_{side}", (boot + sole).scaled(0.95, 1, 1.55).at(x, 0, 0.05), (x, ANKLE, 0))
    lower = Part(f"shin_{side}", shin.at(x, 0, 0), (x, KNEE, 0), [foot])
    return Part(f"thigh_{side}", thigh.graded(0.55, 0.35).at(x, 0, 0), (x, HIP, 0), [lower])


def make_trunk(person: Person) -> tuple[Solid, Solid]:
    """Above the waist, and below it."""
    waist, chest = 0.225 * person.belly, 0.25 * person.shoulders
    ribs = max(0.245 * person.belly, 0.97 * chest)
    profile = [(0.85 * waist, 0.68), (waist, 0.78), (ribs, 0.92), (chest, 1.06), (0.8 * chest, 1.15), (0.08, 1.22)]
    torso = lathe(person.tunic, 14, profile, 180, False).graded(0.18, 0.48).scaled(1, 1, DEPTH)
    flare = waist + 0.03 + 0.3 * (0.74 - person.hem)
    folds = [(flare - 0.006, person.hem + 0.04), ((flare + waist) / 2 + 0.02, (person.hem + 0.76) / 2), (waist, 0.74)]
    skirt = lathe(person.skirt or person.tunic, 14, folds, 180, False).graded(0.5, 0.3)
    skirt += lathe(person.trousers, 14, [(0, person.hem + 0.08), (flare, person.hem)], has_ends=False).darker(0.5)
    skirt += lathe(person.trim, 14, [(flare, person.hem), (flare - 0.004, person.hem + 0.045)], 60, False)
    belt = lathe("beam", 14, [(waist, 0.7), (waist + 0.026, 0.705), (waist + 0.022, 0.785), (waist - 0.03, 0.79)], 50, False)
    buckle = block("gold", 0.1, 0.095, 0.04, 0.014).at(0, 0.697, (waist + 0.02) * 0.86)
    return torso + person.chest, join([(skirt + belt).scaled(1, 1, 0.87), buckle, person.hips])


def make_body(person: Person) -> Part:
    upper, lower = make_trunk(person)
    head = make_head(person.face)
    limbs = [head, *(make_arm(person, side) for side in SIDES)]
    if person.sheath is not None:
        limbs.append(Part("grip", pivot=(-person.build.arm_x, HAND, 0)))
    chest = Part("chest", bake_shade(upper, 0.2, False), WAIST, limbs)
    root = Part("hips", bake_shade(lower, 0.2, False), HIPS, [chest, *(make_leg(person, side) for side in SIDES)])
    for streamer in person.streamers:
        parent = next(part for part, _ in root.walk() if part.name == streamer.parent)
        parent.children.append(Part(streamer.name, streamer.solid, streamer.pivot))
    return root


def pose_person(person: Person, act: Act, share: float) -> Frame:
    spread = max(person.build.arm_x - ARM_X, 0.2 * (person.belly - 1))
    pose = nudge(act.motion(share), left=(spread, 0, 0), right=(-spread, 0, 0))
    frame = pose_figure(pose, person.build)
    frame["head"] = frame["head"] @ move(NECK) @ np.diag([*[person.head_size] * 3, 1]) @ move(-np.array(NECK))
    frame |= pose_face(pose, frame["head"])
    grip = np.array([-person.build.arm_x, HAND, 0])
    frame["grip"] = frame["hand_right"]
    if person.sheath is not None and not act.is_armed:
        frame["grip"] = frame["chest"] @ person.sheath @ move(-grip)
    frame["tool"] = frame["hand_right"] if act.uses_tool else frame["hand_right"] @ hide((grip[0], HAND, 0))
    return frame


def trail_streamers(person: Person, act: Act, share: float, frame_at: Callable[[float], Frame]) -> Frame:
    frame = frame_at(share)
    links: dict[str, tuple[str, float, float]] = {}  # For each piece: the bone at its chain's root, its lag and its lift.
    waves = max(round(act.seconds * (0.7 + 3 * act.breeze)), 1)
    for streamer in person.streamers:
        bone, lag, lift = links.get(streamer.parent, (streamer.parent, 0, 0))
        lag, lift = lag + streamer.lag, lift + streamer.lift
        links[streamer.name] = bone, lag, lift
        delay = lag / act.seconds
        before = (share - delay) % 1 if act.loops else max(share - delay * min(4 * (1 - share), 1), 0)
        wave = np.sin(2 * np.pi * (waves * share - 4 * lag))
        lagging = frame_at(before)[bone].copy()
        lagging[:3, 3] = apply(frame[streamer.parent], streamer.pivot)
        swing = turn("x", lift * act.breeze * (1 + 0.2 * wave) + 1.5 * (1 + wave))
        frame[streamer.name] = lagging @ swing @ move(-np.array(streamer.pivot))
    return frame


def stage(person: Person, acts: dict[str, Act], weapon: str = "") -> Model:
    def perform(act: Act) -> Clip:
        def frame_at(share: float) -> Frame:
            return trail_streamers(person, act, share, lambda moment: pose_person(person, act, moment))

        return Clip(act.seconds, frame_at, act.sounds, act.loops)

    model = Model(make_body(person), {name: perform(act) for name, act in acts.items()})
    if weapon:
        model.props["grip"] = f"gear/{weapon}"
    return resized(model, person.size)


def neckband(colour: str, thickness: float = 0.055) -> Solid:
    return hoop(colour, 0.165, thickness).turned("x", 8).at(0, 1.18, 0.01)
