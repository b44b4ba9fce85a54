"""New maps, resizing, looks and players, through kiln script."""

import json
import re
from xml.etree import ElementTree

import pytest
from arena import MAP as ARENA
from arena import entity
from PIL import Image
from support import ISLAND, ROOT, changed_share, pixels, read_entities, read_tree, replace, write

NEW = "maps/new.xml"


@pytest.fixture
def script(programs, game):
    def run(source, project=game, **options):
        write(game.parent / "edit.lua", source)
        return programs.kiln("script", project, game.parent / "edit.lua", **options)

    return run


def read_places(map_file):
    positions = {uid: element.find("Position") for uid, element in read_entities(map_file).items()}
    return {uid: (float(position.get("x")), float(position.get("z"))) for uid, position in positions.items()}


def read_settings(map_file):
    return json.loads(ElementTree.parse(map_file).findtext("ScriptSettings"))


def test_every_biome_makes_a_sound_oblong_map(programs, game, script):
    source = """for _, biome in ipairs(editor.list_biomes()) do
      print(editor.new_map(biome .. " 1", { biome = biome, width = 96, depth = 64, seed = 3 }))
    end"""
    paths = script(source).stdout.split()
    assert len(paths) == 5
    for path in paths:
        shown = programs.show(game, path)
        assert shown["tiles"] == [96, 64] and shown["layers"] > 1 and shown["max_height"] > shown["min_height"] + 2
        assert shown["entities"] > 0 and all(0 <= x <= 96 and 0 <= z <= 64 for x, z in read_places(game / path).values())
    assert json.loads(programs.kiln("check", game, "--json").stdout)["problems"] == []


def test_the_seed_decides_and_a_map_can_be_level_and_bare(programs, game, script):
    script(
        """for name, seed in pairs({ a = 1, b = 1, c = 2 }) do editor.new_map(name, seed, { width = 48, depth = 48 }) end
        editor.new_map("new", { hills = 0, plants = 0, width = 16, depth = 16, tile_size = 2 })"""
    )
    a, b, c = (read_tree(game / f"maps/{name}.terrain") for name in "abc")
    assert a == b != c and read_places(game / "maps/a.xml") == read_places(game / "maps/b.xml")
    shown = programs.show(game, NEW)
    assert shown["entities"] == 0 and shown["tile_size"] == 2 and shown["min_height"] == shown["max_height"]
    assert "already exists" in script('editor.new_map("new")', status=1).stderr


def test_a_broken_biome_is_reported_with_its_line(programs, game, script):
    line = replace(game / "editor/biomes/desert.xml", 'type="dirt"', 'type="lava"')
    complaint = f"editor/biomes/desert.xml:{line}: no ground type “lava”"
    assert complaint in script('editor.new_map("new", { biome = "desert" })', status=1).stderr
    assert f"editor/biomes/desert.xml:{line}:" in programs.kiln("check", game, status=1).stderr


def test_a_resize_moves_everything_along(programs, game, script):
    flight = '<Paths><Path name="Tour"><Node deltatime="0"><Position x="5" y="9" z="6"/></Node></Path></Paths>'
    replace(game / ISLAND, "</Entities>", "</Entities>" + flight)
    script("editor.set_start_camera(1)")
    places, start = read_places(game / ISLAND), read_settings(game / ISLAND)["PlayerData"][0]["StartingCamera"]["Position"]
    heights = programs.show(game, ISLAND, "--at", "52,26")["heights"]
    river = ElementTree.tostring(ElementTree.parse(game / ISLAND).find(".//River"))

    script('assert(editor.resize_map(300, 160, "south_west", 20, 8).fallen == 0)')
    shown = programs.show(game, ISLAND, "--at", "72,34")
    assert shown["tiles"] == [300, 160] and shown["heights"] == heights
    assert read_places(game / ISLAND) == {uid: pytest.approx((x + 20, z + 8)) for uid, (x, z) in places.items()}
    assert ElementTree.parse(game / ISLAND).find("Paths/Path/Node/Position").attrib == {"x": "25", "y": "9", "z": "14"}
    moved = read_settings(game / ISLAND)["PlayerData"][0]["StartingCamera"]["Position"]
    assert (moved["x"], moved["z"]) == pytest.approx((start["x"] + 20, start["z"] + 8))
    assert ElementTree.parse(game / ISLAND).find("Camera/Position").attrib == {"x": "80", "y": "23", "z": "32"}
    # A river's points are measured from its entity.
    assert ElementTree.tostring(ElementTree.parse(game / ISLAND).find(".//River")) == river


