"""Who and what is in each map besides its scenery."""

from kit.scenario import Entity


def populate(map_name: str, spots: dict[str, Entity]) -> list[Entity]:
    """`map_name` is "village", "house" or "cave", and `spots` holds that map's named entities."""
    return []
