"""Every version that Kiln has written still opens, and one that it does not know is left alone."""

import hashlib
import json
import re
import shutil
import struct

import pytest

from support import ROOT, read_entities, read_tree, replace, write

KEPT = ROOT / "tests/formats"
YARD = "maps/yard.xml"


def newest(name, header):
    return int(re.search(rf"#define KILN_{name}_FORMAT (\d+)", (ROOT / header).read_text())[1])


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(KEPT / "project-1", tmp_path / "project")


def script(programs, project, source, **options):
    write(project.parent / "edit.lua", source)
    return programs.kiln("script", project, project.parent / "edit.lua", **options)


def test_the_newest_version_of_each_format_has_a_sample():
    versions = dict(re.findall(r"#define KILN_(\w+)_FORMAT (\d+)", (ROOT / "shared/base/versions.h").read_text()))
    assert {name: version for name, version in versions.items() if version != "1"} == {
        "MESH": "3", "CLIP": "2", "PMP": "7",
    }
    assert {mesh.read_bytes()[4] for mesh in KEPT.rglob("*.kmesh")} == {1, 2, 3}
    assert {clip.read_bytes()[4] for clip in KEPT.rglob("*.kanim")} == {1, 2}
    assert (KEPT / f"journal-{newest('JOURNAL', 'editor/recovery/records.h')}").is_dir()


def test_the_first_projects_open_whole(programs, project):
    assert json.loads(programs.kiln("check", project, "--json").stdout)["problems"] == []
    yard = programs.show(project, YARD, "--at=5,11")
    assert (yard["entities"], yard["layers"], yard["heights"]) == (4, 2, [0.72084])
    assert programs.show(project, "maps/tiled.xml")["max_height"] == 22.26087
    assert programs.show(project, "simulation/templates/walker.xml")["values"]["UnitMotion/WalkSpeed"] == "5"
    assert programs.show(project, "art/actors/flag.xml")["animations"] == ["idle"]
    assert programs.play(project, 100) == {"tick": 100, "entities": 3, "hash": "1db6c726b8a9531f"}
    assert (
        programs.kiln("render", project, YARD, "-o", project.parent / "a.png", "--size=64x64", "--quality=low").stderr == ""
    )

    before = read_tree(project)
    script(programs, project, "editor.apply_look('dusk') editor.load_scatter_set('things') editor.save() editor.undo()")
    assert read_tree(project) == before


def test_compressed_meshes_and_clips_open_and_a_damaged_one_is_named(programs, project):
    mesh = shutil.copy(KEPT / "packed/key.kmesh", project / "art/meshes/flag.kmesh")
    shutil.copy(KEPT / "packed/key.kanim", project / "art/animation/flag/idle.kanim")
    assert programs.show(project, "art/actors/flag.xml")["triangles"] > 20
    assert json.loads(programs.kiln("check", project, "--json").stdout)["errors"] == 0
    mesh.write_bytes(mesh.read_bytes()[:-9])
    assert "art/meshes/flag.kmesh: the mesh is cut short" in programs.kiln("check", project, status=1).stderr


@pytest.mark.parametrize("version", range(1, newest("STATE", "runtime/sim/snapshot.h") + 1))
def test_saves_and_replays_go_on_as_they_did(programs, version):
    folder = KEPT / f"state-{version}"
    expected = json.loads((folder / "expected.json").read_text())
    assert (folder / "game.ksave").read_bytes()[4] == (folder / "game.kreplay").read_bytes()[4] == version
    assert programs.play(folder / "game.kiln", 260, "--load", folder / "game.ksave") == expected["loaded"]
    assert programs.play(folder / "game.kiln", 400, "--replay", folder / "game.kreplay") == expected["replayed"]


