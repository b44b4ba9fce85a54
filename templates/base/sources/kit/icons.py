"""Icons, drawn by Kiln's renderer from solids, and then outlined."""

import subprocess
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

from kit.actors import imported, make_room
from kit.model import Model, Part
from kit.palette import COLOURS, WASH
from kit.solid import Solid

SIDE = 128
FINENESS = 3  # They are drawn this much larger, for smooth edges.
INK = (38, 26, 36)
FILL = 0.9  # The share of an icon that its subject spans.


def fitted(solid: Solid) -> Solid:
    """Centred on the origin, as large as the icon allows."""
    points = solid.corners.reshape(-1, 3)
    middle = (points.min(0) + points.max(0)) / 2
    return solid.at(*-middle).sized(FILL / np.ptp(points, axis=0)[:2].max())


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
