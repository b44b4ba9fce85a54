"""Files as people save them give what clean ones do, in any locale; and what is ambiguous is named."""

import json
import re
import shutil
import unicodedata
import zipfile
from xml.etree import ElementTree
from xml.sax.saxutils import escape

import pytest
from PIL import Image

from support import ROOT, read_entities, read_tree, replace, write

YARD, WALKER = "maps/yard.xml", "simulation/templates/walker.xml"
TEXT = (".xml", ".json", ".lua")


@pytest.fixture(scope="session")
def locales(tmp_path_factory):
    return tmp_path_factory.mktemp("locales")


@pytest.fixture(params=["C", "de_DE.UTF-8"])
def env(request, programs, locales):
    if not any(locales.iterdir()):
        programs.run("localedef", "-i", "de_DE", "-f", "UTF-8", locales / "de_DE.UTF-8")
    return {"LOCPATH": str(locales), "LC_ALL": request.param}


@pytest.fixture
def project(tmp_path):
    """With an accent in a file's name, in a reference to that file and in an entity's name."""
    folder = shutil.copytree(ROOT / "tests/formats/project-1", tmp_path / "project")
    shutil.rmtree(folder / "sources")
    (folder / "maps/yard.kbake").unlink()
    (folder / "art/meshes/café").mkdir()
    (folder / "art/meshes/arrow.kmesh").rename(folder / "art/meshes/café/flèche.kmesh")
    replace(folder / "art/actors/arrow.xml", "arrow.kmesh", "café/flèche.kmesh")
    replace(folder / YARD, 'name="Walker"', 'name="René"')
    replace(folder / YARD, '<Position x="10" z="3"/>', '<Position x="10" z="1000"/>')
    return folder


def observe(programs, project, scratch, env=None):
    """All that a user would see of it."""
    write(scratch / "look.lua", "print(editor.entity('René').x, editor.template_value('walker', 'UnitMotion/WalkSpeed'))")
    picture = ["render", project, YARD, "-o", scratch / "a.png", "--size=96x64", "--quality=low"]
    return {
        "problems": [
            problem["message"]
            for problem in json.loads(programs.kiln("check", project, "--json", env=env).stdout)["problems"]
        ],
        "map": programs.show(project, YARD, "--at=5.5,11", env=env),
        "actor": programs.show(project, "art/actors/arrow.xml", env=env),
        "script": programs.kiln("script", project, scratch / "look.lua", env=env).stdout,
        "game": programs.player(project, "--headless", "--ticks", 60, env=env).stdout,
        "picture": programs.kiln(*picture, env=env).stderr or Image.open(scratch / "a.png").tobytes(),
    }


def rewriting(change, suffixes=TEXT, encoding="utf-8"):
    def apply(project):
        for file in project.rglob("*"):
            if file.suffix in suffixes:
                file.write_bytes(change(file.read_text(encoding="utf-8")).encode(encoding))

    return apply


def substituting(pattern, replacement):
    def change(text):
        declaration, body = text.split("\n", 1)
        return declaration + "\n" + re.sub(pattern, replacement, body)

    return rewriting(change, [".xml"])


def renaming(change):
    def apply(project):
        for file in sorted(project.rglob("*"), reverse=True):
            file.rename(file.with_name(change(file.name)))

    return apply


def zipping(folder="", method=zipfile.ZIP_DEFLATED, is_wide=False, junk=(), separator="/"):
    def apply(project):
        with zipfile.ZipFile(project.with_suffix(".zip"), "w", method) as archive:
            for path, data in {**dict.fromkeys(junk, b"\0\5\26\7"), **read_tree(project)}.items():
                name = path if path in junk else (folder + path).replace("/", separator)
                with archive.open(name, "w", force_zip64=is_wide) as entry:
                    entry.write(data)
        return project.with_suffix(".zip")

    return apply


def reverse_attributes(match):
    return "".join(reversed(re.findall(r' [\w.]+="[^"]*"', match[0])))


def decompose(text):
    return unicodedata.normalize("NFD", text)