def test_the_view_and_its_bookmarks_follow_a_shift_and_its_undo(script):
    script(
        """local function assert_eye(x, z)
          local camera = editor.camera()
          assert(camera.x == x and camera.z == z, camera.x .. ", " .. camera.z)
        end
        editor.camera(40, 30, 20)
        editor.set_bookmark("Gate")
        editor.resize_map({ east = 10, north = -4 })
        assert_eye(50, 16)
        editor.undo()
        assert_eye(40, 20)
        editor.redo()
        assert_eye(50, 16)
        editor.camera(0, 30, 0)
        editor.go_to_bookmark("Gate")
        assert_eye(50, 16)"""
    )


def test_a_cut_deletes_what_falls_off_and_is_one_step(programs, game, script):
    places, before = read_places(game / ISLAND), (game / ISLAND).read_text()
    kept = {uid for uid, (x, z) in places.items() if x <= 64}
    fallen = script('print(editor.resize_map(64, 128, "west").fallen) editor.save() editor.undo()').stdout
    assert int(fallen) == len(places) - len(kept) > 0 and (game / ISLAND).read_text() == before

    assert "Nothing of the map would be left" in script("editor.resize_map({ east = 128 })", status=1).stderr
    script('editor.resize_map(64, 128, "west")')
    assert set(read_entities(game / ISLAND)) == kept


def test_shrinking_takes_spare_pages_off_the_disk(game, script):
    pages = set(read_tree(game / "maps/island.terrain"))
    script('editor.resize_map(300, 128, "west")')
    assert set(read_tree(game / "maps/island.terrain")) > pages
    script('editor.resize_map(128, 128, "west")')
    assert set(read_tree(game / "maps/island.terrain")) == pages


def test_world_settings_and_looks(programs, game, script):
    script(
        """editor.set_world("water_height", 2.5)
        editor.set_world("sun_colour", { 1, 0.5, 0.25 })
        assert(editor.save_look("Red Sun") == "red_sun")
        editor.apply_look("overcast")
        assert(editor.get_world().clouds == 1 and editor.get_world().water_height == 2.5)
        editor.apply_look("night")
        assert(editor.get_world().hour == 23)
        editor.open("maps/outpost.xml")
        editor.apply_look("red_sun")
        assert(editor.get_world().sun_colour[3] == 0.25)"""
    )
    assert "<Height>2.5</Height>" in (game / ISLAND).read_text()
    assert "no setting “gravity”" in script('editor.set_world("gravity", 1)', status=1).stderr
    script('editor.set_world("clouds", 7)', status=1)
    programs.kiln("check", game)


def test_the_shore_gives_a_dry_map_a_sea(script):
    script(
        """editor.new_map("new", { width = 32, depth = 32, plants = 0, biome = "highlands" })
        assert(not editor.get_world().water)
        editor.pick_sea_level()
        editor.stroke({ { 4, 4 }, { 20, 20 } })
        assert(editor.get_world().water and math.abs(editor.get_world().water_height - editor.height(20, 20)) < 0.02)
        editor.undo()
        assert(not editor.get_world().water)"""
    )


