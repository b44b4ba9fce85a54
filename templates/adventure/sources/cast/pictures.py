"""What Lanternfall's icons, portraits and logo show."""

from pathlib import Path

import numpy as np
from PIL import Image

from kit import gear
from kit.actors import make_room
from kit.icons import bust, coins, crossed, draw_solids, fitted, from_above, outlined, write_icons
from kit.logo import write_game_icon, write_logo
from kit.model import Model
from kit.shapes import beam, block, lathe, plaque, tube
from kit.solid import Solid, join
from kit.space import Floats, Vector

import loot
import weapons
from forms import dyed, egg, hoop, star, strip

PORTRAIT_SIDE, FINENESS = 192, 3
FORWARDS = (0, 0, 1)

# The middle of each creature's portrait, how many metres it spans, and how far the sitter is turned.
SITTINGS: dict[str, tuple[Vector, float, float]] = {
    "wolf": ((0, 1, 0.5), 0.9, 24),
    "golem": ((0, 2.66, 0.5), 1.4, 12),
    "slime": ((0, 0.46, 0), 1.3, 10),
}


def flat(weapon: Solid) -> Solid:
    return weapon.turned("y", 90).scaled(1.35, 1, 1)


def jerkin(colour: str) -> Solid:
    profile = [(0.42, 0), (0.36, 0.26), (0.4, 0.55), (0.42, 0.76), (0.2, 0.92), (0.16, 0.9), (0, 0.8)]
    cloth = dyed(
        lathe(colour, 14, profile, 70).graded(0.15, 0.55), "coal", lambda x, y, z: (np.hypot(x, z) < 0.15) & (y > 0.5)
    )
    belt = lathe("beam", 14, [(0.4, 0.17), (0.385, 0.3)]).darker(0.2)
    return (cloth + belt).scaled(1, 1, 0.6) + block("gold", 0.16, 0.16, 0.05, 0.02).at(0, 0.155, 0.24)


def leather_vest() -> Solid:
    laces = join(beam("rope", (-0.08, y, 0.255), (0.08, y + 0.1, 0.255), 0.025).paired() for y in (0.38, 0.51, 0.64))
    return jerkin("leather") + laces + egg("wood", 0.17, 0.08, 0.17).turned("z", -28).at(0.36, 0.82, 0).paired()


def mail_shirt() -> Solid:
    link = hoop("steel", 0.042, 0.014, 6).turned("x", 78).darker(-0.1)
    links = [
        link.at(0, height, 0.4).turned("y", yaw + 7 * (row % 2)).scaled(1, 1, 0.62)
        for row, height in enumerate((0.04, 0.11, 0.36, 0.44, 0.52, 0.6, 0.68, 0.75))
        for yaw in range(-77, 75, 14)
    ]
    sleeves = tube("steel", 8, [(0.28, 0.76, 0), (0.58, 0.52, 0)], (0.16, 0.15)).darker(0.15).paired()
    return join([jerkin("iron"), *links, sleeves, hoop("gold", 0.19, 0.03).scaled(1, 1, 0.7).at(0, 0.91, 0)])


def flame() -> Solid:
    def waver(points: Floats) -> Floats:
        heights = points[..., 1:2]
        result: Floats = points + (0.09 * np.sin(7 * heights) * heights) * (1, 0, 0)
        return result

    def tongue(colour: str, size: float, lean: float) -> Solid:
        profile = [(0, 0), (0.2, 0.05), (0.33, 0.2), (0.34, 0.36), (0.24, 0.58), (0.1, 0.8), (0, 1.05)]
        shape = lathe(colour, 10, profile, 180).graded(0.1, 0.4).scaled(1, 1, 0.3)
        return shape.bent(waver).sized(size).turned("z", lean)

    outer = tongue("red", 1, 0) + tongue("red", 0.7, -26).at(0.06, 0.04, 0).paired()
    return join([outer, tongue("autumn", 0.76, 3).at(0, 0.03, 0.12), tongue("glow", 0.46, -3).at(0, 0.05, 0.24)])


