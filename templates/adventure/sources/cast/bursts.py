"""Particle effects, the trails of weapons, and stains on the ground."""

from dataclasses import dataclass, field
from math import cos, sin, tau
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from kit.actors import write_xml
from kit.particles import write_particles, write_splashes

Range = float | tuple[float, float]
Curve = dict[float, str]

CHEST = 1.05
ANY_ANGLE = (-3.14, 3.14)
FADING: Curve = {0: "1", 0.6: "0.9", 1: "0"}
SHRINKING: Curve = {0: "1", 0.6: "0.8", 1: "0.1"}
TWINKLING: Curve = {0: "0.1", 0.25: "1", 1: "0.1"}
SPREADING: Curve = {0: "0.2", 0.2: "0.65", 0.5: "0.9", 1: "1"}


@dataclass(frozen=True)
class Emitter:
    """docs/rendering/particles.md says what these mean."""

    texture: str  # A sheet of four, or none for a soft dot.
    count: int  # In its burst. With none, it emits all the time.
    variables: dict[str, Range]
    colours: Curve
    glow: float = 0
    sizes: Curve = field(default_factory=dict)
    opacities: Curve = field(default_factory=lambda: FADING)
    gravity: float = 0
    drag: float = 0
    stretch: float = 0
    delay: float = 0
    is_trail: bool = False


def motion(life: Range, size: Range, height: Range = CHEST, speed: Range = 0, rise: Range = 0) -> dict[str, Range]:
    return {"lifetime": life, "size": size, "position.y": height, "speed": speed, "velocity.y": rise}


def level(name: str, reach: float) -> dict[str, Range]:
    """Spreads a position or a velocity over the ground."""
    return {f"{name}.x": (-reach, reach), f"{name}.z": (-reach, reach)}


def tumbling(rate: float) -> dict[str, Range]:
    return {"angle": ANY_ANGLE, "velocity.angle": (-rate, rate)}


def describe_emitter(emitter: Emitter) -> Element:
    root = Element("particles", version="1")
    variables = dict(emitter.variables)
    if emitter.texture:
        SubElement(root, "texture").text = f"art/textures/particles/{emitter.texture}.png"
    if emitter.is_trail:
        SubElement(root, "trail")
    elif emitter.texture:
        SubElement(root, "sheet", columns="2", rows="2")
        variables["frame"] = (0, 4)
    if emitter.count:
        SubElement(root, "burst", {"count": str(emitter.count)} | ({"delay": f"{emitter.delay:g}"} if emitter.delay else {}))
    settings = (
        ("emissive", "strength", emitter.glow),
        ("force", "y", -emitter.gravity),
        ("drag", "value", emitter.drag),
        ("stretch", "seconds", emitter.stretch),
    )
    for tag, attribute, amount in settings:
        if amount:
            SubElement(root, tag, {attribute: f"{amount:g}"})
    for name, value in variables.items():
        if isinstance(value, tuple):
            SubElement(root, "uniform", name=name, min=f"{value[0]:g}", max=f"{value[1]:g}")
        else:
            SubElement(root, "constant", name=name, value=f"{value:g}")
    for name, keys in (("size", emitter.sizes), ("color", emitter.colours), ("opacity", emitter.opacities)):
        if keys:
            curve = SubElement(root, "curve", name=name)
            for share, text in keys.items():
                SubElement(curve, "key", at=f"{share:g}", value=text)
    return root


def flash(colour: str, size: float, life: float, height: float = CHEST) -> Emitter:
    return Emitter("", 1, motion(life, size, height), {0: colour}, 1.6, SPREADING, {0: "0.8", 0.3: "0.55", 1: "0"})


def halo(colour: str, size: float, life: float, delay: float = 0) -> Emitter:
    return Emitter("halo", 1, motion(life, size), {0: colour}, 1.6, SPREADING, {0: "1", 0.5: "0.7", 1: "0"}, delay=delay)


def sparks(count: int, speed: float) -> Emitter:
    variables = motion((0.25, 0.55), (0.08, 0.14), speed=(speed / 2, speed), rise=1)
    return Emitter("", count, variables, {0: "1 1 0.7", 1: "1 0.4 0.1"}, 3, SHRINKING, gravity=7, drag=3, stretch=0.05)


