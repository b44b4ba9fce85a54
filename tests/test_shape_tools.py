"""The Scatter, Spline and Shapes tools, through kiln script."""

import itertools
import math
from collections import Counter

import numpy as np
import pytest
from PIL import Image

from support import changed_share, read_entities, read_tree, replace, write
from test_terrain_tools import MAP, Field

HELPERS = """
local function lay(options, points)
  editor.tool("spline", options)
  for _, point in ipairs(points) do editor.stroke({ point }) end
  return editor.finish_spline()
end
local function count(...) return #editor.entities(...) end
local function last_step() return editor.history()[#editor.history()] end
"""
OAKS = 'set = "nature/oak", seed = 1, radius = 20'


class Meadow(Field):
    def run(self, source, **options):
        return super().run(HELPERS + source, **options)

    def entities(self):
        return list(read_entities(self.game / MAP).values())

    def places(self):
        return np.array([[float(entity.find("Position").get(axis)) for axis in "xz"] for entity in self.entities()])


@pytest.fixture
def meadow(programs, game):
    return Meadow(programs, game)


def test_scattering_keeps_to_its_weights_density_spacing_and_scales(meadow):
    meadow.run(
        """
      use("scatter", { set = "nature/pine=3, nature/oak=1, nature/bush=0", seed = 1, radius = 60, density = 10,
                       spacing = 2, turn = 30, min_scale = 0.5, max_scale = 1.5 }, { { 32, 32 } })
      local scales, turns = {}, {}
      for i, uid in ipairs(editor.entities()) do
        scales[i], turns[i] = editor.entity(uid).scale, math.abs(editor.entity(uid).facing % 360 - 180)
      end
      near(math.min(table.unpack(scales)), 0.52, 0.021)
      near(math.max(table.unpack(scales)), 1.48, 0.021)
      near(math.max(table.unpack(turns)), 29, 1.01)"""
    )
    kinds = Counter(entity.findtext("Template") for entity in meadow.entities())
    assert set(kinds) == {"nature/pine", "nature/oak"} and 2.3 < kinds["nature/pine"] / kinds["nature/oak"] < 4
    places = meadow.places()
    assert 0.85 < len(places) / (64 * 64 / 10) < 1.1 and places.min() >= 0 and places.max() < 64
    assert min(itertools.starmap(math.dist, itertools.combinations(places, 2))) >= 2


def test_a_seed_repeats_and_going_over_a_wood_does_not_pile_it_up(meadow):
    meadow.run(
        """
      local function sow(seed)
        use("scatter", { set = "nature/oak", seed = seed, radius = 60, density = 5 }, { { 32, 32 } })
        local sum = 0
        for _, uid in ipairs(editor.entities()) do sum = sum + editor.entity(uid).x end
        return sum
      end
      local first = sow(1)
      editor.undo()
      assert(math.abs(sow(2) - first) > 1)
      editor.undo()
      near(sow(1), first)
      for seed = 3, 8 do sow(seed) end
      assert(count() <= 15 * 15, count())"""
    )


@pytest.mark.parametrize(
    "before, options, is_allowed",
    [
        ("shape(function(x) return math.max(x - 32, 0) end)", "slope_mask = true, max_slope = 20", lambda x, z: x < 33),
        ("shape(function(x) return x / 4 end)", "height_mask = true, min_height = 8", lambda x, z: x >= 32),
        ("lay({ mode = 'road', road_width = 16 }, { { 0, 32 }, { 63, 32 } })", "only_on = 'dirt'", lambda x, z: 23 < z < 41),
        ("lay({ mode = 'road' }, { { 0, 32 }, { 63, 32 } })", "never_on = 'dirt'", lambda x, z: abs(z - 32) > 1.3),
        ("lay({ mode = 'river', variation = 0 }, { { 0, 32 }, { 63, 32 } })", "", lambda x, z: abs(z - 32) > 2 or x == 0),
    ],
    ids=["slope", "height", "only-on", "never-on", "water"],
)
def test_scattering_keeps_off(meadow, before, options, is_allowed):
    meadow.run(f'{before} use("scatter", {{ {OAKS}, density = 30, {options} }}, {{ {{ 32, 32 }} }})')
    places = meadow.places()
    assert len(places) > 50 and all(itertools.starmap(is_allowed, places))


