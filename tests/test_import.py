"""kiln import: models with their options, pictures, sounds, changed sources, and COLLADA in unpackaged mods."""

import json
import os
import shutil
import wave
import zipfile
from pathlib import Path

import arm
import numpy as np
import pytest
from models import Gltf, turn
from PIL import Image
from stage import Stage
from support import changed_share, read_tree, reference, replace, write

TEST_MODELS = Path("/usr/share/assimp/models")


def measure(programs, game, name):
    low, high = programs.show(game, f"art/actors/{name}.xml")["bounds"]
    return np.array(low), np.array(high)


@pytest.mark.parametrize("write_model, name", [(arm.write_gltf, "arm.gltf"), (arm.write_collada, "arm.dae")])
def test_units_and_axes_make_no_difference(programs, game, tmp_path, write_model, name):
    programs.kiln("import", game, write_model(tmp_path / name))
    mesh = arm.Mesh((game / "art/meshes/arm.kmesh").read_bytes())
    clip = (game / "art/animation/arm/bend.kanim").read_bytes()
    corners = mesh.vertices[mesh.indices]
    assert corners[:, :3] == pytest.approx(arm.expected_vertices(0), abs=1e-3)
    assert corners[:, 6:] == pytest.approx(arm.UVS, abs=1e-3)
    assert mesh.skin(arm.pose(clip, 0.5))[mesh.indices] == pytest.approx(arm.expected_vertices(0.5), abs=1e-3)
    assert corners[0, 3:6] == pytest.approx([0, 0, -1], abs=1e-3), "its front faces -Z"

    # What is attached has its own size.
    for matrix, bone in mesh.points.values():
        assert np.linalg.det(matrix if bone == 255 else arm.pose(clip, 0.5)[bone] @ matrix) == pytest.approx(1, abs=1e-3)


def test_height_and_facing_reach_the_animation_and_are_remembered(programs, game, tmp_path):
    programs.kiln("import", game, arm.write_gltf(tmp_path / "arm.gltf"), "--height", 2.5, "--facing", 90)
    for _ in range(2):
        mesh = arm.Mesh((game / "art/meshes/arm.kmesh").read_bytes())
        posed = mesh.skin(arm.pose((game / "art/animation/arm/bend.kanim").read_bytes(), 0.5))[mesh.indices]
        x, y, z = 2.5 * arm.expected_vertices(0.5).T
        assert posed == pytest.approx(np.c_[z, y, -x], abs=1e-3)
        programs.kiln("import", game, tmp_path / "arm.gltf")

    write(tmp_path / "edit.lua", 'editor.import_again("art/actors/arm.xml", { height = 4 })')
    programs.kiln("script", game, tmp_path / "edit.lua")
    assert 'height="4" facing="90"' in (game / "sources/models/arm/import.xml").read_text()
    assert arm.Mesh((game / "art/meshes/arm.kmesh").read_bytes()).vertices[:, 1].max() == pytest.approx(4)


def test_a_model_that_lies_on_its_back_is_stood_up(programs, game, tmp_path):
    write(tmp_path / "post.obj", "v 0 0 0\nv 1 0 0\nv 0 0 3\nf 1 2 3\n")
    programs.kiln("import", game, tmp_path / "post.obj", "--up", "z")
    assert measure(programs, game, "post")[1] == pytest.approx([1, 3, 0], abs=1e-4)


def test_an_fbx_files_axes_are_followed(programs, game, tmp_path):
    """The house is declared to have Z up, so its roof now points along the ground."""
    data = bytearray(reference("samples/kaykit/medieval/building_home_A_blue.fbx").read_bytes())
    for name, value in {b"UpAxis": 2, b"FrontAxis": 1, b"FrontAxisSign": -1}.items():
        at = data.index(b"S\0\0\0\0I", data.index(name + b"S\x03")) + 6
        data[at : at + 4] = value.to_bytes(4, "little", signed=True)
    (tmp_path / "house.fbx").write_bytes(data)
    programs.kiln("import", game, tmp_path / "house.fbx")
    low, high = measure(programs, game, "house")
    assert (low[2], high[2]) == pytest.approx((0, 0.93), abs=0.002) and low[1] < -0.2


