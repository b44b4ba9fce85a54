"""make.py KILN: makes all of this template's art anew, and imports the models with that `kiln`."""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from fort import make_fort
from gltf import Model, write_glb
from ground import make_textures
from island import write_map
from models import make_models
from outpost import write_outpost, write_shrine
from soldiers import make_soldiers
from sounds import write_sounds

TEMPLATE = Path(__file__).resolve().parent.parent

GROUND_TYPE = """<?xml version="1.0" encoding="UTF-8"?>
<terrain>
  <textures>
    <texture name="baseTex" file="{name}.png"/>
  </textures>
  <props size="{metres}" angle="20"/>
</terrain>
"""


def make_folder(path: str) -> Path:
    (TEMPLATE / path).mkdir(parents=True, exist_ok=True)
    return TEMPLATE / path


def write_ground() -> None:
    for name, (image, metres) in make_textures().items():
        Image.fromarray(image.round().astype(np.uint8)).save(make_folder("art/textures/terrain") / f"{name}.png")
        (make_folder("art/terrains") / f"{name}.xml").write_text(GROUND_TYPE.format(name=name, metres=metres))


def import_models(kiln: str, models: dict[str, Model]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for name, model in models.items():
            write_glb(Path(scratch, f"{name}.glb"), model)
        subprocess.run([kiln, "import", TEMPLATE, *sorted(Path(scratch).iterdir())], check=True)


if __name__ == "__main__":
    write_ground()
    write_sounds(make_folder("audio"))
    write_map(make_folder("maps") / "island.xml")
    write_outpost(make_folder("maps") / "outpost.xml")
    write_shrine(make_folder("maps") / "shrine.xml")
    import_models(sys.argv[1], make_models() | make_soldiers() | make_fort())
    subprocess.run([sys.argv[1], "render", TEMPLATE, "maps/island.xml", "--size", "720x300",
                    "--camera", "52,17,22,16,21", "-o", TEMPLATE / "sources/preview.png"], check=True)
