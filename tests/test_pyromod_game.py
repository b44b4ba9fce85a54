"""Mods made with Kiln's commands, exported, and played by Debian's 0 A.D."""

import io
import math

import numpy as np
import pyrogenesis
import pytest
from desktop import Desktop
from models import BOX_FACES, Gltf, to_uri, turn
from PIL import Image
from support import ZERO_AD, pixels, write

pytestmark = [pytest.mark.full, pytest.mark.skipif(not pyrogenesis.PROGRAM.exists(), reason="0ad is not installed")]

# No bonus of any civilisation changes a healer's health.
GOLEM = """
editor.derive_template("units/athen/golem", "units/athen/support_healer_b")
local golem = editor.add_entity("units/athen/golem", X, Z, { player = 1, facing = 90, name = "Golem" })
editor.set(golem, "VisualActor/Actor", "golem.xml", true)
editor.set(golem, "Health/Max", 333, true)
"""


@pytest.fixture
def mod(programs, tmp_path):
    programs.kiln("new", tmp_path / "golems", "--mod-of", ZERO_AD)
    return tmp_path / "golems"


def write_golem(path):
    """Blue legs, a red head, a cyan nose at the front, and a yellow arm that swings round above.

    Its texture is a JPEG of an odd size, and its material has more maps than that.
    """
    model, file = Gltf(), io.BytesIO()
    stripes = np.array([(255, 0, 0), (0, 0, 255), (0, 255, 255), (255, 255, 0)], np.uint8)
    Image.fromarray(np.tile(np.repeat(stripes, 25, axis=0)[:, None], (1, 30, 1))).save(file, "JPEG", quality=95)
    skin = model.add("textures", {"source": model.add("images", {"uri": to_uri(file.getvalue(), "image/jpeg")})})
    material = {
        "pbrMetallicRoughness": {"baseColorTexture": {"index": skin}},
        "normalTexture": {"index": model.texture([[(128, 128, 255)]])},
        "occlusionTexture": {"index": model.texture([[(255, 255, 255)]])},
    }

    def box(name, low, high, stripe):
        corners = [(x, y, z) for x in (low[0], high[0]) for y in (low[1], high[1]) for z in (low[2], high[2])]
        positions = [corners[face[i]] for face in BOX_FACES for i in (0, 1, 2, 0, 2, 3)]
        mesh = model.mesh(material | {"name": name}, POSITION=positions, TEXCOORD_0=[(0.5, (stripe + 0.5) / 4)] * 36)
        return model.add("nodes", {"name": name, "mesh": mesh})

    parts = [
        box("head", (-1, 3, -1), (1, 5, 1), 0),
        box("legs", (-1, 0, -1), (1, 3, 1), 1),
        box("nose", (-0.4, 3.6, 1), (0.4, 4.4, 3), 2),
        box("arm", (-0.4, 8, 0), (0.4, 8.6, 4), 3),
    ]
    model.animate("Idle_A", 3, {parts[-1]: [turn(degrees) for degrees in range(0, 361, 90)]})
    return model.save(path, model.add("nodes", {"name": "golem", "children": parts}))


def export(programs, mod, script):
    write(mod.parent / "edit.lua", script)
    programs.kiln("import", mod, write_golem(mod.parent / "golem.gltf"))
    programs.kiln("script", mod, mod.parent / "edit.lua")
    programs.kiln("export", mod, "--target", "pyromod", "-o", mod.parent / "mod.pyromod")
    return mod.parent / "mod.pyromod"


def report(pyromod, level, points):
    with pyrogenesis.play(pyromod, level, points) as game:
        return game.read("REPORT") | {"entities": game.entities}


def find(result, template):
    (entity,) = [entity for entity in result["entities"] if entity["template"].startswith(template)]
    return entity


def test_an_edited_map_with_a_new_unit_and_a_patched_one(programs, mod):
    script = f"""
        editor.open("maps/scenarios/arcadia.xml")
        editor.set_heights(75, 75, 1, {{ 47.5 }})
        {GOLEM.replace("X, Z", "320.5, 310.25")}
        editor.change_templates("units/han/support_trader", "Health/Max", "123")
        editor.add_entity("units/han/support_trader", 330, 310, {{ player = 1 }})
        editor.set_bookmark("Start")
    """
    result = report(export(programs, mod, script), "scenarios/arcadia", [(300, 300), (212, 444)])
    golem = find(result, "units/athen/golem")
    assert (golem["position"]["x"], golem["position"]["z"], golem["health"], golem["owner"]) == (320.5, 310.25, 333, 1)
    assert golem["yaw"] == pytest.approx(math.pi / 2, abs=1e-3)
    assert find(result, "units/han/support_trader")["health"] == 123
    assert result["heights"] == pytest.approx([47.5, 38.663], abs=0.01)


