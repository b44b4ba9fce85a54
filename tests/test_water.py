"""What the sea, lakes and rivers look like, and editing a river in the real window."""

import numpy as np
import pytest

from desktop import Editor
from stage import OVERHEAD, project, seen_at, where
from support import ISLAND, changed_share, read_entities, write

ACROSS = (32, 7, 2, 0, 8)


def sea(height=3, colour=(0, 0.2, 0.6), tint=(1, 1, 1), murkiness=0.5, waviness=0):
    return (
        '<Water><WaterBody><Color r="{}" g="{}" b="{}"/><Tint r="{}" g="{}" b="{}"/>'.format(*colour, *tint)
        + f"<Height>{height}</Height><Murkiness>{murkiness}</Murkiness><Waviness>{waviness}</Waviness></WaterBody></Water>"
    )


def beach(x, z):
    """Meets a sea at 3 m along x = 20, and is 6 m deep at x = 50."""
    return 3 - (x - 20) / 5


def distance(first, second):
    return np.abs(np.subtract(first, second)).max()


@pytest.mark.parametrize("quality", ["low", pytest.param("medium", marks=pytest.mark.full)])
def test_water_goes_from_its_bed_through_its_tint_to_its_colour(stage, quality):
    stage.set_heights(beach)
    dry = stage.render(quality=quality)
    stage.environment = sea(tint=(0, 1, 0))
    picture = stage.render(quality=quality, effects="-foam")
    land, shallow, deep = (seen_at(picture, OVERHEAD, (x, 3, 32)) for x in (17, 25, 54))
    assert distance(land, seen_at(dry, OVERHEAD, (17, 3, 32))) <= 2
    assert shallow.argmax() == 1 and deep.argmax() == 2 and deep[0] < 40

    stage.environment = sea(tint=(0, 1, 0), murkiness=0.97)
    assert distance(seen_at(stage.render(quality=quality, effects="-foam"), OVERHEAD, (25, 3, 32)), deep) < 20


@pytest.mark.parametrize("level, inland", [(3, False), pytest.param(4, True, marks=pytest.mark.full)])
def test_the_reflection_is_mirrored_about_the_water_that_fills_the_view(stage, level, inland):
    stage.set_heights(lambda x, z: np.where((abs(x - 32) < 30) & (abs(z - 32) < 30), 0, 4.5))
    stage.environment = sea(-5 if inland else level, colour=(0, 0, 0), murkiness=1)
    look = '<Color r="0" g="0" b="0"/><Murkiness>1</Murkiness><Waviness>0</Waviness>'
    lakes = [stage.entity(None, 20, 20, f"<Lake><Level>{level}</Level>{look}</Lake>")] if inland else []
    cube = stage.entity("red_cube", 32, 40, altitude=7)
    picture = stage.render(cube, *lakes, camera=ACROSS, quality="low", effects="+reflections")
    red = picture[:, 80, 0] > picture[:, 80, 2] + 25
    top, bottom = (project(picture, ACROSS, (32, 2 * level - y, 38))[0] for y in (7, 11))
    assert red[top + 2:bottom - 2].all() and not red[bottom + 3:].any()

    hidden = stage.entity("red_cube", 32, 40, "<Layers><Leave>reflections</Leave></Layers>", altitude=7)
    picture = stage.render(hidden, *lakes, camera=ACROSS, quality="low", effects="+reflections")
    assert not (picture[top:bottom, 80, 0] > picture[top:bottom, 80, 2]).any()