def test_the_knight_walks_with_his_sword_in_his_hand(programs, game):
    spare = "1H_Sword_Offhand,2H_Sword,Badge_Shield,Rectangle_Shield,Spike_Shield"
    result = programs.kiln(
        "import", game, reference("samples/kaykit/characters/Knight.glb"), "--omit", spare, "--height", 1.8
    )
    mesh = arm.Mesh((game / "art/meshes/knight.kmesh").read_bytes())
    names = [name for name, _ in mesh.bones]
    sword = [i for i, (bones, weights) in enumerate(mesh.influences) if names[bones[np.argmax(weights)]] == "1H_Sword"]
    assert len(sword) > 100 and np.ptp(mesh.vertices[:, 1]) == pytest.approx(1.8) and result.stderr == ""

    poses = [arm.pose((game / "art/animation/knight/walking_a.kanim").read_bytes(), share) for share in (0, 0.5)]
    hands = [bones[names.index("hand.r")][:3, 3] for bones in poses]
    assert np.linalg.norm(hands[0] - hands[1]) > 0.05
    for bones, hand in zip(poses, hands):
        assert np.linalg.norm(mesh.skin(bones)[sword] - hand, axis=1).min() < 0.12

    # Nothing is called "walk", and yet that is what a game asks for.
    def film(animation):
        stage = Stage(programs, game)
        knight = stage.entity("knight", script=f'kiln.play_animation(self.entity, "{animation}")')
        return stage.film(knight, ticks=6, camera=(33.5, 1.2, 34.5, 210, 5), effects="-cross-fades")[6]

    walking = film("walk")
    assert changed_share(walking, film("walking_a")) == 0 and changed_share(walking, film("idle")) > 0.02


def write_mill(path, height, clips, n_fixed_nodes=0):
    model = Gltf()
    sails = model.add("nodes", {"name": "sails", "mesh": model.box((0, 0, 0), (1, height, 0.1), (1, 1, 1))})
    top = sails
    for number in range(n_fixed_nodes):
        top = model.add("nodes", {"name": f"beam{number}", "children": [top], "translation": [0, 0.01, 0]})
    for clip in clips:
        model.animate(clip, 1, {sails: [turn(0), turn(90)]})
    return model.save(path, model.add("nodes", {"name": "mill", "children": [top]}))


def test_node_animation_plays_however_many_nodes_there_are(programs, game, tmp_path):
    programs.kiln("import", game, write_mill(tmp_path / "mill.gltf", 1, ["SailsAction"], n_fixed_nodes=300))
    mesh = arm.Mesh((game / "art/meshes/mill.kmesh").read_bytes())
    posed = mesh.skin(arm.pose((game / "art/animation/mill/idle.kanim").read_bytes(), 0.5))
    assert posed.max(axis=0) == pytest.approx([1.1 / 2**0.5, 4, 1 / 2**0.5], abs=1e-3)


def test_a_changed_source_is_imported_again_and_edits_stay(programs, game, tmp_path):
    programs.kiln("import", game, write_mill(tmp_path / "mill.gltf", 1, ["slow", "stall"]))
    assert programs.kiln("import", game, "--changed").stdout == ""
    replace(game / "art/actors/mill.xml", "<castshadow/>", "<!-- Mine. --><float/>")
    replace(game / "art/actors/mill.xml", 'name="slow"', 'name="idle" speed="50"')
    write(
        tmp_path / "edit.lua",
        'editor.move_file("art/actors/mill.xml", "art/actors/farm/pump.xml")'
        'editor.move_file("art/meshes/mill.kmesh", "art/meshes/farm/pump.kmesh")',
    )
    programs.kiln("script", game, tmp_path / "edit.lua")

    write_mill(tmp_path / "mill.gltf", 2, ["slow", "fast"])
    assert "art/meshes/farm/pump.kmesh" in programs.kiln("import", game, "--changed").stdout
    shown = programs.show(game, "art/actors/farm/pump.xml")
    assert shown["animations"] == ["idle", "fast"] and shown["bounds"][1][1] >= 2
    assert "<!-- Mine. --><float/>" in (game / "art/actors/farm/pump.xml").read_text()
    assert not (game / "art/actors/mill.xml").exists() and not (game / "art/animation/mill/stall.kanim").exists()
    assert programs.kiln("check", game).stderr == ""

    # The project's own copy, as after a colleague's commit. The older file outside must not win it back.
    os.utime(tmp_path / "mill.gltf", (0, 0))
    write_mill(game / "sources/models/mill/mill.gltf", 5, ["slow", "fast"])
    assert "mill.gltf has changed since it was imported" in programs.kiln("check", game).stderr
    programs.kiln("import", game, "--changed")
    assert programs.kiln("import", game, "--changed").stdout == ""
    assert measure(programs, game, "farm/pump")[1][1] >= 5


