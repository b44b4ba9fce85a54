"""Writes sheets, and the sprites, actors and tile sets that name them."""

from dataclasses import dataclass
from pathlib import Path

from kit.actors import make_room

from drawing.picture import TILE, Picture, lay_out

TEMPLATE = Path(__file__).resolve().parents[2]
MOST_COLUMNS = 16


@dataclass
class Clip:
    """One that heads right is also mirrored, for heading left."""

    name: str
    frames: list[Picture]
    rate: float = 8
    heading: str = ""
    loops: bool = True


@dataclass
class Sprite:
    clips: list[Clip]
    foot: float  # Pixels from the top of a frame to the point that is at the entity.
    is_lit: bool = True
    is_flat: bool = False  # It lies on the ground, under the others.


@dataclass
class Kind:
    name: str
    pattern: str
    frames: list[Picture]
    is_solid: bool = False
    joins: str = ""
    runs: int = 1  # Of the pattern, which are played in turn.
    rate: float = 3


def write_xml(path: str, root: str, lines: list[str]) -> None:
    body = "".join(f"  {line}\n" for line in lines)
    make_room(TEMPLATE / path).write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n<{root} version="1">\n{body}</{root}>\n')


def write_picture(path: str, picture: Picture) -> None:
    picture.image.save(make_room(TEMPLATE / path), optimize=True)


def write_sheet(name: str, frames: list[Picture], is_lit: bool) -> list[str]:
    """The elements that name it."""
    path, columns = f"art/textures/pixel/{name}.png", min(len(frames), MOST_COLUMNS)
    write_picture(path, lay_out(frames, columns))
    sheet = f'<sheet columns="{columns}" rows="{-(-len(frames) // columns)}"/>'
    return [f"<texture>{path}</texture>", sheet, "<pixel_art/>", *(["<lit/>"] if is_lit else [])]


def write_sprite(name: str, sprite: Sprite) -> None:
    frames: list[Picture] = []
    animations = []
    for clip in sprite.clips:
        run = f'name="{clip.name}" first="{len(frames)}"'
        run += f' frames="{len(clip.frames)}" rate="{clip.rate:g}"' if len(clip.frames) > 1 else ""
        run += "" if clip.loops else ' loop="false"'
        animations.append(f'<animation {run} heading="{clip.heading}"/>' if clip.heading else f"<animation {run}/>")
        if clip.heading == "right":
            animations.append(f'<animation {run} heading="left" mirror="true"/>')
        frames += clip.frames
    width, height = frames[0].width, frames[0].height
    shape = [f'<size width="{width / TILE:g}" height="{height / TILE:g}"/>', f'<pivot y="{1 - sprite.foot / height:g}"/>']
    shape += ['<facing mode="ground"/>'] if sprite.is_flat else []
    write_xml(f"art/sprites/{name}.xml", "sprite", write_sheet(name, frames, sprite.is_lit) + shape + animations)


def write_actor(name: str, sprites: list[Sprite], glow: str = "") -> None:
    """Several sprites become variants. `glow` is an actor that is added while the variant "night" is selected."""
    lines = ["<group>"]
    for number, sprite in enumerate(sprites, 1):
        file = f"{name}_{number}" if len(sprites) > 1 else name
        write_sprite(file, sprite)
        lines.append(f'  <variant name="look_{number}" frequency="1"><sprite file="{file}.xml"/></variant>')
    lines.append("</group>")
    if glow:
        night = f'  <variant name="night"><props><prop actor="{glow}.xml" attachpoint="root"/></props></variant>'
        lines += ["<group>", '  <variant name="day" frequency="1"/>', night, "</group>"]
    write_xml(f"art/actors/{name}.xml", "actor", lines)


def write_tile_set(name: str, kinds: list[Kind], is_lit: bool = True) -> None:
    frames: list[Picture] = []
    lines = ['<size width="1"/>']
    for kind in kinds:
        members = f'name="{kind.name}" first="{len(frames)}" pattern="{kind.pattern}"'
        members += f' count="{len(kind.frames) // kind.runs}"' if kind.pattern == "random" else ""
        members += f' frames="{kind.runs}" rate="{kind.rate:g}"' if kind.runs > 1 else ""
        members += ' solid="true"' if kind.is_solid else ""
        members += f' joins="{kind.joins}"' if kind.joins else ""
        lines.append(f"<kind {members}/>")
        frames += kind.frames
    write_xml(f"art/tiles/{name}.xml", "tileset", write_sheet(f"tiles/{name}", frames, is_lit) + lines)


def still(picture: Picture, foot: float, is_lit: bool = True) -> Sprite:
    return Sprite([Clip("idle", [picture])], foot, is_lit)
