"""kiln export of standalone games, with the player and libraries of this system."""

import json
import os
import re
import shutil
import subprocess
import unicodedata
import zipfile

import pytest
from PIL import Image

from arena import MAP, entity
from minimal_root import MinimalRoot
from support import ISLAND, changed_share, pixels, placeholder_share, read_tree, replace, write

C_LIBRARY = re.compile(r"^(ld-linux|linux-vdso|lib(c|m|dl|rt|pthread|resolv)\.so)")


def change_manifest(project, settings=(), **members):
    manifest = json.loads((project / "mod.json").read_text())
    manifest["kiln"].update(settings)
    write(project / "mod.json", json.dumps(manifest | members))


def export(programs, project, output, *options, **arguments):
    return programs.kiln("export", project, "--target", "linux", "-o", output, *options, **arguments)


def play(programs, program, ticks, *arguments, **options):
    return programs.run(program, "--headless", "--ticks", ticks, *arguments, **options).stdout.splitlines()


def list_archive(archive):
    return set(zipfile.ZipFile(archive).namelist())


def test_an_export_holds_all_that_it_needs_and_is_the_same_each_time(programs, game, tmp_path):
    write(game / "sources/big.blend", "not shipped")
    export(programs, game, tmp_path / "first")
    first = read_tree(tmp_path / "first")
    assert {"game", "game.kiln", "game.png", "licences/kiln.txt", "licences/lato.txt", "mods/README.txt"} < first.keys()
    assert not any("sources/" in name for name in list_archive(tmp_path / "first/game.kiln"))
    assert Image.open(tmp_path / "first/game.png").size == (256, 256)

    index = first["licences/README.txt"].decode()
    shipped = {os.path.basename(name) for name in first if name.startswith("lib/")}
    for library in shipped:
        package = re.search(rf"^{re.escape(library)} +(\S+)", index, re.MULTILINE).group(1)
        assert f"licences/{package}.txt" in first
    assert {"libglib-2.0.so.0", "libopenal.so.1"} < shipped, "LGPL libraries stay shared"
    assert not any("gtk" in name or "assimp" in name for name in shipped)

    loaded = programs.run(tmp_path / "first/game", env={"LD_TRACE_LOADED_OBJECTS": "1"}).stdout
    needed = dict(re.findall(r"(\S+) => (.+) \(", loaded))
    assert {name for name in needed if not C_LIBRARY.match(name) and not name.startswith("libasan")} <= shipped
    assert needed["liblua5.4.so.0"].startswith(str(tmp_path / "first"))

    elsewhere = shutil.copytree(game, tmp_path / "elsewhere/copy", copy_function=shutil.copyfile)
    export(programs, elsewhere, tmp_path / "second", env={"TZ": "Asia/Tokyo", "LC_ALL": "C"})
    assert read_tree(tmp_path / "second") == first


@pytest.mark.slow
def test_a_zip_is_the_folder_and_keeps_the_program_runnable(programs, game, tmp_path):
    export(programs, game, tmp_path / "folder")
    export(programs, game, tmp_path / "one", "--zip")
    export(programs, game, tmp_path / "two.zip", env={"TZ": "America/Lima"})
    assert (tmp_path / "one.zip").read_bytes() == (tmp_path / "two.zip").read_bytes()
    programs.run("unzip", "-q", tmp_path / "one.zip", "-d", tmp_path / "unzipped")
    assert read_tree(tmp_path / "unzipped/game") == read_tree(tmp_path / "folder")
    assert json.loads(play(programs, tmp_path / "unzipped/game/game", 20)[-1]) == programs.play(game, 20)


