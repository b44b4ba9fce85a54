"""Importing maps made with Tiled."""

import base64
import gzip
import shutil
import struct
import zlib
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from support import read_entities, read_tree, write

EXAMPLES = Path("/usr/share/doc/tiled/examples")
RED, GREEN, BLUE, WHITE = (220, 0, 0), (0, 220, 0), (0, 0, 220), (255, 255, 255)
ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
GIDS = [1, 2, 0, 2 | ACROSS, 2 | DOWN, 2 | DIAGONAL | ACROSS]

TILESET = """<tileset name="two" tilewidth="8" tileheight="8" margin="1" spacing="1">
  <image source="two.png"/>
</tileset>"""


def pack(compress):
    return base64.b64encode(compress(struct.pack("<6I", *GIDS))).decode()


ENCODINGS = {
    "csv": f'<data encoding="csv">{",".join(map(str, GIDS))}</data>',
    "xml": "<data>" + "".join(f'<tile gid="{gid}"/>' for gid in GIDS) + "</data>",
    "plain": f'<data encoding="base64">{pack(bytes)}</data>',
    "zlib": f'<data encoding="base64" compression="zlib">{pack(zlib.compress)}</data>',
    "gzip": f'<data encoding="base64" compression="gzip">{pack(gzip.compress)}</data>',
}


def write_map(folder, name, data=ENCODINGS["csv"], rest="", orientation="orthogonal"):
    """The data is on line 4, and the rest starts on line 6. Tile 1 is red; tile 2 is green with a blue top left quarter."""
    sheet = Image.new("RGB", (19, 10), WHITE)
    for colour, box in (RED, (1, 1, 9, 9)), (GREEN, (10, 1, 18, 9)), (BLUE, (10, 1, 14, 5)):
        sheet.paste(colour, box)
    write(folder / "sets/two.tsx", TILESET)
    sheet.save(folder / "sets/two.png")
    write(
        folder / f"levels/{name}.tmx",
        f"""<map orientation="{orientation}" width="3" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="../sets/two.tsx"/>
<layer name="floor" width="3" height="2">
{data}
</layer>
{rest}</map>""",
    )
    return folder / f"levels/{name}.tmx"


