"""The Tiles tool, the list of tile layers and new 2D files, through kiln script and in the window."""

from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from desktop import Editor
from support import changed_share, read_tree, write
from teams import Repository
from test_tiles import WALL, write_kinds

MAP = "maps/yard.xml"
HELPERS = """
local function lay(options, points, keys)
  editor.tool("tiles", options)
  editor.stroke(points, keys or {})
end
local function show(layer, west, south, east, north)
  for z = north, south, -1 do
    local line = ""
    for x = west, east do
      local tile = editor.tile_at(layer, x, z)
      line = line .. (tile.kind and tile.kind:sub(-1) or tile.frame or ".")
    end
    print(line)
  end
end
"""
OPEN = f'{HELPERS}editor.open("{MAP}")\n'


class Yard:
    """An empty 2D map of 16 tiles each way. `show` prints a kind as its last letter: l for wall, r for water."""

    def __init__(self, programs, game):
        self.programs, self.game = programs, game
        write_kinds(game)
        self.script('editor.new_tile_map("yard", "kinds.xml", 16, 16)')

    def script(self, source, **options):
        write(self.game.parent / "edit.lua", source)
        return self.programs.kiln("script", self.game, self.game.parent / "edit.lua", **options)

    def run(self, source):
        result = self.script(OPEN + source)
        return (result.stdout + result.stderr).split()

    def layers(self):
        return ElementTree.parse(self.game / MAP).find("TileLayers")

    def rows(self, layer):
        return {(int(row.get("z")), int(row.get("x", 0))): row.text for row in self.layers().find(layer)}


@pytest.fixture
def yard(programs, game):
    return Yard(programs, game)


def test_a_fast_stroke_leaves_no_gaps_and_is_one_step(yard):
    lines = yard.run(
        """lay({ kind = "wall" }, { { 0.5, 1.5 }, { 4.5, 3.5 } })
        lay({ size = 3, kind = "water" }, { { 7.5, 2.5 } })
        lay({ mode = "erase", size = 1 }, { { 7.5, 2.5 } })
        show("floor", 0, 1, 9, 3)
        print(#editor.history())"""
    )
    assert lines == ["...ll.rrr.", ".lll..r.r.", "ll....rrr.", "3"]
    assert yard.rows("TileLayer")[1, 0].startswith(f"{WALL + 2 + 8} {WALL + 1 + 8} ")


def test_rectangles_and_fills_keep_within_walls_and_undo_to_the_byte(yard):
    before = read_tree(yard.game)
    source = """lay({ mode = "rectangle", kind = "wall" }, { { 1.5, 1.5 }, { 9, 9 }, { 5.5, 4.5 } })
        lay({}, { { 2.5, 2.5 }, { 4.5, 3.5 } }, { shift = true })
        lay({ mode = "fill", kind = "", tile = 5 }, { { 3.5, 2.5 } })
        lay({ kind = "grass" }, { { 12, 12 } })
        lay({ kind = "water" }, { { 12, 12 } })
        show("floor", 0, 0, 6, 5)
        """
    assert yard.run(source + "for _ = 1, 5 do editor.undo() end") == [
        "rrrrrrr",
        "rlllllr",
        "rl555lr",
        "rl555lr",
        "rlllllr",
        "rrrrrrr",
    ]
    assert read_tree(yard.game) == before


def test_picking_takes_the_tile_that_shows_or_a_block(yard):
    lines = yard.run(
        """lay({ tile = 5 }, { { 0.5, 0.5 } })
        lay({ tile = 6 }, { { 1.5, 0.5 }, { 1.5, 1.5 } })
        lay({ layer = "walls", kind = "wall" }, { { 8.5, 8.5 } })
        lay({ mode = "pick" }, { { 0.5, 0.5 } })
        editor.stroke({ { 3.5, 0.5 } })
        editor.stroke({ { 0.5, 0.5 }, { 1.5, 1.5 } }, { control = true })
        lay({ mode = "rectangle" }, { { 5.5, 1.5 }, { 9.5, 0.5 } })
        editor.stroke({ { 8.5, 8.5 } }, { control = true })
        editor.stroke({ { 9.5, 8.5 } })
        show("floor", 0, 0, 9, 1)
        show("walls", 7, 8, 10, 8)"""
    )
    assert lines == [".6....6.6.", "56.5.56565", ".ll."]


