"""Icons, drawn by Kiln's renderer from solids, and then outlined."""

import subprocess
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

from kit.actors import imported, make_room
from kit.model import Model, Part
from kit.palette import COLOURS, WASH
from kit.shapes import ball, lathe, loft, plaque
from kit.solid import Solid, join
from kit.space import Floats

SIDE = 128
FINENESS = 3  # They are drawn this much larger, for smooth edges.
INK = (38, 26, 36)
FILL = 0.9  # The share of an icon that its subject spans.


def fitted(solid: Solid) -> Solid:
    """Centred on the origin, as large as the icon allows."""
    points = solid.corners.reshape(-1, 3)
    middle = (points.min(0) + points.max(0)) / 2
    return solid.at(*-middle).sized(FILL / np.ptp(points, axis=0)[:2].max())


def from_above(solid: Solid, yaw: float = -28, pitch: float = 22) -> Solid:
    return solid.turned("y", yaw).turned("x", pitch)


def bust(colour: str) -> Solid:
    shoulders = lathe(colour, 10, [(0.5, 0), (0.48, 0.3), (0.34, 0.52), (0, 0.6)]).scaled(1, 1, 0.7)
    hair = ball("hair", 0.335, 10, 6).at(0, 0.9, -0.06)
    eyes = ball("coal", 0.04, 6, 4).scaled(1, 1.4, 0.6).at(0.11, 0.82, 0.3).paired()
    return join([shoulders, ball("skin", 0.32, 10, 6).at(0, 0.82, 0), hair, eyes])


def heart() -> Solid:
    angles = np.linspace(0, -2 * np.pi, 24, endpoint=False)
    outline = np.stack(
        [16 * np.sin(angles) ** 3, 13 * np.cos(angles) - 5 * np.cos(2 * angles) - 2 * np.cos(3 * angles), 0 * angles], 1
    )
    return cushion("red", outline / 16)


def cushion(colour: str, outline: Floats) -> Solid:
    """Domed, over an anticlockwise outline around the origin."""
    rings = np.array([outline * np.cos(angle) + (0, 0, 0.5 * np.sin(angle)) for angle in np.linspace(0, np.pi / 2, 5)])
    return loft(colour, rings, has_ends=False).softened().graded(0.1, 0.6)


def coins() -> Solid:
    coin = lathe("gold", 14, [(0.5, 0), (0.5, 0.15), (0.42, 0.17), (0.38, 0.12)], 30).graded(0.15, 0.6)
    stacks = [
        coin.at(x + 0.04 * np.sin(3 * level), 0.17 * level, z)
        for x, z, count in ((-0.4, -0.3, 6), (0.55, -0.2, 4))
        for level in range(count)
    ]
    stamp = plaque("gold", [(0, -0.27), (0.2, 0), (0, 0.27), (-0.2, 0)], 0.07, 0.08).at(0, 0, 0.12).darker(0.2)
    return join([*stacks, (coin.turned("x", 90) + stamp).turned("x", -22).at(0, 0.38, 0.6)])


def crossed(solid: Solid, middle: float, lean: float = 42) -> Solid:
    one = solid.at(0, -middle, 0).turned("z", lean)
    return one + one.scaled(-1, 1, 1).at(0, 0, 0.09)


def outlined(picture: Image.Image, pixels: float) -> Image.Image:
    spread = picture.getchannel("A").filter(ImageFilter.GaussianBlur(pixels / 1.6))
    ink = Image.new("RGBA", picture.size, INK)
    ink.putalpha(spread.point(lambda alpha: min(max(24 * (alpha - 8), 0), 255)))
    return Image.alpha_composite(ink, picture)


def draw_solids(kiln: str, solids: dict[str, Solid], side: int) -> dict[str, Image.Image]:
    """Each is seen from +Z, in the square metre around the origin. What would take an owner's colour is blue."""
    owned = [list(COLOURS).index(colour) for colour in WASH]
    models = {
        name: Model(
            Part("body", solid.painted("royal", np.isin(solid.swatches, owned)).sized(4).turned("x", -25).at(0, 4, 0))
        )
        for name, solid in solids.items()
    }
    pictures = {}
    with imported(kiln, models) as project:
        for name in solids:
            view = ["--camera", "0,8.226,-9.063,0,25,4", "--size", f"{side}x{side}", "--effects", "-bloom,-detail-levels"]
            subprocess.run(
                [kiln, "render", project, f"art/actors/{name}.xml", *view, "-o", project / "icon.png"], check=True
            )
            pictures[name] = Image.open(project / "icon.png").convert("RGBA")
    return pictures


def write_icons(kiln: str, folder: Path, solids: dict[str, Solid]) -> None:
    for name, picture in draw_solids(kiln, solids, SIDE * FINENESS).items():
        outlined(picture, 2.6 * FINENESS).resize((SIDE, SIDE), Image.LANCZOS).save(
            make_room(folder / f"{name}.png"), optimize=True
        )
