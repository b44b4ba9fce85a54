"""kiln new, check, show and pack; the mod stack; and saving that fails."""

import json
import shutil
import zipfile

import numpy as np
import pytest
from PIL import Image

from support import ISLAND, ROOT, read_tree, replace, write

HERO = "simulation/templates/characters/hero.xml"


def make_mod(folder, *dependencies, version="1"):
    write(
        folder / "mod.json", json.dumps({"name": folder.name, "version": version, "dependencies": dependencies, "kiln": {}})
    )
    return folder


def test_a_new_project_is_clean_and_owns_its_base(programs, game):
    assert json.loads(programs.kiln("check", game, "--json").stdout) == {"errors": 0, "warnings": 0, "problems": []}
    base = {path: data for path, data in read_tree(ROOT / "templates/base").items() if not path.startswith("sources/")}
    assert read_tree(game / "mods/base") == base
    assert json.loads((game / "mod.json").read_text())["name"] == "game"


def test_new_overwrites_nothing(programs, game):
    before = read_tree(game)
    assert "not an empty folder" in programs.kiln("new", game, status=1).stderr
    assert "choose from: blank, adventure" in programs.kiln("new", game.parent / "other", "--template=nope", status=1).stderr
    assert read_tree(game) == before and not (game.parent / "other").exists()


@pytest.mark.parametrize(
    "call",
    [
        "nonsense",
        "new",
        "new a --template blank --mod-of b",
        "show a",
        "show a b --at 1",
        "pack a",
        "render a b",
        "render a b -o c --size 0x5",
        "render a b -o c --quality ultra",
        "render a b -o c --camera 1,2",
        "check a --what",
    ],
)
def test_wrong_calls_give_status_2(programs, call):
    assert "kiln --help" in programs.kiln(*call.split(), status=2).stderr


def test_the_editor_says_when_there_is_no_display(programs, game):
    assert "no display" in programs.kiln(game, status=1).stderr
    assert "--headless" in programs.player(game, status=1).stderr


def test_show_reads_heights_with_north_at_the_top(programs, game):
    heights = np.zeros((129, 129), np.uint16)
    heights[0, 128] = 65535
    Image.fromarray(heights).save(game / "maps/island.terrain/height_0_0.png")
    shown = programs.show(game, ISLAND, "--at", "128,128", "--at", "127.5,128", "--at", "0,0")
    assert shown == {
        "tiles": [128, 128],
        "tile_size": 1,
        "entities": (game / ISLAND).read_text().count("<Entity "),
        "layers": 6,
        "min_height": -32,
        "max_height": 96,
        "heights": [96, 32, -32],
    }


def test_template_operations(programs, game):
    folder = game / "simulation/templates"
    write(folder / "a.xml", "<Entity><A><N>18</N><T datatype='tokens'>x y</T><Gone>1</Gone></A><B><K>1</K></B></Entity>")
    write(folder / "mixins/m.xml", "<Entity><A><N op='mul'>0.9</N></A><C merge=''><K>1</K></C></Entity>")
    write(
        folder / "b.xml",
        "<Entity parent='m|a'><A><T datatype='tokens'>-x z y</T><Gone disable=''/></A>"
        "<B replace=''><S r='2'/></B></Entity>",
    )
    shown = programs.show(game, "simulation/templates/b.xml")
    assert shown["values"] == {"A/N": "16.2", "A/T": "y z", "B/S/@r": "2"}
    assert shown["origins"]["A/N"] == "simulation/templates/mixins/m.xml"


def test_mods_override_hide_and_patch(programs, game):
    first, second = make_mod(game.parent / "first", "game"), make_mod(game.parent / "second", "first", "game>=0.1")
    write(
        first / "simulation/patches/first/characters/hero.xml",
        "<Entity><UnitMotion><WalkSpeed op='add'>1</WalkSpeed></UnitMotion></Entity>",
    )
    write(
        second / "simulation/patches/second/characters/hero.xml",
        "<Entity><UnitMotion><WalkSpeed op='mul'>2</WalkSpeed></UnitMotion></Entity>",
    )
    write(first / "simulation/templates/props.DELETED", "")
    write(second / "simulation/templates/props/well.xml", "<Entity><Own/></Entity>")

    assert programs.show(second, HERO)["values"]["UnitMotion/WalkSpeed"] == "10"
    assert programs.show(second, "simulation/templates/props/well.xml")["values"] == {"Own": ""}
    assert "no such file" in programs.kiln("show", second, "simulation/templates/props/barrel.xml", status=1).stderr

    programs.kiln("pack", second, "-o", game.parent / "all.kiln")
    assert programs.play(game.parent / "all.kiln", 50) == programs.play(game, 50, "--mod", second) != programs.play(game, 50)


def test_dependency_faults_are_named(programs, tmp_path):
    make_mod(tmp_path / "old", version="1.9")
    make_mod(tmp_path / "ping", "pong")
    for name, needs, message in [
        ("a", "absent", "needs the mod “absent”"),
        ("b", "old>=1.10", "found version 1.9"),
        ("pong", "ping", "depend on each other"),
    ]:
        assert message in programs.kiln("check", make_mod(tmp_path / name, needs), status=1).stderr


