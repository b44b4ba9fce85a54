"""What each part of a material does to a picture. The sun shines from the west."""

import numpy as np
import pytest

from models import Gltf
from stage import OVERHEAD, define, seen_at, where
from support import changed_share, placeholder_share, write

CLOSE = (32, 24, 32, 0, 90)
NIGHT = '<SunColor r="0" g="0" b="0"/><AmbientColor r="0.1" g="0.1" b="0.1"/>'
WEST, EAST, SOUTH, NORTH = (28, 0.5, 32), (36, 0.5, 32), (32, 0.5, 28), (32, 0.5, 36)


def halves(left, right):
    return np.tile([left] * 8 + [right] * 8, (16, 1, 1))


def brightness(picture, point, camera=CLOSE):
    return seen_at(picture, camera, point).mean()


def test_a_normal_map_turns_the_surface_to_the_sun_or_from_it(stage):
    panel = stage.entity(stage.add_panel("bumpy", define("USE_NORMAL_MAP"), normTex=halves((50, 128, 228), (205, 128, 228))))
    bumpy = stage.render(panel, camera=CLOSE, effects="normal-maps")
    flat = stage.render(panel, camera=CLOSE)
    assert brightness(bumpy, EAST) + 20 < brightness(flat, WEST) < brightness(bumpy, WEST) - 10


def test_green_in_a_normal_map_points_to_the_top_of_the_picture(stage):
    stage.sun = '<SunElevation angle="0.6"/><SunRotation angle="3.1416"/>'
    panel = stage.entity(stage.add_panel("bumpy", define("USE_NORMAL_MAP"), normTex=halves((128, 50, 228), (128, 205, 228))))
    picture = stage.render(panel, camera=CLOSE, effects="normal-maps")
    assert brightness(picture, WEST) + 30 < brightness(picture, EAST)


def test_parallax_moves_what_is_deep_towards_the_eye(stage):
    material = define("USE_PARALLAX") + '<uniform name="effectSettings" value="1 50 0.1"/>'
    base = halves((255, 0, 0), (0, 255, 0))
    camera = (12, 20, 32, 90, 45)
    red_shares = {}
    for name, height in {"raised": 255, "sunken": 0}.items():
        panel = stage.entity(stage.add_panel(name, material, baseTex=base, normTex=(128, 128, 255, height)))
        picture = stage.render(panel, camera=camera, effects="parallax")
        red_shares[name] = seen_at(picture, camera, (31.2, 0.5, 32))[0] / 255
    assert red_shares["raised"] > 0.5 > red_shares["sunken"]


def test_a_highlight_shows_where_the_sun_is_mirrored_and_the_map_allows(stage):
    gloss = np.rot90(halves((0, 0, 0), (255, 255, 255)))
    panel = stage.entity(stage.add_panel("shiny", define("USE_SPECULAR_MAP"), baseTex=(60, 60, 60), specTex=gloss))
    away, towards_sun = (12, 26.4, 32, 90, 52), (52, 26.4, 32, -90, 52)
    facing = stage.render(panel, camera=towards_sun, effects="specular")
    behind = stage.render(panel, camera=away, effects="specular")
    shiny, dull = (32, 0.5, 34), (32, 0.5, 30)
    assert brightness(facing, shiny, towards_sun) > brightness(facing, dull, towards_sun) + 50
    assert abs(brightness(behind, shiny, away) - brightness(behind, dull, away)) < 5


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_emissive_maps_and_self_light_shine_at_night(stage, quality):
    stage.environment = NIGHT
    window = stage.add_panel("window", define("USE_EMISSIVE_MAP"), emissiveTex=halves((0, 0, 0), (0, 200, 0)))
    ember = stage.add_panel("ember", define("USE_SELF_LIGHT"), baseTex=(200, 0, 0), specTex=(0, 0, 0, 0))
    picture = stage.render(stage.entity(window), stage.entity(ember, z=52), quality=quality)
    assert seen_at(picture, OVERHEAD, EAST)[1] == pytest.approx(200, abs=8)
    assert seen_at(picture, OVERHEAD, WEST).max() < 40
    assert seen_at(picture, OVERHEAD, (32, 0.5, 52))[0] == pytest.approx(200, abs=8)