def write_tone(path, sample_width, channels=1):
    tone = np.sin(np.arange(11025) * 0.1).repeat(channels) * 0.5
    whole = (tone * 2 ** (8 * sample_width - 1)).astype(int) + (128 if sample_width == 1 else 0)
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, sample_width, 22050, 0, "NONE", ""))
        file.writeframes(b"".join(int(value).to_bytes(sample_width, "little", signed=sample_width > 1) for value in whole))
    return path


def test_pictures_and_sounds_are_taken(programs, game, tmp_path):
    for name in ("Bark.PNG", "moss.jpeg", "rust.tga", "tin.dds", "oak.png"):
        Image.new("RGBA" if "jpeg" not in name else "RGB", (8, 8), "teal").save(tmp_path / name)
    shutil.copy(game / "audio/chime.ogg", tmp_path / "bell.ogg")
    tones = [write_tone(tmp_path / f"tone{width}.wav", width, channels=1 + width % 2) for width in (1, 2, 3)]
    files = [tmp_path / name for name in ("Bark.PNG", "moss.jpeg", "rust.tga", "tin.dds", "oak.png", "bell.ogg")] + tones
    written = {path for path in programs.kiln("import", game, *files).stdout.split() if not path.startswith("sources/")}
    assert written == {
        f"art/textures/skins/{name}" for name in ("bark.png", "moss.jpeg", "rust.tga", "tin.dds", "oak_2.png")
    } | {f"audio/{name}.{extension}" for name in ("bell", "tone1", "tone2", "tone3") for extension in ("ogg", "xml")}
    assert programs.kiln("check", game).stderr == ""
    for width in (1, 2, 3):
        ogg = (game / f"audio/tone{width}.ogg").read_bytes()
        assert int.from_bytes(ogg[ogg.rindex(b"OggS") + 6 :][:8], "little") == 11025, "its last page counts the frames"
    assert (
        "art/textures/terrain/moss_2" not in programs.kiln("import", game, files[1], "--into", "art/textures/terrain").stdout
    )
    Image.new("RGB", (8, 8)).save(tmp_path / "mud.png")
    assert (
        "art/textures/terrain/mud.png"
        in programs.kiln("import", game, tmp_path / "mud.png", "--into", "art/textures/terrain").stdout
    )


@pytest.mark.parametrize(
    "name, content, reason",
    [
        ("bad.png", b"\x89PNG\r\n\x1a\n", "bad.png: "),
        ("bad.wav", b"RIFF\0\0\0\0WAVEfmt \x02\0\0\0\x55\0", "bad.wav: cannot import: its samples are not plain"),
        ("bad.ogg", b"OggS", "bad.ogg: not an Ogg Vorbis file"),
        ("bad.obj", b"v 0 0 0\nv 1 0 0\nv 1 1 0\nl 1 2\n", "bad.obj: cannot import: the model has no triangles"),
    ],
)
def test_a_bad_file_gives_its_reason_and_nothing_else(programs, game, tmp_path, name, content, reason):
    (tmp_path / name).write_bytes(content)
    before = read_tree(game)
    assert reason in programs.kiln("import", game, write_tone(tmp_path / "good.wav", 2), tmp_path / name, status=1).stderr
    assert read_tree(game) == before


