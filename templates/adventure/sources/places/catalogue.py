"""Writes pieces of scenery, each as an actor and as a template with its body and its light."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from PIL import Image

from kit.actors import copy_files, imported, make_room, write_actors, write_xml
from kit.model import Model, Part
from kit.palette import COLOURS, SWATCH_PIXELS, paint_palette
from kit.solid import Solid
from kit.space import Vector

# The share of red, green and blue that these colours give off, on a piece that glows.
GLOWS = {"glow": (0.7, 0.54, 0.3), "glass": (0.34, 0.46, 0.5), "violet": (0.5, 0.42, 0.6)}
FIRELIGHT = (1, 0.66, 0.34)


class Round(NamedTuple):
    radius: float
    height: float


class Oblong(NamedTuple):
    width: float
    depth: float
    height: float


class Lamp(NamedTuple):
    reach: float
    intensity: float
    place: Vector  # In the model's space.
    colour: Vector = FIRELIGHT
    flicker: float = 0.3


class State(NamedTuple):
    """A variant that shows only when it is asked for."""

    name: str
    lamp: Lamp | None = None


@dataclass
class Piece:
    models: list[Model]
    outline: Round | Oblong | None = None  # Is walked around.
    hull: Solid | None = None  # What characters and rays meet in place of the outline.
    stops_camera: bool = False
    lamp: Lamp | None = None
    glows: bool = False
    casts_shadow: bool = True
    anchor: str = ""
    states: tuple[State, ...] = ()  # One for each model. The first shows by default.
    components: str = ""  # XML.


def to_attributes(**numbers: float) -> dict[str, str]:
    return {name: f"{round(number, 3) + 0:g}" for name, number in numbers.items()}


def describe_obstructions(boxes: Sequence[tuple[float, float, float, float]]) -> str:
    """Each box is its x and z in the model's space, its width and its depth."""
    obstruction = Element("Obstruction")
    parts = SubElement(obstruction, "Obstructions")
    for number, (left, ahead, width, depth) in enumerate(boxes, 1):
        SubElement(parts, f"Part{number}", to_attributes(x=-left, z=ahead, width=width, depth=depth))
    return ElementTree.tostring(obstruction, "unicode")


def add_outline(entity: Element, outline: Round | Oblong) -> None:
    footprint = SubElement(entity, "Footprint")
    if isinstance(outline, Round):
        SubElement(footprint, "Circle", to_attributes(radius=outline.radius))
    else:
        SubElement(footprint, "Square", to_attributes(width=outline.width, depth=outline.depth))
    SubElement(footprint, "Height").text = f"{outline.height:g}"
    SubElement(entity, "Obstruction")


def add_lamp(entity: Element, lamp: Lamp) -> None:
    light = SubElement(entity, "Light")
    for name, number in (("Range", lamp.reach), ("Intensity", lamp.intensity), ("Flicker", lamp.flicker)):
        SubElement(light, name).text = f"{number:g}"
    SubElement(light, "Color", to_attributes(**dict(zip("rgb", lamp.colour))))
    left, up, ahead = lamp.place
    SubElement(light, "Offset", to_attributes(x=-left, y=up, z=ahead))


def name_hull(path: str) -> str:
    return f"{Path(path).name}_hull"


def describe_template(path: str, piece: Piece) -> Element:
    entity = Element("Entity", parent="template_object")
    if piece.anchor:
        SubElement(SubElement(entity, "Position"), "Anchor").text = piece.anchor
    SubElement(SubElement(entity, "VisualActor"), "Actor").text = f"{path}.xml"
    if piece.outline:
        add_outline(entity, piece.outline)
    if piece.hull:
        SubElement(SubElement(entity, "Collider"), "Mesh").text = f"{name_hull(path)}.kmesh"
    if (piece.outline or piece.hull or "<Obstruction>" in piece.components) and not piece.stops_camera:
        SubElement(SubElement(entity, "Layers"), "Leave").text = "rays"
    if piece.lamp:
        add_lamp(entity, piece.lamp)
    entity.extend(ElementTree.fromstring(f"<Entity>{piece.components}</Entity>"))
    return entity


def finish_actor(file: Path, piece: Piece) -> None:
    """Adds what the kit's actors lack."""
    actor = ElementTree.parse(file).getroot()
    if not piece.casts_shadow:
        actor.remove(actor.findall("castshadow")[0])
    if piece.glows:
        actor.findall("material")[0].text = "glowing.xml"
        for textures in actor.iter("textures"):
            SubElement(textures, "texture", name="emissiveTex", file="palette_glow.png")
    for index, (variant, state) in enumerate(zip(actor.iter("variant"), piece.states)):
        variant.attrib.update(name=state.name, frequency="0" if index else "1")
        if lamp := state.lamp:
            numbers = to_attributes(range=lamp.reach, intensity=lamp.intensity, flicker=lamp.flicker, y=lamp.place[1])
            SubElement(variant, "light", numbers, color=" ".join(str(round(255 * share)) for share in lamp.colour))
    write_xml(file, actor)


def write_glow(path: Path) -> None:
    palette = paint_palette()[..., :3]
    strengths = np.zeros(palette.shape[1:])
    for colour, strength in GLOWS.items():
        start = list(COLOURS).index(colour) * SWATCH_PIXELS
        strengths[start : start + SWATCH_PIXELS] = strength
    Image.fromarray((palette * strengths).round().astype(np.uint8)).save(make_room(path))


def write_pieces(kiln: str, mod: Path, pieces: dict[str, Piece]) -> None:
    """A piece's path, such as "nature/oak", names both its actor and its template."""
    write_actors(kiln, mod, {path: piece.models for path, piece in pieces.items()})
    write_glow(mod / "art/textures/skins/palette_glow.png")
    for path, piece in pieces.items():
        finish_actor(mod / f"art/actors/{path}.xml", piece)
        write_xml(mod / f"simulation/templates/{path}.xml", describe_template(path, piece))
    hulls = {name_hull(path): Model(Part("body", piece.hull)) for path, piece in pieces.items() if piece.hull}
    if hulls:
        with imported(kiln, hulls) as project:
            copy_files(project, mod, "art/meshes/*")
