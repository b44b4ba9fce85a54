"""make.py KILN: makes Hearthhold's models and grounds anew, and imports the models with that `kiln`."""

import sys
from pathlib import Path

from kit import people, props
from kit.actors import write_actors
from kit.grounds import GROUNDS, write_grounds
from kit.model import Model
from kit.particles import write_particles

from engines import catapult
from scenery import make_nature, make_props
from sites import foundation, rubble
from structures import PLOTS, make_structures

TEMPLATE = Path(__file__).resolve().parent.parent


def make_actors() -> dict[str, list[Model]]:
    structures = make_structures() | {"rally_flag": [props.flag(2.6)]}
    for name, plot in PLOTS.items():
        structures |= {f"foundation_{name}": [foundation(plot)], f"rubble_{name}": [rubble(plot)]}
    units = {maker.__name__: [maker()] for maker in (people.worker, people.spearman, people.archer, catapult)}
    folders = {"units": units, "structures": structures, "nature": make_nature(), "props": make_props()}
    return {f"{folder}/{name}": variants for folder, actors in folders.items() for name, variants in actors.items()}


if __name__ == "__main__":
    write_grounds(TEMPLATE, list(GROUNDS))
    write_particles(TEMPLATE, ["smoke", "flame", "chips"])
    write_actors(sys.argv[1], TEMPLATE, make_actors())