def test_collada_in_an_unpackaged_mod_converts_on_demand(programs, tmp_path):
    mod, env = tmp_path / "mod", {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    write(mod / "mod.json", '{"name": "loose", "version": "1", "label": "Loose", "dependencies": []}')
    write(mod / "art/skeletons/limb.xml", arm.SKELETONS)
    for folder in ("meshes", "animation"):
        arm.write_collada(mod / f"art/{folder}/arm.dae", units_per_metre=1, unit=0.0254)
    clips = '<animations><animation name="idle" file="arm.dae"/></animations>'
    write(mod / "art/actors/arm.xml", f"<actor><group><variant><mesh>arm.dae</mesh>{clips}</variant></group></actor>")
    before = read_tree(mod)
    assert programs.show(mod, "art/actors/arm.xml", env=env)["bones"] == 3
    assert read_tree(mod) == before

    # Its unit is ignored, and its bones are in the standard skeleton's order.
    (mesh,) = (arm.Mesh(path.read_bytes()) for path in (tmp_path / "cache").rglob("*.kmesh"))
    (bones,) = (arm.pose(path.read_bytes(), 15 / 29) for path in (tmp_path / "cache").rglob("*.kanim"))
    assert mesh.skin(bones)[mesh.indices] == pytest.approx(arm.expected_vertices(0.5), abs=1e-3)
    assert mesh.bones[2][1] == pytest.approx(arm.translation(arm.ELBOW), abs=1e-4)
    assert list(mesh.points) == ["root", "hat"] and mesh.points["hat"][1] == 2

    programs.kiln("pack", mod, "-o", tmp_path / "mod.kiln", env=env)
    packed = zipfile.ZipFile(tmp_path / "mod.kiln").namelist()
    assert "art/meshes/arm.dae.cached.pmd" in packed and "art/meshes/arm.dae" not in packed
    assert (
        programs.show(tmp_path / "mod.kiln", "art/actors/arm.xml", env={"XDG_CACHE_HOME": str(tmp_path / "none")})["bones"]
        == 3
    )
    assert not (tmp_path / "none").exists()

    (mod / "art/skeletons/limb.xml").unlink()
    assert (
        "no file in art/skeletons has a skeleton whose root is “hip”"
        in programs.kiln("check", mod, status=1, env=env).stderr
    )


@pytest.mark.full
@pytest.mark.parametrize("folder", ["Collada", "FBX", "OBJ", "glTF", "glTF2"])
def test_assimps_models_import_or_say_why_not(programs, game, folder):
    if not TEST_MODELS.exists():
        pytest.skip("assimp-testmodels is not installed")
    paths = sorted(
        path
        for path in (TEST_MODELS / folder).rglob("*")
        if path.suffix.lower() in (".dae", ".fbx", ".obj", ".gltf", ".glb")
    )
    refused = {}
    for path in paths:
        project = shutil.copytree(game, game.parent / "copy", copy_function=os.link)
        result = programs.kiln("import", project, path, status=None)
        if result.returncode == 0:
            actor = next(
                line for line in result.stdout.split("\n") if line.startswith("art/actors/") and "/parts/" not in line
            )
            assert programs.show(project, actor)["triangles"] > 0, path
            assert json.loads(programs.kiln("check", project, "--json").stdout)["problems"] == [], path
            assert programs.kiln("render", project, actor, "-o", game.parent / "look.png", "--size", "32x32").stderr == ""
        else:
            assert result.returncode == 1 and read_tree(project).keys() == read_tree(game).keys()
            refused[str(path.relative_to(TEST_MODELS))] = result.stderr.split("cannot import: ")[1].strip()
        shutil.rmtree(project)
    assert len(paths) > 2 * len(refused) and not any("crashed" in reason for reason in refused.values()), refused


def test_another_file_of_the_same_name_replaces_nothing(programs, game, tmp_path):
    for folder, colour in [("first", "red"), ("second", "blue"), ("moved", "red")]:
        (tmp_path / folder).mkdir()
        Image.new("RGB", (4, 4), colour).save(tmp_path / folder / "download.png")
        programs.kiln("import", game, tmp_path / folder / "download.png", env={"XDG_CACHE_HOME": str(tmp_path / "cache")})
    made = sorted((game / "art/textures/skins").glob("download*"))
    assert [Image.open(path).convert("RGB").getpixel((0, 0)) for path in made] == [(255, 0, 0), (0, 0, 255)]


def test_a_prop_is_placed_from_its_point(programs, game, tmp_path):
    programs.kiln("import", game, arm.write_gltf(tmp_path / "arm.gltf"))
    (low, high), actor = measure(programs, game, "arm"), (game / "art/actors/arm.xml").read_text()
    prop = '<props><prop actor="arm.xml" attachpoint="root" x="10" y="20" angle="180" scale="2"/></props></variant>'
    write(game / "art/actors/pair.xml", actor.replace("</variant>", prop, 1))
    assert measure(programs, game, "pair")[1][:2] == pytest.approx([10 - 2 * low[0], 20 + 2 * high[1]], abs=1e-3)


def test_animations_in_their_own_files_join_the_models_that_they_fit(programs, game, tmp_path):
    folder = tmp_path / "pack"
    folder.mkdir()
    arm.write_gltf(folder / "Bend Over.gltf", clip="mixamo.com", has_mesh=False)
    arm.write_gltf(folder / "left.gltf", clip=None)
    arm.write_gltf(folder / "stranger.gltf", clip=None, elbow_name="knee")
    programs.kiln("import", game, folder)
    assert programs.show(game, "art/actors/left.xml")["animations"] == ["idle", "bend_over"]
    assert programs.show(game, "art/actors/stranger.xml")["animations"] == ["idle"]

    # An edited actor gains one that comes later, and both follow the model's settings.
    replace(game / "art/actors/left.xml", "<castshadow/>", "<!-- Mine. -->")
    programs.kiln("import", game, arm.write_gltf(tmp_path / "more.gltf", clip="Wave", has_mesh=False))
    programs.kiln("import", game, folder / "left.gltf", "--height", 2)
    assert programs.show(game, "art/actors/left.xml")["animations"] == ["idle", "bend_over", "wave"]
    assert "Mine." in (game / "art/actors/left.xml").read_text()
    mesh = arm.Mesh((game / "art/meshes/left.kmesh").read_bytes())
    for name in ("bend_over", "wave"):
        bones = arm.pose((game / f"art/animation/left/{name}.kanim").read_bytes(), 0.5)
        assert mesh.skin(bones)[mesh.indices] == pytest.approx(2 * arm.expected_vertices(0.5), abs=1e-3)
    assert programs.kiln("check", game).stderr.count("warning") == 0

    before = read_tree(game)
    misfit = arm.write_gltf(tmp_path / "misfit.gltf", has_mesh=False, elbow_name="wing")
    assert "no imported model has the bones" in programs.kiln("import", game, misfit, status=1).stderr
    assert read_tree(game) == before


def test_a_folders_pictures_are_not_imported_twice(programs, game, tmp_path):
    folder = tmp_path / "pack"
    shutil.copytree(reference("samples/kaykit/medieval"), folder, ignore=shutil.ignore_patterns("*.fbx", "*.obj"))
    Image.new("RGB", (4, 4)).save(folder / "banner.png")
    written = programs.kiln("import", game, folder).stdout.split()
    skins = {Path(path).stem for path in written if path.startswith("art/textures/")}
    assert skins == {"banner"} | {path.stem.lower() for path in folder.glob("*.gltf")}


@pytest.mark.parametrize("size, reason", [(0, "the file is empty"), (5000, "cut short: it has 5000 of its")])
def test_a_download_that_broke_off_says_so(programs, game, tmp_path, size, reason):
    (tmp_path / "knight.glb").write_bytes(reference("samples/kaykit/characters/Knight.glb").read_bytes()[:size])
    assert reason in programs.kiln("import", game, tmp_path / "knight.glb", status=1).stderr


@pytest.mark.parametrize("is_outside", [True, False])
def test_a_texture_that_turns_up_later_is_taken(programs, game, tmp_path, is_outside):
    house = reference("samples/kaykit/medieval/building_home_A_blue.gltf")
    (picture,) = (image["uri"] for image in json.loads(house.read_text())["images"])
    shutil.copy(house.with_suffix(".bin"), tmp_path)
    assert "is missing" in programs.kiln("import", game, shutil.copy(house, tmp_path)).stderr
    assert programs.kiln("import", game, "--changed").stdout == ""
    shutil.copy2(house.parent / picture, tmp_path if is_outside else game / "sources/models/building_home_a_blue")
    programs.kiln("import", game, "--changed")
    assert (game / "art/textures/skins/building_home_a_blue.png").read_bytes() == (house.parent / picture).read_bytes()
    assert programs.kiln("import", game, "--changed").stdout == ""


def test_a_malformed_text_model_gives_its_line(programs, game, tmp_path):
    line = replace(arm.write_collada(tmp_path / "arm.dae"), "</library_geometries>", "</library>")
    assert f"arm.dae:{line}: cannot import" in programs.kiln("import", game, tmp_path / "arm.dae", status=1).stderr
    write(tmp_path / "arm.gltf", '{"asset": {"version": "2.0"},\n"scene": 0,\n"nodes": [}\n')
    assert "arm.gltf:3: cannot import" in programs.kiln("import", game, tmp_path / "arm.gltf", status=1).stderr
