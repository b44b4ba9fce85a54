"""Particles, trails and the weather."""

import numpy as np
import pytest
from PIL import Image

from stage import FROM_THE_SOUTH, seen_at, where
from support import ZERO_AD, pixels, write

OPAQUE = '<curve name="opacity"><key at="0" value="1"/></curve><emissive/>'
NIGHT = '<SunColor r="0" g="0" b="0"/><AmbientColor r="0.1" g="0.1" b="0.1"/>'
PLAIN = "-tone-mapping,-bloom"


def emitter(stage, name, body, texture="red", **variables):
    """The name of a new actor. An underscore in a variable's name stands for a dot."""
    values = "".join(f'<constant name="{key.replace("_", ".")}" value="{value}"/>' for key, value in variables.items())
    write(
        stage.game / f"art/particles/{name}.xml",
        f'<particles version="1"><texture>art/textures/skins/{texture}.png</texture>{body}{values}</particles>',
    )
    stage.write_actor(name, f'<variant><particles file="{name}.xml"/></variant>')
    return name


@pytest.mark.parametrize("quality", ["low", pytest.param("high", marks=pytest.mark.full)])
def test_particles_follow_their_file(stage, quality):
    sheet = Image.new("RGB", (8, 4), (0, 255, 0))
    sheet.paste((0, 0, 255), (4, 0, 8, 4))
    sheet.save(stage.game / "art/textures/skins/sheet.png")
    burst = OPAQUE + '<burst count="1" delay="1"/>'
    grows = '<curve name="size"><key at="0" value="0"/><key at="1" value="4"/></curve>'
    reddens = '<curve name="color"><key at="0.1" value="0 0 1"/><key at="0.4" value="1 0 0"/></curve>'
    actors = [
        emitter(stage, "thrown", burst + '<force y="-4"/>', lifetime=4, velocity_x=-2, velocity_y=7),
        emitter(stage, "curved", burst + grows + reddens, "white", lifetime=4, velocity_y=1.5),
        emitter(stage, "framed", burst + '<sheet columns="2"/><animation/>', "sheet", lifetime=3, position_x=5),
        emitter(stage, "stream", OPAQUE, "green", lifetime=4, position_x=3),
    ]
    entities = [stage.entity(actor) for actor in actors]
    options = {"camera": FROM_THE_SOUTH, "quality": quality, "effects": PLAIN}

    early = stage.render(*entities, time=0.5, **options)
    assert not where(early, "red").any(), "a burst waits for its time"
    assert seen_at(where(early, "green"), FROM_THE_SOUTH, (35, 3.8, 32)), "a stream is full when first seen"

    picture = stage.render(*entities, time=3, **options)
    red = where(picture, "red")
    assert seen_at(red, FROM_THE_SOUTH, (28, 6, 32)), "velocity and force"
    assert seen_at(red, FROM_THE_SOUTH, (32.8, 3.8, 32)) and not seen_at(red, FROM_THE_SOUTH, (33.2, 3, 32)), "curves"
    assert seen_at(where(picture, "blue"), FROM_THE_SOUTH, (37, 2, 32)), "the second frame, in the second half of life"


def test_emitters_are_sorted_lit_and_switched(stage):
    stage.sun = NIGHT
    still = {"velocity_y": 0, "position_y": 2, "size": 2}
    entities = [
        stage.entity(emitter(stage, "near", OPAQUE, "red", **still), 32, 30),
        stage.entity(emitter(stage, "far", OPAQUE, "green", **still), 33, 34),
        stage.entity(emitter(stage, "lit", "", "blue", **still), 27, 32),
        stage.entity(emitter(stage, "glow", OPAQUE + '<blend mode="add"/>', "blue", velocity_y=0, position_y=2), 31.5, 28),
    ]
    picture = stage.render(*entities, camera=FROM_THE_SOUTH, quality="low")
    assert tuple(seen_at(picture, FROM_THE_SOUTH, (32.6, 2, 30))) == (255, 0, 0)
    assert tuple(seen_at(picture, FROM_THE_SOUTH, (31.5, 2, 28))) == (255, 0, 255)
    red, _, blue = seen_at(picture, FROM_THE_SOUTH, (27, 2, 32))
    assert red < 5 and 15 < blue < 60, "what is lit is dark at night"
    assert not where(stage.render(*entities, camera=FROM_THE_SOUTH, quality="low", effects="-particles"), "red").any()