def cleave() -> Solid:
    angles = np.radians(np.linspace(175, 5, 12))
    path = np.stack([0.75 * np.cos(angles), 0.66 * np.sin(angles), 0 * angles - 0.1], axis=1)
    sweep = strip("glass", path, list(np.linspace(0, 0.17, 12)), 0.02, FORWARDS).graded(0, 0.3)
    return sweep.turned("z", 28) + flat(weapons.iron_sword()).sized(1.25).turned("z", -52).at(-0.2, -0.26, 0.1)


def taunt() -> Solid:
    face = [
        egg("red", 0.5, 0.48, 0.2, 14),
        block("coal", 0.3, 0.075, 0.06, 0.02).turned("z", 24).at(0.2, 0.13, 0.18).paired(),
        egg("linen", 0.085, 0.07, 0.04).at(0.19, 0.06, 0.18).paired(),
        egg("coal", 0.04, 0.045, 0.03).at(0.17, 0.06, 0.21).paired(),
        egg("coal", 0.22, 0.14, 0.05).at(0, -0.21, 0.16),
        block("linen", 0.28, 0.06, 0.04, 0.015).at(0, -0.16, 0.2),
    ]
    shouts = [beam("gold", (0, 0.56, 0), (0, 0.76, 0), 0.08).turned("z", lean) for lean in (-24, -48, 24, 48)]
    return join(face + shouts)


def heal() -> Solid:
    bar = block("leaf", 0.32, 0.92, 0.2, 0.06).at(0, -0.46, 0)
    sparkles = star("linen", 4, 0.2, 0.06, 0.04).at(0.36, 0.36, 0.2) + star("linen", 4, 0.13, 0.04, 0.03).at(
        -0.36, -0.34, 0.2
    )
    return (bar + bar.turned("z", 90)).graded(-0.05, 0.45) + sparkles


def flee() -> Solid:
    boot = lathe("leather", 10, [(0.17, 0.1), (0.18, 0.5), (0.23, 0.52), (0.24, 0.68), (0, 0.66)], 50)
    boot += egg("leather", 0.36, 0.15, 0.18, 10).at(0.17, 0.13, 0) + block("beam", 0.72, 0.07, 0.36, 0.03).at(0.17, 0, 0)
    gusts = [
        beam("linen", (-0.3, y, 0), (-0.3 - length, y, 0), 0.06) for y, length in ((0.12, 0.3), (0.32, 0.42), (0.52, 0.26))
    ]
    return boot.turned("z", -18).at(0, 0.08, 0) + join(gusts)


def journal() -> Solid:
    covers = [block("tile", 0.74, 0.96, 0.05, 0.02).at(0, 0, z) for z in (-0.1, 0.1)]
    spine = lathe("tile", 8, [(0.125, 0), (0.125, 0.96)]).scaled(0.6, 1, 1).at(-0.36, 0, 0).darker(0.12)
    corners = [
        plaque("gold", [(0.37, 0.78), (0.37, 0.96), (0.19, 0.96)], 0.02)
        .at(0, -0.48, 0)
        .scaled(1, side, 1)
        .at(0, 0.48, 0.125)
        for side in (1, -1)
    ]
    ribbon = plaque("teal", [(0.06, -0.16), (0.18, -0.1), (0.18, 0.05), (0.06, 0.05)], 0.02)
    pages = block("linen", 0.68, 0.89, 0.16, 0.01).at(0, 0.035, 0)
    return join([*covers, spine, *corners, ribbon, pages, star("gold", 4, 0.24, 0.09, 0.04).at(0.02, 0.48, 0.13)])


def bag() -> Solid:
    flap = block("wood", 0.84, 0.36, 0.44, 0.1).at(0, 0.4, 0.01)
    straps = block("beam", 0.1, 0.5, 0.47, 0.03).at(0.22, 0.27, 0.015) + block("gold", 0.15, 0.12, 0.05, 0.02).at(
        0.22, 0.33, 0.25
    )
    handle = hoop("beam", 0.2, 0.04).turned("x", 90).at(0, 0.74, 0)
    return join([block("leather", 0.8, 0.68, 0.4, 0.1), flap, straps.paired(), handle])


