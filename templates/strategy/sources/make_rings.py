"""make_rings.py KILN: the rings under selected units. They are decals, so that a unit stands in front of its ring."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageColor

ART = Path(__file__).resolve().parent.parent / "art"
SIDE = 128
COLOURS = {"own": "#ffffff", "enemy": "#ff4a38", "neutral": "#ffd84a"}

# At a scale of 1, the ring's radius is a metre.
ACTOR = """<?xml version="1.0" encoding="UTF-8"?>
<actor version="1">
  <group>
    <variant>
      <decal width="2.4" depth="2.4"/>
      <textures>
        <texture name="baseTex" file="{texture}"/>
      </textures>
    </variant>
  </group>
</actor>
"""


def draw_ring(colour: str) -> Image.Image:
    """A bright band around a faint disc."""
    steps = np.linspace(-1.2, 1.2, SIDE)
    radius = np.hypot(*np.meshgrid(steps, steps))
    pixels = np.zeros((SIDE, SIDE, 4), np.uint8)
    pixels[..., :3] = ImageColor.getrgb(colour)
    pixels[..., 3] = np.interp(radius, [0.3, 0.86, 0.9, 1.08, 1.12], [0, 70, 255, 255, 0]).round()
    return Image.fromarray(pixels)


if __name__ == "__main__":
    (ART / "actors/marks").mkdir(exist_ok=True)
    for name, colour in COLOURS.items():
        draw_ring(colour).save(ART / f"textures/skins/ring_{name}.png", optimize=True)
        (ART / f"actors/marks/ring_{name}.xml").write_text(ACTOR.format(texture=f"ring_{name}.png"))
