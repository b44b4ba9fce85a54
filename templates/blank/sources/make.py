"""make.py KILN: makes all of this template's art anew, and imports the models with that `kiln`."""

import sys
from pathlib import Path

from kit.actors import replace_models
from kit.grounds import write_grounds
from kit.particles import write_particles
from kit.preview import write_preview

from fort import make_fort
from gatehouse import write_gatehouse
from island import write_map
from models import make_models
from outpost import write_outpost, write_shrine
from pixels import write_glade, write_pixel_art
from sounds import write_sounds

TEMPLATE = Path(__file__).resolve().parent.parent


def write_maps(folder: Path) -> None:
    write_map(folder / "island.xml")
    write_outpost(folder / "outpost.xml")
    write_shrine(folder / "shrine.xml")
    write_gatehouse(folder / "gatehouse.xml")
    write_glade(folder / "glade.xml")


if __name__ == "__main__":
    kiln = sys.argv[1]
    write_grounds(TEMPLATE, ["grass", "meadow", "dirt", "sand", "rock", "cobbles", "snow"])
    write_particles(TEMPLATE, ["smoke", "flame"])
    write_pixel_art(TEMPLATE / "art/textures/pixel")
    write_sounds(TEMPLATE / "audio")
    write_maps(TEMPLATE / "maps")
    replace_models(kiln, TEMPLATE, make_models() | make_fort(), samples=("hero", "well"))
    write_preview(kiln, TEMPLATE, "maps/island.xml", "--camera", "52,17,22,16,21")
