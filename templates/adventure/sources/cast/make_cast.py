"""make_cast.py KILN: makes Lanternfall's people, creatures, items, effects and icons anew."""

import sys
from pathlib import Path

from kit.actors import write_actors

from bursts import write_effects
from folk import make_people
from weapons import make_weapons

TEMPLATE = Path(__file__).resolve().parents[2]

if __name__ == "__main__":
    kiln = sys.argv[1]
    folders = {"people": make_people(), "gear": make_weapons()}
    actors = {f"{folder}/{name}": variants for folder, models in folders.items() for name, variants in models.items()}
    write_actors(kiln, TEMPLATE, actors)
    write_effects(TEMPLATE)
