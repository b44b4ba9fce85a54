"""Writes a map with its terrain, and measures distances on one."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path
from textwrap import indent
from typing import NamedTuple, Sequence

import numpy as np
from PIL import Image

from kit.space import Floats

TEXELS = 4
MIN_HEIGHT, MAX_HEIGHT = -32, 96

Point = tuple[float, float]

MAP = """<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="{tiles}" tilesz="{tiles}" tilesize="1" texels="{texels}" minheight="{low}" maxheight="{high}">
{layers}  </Terrain>
  <Environment>
    <SunColor r="{weather.sun[0]}" g="{weather.sun[1]}" b="{weather.sun[2]}"/>
    <SunElevation angle="{weather.sun_elevation}"/>
    <SunRotation angle="{weather.sun_rotation}"/>
    <AmbientColor r="{weather.ambient[0]}" g="{weather.ambient[1]}" b="{weather.ambient[2]}"/>
    <Fog>
      <FogFactor>{weather.haze}</FogFactor>
      <FogThickness>0.15</FogThickness>
      <FogColor r="{weather.fog[0]}" g="{weather.fog[1]}" b="{weather.fog[2]}"/>
    </Fog>
    <Water>
      <WaterBody>
        <Color r="0.1" g="0.42" b="0.62"/>
        <Tint r="0.3" g="0.8" b="0.78"/>
        <Height>0</Height>
{water}      </WaterBody>
    </Water>
{additions}  </Environment>
  <Camera>
    <Position x="{camera.x}" y="{camera.y}" z="{camera.z}"/>
    <Rotation angle="{camera.yaw}"/>
    <Declination angle="{camera.pitch}"/>
  </Camera>
{settings}  <Entities>
{entities}  </Entities>
{paths}</Scenario>
"""

ENTITY = """    <Entity uid="{uid}"{name}>
      <Template>{entity.template}</Template>
{player}      <Position x="{entity.x:.2f}" z="{entity.z:.2f}"{height}{scale}/>
      <Orientation y="{yaw:.3f}"/>
{components}    </Entity>
"""


class Camera(NamedTuple):
    x: float
    y: float
    z: float
    yaw: float  # Radians.
    pitch: float  # Radians, downwards.


@dataclass
class Entity:
    template: str
    x: float
    z: float
    degrees: float = 0  # Clockwise from north.
    player: int = 0
    name: str = ""
    components: str = ""  # XML that overrides the template.
    scale: float = 1
    height: float = 0  # Metres above the ground.
    uid: int = 0  # With 0, one is picked.


@dataclass
class Weather:
    sun: tuple[float, float, float] = (0.74, 0.68, 0.54)
    sun_elevation: float = 0.52  # Radians.
    haze: float = 0.0028
    water: dict[str, str | float] = field(default_factory=lambda: {"Murkiness": 0.55})  # By the element's name.
    sun_rotation: float = 0.95  # Radians: the way that shadows fall.
    ambient: tuple[float, float, float] = (0.52, 0.56, 0.66)
    fog: tuple[float, float, float] = (0.76, 0.87, 0.96)
    additions: str = ""  # XML, such as a <Day>.


@dataclass
class Scenario:
    heights: Floats  # Metres, one for each vertex. Rows run north.
    layers: dict[str, Floats]  # From 0 to 1 for each texel, over the ground.
    entities: list[Entity]
    camera: Camera
    weather: Weather = field(default_factory=Weather)
    settings: str = ""  # JSON.
    paths: str = ""  # XML.
    ground: str = "grass"  # The type that covers everything.


def distance_to(points: Floats, centre: Point) -> Floats:
    result: Floats = np.linalg.norm(points - centre, axis=-1)
    return result


def distance_to_paths(points: Floats, paths: Sequence[Sequence[Point]]) -> Floats:
    distances = []
    for path in paths:
        for start, end in zip(np.array(path), np.array(path[1:])):
            along = np.clip((points - start) @ (end - start) / np.sum((end - start) ** 2), 0, 1)
            distances.append(np.linalg.norm(points - start - along[..., None] * (end - start), axis=-1))
    result: Floats = np.min(distances, axis=0)
    return result


def round_off(line: Sequence[complex]) -> list[complex]:
    """Cuts a line's corners, and keeps its ends."""
    points = list(line)
    for _ in range(2):
        cuts = [start + (end - start) * share for start, end in zip(points, points[1:]) for share in (0.25, 0.75)]
        points = [points[0], *cuts, points[-1]]
    return points


def grid_points(side: int, spacing: float) -> Floats:
    """Rows run north; the last axis holds x and z."""
    result: Floats = np.indices((side, side))[::-1].transpose(1, 2, 0) * spacing
    return result


def heights_by_texel(heights: Floats) -> Floats:
    side = (len(heights) - 1) * TEXELS
    return np.array(Image.fromarray(heights.astype(np.float32)).resize((side, side), Image.BICUBIC), dtype=float)


def format_entity(uid: int, entity: Entity) -> str:
    components = f"<Components>\n{indent(entity.components, '  ')}</Components>\n" if entity.components else ""
    return ENTITY.format(
        uid=entity.uid or uid,
        entity=entity,
        yaw=np.radians(entity.degrees),
        height=f' height="{entity.height:.2f}"' if entity.height else "",
        scale=f' scale="{entity.scale:.2f}"' if entity.scale != 1 else "",
        name=f' name="{entity.name}"' if entity.name else "",
        player=f"      <Player>{entity.player}</Player>\n" if entity.player else "",
        components=indent(components, "      "),
    )


def write_terrain(pages: Path, scenario: Scenario) -> None:
    shutil.rmtree(pages, ignore_errors=True)
    pages.mkdir(parents=True)
    samples = np.round((scenario.heights - MIN_HEIGHT) / (MAX_HEIGHT - MIN_HEIGHT) * 65535).astype(np.uint16)
    Image.fromarray(samples[::-1]).save(pages / "height_0_0.png")
    for name, alpha in scenario.layers.items():
        Image.fromarray(np.round(alpha[::-1] * 255).astype(np.uint8)).save(pages / f"{name}_0_0.png", optimize=True)


def write_scenario(path: Path, scenario: Scenario, seed: int | np.random.Generator) -> None:
    """`seed` picks the uids, so each map needs its own."""
    write_terrain(path.with_suffix(".terrain"), scenario)
    uids = sorted(np.random.default_rng(seed).choice(1 << 29, len(scenario.entities), replace=False))
    text = MAP.format(
        tiles=len(scenario.heights) - 1,
        texels=TEXELS,
        low=MIN_HEIGHT,
        high=MAX_HEIGHT,
        layers="".join(f'    <Layer id="{name}" type="{name}"/>\n' for name in [scenario.ground, *scenario.layers]),
        weather=scenario.weather,
        water="".join(f"        <{name}>{value}</{name}>\n" for name, value in scenario.weather.water.items()),
        additions=indent(scenario.weather.additions, "    "),
        camera=scenario.camera,
        settings=f"  <ScriptSettings><![CDATA[{scenario.settings}]]></ScriptSettings>\n" if scenario.settings else "",
        entities="".join(map(format_entity, uids, scenario.entities)),
        paths=f"  <Paths>\n{indent(scenario.paths, '    ')}  </Paths>\n" if scenario.paths else "",
    )
    path.write_text(text)
