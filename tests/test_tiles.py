"""Kinds of tile, auto-tiling and passability, in games and in random maps."""

from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from arena import DIRECTOR, MAP, entity
from support import pixels, replace, write

SET = "art/tiles/kinds.xml"
KINDS = """<tileset version="1"><texture>art/textures/kinds.png</texture><sheet columns="16" rows="8"/>
<kind name="grass" first="0" pattern="random" count="4"/>
<kind name="door" first="4"/>
<kind name="wall" first="16" pattern="edges" solid="true" joins="door"/>
<kind name="water" first="32" pattern="blob" frames="2" rate="1"/>
<solid first="8" count="2"/>
</tileset>"""
WALL, WATER = 16, 32
RED, BLUE, CYAN = (255, 0, 0), (0, 0, 255), (0, 255, 255)

# A corner counts only between two sides that do.
BLOB_MASKS = [
    mask
    for mask in range(256)
    if all(mask >> corner - 1 & mask >> (corner + 1) % 8 & 1 for corner in (1, 3, 5, 7) if mask >> corner & 1)
]


def write_kinds(game):
    """Walls are red, and water is blue and then cyan."""
    frames = np.full((128, 3), 120, np.uint8)
    frames[WALL:WATER], frames[WATER:79], frames[79:126] = RED, BLUE, CYAN
    Image.fromarray(frames.reshape(8, 16, 3).repeat(2, axis=0).repeat(2, axis=1)).save(game / "art/textures/kinds.png")
    write(game / SET, KINDS)


def add_layers(path, rows="", rest=""):
    layer = f'<TileLayer name="main" set="kinds.xml">{rows}</TileLayer>'
    replace(path, "</Terrain>", f"</Terrain><TileLayers>{layer}{rest}</TileLayers>")


def stage(arena, body, *entities, rows="", rest=""):
    write_kinds(arena.game)
    arena.stage(body, *entities)
    add_layers(arena.game / MAP, rows, rest)


def init(arena, statements, **options):
    stage(arena, f"function Director:init() {statements} end", **options)
    return arena.lines(1)


def wall_along_x(x, without=()):
    return "".join(f'<Row z="{z}" x="{x}">{WALL}</Row>' for z in range(100) if z not in without)


def test_every_set_of_neighbours_gets_its_frame(arena):
    lines = init(
        arena,
        """local steps = { { 0, 1 }, { 1, 1 }, { 1, 0 }, { 1, -1 }, { 0, -1 }, { -1, -1 }, { -1, 0 }, { -1, 1 } }
        for _, kind in ipairs { "water", "wall" } do
          local frames = {}
          kiln.set_tile("main", 10.5, 10.5, kind)
          for mask = 0, 255 do
            for bit, step in ipairs(steps) do
              kiln.set_tile("main", 10 + step[1], 10 + step[2], mask >> bit - 1 & 1 == 1 and kind or nil)
            end
            frames[mask + 1] = select(2, kiln.tile("main", 10, 10))
          end
          print(table.concat(frames, " "))
        end""",
    )
    water, wall = ([int(frame) for frame in line.split()] for line in lines)
    assert len(BLOB_MASKS) == 47
    for mask in range(256):
        counted = max(known for known in BLOB_MASKS if known & mask == known)
        assert water[mask] == WATER + BLOB_MASKS.index(counted)
        assert wall[mask] == WALL + sum((mask >> 2 * side & 1) << side for side in range(4))


def test_kinds_join_others_and_the_outside(arena):
    lines = init(
        arena,
        """kiln.set_tile("main", 0, 0, "wall") print(kiln.tile("main", 0, 0))
        kiln.set_tile("main", 1, 0, "door") print(kiln.tile("main", 0, 0))
        kiln.set_tile("main", 1, 0, 9) print(kiln.tile("main", 0, 0)) print(kiln.tile("main", 1, 0))
        print(kiln.tile("main", -0.5, 0))
        print(kiln.is_tile_solid(0.5, 0.5), kiln.is_tile_solid(1, 0), kiln.is_tile_solid(2, 0))
        local seen = {}
        for x = 10, 50 do
          kiln.set_tile("main", x, 5, "grass")
          seen[select(2, kiln.tile("main", x, 5)) + 1] = true
        end
        print(#seen)""",
    )
    assert lines == ["wall 28", "wall 30", "wall 28", "nil 9", "nil nil", "true true false", "4"]


@pytest.mark.parametrize(
    "statement, message",
    [
        ('kiln.tile("roof", 1, 1)', "no tile layer called “roof”"),
        ('kiln.set_tile("main", 1, 1, "lava")', "no kind called “lava”"),
        ('kiln.set_tile("main", 1, 1, 128)', "a frame from 0 to 127"),
        ('kiln.set_tile("main", 100, 1, "wall")', "outside the map"),
    ],
)
def test_a_bad_call_is_an_error_with_its_line(arena, statement, message):
    stage(arena, f"function Director:init() {statement} end")
    errors = arena.play(1, status=1).stderr
    assert errors.startswith(f"{DIRECTOR}:2: ") and message in errors