def test_the_masks_for_painting_leave_scattering_alone(meadow):
    meadow.run(
        f"""
      editor.tool("paint", {{ slope_mask = true, height_mask = true, min_height = 20 }})
      use("scatter", {{ {OAKS} }}, {{ {{ 32, 32 }} }})
      assert(count() > 30)"""
    )


def test_scattering_keeps_out_of_buildings(meadow):
    meadow.run(
        f"""
      editor.add_entity("buildings/wall", 32, 32, 0, 1, "", 4)
      use("scatter", {{ {OAKS}, density = 30 }}, {{ {{ 32, 32 }} }})
      assert(count("nature/oak") > 100 and count("nature/oak", 24, 29.6, 40, 34.4) == 0)"""
    )


def test_the_eraser_spares_what_is_not_scenery(meadow):
    meadow.run(
        f"""
      use("scatter", {{ {OAKS} }}, {{ {{ 32, 32 }} }})
      local locked = editor.entities("nature/oak", 26, 26, 38, 38)[1]
      editor.set_locked({{ locked }}, true)
      editor.add_entity("nature/rocks", 30, 30)
      editor.add_entity("buildings/cottage", 34, 34)
      editor.add_entity("characters/sheep", 30, 34)
      editor.add_entity {{ template = "nature/rocks", x = 34, z = 30, name = "Landmark" }}
      use("scatter", {{ radius = 10 }}, {{ {{ 32, 32 }} }}, {{ shift = true }})
      assert(last_step() == "Erase Scenery" and count("nature/oak", 26, 26, 38, 38) == 1)
      assert(count("nature/oak") > 20 and count("nature/rocks") == 2)
      use("scatter", {{ mode = "erase", erases = "scenery", radius = 40 }}, {{ {{ 32, 32 }} }})
      assert(count() == 4 and editor.entity(locked) and editor.entity("Landmark"))"""
    )


def test_a_saved_set_comes_back(meadow, programs):
    meadow.run(
        """
      editor.tool("scatter", { set = "actor|bush.xml=2.5, nature/oak", density = 20, never_on = "sand" })
      editor.save_scatter_set("hedge")"""
    )
    meadow.run(
        """
      editor.load_scatter_set("hedge")
      editor.save_scatter_set("copy")
      use("scatter", { seed = 1 }, { { 32, 32 } })
      assert(count("actor|bush.xml") > count("nature/oak") and count() > 35)"""
    )
    text = (meadow.game / "editor/scatter/hedge.xml").read_text()
    assert '<Item template="actor|bush.xml" weight="2.5"/>' in text and 'never_on="sand"' in text
    assert (meadow.game / "editor/scatter/copy.xml").read_text() == text
    programs.kiln("check", meadow.game)


@pytest.mark.parametrize(
    "old, new, complaint",
    [
        ("nature/oak", "nature/yew", "there is no template “nature/yew”"),
        ('template="nature/oak"', "", "needs a template"),
        ('<Item template="nature/oak"', '<Tree template="nature/oak"', "not <Tree>"),
        ('weight="3"', 'weight="-3"', "weight"),
        ('density="7"', 'density="thick"', "density"),
        ('Set version="1"', 'Set version="2"', "newer Kiln"),
    ],
)
def test_a_bad_scatter_set_is_reported_with_its_line(meadow, programs, old, new, complaint):
    line = replace(meadow.game / "editor/scatter/forest.xml", old, new)
    for result in meadow.run('editor.load_scatter_set("forest")', status=1), programs.kiln("check", meadow.game, status=1):
        report = result.stdout + result.stderr
        assert f"editor/scatter/forest.xml:{line}: " in report and complaint in report


