"""Lanternfall's ground types and decals. They are seen from close by, so their textures span fewer metres than the kit's."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import SubElement

import numpy as np
from PIL import Image

from kit import grounds
from kit.actors import write_decal, write_xml
from kit.grounds import DAB, DOT, NEEDLE, PEBBLE, SIDE, Canvas, Ground
from kit.space import ramp

ROWS, COLUMNS = np.indices((SIDE, SIDE)) / SIDE


def soil() -> Canvas:
    canvas = Canvas("70523c", 21)
    canvas.wash("7f5f44", 90, 0.5)
    furrows = np.sin(2 * np.pi * 4 * ROWS + 0.25 * canvas.noise(70))
    canvas.coat("4f3a30", 0.7 * ramp(-0.2, -1, furrows))
    canvas.coat("8d6c4a", 0.5 * ramp(0.3, 1, furrows))
    canvas.relief += 0.04 * furrows
    canvas.strew(canvas.scatter(PEBBLE, 160, 10), "7a5a40", "957450", "45322a", 0.015)
    return canvas


def floorboards() -> Canvas:
    canvas = Canvas("9a6c44", 22)
    count = 10
    board, across = np.divmod(COLUMNS * count, 1)
    along = (ROWS + 0.37 * board) % 1
    tones = canvas.random.uniform(size=count)[board.astype(int)]
    canvas.coat("b4844f", 0.8 * tones)
    canvas.coat("7c5238", 0.25 * canvas.scatter(NEEDLE, 420, 44, 2))
    canvas.coat("c89a62", 0.2 * canvas.scatter(NEEDLE, 260, 44, 2))
    edge = np.minimum(np.minimum(across, 1 - across) / count, np.minimum(along, 1 - along)) * SIDE
    canvas.coat("7c5238", 0.3 * ramp(9, 1, edge))
    canvas.coat("4a2e28", 0.85 * ramp(2.2, 0.8, edge))
    canvas.relief += 0.01 * ramp(0, 4, edge)
    return canvas


def darkness() -> Canvas:
    return Canvas("000000", 23)


def cave_floor() -> Canvas:
    canvas = Canvas("7c7378", 24)
    canvas.wash("8f8178", 110, 0.55, 0.04)
    canvas.wash("686678", 80, 0.45)
    tone, edge, _ = canvas.cells(6, 8, 0.36, 4)
    slabs = ramp(2, 6, edge) * (tone > 0.55)
    canvas.strew(0.7 * slabs, "8c8890", "a8a2a2", "4c4858", 0.03)
    canvas.coat("5c5868", 0.4 * canvas.scatter(DOT, 260, 4, clumping=1), -0.01)
    canvas.strew(canvas.scatter(PEBBLE, 110, 10, clumping=1.2), "948c8c", "b0a8a2", "4c4858", 0.02)
    return canvas


def moss() -> Canvas:
    canvas = Canvas("477868", 25)
    canvas.wash("5c9070", 70, 0.6, 0.04)
    for colour in ("386060", "6ca47c"):
        canvas.coat(colour, 0.35 * canvas.scatter(DOT, 500, 13, clumping=0.7), 0.02)
    return canvas


def flagstones() -> Canvas:
    canvas = Canvas("8c8890", 26)
    tone, edge, _ = canvas.cells(4, 6, 0.07, 2.5)
    canvas.coat("a8a094", tone)
    canvas.coat("73737f", 0.2 * canvas.scatter(DAB, 220, 24) + 0.45 * ramp(12, 1, edge))
    joints = ramp(3, 1.2, edge)
    canvas.coat("484654", joints)
    canvas.coat("4c806c", ramp(7, 2, edge) * ramp(0.3, 1.1, canvas.noise(80)))
    canvas.relief += 0.03 * ramp(0, 8, edge)
    return canvas


TYPES = {
    "grass": Ground(grounds.grass, 8, grass={"density": "9", "height": "0.26", "color": "136 180 80"}),
    "meadow": Ground(grounds.meadow, 7, grass={"density": "9", "height": "0.6", "width": "0.7", "color": "176 198 92"}),
    "forest_floor": Ground(grounds.forest_floor, 6),
    "dirt": Ground(grounds.dirt, 5),
    "rock": Ground(grounds.rock, 14, "ground_cliff"),
    "cobbles": Ground(grounds.cobbles, 4, is_regular=True),
    "soil": Ground(soil, 4, is_regular=True, angle=0),
    "floorboards": Ground(floorboards, 4, is_regular=True, angle=0),
    "darkness": Ground(darkness, 8),
    "cave_floor": Ground(cave_floor, 6),
    "moss": Ground(moss, 4, grass={"density": "3", "height": "0.2", "color": "110 190 150"}),
    "flagstones": Ground(flagstones, 6, is_regular=True, angle=0),
}


def write_pool_of_light(mod: Path) -> None:
    """The great lantern is dark when the map is baked, so on the low preset this stands in for its light."""
    reach = np.linalg.norm((np.indices((128, 128)) + 0.5) / 64 - 1, axis=0)
    pixels = np.dstack([np.full((128, 128, 3), (150, 108, 44)), 70 * ramp(1, 0.1, reach)])
    Image.fromarray(pixels.round().astype(np.uint8)).save(mod / "art/textures/skins/lantern_pool.png")
    write_decal(mod, "decals/lantern_pool", "lantern_pool.png", 44)
    file = mod / "art/actors/decals/lantern_pool.xml"
    actor = ElementTree.parse(file).getroot()
    SubElement(actor.findall(".//textures")[0], "texture", name="emissiveTex", file="lantern_pool.png")
    SubElement(actor, "material").text = "glowing.xml"
    write_xml(file, actor)


def write_floors(mod: Path) -> None:
    for name, ground in TYPES.items():
        grounds.write_ground(mod, name, ground)
    grounds.write_shadow(mod / "art/textures/skins/shade.png")
    write_decal(mod, "decals/tree_shade", "shade.png", 5.5)
    write_pool_of_light(mod)