def test_waves_bend_what_is_under_them_and_not_what_is_above(stage):
    stage.environment = sea(murkiness=0, waviness=8)
    rods = stage.entity("red_rod", 29, 32), stage.entity("green_rod", 35, 32, altitude=4)

    def wander(effects):
        """How far the edges of the two rods stray from straight, in pixels."""
        picture = stage.render(*rods, camera=(32, 16, 32, 0, 90), quality="low", effects=effects)[50:110]
        return [np.std((picture[:, :, 1 - rod] < picture[:, :, rod] // 2).argmax(axis=1)) for rod in (0, 1)]

    sunken, raised = wander("+refraction")
    assert sunken > 0.6 > wander("-refraction")[0] and raised < 0.3


def test_foam_lies_along_the_shore(stage):
    stage.set_heights(beach)
    stage.environment = sea(waviness=4)
    gain = (stage.render(quality="low", effects="+foam") - stage.render(quality="low"))[:, :, 2].mean(axis=0)
    shore = project(np.zeros((160, 160)), OVERHEAD, (20, 3, 32))[1]
    assert gain[shore:shore + 3].max() > 15 and not gain[: shore - 2].any() and not gain[shore + 25:].any()


@pytest.mark.parametrize("quality", ["low", pytest.param("high", marks=pytest.mark.full)])
def test_the_sea_moves_reaches_the_horizon_and_has_a_road_under_the_sun(stage, quality):
    stage.sun = '<SunElevation angle="0.25"/><SunRotation angle="1.5708"/>'
    stage.environment = sea(colour=(0, 0, 0.2), murkiness=1, waviness=5)
    sunwards = (32, 10, 32, -90, 15)
    picture = stage.render(camera=sunwards, quality=quality)
    horizon = project(picture, sunwards, (-1e6, 10, 32))[0]
    water = picture[horizon + 6:, :, 0]
    assert water[:, 70:90].mean() > water[:, :20].mean() + 40
    assert water[:10, :20].mean() < picture[horizon - 4, :20, 0].mean() - 20
    assert changed_share(picture, stage.render(camera=sunwards, quality=quality, time=1)) > 0.05


def test_shadows_and_fog_fall_on_water(stage):
    stage.environment = sea(murkiness=1)
    picture = stage.render(stage.entity("white_cube", altitude=8))
    assert seen_at(picture, OVERHEAD, (37.5, 3, 32))[2] < 0.85 * seen_at(picture, OVERHEAD, (37.5, 3, 44))[2]
    stage.environment += '<Fog><FogFactor>0.1</FogFactor><FogThickness>0</FogThickness><FogColor r="0" g="1" b="0"/></Fog>'
    assert where(stage.render(quality="low"), "green").all()


def test_ripples_flow_downstream(stage):
    look = "<Width>20</Width><Depth>3</Depth><Speed>2</Speed><Waviness>8</Waviness>"
    river = stage.entity(None, 2, 32, f'<River>{look}<Points><Mouth x="60"/></Points></River>')
    before, after = (
        stage.render(river, camera=(32, 15, 32, 0, 90), quality="low", time=time)[60:100, :, 0] for time in (0.65, 0.9)
    )
    likeness = {
        shift: np.corrcoef(before[:, 20:140].flat, after[:, 20 + shift:140 + shift].flat)[0, 1] for shift in range(-12, 13)
    }

    # Half a metre, at 16 pixels a metre.
    assert max(likeness, key=likeness.get) == pytest.approx(8, abs=1)


@pytest.mark.full
def test_a_floater_is_drawn_on_its_lake(stage):
    stage.set_heights(lambda x, z: np.where((abs(x - 32) < 30) & (abs(z - 32) < 30), 0, 5))
    lake = stage.entity(None, 20, 20, "<Lake><Level>4</Level><Murkiness>1</Murkiness></Lake>")
    raft = stage.entity("red_cube", 32, 30, "<Position><Floating>true</Floating></Position>")
    picture = stage.render(lake, raft, camera=ACROSS, quality="low")
    assert where(picture, "red")[:, 80].nonzero()[0].max() == pytest.approx(project(picture, ACROSS, (32, 4, 28))[0], abs=1)


@pytest.mark.full
def test_a_river_is_placed_shaped_dug_and_saved(programs, desktop, game):
    write(
        game / ISLAND,
        '<Scenario version="7" kiln="1"><Terrain tilesx="64" tilesz="64" texels="1" minheight="-32" maxheight="96">'
        '<Layer id="grass" type="grass"/></Terrain><Camera><Position x="32" y="80" z="32"/><Rotation angle="0"/>'
        '<Declination angle="1.5"/></Camera><Entities/></Scenario>',
    )
    for page in (game / "maps/island.terrain").iterdir():
        page.unlink()
    editor = Editor(desktop, programs.folder / "kiln", game)
    camera = editor.settle()["camera"]
    left, top, width, height = editor.bounds("view")

    def at(x, z):
        row, column = project(np.zeros((int(height), int(width))), (*camera[:3], *np.degrees(camera[3:])), (x, 0, z))
        return left + column, top + row

    editor.click("palette-search")
    editor.type("river")
    editor.wait(lambda state: "buildings/cottage" not in state["widgets"], "the palette to be filtered")
    dry = editor.picture()
    editor.drag("water/river", at(32, 50))
    river = editor.wait_for_step("Place River")["selected"]

    # It is placed facing south, 16 m long, with a handle for a new point 4 m further on.
    editor.drag(at(32, 34), at(30, 34))
    editor.wait_for_step("Move River Point")
    editor.drag(at(30, 30), at(40, 22))
    editor.wait_for_step("Add River Point")
    editor.click(at(10, 30))
    assert "dig-river" not in editor.settle()["widgets"]
    editor.click(at(31.2, 40))
    editor.click("dig-river")
    editor.wait_for_step("Dig River Bed")
    editor.key("ctrl+s")
    editor.wait(lambda state: not state["dirty"], "saving")
    points = read_entities(game / ISLAND)[river].find("Components/River/Points")
    places = [(float(point.get("x")), float(point.get("z"))) for point in points]
    assert np.allclose(places, [(2, 8), (2, 16), (-8, 28)], atol=0.4)
    assert programs.show(game, ISLAND, "--at", "30,34", "--at", "20,34")["heights"] == pytest.approx([-0.64, 0], abs=0.05)

    assert changed_share(dry, editor.picture()) > 0.005
    editor.key(*["ctrl+z"] * 4)
    assert changed_share(dry, editor.picture()) == 0
