"""Shadows, lamps, occlusion, fog and the developing of the picture. The sun shines from the west."""

import math

import numpy as np
import pytest
from PIL import Image

from stage import OVERHEAD, define, project, seen_at, where
from support import changed_share

NIGHT = '<SunColor r="0" g="0" b="0"/><AmbientColor r="0.05" g="0.05" b="0.05"/>'
OVERCAST = '<SunColor r="0" g="0" b="0"/><AmbientColor r="0.9" g="0.9" b="0.9"/>'
CLOSE = (32, 20, 32, 0, 90)


def brightness(picture, point, camera=OVERHEAD):
    return seen_at(picture, camera, point).mean()


def lamp(stage, x, z, fields=""):
    return stage.entity(None, x, z, f"<Light><Range>12</Range>{fields}</Light>", altitude=2)


@pytest.mark.parametrize("rotation, away", [(math.pi / 2, (1, 0)), (0, (0, 1))])
def test_a_shadow_falls_away_from_the_sun_and_is_as_long_as_its_height_says(stage, rotation, away):
    stage.sun = f'<SunElevation angle="0.6"/><SunRotation angle="{rotation}"/>'
    picture = stage.render(stage.entity("red_cube"), camera=CLOSE)
    length = 4 * (1 - math.sin(0.6)) / math.sin(0.6)
    inside, beyond, sunward = (
        brightness(picture, (32 + away[0] * d, 0, 32 + away[1] * d), CLOSE) for d in (1.7 + length, 2.4 + length, -4)
    )
    assert inside < 0.7 * beyond
    assert beyond == pytest.approx(sunward, abs=3)


def test_near_and_far_things_both_cast_shadows(stage):
    camera = (35, 3, 1, 0, 12)
    picture = stage.render(
        stage.entity("red_cube", 31, 9), stage.entity("red_cube", 31, 50), camera=camera, quality="high", size="320x320"
    )
    for z in (9, 50):
        assert brightness(picture, (34.5, 0, z), camera) < 0.8 * brightness(picture, (37.2, 0, z), camera)


def test_a_shadows_edge_holds_still_as_the_camera_moves(stage):
    """Each step is a whole pixel, and no whole texel of the shadow map."""
    step = 2 * 20 * math.tan(math.pi / 8) / 160
    cube = stage.entity("red_cube")
    stage.sun = '<SunElevation angle="0.45"/><SunRotation angle="1.1"/>'
    first, second = (stage.render(cube, camera=(32, 20, 32 + n * step, 0, 90)) for n in (0, 3))
    shadow = np.s_[30:100, 110:150]
    assert np.ptp(first[shadow][:, :, 1]) > 50
    assert np.abs(first[shadow] - np.roll(second, -3, axis=0)[shadow]).max() <= 4


def test_soft_shadows_have_a_wider_edge(stage):
    def count_half_shaded(effects):
        ground = stage.render(stage.entity("red_cube"), camera=(36, 5, 32, 0, 90), effects=effects)[80, 50:, 1]
        return ((ground > ground.min() + 4) & (ground < ground.max() - 4)).sum()

    assert count_half_shaded("soft-shadows") > count_half_shaded("-soft-shadows") > 0


def test_a_lamp_lights_what_faces_it_within_its_range(stage):
    stage.environment = NIGHT
    picture = stage.render(lamp(stage, 20, 32, '<Color r="1" g="0" b="0"/>'))
    reds = [seen_at(picture, OVERHEAD, (20 + distance, 0, 32))[0] for distance in (0, 4, 8, 13, 30)]
    assert reds[0] > reds[1] > reds[2] > reds[3] == pytest.approx(reds[4], abs=1)
    assert seen_at(where(picture, "red"), OVERHEAD, (20, 0, 32))


def test_a_hundred_lamps_all_shine(stage):
    stage.environment = NIGHT
    places = [(x, z) for x in range(5, 64, 6) for z in range(5, 64, 6)]
    picture = stage.render(*(stage.entity(None, x, z, "<Light><Range>3.5</Range></Light>", altitude=0) for x, z in places))
    assert all(brightness(picture, (x, 0, z)) > 3 * brightness(picture, (x - 3, 0, z - 3)) for x, z in places)


def test_only_a_flickering_lamp_changes(stage):
    stage.environment = NIGHT
    frames = stage.film(
        lamp(stage, 16, 32), lamp(stage, 48, 32, "<Flicker>0.8</Flicker>"), ticks=10, quality="medium", size="48x48"
    )
    steady, flickering = ([brightness(frame, (x, 0, 32)) for frame in frames] for x in (16, 48))
    assert np.ptp(steady) == 0 and np.ptp(flickering) > 15