def test_a_fence_meets_post_to_post_on_a_slope(meadow):
    meadow.run(
        """
      shape(function(x) return x / 2 end)
      local fences = lay({ mode = "wall", piece = "props/fence" }, { { 10, 20 }, { 30, 20 }, { 30, 33 } })
      local x, z = 10, 20
      for _, uid in ipairs(fences) do
        local fence = editor.entity(uid)
        local length = 2.9 * fence.scale
        if x < 29.9 then
          length = length / math.sqrt(1.25)
          near(fence.x - length / 2, x)
          x = fence.x + length / 2
        else
          near(fence.z - length / 2, z)
          z = fence.z + length / 2
        end
      end
      near(x, 30)
      near(z, 33)"""
    )


def test_a_wall_closes_and_can_be_laid_again(meadow):
    meadow.run(
        """
      editor.tool("spline", { mode = "wall", post = "buildings/tower" })
      for _, point in ipairs { { 10, 10 }, { 30, 10 }, { 30, 30 }, { 10, 10 } } do editor.stroke({ point }) end
      assert(last_step() == "Lay Wall" and count("buildings/tower") == 3)
      assert(count("buildings/wall", 0, 9.9, 64, 10.1) == 5)
      editor.rename_entity(editor.entities("buildings/wall", 19, 9, 21, 11)[1], "Breach")"""
    )
    meadow.run(
        """
      editor.select({ editor.entities("buildings/tower")[1] })
      editor.edit_wall()
      editor.stroke({ { 30, 30 }, { 30, 50 } })
      editor.finish_spline()
      assert(#editor.history() == 1 and last_step() == "Edit Wall")
      assert(count("buildings/tower") == 3 and count("buildings/tower", 29, 49, 31, 51) == 1)
      assert(count("buildings/wall", 0, 9.9, 64, 10.1) == 5 and editor.entity("Breach"))"""
    )
    assert {entity.get("group") for entity in meadow.entities()} == {"Wall 1"}


@pytest.mark.parametrize(
    "change, east",
    [
        ("editor.select({ wall[1] }) editor.delete()", 0),
        ("editor.select({ wall[1] }) editor.transform({ turn = 20 })", 0),
        ("editor.select({ wall[1] }) editor.transform(-5, 40)", 0),
        ("editor.select(wall) editor.ungroup()", 0),
        ("editor.transform(7)", 7),
        ("editor.resize_map({ east = -14 }) assert(count() < #wall)", -14),
    ],
)
def test_a_walls_line_outlives_any_one_part(meadow, change, east):
    meadow.run(
        f"""
      local wall = lay({{ mode = "wall" }}, {{ {{ 10, 10 }}, {{ 38, 10 }}, {{ 38, 30 }} }})
      editor.tool("select")
      {change}
      editor.select({{ wall[#wall] }})
      editor.edit_wall()
      editor.finish_spline()
      assert(last_step() == "Edit Wall" and count() == #wall)"""
    )
    assert {entity.get("wall-line") for entity in meadow.entities()} == {f"{10 + east},10 {38 + east},10 {38 + east},30"}


def test_a_walls_line_turns_with_it_and_a_locked_wall_is_not_laid_twice(meadow):
    meadow.run(
        """
      lay({ mode = "wall" }, { { 10, 24 }, { 38, 24 } })
      editor.tool("select")
      editor.transform({ turn = -90 })
      editor.edit_wall()
      editor.finish_spline()"""
    )
    assert [entity.get("wall-line") for entity in meadow.entities()] == ["24,10 24,38"] * 7
    path = meadow.game / MAP
    write(path, path.read_text().replace(' wall="', ' locked="true" wall="'))
    assert "locked" in meadow.run("editor.select(editor.entities()) editor.edit_wall()", status=1).stderr


def test_a_copy_of_a_whole_wall_or_group_is_one_of_its_own(meadow):
    meadow.run(
        """
      local function group(uids) return editor.entity(uids[1]).group end
      local wall = lay({ mode = "wall" }, { { 4, 10 }, { 24, 10 } })
      editor.tool("select")
      local twin = editor.duplicate()
      local text = editor.cut()
      assert(group(editor.paste(text, 30, 30)) == "Wall 2" and group(editor.paste(text, 30, 40)) == "Wall 3")
      editor.edit_wall()
      editor.finish_spline()
      assert(count() == 3 * #wall and count("buildings/wall", 0, 39, 64, 41) == #twin)

      editor.tool("select")
      editor.select({ wall[1] })
      assert(group(editor.duplicate()) == "Wall 1")
      editor.select({ editor.add_entity("nature/oak", 50, 50), editor.add_entity("nature/oak", 54, 50) })
      editor.group()
      assert(group(editor.duplicate()) == "Group 2")"""
    )
    assert sorted(Counter(entity.get("wall") for entity in meadow.entities()).values()) == [5, 5, 5, 5]
    assert "joins-group" not in (meadow.game / MAP).read_text()


