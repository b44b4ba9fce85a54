"""Sculpting, painting and the list of layers, through kiln script."""

import colorsys
import re

import numpy as np
import pytest
from PIL import Image

from support import ROOT, read_tree, write

MAP = "maps/field.xml"
FIELD = """<Scenario version="7" kiln="1">
  <Terrain tilesx="64" tilesz="64" tilesize="1" texels="2" minheight="-32" maxheight="96">
    <Layer id="grass" type="grass"/>
  </Terrain>
</Scenario>
"""
PRELUDE = """
local function near(actual, expected, slack)
  assert(math.abs(actual - expected) <= (slack or 0.01), actual .. " is not " .. expected)
end
local function shape(height_at)
  local heights = {}
  for z = 0, 64 do
    for x = 0, 64 do heights[#heights + 1] = height_at(x, z) end
  end
  editor.set_heights(0, 0, 65, heights)
end
local function use(tool, options, points, keys)
  editor.tool(tool, options)
  editor.stroke(points, keys or {})
end
local function order()
  local grounds = {}
  for i, layer in ipairs(editor.list_layers()) do grounds[i] = layer.ground end
  return table.concat(grounds, " ")
end
"""


class Field:
    """A level map of 64 metres each way."""

    def __init__(self, programs, game, path=MAP):
        self.programs, self.game, self.path = programs, game, path
        write(game / MAP, FIELD)

    def run(self, source, **options):
        write(self.game.parent / "edit.lua", f'{PRELUDE}editor.open("{self.path}")\n{source}')
        return self.programs.kiln("script", self.game, self.game.parent / "edit.lua", **options)

    def find_page(self, layer):
        return next((self.game / "maps/field.terrain").glob(f"{layer}-*.png"), None)

    def alpha(self, layer):
        """As saved, from 0 to 255. Index it by [2 * z, 2 * x]."""
        page = self.find_page(layer)
        return np.asarray(Image.open(page), dtype=int)[::-1] if page else np.zeros((128, 128), dtype=int)

    def look_down(self, *places):
        """The colours at some places. The picture spans the map."""
        camera = f"32,{32 / np.tan(np.pi / 8)},32,0,90"
        picture = self.programs.render(self.game, MAP, "--size", "256x256", "--quality", "low", "--camera", camera)
        return np.array([picture[int(256 - 4 * z), int(4 * x)] for x, z in places])


@pytest.fixture
def field(programs, game):
    return Field(programs, game)


def test_flatten_ramp_and_terrace_reach_their_heights(field):
    field.run(
        """
        shape(function(x) return x / 4 end)
        use("sculpt", { mode = "flatten", radius = 6, falloff = 0.5 }, { { 20, 10 }, { 30, 10 } }, { hold = 2 })
        near(editor.height(31, 10), 5)
        near(editor.height(31, 17), 7.75)

        editor.stroke({ { 48, 20 } }, { control = true })
        editor.stroke({ { 10, 20 } }, { hold = 2 })
        near(editor.height(10, 20), 12)
        editor.stroke({ { 56, 10 } }, { hold = 2 })
        near(editor.height(56, 10), 12)

        use("sculpt", { mode = "terrace", step_height = 2, radius = 8 }, { { 40, 40 } }, { hold = 2 })
        near(editor.height(38, 40), 10)
        near(editor.height(42, 40), 10)

        -- Where the pointer passed on its way leaves no trace.
        shape(function(x) return x < 32 and 0 or 8 end)
        use("sculpt", { mode = "ramp", radius = 2 }, { { 20, 30 }, { 40, 50 }, { 44, 30 } })
        for x = 20, 44 do near(editor.height(x, 31), (x - 20) / 3) end
        near(editor.height(30, 34), 0)
        near(editor.height(30, 40), 0)
        assert(editor.history()[#editor.history()] == "Lay Ramp")
    """
    )


