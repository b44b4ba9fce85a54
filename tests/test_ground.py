"""How the terrain, its grass and its decals are drawn."""

import numpy as np
import pytest
from PIL import Image

from stage import OVERHEAD, project, seen_at, variant, where
from support import write

X, Z = np.meshgrid(np.arange(64) + 0.5, np.arange(63, -1, -1) + 0.5)


def write_type(stage, name, rest="", material=None, **maps):
    """Each map is a colour or an array."""
    textures = ""
    for kind, content in maps.items():
        image = Image.new("RGB", (4, 4), content) if isinstance(content, tuple) else Image.fromarray(content)
        image.save(stage.game / f"art/textures/terrain/{name}_{kind}.png")
        textures += f'<texture name="{kind}Tex" file="{name}_{kind}.png"/>'
    if material:
        write(stage.game / f"art/materials/{name}.xml", f"<material>{material}</material>")
        rest += f"<material>{name}.xml</material>"
    write(stage.game / f"art/terrains/{name}.xml", f"<terrain><textures>{textures}</textures>{rest}</terrain>")


def write_page(stage, name, shares):
    (stage.game / "maps/stage.terrain").mkdir(exist_ok=True)
    Image.fromarray(np.uint8(255 * np.clip(shares, 0, 1))).save(stage.game / f"maps/stage.terrain/{name}.png")


def paint(stage, name, shares):
    stage.terrain += f'<Layer id="{name}" type="{name}"/>'
    write_page(stage, f"{name}_0_0", shares)


def brightness(picture, x, z):
    return seen_at(picture, OVERHEAD, (x, 0, z)).sum()


def test_layers_fade_evenly_across_chunks_and_a_hole_shows_what_is_below(stage):
    write_type(stage, "blue", base=(0, 0, 255))
    paint(stage, "blue", (X - 16) / 32)
    write_page(stage, "holes-0-0", (abs(abs(X - 32) - 22) < 2) & (abs(Z - 10) < 2))
    buried = [stage.entity("red_cube", 10, z, altitude=-4.5) for z in (10, 54)]
    picture = stage.render(*buried, quality="low")

    assert where(picture, "red")[project(picture, OVERHEAD, (10, -0.5, 10))]
    assert not where(picture, "red")[:80].any()
    assert brightness(picture, 54, 10) < 60, "an empty hole is dark"
    reds = picture[60:100, 10:150, 0]
    assert reds[:, 0].min() > 100 and reds[:, -1].max() < 5
    assert np.diff(reds, axis=1).max() <= 1 and np.diff(reds, axis=1).min() > -8
    assert abs(np.diff(reds, axis=0)).max() <= 1


@pytest.mark.full
def test_a_ridge_casts_no_shadow_where_it_is_cut_out(stage):
    stage.set_heights(lambda x, z: 10 * (abs(x - 24) < 2))
    write_page(stage, "holes-0-0", (abs(X - 24) < 3) & (Z > 32))
    picture = stage.render()
    assert brightness(picture, 31, 20) < 0.8 * brightness(picture, 54, 20)
    assert brightness(picture, 31, 44) == pytest.approx(brightness(picture, 54, 44), rel=0.05)


