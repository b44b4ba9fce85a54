"""The orthographic camera, sprites and tile layers."""

import numpy as np
import pytest
from PIL import Image

from stage import FROM_THE_SOUTH, seen_at, where
from support import changed_share, replace, write

# Ten pixels a metre, from x = 24 at the left and z = 40 at the top.
TOP = (32, 20, 32, 0, 90, 16)
RED, GREEN, BLUE, WHITE = FRAMES = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
SHEET = '<texture>art/textures/frames.png</texture><sheet columns="2" rows="2"/>'
PLAIN = "-tone-mapping,-bloom,-anti-aliasing"


def at(picture, x, z):
    """To the nearest 15, which hides dithering."""
    return tuple((picture[int((40 - z) * 10), int((x - 24) * 10)] / 15).round() * 15)


def write_frames(game):
    """Frames of three pixels, which no mipmap of the whole picture would keep apart."""
    colours = np.array(FRAMES, np.uint8).reshape(2, 2, 3)
    Image.fromarray(colours.repeat(3, axis=0).repeat(3, axis=1)).save(game / "art/textures/frames.png")


def sprite(stage, name, body):
    write(stage.game / f"art/sprites/{name}.xml", f'<sprite version="1">{body}</sprite>')
    stage.write_actor(name, f'<variant><sprite file="{name}.xml"/></variant>')
    return name


def test_an_orthographic_view_has_no_perspective(stage):
    entities = stage.entity("red_cube", 28, 32), stage.entity("green_cube", 36, 32, altitude=30)
    picture = stage.render(*entities, camera=TOP, quality="low")
    assert where(picture, "red").sum() == where(picture, "green").sum() == 40 * 40
    assert changed_share(picture, stage.shoot(*entities, camera=TOP, quality="low", size="160x160")) == 0


@pytest.mark.parametrize("quality", [pytest.param("low", marks=pytest.mark.full), "high"])
def test_sprites(stage, quality):
    write_frames(stage.game)
    big = SHEET + '<size width="2" height="4"/>'
    whole = '<texture>art/textures/frames.png</texture><size width="6"/><facing mode="ground"/><pixel_art/>'
    turns = '<animation name="idle" heading="down"/><animation name="idle" heading="up" first="2"/>'
    entities = [
        stage.entity(sprite(stage, "front", big), 26, 26),
        stage.entity(sprite(stage, "back", big + '<animation name="idle" first="1"/>'), 26, 28),
        stage.entity(sprite(stage, "turns", big + turns), 29, 26),
        stage.entity(sprite(stage, "once", big + '<animation name="idle" frames="3" loop="false"/>'), 32, 26),
        stage.entity(
            sprite(stage, "tinted", big + '<animation name="idle" first="3"/><tint color="player"/>'),
            35,
            26,
            "<Ownership/>",
            player=2,
        ),
        stage.entity(sprite(stage, "flat", whole), 28, 36),
        stage.entity(sprite(stage, "loops", big + '<animation name="idle" frames="2" rate="1"/>'), 38, 26),
    ]
    picture = stage.render(*entities, camera=TOP, quality=quality, effects=PLAIN, time=1.5)
    assert [at(picture, 26, z) for z in (26.1, 29.9, 30.1, 31.9)] == [RED, RED, GREEN, GREEN], "size, pivot and order"
    assert at(picture, 29, 28) == BLUE, "an entity that faces north shows its back"
    assert at(picture, 32, 28) == BLUE, "what does not loop holds its last frame"
    assert at(picture, 38, 28) == GREEN
    assert at(picture, 35, 28)[0] > 2 * max(at(picture, 35, 28)[1:]), "the second player is red"
    assert [at(picture, x, z) for z in (36.05, 35.95) for x in (27.95, 28.05)] == list(FRAMES), "hard pixels"