def compose(game, name, side):
    """The map's tile layers as one picture, with `side` pixels to a tile."""
    scenario = ElementTree.parse(game / f"maps/{name}.xml").getroot()
    width, depth = (int(scenario.find("Terrain").get(key)) for key in ("tilesx", "tilesz"))
    picture = Image.new("RGBA", (width * side, depth * side))
    sheet = Image.open(game / f"art/textures/tiled/{name}/tiles.png").convert("RGBA")
    for row in scenario.iter("Row"):
        for x, word in enumerate(row.text.split(), int(row.get("x"))):
            if word != ".":
                top, left = (side * each for each in divmod(int(word), sheet.width // side))
                place = (x * side, (depth - 1 - int(row.get("z"))) * side)
                picture.alpha_composite(sheet, place, (left, top, left + side, top + side))
    return picture


def test_every_encoding_gives_the_same_flipped_tiles(programs, game, tmp_path):
    programs.kiln("import", game, *(write_map(tmp_path, name, data) for name, data in ENCODINGS.items()))
    for name in ENCODINGS:
        picture = compose(game, name, 8)
        assert picture.getpixel((4, 4)) == (*RED, 255) and picture.getpixel((20, 4))[3] == 0
        blue = {(x, y) for x in range(6) for y in range(4) if picture.getpixel((4 * x + 2, 4 * y + 2))[:3] == BLUE}
        assert blue == {(2, 0), (1, 2), (2, 3), (5, 2)}

    programs.kiln("render", game, "maps/csv.xml", "--size", "300x200", "--quality", "low", "-o", tmp_path / "seen.png")
    seen = Image.open(tmp_path / "seen.png").convert("RGB")
    assert [np.argmax(seen.getpixel(place)) for place in ((50, 50), (175, 75), (125, 25))] == [0, 1, 2]


OBJECTS = """<objectgroup name="Life">
<object id="7" name="hero" class="knight" x="4" y="12"><properties>
  <property name="player" value="1"/><property name="Health.Max" value="77"/>
  <property name="mood" value="glum"/></properties></object>
<object id="8" name="gate" x="8" y="0" width="16" height="8"/>
<object id="9" gid="2" x="16" y="16" width="8" height="8"/>
</objectgroup>
<imagelayer name="sky"/>
<objectgroup name="Roofs"><object id="10" gid="1" x="16" y="12" width="8" height="8"/></objectgroup>"""


def test_objects_become_entities_and_what_is_left_out_is_listed(programs, game, tmp_path):
    warnings = programs.kiln("import", game, write_map(tmp_path, "yard", rest=OBJECTS)).stderr
    assert "yard.tmx:9: “mood”" in warnings and "yard.tmx:13: Kiln has no image layers" in warnings
    hero, gate, sprite, roof = read_entities(game / "maps/yard.xml").values()
    assert (hero.get("uid"), hero.get("name"), hero.get("group")) == ("7", "hero", "Life")
    assert [hero.findtext(key) for key in ("Template", "Player", "Components/Health/Max")] == [
        "characters/knight",
        "1",
        "77",
    ]
    assert hero.find("Position").attrib == {"x": "0.5", "z": "0.5"}
    assert gate.find("Position").attrib == {"x": "2", "z": "1.5"} and gate.findtext("Components/TriggerRegion/Width") == "2"
    assert sprite.findtext("Template") == "actor|yard/sprite_1.xml" and sprite.find("Position").attrib == {
        "x": "2.5",
        "z": "0.5",
    }
    assert [each.findtext("Components/Layers/Priority") for each in (sprite, roof)] == [None, "1"]
    assert programs.kiln("check", game).stderr == ""
    assert programs.play(game, 2, "--map", "maps/yard.xml")["entities"] >= 3


def flag(name, value="true"):
    return f'<properties><property name="{name}" type="bool" value="{value}"/></properties>'


def test_names_and_collisions_are_carried_over(programs, game, tmp_path):
    def layer(attributes, gids, properties=""):
        return f'<layer {attributes} width="3" height="2">{properties}<data encoding="csv">{gids}</data></layer>'

    rest = layer('name="floor"', "0,0,0,3,4,5") + layer('name="a &amp; b" visible="0"', "1,0,0,0,0,0", flag("collides"))
    shape = '<objectgroup><object id="1" width="8" height="4"/></objectgroup>'
    images = '<image source="../sets/two.png"/>'
    rest += f"""<tileset firstgid="3" tilewidth="4" tileheight="8">{images}<tile id="0">{flag("solid")}</tile></tileset>
    <tileset firstgid="4" tilewidth="8" tileheight="8">{images}
      <tile id="0">{shape}</tile><tile id="1">{flag("solid", "false")}{shape}</tile></tileset>"""
    assert programs.kiln("import", game, write_map(tmp_path, "yard", rest=rest)).stderr == ""
    layers = ElementTree.parse(game / "maps/yard.xml").iter("TileLayer")
    assert [(layer.get("name"), layer.get("hidden")) for layer in layers] == [
        ("floor", None),
        ("floor_2", None),
        ("a & b", "true"),
    ]
    write(
        game / "gui/scripts/probe.lua",
        """return { update = function()
          for cell = 0, 5 do print(kiln.is_tile_solid(cell % 3, 1 - cell // 3)) end
        end }""",
    )
    said = programs.player(game, "--map", "maps/yard.xml", "--headless", "--ticks", 1).stdout.split()
    assert said[:6] == ["true", "false", "false", "true", "true", "false"]


@pytest.mark.parametrize(
    "change, complaint",
    [
        ({"orientation": "isometric"}, "bad.tmx:1: only orthogonal maps"),
        ({"data": '<data encoding="csv">1,2</data>'}, "bad.tmx:4: the number of cells is 2"),
        ({"data": '<data encoding="csv">1,2,9,1,1,1</data>'}, "bad.tmx:4: no tileset has tile 9"),
        ({"data": '<data encoding="base64" compression="zlib">AAAA</data>'}, "bad.tmx:4: the tiles cannot be read"),
        ({"rest": '<tileset firstgid="9" source="gone.tsx"/>'}, "gone.tsx"),
        ({"rest": '<objectgroup visible="nein"/>'}, "bad.tmx:6: visible: “nein” is neither"),
        ({"rest": '<objectgroup offsetx="1,5"/>'}, "bad.tmx:6: offsetx must be a number"),
        ({"rest": '<objectgroup offsetx="0x10"/>'}, "bad.tmx:6: offsetx must be a number"),
    ],
)
def test_a_bad_map_is_refused_with_its_line(programs, game, tmp_path, change, complaint):
    before = read_tree(game)
    assert complaint in programs.kiln("import", game, write_map(tmp_path, "bad", **change), status=1).stderr
    assert read_tree(game) == before


@pytest.mark.full
@pytest.mark.skipif(not EXAMPLES.exists() or not shutil.which("tmxrasterizer"), reason="Tiled is not installed")
@pytest.mark.parametrize("example, side", [("desert", 32), ("sewers", 24), ("rpg/island", 16)])
def test_tileds_own_examples_look_as_tiled_draws_them(programs, game, tmp_path, example, side):
    source = EXAMPLES / f"{example}.tmx"
    name = next(Path(path).stem for path in programs.kiln("import", game, source).stdout.split() if path.startswith("maps/"))
    drawing = ["tmxrasterizer", "--no-smoothing", "--hide-layer", "Objects", source, tmp_path / "tiled.png"]
    programs.run(*drawing, env={"QT_QPA_PLATFORM": "offscreen"})
    expected = np.asarray(Image.open(tmp_path / "tiled.png").convert("RGBA"), int)
    assert np.abs(np.asarray(compose(game, name, side), int) - expected).max() <= 2
    programs.kiln("check", game)