def test_noise_roughens_smoothing_calms_and_masks_hold(field):
    field.run(
        """
        local function roughness()
          local sum = 0
          for x = 26, 38 do sum = sum + math.abs(editor.height(x + 1, 32) - editor.height(x, 32)) end
          return sum
        end
        use("sculpt", { mode = "noise", radius = 16 }, { { 32, 32 } }, { hold = 0.5 })
        local rough = roughness()
        assert(rough > 1)
        use("sculpt", { mode = "smooth" }, { { 32, 32 } }, { hold = 1 })
        assert(roughness() < rough / 4)

        shape(function(x) return x < 32 and 0 or 8 end)
        use("sculpt", { mode = "raise", height_mask = true, min_height = 4 }, { { 32, 32 } })
        near(editor.height(30, 32), 0)
        assert(editor.height(34, 32) > 8.1)
    """
    )


def test_a_pens_pressure_drives_strength_or_size(field):
    field.run(
        """
        use("sculpt", { radius = 8, strength = 1 }, { { 10, 10 } })
        editor.stroke({ { 30, 10 } }, { pressure = 0.25 })
        near(editor.height(30, 10), editor.height(10, 10) / 4)
        assert(editor.height(35, 10) > 0.01)
        use("sculpt", { pressure_size = true, pressure_strength = false }, { { 50, 10 } }, { pressure = 0.5 })
        assert(editor.height(50, 10) > 0.1)
        near(editor.height(55, 10), 0)
    """
    )


def test_the_size_keys_give_round_radii_and_retrace_their_steps(field):
    field.run(
        """
        local function reaches(radius)
          use("sculpt", { mode = "raise", falloff = 0 }, { { 32, 32 } })
          assert(editor.height(32 + radius - 1, 32) > 0.1 and editor.height(32 + radius, 32) < 0.01, radius)
          editor.undo()
        end
        editor.tool("sculpt", { radius = 6.2 })
        for _, radius in ipairs({ 8, 10 }) do
          editor.larger_brush()
          reaches(radius)
        end
        for _, radius in ipairs({ 8, 6, 5, 4 }) do
          editor.smaller_brush()
          reaches(radius)
        end
    """
    )


def test_a_stamp_is_the_right_way_up_and_turns(field):
    greys = np.zeros((64, 64), dtype=np.uint16)
    greys[8:24, 40:56] = 60000
    greys[40:56, 40:56] = 15000
    (field.game / "art/stamps").mkdir()
    Image.fromarray(greys).save(field.game / "art/stamps/two.png")
    field.run(
        """
        use("sculpt", { mode = "stamp", stamp = "two", stamp_radius = 16, stamp_height = 8 }, { { 32, 32 } })
        near(editor.height(40, 40), 8)
        near(editor.height(40, 24), 2)
        near(editor.height(24, 40), 0)
        editor.undo()

        editor.stroke({ { 32, 32 }, { 32, 10 }, { 50, 32 } }, { shift = true })
        near(editor.height(40, 24), -8)
        near(editor.height(24, 24), -2)
        near(editor.height(40, 40), 0)

        editor.undo()

        use("sculpt", { stamp_angle = 0, stamp_varies = true }, { { 32, 32 } })
        editor.stroke({ { 32, 32 } })
        near(editor.height(40, 40), 8)
        near(editor.height(32, 21), 8)

        for _, path in ipairs(editor.files("art/stamps/", ".png")) do
          local before = #editor.history()
          use("sculpt", { stamp = path:sub(#"art/stamps/" + 1, -5) }, { { 32, 32 } })
          assert(#editor.history() == before + 1, path)
        end
    """
    )


def test_opacity_limits_a_stroke_and_erasing_takes_it_back(field):
    field.run('use("paint", { ground = "dirt", opacity = 0.4 }, { { 10, 10 }, { 30, 10 }, { 10, 10 } }, { hold = 2 })')
    assert field.alpha("dirt").max() == field.alpha("dirt")[20, 20] == 102
    field.run('use("paint", { ground = "dirt", mode = "erase", radius = 30, falloff = 0 }, { { 20, 10 } }, { hold = 2 })')
    assert not field.find_page("dirt")


