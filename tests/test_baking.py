"""kiln bake: what it traces, how the low preset shows it, and its file."""

import json
import math
import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from desktop import Editor
from support import ISLAND, changed_share, pixels, replace, write

MAP = "maps/yard.xml"
SIDE = 128

# The yard is 32 metres each way. From overhead, with north at the top, the picture spans 33 metres of it.
OVERHEAD = "16,40,16,0,90"
PIXELS_PER_METRE = SIDE / 2 / math.tan(math.pi / 8) / 40
FROM_THE_SOUTH = "16,2,4,0,0"

DAY = '<SunColor r="0" g="0" b="0"/><AmbientColor r="0.9" g="0.9" b="0.9"/>'
NIGHT = '<SunColor r="0" g="0" b="0"/><AmbientColor r="0.1" g="0.1" b="0.1"/>'
BOTH_APIS = pytest.mark.parametrize("env", [{}, {"KILN_GLES": "1"}], ids=["gl", "gles"])


def box(width, bottom, top, depth):
    """As an OBJ file with flat faces."""
    corners = [f"v {x * width / 2} {y} {z * depth / 2}" for x in (-1, 1) for y in (bottom, top) for z in (-1, 1)]
    normals = ["vn -1 0 0", "vn 1 0 0", "vn 0 -1 0", "vn 0 1 0", "vn 0 0 -1", "vn 0 0 1"]
    faces = [(1, 2, 4, 3), (5, 7, 8, 6), (1, 5, 6, 2), (3, 4, 8, 7), (1, 3, 7, 5), (2, 6, 8, 4)]
    lines = ["f " + " ".join(f"{corner}//{number}" for corner in face) for number, face in enumerate(faces, 1)]
    return "\n".join(corners + normals + lines) + "\n"


class Yard:
    """A small, flat, white map."""

    def __init__(self, programs, game):
        self.programs, self.game, self.file = programs, game, game / "maps/yard.kbake"
        # The block's lower corners are under the ground.
        shapes = {"block": (4, -2, 4, 4), "canopy": (8, 2, 2.1, 8)}
        for name, size in shapes.items():
            write(game.parent / f"{name}.obj", box(*size))
        programs.kiln("import", game, *(game.parent / f"{name}.obj" for name in shapes))
        for folder in ("skins", "terrain"):
            Image.new("RGB", (4, 4), (220, 220, 220)).save(game / f"art/textures/{folder}/plain.png")
        textures = '<textures><texture name="baseTex" file="plain.png"/></textures>'
        write(game / "art/terrains/plain.xml", f"<terrain>{textures}</terrain>")
        self.add("block", "<mesh>block.kmesh</mesh>" + textures)
        self.add("walker", "<mesh>block.kmesh</mesh>" + textures, components="<UnitMotion/>")
        self.add("lamp", '<light color="255 0 0" range="14" intensity="1" y="2"/>')

    def add(self, name, variant, material="default.xml", components=""):
        write(
            self.game / f"art/actors/{name}.xml",
            f"<actor><castshadow/><group><variant>{variant}</variant></group><material>{material}</material></actor>",
        )
        write(
            self.game / f"simulation/templates/{name}.xml",
            f"<Entity><Position/><VisualActor><Actor>{name}.xml</Actor></VisualActor>{components}</Entity>",
        )

    def lay_out(self, *entities, light=DAY):
        elements = "".join(
            f'<Entity uid="{uid}"><Template>{name}</Template><Position x="{x}" z="{z}"/></Entity>'
            for uid, (name, x, z) in enumerate(entities, 1)
        )
        write(
            self.game / MAP,
            f"""<Scenario version="7" kiln="1">
              <Terrain tilesx="32" tilesz="32" tilesize="1" texels="1"><Layer id="base" type="plain"/></Terrain>
              <Environment>{light}</Environment><Entities>{elements}</Entities></Scenario>""",
        )

    def bake(self, *options):
        result = self.programs.kiln("bake", self.game, MAP, *options)
        assert (result.stdout, result.stderr) == ("maps/yard.kbake\n", "")

    def openness(self, x, z):
        """The share of the sky that the file gives a place on the ground."""
        body = zlib.decompress(self.file.read_bytes()[16:])
        width, depth = struct.unpack_from("<II", body)
        differences = np.frombuffer(body, np.uint8, width * depth, 24 + 3 * width * depth)
        return np.cumsum(differences, dtype=np.uint8).reshape(depth, width)[int(z * 4), int(x * 4)] / 255

    def draw(self, *options, camera=OVERHEAD, env=None):
        frame = ("--size", f"{SIDE}x{SIDE}", "--quality", "low", "--camera", camera)
        return self.programs.render(self.game, MAP, *frame, *options, env=env)

    def problems(self):
        return json.loads(self.programs.kiln("check", self.game, "--json", status=None).stdout)["problems"]