def test_a_wall_keeps_its_owner_when_it_is_laid_again(meadow):
    meadow.run('lay({ mode = "wall", piece = "buildings/tower", owner = "2" }, { { 10, 20 }, { 30, 20 } })')
    meadow.run("editor.select(editor.entities()) editor.edit_wall() editor.finish_spline()")
    assert {entity.findtext("Player") for entity in meadow.entities()} == {"2"}


def test_a_click_beside_a_fence_brings_back_its_line(meadow):
    meadow.run(
        """
      lay({ mode = "wall", piece = "props/fence" }, { { 10, 20 }, { 30, 20 } })
      editor.stroke({ { 20, 21.5 } }, { control = true })
      editor.stroke({ { 30, 40 } })
      editor.finish_spline()
      assert(last_step() == "Edit Wall" and count() == 14)"""
    )
    assert {entity.get("group") for entity in meadow.entities()} == {"Fence 1"}


def test_a_wall_clears_its_way_but_not_a_hedge(meadow):
    meadow.run(
        f"""
      use("scatter", {{ {OAKS}, density = 30 }}, {{ {{ 32, 32 }} }})
      local hedge = lay({{ mode = "wall", piece = "nature/bush", piece_length = 1 }}, {{ {{ 32, 10 }}, {{ 32, 54 }} }})
      lay({{ piece = "props/fence", piece_length = 0 }}, {{ {{ 10, 32 }}, {{ 54, 32 }} }})
      assert(count("nature/oak", 0, 31, 64, 33) == 0 and count("nature/oak") > 100)
      assert(count("nature/bush") == #hedge)"""
    )


def test_a_ford_leaves_the_banks_that_hold_the_river(meadow):
    meadow.run(
        """
      lay({ mode = "river", variation = 0, depth = 2 }, { { 32, 0 }, { 32, 64 } })
      lay({ mode = "road" }, { { 2, 32 }, { 62, 32 } })
      for x = 29, 35 do near(editor.height(x, 32), editor.height(x, 10)) end
      assert(editor.height(40, 32) < editor.height(40, 10) - 0.05)"""
    )


def test_a_river_wanders_from_a_narrow_spring_and_runs_off_the_map(meadow):
    meadow.run('lay({ mode = "river" }, { { 32, 54 }, { 32, -6 } })')
    river = meadow.entities()[0].find("Components/River")
    points = [(float(point.get("x")), float(point.get("z"))) for point in river.find("Points")]
    assert river.findtext("Width") == "3" and points[-1] == (0, -54)
    assert -1.5 < min(points)[0] < -0.5 and 0.5 < max(points)[0] < 1.5


def test_a_river_with_no_room_for_more_points_keeps_its_own(meadow):
    meadow.run(
        """
      local points = {}
      for i = 0, 59 do points[#points + 1] = { i % 2 == 0 and 4 or 60, 2 + i } end
      lay({ mode = "river", river_width = 2 }, points)"""
    )
    assert len(meadow.entities()[0].find("Components/River/Points")) == 59


def test_a_river_is_framed_whole_and_outlives_its_spring(meadow, programs):
    meadow.run(
        """
      local river = lay({ mode = "river", variation = 0 }, { { 4, 32 }, { 60, 32 } })[1]
      editor.camera(32, 30, 0, 0, 45)
      editor.frame()
      near(editor.camera().x, 32, 1)
      assert(editor.resize_map({ width = 48, anchor = "east" }).fallen == 0 and editor.entity(river).x == -12)"""
    )
    assert "warning" not in programs.kiln("check", meadow.game).stderr