def test_paint_shows_under_a_higher_layer_and_replace_keeps_to_one_ground(field):
    field.run(
        """
        use("paint", { ground = "dirt", falloff = 0, flow = 1 }, { { 10, 10 }, { 50, 10 } })
        use("paint", { ground = "sand" }, { { 10, 30 }, { 50, 30 } })
        use("paint", { ground = "dirt" }, { { 20, 30 } })
        use("paint", { ground = "snow", mode = "replace" }, { { 40, 10 }, { 40, 50 } })
    """
    )
    dirt, sand, snow = map(field.alpha, ("dirt", "sand", "snow"))
    assert (dirt[60, 40], sand[60, 40], sand[60, 80]) == (255, 0, 255)
    assert (snow[20, 80], snow[40, 80], snow[60, 80], snow[20, 40]) == (255, 0, 0, 0)

    field.run(
        """
        use("paint", { mode = "pick" }, { { 30, 30 } })
        use("paint", { mode = "replace" }, { { 20, 10 } }, { shift = true })
        assert(editor.history()[1] == "Replace dirt with sand")
    """
    )
    assert field.alpha("sand")[60, 40] == field.alpha("sand")[20, 20] == 255 and (field.alpha("snow") == snow).all()


def test_fill_goes_through_the_masks(field):
    field.run(
        """
        shape(function(x) return math.max(0, math.min(20, (x - 20) * 2)) end)
        use("paint", { mode = "fill", ground = "rock", slope_mask = true }, { { 5, 5 } })
        use("paint", { ground = "snow", slope_mask = false, height_mask = true, min_height = 18 }, { { 5, 5 } })
    """
    )
    rock, snow = field.alpha("rock"), field.alpha("snow")
    assert (rock[:, 42:56] == 255).all() and not rock[:, :38].any() and not rock[:, 62:].any()
    assert (snow[:, 60:] == 255).all() and not snow[:, :58].any()


def test_each_tool_keeps_its_own_masks(field):
    field.run(
        """
        editor.tool("paint", { mode = "fill", ground = "snow", height_mask = true, min_height = 18 })
        use("sculpt", { mode = "raise" }, { { 32, 32 } })
        assert(editor.height(32, 32) > 0)
        use("paint", {}, { { 5, 5 } })
        assert(editor.ground_at(5, 5) ~= "snow")
    """
    )


def test_layers_move_hide_swap_and_go_and_undo_restores_the_files(field):
    field.run(
        """
        use("paint", { ground = "dirt", falloff = 0, flow = 1, radius = 6 }, { { 16, 32 } })
        use("paint", { ground = "snow" }, { { 48, 32 } })
    """
    )
    painted, dirt = read_tree(field.game), field.alpha("dirt")
    field.run(
        """
        editor.move_layer("dirt", 3)
        assert(order() == "grass snow dirt")
        editor.swap_layer_ground("dirt", "sand")
        editor.delete_layer("snow")
        editor.delete_layer("grass")
        assert(order() == "sand")
        editor.add_layer("rock")
        editor.add_layer("sand")
        assert(order() == "sand rock" and editor.history()[#editor.history()] == "Add Layer rock")
        while editor.undo() do end
    """
    )
    assert read_tree(field.game) == painted

    places = [(16, 32), (48, 32)]
    before = field.look_down(*places)
    field.run('editor.hide_layer("snow"); editor.swap_layer_ground("dirt", "snow")')
    after = field.look_down(*places)
    assert after[0].min() > before[0].max() and after[1, 2] < before[1, 2] / 2
    assert (field.alpha("dirt") == dirt).all() and field.alpha("snow").max() == 255


@pytest.mark.parametrize(
    "source, complaint",
    [
        ('editor.delete_layer("grass")', "at least one layer"),
        ('editor.tool("paint", { ground = "lava" })', "no ground “lava”"),
        ('editor.tool("sculpt", { stamp = "volcano" })', "art/stamps/volcano.png"),
        ('editor.add_layer("lava")', "no ground “lava”"),
        ('editor.hide_layer("grass")', "base layer"),
        ('editor.move_layer("lava", 2)', "no layer “lava”"),
        ('editor.swap_layer_ground("grass", "lava")', "no ground “lava”"),
    ],
)
def test_a_refusal_says_why(field, source, complaint):
    before = read_tree(field.game)
    assert complaint in field.run(source, status=1).stderr and read_tree(field.game) == before