@pytest.fixture
def yard(programs, game):
    return Yard(programs, game)


def at(picture, x, z):
    return picture[round(SIDE / 2 - (z - 16) * PIXELS_PER_METRE), round(SIDE / 2 + (x - 16) * PIXELS_PER_METRE)]


def test_static_things_hide_the_sky_and_foliage_lets_some_through(yard):
    write(yard.game / "art/materials/leaves.xml", '<material><define name="USE_TRANSPARENT" value="1"/></material>')
    for name, alpha in {"dense": 255, "thin": 80}.items():
        Image.new("RGBA", (4, 4), (0, 200, 0, alpha)).save(yard.game / f"art/textures/skins/{name}.png")
        textures = f'<textures><texture name="baseTex" file="{name}.png"/></textures>'
        yard.add(name, "<mesh>canopy.kmesh</mesh>" + textures, material="leaves.xml")
    yard.lay_out(("block", 6, 6), ("walker", 26, 6), ("dense", 6, 26), ("thin", 26, 26))
    yard.bake("--threads", 1)
    assert 0.45 < yard.openness(8.3, 6) < 0.7, "the foot of a wall sees about half of the sky"
    assert yard.openness(8.3, 6) < yard.openness(10, 6) < yard.openness(16, 6) > 0.98
    assert yard.openness(7.9, 6) > 0.45, "the dark inside does not leak out"
    assert yard.openness(28.3, 6) == 1
    assert yard.openness(6, 26) < 0.55 and 0.65 < yard.openness(26, 26) < 0.85

    alone = yard.file.read_bytes()
    yard.bake("--threads", 5)
    assert yard.file.read_bytes() == alone