def test_no_line_and_no_road_is_lost_to_a_change_of_tool(meadow):
    meadow.run(
        """
      use("spline", { mode = "road", ground = "cobbles" }, { { 8, 32 } })
      editor.tool("sculpt")
      lay({}, { { 56, 32 } })
      for _ = 1, 2 do
        editor.adjust_spline()
        assert(editor.ground_at(32, 32) == "grass")
        editor.tool("select")
        assert(editor.ground_at(32, 32) == "cobbles" and last_step() == "Lay Road")
      end"""
    )


def test_a_project_without_the_templates_still_tells_a_river_from_a_region(meadow):
    for name in "water/river", "logic/trigger":
        for path in meadow.game.rglob(f"simulation/templates/{name}.xml"):
            path.unlink()
    meadow.run('lay({ mode = "river" }, { { 4, 32 }, { 60, 32 } }) use("shapes", {}, { { 10, 10 }, { 15, 10 } })')
    assert {entity.findtext("Template") for entity in meadow.entities()} == {"logic/river", "logic/trigger"}


def test_a_click_on_another_entity_gives_it_the_next_locator(meadow):
    meadow.run(
        """
      editor.select({ editor.add_entity("buildings/tower", 10, 10) })
      local cottage = editor.add_entity("buildings/cottage", 40, 40)
      use("shapes", { mode = "locator" }, { { 40, 40 } })
      assert(editor.selection()[1] == cottage)
      editor.stroke({ { 50, 50 } })"""
    )
    assert [entity.findtext("Template") for entity in meadow.entities() if entity.find(".//Locators")] == [
        "buildings/cottage"
    ]


def test_a_road_is_level_painted_and_clear(meadow):
    meadow.run(
        f"""
      shape(function(_, z) return z / 2 end)
      use("scatter", {{ {OAKS}, density = 30 }}, {{ {{ 32, 32 }} }})
      editor.add_entity("buildings/cottage", 32, 32)
      lay({{ mode = "road", ground = "cobbles", road_width = 6 }}, {{ {{ 8, 32 }}, {{ 56, 32 }} }})
      near(editor.height(32, 29), 16)
      near(editor.height(32, 35), 16)
      near(editor.height(32, 50), 25)
      assert(editor.ground_at(32, 34) == "cobbles" and editor.ground_at(32, 37) == "grass")
      assert(count("nature/oak", 0, 29, 64, 35) == 0 and count("nature/oak") > 100 and count("buildings/cottage") == 1)

      editor.adjust_spline()
      near(editor.height(32, 35), 17.5)
      editor.tool("spline", {{ level = false }})
      editor.finish_spline()
      assert(editor.ground_at(32, 34) == "cobbles")
      near(editor.height(32, 35), 17.5)"""
    )


def test_a_river_runs_downhill_and_cuts_gently_through_a_ridge(meadow):
    meadow.run(
        """
      shape(function(x) return 10 - x / 16 + math.max(6 - math.abs(x - 32) / 2, 0) end)
      local river = lay({ mode = "river" }, { { 62, 32 }, { 42, 32 }, { 22, 32 }, { 2, 32 } })[1]
      assert(editor.entity(river).x == 2 and #editor.problems() == 0)
      for x = 3, 62 do assert(editor.height(x, 32) <= editor.height(x - 1, 32) + 0.01, x) end
      for z = 1, 64 do near(editor.height(32, z), editor.height(32, z - 1), 0.6) end
      near(editor.height(32, 64), 14)
      assert(editor.ground_at(12, 34) == "sand" and editor.ground_at(12, 40) == "grass")"""
    )
    widths = [float(point.get("width")) for point in meadow.entities()[0].find("Components/River/Points")]
    assert 4.5 <= min(widths) < 5 and 6.5 < max(widths) <= 7.5


@pytest.mark.parametrize(
    "options, complaint",
    [
        ('mode = "wall", piece = "nothing"', "There is no template “nothing”"),
        ('mode = "wall", piece = "logic/marker"', "has no size"),
        ('mode = "road", ground = "lava"', "There is no kind of ground called “lava”"),
    ],
)
def test_a_line_that_cannot_be_laid_says_why(meadow, options, complaint):
    assert complaint in meadow.run(f"lay({{ {options} }}, {{ {{ 8, 8 }}, {{ 30, 8 }} }})", status=1).stderr


