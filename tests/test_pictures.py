"""kiln render and kiln import."""

import shutil

import numpy as np
import pytest
from PIL import Image

from support import ISLAND, changed_share, pixels, placeholder_share, read_tree, reference, replace, write

SMALL = ("--size", "320x180")

# Looks straight down on the middle of the flat map, with north at the top. A metre is 3.77 pixels.
OVERHEAD = ("--size", "200x200", "--camera", "16,64,16,0,90")


def write_flat_map(game, entities="", layers=""):
    write(
        game / "maps/flat.xml",
        f"""<Scenario version="7" kiln="1">
      <Terrain tilesx="32" tilesz="32" texels="1"><Layer id="base" type="sand"/>{layers}</Terrain>
      <Environment><SunElevation angle="0.4"/><SunRotation angle="1.5708"/></Environment>
      <Entities>{entities}</Entities></Scenario>""",
    )
    return "maps/flat.xml"


def centre_of(mask):
    """Metres east and north of the middle of an overhead picture."""
    rows, columns = np.nonzero(mask)
    return (columns.mean() - 100) / 3.77, (100 - rows.mean()) / 3.77


def test_entities_and_paint_are_where_the_map_says(programs, game):
    path = write_flat_map(
        game,
        '<Entity uid="1"><Template>none</Template><Position x="26" z="20"/></Entity>',
        '<Layer id="lawn" type="grass"/>',
    )
    alpha = np.zeros((32, 32), np.uint8)
    alpha[:8, :8] = 255
    (game / "maps/flat.terrain").mkdir()
    Image.fromarray(alpha).save(game / "maps/flat.terrain/lawn_0_0.png")

    red, green, blue = np.moveaxis(programs.render(game, path, *OVERHEAD, "--quality", "low"), 2, 0)
    assert centre_of(green < 20) == pytest.approx((10.2, 4.1), abs=0.5)
    assert centre_of((green > red + 20) & (green > blue + 20)) == pytest.approx((-12, 12), abs=0.5)


def test_shadows_fall_away_from_the_sun(programs, game):
    path = write_flat_map(game, '<Entity uid="1"><Template>nature/oak</Template><Position x="16" z="16"/></Entity>')
    low, medium, high = (programs.render(game, path, *OVERHEAD, "--quality", name) for name in ("low", "medium", "high"))
    east, north = centre_of((low - medium).sum(axis=2) > 60)
    assert east > 4 and abs(north) < 1
    assert changed_share(medium, high) > 0


def test_owners_colour_and_animation_show(programs, game):
    hero = '<Entity uid="1"><Template>characters/hero</Template><Player>{}</Player><Position x="16" z="16"/></Entity>'
    view = (*SMALL, "--camera", "16,1,20,180,0")
    blue, red = (
        programs.render(game, write_flat_map(game, hero.format(player)), *view)[85:100, 155:165].mean(axis=(0, 1))
        for player in (1, 2)
    )
    assert blue[2] > blue[0] + 30 and red[0] > red[2] + 30

    resting = programs.render(game, "maps/flat.xml", *view)
    replace(game / "art/actors/hero.xml", "hero/idle.kanim", "hero/walk.kanim")
    assert changed_share(resting, programs.render(game, "maps/flat.xml", *view)) > 0.001


def test_opengl_es_draws_the_same(programs, game):
    desktop = programs.render(game, ISLAND, *SMALL)
    assert desktop.std() > 30 and placeholder_share(desktop) == 0
    assert changed_share(desktop, programs.render(game, ISLAND, *SMALL, env={"KILN_GLES": "1"})) < 0.001


def test_the_player_draws_what_kiln_render_does(programs, game, tmp_path):
    replace(
        game / "simulation/templates/characters/hero.xml",
        "<ClickToWalk>",
        "<ClickToWalk><CameraFollows>false</CameraFollows>",
    )
    programs.play(game, 0, "--screenshot", tmp_path / "shot.png", *SMALL)
    assert changed_share(pixels(Image.open(tmp_path / "shot.png")), programs.render(game, ISLAND, *SMALL)) == 0