def test_player_and_object_colours_show_where_alpha_is_clear(stage):
    base = halves((200, 200, 200, 255), (200, 200, 200, 0))
    flag = stage.add_panel("flag", define("USE_PLAYERCOLOR"), baseTex=base)
    cloth = stage.add_panel("cloth", define("USE_OBJECTCOLOR"), baseTex=base, more="<color>0 255 0</color>")
    picture = stage.render(
        stage.entity(flag, 32, 12, "<Ownership/>", player=1),
        stage.entity(flag, 32, 32, "<Ownership/>", player=2),
        stage.entity(cloth, z=52),
    )
    assert [seen_at(picture, OVERHEAD, (36, 0.5, z)).argmax() for z in (12, 32, 52)] == [2, 0, 1]
    assert all(np.ptp(seen_at(picture, OVERHEAD, (28, 0.5, z))) < 25 for z in (12, 32, 52))


def test_a_cut_out_has_holes_in_itself_and_in_its_shadow(stage):
    leaf = stage.add_panel("leaf", define("USE_TRANSPARENT"), baseTex=np.rot90(halves((0, 255, 0, 0), (0, 255, 0, 255))))
    picture = stage.render(stage.entity(leaf, x=20, altitude=24))
    assert [seen_at(where(picture, "green"), OVERHEAD, (20, 24.5, z)) for z in (28, 36)] == [False, True]
    assert brightness(picture, (39, 0, 36), OVERHEAD) < 0.7 * brightness(picture, (39, 0, 28), OVERHEAD)


def test_soft_foliage_blends_what_is_faint(stage):
    leaf = stage.entity(stage.add_panel("leaf", define("USE_TRANSPARENT"), baseTex=(0, 0, 0, 70)))
    hard, soft = stage.render(leaf), stage.render(leaf, effects="soft-foliage")
    assert 0.6 < soft[80, 80].mean() / hard[80, 80].mean() < 0.9


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_translucent_things_are_blended_farthest_first(stage, quality):
    red = stage.add_panel("rose", define("USE_BLENDING"), baseTex=(255, 0, 0, 170))
    blue = stage.add_panel("azure", define("USE_BLENDING"), baseTex=(0, 0, 255, 170))
    stacks = [(red, 20, 1), (blue, 20, 0), (red, 44, 0), (blue, 44, 1)]
    picture = stage.render(*(stage.entity(actor, x, altitude=up) for actor, x, up in stacks), quality=quality)
    west, east = seen_at(picture, OVERHEAD, (20, 1, 32)), seen_at(picture, OVERHEAD, (44, 1, 32))
    assert west[0] > west[2] > west[1] > 5
    assert east[2] > east[1] > 5 and east[2] > east[0] > east[1]


def test_wind_bends_the_top_downwind_and_leaves_the_root(stage):
    write(stage.game.parent / "pole.obj", "v -0.5 0 0\nv 0.5 0 0\nv 0.5 8 0\nv -0.5 8 0\nf 1 2 3 4\n")
    stage.programs.kiln("import", stage.game, stage.game.parent / "pole.obj")
    material = define("USE_WIND", "USE_TWO_SIDES") + '<uniform name="windData" value="8"/>'
    pole = stage.entity(stage.add_panel("reed", material, mesh="pole", baseTex=(255, 0, 0)))
    stage.environment = '<Wind angle="1.5708" strength="2"/>'
    frames = stage.film(pole, ticks=40, camera=(32, 4, 20, 0, 0), effects="wind", size="96x96")
    tops, roots = ([np.nonzero(where(frame, "red")[row])[0].mean() for frame in frames] for row in (24, 84))
    assert np.ptp(roots) <= 1 and np.ptp(tops) > 3
    assert np.mean(tops) > np.mean(roots) + 2


def test_an_imported_occlusion_map_lies_on_the_second_uv_set(stage):
    model = Gltf()
    corners = [(-8, -8), (-8, 8), (8, 8), (-8, -8), (8, 8), (8, -8)]
    material = {"occlusionTexture": {"index": model.texture(halves((0, 0, 0), (255, 255, 255))), "texCoord": 1}}
    mesh = model.mesh(
        material,
        POSITION=[(x, 0.5, z) for x, z in corners],
        TEXCOORD_0=[(0.75, 0.5)] * 6,
        TEXCOORD_1=[(z / 16 + 0.5, 0.5) for _, z in corners],
    )
    stage.programs.kiln(
        "import", stage.game, model.save(stage.game.parent / "yard.gltf", model.add("nodes", {"mesh": mesh}))
    )
    picture = stage.render(stage.entity("yard"), camera=CLOSE)
    assert brightness(picture, SOUTH) < 0.8 * brightness(picture, NORTH)