VALUE = r">([^<>\s][^<>]*)</"
WAYS = {
    "byte-order mark": rewriting(lambda text: "\ufeff" + text),
    "CRLF": rewriting(lambda text: text.replace("\n", "\r\n")),
    "UTF-16": rewriting(lambda text: text.replace("UTF-8", "UTF-16"), encoding="utf-16"),
    "UTF-16 big-endian, declared as UTF-8": rewriting(lambda text: "\ufeff" + text, encoding="utf-16-be"),
    "Latin-1": rewriting(lambda text: text.replace("UTF-8", "ISO-8859-1"), [".xml"], "latin-1"),
    "comments": substituting(r">([^<>\s]?)([^<>]*)</", r"><!-- <a> -->\1<!--b-->\2</"),
    "CDATA": substituting(VALUE, r"><![CDATA[\1]]></"),
    "space around text": substituting(VALUE, ">\n\t \\1 \n</"),
    "space around attributes": substituting(r'="([^"]*)"', r" = ' \1 '"),
    "attribute order": substituting(r'( [\w.]+="[^"]*")+', reverse_attributes),
    "exponents": substituting(
        r'([">])1000(["<])|([">])(-?\d+\.\d+|16|2)(["<])',
        lambda m: '"1e3"' if m[1] else f"{m[3]}{m[4]}0e0{m[5]}" if "." in m[4] else f"{m[3]}{m[4]}0E-1{m[5]}",
    ),
    "plus signs": substituting(r'(?<!target=)([">])(\d[\d.]*["<])', r"\1+\2"),
    "True": substituting(">true<", ">True<"),
    "backslashes": substituting(r"(?<=\w)/(?=\w)", r"\\"),
    "upper-case extensions": renaming(lambda name: re.sub(r"\.(?!terrain)\w+$", lambda match: match[0].upper(), name)),
    "upper-case extensions in references": substituting(r"\.(png|kmesh|kanim)\b", lambda match: match[0].upper()),
    "decomposed names": renaming(decompose),
    "decomposed references": substituting("café/flèche", decompose("café/flèche")),
    "zip, stored": zipping(method=zipfile.ZIP_STORED),
    "zip64": zipping(is_wide=True),
    "zip with a wrapping folder": zipping("My Game/"),
    "zip from macOS": zipping("game/", junk=["__MACOSX/game/._mod.json", "__MACOSX/game/maps/._yard.xml", ".DS_Store"]),
    "zip with backslashes": zipping("game/", separator="\\"),
}


@pytest.mark.sampled
@pytest.mark.parametrize("way", WAYS)
def test_the_result_is_that_of_a_clean_project(programs, project, tmp_path, env, way):
    clean, before = observe(programs, project, tmp_path), read_tree(project)
    archive = WAYS[way](project)
    assert archive or read_tree(project) != before
    assert observe(programs, archive or project, tmp_path, env) == clean
    if archive:
        return

    # An edit lands in the same files, and taking it back gives the very bytes.
    saved = read_tree(project)
    edit = "editor.set('René', 'X', 7.25) editor.set('René', 'Counter/Step', 1.5, true) editor.set_heights(0, 0, 1, {2})"
    write(tmp_path / "edit.lua", edit + " editor.save() while editor.undo() do end")
    programs.kiln("script", project, tmp_path / "edit.lua", env=env)
    assert read_tree(project) == saved
    write(tmp_path / "edit.lua", edit)
    programs.kiln("script", project, tmp_path / "edit.lua", env=env)
    assert read_tree(project).keys() == saved.keys()
    assert observe(programs, project, tmp_path)["script"].startswith("7.25\t")


