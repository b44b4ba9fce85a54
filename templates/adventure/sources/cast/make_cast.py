"""make_cast.py KILN: makes Lanternfall's people, creatures, items, effects and icons anew."""

import sys
from pathlib import Path

from kit.actors import write_actors
from kit.model import Model

import critters
from bursts import write_effects
from folk import make_people
from golem import golem
from loot import make_items
from pictures import SITTINGS, write_pictures
from weapons import make_weapons
from wolf import wolf

TEMPLATE = Path(__file__).resolve().parents[2]


def make_creatures() -> dict[str, list[Model]]:
    return {
        "wolf": [wolf()],
        "golem": [golem()],
        "slime": [critters.slime()],
        "hen": [critters.hen("linen"), critters.hen("ginger")],
        "rabbit": [critters.rabbit("sandstone"), critters.rabbit("wood")],
        "bird": [critters.bird()],
    }


if __name__ == "__main__":
    kiln = sys.argv[1]
    people, creatures = make_people(), make_creatures()
    folders = {"people": people, "creatures": creatures, "gear": make_weapons(), "items": make_items()}
    actors = {f"{folder}/{name}": variants for folder, models in folders.items() for name, variants in models.items()}
    write_actors(kiln, TEMPLATE, actors)
    write_effects(TEMPLATE)
    sitters = {name: variants[0] for name, variants in people.items()} | {name: creatures[name][0] for name in SITTINGS}
    sitters |= {villager.name: villager for villager in people["villager"][1:]}
    write_pictures(kiln, TEMPLATE / "art/textures/ui", sitters)