def test_imported_glass_and_embers_keep_their_materials(stage):
    materials = {
        "pane": {"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [0, 0, 1, 0.5]}},
        "coal": {"emissiveFactor": [1, 0, 0], "pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}},
    }
    for name, material in materials.items():
        model = Gltf()
        mesh = model.mesh(material, POSITION=[(-8, 1, -8), (0, 1, 8), (8, 1, -8)])
        stage.programs.kiln(
            "import", stage.game, model.save(stage.game.parent / f"{name}.gltf", model.add("nodes", {"mesh": mesh}))
        )
    picture = stage.render(stage.entity("pane", 20), stage.entity("coal", 44))
    through = seen_at(picture, OVERHEAD, (20, 1, 32))
    assert through[2] > through[0] > 80
    assert seen_at(picture, OVERHEAD, (44, 1, 32))[0] > 230


OWN_SHADER = """void shape_vertex(inout vec3 position, inout vec3 normal, vec2 uv)
{
  position.z += shift;
}

#ifdef FRAGMENT
void paint_surface(inout Surface surface, vec2 uv)
{
  surface.albedo = uv.x < float(SPLIT) ? paint : vec3(0.0, 0.0, 1.0);
}
#endif
"""
OWN_MATERIAL = """<shader file="own.glsl"/><define name="SPLIT" value="0.5"/>
  <uniform name="paint" value="0 1 0"/><uniform name="shift" value="16"/>"""


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_mods_own_glsl_shapes_and_paints(stage, quality):
    write(stage.game / "art/shaders/own.glsl", OWN_SHADER)
    picture = stage.render(stage.entity(stage.add_panel("own", OWN_MATERIAL)), quality=quality)
    assert seen_at(where(picture, "green"), OVERHEAD, (28, 0.5, 48))
    assert seen_at(where(picture, "blue"), OVERHEAD, (36, 0.5, 48))
    assert not seen_at(where(picture, "green"), OVERHEAD, WEST)


@pytest.mark.parametrize(
    "old, new, line",
    [("? paint", "? pain", 9), ("+= shift;", "+= shift", 4), ("paint_surface", "paint", 7), ("}\n#endif", "#endif", 10)],
)
def test_glsl_that_does_not_compile_is_reported_and_replaced(stage, old, new, line):
    write(
        stage.game / "art/shaders/own.glsl",
        OWN_SHADER.replace(old, new).replace("shape_vertex", "shape" if line == 7 else "shape_vertex"),
    )
    picture = stage.render(stage.entity(stage.add_panel("own", OWN_MATERIAL, baseTex=(255, 0, 0))), complains=True)
    assert f"art/shaders/own.glsl:{line}: the shader does not compile" in stage.complaints
    assert len(stage.complaints.splitlines()) == 1
    assert seen_at(where(picture, "red"), OVERHEAD, WEST) and placeholder_share(picture) == 0


def test_no_shader_is_compiled_in_the_middle_of_play(stage):
    write(stage.game / "art/shaders/own.glsl", OWN_SHADER)
    late = [
        stage.add_panel("own", OWN_MATERIAL),
        stage.add_panel("pane", define("USE_BLENDING", "USE_NORMAL_MAP")),
        "red_decal",
    ]
    for actor in late:
        stage.entity(actor)
    names = [f"Trial{number}" for number in (1, 2, 3)] + ["lights/flame", "characters/hero"]
    script = "".join(f'kiln.spawn("{name}", {{ x = 32, z = 32 }}); ' for name in names)
    script += "kiln.set_environment({ rain = 1, snow = 1, lightning = 1, clouds = 1 })"
    frames = stage.film(stage.entity(None, script=script), ticks=3, quality="high", size="48x48")
    assert changed_share(frames[0], frames[-1]) > 0.02
    assert stage.counts[-1]["calls"] > stage.counts[0]["calls"]
    assert stage.counts[-1]["programs"] == stage.counts[0]["programs"]


def test_an_unknown_define_is_reported_unless_the_material_has_glsl(programs, game):
    defines = '\n<define name="USE_NORMALMAP"/>\n<define name="USE_WIND"/><define name="USE_BLENDING"/>'
    write(game / "art/materials/misspelt.xml", f"<material>{defines}</material>")
    write(game / "art/materials/custom.xml", f'<material>{defines}<shader file="custom.glsl"/></material>')
    write(game / "art/shaders/custom.glsl", "void paint_surface(inout Surface surface, vec2 uv) {}")
    said = programs.kiln("check", game).stderr
    assert "misspelt.xml:2: " in said and "USE_NORMALMAP" in said and said.count("does nothing") == 1