def test_the_editor_and_the_export_agree_on_case_computed_paths_text_files_and_titles(programs, arena, tmp_path):
    game = arena.game
    change_manifest(game, {"start_map": MAP}, label="Kings: Act 2")
    write(game / "simulation/data/motto.txt", "Onward")
    write(game / "simulation/lib/part_2.lua", "return 42")
    arena.stage(
        'local part = require("simulation/lib/part_" .. 1 + 1)\n' "function Director:init() print(part) end",
        entity(2, "Nature/oak", 10, 10),
    )
    complaint = programs.kiln("check", game, status=1).stderr.splitlines()[0]
    assert f"{MAP}:3:" in complaint and "Nature/oak" in complaint
    assert complaint in arena.play(1, status=None).stderr
    assert complaint in export(programs, game, tmp_path / "out", status=1).stderr
    assert not (tmp_path / "out").exists()
    export(programs, game, tmp_path / "out", "--force")
    program = tmp_path / "out/Kings - Act 2"
    assert complaint in programs.run(program, "--headless", "--ticks", 1, status=None).stderr

    replace(game / MAP, "Nature/oak", "nature/oak")
    export(programs, game, tmp_path / "out", "--referenced-only", "--precompile")
    archive = zipfile.ZipFile(tmp_path / "out/Kings - Act 2.kiln")
    assert archive.read("simulation/data/motto.txt") == b"Onward"
    assert any(name.endswith("Director.luac") for name in archive.namelist())
    lines = play(programs, program, 1000)
    assert lines[0] == "42"
    assert lines == arena.play(1000).stdout.splitlines()


def test_names_in_any_script_and_either_unicode_form_survive_in_the_c_locale(programs, tmp_path):
    composed, decomposed = (unicodedata.normalize(form, "é") for form in ("NFC", "NFD"))
    home = tmp_path / f"Дом 家 {decomposed}"
    env = {"LC_ALL": "C", "HOME": str(home), "XDG_DATA_HOME": str(home / "data"), "XDG_CACHE_HOME": str(home / "cache")}
    game = home / f"Игра ゲーム {composed}"
    programs.kiln("new", game, env=env)
    change_manifest(game, label=f"Игра ゲーム {decomposed}")
    stored, named = (f"дуб 木 {first} {second}" for first, second in ((composed, decomposed), (decomposed, composed)))
    shutil.copy(game / "art/actors/oak.xml", game / f"art/actors/{stored}.xml")
    write(home / "edit.lua", f'editor.open("{ISLAND}") editor.add_entity("actor|{named}.xml", 48, 48)')
    programs.kiln("script", game, home / "edit.lua", env=env)

    assert export(programs, game, home / "Готово 完成", "--referenced-only", env=env).stderr == ""
    program = home / f"Готово 完成/Игра ゲーム {composed}"
    saved = play(
        programs, program, 5, "--save", home / "Запись", "--screenshot", home / "絵.png", "--size", "320x180", env=env
    )
    assert json.loads(saved[-1]) == programs.play(game, 5)
    assert play(programs, program, 0, "--load", home / "Запись", env=env) == saved
    assert placeholder_share(pixels(Image.open(home / "絵.png"))) == 0


def test_only_what_is_referenced_or_kept_is_exported_on_request(programs, game, tmp_path):
    for name in "unused", "wanted_1":
        Image.new("RGB", (4, 4)).save(game / f"art/textures/{name}.png")
    change_manifest(game, {"keep": ["art/textures/wanted_*"]})
    export(programs, game, tmp_path / "out", "--referenced-only")
    names = list_archive(tmp_path / "out/game.kiln")
    assert {"art/textures/wanted_1.png", "art/actors/oak.xml"} < names and "art/textures/unused.png" not in names
    assert programs.kiln("check", tmp_path / "out/game.kiln").stderr == ""


@pytest.mark.full
@pytest.mark.parametrize("template", ["blank", "strategy", "adventure", "colony"])
def test_a_trimmed_template_looks_and_plays_as_the_whole_one(programs, tmp_path, template):
    programs.kiln("new", tmp_path / "game", "--template", template)
    export(programs, tmp_path / "game", tmp_path / "out", "--referenced-only", "--precompile")
    assert programs.kiln("check", tmp_path / "out/game.kiln").stderr == ""
    run = ["--headless", "--ticks", 300, "--size", "640x360", "--screenshot"]
    whole = programs.player(tmp_path / "game", *run, tmp_path / "whole.png")
    trimmed = programs.run(tmp_path / "out/game", *run, tmp_path / "trimmed.png")
    assert (trimmed.stdout, trimmed.stderr) == (whole.stdout, "")
    assert changed_share(*(pixels(Image.open(tmp_path / f"{name}.png")) for name in ("whole", "trimmed"))) == 0