def test_the_manuals_example(programs, game, script):
    script(re.search(r"```lua(.*?)```", (ROOT / "docs/editor/maps.md").read_text(), re.DOTALL)[1])
    assert programs.show(game, "maps/high_pass.xml")["tiles"] == [160, 96]
    assert [player["Team"] for player in read_settings(game / "maps/high_pass.xml")["PlayerData"]] == [0, 0]


def test_the_formats_page_has_a_sound_biome(programs, game, script):
    write(
        game / "editor/biomes/moor.xml", re.search(r"<Biome.*</Biome>", (ROOT / "docs/formats.md").read_text(), re.DOTALL)[0]
    )
    script('editor.new_map("new", { biome = "moor", width = 64, depth = 64 })')
    assert programs.show(game, NEW)["layers"] == 3


def test_the_game_knows_the_players_and_allies_do_not_fight(arena, script):
    arena.stage(
        """function Director:init() kiln.after(self, 6, "report") end
        function Director:report()
          local players = kiln.players()
          print(#players, players[1].name, players[1].colour[2], kiln.team(1), kiln.team(3))
          print(kiln.get(3, "Health").points < 100)
        end""",
        entity(2, "template_soldier", 20, 20, player=1),
        entity(3, "template_unit", 18, 20, player=2),
    )
    script(f'editor.open("{ARENA}") editor.set_player_count(3) editor.set_player(1, "Zoë]]>&", {{ 0, 1, 0 }}, 2)')
    assert arena.lines(130) == ["3 Zoë]]>& 1.0 2 0", "true"]
    script(f'editor.open("{ARENA}") editor.set_player(2, {{ team = 2 }})')
    assert arena.lines(130)[1] == "false"


def test_the_player_starts_with_player_ones_camera(programs, game, script):
    def start():
        programs.play(game, 1, "--screenshot", game.parent / "start.png", "--size", "160x90", "--quality", "low")
        return pixels(Image.open(game.parent / "start.png"))

    first = start()
    script("editor.set_start_camera(1)")
    replace(game / ISLAND, '<Rotation angle="0.12"/>', '<Rotation angle="1.5"/>')
    assert changed_share(first, start()) < 0.02
    script("editor.clear_start_camera(1)")
    assert changed_share(first, start()) > 0.3


def test_undoing_a_saved_conversion_uncovers_the_inherited_pmp(mod_of_0ad, script):
    marker = mod_of_0ad / "maps/scenarios/fast_oasis.pmp.DELETED"
    convert = 'editor.open("maps/scenarios/fast_oasis.xml") editor.convert_terrain() editor.save() '
    script(convert + "editor.undo()", mod_of_0ad)
    assert marker.with_suffix("").exists() and not marker.exists()
    script(convert, mod_of_0ad)
    assert marker.exists() and not marker.with_suffix("").exists()


def test_a_prefab_may_not_take_a_templates_name(script):
    source = 'editor.select(editor.entities("props/barrel")) editor.make_template("props/well")'
    assert "already a file simulation/templates/props/well.xml" in script(source, status=1).stderr


def test_a_mod_of_0ad_gets_a_pmp_that_can_be_resized_and_converted(programs, mod_of_0ad, script):
    path = "maps/scenarios/new.xml"
    script('editor.new_map("new", { width = 32, depth = 32 }) editor.resize_map(48, 48)', mod_of_0ad)
    shown = programs.show(mod_of_0ad, path, "--at", "90,70")
    assert shown["tiles"] == [48, 48] and (mod_of_0ad / "maps/scenarios/new.pmp").exists()
    assert "is square" in script(f'editor.open("{path}") editor.resize_map(48, 64)', mod_of_0ad, status=1).stderr

    script(f'editor.open("{path}") editor.convert_terrain()', mod_of_0ad)
    assert not (mod_of_0ad / "maps/scenarios/new.pmp").exists()
    assert programs.show(mod_of_0ad, path, "--at", "90,70")["heights"] == pytest.approx(shown["heights"], abs=0.01)
