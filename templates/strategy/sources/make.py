"""make.py KILN: makes Hearthhold's models, grounds and icons anew, and imports the models with that `kiln`."""

import sys
from pathlib import Path

from kit import people, props
from kit.actors import write_actors, write_decal
from kit.grounds import GROUNDS, dirt, write_grounds, write_patch, write_shadow
from kit.icons import draw_solids, write_icons
from kit.logo import write_game_icon, write_logo
from kit.model import Model
from kit.particles import write_particles
from kit.preview import write_preview

from emblems import make_crest, make_emblems, make_game_emblem
from engines import catapult
from scenery import make_nature, make_props
from sites import foundation, rubble
from structures import PLOTS, make_structures

TEMPLATE = Path(__file__).resolve().parent.parent


def make_actors() -> dict[str, list[Model]]:
    structures = make_structures() | {"rally_flag": [props.flag(2.6)]}
    for name, plot in PLOTS.items():
        structures |= {f"foundation_{name}": [foundation(plot)], f"rubble_{name}": [rubble(plot)]}
        for model in structures[name] + structures[f"foundation_{name}"]:
            model.props["root"] = f"decals/yard_{plot}"
        structures[f"rubble_{name}"][0].props["root"] = f"decals/ashes_{plot}"
    units = {maker.__name__: [maker()] for maker in (people.worker, people.spearman, people.archer, catapult)}
    nature = make_nature()
    for tree in nature["oak"] + nature["pine"] + nature["birch"]:
        tree.props["root"] = "decals/tree_shade"
    folders = {"units": units, "structures": structures, "nature": nature, "props": make_props()}
    return {f"{folder}/{name}": variants for folder, actors in folders.items() for name, variants in actors.items()}


def write_decals() -> None:
    """Trodden earth under each size of plot, and ashes for when its building has fallen."""
    write_shadow(TEMPLATE / "art/textures/skins/shade.png")
    write_decal(TEMPLATE, "decals/tree_shade", "shade.png", 4.4)
    for name, middle in (("yard", "5e4a3c"), ("ashes", "2c282c")):
        write_patch(TEMPLATE / f"art/textures/skins/{name}.png", dirt(), middle)
        for plot in PLOTS.values():
            write_decal(TEMPLATE, f"decals/{name}_{plot}", f"{name}.png", 1.2 * plot + 1.6)


if __name__ == "__main__":
    kiln = sys.argv[1]
    write_grounds(TEMPLATE, list(GROUNDS))
    write_particles(TEMPLATE, ["smoke", "flame", "chips"])
    write_decals()
    actors = make_actors()
    write_actors(kiln, TEMPLATE, actors)
    write_icons(kiln, TEMPLATE / "art/textures/ui/icons", make_emblems(actors))
    pictures = draw_solids(kiln, {"crest": make_crest(actors), "emblem": make_game_emblem(actors)}, 1100)
    write_logo(TEMPLATE / "art/textures/ui/logo.png", "Hearthhold", pictures["crest"])
    write_game_icon(TEMPLATE / "art/textures/ui/icon.png", pictures["emblem"])
    write_preview(kiln, TEMPLATE, "maps/title.xml")