def rising(texture: str, count: int, colours: Curve, size: Range, delay: float = 0) -> Emitter:
    variables = motion((0.7, 1.3), size, (0.1, 1.2), rise=(0.5, 1.4)) | level("position", 0.7)
    return Emitter(texture, count, variables, colours, 1.7, TWINKLING, gravity=-0.6, delay=delay)


def dust(count: int, speed: float, size: Range, height: float = 0.25) -> Emitter:
    variables = motion((0.6, 1.1), size, height, rise=(0.2, 1)) | level("velocity", speed) | tumbling(0.6)
    return Emitter("smoke", count, variables, {0: "0.88 0.82 0.7"}, 0, SPREADING, {0: "0.85", 0.4: "0.6", 1: "0"}, drag=4)


def chips(count: int, colour: str, speed: float, size: Range) -> Emitter:
    variables = motion((0.5, 0.8), size, 0.35, rise=(2.5, 5)) | level("velocity", speed) | tumbling(9)
    return Emitter("chips", count, variables, {0: colour}, opacities={0: "1", 0.85: "1", 1: "0"}, gravity=13)


def dust_ring(directions: int = 10) -> dict[str, Emitter]:
    """A burst cannot keep to a plane, so the ring is one puff for each direction."""
    ring = {}
    for index in range(directions):
        puff = dust(3, 0, (0.9, 1.4))
        x, z = 8 * sin(tau * index / directions), 8 * cos(tau * index / directions)
        puff.variables.update(
            {"velocity.x": (round(x - 1.5, 1), round(x + 1.5, 1)), "velocity.z": (round(z - 1.5, 1), round(z + 1.5, 1))}
        )
        ring[f"dust_{index + 1}"] = puff
    return ring


def make_effects() -> dict[str, dict[str, Emitter]]:
    """The emitters of each effect."""
    green, gold = {0.0: "0.75 1 0.6", 1: "0.2 0.9 0.4"}, {0.0: "1 0.95 0.6", 1: "1 0.65 0.15"}
    blaze = {0.0: "1 0.95 0.55", 0.3: "1 0.65 0.15", 0.7: "0.9 0.28 0.06", 1: "0.45 0.1 0.04"}
    drops = motion((0.4, 0.65), (0.12, 0.24), speed=(2.5, 4.5), rise=2) | level("position", 0.25) | tumbling(2)
    flames = motion((0.45, 0.85), (0.9, 1.5), (0.4, 1.1), (2, 5), 0.6) | {"angle": (-0.4, 0.4)}
    smoke = motion((0.9, 1.4), (0.7, 1.1), 1.5, (0.3, 1), 1.2) | tumbling(1)
    streaks = motion((0.6, 1), (0.08, 0.14), (0, 0.6), rise=(2, 4.5)) | level("position", 0.6)
    fountain = motion((0.9, 1.4), (0.25, 0.45), 1.9, (1.5, 3), 2) | tumbling(3)
    twinkles = motion(0.24, (1.7, 2.3)) | level("position", 0.3) | {"angle": ANY_ANGLE}
    glints = motion((0.8, 1.2), (0.3, 0.5), (0.2, 0.7), rise=0.22) | level("position", 0.22) | {"emissionrate": 3.5}
    return {
        "hit": {
            "star": Emitter("star", 3, twinkles, {0: "1 0.95 0.7"}, 2.5, TWINKLING),
            "sparks": sparks(20, 7),
            "flash": flash("1 0.8 0.4", 2.4, 0.2),
        },
        "blood": {
            "drops": Emitter("drop", 20, drops, {0: "0.8 0.1 0.12", 1: "0.55 0.05 0.1"}, 0, SHRINKING, gravity=9, drag=2.5)
        },
        "heal": {
            "crosses": rising("cross", 9, green, (0.34, 0.5)),
            "stars": rising("star", 18, green, (0.25, 0.42), 0.15),
            "flash": flash("0.4 1 0.5", 2.4, 0.7),
        },
        "fire": {
            "flames": Emitter("flame", 34, flames, blaze, 1.7, {0: "0.4", 0.2: "1", 1: "0.3"}, gravity=-6, drag=4),
            "sparks": sparks(26, 8),
            "smoke": Emitter(
                "smoke", 7, smoke, {0: "0.3 0.27 0.28"}, 0, SPREADING, {0: "0", 0.3: "0.45", 1: "0"}, delay=0.3
            ),
            "flash": flash("1 0.6 0.2", 3.2, 0.3),
        },
        "shield": {
            "bubble": halo("0.45 0.75 1", 2.9, 0.9),
            "echo": halo("0.75 0.92 1", 2.6, 0.7, 0.2),
            "stars": rising("star", 12, {0: "0.8 0.95 1", 1: "0.3 0.6 1"}, (0.2, 0.34)),
        },
        "slam": {"chips": chips(20, "0.62 0.6 0.6", 3.5, (0.14, 0.34))} | dust_ring(),
        "shards": {"clay": chips(16, "0.8 0.4 0.27", 1.8, (0.13, 0.3)), "dust": dust(7, 1.8, (0.4, 0.7))},
        "level_up": {
            "streaks": Emitter("", 36, streaks, gold, 2.2, stretch=0.14),
            "stars": Emitter("star", 22, fountain, gold, 2, SHRINKING, gravity=4, drag=1.5, delay=0.25),
            "halo": halo("1 0.85 0.4", 3, 0.6),
        },
        "glint": {"stars": Emitter("star", 0, glints, gold, 2.2, TWINKLING)},
    }