def test_layers_are_added_renamed_moved_hidden_and_deleted(yard):
    lines = yard.run(
        """editor.tool("tiles")
        editor.add_tile_layer("roof") editor.add_tile_layer() editor.add_tile_layer("spare")
        editor.delete_tile_layer()
        editor.rename_tile_layer("layer", "walls")
        editor.tool("tiles", { layer = "roof" })
        editor.raise_tile_layer() editor.raise_tile_layer()
        editor.hide_tile_layer("roof")
        print(table.concat(editor.tile_layers(), " "))
        print((pcall(editor.raise_tile_layer)), (pcall(editor.rename_tile_layer, "roof", "walls")))"""
    )
    assert lines == ["floor", "walls", "roof", "false", "false"]
    stored = {layer.get("name"): (layer.get("order"), layer.get("hidden")) for layer in yard.layers()}
    assert stored == {"floor": ("-1", None), "walls": ("0", None), "roof": ("1", "true")}


def test_passability_is_painted_with_the_same_shapes(yard):
    yard.run(
        """lay({ mode = "rectangle", kind = "wall" }, { { 2.5, 2.5 }, { 4.5, 2.5 } })
        lay({ passability = true, mode = "fill", passage = "open" }, { { 3.5, 2.5 } })
        lay({ mode = "brush", passage = "blocked" }, { { 6.5, 2.5 } })
        lay({ passage = "tiles" }, { { 3.5, 2.5 } })"""
    )
    assert yard.rows("Passability") == {(2, 2): "0 . 0 . 1"} and len(yard.rows("TileLayer")) == 1
    yard.run('lay({ passability = true, mode = "erase", size = 9 }, { { 4, 2 } })')
    assert yard.layers().find("Passability") is None


def test_resizing_moves_tiles_and_passability_and_fits_the_edges(yard):
    yard.run(
        """lay({ kind = "wall" }, { { 0.5, 5.5 }, { 1.5, 5.5 } })
        lay({ passability = true }, { { 3.5, 3.5 } })
        editor.resize_map(20, 20)"""
    )
    assert yard.rows("TileLayer") == {(7, 2): f"{WALL + 2} {WALL + 8}"}
    assert yard.rows("Passability") == {(5, 5): "1"}


def test_branches_merge_cell_by_cell_through_a_rename_and_a_shift(yard):
    yard.run('lay({ tile = 5 }, { { 1.5, 1.5 }, { 6.5, 1.5 } }) lay({ passability = true }, { { 3.5, 3.5 } })')
    repository = Repository(yard.programs, yard.game)
    ours = 'editor.rename_tile_layer("floor", "ground") lay({ passability = true }, { { 2.5, 3.5 } })'
    theirs = "lay({ tile = 6 }, { { 2.5, 1.5 } }) lay({ passability = true }, { { 5.5, 3.5 } })"
    assert repository.merge(OPEN + ours, OPEN + theirs).returncode == 0
    assert yard.rows("TileLayer[@name='ground']") == {(1, 1): "5 6 5 5 5 5"}
    assert yard.rows("Passability") == {(3, 2): "1 1 . 1"}

    repository.git("branch", "--delete", "theirs")
    repository.merge(OPEN + "editor.resize_map({ east = 2, north = 1 })", OPEN + "lay({ tile = 7 }, { { 3.5, 1.5 } })")
    assert yard.rows("TileLayer") == {(2, 3): "5 6 7 5 5 5"}
    assert yard.rows("Passability") == {(4, 4): "1 1 . 1"}


