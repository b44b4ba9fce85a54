"""make.py KILN: makes all of this template's art anew, and imports the models with that `kiln`."""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from effects import make_effect_models, write_particles
from fort import dummy, make_fort
from gatehouse import write_gatehouse
from gltf import Model, write_glb
from ground import Ground, make_grounds, make_normal_map
from island import write_map
from models import make_models
from outpost import write_outpost, write_shrine
from pixels import write_glade, write_pixel_art
from shapes import Floats
from soldiers import make_soldiers
from sounds import write_sounds
from stamps import write_stamps

TEMPLATE = Path(__file__).resolve().parent.parent


def make_folder(path: str) -> Path:
    (TEMPLATE / path).mkdir(parents=True, exist_ok=True)
    return TEMPLATE / path


def write_texture(file: str, image: Floats) -> None:
    Image.fromarray(image.round().astype(np.uint8)).save(make_folder("art/textures/terrain") / file)


def write_ground(name: str, ground: Ground) -> None:
    write_texture(f"{name}.png", ground.colours)
    lines = ["<textures>", f'  <texture name="baseTex" file="{name}.png"/>']
    if ground.relief is not None:
        write_texture(f"{name}_normal.png", make_normal_map(ground.relief, ground.metres))
        lines.append(f'  <texture name="normTex" file="{name}_normal.png"/>')
    lines.append("</textures>")

    regular = ' regular="true"' if ground.is_regular else ""
    lines.append(f'<props size="{ground.metres}" angle="20"{regular}/>')
    if ground.material is not None:
        lines.append(f"<material>{ground.material}.xml</material>")
    if ground.grass is not None:
        lines.append(f"<grass {ground.grass}/>")
    body = "".join(f"  {line}\n" for line in lines)
    text = f'<?xml version="1.0" encoding="UTF-8"?>\n<terrain>\n{body}</terrain>\n'
    (make_folder("art/terrains") / f"{name}.xml").write_text(text)


def write_grounds() -> None:
    for name, ground in make_grounds().items():
        write_ground(name, ground)


def import_models(kiln: str, models: dict[str, Model], mod: Path = TEMPLATE) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for name, model in models.items():
            write_glb(Path(scratch, f"{name}.glb"), model)
        subprocess.run([kiln, "import", mod, *sorted(Path(scratch).iterdir())], check=True)


if __name__ == "__main__":
    write_grounds()
    write_stamps(TEMPLATE.parent / "base/art/stamps")
    write_sounds(make_folder("audio"))
    write_map(make_folder("maps") / "island.xml")
    write_outpost(make_folder("maps") / "outpost.xml")
    write_shrine(make_folder("maps") / "shrine.xml")
    write_gatehouse(make_folder("maps") / "gatehouse.xml")
    write_particles(make_folder("art/textures/particles"))
    write_pixel_art(make_folder("art/textures/pixel"))
    write_glade(make_folder("maps") / "glade.xml")
    import_models(sys.argv[1], make_models() | make_soldiers() | make_fort() | make_effect_models())
    import_models(sys.argv[1], {"dummy": dummy()}, TEMPLATE.parent / "base")
    subprocess.run(
        [
            sys.argv[1],
            "render",
            TEMPLATE,
            "maps/island.xml",
            "--size",
            "720x300",
            "--camera",
            "52,17,22,16,21",
            "-o",
            TEMPLATE / "sources/preview.png",
        ],
        check=True,
    )