AMBIGUOUS = [
    (YARD, 'x="3.5"', 'x="3,5"', "3,5"),
    (YARD, 'tilesize="1"', 'tilesize="1,5"', "1,5"),
    (YARD, 'angle="0.52"', 'angle="0,52"', "0,52"),
    (YARD, "<Height>-1.5<", "<Height>-1,5<", "-1,5"),
    (YARD, 'deltatime="3"', 'deltatime="3,5"', "3,5"),
    (YARD, "<Step>2<", "<Step>1,5<", "1,5"),
    (YARD, 'y="1.25"', 'y="1.25°"', "1.25°"),
    (YARD, 'x="3.5"', 'x="0x10"', "0x10"),
    (YARD, 'x="3.5"', 'x="nan"', "nan"),
    (YARD, "<Player>1<", "<Player>1.5<", "1.5"),
    (YARD, 'name="Mark"', 'name="A & B"', "&amp;"),
    (WALKER, 'radius="0.4"', 'radius="0,4"', "0,4"),
    (WALKER, ">true<", ">wahr<", "wahr"),
    ("simulation/patches/kept/walker.xml", ">2<", ">1,5<", "1,5"),
    ("art/terrains/grass.xml", 'size="12"', 'size="1,5"', "1,5"),
    ("art/particles/sparks.xml", 'every="1.5"', 'every="1,5"', "1,5"),
    ("art/sprites/coin.xml", 'y="0.125"', 'y="0,125"', "0,125"),
    ("editor/biomes/moor.xml", 'hills="8"', 'hills="1,5"', "1,5"),
    ("editor/looks/dusk.xml", 'angle="0.1"', 'angle="0,1"', "0,1"),
    ("editor/scatter/things.xml", 'density="7"', 'density="1,5"', "1,5"),
    ("simulation/prefabs/pair.xml", 'x="-1"', 'x="1,5"', "1,5"),
    ("gui/styles/kept.xml", 'text_size="18"', 'text_size="1,5"', "1,5"),
    ("editor/biomes/moor.xml", "<Relief", '<Environment><SunElevation angle="1,5"/></Environment><Relief', "1,5"),
    (YARD, '<Orientation y="1.25"/>', '<Orientation y="1.25"/><orientation y="2"/>', "a second <orientation>"),
    (YARD, "<Declination", '<Position x="1"/><Declination', "a second <Position>"),
    (YARD, "</Entities>", "</Entities><Entities/>", "a second <Entities>"),
    (YARD, 'uid="11"', 'uid="11" wall="1,5"', "1,5"),
    (YARD, 'uid="11"', 'uid="11" wall="1" wall-length="1,5"', "1,5"),
    (YARD, 'uid="11"', 'uid="11" wall="1" wall-line="0,0 1,5,2 8,2"', "1,5,2"),
    (YARD, 'uid="11"', 'uid="11" wall="1" wall-closed="ja"', "ja"),
    ("mod.json", '"tick_rate": 20', '"tick_rate": 20, "tick_rate": 30', '"tick_rate" is given twice'),
    ("mod.json", '"tick_rate": 20', '"tick_rate": 20,5', ""),
    ("mod.json", '"tick_rate": 20', '"tick_rate": 020', "decimal"),
    ("mod.json", '"tick_rate": 20', '"tick_rate": 20.5', "like 20"),
    ("mod.json", '"tick_rate": 20', '"tick_rate": 20,', "comma"),
    ("mod.json", '  "label"', '<<<<<<< HEAD\n  "label"', "git has left a conflict"),
    (YARD, "  <Camera>", "<<<<<<< HEAD\n  <Camera>", "kiln merge --register"),
]


@pytest.mark.parametrize("path, old, new, cause", AMBIGUOUS)
def test_what_is_ambiguous_is_named_with_its_file_and_line(programs, project, env, path, old, new, cause):
    line = replace(project / path, old, new)
    assert re.search(rf"{path}:{line}: .*{re.escape(cause)}", programs.kiln("check", project, status=1, env=env).stderr)


REPEATS = [
    (YARD, "<SunElevation", '<sunelevation angle="1"/><SunElevation', "SunElevation"),
    (YARD, "</Height>", "</Height><Height>2</Height>", "Height"),
    (YARD, "<Target", '<Target x="1"/><Target', "Target"),
    ("art/actors/arrow.xml", "</mesh>", "</mesh><mesh>flag.kmesh</mesh>", "mesh"),
    ("art/actors/flag.xml", "</material>", "</material><material>models/flag.xml</material>", "material"),
    ("art/materials/models/flag.xml", "</material>", 2 * '<shader file="a.glsl"/>' + "</material>", "shader"),
    ("art/terrains/grass.xml", "<props", '<props size="3"/><props', "props"),
    ("art/sprites/coin.xml", "<sheet", '<sheet columns="8"/><sheet', "sheet"),
    ("art/tiles/glade.xml", "</tileset>", 2 * '<size width="2"/>' + "</tileset>", "size"),
    ("art/particles/sparks.xml", "<blend", '<blend mode="over"/><blend', "blend"),
    ("audio/steps.xml", "</Gain>", "</Gain><Gain>0.5</Gain>", "Gain"),
]


