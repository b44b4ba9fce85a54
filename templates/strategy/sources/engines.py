"""The catapult."""

import numpy as np

from kit import gear, props
from kit.model import Clip, Frame, Model, Part, hide
from kit.shading import bake_shade
from kit.shapes import beam, block, box, lathe, lump
from kit.solid import Solid, join
from kit.space import Floats, about, attitude, move, ramp, turn

WHEEL_RADIUS = 0.48
WHEELS = {
    f"wheel_{index}": (x, WHEEL_RADIUS, z)
    for index, (x, z) in enumerate(((0.86, 0.9), (-0.86, 0.9), (0.86, -0.9), (-0.86, -0.9)))
}
SKEIN, WINCH, CUP = (0, 0.66, 0.25), (0, 0.78, -1.25), (0, 2.62, 0.47)
COCKED, STOPPED = -72, 4  # The arm's lean.


def boulder() -> Solid:
    return lump("stone", 0.3, 3, 16, 0.12).softened(0.4).graded(0.15, 0.65)


def roller(colour: str, radius: float, length: float) -> Solid:
    return lathe(colour, 6, [(radius, -length / 2), (radius, length / 2)]).turned("z", 90)


def chassis() -> Solid:
    side = join(
        [
            block("wood", 0.24, 0.3, 2.9).at(0, 0.45, 0),
            block("wood", 0.22, 1.35, 0.24).at(0, 0.7, 0.52),
            beam("beam", (0, 0.7, 1.32), (0, 1.75, 0.58), 0.16),
            beam("beam", (0, 0.7, -0.35), (0, 1.4, 0.45), 0.13),
            *(box("iron", 0.27, 0.33, 0.1).at(0, 0.44, z) for z in (-0.55, 1.15)),
            gear.round_shield().sized(0.85).turned("y", 90).at(0.14, 1.1, 0.5),
        ]
    )
    ties = [box("beam", 1.3, 0.18, 0.22).at(0, 0.48, z) for z in (-0.75, 1.25)]
    apron = join(
        box("linen" if index == 1 else "player", 0.34, 1.2, 0.04).at(0.34 * (index - 1), 0, 0) for index in range(3)
    )
    stop = roller("wood", 0.13, 1.6).at(0, 1.85, 0.58) + roller("player", 0.21, 0.7).at(0, 1.85, 0.58)
    axles = [roller("iron", 0.07, 1.7).at(0, WHEEL_RADIUS, z) for z in (-0.9, 0.9)]
    return join(
        [
            side.at(0.6, 0, 0).paired(),
            *ties,
            *axles,
            stop,
            apron.turned("x", -34).at(0, 0.72, 1.38),
            roller("rope", 0.2, 1).at(*SKEIN),
        ]
    )


def make_parts() -> Part:
    bowl = lathe("iron", 8, [(0.16, -0.12), (0.36, 0.05), (0.38, 0.18), (0.31, 0.18), (0, -0.02)], 50).darker(-0.12)
    bindings = [box("rope", 0.24, 0.14, 0.24).at(0, y, 0.25) for y in (1.2, 2.05)]
    arm = join([beam("wood", (0, 0.45, 0.25), (0, 2.45, 0.25), 0.19), bowl.turned("x", 90).at(0, CUP[1], 0.28), *bindings])
    handles = join(beam("wood", (0.8, -0.3, 0), (0.8, 0.3, 0), 0.07).turned("x", 90 * index) for index in range(2)).paired()
    winch = join([roller("beam", 0.08, 1.7), roller("rope", 0.15, 0.5), handles])
    moving = [
        Part("arm", arm, SKEIN, [Part("stone", boulder().at(*CUP), CUP)]),
        Part("winch", winch.at(*WINCH), WINCH),
        *(Part(name, props.wheel(WHEEL_RADIUS, 0.17).at(*hub), hub) for name, hub in WHEELS.items()),
    ]
    return Part("chassis", bake_shade(chassis(), 0.35, True), children=moving)


def arrange(body: Floats, lean: float, rolled: float = 0, is_loaded: bool = True) -> Frame:
    """`rolled` is in degrees. The winch turns as the arm does."""
    arm = body @ about(SKEIN, turn("x", lean))
    frame = {name: body @ about(hub, turn("x", rolled)) for name, hub in WHEELS.items()}
    winch = body @ about(WINCH, turn("x", 6 * lean))
    return frame | {"chassis": body, "arm": arm, "winch": winch, "stone": arm if is_loaded else arm @ hide(CUP)}


def roll(share: float) -> Frame:
    jolt = np.sin(4 * np.pi * share)
    body = about((0, WHEEL_RADIUS, 0), attitude((0.9 * jolt, 0, 1.2 * np.sin(2 * np.pi * share))))
    return arrange(body, COCKED + 2.2 * np.cos(4 * np.pi * share), 360 * share)


def throw(share: float) -> Frame:
    """Strains, whips up at the middle, kicks its back wheels off the ground, and is wound down again."""
    since = max(share - 0.5, 0)
    lean = COCKED - 9 * ramp(0.05, 0.36, share) + (STOPPED - COCKED + 9) * np.clip((share - 0.455) / 0.045, 0, 1) ** 2
    lean += (COCKED - STOPPED) * ramp(0.66, 0.95, share) - 16 * abs(np.sin(55 * since)) * np.exp(-22 * since)
    kick = 17 * abs(np.sin(30 * since)) * np.exp(-16 * since)
    lurch = float(0.16 * ramp(0.48, 0.56, share) * ramp(0.9, 0.6, share))
    body = move((0, 0, lurch)) @ about((0, WHEEL_RADIUS, 0.9), turn("x", kick))
    return arrange(body, float(lean), float(np.degrees(lurch / WHEEL_RADIUS)), share < 0.5 or share > 0.95)


def collapse(share: float) -> Frame:
    """Its wheels fall off outwards, one after another, and it drops on to its belly."""
    drop = float(np.clip((share - 0.12) / 0.33, 0, 1) ** 2)
    bounce = 0.07 * np.sin(np.pi * ramp(0.45, 0.65, share))
    body = move((0, bounce - 0.4 * drop, 0)) @ attitude((4 * drop, 7 * drop, -7 * drop + 6 * np.sin(np.pi * drop)))
    frame = arrange(body, COCKED, is_loaded=False)
    snap = float(ramp(0, 0.2, share)), float(np.clip((share - 0.3) / 0.45, 0, 1) ** 2)
    frame["arm"] = body @ about(SKEIN, attitude((COCKED + 60 * snap[0] - 12 * snap[1], 0, 68 * snap[1])))
    frame["stone"] = frame["arm"] @ hide(CUP)
    for index, (name, (x, _, z)) in enumerate(WHEELS.items()):
        over = float(np.clip((share - 0.08 * index) / 0.45, 0, 1) ** 2)
        frame[name] = move((0.15 * x * over, 0.1 * over, 0.2 * z * over)) @ about(
            (x, 0, z), turn("z", -np.sign(x) * 86 * over)
        )
    return frame


def catapult(speed: float = 2.1) -> Model:
    clips = {
        "idle": Clip(0.1, lambda share: arrange(np.eye(4), COCKED)),
        "walk": Clip(2 * np.pi * WHEEL_RADIUS / speed, roll),
        "attack": Clip(3, throw, {0.46: "catapult"}),
        "death": Clip(1.4, collapse, {0.05: "collapse"}),
    }
    return Model(make_parts(), clips)