@pytest.fixture
def journal(project, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    folder = tmp_path / "state/kiln/recovery" / hashlib.md5(bytes(project.resolve())).hexdigest()
    return next(shutil.copytree(KEPT / "journal-1", folder).iterdir())


def test_the_first_journals_are_recovered(programs, project, journal):
    before = read_tree(project)
    assert programs.kiln("recover", project, "--list").stdout.split() == [YARD, "simulation/templates/walker.xml"]
    assert read_tree(project) == before
    programs.kiln("recover", project)
    assert "Recovered" in [entity.get("name") for entity in read_entities(project / YARD).values()]
    assert programs.show(project, YARD, "--at=12,6")["heights"][0] > 0.5
    assert programs.show(project, "simulation/templates/walker.xml")["values"]["Counter/Step"] == "9"
    assert "no unsaved work" in programs.kiln("recover", project).stderr and not journal.exists()


def test_recovering_overwrites_later_changes_only_when_told_to(programs, project, journal):
    replace(project / YARD, "Raiders", "Traders")
    assert f"{YARD}: another program has changed it" in programs.kiln("recover", project, status=1).stderr
    assert "Traders" in (project / YARD).read_text() and journal.exists()
    programs.kiln("recover", project, "--overwrite")
    assert "Recovered" in (project / YARD).read_text()


@pytest.mark.parametrize("change", ["resize_map(24, 24)", "resize_map { max_height = 200 }", "delete_layer('dirt')"])
def test_overwriting_gives_the_whole_map_and_no_mixture(programs, project, journal, tmp_path, change):
    def look(folder):
        return script(programs, folder, "print(editor.height(5, 11), editor.ground_at(4, 4), editor.map().tiles_x)").stdout

    expected = look(project)
    script(programs, project, f"editor.{change}")
    programs.kiln("recover", project, "--overwrite")
    assert look(project) == expected
    programs.kiln("check", project)


def test_a_newer_journal_is_kept_until_it_is_discarded(programs, project, journal):
    journal.write_bytes(b"KJNL\x63" + journal.read_bytes()[5:])
    assert "newer Kiln" in programs.kiln("recover", project, status=1).stderr and journal.exists()
    programs.kiln("recover", project, "--discard")
    assert not journal.exists()


NEWER = {
    "mod.json": ('"format": 1', '"format": 2'),
    YARD: ('kiln="1"', 'kiln="2"'),
    "simulation/prefabs/pair.xml": ('kiln="1"', 'kiln="2"'),
    "simulation/templates/walker.xml": ("<Entity", '<Entity kiln="2"'),
    "simulation/dialogues/toll.xml": ('kiln="1"', 'kiln="2"'),
    "editor/biomes/moor.xml": ('kiln="1"', 'kiln="2"'),
    "editor/looks/dusk.xml": ('kiln="1"', 'kiln="2"'),
    "editor/scatter/things.xml": ('Set version="1"', 'Set version="2"'),
    "sources/models/flag/import.xml": ('kiln="1"', 'kiln="2"'),
    "art/sprites/coin.xml": ('sprite version="1"', 'sprite version="2"'),
    "art/tiles/glade.xml": ('tileset version="1"', 'tileset version="2"'),
    "art/particles/sparks.xml": ('particles version="1"', 'particles version="2"'),
    "gui/input/kept.xml": ('Input version="1"', 'Input version="2"'),
    "gui/styles/kept.xml": ('Styles version="1"', 'Styles version="2"'),
    "gui/pages/hello.xml": ('Page version="1"', 'Page version="2"'),
    "art/meshes/arrow.kmesh": None,
    "art/animation/flag/idle.kanim": None,
    "maps/tiled.pmp": None,
    "maps/yard.kbake": None,
}


@pytest.mark.parametrize("path", NEWER)
def test_a_newer_file_is_named_and_never_rewritten(programs, project, path):
    if NEWER[path]:
        replace(project / path, *NEWER[path])
    else:
        data = (project / path).read_bytes()
        (project / path).write_bytes(data[:4] + struct.pack("<I", 99) + data[8:])
    before = read_tree(project)
    assert re.search(rf"{path}.*(newer Kiln|version 99)", programs.kiln("check", project, status=None).stderr)
    assert path in script(programs, project, f"editor.write_file('{path}', '<Old/>')", status=1).stderr
    assert read_tree(project) == before
