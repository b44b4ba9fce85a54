"""Writes a draft as a map with its terrain."""

import json
import shutil
from dataclasses import dataclass, field
from pathlib import Path
from textwrap import indent

import numpy as np
from PIL import Image

from draft import SHORE, TEXELS, Draft, Piece

MIN_HEIGHT, MAX_HEIGHT = -32, 96

PLAYERS = [("Blue", 52, 104, 214), ("Red", 206, 56, 48), ("Yellow", 236, 186, 50), ("Violet", 142, 78, 196)]

MAP = """<?xml version="1.0" encoding="UTF-8"?>
<Scenario version="7" kiln="1">
  <Terrain tilesx="{tiles}" tilesz="{tiles}" tilesize="1" texels="{texels}" minheight="{low}" maxheight="{high}">
{layers}  </Terrain>
  <Environment>
    <SunColor r="{look.sun[0]}" g="{look.sun[1]}" b="{look.sun[2]}"/>
    <SunElevation angle="{look.sun_elevation}"/>
    <SunRotation angle="0.95"/>
    <AmbientColor r="0.52" g="0.56" b="0.66"/>
    <Fog>
      <FogFactor>{look.haze}</FogFactor>
      <FogThickness>0.15</FogThickness>
      <FogColor r="0.76" g="0.87" b="0.96"/>
    </Fog>
    <Water>
      <WaterBody>
        <Type>lake</Type>
        <Color r="0.1" g="0.42" b="0.62"/>
        <Tint r="0.3" g="0.8" b="0.78"/>
        <Height>0</Height>
        <Murkiness>0.6</Murkiness>
        <Waviness>2</Waviness>
      </WaterBody>
    </Water>
  </Environment>
  <Camera>
    <Position {eye} y="{look.eye_height}"/>
    <Rotation angle="0"/>
    <Declination angle="{look.pitch}"/>
  </Camera>
  <ScriptSettings><![CDATA[{settings}]]></ScriptSettings>
  <Entities>
{entities}  </Entities>
{paths}</Scenario>
"""


@dataclass
class Look:
    eye: complex
    eye_height: float = 38
    pitch: float = 0.85  # Radians, downwards.
    sun: tuple[float, float, float] = (0.76, 0.7, 0.57)
    sun_elevation: float = 0.8
    haze: float = 0.0012
    # Seconds from the stop before, the eye, its height, and what it looks at.
    flight: list[tuple[float, complex, float, complex]] = field(default_factory=list)


def format_place(at: complex) -> str:
    return f'x="{at.real + SHORE:.2f}" z="{at.imag + SHORE:.2f}"'


def format_piece(uid: int, piece: Piece) -> str:
    scale = f' scale="{piece.scale:.2f}"' if piece.scale != 1 else ""
    lines = [f"<Template>{piece.template}</Template>"]
    if piece.player:
        lines.append(f"<Player>{piece.player}</Player>")
    lines.append(f"<Position {format_place(piece.at)}{scale}/>")
    lines.append(f'<Orientation y="{np.radians(piece.degrees):.3f}"/>')
    if piece.components:
        lines.append(f"<Components>\n{indent(piece.components, '  ')}</Components>")
    body = indent("\n".join(lines), "      ")
    return f'    <Entity uid="{uid}">\n{body}\n    </Entity>\n'


def format_flight(look: Look) -> str:
    nodes = "".join(
        f'      <Node deltatime="{seconds}"><Position {format_place(eye)} y="{height}"/>'
        f'<Target {format_place(aim)} y="6.5"/></Node>\n'
        for seconds, eye, height, aim in look.flight
    )
    return f'  <Paths>\n    <Path name="title" timescale="1">\n{nodes}    </Path>\n  </Paths>\n' if nodes else ""


def write_terrain(folder: Path, draft: Draft) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    shares = (draft.heights[::TEXELS, ::TEXELS] - MIN_HEIGHT) / (MAX_HEIGHT - MIN_HEIGHT)
    Image.fromarray(np.round(shares[::-1] * 65535).astype(np.uint16)).save(folder / "height_0_0.png")
    for name, alpha in draft.layers.items():
        if alpha.any():
            # Sixteen levels look the same as 256, and take a third of the room.
            levels = np.round(alpha[-2::-1, :-1] * 15) * 17
            Image.fromarray(levels.astype(np.uint8)).save(folder / f"{name}_0_0.png", optimize=True)


def write_map(path: Path, draft: Draft, look: Look, name: str, description: str) -> None:
    write_terrain(path.with_suffix(".terrain"), draft)
    players = [{"Name": label, "Color": dict(zip("rgb", colour))} for label, *colour in PLAYERS[: draft.corners]]
    uids = sorted(draft.random.choice(1 << 29, len(draft.pieces), replace=False))
    used = ["grass", *(layer for layer, alpha in draft.layers.items() if alpha.any())]
    text = MAP.format(
        tiles=draft.tiles + 2 * SHORE,
        eye=format_place(look.eye),
        texels=TEXELS,
        low=MIN_HEIGHT,
        high=MAX_HEIGHT,
        look=look,
        layers="".join(f'    <Layer id="{layer}" type="{layer}"/>\n' for layer in used),
        settings=json.dumps({"Name": name, "Description": description, "PlayerData": players}),
        entities="".join(map(format_piece, uids, draft.pieces)),
        paths=format_flight(look),
    )
    path.write_text(text)