def walk_east(arena, cell_size, later="", **layers):
    """Gives where a narrow walker ends that is sent from 40, 50 to 60, 50."""
    write(
        arena.game / "simulation/data/pathfinder.xml",
        f"<Pathfinder><CellSize>{cell_size}</CellSize><PassabilityClasses>"
        "<default><Clearance>0.2</Clearance></default></PassabilityClasses></Pathfinder>",
    )
    body = f"""function Director:init()
      kiln.walk_to(2, 60, 50) kiln.after(self, 1, "change") kiln.after(self, 19, "report")
    end
    function Director:change() {later} end
    function Director:report() print((kiln.position(2))) end"""
    stage(arena, body, entity(2, "template_walker", 40, 50), **layers)
    return float(arena.lines(400)[0])


@pytest.mark.parametrize("cell_size", [0.5, 1])
def test_a_doorway_of_one_tile_is_open_and_a_diagonal_gap_is_not(arena, cell_size):
    assert walk_east(arena, cell_size, rows=wall_along_x(50, without=[58])) == 60
    staggered = wall_along_x(50, without=range(50)) + wall_along_x(51, without=range(50, 100))
    assert walk_east(arena, cell_size, rows=staggered) < 51


def test_walkers_plan_again_when_tiles_change(arena):
    assert walk_east(arena, 0.5, 'kiln.set_tile("main", 50, 58, nil)', rows=wall_along_x(50)) == 60
    assert walk_east(arena, 0.5, 'kiln.set_tile("main", 50, 50, "wall")', rows=wall_along_x(50, without=[50])) < 50


def test_painted_passability_overrules_the_tiles(arena):
    assert walk_east(arena, 1, rows=wall_along_x(50), rest='<Passability><Row z="55" x="50">0</Row></Passability>') == 60
    blocked = "".join(f'<Row z="{z}" x="25">1</Row>' for z in range(50))
    assert walk_east(arena, 1, rest=f'<Passability size="2">{blocked}</Passability>') < 50


def test_a_character_slides_along_solid_tiles_and_through_a_doorway(arena):
    body = """function Director:init() kiln.drive(2, 2, 2) kiln.after(self, 5, "report") kiln.after(self, 12, "report") end
    function Director:report() print(kiln.position(2)) end"""
    stage(arena, body, entity(2, "template_object", 48, 40, "<Character/>"), rows=wall_along_x(50, without=[55]))
    sliding, beyond = ([float(number) for number in line.split()] for line in arena.lines(250))
    assert sliding == pytest.approx([49.65, 50], abs=0.15) and beyond[0] > 53


def test_changed_tiles_are_saved_and_wait_in_a_kept_scene(arena, tmp_path):
    arena.write_map([], "maps/other.xml")
    add_layers(arena.game / "maps/other.xml")
    body = """function Director:tick()
      local tick = select(2, kiln.time())
      if tick == 0 then kiln.set_tile("main", 5, 5, "wall") kiln.set_tile("main", 7, 7, nil) end
      if tick == 1 then kiln.switch_scene("maps/other.xml", { carry = { 1 }, keep = true }) end
      if tick == 3 then kiln.switch_scene("maps/arena.xml", { carry = { 1 } }) end
      print(kiln.is_tile_solid(5, 5), (kiln.tile("main", 7, 7)))
    end"""
    stage(arena, body, rows='<Row z="7" x="7">4</Row>')
    assert arena.lines(5) == ["true nil", "true nil", "false nil", "false nil", "true nil"]
    for ticks in (1, 3):
        arena.play(ticks, "--save", tmp_path / "save")
        resumed = arena.programs.player(arena.game, "--headless", "--load", tmp_path / "save", "--ticks", 5 - ticks)
        assert resumed.stdout.splitlines() == arena.play(5).stdout.splitlines()[ticks:]