@pytest.mark.parametrize(
    "path, old, new, message",
    [
        (ISLAND, "props/well", "props/Well", "differs only in case"),
        (ISLAND, 'x="63.00"', 'x="63,5"', "“63,5” is not a number"),
        (ISLAND, 'type="dirt"', 'type="mud"', "no ground type “mud”"),
        (ISLAND, 'kiln="1"', 'kiln="2"', "newer Kiln"),
        (ISLAND, "</Environment>", "</Other>", "mismatch"),
        (HERO, "hero.xml", "nobody.xml", "art/actors/nobody.xml: no such file"),
        (HERO, "chime.xml", "gong.xml", "audio/gong.xml: no such file"),
        (HERO, "<WalkSpeed>4", "<WalkSpeed>-4", "must be at least 0"),
        (HERO, "template_walker", "characters/hero", "inherit from itself"),
        (HERO, "template_walker", "template_nothing", "template_nothing.xml: no such file"),
        ("art/actors/oak.xml", "oak.kmesh", "elm.kmesh", "art/meshes/elm.kmesh: no such file"),
        ("art/actors/oak.xml", "oak.png", "../elm.png", "elm.png: no such file"),
        (
            "art/actors/oak.xml",
            "</textures>",
            "</textures><props><prop attachpoint='root' actor='oak.xml'/></props>",
            "carry itself",
        ),
        ("mods/base/simulation/components/Spinner.lua", "self.age = 0", "self.age = = 0", "unexpected symbol"),
    ],
)
def test_check_names_file_and_line(programs, game, path, old, new, message):
    line = replace(game / path, old, new)
    result = programs.kiln("check", game, "--json", status=1)
    place = (path.removeprefix("mods/base/"), line)
    assert any(
        (found["file"], found["line"]) == place and message in found["message"]
        for found in json.loads(result.stdout)["problems"]
    )
    assert f"{place[0]}:{line}: " in result.stderr


def test_warnings_do_not_fail_a_check(programs, game):
    line = replace(game / HERO, "<Ownership/>", "<Onwership/>")
    assert f"{HERO}:{line}: warning: there is no component called Onwership" in programs.kiln("check", game).stderr


def test_a_packed_game_is_a_zip_that_plays_alone(programs, game, tmp_path):
    write(game / "sources/notes.txt", "not for players")
    write(game / "simulation/templates/ёлка é.xml", "<Entity><Found/></Entity>")
    archive = tmp_path / "игра 1.kiln"
    programs.kiln("pack", game, "-o", archive, env={"LC_ALL": "C"})
    with zipfile.ZipFile(archive) as packed:
        assert {name: packed.read(name) for name in packed.namelist()} == {
            path: data for path, data in read_tree(game).items() if not path.startswith(("sources/", ".git"))
        }

    expected = programs.play(game, 1000)
    shutil.rmtree(game)
    assert programs.play(archive, 1000, env={"LC_ALL": "C"}) == expected
    programs.kiln("new", tmp_path / "addon", "--mod-of", archive)
    assert programs.show(tmp_path / "addon", "simulation/templates/ёлка e\u0301.xml")["values"] == {"Found": ""}


def test_pack_warns_of_flaws_and_refuses_what_cannot_start(programs, game, tmp_path):
    before = read_tree(game)
    assert "part of the project" in programs.kiln("pack", game, "-o", game / "mod.json", status=1).stderr
    assert read_tree(game) == before

    (game / "maps/island.terrain/cobbles_0_0.png").write_bytes(b"\x89PNG")
    assert (
        f"{ISLAND}:7: maps/island.terrain/cobbles_0_0.png" in programs.kiln("pack", game, "-o", tmp_path / "a.kiln").stderr
    )
    assert programs.play(tmp_path / "a.kiln", 1)["tick"] == 1

    (game / "maps/island.terrain/height_0_0.png").write_bytes(b"\x89PNG")
    assert "height_0_0.png" in programs.kiln("pack", game, "-o", tmp_path / "b.kiln", status=1).stderr
    assert not (tmp_path / "b.kiln").exists()


def test_bad_archives_are_refused(programs, game, tmp_path):
    archive = tmp_path / "game.kiln"
    programs.kiln("pack", game, "-o", archive)
    whole = archive.read_bytes()
    archive.write_bytes(whole[: len(whole) // 2])
    assert "cut short" in programs.player(archive, "--headless", "--ticks", 1, status=1).stderr

    damaged = bytearray(whole)
    damaged[whole.index(ISLAND.encode()) + 200] ^= 1
    archive.write_bytes(damaged)
    assert f"{ISLAND}: damaged" in programs.player(archive, "--headless", "--ticks", 1, status=1).stderr

    with zipfile.ZipFile(archive, "w") as escaping:
        escaping.writestr("../outside", "")
    assert "leads outside" in programs.kiln("check", archive, status=1).stderr


def test_zip64_is_read(programs, tmp_path):
    with zipfile.ZipFile(tmp_path / "big.zip", "w") as archive:
        archive.writestr("mod.json", '{"name": "big"}')
        for number in range(66000):
            archive.writestr(f"filler/{number}", "")
        archive.writestr("simulation/templates/last.xml", "<Entity><Last/></Entity>")
    assert programs.show(tmp_path / "big.zip", "simulation/templates/last.xml")["values"] == {"Last": ""}