def test_new_maps_of_both_kinds_with_kilns_additions(programs, mod, tmp_path):
    Image.fromarray(np.tile(np.linspace(0, 65535, 201).astype(np.uint16), (151, 1))).save(tmp_path / "ramp.png")
    write(mod / "simulation/templates/lamp.xml", "<Entity><Position/><Light/><Footprint/><Obstruction/></Entity>")
    script = f"""
        editor.new_map("meadow", {{ width = 64, depth = 64, seed = 3 }})
        {GOLEM.replace("X, Z", "100, 120")}
        editor.save()
        editor.new_map("ramp", {{ heightmap = "{tmp_path}/ramp.png", min_height = -10, max_height = 30, tile_size = 1 }})
        editor.set_world("water", true)
        editor.set_world("water_height", -2)
        editor.set_world("rain", 0.5)
        local chief = editor.add_entity("units/athen/golem", 100, 60, {{ player = 3, name = "Chief", scale = 2 }})
        editor.set(chief, "Health/Max", 77)
        local lamp = editor.add_entity("lamp", 120, 60, {{ name = "Lamp" }})
        editor.set_parent({{ lamp }}, chief)
        editor.connect("Chief", "OwnerChanged", "Lamp", "Disable")
        editor.select({{ editor.add_entity("actor|golem.xml", 150, 60) }})
        editor.transform({{ up = 2 }})
        editor.add_camera_node()
    """
    pyromod = export(programs, mod, script)

    result = report(pyromod, "scenarios/meadow", [(100, 120)])
    assert find(result, "units/athen/golem")["health"] == 333
    in_kiln = programs.show(mod, "maps/scenarios/meadow.xml", "--at", "100,120")
    assert result["heights"] == pytest.approx(in_kiln["heights"], abs=0.01)

    result = report(pyromod, "scenarios/ramp", [(0, 40), (100, 60), (240, 240)])
    assert result["heights"] == pytest.approx([0, 20, 40], abs=0.02) and result["sea"] == 8
    chief = find(result, "units/athen/golem")
    assert (chief["position"]["x"], chief["position"]["z"], chief["health"], chief["owner"]) == (100, 60, 77, 3)
    assert find(result, "lamp")["position"]["x"] == 120
    assert find(result, "scenery/")["position"]["y"] == pytest.approx(32, abs=0.02)


# Which channels are bright in each.
COLOURS = {"head": (1, 0, 0), "legs": (0, 0, 1), "nose": (0, 1, 1), "arm": (1, 1, 0), "paint": (1, 0, 1)}


def find_colour(picture, name):
    """Where the picture has it, away from the game's HUD."""
    bright = np.array(COLOURS[name], bool)
    least, most = picture[..., bright].min(axis=2), picture[..., ~bright].max(axis=2)
    mask = (least > 80) & (most * 3 < least)
    mask[:80] = mask[-210:, :210] = False
    return mask


def overlap(first, second):
    return (first & second).sum() / max((first | second).sum(), 1)


def test_the_game_draws_an_imported_model_and_painted_ground_as_kiln_does(programs, mod, tmp_path):
    (mod / "art/textures/terrain").mkdir(parents=True)
    Image.new("RGB", (50, 50), (255, 0, 255)).convert("P").save(mod / "art/textures/terrain/paint.png")
    script = f"""
        editor.new_ground_type("paint")
        editor.new_particle_effect("spark")
        editor.new_map("yard", {{ width = 32, depth = 32, hills = 0, plants = 0 }})
        editor.convert_terrain()
        editor.tool("paint", {{ ground = "paint", radius = 8, falloff = 0, flow = 1 }})
        editor.stroke({{ {{ 20, 84 }}, {{ 52, 84 }} }}, {{ hold = 1 }})
        editor.add_entity("actor|effects/spark.xml", 74, 64)
        {GOLEM.replace("X, Z", "64, 64")}
    """
    pyromod, pitch = export(programs, mod, script), math.radians(30)
    desktop = Desktop(tmp_path / "home", 1024, 768)
    try:
        with pyrogenesis.play(
            pyromod, "scenarios/yard", [(64, 64)], desktop.env["DISPLAY"], [64, 0, 38, pitch, 0, 32]
        ) as game:
            (ground,) = game.read("REPORT")["heights"]

            # The game converts textures while it runs, and shows grey until it has.
            arms = []
            while not arms or overlap(arms[0], arms[-1]) > 0.3:
                game.read("FRAME")
                theirs = pixels(desktop.screenshot())
                if all(find_colour(theirs, name).sum() > 100 for name in COLOURS):
                    arms.append(find_colour(theirs, "arm"))
            desktop.screenshot().save(tmp_path / "game.png")
    finally:
        desktop.close()

    # The game measures from its near plane, which is 2 m from the eye.
    camera = f"64,{ground + 34 * math.sin(pitch)},38,0,30"
    ours = programs.render(mod, "maps/scenarios/yard.xml", "--size", "1024x768", "--quality", "low", "--camera", camera)
    for name in ("head", "legs", "nose", "paint"):
        assert overlap(find_colour(ours, name), find_colour(theirs, name)) > 0.7, name
    rows, columns = ({name: np.nonzero(find_colour(theirs, name))[axis].mean() for name in COLOURS} for axis in (0, 1))
    assert rows["head"] < rows["legs"] and columns["nose"] > columns["head"], "upright, and facing east"