def test_changed_tiles_and_marked_rectangles_are_drawn(arena, tmp_path):
    floor = "".join(f'<Row z="{z}">{"4 " * 16}</Row>' for z in range(16))
    hidden = f'<TileLayer set="kinds.xml" order="1" hidden="true"><Row z="8">{"16 " * 16}</Row></TileLayer>'
    body = 'function Director:tick() kiln.set_tile("main", 2, 2, "wall") kiln.set_tile("main", 4, 12, "water") end'
    stage(arena, body, rows=floor, rest=hidden)
    write(
        arena.game / "gui/overlays/marks.lua",
        'return { draw = function() kiln.mark_rectangle(14, 14, 10, 12, "#00ff00", "#ff00ff") end }',
    )
    camera = '<Position x="8" y="20" z="8"/><Declination angle="1.570796"/><Orthographic span="16"/>'
    replace(arena.game / MAP, "<Entities>", f"<Camera>{camera}</Camera><Entities>")

    def look(ticks, *places):
        arena.play(ticks, "--size", "160x160", "--quality", "low", "--screenshot", tmp_path / "view.png")
        picture = pixels(Image.open(tmp_path / "view.png"))
        return [tuple((picture[int(160 - 10 * z), int(10 * x)] / 15).round() * 15) for x, z in places]

    grey = (120, 120, 120)
    assert look(2, (2.5, 2.5), (4.5, 12.5), (8.5, 8.5)) == [RED, BLUE, grey]
    assert look(2, (12, 13), (12, 12), (12, 11)) == [(0, 255, 0), (255, 0, 255), grey]
    assert look(30, (4.5, 12.5)) == [CYAN], "the whole pattern moves on"


def test_the_minimap_follows_the_tiles(arena, tmp_path):
    body = """function Director:tick()
      if select(2, kiln.time()) ~= 10 then return end
      for cell = 0, 4999 do kiln.set_tile("main", cell % 100, cell // 100, "wall") end
    end"""
    stage(arena, body, rows="".join(f'<Row z="{z}">{f"{WATER} " * 100}</Row>' for z in range(100)))
    write(arena.game / "gui/pages/map.xml", '<Page version="1"><Minimap width="100%" height="100%"/></Page>')
    write(arena.game / "gui/overlays/map.lua", 'return { page = "map" }')
    for ticks, south in (1, BLUE), (20, RED):
        arena.play(ticks, "--size", "100x100", "--quality", "low", "--screenshot", tmp_path / "view.png")
        picture = pixels(Image.open(tmp_path / "view.png"))
        assert [tuple((np.median(half, axis=(0, 1)) / 15).round() * 15) for half in np.split(picture, 2)] == [BLUE, south]


def test_a_random_map_has_auto_tiled_layers(programs, game):
    write_kinds(game)
    write(
        game / "maps/random/pond.lua",
        """return { label = "Pond", generate = function()
          kiln.create({ tiles = 16, ground = "grass" })
          kiln.add_tile_layer({ name = "floor", set = "kinds.xml", order = -1 })
          kiln.area(kiln.rectangle({ x = 5.5, z = 5.5 }, 3, 3), kiln.tiles("floor", "water"))
          kiln.set_tile("floor", { x = 9, z = 5 }, 4)
          print(kiln.tile("floor", { x = 5, z = 5 }))
          kiln.set_camera({ at = { x = 8, z = 8 }, span = 12 })
        end }""",
    )
    assert "water\t78" in programs.kiln("generate", game, "maps/random/pond.lua", "maps/pond.xml").stderr
    made = ElementTree.parse(game / "maps/pond.xml")
    layer = made.find("TileLayers/TileLayer")
    assert layer.attrib == {"name": "floor", "set": "kinds.xml", "order": "-1"}
    assert [(row.get("z"), row.get("x")) for row in layer] == [("6", "4"), ("5", "4"), ("4", "4")]
    assert layer[1].text.split() == [*(str(WATER + BLOB_MASKS.index(mask)) for mask in (31, 255, 241)), ".", ".", "4"]
    assert made.find("Camera/Orthographic").get("span") == "12"
    programs.kiln("check", game)


def test_check_names_the_line_of_each_bad_kind_and_layer(arena):
    stage(arena, "", rest='\n<TileLayer name="main" set="kinds.xml"/><Passability>\n<Row z="1">2</Row></Passability>')
    faults = {
        '<kind first="5"/>': "needs a name",
        '<kind name="door" first="5"/>': "another kind is called “door”",
        '<kind name="a" first="5" pattern="wang"/>': "single, random, edges, blob",
        '<kind name="b" first="10" pattern="edges"/>': "frame 16 belongs to “wall”",
        '<kind name="c" first="126" frames="3"/>': "the sheet’s last is 127",
        '<kind name="d" first="6" joins="wall lava"/>': "no kind called “lava”",
    }
    replace(arena.game / SET, "</tileset>", "\n".join(faults) + "</tileset>")
    report = arena.programs.kiln("check", arena.game, status=1).stderr.splitlines()
    expected = [(f"{SET}:{line}:", message) for line, message in enumerate(faults.values(), 7)]
    expected += [(f"{MAP}:2:", "another tile layer"), (f"{MAP}:3:", "1 for blocked")]
    assert len(report) == len(expected)
    assert all(line.startswith(place) and message in line for line, (place, message) in zip(report, expected))