@BOTH_APIS
def test_occlusion_darkens_corners_but_not_a_wall_with_buried_vertices(yard, env):
    yard.lay_out(("block", 16, 16), ("block", 20.5, 16))
    yard.bake()
    baked, plain = yard.draw(env=env), yard.draw("--effects", "-baked-light", env=env)
    assert at(baked, 13.2, 16)[0] < 0.88 * at(plain, 13.2, 16)[0]
    assert abs(at(baked, 3, 3)[0] - at(plain, 3, 3)[0]) <= 2 and abs(at(baked, 16, 16)[0] - at(plain, 16, 16)[0]) <= 4

    wall = yard.draw(camera=FROM_THE_SOUTH, env=env)[:, SIDE // 2, 0]
    top, foot = wall[SIDE // 2 - 26], wall[SIDE // 2 + 26]
    assert 0.75 * top < foot < top


@BOTH_APIS
def test_lamps_light_the_ground_walls_and_walkers_and_cast_shadows(yard, env):
    yard.lay_out(("lamp", 16, 10), ("block", 16, 16), light=NIGHT)
    yard.bake()
    picture = yard.draw(env=env)
    dark = at(picture, 2, 30)[0]
    red, green, _ = at(picture, 16, 6)
    assert red > dark + 80 and green <= dark + 2
    assert at(picture, 16, 19.5)[0] <= dark < at(picture, 25.5, 10)[0] - 10, "equally far, but behind the block"

    # Light adds up as squares. The lamp is 2 metres up, and 4 along.
    reached = 20 / 14**2
    expected = 2 * (1 - reached) ** 2 / (0.5 + 8 * reached) * 2 / math.sqrt(20)
    assert red == pytest.approx(220 * math.sqrt(expected + 0.1**2), rel=0.1)

    middle = (SIDE // 2, SIDE // 2, 0)
    assert yard.draw(camera=FROM_THE_SOUTH, env=env)[middle] > dark + 100
    assert yard.draw(camera="16,2,28,180,0", env=env)[middle] <= dark + 2

    yard.lay_out(("lamp", 16, 10), ("block", 16, 16), ("walker", 21, 10), ("walker", 4, 28), light=NIGHT)
    picture = yard.draw(env=env)
    assert at(picture, 21, 10)[0] > at(picture, 4, 28)[0] + 40


def test_a_stale_or_damaged_bake_is_reported_and_the_map_still_draws(yard):
    yard.lay_out(("lamp", 16, 10), ("block", 16, 16), ("walker", 4, 28), light=NIGHT)
    yard.bake()
    replace(yard.game / MAP, 'x="4" z="28"', 'x="5" z="28"')
    assert yard.problems() == []

    # The block's lit face must not go with it into the dark.
    replace(yard.game / MAP, 'x="16" z="16"', 'x="16" z="28"')
    assert [(problem["severity"], problem["file"]) for problem in yard.problems()] == [("warning", MAP)]
    assert yard.draw(camera="16,2,20,0,0")[SIDE // 2, SIDE // 2, 0] < 30

    good = yard.file.read_bytes()
    body = zlib.decompress(good[16:])
    parts_at = 24 + 4 * 128 * 128
    flawed_bodies = [
        struct.pack("<I", 1 << 30) + body[4:],
        body[:8] + struct.pack("<f", math.nan) + body[12:],
        body[: parts_at + 16] + struct.pack("<I", 2**32 - 1) + body[parts_at + 20 :],
        body[:-1],
    ]
    for damaged in [b"", good[:4] + b"\x09" + good[5:], good[:-9], *(good[:16] + zlib.compress(b) for b in flawed_bodies)]:
        yard.file.write_bytes(damaged)
        result = yard.programs.kiln(
            "render", yard.game, MAP, "-o", yard.game.parent / "x.png", "--size", "8x8", "--quality", "low"
        )
        assert result.stderr.startswith("maps/yard.kbake: ") and "bake the map again" in result.stderr
    assert [(problem["severity"], problem["file"]) for problem in yard.problems()] == [("error", "maps/yard.kbake")]

    yard.bake("--remove")
    assert not yard.file.exists()
    assert "only a map" in yard.programs.kiln("bake", yard.game, "art/actors/block.xml", status=1).stderr


def test_a_packed_game_shows_its_bake(yard):
    yard.lay_out(("lamp", 16, 16), light=NIGHT)
    yard.bake()
    archive, picture = yard.game.parent / "game.kiln", yard.game.parent / "shot.png"
    yard.programs.kiln("pack", yard.game, "-o", archive)
    frame = ("--screenshot", picture, "--size", f"{SIDE}x{SIDE}", "--quality", "low", "--camera", OVERHEAD)
    yard.programs.player(archive, "--headless", "--ticks", 1, "--map", MAP, *frame)
    assert at(pixels(Image.open(picture)), 16, 14)[0] > 150


@pytest.mark.full
def test_the_editor_bakes_as_one_step(programs, game, desktop):
    file = game / "maps/island.kbake"
    editor = Editor(desktop, programs.folder / "kiln", game, ISLAND)
    plain = editor.picture()
    editor.command("Bake Light")
    assert editor.wait_for_step("Bake Light")["dirty"] and not file.exists()
    editor.wait(lambda state: "The light is baked" not in state["labels"], "the notice to leave the view")
    baked = editor.picture()
    assert changed_share(plain, baked) > 0.03

    editor.key("ctrl+z")
    assert changed_share(plain, editor.picture()) < 0.005
    editor.key("ctrl+y", "ctrl+s")
    assert not editor.settle()["dirty"] and file.exists()
    assert changed_share(baked, editor.picture()) < 0.005

    editor.command("Remove Baked Light")
    editor.wait_for_step("Remove Baked Light")
    assert changed_share(plain, editor.picture()) < 0.005
    editor.key("ctrl+s")
    assert not editor.settle()["dirty"] and not file.exists()
    editor.quit()
