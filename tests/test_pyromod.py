"""kiln export --target pyromod, for a small stand-in of 0 A.D. test_pyromod_game.py runs the real one."""

import io
import json
import re
import shutil
import zipfile
from xml.etree import ElementTree

import arm
import numpy as np
import pytest
from models import Gltf
from PIL import Image
from support import ROOT, replace, write

SOLDIER = """<Entity parent="template_unit">
  <!-- Kept. -->
  <Health><Max op="mul">1.5</Max></Health>
  <Identity><Classes datatype="tokens">Soldier -Organic Melee</Classes><Rank>Basic</Rank></Identity>
  <Loot disable=""/>
</Entity>"""

GAME = {
    "mod.json": '{"name": "0ad", "version": "0.0.26", "label": "Game", "dependencies": []}',
    **{
        f"simulation/components/{name}.js": f'Engine.RegisterComponentType(IID_{name}, "{name}", {name});'
        for name in ("Health", "Identity", "Loot")
    },
    "simulation/templates/template_unit.xml": """<Entity><Position/><Ownership/><Health><Max>100</Max></Health>
        <Identity><Classes datatype="tokens">Unit Organic</Classes></Identity><Loot><xp>5</xp></Loot></Entity>""",
    "simulation/templates/units/soldier.xml": SOLDIER,
    "art/materials/default.xml": "<material/>",
    "art/materials/terrain_base.xml": "<material/>",
    "art/particles/particle.rng": """<grammar><start><element name="particles"><ref name="body"/></element></start>
        <define name="body"><optional><element name="texture"><text/></element></optional>
        <element name="force"><attribute name="y"/></element></define></grammar>""",
    **{
        f"art/terrains/{name}.xml": '<terrain><textures><texture name="baseTex" file="a.png"/></textures></terrain>'
        for name in ("grass", "sand")
    },
}


class Mod:
    def __init__(self, programs, folder):
        self.programs, self.game, self.folder = programs, folder / "public", folder / "tweak"
        for path, text in GAME.items():
            write(self.game / path, text)
        self.add_picture(self.game / "art/textures/terrain/a.png", np.zeros((4, 4, 3), np.uint8))
        programs.kiln("new", self.folder, "--mod-of", self.game)
        self.output = folder / "mod.pyromod"

    def add_picture(self, path, pixels):
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(pixels).save(path)

    def export(self):
        """Returns the files, and keeps the lines that were printed."""
        self.listed = self.programs.kiln("export", self.folder, "--target", "pyromod", "-o", self.output).stderr
        with zipfile.ZipFile(self.output) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def show(self, path, *arguments):
        """As Kiln reads the exported mod, which lies beside the game."""
        return self.programs.show(self.output, path, *arguments)


@pytest.fixture
def mod(programs, tmp_path):
    return Mod(programs, tmp_path)


def test_a_kiln_game_is_refused(programs, game, tmp_path):
    result = programs.kiln("export", game, "--target", "pyromod", "-o", tmp_path / "a.pyromod", status=1)
    assert "only a mod of 0 A.D." in result.stderr and not (tmp_path / "a.pyromod").exists()


@pytest.mark.parametrize("folder, name", [("Größere Armee", "grossere_armee"), ("Мод", r"\w+")])
def test_a_new_mod_gets_a_name_that_the_game_takes(mod, programs, tmp_path, folder, name):
    programs.kiln("new", tmp_path / folder, "--mod-of", mod.game)
    assert re.fullmatch(name, json.loads((tmp_path / folder / "mod.json").read_text())["name"], re.ASCII)
    programs.kiln("export", tmp_path / folder, "--target", "pyromod", "-o", mod.output)


@pytest.mark.parametrize("own, in_game", [("mod", "mod_mod"), ("café", "cafe")])
def test_a_name_that_the_game_cannot_take_is_changed_and_listed(mod, own, in_game):
    replace(mod.folder / "mod.json", "tweak", own)
    assert json.loads(mod.export()["mod.json"])["name"] == in_game
    assert f"the name “{own}”, so there the mod is called “{in_game}”" in mod.listed


def test_references_are_spelled_as_the_files_in_the_zip_are(mod):
    mod.add_picture(mod.folder / "art/textures/terrain/moor/heath.PNG", np.zeros((4, 4, 3), np.uint8))
    texture = '<texture name="baseTex" file="moor\\heath.PNG"/>'
    write(mod.folder / "art/terrains/heath.xml", f"<terrain><textures>{texture}</textures></terrain>")
    write(mod.folder / "audio/moor/wind.xml", "<SoundGroup><Path>audio\\moor\\</Path><Sound>wind.OGG</Sound></SoundGroup>")
    shutil.copy(ROOT / "templates/base/audio/interface/click_1.ogg", mod.folder / "audio/moor/wind.OGG")
    files = mod.export()
    assert "audio/moor/wind.ogg" in files
    assert b"<Path>audio/moor/</Path><Sound>wind.ogg</Sound>" in files["audio/moor/wind.xml"]
    assert "art/textures/terrain/moor/heath.png" in files
    assert b'file="moor/heath.png"' in files["art/terrains/heath.xml"]