def test_screen_occlusion_darkens_a_corner_and_leaves_open_ground(stage):
    stage.environment = OVERCAST
    cube, camera = stage.entity("white_cube"), (32, 6, 22, 0, 35)
    plain, occluded = stage.render(cube, camera=camera), stage.render(cube, camera=camera, effects="screen-occlusion")
    corner, open_ground = (32, 0, 29.85), (32, 0, 27)
    assert brightness(occluded, corner, camera) < brightness(plain, corner, camera) - 12
    assert brightness(occluded, open_ground, camera) == pytest.approx(brightness(plain, open_ground, camera), abs=2)


def test_level_ground_has_its_authors_colour_on_every_preset(stage):
    stage.environment = '<SunColor r="0.6" g="0.5" b="0.4"/><AmbientColor r="0.3" g="0.35" b="0.4"/>'
    incidence = math.sin(0.6) / math.hypot(math.sin(0.6), 1 - math.sin(0.6))
    wanted = np.array([200, 180, 120]) * (np.array([0.6, 0.5, 0.4]) * incidence + [0.3, 0.35, 0.4])
    for quality in ("low", "medium", "high"):
        assert stage.render(quality=quality, effects="-fog", size="32x32")[16, 16] == pytest.approx(wanted, abs=4)


def test_two_lamps_add_up_as_light(stage):
    stage.environment = '<SunColor r="0" g="0" b="0"/><AmbientColor r="0" g="0" b="0"/>'
    picture = stage.render(lamp(stage, 16, 32), lamp(stage, 48, 32), lamp(stage, 48, 32))
    assert brightness(picture, (48, 0, 37)) / brightness(picture, (16, 0, 37)) == pytest.approx(math.sqrt(2), abs=0.06)


def glowing(stage, name, strength, x, colour=(255, 255, 255)):
    material = define("USE_EMISSIVE_MAP") + f'<uniform name="emissiveStrength" value="{strength}"/>'
    return stage.entity(stage.add_panel(name, material, baseTex=(0, 0, 0), emissiveTex=colour), x)


def test_tone_mapping_tells_apart_what_is_brighter_than_white(stage):
    panels = glowing(stage, "bright", 1.1, 16), glowing(stage, "brighter", 1.6, 48)
    mapped, clipped = stage.render(*panels), stage.render(*panels, effects="-tone-mapping")
    assert brightness(mapped, (16, 0, 32)) + 2 < brightness(mapped, (48, 0, 32))
    assert brightness(clipped, (16, 0, 32)) == pytest.approx(brightness(clipped, (48, 0, 32)), abs=1)


def test_only_what_is_brighter_than_white_blooms(stage):
    stage.environment = NIGHT
    panels = glowing(stage, "dim", 0.6, 12, (0, 0, 255)), glowing(stage, "glaring", 8, 52, (0, 255, 0))
    gain = stage.render(*panels, effects="bloom") - stage.render(*panels)
    near, far = seen_at(gain, OVERHEAD, (52, 0, 42)), seen_at(gain, OVERHEAD, (52, 0, 60))
    assert near[1] > 40 and near[1] > far[1] + 20
    assert gain[:, :, 2].max() <= 2


def test_grading_follows_the_maps_settings(stage):
    def shoot(settings):
        stage.environment = f"<Postproc>{settings}</Postproc>"
        return stage.render(size="16x16")[8, 8]

    plain = shoot("<Saturation>1</Saturation>")
    assert np.ptp(shoot("<Saturation>0</Saturation>")) <= 1
    assert shoot("<Saturation>1</Saturation><Exposure>-2</Exposure>") == pytest.approx(plain / 2, abs=4)
    graded = shoot("<Saturation>1</Saturation><Brightness>-0.2</Brightness><Contrast>1.5</Contrast>")
    assert graded == pytest.approx((plain - 0.7 * 255) * 1.5 + 127.5, abs=3)


def test_a_colour_table_replaces_each_colour(stage):
    plain = stage.render(size="16x16")[8, 8]
    (stage.game / "art/textures/grading").mkdir(exist_ok=True)
    green, blue, red = np.meshgrid(*[np.linspace(0, 255, 16)] * 3, indexing="ij")
    rotated = np.stack([blue, red, green], axis=-1).reshape(16, 256, 3)
    Image.fromarray(rotated.round().astype(np.uint8)).save(stage.game / "art/textures/grading/rotated.png")
    stage.environment = "<Postproc><Table>rotated.png</Table></Postproc>"
    assert stage.render(size="16x16")[8, 8] == pytest.approx(np.roll(plain, 1), abs=3)

    Image.new("RGB", (40, 16)).save(stage.game / "art/textures/grading/rotated.png")
    assert stage.render(size="16x16", complains=True)[8, 8] == pytest.approx(plain, abs=1)
    checked = stage.programs.kiln("check", stage.game, status=1).stderr
    assert all("maps/stage.xml:3: " in text and "40×16" in text for text in (checked, stage.complaints))


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_fog_follows_its_formula(stage, quality):
    stage.environment = '<Fog><FogFactor>0.01</FogFactor><FogThickness>0.2</FogThickness><FogColor r="0" g="0" b="1"/></Fog>'
    clear, foggy = (stage.render(quality=quality, effects=effects, size="16x16")[8, 8] for effects in ("-fog", "fog"))
    kept = 0.2 + 0.8 * math.exp(-(0.8**2))
    assert foggy == pytest.approx(clear * kept + np.array([0, 0, 255]) * (1 - kept), abs=4)