def test_regions_are_drawn_and_changed_by_their_handles(meadow):
    meadow.run(
        """
      use("shapes", { mode = "circle" }, { { 16, 16 }, { 19, 20 } })
      local circle = editor.selection()[1]
      near(editor.get(circle, "TriggerRegion/Radius"), 5)
      editor.stroke({ { 21, 16 }, { 24, 16 } })
      editor.stroke({ { 16, 16 }, { 12, 14 } })
      near(editor.get(circle, "TriggerRegion/Radius"), 8)
      assert(editor.entity(circle).x == 12 and editor.entity(circle).z == 14)

      use("shapes", { mode = "box" }, { { 40, 40 }, { 50, 46 } })
      local box = editor.selection()[1]
      editor.stroke({ { 40, 40 }, { 36, 38 } })
      near(editor.get(box, "TriggerRegion/Width"), 14)
      near(editor.get(box, "TriggerRegion/Depth"), 8)
      assert(editor.entity(box).x == 43 and editor.entity(box).z == 42)
      editor.stroke({ { 10, 10 } })
      assert(editor.selection()[1] == circle)
      assert(table.concat(editor.history(), ", ") ==
             "Draw Region, Resize Region, Move Region, Draw Region, Resize Region")"""
    )


def test_an_ambience_region_has_the_same_handles(meadow):
    meadow.run(
        """
      local region = editor.add_entity("sound/ambience_region", 30, 30)
      use("shapes", { mode = "circle" }, { { 32, 32 } })
      editor.stroke({ { 45, 30 }, { 38, 30 } })
      near(editor.get(region, "AmbienceRegion/Radius"), 8)
      assert(editor.get(region, "TriggerRegion/Radius") == nil)"""
    )


def test_a_locator_is_in_its_owners_axes(meadow):
    meadow.run(
        """
      use("shapes", { mode = "marker" }, { { 20, 20 }, { 30, 20 } })
      near(editor.entity(editor.selection()[1]).facing, 90)
      use("shapes", { mode = "locator" }, { { 26, 20 }, { 26, 10 } })
      editor.stroke({ { 26, 20 }, { 28, 20 } })
      editor.stroke({ { 40, 40 } })
      editor.stroke({ { 40, 40 } }, { control = true })"""
    )
    (locator,) = meadow.entities()[0].find("Components/Locators")
    assert [float(locator.get(key)) for key in ("x", "y", "z", "facing")] == [0, 0, 8, 90]


FLIGHT = """
editor.add_camera_path("Intro")
for _, x in ipairs { 10, 30, 50 } do
  editor.camera(x, 12, 8, 0, 45)
  editor.add_camera_node()
end
"""


def test_a_camera_path_is_edited_and_looked_through(meadow):
    meadow.run(FLIGHT + "editor.time_camera_node(3, 1.5)")
    meadow.run(
        """
      local path = editor.list_camera_paths()[1]
      assert(path.name == "Intro" and #path.nodes == 3 and path.nodes[3].seconds == 4.5)
      near(path.nodes[2].target[3], 20, 0.1)
      use("shapes", { mode = "path" }, { { 30, 8 }, { 30, 2 } })
      local eye = editor.list_camera_paths()[1].nodes[2].eye
      assert(eye[1] == 30 and eye[2] == 12 and eye[3] == 2, table.concat(eye, " "))

      editor.scrub_camera_path(3)
      near(editor.camera().z, 2)
      editor.scrub_camera_path(3.75)
      assert(editor.camera().x > 35 and editor.camera().x < 48)

      editor.remove_camera_node(1)
      assert(editor.list_camera_paths()[1].nodes[2].seconds == 1.5)
      editor.add_camera_path("Outro")
      assert(not pcall(editor.rename_camera_path, "Intro"))
      editor.delete_camera_path()
      assert(#editor.list_camera_paths() == 1)"""
    )