def test_files_are_copied_renamed_or_listed_and_twice_the_same(mod):
    write(mod.folder / "simulation/data/auras/a.json", "{}")
    write(mod.folder / "art/terrains/sand.xml.DELETED", "")
    write(mod.folder / "sources/notes.txt", "Private")
    write(mod.folder / "l10n/de.po", 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n')
    write(mod.folder / "gui/scripts/isle.lua", "return {}\n")
    write(mod.folder / "art/particles/a.xml", '<particles version="1">\n<force y="1" x="2"/>\n<drag value="1"/></particles>')
    files = mod.export()
    assert set(files) == {
        "mod.json",
        "simulation/data/auras/a.json",
        "art/terrains/sand.xml.DELETED",
        "l10n/de.tweak.po",
        "art/particles/a.xml",
        "art/textures/particles/kiln_dot.png",
    }
    manifest = {"name": "tweak", "version": "0.1.0", "label": "tweak", "description": "", "dependencies": ["0ad>=0.0.26"]}
    assert json.loads(files["mod.json"]) == manifest
    particles = ElementTree.fromstring(files["art/particles/a.xml"])
    assert [(node.tag, node.attrib) for node in particles.iter()] == [
        ("particles", {}),
        ("force", {"y": "1"}),
        ("texture", {}),
    ]
    assert "art/particles/a.xml:2: warning: 0 A.D. has no attribute “x” on <force>" in mod.listed
    assert "art/particles/a.xml:3: warning: 0 A.D. has no <drag> in <particles>" in mod.listed
    assert "gui/scripts/isle.lua: warning: 0 A.D. does not run Lua" in mod.listed

    first = mod.output.read_bytes()
    mod.export()
    assert mod.output.read_bytes() == first


@pytest.mark.parametrize(
    "patch",
    [
        '<Health><Max op="add">10</Max></Health><Identity><Rank>Elite</Rank></Identity><Loot><wood>3</wood></Loot>',
        '<Identity><Classes datatype="tokens">-Melee Organic Ranged -Unit</Classes><Rank disable=""/></Identity>',
        '<Identity><Classes>Hero</Classes></Identity><Health replace=""><Max>7</Max></Health><Loot merge=""/>',
    ],
    ids=["values", "tokens", "replacements"],
)
def test_a_flattened_patch_gives_the_same_values(mod, patch):
    path = "simulation/templates/units/soldier.xml"
    write(mod.folder / "simulation/patches/tweak/units/soldier.xml", f"<Entity>{patch}</Entity>")
    files = mod.export()
    assert set(files) == {"mod.json", path}
    assert b'parent="template_unit"' in files[path] and b"<!-- Kept. -->" in files[path]

    def values(shown):
        return {key: sorted(value.split()) for key, value in shown["values"].items() if not key.startswith("Position")}

    assert values(mod.show(path)) == values(mod.programs.show(mod.folder, path))


def test_a_kiln_mod_below_goes_into_the_same_file(mod, programs, tmp_path):
    write(
        mod.folder / "simulation/patches/tweak/units/soldier.xml", '<Entity><Health><Max op="add">10</Max></Health></Entity>'
    )
    write(mod.folder / "notes.txt", "Lower")
    programs.kiln("new", tmp_path / "upper", "--mod-of", mod.folder)
    mod.folder = tmp_path / "upper"
    write(
        mod.folder / "simulation/patches/upper/units/soldier.xml", '<Entity><Health><Max op="mul">2</Max></Health></Entity>'
    )
    files = mod.export()
    assert files["notes.txt"] == b"Lower" and json.loads(files["mod.json"])["dependencies"] == ["0ad>=0.0.26"]
    assert mod.show("simulation/templates/units/soldier.xml")["values"]["Health/Max"] == "320"


FIELD = """<Scenario version="7" kiln="1">
  <Terrain tilesx="40" tilesz="20" tilesize="2" texels="1" minheight="-10" maxheight="30">
    <Layer id="grass" type="grass"/><Layer id="sand" type="sand"/>
  </Terrain>
  <Environment><Water><WaterBody><Height>-2</Height></WaterBody></Water></Environment>
  <Camera><Position x="1" y="20" z="2"/></Camera>
  <Bookmarks/>
  <Entities>
    <Entity uid="3" name="Chief" locked="true"><Template>units/soldier</Template><Player>3</Player>
      <Position x="1e1" z="12" height="2" scale="2"/>
      <Components><Health><Max>7</Max></Health>
        <Light/></Components></Entity>
    <Entity uid="20"><Template>units/soldier</Template><Position x="4" z="4"/><Obstruction group="900000000"/></Entity>
    <Entity uid="900000000" parent="20"><Template>units/soldier</Template><Position x="8" z="4"/></Entity>
  </Entities>
</Scenario>"""


def test_a_kiln_map_becomes_one_of_the_games(mod):
    path = "maps/scenarios/field.xml"
    write(mod.folder / path, FIELD)
    ramp = np.tile(np.linspace(0, 65535, 41).astype(np.uint16), (21, 1))  # A metre a vertex, up to the east.
    mod.add_picture(mod.folder / "maps/scenarios/field.terrain/height_0_0.png", ramp)
    sand = np.zeros((20, 40), np.uint8)
    sand[-4:, :6] = 255  # The south-west corner, 12 m by 8 m.
    mod.add_picture(mod.folder / "maps/scenarios/field.terrain/sand_0_0.png", sand)
    files = mod.export()

    shown = mod.show(path, "--at", "0,0", "--at", "40,20", "--at", "120,120")
    assert (shown["tiles"], shown["tile_size"]) == ([32, 32], 4)
    assert shown["heights"] == pytest.approx([0, 20, 40], abs=0.02)
    pmp = files["maps/scenarios/field.pmp"]
    assert pmp.index(b"sand") < pmp.index(b"grass")
    first_patch = np.frombuffer(pmp[-8 * 32 * 32 :], "<u2")[: 4 * 256 : 4].reshape(16, 16)
    assert np.argwhere(first_patch == 0).tolist() == [[z, x] for z in range(2) for x in range(3)]

    root = ElementTree.fromstring(files[path])
    assert root.attrib == {"version": "7"} and root.find("Terrain") is None and root.find("Bookmarks") is None
    assert root.findtext("Environment/Water/WaterBody/Height") == "8" and root.find("Camera/Position").get("y") == "30"
    assert len(json.loads(root.findtext("ScriptSettings"))["PlayerData"]) == 3
    chief, second, third = root.find("Entities")
    assert [entity.attrib for entity in (chief, second, third)] == [{"uid": "21"}, {"uid": "20"}, {"uid": "22"}]
    assert chief.find("Position").attrib == {"x": "10", "z": "12"} and chief.find("Components") is None
    assert second.find("Obstruction").get("group") == "22" and third.find("Actor").get("seed") == "900000000"
    assert second.findtext("Player") == "0"
    values = mod.show(f"simulation/templates/{chief.findtext('Template')}.xml")["values"]
    assert (values["Health/Max"], values["Position/Altitude"], values["Identity/Rank"]) == ("7", "2", "Basic")
    assert not any(key.startswith("Light") for key in values)

    for line, words in [
        (2, "raised by 10 m"),
        (2, "to 128 m"),
        (9, "no names"),
        (9, "no scale"),
        (12, "Light"),
        (14, "parents"),
    ]:
        assert any(text.startswith(f"{path}:{line}: ") and words in text for text in mod.listed.splitlines()), words


def test_a_scaled_imported_model_moves_as_it_did(mod, programs, tmp_path):
    programs.kiln("import", mod.folder, arm.write_gltf(tmp_path / "arm.gltf", clip="Walking_A"), "--height", 3)
    files = mod.export()
    mesh = arm.PeerMesh(files["art/meshes/arm_kmesh.pmd"])
    frames = arm.read_peer_frames(files["art/animation/arm/walking_a_kanim.psa"])
    for share in (0, 0.5):
        bones = frames[round(share * len(frames))]
        assert mesh.skin(bones)[mesh.indices] == pytest.approx(3 * arm.expected_vertices(share), abs=1e-3)
    assert mesh.vertices[mesh.indices, 6:8] == pytest.approx(arm.UVS)
    point, bone = mesh.points["elbow"]
    assert (mesh.bones[bone][1] @ point)[:3, 3] == pytest.approx(3 * arm.ELBOW, abs=1e-4)

    actor = ElementTree.fromstring(files["art/actors/arm.xml"])
    assert actor.findtext(".//mesh") == "arm_kmesh.pmd"
    speeds = {clip.get("name"): clip.get("speed") for clip in actor.iter("animation")}
    assert speeds == {"walking_a": "100", "walk": "11", "run": "7"}
    assert Image.open(io.BytesIO(files["art/textures/skins/arm.png"])).size == (4, 4)


def test_a_mesh_that_is_too_large_is_listed_and_left_out(mod, programs, tmp_path):
    model = Gltf()
    mesh = model.mesh({}, POSITION=np.random.default_rng(1).random((66000, 3)))
    programs.kiln("import", mod.folder, model.save(tmp_path / "heap.gltf", model.add("nodes", {"mesh": mesh})))
    files = mod.export()
    assert "art/meshes/heap.kmesh: warning: a mesh in 0 A.D. has at most 65535 vertices" in mod.listed
    assert b"<mesh>" not in files["art/actors/heap.xml"] and not any(".pmd" in path for path in files)
