"""Brings models into a mod through Kiln's importer, and writes the actors that show them."""

import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from PIL import Image

from kit.gltf import find_material, write_glb
from kit.model import Model
from kit.palette import COLOURS, SWATCH_PIXELS, paint_palette

MATERIALS = {"palette": "default.xml", "player": "player_trans.xml", "swaying": "swaying.xml"}
GLOW_SHARE = 0.5  # Of the glowing material's strength, so that a colour blooms and yet keeps its hue.


def make_room(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def write_xml(path: Path, root: Element) -> None:
    ElementTree.indent(root)
    text = ElementTree.tostring(root, "unicode").replace(" />", "/>")
    make_room(path).write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n')


@contextmanager
def imported(kiln: str, models: dict[str, Model]) -> Iterator[Path]:
    """A scratch project that holds these models and no other art."""
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch, "project")
        make_room(project / "mod.json").write_text(
            '{"name": "scratch", "version": "1", "dependencies": ["base"], "kiln": {"format": 1}}'
        )
        base = Path(__file__).resolve().parents[2]
        shutil.copytree(base, project / "mods/base", ignore=shutil.ignore_patterns("sources", "dummy*"))
        for name, model in models.items():
            write_glb(Path(scratch, f"{name}.glb"), model)
        subprocess.run(
            [kiln, "import", project, *sorted(Path(scratch).glob("*.glb"))], check=True, stdout=subprocess.DEVNULL
        )
        yield project


def copy_files(source: Path, mod: Path, *patterns: str) -> None:
    for pattern in patterns:
        for path in source.glob(pattern):
            shutil.copyfile(path, make_room(mod / path.relative_to(source)))


def write_decal(mod: Path, path: str, texture: str, side: float) -> None:
    actor = Element("actor", version="1")
    variant = SubElement(SubElement(actor, "group"), "variant")
    SubElement(variant, "decal", width=f"{side:g}", depth=f"{side:g}")
    SubElement(SubElement(variant, "textures"), "texture", name="baseTex", file=texture)
    write_xml(mod / f"art/actors/{path}.xml", actor)


def name_emission(colours: tuple[str, ...]) -> str:
    return f"emission_{'_'.join(colours)}.png"


def write_emission(mod: Path, colours: tuple[str, ...]) -> None:
    """The palette, black but for these colours."""
    palette = paint_palette()[..., :3]
    swatches = np.arange(palette.shape[1]) // SWATCH_PIXELS
    glows = np.isin(swatches, [list(COLOURS).index(colour) for colour in colours])
    pixels = palette * glows[:, None] * GLOW_SHARE ** (1 / 2.2)
    Image.fromarray(pixels.astype(np.uint8)).save(make_room(mod / "art/textures/skins" / name_emission(colours)))


def add_props(variant: Element, actors: dict[str, str]) -> None:
    if actors:
        props = SubElement(variant, "props")
        for point, actor in actors.items():
            SubElement(props, "prop", actor=f"{actor}.xml", attachpoint=point)


def describe_choices(choices: dict[str, dict[str, str]]) -> Element:
    group = Element("group")
    for index, (name, props) in enumerate(choices.items()):
        add_props(SubElement(group, "variant", name=name, frequency="0" if index else "1"), props)
    return group


def describe_variant(name: str, model: Model) -> Element:
    variant = Element("variant", name=model.name or name, frequency=str(model.frequency))
    SubElement(variant, "mesh").text = f"{name}.kmesh"
    textures = SubElement(variant, "textures")
    SubElement(textures, "texture", name="baseTex", file="palette.png")
    if model.glows:
        SubElement(textures, "texture", name="emissiveTex", file=name_emission(model.glows))
    if model.light:
        SubElement(variant, "light", model.light)
    if model.clips:
        animations = SubElement(variant, "animations")
        for title, clip in model.clips.items():
            animation = SubElement(animations, "animation", name=title, file=f"{name}/{title}.kanim")
            if not clip.loops or title == "attack":  # The rules start an attack again for each blow.
                animation.set("loop", "false")
            for share, sound in clip.sounds.items():
                SubElement(animation, "event", name=sound, at=f"{share:g}", sound=f"{sound}.xml")
    add_props(variant, model.props)
    return variant


def write_actors(kiln: str, mod: Path, actors: dict[str, list[Model]]) -> None:
    """`actors` lists the variants of each, by a path such as "nature/oak". All share one picture of the palette."""
    models = {}
    for path, variants in actors.items():
        actor = Element("actor", version="1")
        SubElement(actor, "castshadow")
        group = SubElement(actor, "group")
        for number, model in enumerate(variants, 1):
            name = Path(path).name + (f"_{number}" if len(variants) > 1 else "")
            models[name] = model
            group.append(describe_variant(name, model))
            if model.glows:
                write_emission(mod, model.glows)
        if variants[0].choices:
            actor.append(describe_choices(variants[0].choices))
        glows = any(model.glows for model in variants)
        SubElement(actor, "material").text = "glowing.xml" if glows else MATERIALS[find_material(variants[0])]
        write_xml(mod / f"art/actors/{path}.xml", actor)

    Image.fromarray(paint_palette()).save(make_room(mod / "art/textures/skins/palette.png"))
    with imported(kiln, models) as project:
        copy_files(project, mod, "art/meshes/*", "art/animation/*/*")


def replace_models(kiln: str, mod: Path, models: dict[str, Model], samples: tuple[str, ...] = ()) -> None:
    """For a mod whose actors are kept by hand. Each model has a skin of its own, and `samples` also keep their .glb."""
    with imported(kiln, models) as project:
        copy_files(
            project,
            mod,
            "art/meshes/*",
            "art/animation/*/*",
            "art/textures/skins/*",
            *(f"sources/models/{name}/*.glb" for name in samples),
        )