def test_a_cliff_is_not_stretched(stage):
    squares = np.uint8(np.indices((64, 64)) // 32).sum(axis=0, dtype=np.uint8) % 2 * 200
    write_type(stage, "squares", '<props size="4" angle="0"/>', '<define name="USE_TRIPLANAR"/>', base=squares)
    stage.terrain = '<Layer id="base" type="squares"/>'
    stage.set_heights(lambda x, z: np.clip(z - 31, 0, 2) * 15 + 0 * x)
    camera = (33, 15, 12, 0, 0)

    def count_stripes(effects):
        picture = stage.render(camera=camera, quality="low", effects=effects)
        (top, column), (bottom, _) = (project(picture, camera, (33, y, 32)) for y in (21, 9))
        return np.count_nonzero(np.diff(picture[top:bottom, column, 0] > picture.max() / 4))

    assert count_stripes("triplanar") == 6, "squares of 2 m on 12 m of cliff"
    assert count_stripes(None) <= 1


def test_detiling_hides_repeats_and_keeps_colours_and_patterns(stage):
    blotches = np.random.default_rng(1).integers(40, 220, (8, 8, 3), dtype=np.uint8).repeat(8, 0).repeat(8, 1)
    size = 20 * 160 * np.tan(np.pi / 8) / 160
    write_type(stage, "wild", f'<props size="{size}" angle="0"/>', base=blotches)
    write_type(stage, "laid", f'<props size="{size}" angle="0" regular="true"/>', base=blotches)
    stage.terrain = '<Layer id="base" type="wild"/>'
    paint(stage, "laid", Z < 32)
    picture = stage.render(quality="low", effects="detiling")
    wild, laid = picture[10:70, 10:150], picture[90:150, 10:150]

    def likeness_to_next_repeat(part):
        return np.corrcoef(part[:, 20:, 1].ravel(), part[:, :-20, 1].ravel())[0, 1]

    assert likeness_to_next_repeat(laid) > 0.95 and likeness_to_next_repeat(wild) < 0.3
    assert wild.mean(axis=(0, 1)) == pytest.approx(laid.mean(axis=(0, 1)), rel=0.03)
    assert wild.std() > 0.85 * laid.std()


def test_ground_takes_its_material(stage):
    bumpy, level = '<define name="USE_NORMAL_MAP"/>', '<props angle="0"/>'
    write_type(stage, "sunward", level, bumpy, base=(150, 150, 150), norm=(54, 128, 230))
    write_type(stage, "averted", level, bumpy, base=(150, 150, 150), norm=(200, 128, 230))
    write_type(stage, "lava", "", '<define name="USE_EMISSIVE_MAP"/>', base=(0, 0, 0), emissive=(200, 0, 0))
    write_type(stage, "crust", base=(0, 0, 0))
    write_type(stage, "coded", "", '<shader file="dye.glsl"/><uniform name="dye" value="0 0 1"/>', base=(99, 99, 99))
    write(stage.game / "art/shaders/dye.glsl", "void paint_surface(inout Surface s, vec2 uv) { s.albedo = dye; }")
    for number, name in enumerate(["sunward", "averted", "coded", "lava"]):
        paint(stage, name, Z > 16 * number)
    paint(stage, "crust", (Z > 48) * (X - 16) / 32)
    picture = stage.render(quality="low", effects="normal-maps")

    assert brightness(picture, 32, 8) > 1.5 * brightness(picture, 32, 24)
    assert where(picture, "blue")[project(picture, OVERHEAD, (32, 0, 40))]
    bare, half_covered, covered = (seen_at(picture, OVERHEAD, (x, 0, 56))[0] for x in (8, 32, 56))
    assert bare > 150 and 0.4 * bare < half_covered < 0.85 * bare and covered < 10


def test_grass_grows_on_its_paint_but_not_in_holes_or_water_and_sways(stage):
    write_type(stage, "sward", '<grass density="6" height="1.5" color="255 0 0"/>', base=(90, 0, 0))
    write_type(stage, "bare", base=(90, 0, 0))
    stage.terrain = '<Layer id="base" type="bare"/>'
    paint(stage, "sward", X > 32)
    stage.set_heights(lambda x, z: -0.3 * (z > 38) + 0 * x)
    write_page(stage, "holes-0-0", Z < 26)
    stage.environment = "<Water><WaterBody><Height>-0.1</Height></WaterBody></Water>"
    camera = (32, 30, 32, 0, 90)
    grown, without, later = (
        stage.render(camera=camera, quality="low", effects=effects, time=time)
        for effects, time in [("grass,wind", 0), ("wind", 0), ("grass,wind", 1)]
    )
    tufts = abs(grown - without).max(axis=2) > 20
    assert tufts[50:110, 90:].mean() > 0.15
    assert not tufts[:, :70].any() and not tufts[:22].any() and not tufts[130:].any()
    assert (abs(grown - later).max(axis=2) > 20)[50:110, 90:].mean() > 0.05


@pytest.mark.full
def test_textured_grass_takes_shadows_and_ends_in_the_distance(stage):
    Image.new("RGBA", (4, 4), (255, 0, 0, 255)).save(stage.game / "art/textures/terrain/card.png")
    write_type(stage, "sward", '<grass density="20" height="0.5" texture="card.png"/>', base=(0, 0, 200))
    stage.terrain = '<Layer id="base" type="sward"/>'
    camera = (30, 16, 32, 0, 90)
    picture = stage.render(stage.entity("white_cube"), camera=camera)
    shaded, sunny = (picture[70:90, 135:155, 0], picture[10:30, 135:155, 0])
    assert where(picture, "red").any() and shaded.mean() < 0.8 * sunny.mean()
    assert where(stage.render(camera=(32, 150, 32, 0, 90)), "blue")[60:100, 60:100].all()


def test_far_ground_has_no_cracks_and_its_decals_no_holes(stage):
    write_type(stage, "blue", base=(0, 0, 255))
    stage.terrain = '<Layer id="base" type="blue"/>'
    stage.set_heights(lambda x, z: 2 * np.sin(x / 7) * np.cos(z / 9) + 0.1 * np.sin(x * z))
    stage.write_actor("stain", variant('<decal width="40" depth="24" angle="20"/>', "red"))
    camera = (32, 70, -10, 0, 60)
    picture = stage.render(stage.entity("stain"), camera=camera, quality="low", effects="-fog", size="96x96")
    red, blue = where(picture, "red"), where(picture, "blue")
    for x, z in np.ndindex(56, 56):
        pixel = project(picture, camera, (x + 4, 0, z + 4))
        assert red[pixel] or blue[pixel]
        assert red[pixel] or np.hypot(x - 28, z - 28) > 9


@pytest.mark.full
def test_a_decal_takes_its_normal_map(stage):
    write(stage.game / "art/materials/bumpy.xml", '<material><define name="USE_NORMAL_MAP"/></material>')
    for name, red in {"sunward": 54, "averted": 200}.items():
        Image.new("RGB", (4, 4), (red, 128, 230)).save(stage.game / f"art/textures/skins/{name}.png")
        look = variant(stage.DECAL, "white").replace(
            "</textures>", f'<texture name="normTex" file="{name}.png"/></textures>'
        )
        stage.write_actor(name, look, "bumpy")
    entities = [
        stage.entity(name, x).replace("</Entity>", '<Orientation y="3.1416"/></Entity>')
        for name, x in [("sunward", 20), ("averted", 44)]
    ]
    picture = stage.render(*entities, quality="low", effects="normal-maps")
    assert brightness(picture, 20, 32) > 1.5 * brightness(picture, 44, 32)


def test_check_covers_ground_types(programs, game):
    base = '<texture name="baseTex" file="grass.png"/>'
    faults = {
        "dense": (base, '<grass density="many"/>', "density must be a number"),
        "dyed": (base, '<grass color="300 0 0"/>', "three numbers from 0 to 255"),
        "card": (base, '<grass texture="no_card.png"/>', "no_card.png"),
        "regular": (base, '<props regular="maybe"/>', "true or false"),
        "material": (base, "<material>no_material.xml</material>", "no_material.xml"),
        "map": (base + '<texture name="normTex" file="no_map.png"/>', "", "no_map.png"),
    }
    for name, (textures, rest, _) in faults.items():
        write(game / f"art/terrains/{name}.xml", f"<terrain>\n<textures>{textures}</textures>{rest}</terrain>")
    write(game / "maps/island.terrain/holes-0-0.png", "not a picture")
    lines = programs.kiln("check", game, status=1).stderr.splitlines()
    for name, (_, _, message) in faults.items():
        assert any(f"art/terrains/{name}.xml:2:" in line and message in line for line in lines), name
    assert any("holes-0-0.png" in line for line in lines)


def test_grass_gives_way_to_a_character_and_not_to_scenery(stage):
    write_type(stage, "sward", '<grass density="40" height="1" color="255 0 0"/>', base=(0, 0, 200))
    stage.terrain = '<Layer id="base" type="sward"/>'
    view = {"ticks": 1, "camera": (32, 8, 32, 0, 90), "effects": "grass"}
    still, mobile = (stage.film(stage.entity("sheep", components=body), **view)[1] for body in ("", "<Character/>"))
    changed = abs(still - mobile).max(axis=2) > 20
    assert changed[60:100, 60:100].mean() > 0.05
    assert not changed[:25].any() and not changed[:, :25].any()


def test_a_decal_that_is_made_in_play_fades_over_its_lifetime(stage):
    stage.write_actor("stain", variant('<decal width="6" depth="6" lifetime="0.4"/>', "red"))
    stain = 'kiln.spawn("template_object", { x = 32, z = 32, components = { VisualActor = { Actor = "stain.xml" } } })'
    frames = stage.film(stage.entity(None, script=stain), ticks=11, size="48x48")
    redness = [int(frame[24, 24, 0]) - int(frame[24, 24, 1]) for frame in frames]
    assert redness[2] == redness[4] > redness[7] > redness[11] == redness[0]