def test_new_sprites_and_tile_sets_are_cut_as_their_pictures_suggest(yard):
    figures = np.zeros((2, 30, 5, 20, 4), np.uint8)
    figures[:, 4:, :, 3:15] = 200
    figures[1, :, 4] = 0
    Image.fromarray(figures.reshape(60, 100, 4)).save(yard.game / "art/textures/figures.png")
    random = np.random.default_rng(1)
    tiles = random.integers(0, 200, (4, 1, 6, 1, 3)) + random.integers(0, 30, (4, 24, 6, 24, 3))
    Image.fromarray(tiles.reshape(96, 144, 3).astype(np.uint8)).save(yard.game / "art/textures/slabs.png")

    yard.run(
        """editor.new_sprite("figure", "figures.png") editor.new_tile_set("slabs", "slabs.png")
        editor.tool("place", { template = "actor|sprites/figure.xml" }) editor.stroke({ { 4, 4 } })
        lay({ tile_set = "slabs.xml", tile = 23 }, { { 1, 1 } })"""
    )
    sprite, tile_set = (ElementTree.parse(yard.game / "art" / path) for path in ("sprites/figure.xml", "tiles/slabs.xml"))
    assert sprite.find("sheet").attrib == {"columns": "5", "rows": "2"} and sprite.find("size").get("height") == "1.5"
    assert tile_set.find("sheet").attrib == {"columns": "6", "rows": "4"}
    assert yard.rows("TileLayer[@set='slabs.xml']") == {(1, 1): "23"}
    assert yard.programs.kiln("check", yard.game).stderr == ""
    assert "no such file" in yard.script('editor.new_sprite("ghost", "ghost.png")', status=1).stderr


@pytest.mark.full
def test_tiles_are_named_and_laid_in_the_window(yard, desktop):
    editor = Editor(desktop, yard.programs.folder / "kiln", yard.game, MAP)
    before = editor.picture()
    editor.click("tool-tiles")
    editor.click("add-tile-layer")
    editor.type("walls\n")
    editor.click("tile|kinds.xml|=wall")
    editor.click("tiles-rectangle")
    editor.drag(("view", 0.4, 0.3), ("view", 0.6, 0.6))
    editor.wait_for_step("Lay Tiles")
    editor.click("paint-passability")
    editor.click(("view", 0.5, 0.5))
    editor.wait_for_step("Paint Passability")
    editor.click("tool-select")
    assert changed_share(before, editor.picture()) > 0.03
    editor.save()
    assert len(yard.rows("TileLayer[@name='walls']")) > 3 and list(yard.rows("Passability").values()) == ["1"]

    editor.key("ctrl+z", "ctrl+z")
    assert changed_share(before, editor.picture()) < 0.01
    editor.click("top-view")
    editor.wait(lambda state: state["camera"][4] < 1, "a perspective view")
    editor.save()
    editor.quit()


@pytest.mark.full
@pytest.mark.parametrize(
    "command, path, element, expected",
    [
        ("sprite", "sprites", "animation", {"name": "idle", "first": "0", "frames": "16"}),
        ("tile_set", "tiles", "kind", {"name": "kind_1", "first": "0", "pattern": "edges"}),
    ],
)
def test_a_sheet_is_sliced_and_dragged_over(yard, desktop, command, path, element, expected):
    Image.new("RGBA", (256, 256), "teal").save(yard.game / "art/textures/plain.png")
    yard.script(f'editor.new_{command}("plain", "plain.png")')
    editor = Editor(desktop, yard.programs.folder / "kiln", yard.game, MAP)
    editor.search(f"art/{path}/plain.xml")
    for size in ("slice-width", "slice-height"):
        editor.fill(size, "64")
    x, y, width, height = editor.bounds("frames")
    reach = 0.4 * min(width, height)
    corners = [(x + width / 2 + side * reach, y + height / 2 + side * reach) for side in (-1, 1)]
    n_steps = len(editor.settle()["steps"])
    editor.drag(*corners)
    assert len(editor.settle()["steps"]) == n_steps + 1

    editor.drag(corners[0], "frames", release=False)
    editor.key("Escape")
    desktop.xdotool("mouseup", 1)
    editor.save()
    made = ElementTree.parse(yard.game / f"art/{path}/plain.xml")
    assert made.find("sheet").attrib == {"columns": "4", "rows": "4"}
    assert [each.attrib for each in made.iter(element)] == [expected]
    editor.quit()