def test_200_layers_of_mixed_sizes_keep_their_places_when_one_is_deleted(field):
    sizes = [(4, 4), (64, 64), (100, 60), (256, 256), (32, 512), (17, 17), (512, 512)]
    hues = np.arange(200) * 0.382 % 1
    places = [(2 + 4 * (i % 16), 2 + 4 * (i // 16)) for i in range(200)]
    source = 'editor.tool("paint", { radius = 1.9, falloff = 0, flow = 1 })\n'
    for i, (x, z) in enumerate(places):
        colour = tuple(round(200 * share) for share in colorsys.hsv_to_rgb(hues[i], 1, 1))
        Image.new("RGB", sizes[i % len(sizes)], colour).save(field.game / f"art/textures/terrain/g{i}.png")
        texture = f'<textures><texture name="baseTex" file="g{i}.png"/></textures>'
        write(field.game / f"art/terrains/g{i}.xml", f"<terrain>{texture}</terrain>")
        source += f'use("paint", {{ ground = "g{i}" }}, {{ {{ {x}, {z} }} }})\n'
    bare = field.look_down(*places)
    field.run(source)
    assert field.programs.show(field.game, MAP)["layers"] == 201

    drawn = field.look_down(*places)
    seen_hues = np.array([colorsys.rgb_to_hsv(*colour)[0] for colour in drawn / 255])
    assert abs((seen_hues - hues + 0.5) % 1 - 0.5).max() < 0.04

    pages = read_tree(field.game / "maps/field.terrain")
    del pages[field.find_page("g17").name]
    field.run('editor.delete_layer("g17")')
    drawn[17] = bare[17]
    assert read_tree(field.game / "maps/field.terrain") == pages
    assert abs(field.look_down(*places) - drawn).max() <= 2


def test_the_manuals_example(field):
    page = (ROOT / "docs/editor/terrain.md").read_text()
    field.run(re.search(r"```lua(.*?)```", page, re.DOTALL)[1])
    assert field.programs.show(field.game, MAP)["max_height"] > 10 and field.alpha("rock").max() == 255


def test_a_pmp_is_painted_by_tile(programs, mod_of_0ad):
    arcadia = Field(programs, mod_of_0ad, "maps/scenarios/arcadia.xml")
    arcadia.run(
        """
        local old, far = editor.ground_at(402, 402), editor.ground_at(602, 602)
        use("paint", { ground = "alpine_snow_a", radius = 12 }, { { 402, 402 } })
        assert(editor.ground_at(410, 402) == "alpine_snow_a" and editor.ground_at(422, 402) ~= "alpine_snow_a")
        use("paint", { ground = "desert_lakebed_dry", mode = "replace", radius = 6 }, { { 402, 402 }, { 440, 402 } })
        assert(editor.ground_at(402, 402) == "desert_lakebed_dry" and editor.ground_at(430, 402) ~= "desert_lakebed_dry")
        use("paint", { mode = "erase", radius = 8 }, { { 410, 402 } })
        assert(editor.ground_at(410, 402) ~= "desert_lakebed_dry")

        local height = editor.height(602, 602)
        use("paint", { mode = "fill", height_mask = true, min_height = height + 5 }, { { 602, 602 } })
        assert(editor.ground_at(602, 602) == far and editor.history()[4] == "Fill with desert_lakebed_dry")
        editor.undo()
        editor.swap_layer_ground("alpine_snow_a", old)
        assert(editor.ground_at(402, 410) == old)
        editor.undo()
    """
    )
    assert (mod_of_0ad / "maps/scenarios/arcadia.pmp").exists()
    arcadia.run('assert(editor.ground_at(402, 410) == "alpine_snow_a")')
    assert "one ground" in arcadia.run('editor.delete_layer("alpine_snow_a")', status=1).stderr


def test_a_mod_of_0ad_gets_the_standard_stamps_and_keeps_its_own(programs, mod_of_0ad):
    own = mod_of_0ad / "art/stamps/mesa.png"
    own.parent.mkdir(parents=True)
    Image.new("L", (8, 8)).save(own)
    expected = {**read_tree(ROOT / "templates/base/art/stamps"), "mesa.png": own.read_bytes()}
    write(mod_of_0ad.parent / "edit.lua", "editor.add_standard_stamps()")
    programs.kiln("script", mod_of_0ad, mod_of_0ad.parent / "edit.lua")
    assert read_tree(own.parent) == expected