@pytest.mark.full
def test_fog_takes_distant_particles(stage):
    stage.environment = '<Fog><FogFactor>0.05</FogFactor><FogThickness>0</FogThickness><FogColor r="0" g="1" b="0"/></Fog>'
    actor = emitter(stage, "dot", OPAQUE, velocity_y=0, position_y=2, size=2)
    picture = stage.render(stage.entity(actor, 31, 16), stage.entity(actor, 38, 62), camera=FROM_THE_SOUTH, quality="low")
    assert seen_at(picture, FROM_THE_SOUTH, (31, 2, 16))[0] > 200
    assert seen_at(where(picture, "green"), FROM_THE_SOUTH, (38, 2, 62))


@pytest.mark.parametrize("body", ["", "<trail/>"])
@pytest.mark.full
def test_a_portrait_frames_an_emitter(stage, body):
    emitter(stage, "high", OPAQUE + body, position_y=0 if body else 40, velocity_y=0 if body else 2)
    shot = stage.game.parent / "portrait.png"
    stage.programs.kiln(
        "render", stage.game, "art/actors/high.xml", "-o", shot, "--size", "96x96", "--quality", "low", env=stage.env
    )
    rows, columns = np.nonzero(where(pixels(Image.open(shot)), "red"))
    assert max(np.ptp(rows), np.ptp(columns)) > 48 and abs(rows.mean() - 48) < 20 and abs(columns.mean() - 48) < 20


def measure_runs(mask):
    """The mean lengths of its runs, down and across."""
    return [mask.sum() / (np.diff(mask, axis=axis).sum() / 2) for axis in (0, 1)]


@pytest.mark.parametrize("height", [2, pytest.param(400, marks=pytest.mark.full)])
def test_rain_streaks_and_snow_does_not_at_any_height(stage, height):
    stage.sun = '<SunColor r="0.5" g="0.5" b="0.5"/><AmbientColor r="0.7" g="0.7" b="0.7"/>'
    runs = {}
    for kind in ("rain", "snow"):
        stage.environment = f'<Weather {kind}="0.5"/>'
        dry, wet = (stage.render(camera=(32, height, 12, 0, 10), quality="low", effects=e) for e in ("-weather", None))
        drops = np.abs(wet.astype(int) - dry).max(axis=2) > 6
        assert 0.004 < drops.mean() < 0.4
        runs[kind] = measure_runs(drops)
    assert runs["rain"][0] > 2.5 * runs["rain"][1] and runs["snow"][0] < 1.4 * runs["snow"][1]


def test_lightning_lights_the_ground(stage):
    stage.sun, stage.environment = NIGHT, '<Weather lightning="1"/>'
    calm, struck = (stage.render(camera=(32, 30, 10, 0, 50), quality="low", time=time) for time in (1, 1.42))
    assert struck[120:].mean() > calm[120:].mean() + 40
    bolt = struck.min(axis=2) > 200
    assert bolt.any(axis=1).sum() > 40 and bolt.mean() < 0.08


def test_check_names_the_line_of_each_fault(programs, game):
    faults = [
        '<constant name="colour" value="1"/>',
        '<constant name="emissionrate" value="1e30"/>',
        '<uniform name="lifetime" min="-1" max="2"/>',
        '<blend mode="screen"/>',
        '<curve name="size"><key at="0.5" value="1"/><key at="0.2" value="1"/></curve>',
        '<burst count="5" every="0.0001"/>',
        '<sheet columns="2000" rows="2000"/>',
        "<texture>art/textures/none.png</texture>",
        "<forse/>",
    ]
    write(game / "art/particles/bad.xml", "\n".join(["<particles>", *faults, "</particles>"]))
    write(game / "art/particles/dense.xml", '<particles><constant name="emissionrate" value="9000"/></particles>')
    write(game / "art/particles/new.xml", '<particles version="2"/>')
    report = programs.kiln("check", game, status=1).stderr
    assert [f"bad.xml:{line + 2}:" in report for line in range(len(faults))] == [True] * len(faults)
    assert "27000 particles would live at once" in report and "new.xml:1: made by a newer Kiln" in report


@pytest.mark.skipif(not ZERO_AD.exists(), reason="needs 0ad-data")
@pytest.mark.full
def test_a_flame_of_0ad_burns_upwards(programs, tmp_path):
    shot = tmp_path / "flame.png"
    programs.kiln("render", ZERO_AD, "art/actors/particle/flame.xml", "-o", shot, "--size", "64x64", "--quality", "low")
    red, _, blue, alpha = np.asarray(Image.open(shot)).astype(int).transpose(2, 0, 1)
    rows, columns = np.nonzero(alpha > 100)
    assert np.ptp(rows) > 1.3 * np.ptp(columns) > 15 and (red - blue)[alpha > 100].mean() > 40