@pytest.mark.parametrize("path, old, new, element", REPEATS)
def test_a_setting_that_is_given_twice_is_a_warning(programs, project, path, old, new, element):
    write(project / "audio/steps.xml", "<SoundGroup><Gain>1</Gain></SoundGroup>")
    write(project / "art/shaders/a.glsl", "")
    line = replace(project / path, old, new)
    assert re.search(rf"{path}:{line}: .*a second <{element}>", programs.kiln("check", project).stderr)


@pytest.mark.parametrize("path", [YARD, "mod.json"])
def test_undeclared_latin_1_is_not_guessed_at(programs, project, env, path):
    replace(project / "mod.json", "Kept", "René")
    text = (project / path).read_text(encoding="utf-8")
    (project / path).write_bytes(text.encode("latin-1"))
    line = text[: text.index("é")].count("\n") + 1
    assert re.search(rf"{path}:{line}: .*UTF-8", programs.kiln("check", project, status=1, env=env).stderr)


def test_two_entities_of_one_name_are_a_warning(programs, project):
    line = replace(project / YARD, 'name="Mark"', 'name="René"')
    assert re.search(rf"{YARD}:{line}: .*also called “René”", programs.kiln("check", project).stderr)


def test_two_files_that_differ_only_in_unicode_form_are_an_error(programs, project):
    shutil.copy(project / "art/meshes/café/flèche.kmesh", project / "art/meshes/café" / decompose("flèche.kmesh"))
    assert "flèche.kmesh: two files have this name" in programs.kiln("check", project, status=1).stderr


NAME = '<b>%s%n &amp; "it\'s" ]]> --'


def test_names_stay_text(programs, tmp_path, env):
    game = tmp_path / NAME
    programs.kiln("new", game, env=env)
    assert json.loads((game / "mod.json").read_text())["label"] == NAME
    model = shutil.copy(ROOT / "templates/blank/sources/models/well/well.glb", tmp_path / f"{NAME}.glb")
    assert all((game / path).exists() for path in programs.kiln("import", game, model, env=env).stdout.splitlines())
    write(
        tmp_path / "edit.lua",
        f"""local name = [==[{NAME}]==]
        local id = editor.add_entity("nature/oak", 50, 50, {{ name = name }})
        editor.move_to_group(name, id)
        editor.set_bookmark(name)
        editor.add_camera_path(name)
        editor.set_player(1, name)
        editor.add_component(id, "Identity")
        editor.set(id, "Identity/GenericName", name)
        editor.save_look(name)
        for _, make in ipairs {{ "new_component", "new_mode", "new_page", "new_actor", "new_input" }} do
          assert(not pcall(editor[make], name))
        end
        editor.move_file("art/meshes/" .. name .. ".kmesh", "art/meshes/oak.kmesh")
        editor.add_entity(name, 40, 40, {{ name = "Stranger" }})
        editor.set("Stranger", "Position/Altitude", 2, true)
        editor.derive_template("heir", name)
        """,
    )
    (game / "art/meshes/oak.kmesh").rename(game / f"art/meshes/{NAME}.kmesh")
    replace(game / "art/actors/oak.xml", "oak.kmesh", escape(f"{NAME}.kmesh"))
    shutil.copy(game / "simulation/templates/nature/oak.xml", game / f"simulation/templates/{NAME}.xml")
    programs.kiln("script", game, tmp_path / "edit.lua", env=env)
    programs.kiln("check", game, env=env)
    entities = {entity.get("name"): entity for entity in read_entities(game / "maps/island.xml").values()}
    assert entities[NAME].get("group") == entities[NAME].findtext(".//GenericName") == NAME
    assert entities["Stranger"].findtext("Template") == NAME
    assert programs.show(game, "simulation/templates/heir.xml")["values"]["Position/Altitude"] == "2"
    scenario = ElementTree.parse(game / "maps/island.xml")
    assert scenario.find(".//Bookmark").get("name") == scenario.find(".//Path").get("name") == NAME
    assert json.loads(scenario.findtext("ScriptSettings"))["PlayerData"][0]["Name"] == NAME
    programs.kiln("pack", game, "-o", tmp_path / f"{NAME}.kiln", env=env)
    assert programs.play(tmp_path / f"{NAME}.kiln", 5, env=env) == programs.play(game, 5)