def test_exporting_again_replaces_its_own_files_and_no_others(programs, game, tmp_path):
    write(tmp_path / "letters/dear.txt", "precious")
    assert "neither an empty folder" in export(programs, game, tmp_path / "letters", status=1).stderr
    assert read_tree(tmp_path / "letters") == {"dear.txt": b"precious"}
    export(programs, game, game / "out", status=1)
    assert not (game / "out").exists()

    export(programs, game, tmp_path / "out")
    write(tmp_path / "out/mods/mine/mod.json", "{}")
    change_manifest(game, label="con")
    export(programs, game, tmp_path / "out")
    assert sorted(os.listdir(tmp_path / "out")) == [
        "Play con",
        "Play con.kiln",
        "Play con.png",
        "kiln-export.json",
        "lib",
        "licences",
        "mods",
    ]
    assert (tmp_path / "out/mods/mine/mod.json").exists()


@pytest.mark.slow
def test_a_full_disk_leaves_the_earlier_export_whole(programs, game, tmp_path):
    export(programs, game, tmp_path / "out")
    before = read_tree(tmp_path / "out")
    change_manifest(game, label="Other")
    for limit in 100_000, 10_000_000:
        command = [programs.folder / "kiln", "export", game, "--target", "linux", "-o", tmp_path / "out"]
        assert "too large" in programs.run("prlimit", f"--fsize={limit}", *command, status=1).stderr
        assert read_tree(tmp_path / "out") == before
        assert not list((tmp_path / "out").glob(".*"))


def test_what_cannot_be_exported_is_refused_with_the_remedy(programs, game, tmp_path):
    windows = ["export", game, "--target", "windows", "-o", tmp_path / "out"]
    kits = {"KILN_KITS": str(tmp_path / "kits")}
    assert "./dev kit windows" in programs.kiln(*windows, status=1, env=kits).stderr
    write(tmp_path / "kits/windows/kit.json", '{"format": 1, "kiln": "0.0.1"}')
    assert "for Kiln 0.0.1" in programs.kiln(*windows, status=1, env=kits).stderr

    # Linux does without, and says so.
    (tmp_path / "kits/windows").rename(tmp_path / "kits/linux")
    assert "for Kiln 0.0.1" in programs.kiln("export", game, "--target", "linux", "-o", tmp_path / "linux", env=kits).stderr
    assert "linux|windows" in programs.kiln("export", game, "--target", "amiga", "-o", "out", status=2).stderr
    change_manifest(game, {"icon": "art/none.png"})
    assert "art/none.png" in export(programs, game, tmp_path / "out", status=1).stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.full
def test_an_export_plays_with_a_picture_on_a_system_that_has_only_x_and_mesa(programs, tmp_path):
    root = MinimalRoot()
    assert not [name for name in root.list_libraries() if re.match(r"lib(gtk|glib|lua|SDL|openal)", name)]
    programs.kiln("new", tmp_path / "realm", "--template", "strategy")
    export(programs, tmp_path / "realm", tmp_path / "out")
    home = tmp_path / "home"
    home.mkdir()
    (tmp_path / "out").rename(home / "Мои игры и прочее")

    run = ["--ticks", 20, "--size", "640x360", "--quality", "low", "--screenshot"]
    there = root.run(home, "xvfb-run", "/home/Мои игры и прочее/realm", *run, "/home/there.png")
    here = programs.player(tmp_path / "realm", "--headless", *run, tmp_path / "here.png")
    assert there.stdout.splitlines()[-1] == here.stdout.splitlines()[-1]
    picture = pixels(Image.open(home / "there.png"))
    assert picture.std() > 30 and placeholder_share(picture) == 0
    assert changed_share(picture, pixels(Image.open(tmp_path / "here.png"))) < 0.1


@pytest.mark.full
def test_an_export_starts_no_compiler_and_opens_no_network_connection(programs, game, tmp_path):
    trace = tmp_path / "trace"
    command = [programs.folder / "kiln", "export", game, "--target", "linux", "-o", tmp_path / "out"]
    subprocess.run(["strace", "-f", "-z", "-o", trace, "-e", "trace=execve,socket", *command], check=True)
    started = {os.path.basename(name) for name in re.findall(r'execve\("([^"]+)"', trace.read_text())}
    assert started == {"kiln", "kiln-export-player", "dpkg-query"}
    assert "AF_INET" not in trace.read_text()