def lantern() -> Solid:
    glass = lathe("glow", 6, [(0.2, 0.14), (0.29, 0.66)], 0, False).graded(0.15, -0.1)
    bars = beam("iron", (0, 0.12, 0.205), (0, 0.68, 0.3), 0.04).turned("y", 30).around(6)
    roof = lathe("teal", 6, [(0.33, 0.65), (0.39, 0.69), (0.2, 0.8), (0.09, 0.94), (0, 0.95)], 20)
    foot = lathe("iron", 6, [(0.24, 0), (0.17, 0.07), (0.26, 0.12), (0.24, 0.17)], 20)
    ring = hoop("gold", 0.085, 0.024).turned("x", 90).at(0, 1.03, 0) + egg("gold", 0.08, 0.04, 0.08).at(0, 0.95, 0)
    return join([glass, bars, roof, foot, ring, flame().sized(0.36).at(0, 0.19, 0.25)])


def make_icons() -> dict[str, Solid]:
    sword, shield = flat(weapons.iron_sword()), gear.heater_shield("royal")
    friends = bust("royal").sized(0.86).at(-0.56, 0.2, -0.5) + bust("teal").sized(0.86).at(0.56, 0.2, -0.5)
    icons = {
        "potion": from_above(loot.potion(), 0, 10).turned("z", -12),
        "ether": from_above(loot.ether(), 0, 10).turned("z", -12),
        "feather": loot.plume().turned("z", -48),
        "coins": from_above(coins(), 0, 22),
        "moonleaf": from_above(loot.moonleaf(), 0, 24),
        "emberstone": from_above(loot.emberstone(), 0, 8).turned("z", -14),
        "key": loot.key().turned("z", 42),
        "locket": loot.locket(),
        "iron_sword": sword.turned("z", -45),
        "ember_sword": flat(weapons.ember_sword()).turned("z", -45),
        "leather_vest": from_above(leather_vest(), -10, 10),
        "mail_shirt": from_above(mail_shirt(), -10, 10),
        "charm": loot.charm(),
        "attack": crossed(sword, 0.32),
        "guard": shield.turned("y", -12),
        "flee": flee(),
        "cleave": cleave(),
        "bash": star("autumn", 8, 0.5, 0.27, 0.05).darker(-0.2).at(0.2, 0.12, -0.3)
        + shield.turned("y", 32).turned("z", -16),
        "taunt": taunt(),
        "heal": heal(),
        "fire": flame(),
        "journal": from_above(journal(), -24, 14).turned("z", 8),
        "bag": from_above(bag(), -18, 12),
        "party": friends + bust("leaf"),
    }
    return {name: fitted(solid) for name, solid in icons.items()}


def sit(name: str, model: Model) -> Solid:
    """Head and shoulders, in the square metre around the origin."""
    figure = model.posed("idle", 0)
    if name in SITTINGS:
        middle, span, yaw = SITTINGS[name]
    else:
        head = next(part for part, _ in model.root.walk() if part.name == "head")
        corners = head.solid.placed(model.clips["idle"].frame_at(0)["head"]).corners.reshape(-1, 3)
        span = max(1.36 * float(np.ptp(corners[:, 1])), 0.98 * float(np.ptp(corners[:, 0])))
        middle, yaw = (0, corners[:, 1].max() - 0.46 * span, float(np.median(corners[:, 2]))), 14
    return from_above(figure.at(*-np.array(middle)), yaw, 4).sized(1 / span)


def write_pictures(kiln: str, folder: Path, sitters: dict[str, Model]) -> None:
    write_icons(kiln, folder / "icons", make_icons())
    portraits = draw_solids(kiln, {name: sit(name, model) for name, model in sitters.items()}, PORTRAIT_SIDE * FINENESS)
    for name, picture in portraits.items():
        portrait = outlined(picture, 2.2 * FINENESS).resize((PORTRAIT_SIDE, PORTRAIT_SIDE), Image.LANCZOS)
        portrait.save(make_room(folder / f"portraits/{name}.png"), optimize=True)

    lamp = from_above(lantern(), 0, 6)
    rays = [
        star("gold", 4, size, 0.3 * size, 0.03).at(x, y, 0)
        for x, y, size in ((0.56, 0.62, 0.13), (0.8, 0.34, 0.08), (0.5, 0.2, 0.06))
    ]
    crest = fitted(lamp + join(rays).paired()).sized(0.74)
    pictures = draw_solids(kiln, {"crest": crest, "emblem": fitted(lamp)}, 1100)
    write_logo(folder / "logo.png", "Lanternfall", pictures["crest"])
    write_game_icon(folder / "icon.png", pictures["emblem"])