@pytest.mark.parametrize(
    "old, new, complaint",
    [
        ('deltatime="3"', 'deltatime="-3"', "deltatime must be from 0 to 3600"),
        ('timescale="1"', 'timescale="0"', "timescale must be from 0.01 to 100"),
        ('<Position x="30"', '<Position x="far"', "far"),
    ],
)
def test_a_bad_camera_path_is_reported_with_its_line(meadow, programs, old, new, complaint):
    meadow.run(FLIGHT)
    line = replace(meadow.game / MAP, old, new)
    result = programs.kiln("check", meadow.game, status=1)
    for report in result.stdout + result.stderr, meadow.run("print(table.unpack(editor.problems()))").stdout:
        assert f"{MAP}:{line}: " in report and complaint in report


def direct(meadow, body):
    """Gives the map an entity whose component has that code."""
    source = f'local Director = kiln.component {{ name = "Director" }}\n{body}\n'
    write(meadow.game / "simulation/components/Director.lua", source)
    meadow.run('editor.add_component(editor.add_entity("logic/marker", 1, 1), "Director")')


def test_a_game_flies_a_path_and_puts_the_camera_back(meadow, programs, tmp_path):
    meadow.run(
        FLIGHT
        + 'editor.time_camera_node(2, 0.1) editor.time_camera_node(3, 0.1) editor.add_entity("buildings/cottage", 30, 20)'
    )
    direct(meadow, 'function Director:init() print(kiln.play_camera_path("Intro")) end')
    picture = ("--map", MAP, "--headless", "--size", "96x64", "--quality", "low", "--camera", "5,9,50,0,80")
    result = programs.player(meadow.game, *picture, "--ticks", 6, "--film", tmp_path / "film")
    assert result.stdout.splitlines()[0] == "0.2"
    frames = [Image.open(file).convert("RGB") for file in sorted((tmp_path / "film").iterdir())]

    def view_from(camera):
        return programs.render(meadow.game, MAP, "--size", "96x64", "--quality", "low", "--camera", camera)

    middle, home = view_from("30,12,8,0,45"), view_from("5,9,50,0,80")
    assert changed_share(middle, home) > 0.05
    assert min(changed_share(frame, middle) for frame in frames[1:4]) < 0.01
    assert changed_share(frames[-1], home) < 0.01


def test_playing_a_path_that_the_map_lacks_is_an_error(meadow, programs):
    direct(meadow, 'function Director:init() kiln.play_camera_path("Intro") end')
    report = programs.player(meadow.game, "--map", MAP, "--headless", "--ticks", 1, status=1).stderr
    assert "Director.lua:2" in report and "no camera path “Intro”" in report


def test_each_is_one_step_that_undoes_and_the_map_plays(meadow, programs):
    edits = f"""
      use("scatter", {{ {OAKS} }}, {{ {{ 20, 20 }}, {{ 40, 40 }} }})
      editor.stroke({{ {{ 10, 10 }} }}, {{ shift = true }})
      lay({{ mode = "river" }}, {{ {{ 32, 2 }}, {{ 26, 30 }}, {{ 32, 62 }} }})
      lay({{ mode = "road" }}, {{ {{ 2, 32 }}, {{ 30, 26 }}, {{ 62, 32 }} }})
      lay({{ mode = "wall", smooth = true }}, {{ {{ 44, 4 }}, {{ 50, 14 }}, {{ 60, 14 }} }})
      use("shapes", {{ mode = "box" }}, {{ {{ 4, 50 }}, {{ 12, 60 }} }})
      use("shapes", {{ mode = "locator" }}, {{ {{ 16, 56 }} }})
      use("shapes", {{ mode = "path" }}, {{ {{ 50, 50 }}, {{ 40, 40 }} }})
      assert(table.concat(editor.history(), ", ") ==
             "Scatter, Erase Scenery, Lay River, Lay Road, Lay Wall, Draw Region, Add Locator, Add Camera Node")"""
    files = read_tree(meadow.game)
    meadow.run(edits + " editor.save() for _ = 1, 8 do editor.undo() end")
    assert read_tree(meadow.game) == files

    meadow.run(edits)
    assert "errors: 0, warnings: 0" in programs.kiln("check", meadow.game).stdout
    assert programs.play(meadow.game, 5, "--map", MAP)["entities"] >= len(meadow.entities()) > 30
