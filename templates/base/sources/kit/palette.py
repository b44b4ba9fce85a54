"""The one palette. A vertex picks a colour by its U, and by its V a shade: 0 is sunlit, and 1 is deep shadow."""

import numpy as np
from numpy.typing import NDArray

# The highlight, the colour itself and its shadow. Highlights lean to yellow, and shadows to violet or blue.
COLOURS = {
    "leaf": "a8cc50 5c9c38 1c4c3c",
    "lime": "d4de6c 9cbc44 40703a",
    "pine": "7dbb68 35855a 153f42",
    "autumn": "ffd45e ec9433 963f2a",
    "moss": "94ae58 6c8e44 3c5638",
    "bark": "b08858 825c3e 3c2a2c",
    "birch": "fffdf2 e6e0d0 8a8590",
    "wood": "e0ad6c b57c48 5c382e",
    "beam": "a8744a 7c5136 38252a",
    "sapwood": "ffe9b4 ebc688 9c6d48",
    "plaster": "fff4d8 ffe8b8 d0a484",
    "thatch": "fbe08a dcae54 83552e",
    "tile": "eb9468 c65c42 682a34",
    "stone": "e2d8c2 b8afa0 625c6c",
    "slate": "9aa0ac 6c7284 2f3148",
    "sandstone": "ecdcb8 c4ad8a 6e5c58",
    "earth": "b98f5e 8f6844 47302c",
    "coal": "5c5663 36323f 17151f",
    "steel": "eef4f8 a8b6c6 4c587a",
    "iron": "8f96a4 565c6c 232436",
    "gold": "fff6a8 ffc933 b8621c",
    "leather": "c08450 8d5634 43262a",
    "linen": "fffef6 f0e6d0 9a8f98",
    "rope": "f0d9a0 cdaa6c 77583c",
    "skin": "ffe2c0 f7bb90 b56a5c",
    "blush": "ffbfa0 f29680 b0564f",
    "hair": "a4643a 6e3c26 301a1e",
    "ginger": "f9a850 d8692c 762c22",
    "red": "ff8266 dc3d3a 731d38",
    "petal": "ffc2d4 f478a0 993c78",
    "violet": "cdb4ff 9478e0 483c94",
    "glass": "e4ffff 78d2ec 2c62ac",
    "water": "8fdce8 3f93c4 1d3f78",
    "glow": "fffbd0 ffd977 e88a34",
    "teal": "7cd0b4 37907f 1a4250",
    "cloth": "a89a84 73675e 352e3a",
    "rock": "c4beb0 96949a 4a4c64",
    "royal": "86b4fa 3f72d8 222c74",
    # The owner's colour multiplies these two. Roofs take it paler than clothes do.
    "player": "ffffff f2f2f2 70708a",
    "player_roof": "fff6e4 d8d2d0 54526c",
}
# How much of the owner's colour is washed out, at the same three shades.
WASH = {"player": (0.26, 0.08, 0.02), "player_roof": (0.36, 0.17, 0.08)}
PLAIN_SHADE = 0.38
SWATCH_PIXELS = 16
N_SWATCHES = 64


def rgb(name: str, shade: float = PLAIN_SHADE) -> tuple[int, int, int]:
    stops = np.array([list(bytes.fromhex(code)) for code in COLOURS[name].split()])
    red, green, blue = (round(float(np.interp(shade, (0, PLAIN_SHADE, 1), channel))) for channel in stops.T)
    return red, green, blue


def paint_palette() -> NDArray[np.uint8]:
    """Each swatch is square, so that the small mipmaps that a steep gradient selects do not mix it with its neighbours."""
    image = np.full((SWATCH_PIXELS, N_SWATCHES * SWATCH_PIXELS, 4), 255, np.uint8)
    for index, name in enumerate(COLOURS):
        for row, shade in enumerate(np.linspace(0, 1, SWATCH_PIXELS)):
            alpha = np.interp(shade, (0, PLAIN_SHADE, 1), WASH.get(name, (1, 1, 1)))
            image[row, index * SWATCH_PIXELS : (index + 1) * SWATCH_PIXELS] = (*rgb(name, shade), round(255 * float(alpha)))
    return image
