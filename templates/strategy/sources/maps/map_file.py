"""Writes a draft as a map with its terrain."""

import json
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from draft import SHORE, Draft, Piece
from kit.scenario import TEXELS, Camera, Entity, Scenario, Weather, write_scenario

PLAYER_DEFAULTS = Path(__file__).parents[2] / "simulation/data/settings/player_defaults.json"

ALPHA_STEPS = 15  # Sixteen levels look the same as 256, and take a third of the room.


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


def place_piece(piece: Piece) -> Entity:
    x, z = piece.at.real + SHORE, piece.at.imag + SHORE
    return Entity(piece.template, x, z, piece.degrees, piece.player, components=piece.components, scale=piece.scale)


def format_flight(look: Look) -> str:
    nodes = "".join(
        f'  <Node deltatime="{seconds}"><Position {format_place(eye)} y="{height}"/>'
        f'<Target {format_place(aim)} y="6.5"/></Node>\n'
        for seconds, eye, height, aim in look.flight
    )
    return f'<Path name="title" timescale="1">\n{nodes}</Path>\n' if nodes else ""


def write_map(path: Path, draft: Draft, look: Look, name: str, description: str) -> None:
    _nature, *players = json.loads(PLAYER_DEFAULTS.read_text())["PlayerData"][: draft.corners + 1]
    used_layers = {layer: alpha[:-1, :-1] for layer, alpha in draft.layers.items() if alpha.any()}
    scenario = Scenario(
        heights=draft.heights[::TEXELS, ::TEXELS],
        layers={layer: np.round(alpha * ALPHA_STEPS) / ALPHA_STEPS for layer, alpha in used_layers.items()},
        entities=[place_piece(piece) for piece in draft.pieces],
        camera=Camera(look.eye.real + SHORE, look.eye_height, look.eye.imag + SHORE, 0, look.pitch),
        weather=Weather(look.sun, look.sun_elevation, look.haze, {"Type": "lake", "Murkiness": 0.6, "Waviness": 2}),
        settings=json.dumps({"Name": name, "Description": description, "PlayerData": players}),
        paths=format_flight(look),
    )
    write_scenario(path, scenario, draft.random)
