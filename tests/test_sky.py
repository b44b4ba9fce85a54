"""The sky, and the light that the hour and the weather give. The stage's noon sun stands in the west, so it rises in
the south and sets in the north."""

import numpy as np
import pytest
from PIL import Image

from stage import OVERHEAD, project, seen_at
from support import changed_share

CLEAR = '<Weather clouds="0"/>'
UP = (32, 2, 32, 0, -90)


def facing(yaw, pitch=-15):
    return (32, 2, 32, yaw, pitch)


def sky(stage, environment, camera, quality="low", **options):
    stage.environment = environment
    return stage.render(camera=camera, quality=quality, **options)


def brightest(picture):
    light = picture.sum(axis=2)
    return np.argwhere(light >= light.max() - 2).mean(axis=0)


def test_the_sun_is_where_the_light_comes_from_and_the_sky_deepens_upwards(stage):
    camera = facing(-80, -40)
    picture = sky(stage, CLEAR, camera)
    to_sun = np.array([np.sin(0.6) - 1, np.sin(0.6), 0])
    assert np.abs(brightest(picture) - project(picture, camera, camera[:3] + 1000 * to_sun)).max() < 2

    away = sky(stage, CLEAR, facing(90))
    assert away[0, 80, 2] - away[0, 80, 0] > away[120, 80, 2] - away[120, 80, 0] + 50


def test_a_sunset_is_red_on_the_side_of_the_sun(stage):
    red, _, blue = sky(stage, CLEAR + '<Day hour="17.9"/>', facing(0))[120, 40]
    other_red, _, other_blue = sky(stage, CLEAR + '<Day hour="17.9"/>', facing(180))[120, 40]
    assert red - blue > 100 and red - blue > other_red - other_blue + 60


@pytest.mark.full
def test_shadows_swing_round_as_the_day_passes_and_hold_still_between_steps(stage):
    stage.environment = '<Day hour="8" minutes="24"/>'
    cube = stage.entity("white_cube")
    morning, next_frame, evening = (stage.render(cube, time=time) for time in (0, 0.2, 480))
    south, north = (34, 0, 26.5), (34, 0, 37.5)
    assert seen_at(morning, OVERHEAD, north).sum() < seen_at(morning, OVERHEAD, south).sum() - 40
    assert seen_at(evening, OVERHEAD, south).sum() < seen_at(evening, OVERHEAD, north).sum() - 40
    assert np.abs(morning - next_frame).max() <= 1


@pytest.mark.full
def test_noon_is_the_maps_own_light_and_night_is_dim_blue_and_playable(stage):
    plain, noon, night = (sky(stage, day, OVERHEAD) for day in ("", '<Day hour="12"/>', '<Day hour="0" moon="0"/>'))
    assert np.abs(plain - noon).max() <= 1
    kept = night[80, 80] / noon[80, 80]
    assert 0.2 < kept[1] < 0.4 and kept[2] > 1.3 * kept[0]


def test_the_moon_waxes_from_the_right_among_stars(stage):
    full, half = (
        sky(stage, f'{CLEAR}<Day hour="0" moon="{phase}"/>', facing(-90, -52.4), size="240x240") for phase in (0.5, 0.25)
    )
    full_disc, half_disc = (np.argwhere(picture[105:135, 105:135, 0] > 140) for picture in (full, half))
    assert 0.35 < len(half_disc) / len(full_disc) < 0.6 and half_disc[:, 1].mean() > full_disc[:, 1].mean() + 2
    assert 5 < (full[:60, :, 0] > 70).sum() < 300


@pytest.mark.full
def test_clouds_cover_their_share_and_follow_their_switch(stage):
    clear = sky(stage, CLEAR, facing(90, -35))
    few, many = (sky(stage, f'<Weather clouds="{share}"/>', facing(90, -35)) for share in (0.25, 0.55))
    assert 0.02 < changed_share(clear, few) < changed_share(clear, many) - 0.2 < 0.7
    assert changed_share(clear, sky(stage, '<Weather clouds="0.55"/>', facing(90, -35), effects="-clouds")) == 0


def test_clouds_drift_with_the_wind(stage):
    before, after = (sky(stage, '<Weather clouds="0.55"/><Wind angle="1.5708"/>', UP, time=time) for time in (0, 5))
    misfits = {shift: np.abs(np.roll(before, shift, axis=1) - after)[:, 30:-30].mean() for shift in range(-25, 26)}
    assert 8 < min(misfits, key=misfits.get) < 22


@pytest.mark.full
def test_overcast_takes_the_sun_and_its_shadows(stage):
    def contrast(clouds):
        stage.environment = f'<Weather clouds="{clouds}"/>'
        picture = stage.render(stage.entity("white_cube"))
        return seen_at(picture, OVERHEAD, (28, 0, 32)).sum() - seen_at(picture, OVERHEAD, (35.2, 0, 32)).sum()

    assert 0 <= contrast(1) < contrast(0.4) / 3


def write_sky_box(stage):
    folder = stage.game / "art/textures/skies/plain"
    folder.mkdir(parents=True)
    colours = dict(front=(200, 0, 0), left=(0, 200, 0), back=(0, 0, 200), right=(200, 200, 0), top=(0, 200, 200))
    for face, colour in colours.items():
        Image.new("RGB", (8, 8), colour).save(folder / f"{face}.dds", "PNG")
    return colours


def test_a_sky_box_turns_its_left_face_to_the_sun_and_stands_on_haze(stage):
    colours = write_sky_box(stage)
    picture = sky(stage, "<SkySet>plain</SkySet>", (32, 2000, 32, -45, 0))
    assert tuple(picture[20, 20]) == colours["left"] and tuple(picture[20, 140]) == colours["back"]
    assert np.abs(picture[150] - np.mean([colours[side] for side in ("front", "back", "right")], axis=0)).max() < 3
    assert sky(stage, '<SkySet>plain</SkySet><Day hour="0"/>', UP).max() < 70


@pytest.mark.full
def test_water_mirrors_the_clouds(stage):
    def sea(clouds):
        water = "<Water><WaterBody><Height>1</Height><Waviness>0</Waviness></WaterBody></Water>"
        return sky(stage, f'<Weather clouds="{clouds}"/>{water}', (4, 3, 32, 90, 0), quality="high")

    clouded = np.abs(sea(0.5) - sea(0)).sum(axis=2)
    assert np.corrcoef(clouded[20:65].ravel(), clouded[139:94:-1].ravel())[0, 1] > 0.5


def test_a_script_brings_night_and_a_light_that_is_on_shows_in_it(stage):
    def lamp(x, active):
        light = f'<Light><Active>{active}</Active><Color r="1" g="0.2" b="0.2"/><Intensity>3</Intensity></Light>'
        return stage.entity(None, x, 32, light, script="kiln.set_environment { hour = 0 }")

    picture = stage.shoot(lamp(20, "true"), lamp(44, "false"), size="160x160")
    lit, dark = (seen_at(picture, OVERHEAD, (x, 0, 32)) for x in (20, 44))
    assert dark.max() < 110 and lit[0] - dark[0] > 100 and lit[0] - dark[0] > 2 * (lit[2] - dark[2])