@pytest.mark.parametrize("effect", ["anti-aliasing", "supersampling"])
def test_a_slanting_edge_loses_its_steps(stage, effect):
    def measure_steps(effects):
        picture = stage.render(panel, camera=(24, 10, 32, 15, 90), effects=effects, size="64x64")[16:48, :, 0]
        covered = ((picture - picture.min()) / np.ptp(picture)).sum(axis=1)
        return np.std(np.diff(covered))

    panel = stage.entity(stage.add_panel("dark", baseTex=(0, 0, 0)))
    assert measure_steps(f"-shadows,{effect}") < 0.7 * measure_steps("-shadows")


def test_depth_of_field_blurs_what_is_far_from_the_middle_distance(stage):
    cubes, camera = (stage.entity("red_cube", 33, 12), stage.entity("blue_cube", 20, 55)), (32, 2, 2, 0, 0)
    sharp = stage.render(*cubes, camera=camera, effects="depth-of-field")
    stage.environment = "<Postproc><PostEffect>DOF</PostEffect></Postproc>"
    focused = stage.render(*cubes, camera=camera, effects="depth-of-field")
    row, column = project(sharp, camera, (20, 2, 55))
    far, near = np.s_[row - 12 : row + 12, column - 12 : column + 12], np.s_[50:110, 66:120]
    assert changed_share(sharp[far], focused[far]) > 0.15
    assert changed_share(sharp[near], focused[near]) == 0


def test_baked_lamps_still_shine_when_light_is_worked_out_for_each_pixel(stage):
    stage.environment = NIGHT
    light = lamp(stage, 32, 32)
    stage.write_map([light])
    stage.programs.kiln("bake", stage.game, "maps/stage.xml")
    direct, deferred = (stage.render(light, quality="low", effects=effects) for effects in (None, "anti-aliasing"))
    assert brightness(direct, (35, 0, 32)) > 60
    assert brightness(deferred, (35, 0, 32)) == pytest.approx(brightness(direct, (35, 0, 32)), abs=6)


SHALLOWS = '<Water><WaterBody><Height>1</Height><Color r="0" g="0.2" b="0.6"/><Tint r="0" g="1" b="1"/></WaterBody></Water>'


def test_thick_fog_hides_the_tint_of_shallow_water(stage):
    fog = '<Fog><FogFactor>0.05</FogFactor><FogThickness>0</FogThickness><FogColor r="0.8" g="0.8" b="0.8"/></Fog>'
    stage.environment = SHALLOWS + fog
    assert stage.render(size="16x16")[8, 8] == pytest.approx([204] * 3, abs=4)


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_under_water_the_distance_has_the_waters_colour(stage, quality):
    stage.environment = SHALLOWS.replace("<Height>1<", "<Height>9<")
    picture = stage.render(camera=(32, 3, 2, 0, 0), quality=quality, size="32x32")
    assert picture[:, :, 0].max() < 40
    assert picture[15, 16, 2] > 2 * picture[15, 16, 1] > 40


def test_the_picture_is_the_same_where_gles_cannot_draw_into_floats(stage):
    scene = stage.entity("red_cube"), lamp(stage, 20, 32, "<Intensity>0.2</Intensity>")
    usual = stage.render(*scene, quality="high")
    stage.env = {"KILN_GLES": "1", "MESA_EXTENSION_OVERRIDE": "-GL_EXT_color_buffer_float -GL_EXT_color_buffer_half_float"}
    assert changed_share(usual, stage.render(*scene, quality="high")) < 0.002


def test_a_lamps_offset_is_to_its_right_and_ahead_of_it(stage):
    light = '<Light><Range>4</Range><Offset x="5" y="1" z="3"/></Light>'
    picture = stage.render(stage.entity(None, 32, 32, light), camera=CLOSE)
    assert brightness(picture, (37, 0, 35), CLOSE) > brightness(picture, (27, 0, 29), CLOSE) + 10
