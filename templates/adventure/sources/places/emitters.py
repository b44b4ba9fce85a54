"""The flames, smoke and motes that scenery carries."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from kit.actors import write_xml
from kit.particles import write_particles

Ranges = dict[str, tuple[float, float]]
Curves = dict[str, dict[float, str]]


def describe(sheet: str, emission: float, ranges: Ranges, curves: Curves, wind: float = 0) -> Element:
    """Without a `sheet` they are dots of light. With no `emission` they take the light around them."""
    particles = Element("particles", version="1")
    if sheet:
        SubElement(particles, "texture").text = f"art/textures/particles/{sheet}.png"
        SubElement(particles, "sheet", columns="2", rows="2")
        ranges = {"frame": (0, 4)} | ranges
    else:
        SubElement(particles, "blend", mode="add")
    if emission:
        SubElement(particles, "emissive", strength=f"{emission:g}")
    if wind:
        SubElement(particles, "wind", value=f"{wind:g}")
    SubElement(particles, "start_full")
    for name, (low, high) in ranges.items():
        if low == high:
            SubElement(particles, "constant", name=name, value=f"{low:g}")
        else:
            SubElement(particles, "uniform", name=name, min=f"{low:g}", max=f"{high:g}")
    for name, keys in curves.items():
        curve = SubElement(particles, "curve", name=name)
        for share, value in keys.items():
            SubElement(curve, "key", at=f"{share:g}", value=value)
    return particles


def spread(radius: float) -> Ranges:
    return {"position.x": (-radius, radius), "position.z": (-radius, radius)}


def flames(size: float, rate: float) -> Element:
    ranges = spread(0.22 * size) | {
        "emissionrate": (rate, rate),
        "lifetime": (0.5, 0.85),
        "position.y": (0.3 * size, 0.3 * size),
        "velocity.y": (0.8 * size, 1.5 * size),
        "size": (0.8 * size, 1.1 * size),
        "angle": (-0.2, 0.2),
    }
    curves = {
        "size": {0: "0.7", 0.25: "1", 1: "0.25"},
        "color": {0: "1 0.95 0.6", 0.4: "1 0.68 0.2", 1: "0.8 0.2 0.05"},
        "opacity": {0: "0", 0.12: "0.95", 0.6: "0.7", 1: "0"},
    }
    return describe("flame", 1.8, ranges, curves)


def billows(size: float, rise: float, rate: float, radius: float, seconds: float) -> Element:
    ranges = spread(radius) | {
        "emissionrate": (rate, rate),
        "lifetime": (0.8 * seconds, seconds),
        "velocity.y": (0.8 * rise, rise),
        "size": (0.8 * size, size),
        "size.growthRate": (0.32, 0.32),
        "angle": (-3.14, 3.14),
        "velocity.angle": (-0.4, 0.4),
    }
    return describe("smoke", 0, ranges, {"opacity": {0: "0", 0.15: "0.5", 1: "0"}}, wind=0.22)


def motes(colour: str, radius: float, rate: float, rise: float) -> Element:
    ranges = spread(radius) | {
        "emissionrate": (rate, rate),
        "lifetime": (2.5, 4),
        "position.y": (0, 0.8),
        "velocity.y": (0.4 * rise, rise),
        "speed": (0.05, 0.2),
        "size": (0.07, 0.14),
    }
    return describe("", 3, ranges, {"color": {0: colour, 1: colour}})


def halo() -> Element:
    """It shows that the lantern shines on the low preset too, where its light does not."""
    ranges: Ranges = {"emissionrate": (1, 1), "lifetime": (2, 2), "velocity.y": (0, 0), "size": (7, 8)}
    return describe("", 1, ranges, {"color": {0: "1 0.6 0.2", 1: "1 0.6 0.2"}, "opacity": {0: "0", 0.5: "0.5", 1: "0"}})


def write_emitters(mod: Path) -> None:
    write_particles(mod, ["smoke", "flame"])
    emitters = {
        "torch_flames": flames(0.4, 12),
        "log_flames": flames(0.75, 18),
        "lantern_flames": flames(1.05, 26),
        "lantern_sparks": motes("1 0.7 0.25", 1.2, 14, 1.2),
        "lantern_halo": halo(),
        "chimney_wisps": billows(0.6, 0.9, 2, 0.05, 4.5),
        "fall_spray": billows(1, 0.5, 6, 0.9, 1.8),
        "spring_motes": motes("0.4 0.9 1", 0.9, 6, 0.5),
        "fireflies": motes("0.8 1 0.35", 4, 4, 0.2),
    }
    for name, particles in emitters.items():
        write_xml(mod / f"art/particles/{name}.xml", particles)
        actor = Element("actor", version="1")
        SubElement(SubElement(SubElement(actor, "group"), "variant"), "particles", file=f"{name}.xml")
        write_xml(mod / f"art/actors/props/{name}.xml", actor)