@pytest.mark.parametrize("content", [None, b"<not what it should be"])
@pytest.mark.parametrize(
    "path, referrer",
    [
        ("art/meshes/cottage.kmesh", "art/actors/cottage.xml:6:"),
        ("art/textures/skins/cottage.png", "art/actors/cottage.xml:8:"),
        ("art/textures/terrain/cobbles.png", "art/terrains/cobbles.xml:4:"),
        ("art/actors/cottage.xml", "simulation/templates/buildings/cottage.xml:4:"),
        ("simulation/templates/buildings/cottage.xml", f"{ISLAND}:"),
    ],
)
def test_broken_files_give_a_placeholder_and_a_message(programs, game, tmp_path, path, referrer, content):
    whole = programs.render(game, ISLAND, *SMALL, "--quality", "low")
    (game / path).unlink() if content is None else (game / path).write_bytes(content)
    result = programs.kiln("render", game, ISLAND, "-o", tmp_path / "broken.png", *SMALL, "--quality", "low")
    broken = pixels(Image.open(tmp_path / "broken.png"))
    assert (
        result.stderr.startswith(f"{path}:1:" if content and path.endswith(".xml") else referrer) and path in result.stderr
    )
    assert placeholder_share(broken) > 0 and changed_share(whole, broken) < 0.1


@pytest.mark.parametrize(
    "name, triangles, height",
    [
        ("building_home_A_blue.gltf", 1011, 0.93),
        ("building_home_A_blue.fbx", 1011, 0.93),
        ("building_home_A_blue.obj", 1011, 0.93),
        ("building_windmill_blue.gltf", 2653, 1.458),
    ],
)
def test_imported_models_keep_their_size(programs, game, name, triangles, height):
    before = read_tree(game)
    result = programs.kiln("import", game, reference(f"samples/kaykit/medieval/{name}"))
    assert result.stdout.split() == sorted(set(read_tree(game)) - set(before))

    stem = name.split(".")[0].lower()
    shown = programs.show(game, f"art/actors/{stem}.xml")
    assert shown["triangles"] == triangles and shown["bounds"][1][1] - shown["bounds"][0][1] == pytest.approx(
        height, abs=0.002
    )
    assert (game / f"sources/models/{stem}/{name}").exists()
    programs.kiln("check", game)


def test_a_rigged_model_keeps_its_animations(programs, game):
    programs.kiln("import", game, reference("samples/kaykit/characters/Knight.glb"))
    shown = programs.show(game, "art/actors/knight.xml")
    assert len(shown["animations"]) == 76 and "idle" in shown["animations"] and shown["bones"] > 20


def test_import_does_not_mirror(programs, game, tmp_path):
    """In the file's right-handed axes the triangle faces +Z, and its wide corner is on the viewer's right."""
    write(tmp_path / "flag.obj", "v 0 0 0\nv 8 0 0\nv 0 8 0\nf 1 2 3\n")
    programs.kiln("import", game, tmp_path / "flag.obj")
    flag = '<Entity uid="1"><Template>actor|flag.xml</Template><Position x="16" z="16"/><Orientation y="3.14159"/></Entity>'
    view = ("--size", "200x200", "--camera", "16,2,-8,0,0", "--quality", "low")
    shown = (
        np.abs(
            programs.render(game, write_flat_map(game), *view) - programs.render(game, write_flat_map(game, flag), *view)
        ).sum(axis=2)
        > 10
    )
    assert shown[:, 102:].sum() > 1000 and shown[:, :98].sum() == 0


def test_import_replaces_only_its_own_earlier_work(programs, game, tmp_path):
    before = read_tree(game)
    for height in (1, 2):
        write(tmp_path / "oak.obj", f"v 0 0 0\nv 1 0 0\nv 0 {height} 0\nf 1 2 3\n")
        assert "art/actors/oak_2.xml" in programs.kiln("import", game, tmp_path / "oak.obj").stdout
        assert programs.show(game, "art/actors/oak_2.xml")["bounds"][1][1] == height
    assert before.items() <= read_tree(game).items()


def test_a_bad_model_writes_nothing(programs, game, tmp_path):
    write(tmp_path / "good.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
    shutil.copy(game / "mod.json", tmp_path / "bad.glb")
    before = read_tree(game)
    assert (
        "bad.glb: cannot import"
        in programs.kiln("import", game, tmp_path / "good.obj", tmp_path / "bad.glb", status=1).stderr
    )
    assert read_tree(game) == before