@pytest.mark.full
def test_sprites_stand_in_the_world_and_yield_to_rank(stage):
    write_frames(stage.game)
    actor = sprite(stage, "card", SHEET + '<size width="2" height="6"/><facing mode="upright"/>')
    entities = stage.entity(actor, 32, 38), stage.entity("green_cube", 32, 32)
    red = where(stage.render(*entities, camera=FROM_THE_SOUTH, quality="low"), "red")
    assert seen_at(red, FROM_THE_SOUTH, (32, 5.7, 38)) and not seen_at(red, FROM_THE_SOUTH, (32, 2, 38))

    write(stage.game / "simulation/layers/top.xml", '<Layers><Layer name="top" kind="realize" ontop="true"/></Layers>')
    entities = stage.entity(actor, 32, 38, "<Layers><Join>top</Join></Layers>"), entities[1]
    assert seen_at(where(stage.render(*entities, camera=FROM_THE_SOUTH), "red"), FROM_THE_SOUTH, (32, 2, 38))


def test_tile_layers(stage):
    write_frames(stage.game)
    write(
        stage.game / "art/tiles/four.xml",
        f'<tileset>{SHEET}<size width="2"/><animation first="1" frames="2" rate="1"/></tileset>',
    )
    floor = "".join(f'<Row z="{z}">{"0 " * 32}</Row>' for z in range(32))
    stage.extra = f"""<TileLayers>
        <TileLayer set="four.xml" order="1"><Row z="16" x="16">3</Row></TileLayer>
        <TileLayer set="four.xml" order="0"><Row z="13" x="13">1 . 3</Row></TileLayer>
        <TileLayer set="four.xml" order="-1">{floor}</TileLayer></TileLayers>"""
    card = stage.entity(
        sprite(stage, "card", SHEET + '<size width="2" height="4"/><animation name="idle" first="1"/>'), 33, 30
    )
    picture = stage.render(card, camera=TOP, quality="low", time=0.5)
    assert [at(picture, x, 27) for x in (25.9, 26.1, 29, 31)] == [RED, GREEN, RED, WHITE]
    assert [at(picture, 33, z) for z in (31, 33)] == [GREEN, WHITE], "a sprite is between the floor and the roof"
    assert at(stage.render(camera=TOP, quality="medium", effects=PLAIN, time=1.5), 27, 27) == BLUE

    stage.extra = f'<TileLayers><TileLayer set="four.xml">{floor}</TileLayer></TileLayers>'
    stage.set_heights(lambda x, z: z / 8)
    slanted = stage.render(camera=(32.3, 40, 12, 7, 60), quality="low", size="32x32")
    assert (slanted == RED).all(), "from afar and on a slope, no gaps and no colour of the neighbouring frames"


def test_check_names_the_line_of_each_fault(programs, game):
    write_frames(game)
    write(
        game / "art/sprites/bad.xml",
        f'<sprite>{SHEET}\n<animation name="a" first="3" frames="2"/>\n<facing mode="up"/>\n</sprite>',
    )
    write(game / "art/tiles/odd.xml", '<tileset>\n<texture>art/textures/frames.png</texture><sheet columns="4"/></tileset>')
    write(
        game / "maps/bad.xml",
        """<Scenario kiln="1"><Terrain tilesx="32" tilesz="32"><Layer id="a" type="grass"/></Terrain><TileLayers>
        <TileLayer set="none.xml"/><TileLayer set="glade.xml">
        <Row z="0">1 x</Row>
        <Row z="1">16</Row>
        <Row z="1">1</Row>
        <Row z="512">1</Row>
        <Row z="2" x="511">1 1</Row></TileLayer></TileLayers>
        <Camera><Orthographic span="0"/></Camera></Scenario>""",
    )
    report = programs.kiln("check", game, status=1).stderr
    places = ["sprites/bad.xml:2:", "sprites/bad.xml:3:", "odd.xml:2:", *(f"maps/bad.xml:{line}:" for line in range(2, 9))]
    assert [place for place in places if place not in report] == []


def test_a_malformed_version_is_not_taken_for_an_old_one(programs, game):
    files = {"art/sprites/coin.xml": "version", "art/particles/sparks.xml": "version", "maps/glade.xml": "kiln"}
    for path, attribute in files.items():
        replace(game / path, f'{attribute}="1">', f'{attribute}="2,0">')
    said = programs.kiln("check", game, status=1).stderr
    for path, attribute in files.items():
        assert f"{path}:2: {attribute}: “2,0” is not a version" in said