def write_emitter(mod: Path, name: str, emitter: Emitter) -> None:
    write_xml(mod / f"art/particles/{name}.xml", describe_emitter(emitter))


def write_effect(mod: Path, name: str, emitters: dict[str, Emitter]) -> None:
    """The first emitter is the actor's own, and the others are its props."""
    files = [f"{name}_{part}" for part in emitters]
    for index, (file, emitter) in enumerate(zip(files, emitters.values())):
        write_emitter(mod, file, emitter)
        actor = Element("actor", version="1")
        variant = SubElement(SubElement(actor, "group"), "variant")
        SubElement(variant, "particles", file=f"{file}.xml")
        if index == 0 and len(files) > 1:
            props = SubElement(variant, "props")
            for other in files[1:]:
                SubElement(props, "prop", actor=f"effects/parts/{other}.xml", attachpoint="root")
        write_xml(mod / "art/actors/effects" / (f"parts/{file}.xml" if index else f"{name}.xml"), actor)


def write_trail(mod: Path, name: str, colours: Curve) -> None:
    """A variant that is named after an animation is chosen while that plays, in props too."""
    variables = motion(0.17, 0.42, 0)
    ribbon = Emitter("", 0, variables, colours, 1.6, {0: "0.35", 0.15: "1", 1: "0.15"}, {0: "0.85", 1: "0"}, is_trail=True)
    write_emitter(mod, f"trail_{name}", ribbon)
    actor = Element("actor", version="1")
    group = SubElement(actor, "group")
    SubElement(group, "variant", name="still", frequency="1")
    for animation in ("attack", "special"):
        SubElement(SubElement(group, "variant", name=animation, frequency="0"), "particles", file=f"trail_{name}.xml")
    write_xml(mod / f"art/actors/gear/trails/{name}.xml", actor)


def write_stain(mod: Path, name: str, colour: str, side: float) -> None:
    actor = Element("actor", version="1")
    group = SubElement(actor, "group")
    for index, texture in enumerate(write_splashes(mod, name, colour, 3)):
        variant = SubElement(group, "variant", name=f"{name}_{index + 1}", frequency="1")
        SubElement(variant, "decal", width=f"{side:g}", depth=f"{side:g}", lifetime="20")
        SubElement(SubElement(variant, "textures"), "texture", name="baseTex", file=texture)
    write_xml(mod / f"art/actors/effects/{name}.xml", actor)


def write_effects(mod: Path) -> None:
    write_particles(mod, ["smoke", "flame", "chips", "star", "cross", "halo", "drop"])
    for name, emitters in make_effects().items():
        write_effect(mod, name, emitters)
    write_trail(mod, "steel", {0: "1 1 1", 1: "0.55 0.75 1"})
    write_trail(mod, "ember", {0: "1 0.9 0.45", 0.4: "1 0.5 0.1", 1: "0.9 0.15 0.05"})
    write_trail(mod, "leaf", {0: "0.85 1 0.9", 1: "0.2 0.9 0.6"})
    write_stain(mod, "blood_stain", "red", 1.6)
    write_stain(mod, "goo_stain", "teal", 2)
