"""Whatever writes several files is made to fail, and is killed, at each write, sync and rename in turn."""

import itertools
import json
import os
import re
import shutil
import subprocess

import pytest

from support import ISLAND, ROOT, read_tree, write

CALLS = {"write": "write,pwrite64", "sync": "fsync,fdatasync", "rename": "rename,renameat,renameat2"}
FAULTS = {"full": "error=ENOSPC", "killed": "signal=KILL"}
SAMPLED_STRIDE = 5

EDITS = """
editor.tool("sculpt", { mode = "raise", radius = 9 })
editor.stroke({ { 40, 30 }, { 52, 26 } })
editor.tool("paint", { ground = "snow", radius = 3 })
editor.stroke({ { 40, 30 }, { 52, 26 } })
editor.delete_layer("cobbles")
editor.set(3973401, "UnitMotion/WalkSpeed", 7, true)
editor.write_file("simulation/data/new/notes.json", "{}")
"""


@pytest.fixture(params=itertools.product(CALLS, FAULTS), ids="-".join)
def break_each(request, tmp_path):
    """Runs a command with the fault at call after call, until it no longer gets that far. Yields each result."""
    calls, fault = CALLS[request.param[0]], FAULTS[request.param[1]]
    stride = 1 if request.config.getoption("full") else SAMPLED_STRIDE

    def run(reset, command, env=None):
        for number in itertools.count(1, stride):
            reset()
            strace = ["strace", "-o", tmp_path / "trace", f"--trace={calls}", f"--inject={calls}:{fault}:when={number}"]
            result = subprocess.run([*strace, *map(str, command)], capture_output=True, text=True, env=env)
            assert result.returncode in (0, 1, -9), result.stderr
            yield result
            if result.returncode == 0 and "INJECTED" not in (tmp_path / "trace").read_text():
                assert number > 1
                return

    return run


def copy_afresh(source, copy):
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(source, copy, copy_function=os.link)


def check_whole(result, state, old, new):
    """A failure that is reported leaves the old, unless it was only the report that could not be written."""
    assert state in ([new] if result.returncode == 0 else [old, new])
    if result.returncode == 1 and state == old:
        assert "No space left on device" in result.stderr


def check_project(programs, break_each, game, command, *arguments):
    def read(project):
        programs.show(project, "simulation/templates/characters/hero.xml")
        files = read_tree(project)
        # A new layer's id is random.
        return {re.sub(r"snow-\w{6}", "snow", path): re.sub(rb"snow-\w{6}", b"snow", data) for path, data in files.items()}

    old, trial = read(game), game.parent / "trial"
    shutil.copytree(game, trial)
    programs.kiln(command, trial, *arguments)
    new = read(trial)
    assert len([path for path in old | new if old.get(path) != new.get(path)]) > 3
    for result in break_each(lambda: copy_afresh(game, trial), [programs.folder / "kiln", command, trial, *arguments]):
        check_whole(result, read(trial), old, new)


def test_a_save(programs, break_each, game, tmp_path):
    write(tmp_path / "edit.lua", EDITS)
    check_project(programs, break_each, game, "script", tmp_path / "edit.lua")


@pytest.mark.sampled
def test_an_import(programs, break_each, game, tmp_path):
    shutil.copy(ROOT / "templates/blank/sources/models/well/well.glb", tmp_path / "oak.glb")
    programs.kiln("import", game, tmp_path / "oak.glb")
    shutil.copy(ROOT / "templates/blank/sources/models/hero/hero.glb", tmp_path / "oak.glb")
    check_project(programs, break_each, game, "import", tmp_path / "oak.glb")


@pytest.mark.sampled
def test_a_rename(programs, break_each, game, tmp_path):
    write(tmp_path / "edit.lua", f'editor.move_file("{ISLAND}", "maps/isles/first.xml")')
    check_project(programs, break_each, game, "script", tmp_path / "edit.lua")


@pytest.mark.sampled
@pytest.mark.parametrize("output", ["game", "game.zip"])
def test_an_export(programs, break_each, tmp_path, output):
    project, shelf, trial = tmp_path / "project", tmp_path / "shelf", tmp_path / "trial"
    shutil.copytree(ROOT / "tests/formats/project-1", project)
    version = programs.kiln("--version").stdout.split()[-1]
    write(tmp_path / "kits/linux/kit.json", json.dumps({"format": 1, "kiln": version, "player": "player"}))
    env = {**os.environ, "KILN_KITS": str(tmp_path / "kits")}

    def command(folder):
        return [programs.folder / "kiln", "export", project, "--target", "linux", "-o", folder / output]

    def export(folder, edition):
        write(tmp_path / "kits/linux/player", edition)
        write(tmp_path / f"kits/linux/lib/{edition}.so", edition)
        write(project / "edition.txt", edition)
        programs.run(*command(folder), env=env)
        return read_tree(folder)

    shelf.mkdir()
    export(shelf, "old")
    write(shelf / "game/mods/the-players-own.txt", "kept")
    old = read_tree(shelf)
    (tmp_path / "kits/linux/lib/old.so").unlink()
    shutil.copytree(shelf, trial)
    new = export(trial, "new")
    assert new != old and "game/mods/the-players-own.txt" in new

    for result in break_each(lambda: copy_afresh(shelf, trial), command(trial), env):
        visible = {path: data for path, data in read_tree(trial).items() if not path.startswith(".kiln-staging-")}
        check_whole(result, visible, old, new)
        assert export(trial, "new") == new


SAVER = """
local Play = { shows_world = true, runs_world = true }
function Play:reset()
  local saves = kiln.saves()
  print("had " .. #saves .. " " .. tostring(saves[1] and saves[1].notes.edition))
  if EDITION then
    print(kiln.save_game("slot", { edition = EDITION }))
  end
  kiln.quit()
end
return Play
"""


@pytest.mark.full
def test_a_saved_game_and_its_notes(programs, break_each, desktop, tmp_path):
    project, shelf, trial = tmp_path / "project", tmp_path / "shelf", tmp_path / "trial"
    shutil.copytree(ROOT / "tests/formats/project-1", project)
    env = {**desktop.env, "XDG_DATA_HOME": str(trial)}

    def command(edition):
        write(project / "gui/modes/play.lua", SAVER.replace("EDITION", str(edition or "nil")))
        return [programs.folder / "kiln-player", project, "--seed", edition, "--map", "maps/yard.xml", "--size", "160x90"]

    def read():
        notes = programs.run(*command(0), env=env).stdout.splitlines()[0]
        (save,) = trial.rglob("slot.ksave")
        return notes, programs.play(project, 0, "--load", save)["hash"]

    programs.run(*command(1), env=env)
    old = read()
    shutil.copytree(trial, shelf)
    programs.run(*command(2), env=env)
    new = read()
    assert (old[0], new[0]) == ("had 1 1", "had 1 2") and old[1] != new[1]

    def reset():
        copy_afresh(shelf, trial)
        command(2)

    for result in break_each(reset, command(2), env):
        has_refused = "No space left on device" in result.stdout
        assert read() in ([old] if has_refused else [new] if "true" in result.stdout else [old, new])


def test_a_save_on_the_command_line(programs, break_each, tmp_path):
    project, save = ROOT / "tests/formats/project-1", tmp_path / "game.ksave"
    programs.play(project, 3, "--save", save)
    new = save.read_bytes()
    programs.play(project, 1, "--save", save)
    old = save.read_bytes()
    command = [programs.folder / "kiln-player", project, "--headless", "--ticks", 3, "--save", save]
    for result in break_each(lambda: save.write_bytes(old), command):
        check_whole(result, save.read_bytes(), old, new)


def test_a_read_only_project_opens_and_says_why_it_cannot_be_saved(programs, game, tmp_path):
    write(tmp_path / "edit.lua", EDITS)
    before = read_tree(game)
    mortal = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] if os.geteuid() == 0 else []
    for folder in game / "simulation", game:
        programs.run("chmod", "-R", "a-w", folder)
        programs.run(*mortal, programs.folder / "kiln", "check", game)
        result = programs.run(*mortal, programs.folder / "kiln", "script", game, tmp_path / "edit.lua", status=1)
        assert "Permission denied" in result.stderr and str(folder) in result.stderr
        programs.run("chmod", "-R", "u+w", folder)
        assert read_tree(game) == before


def test_of_two_editors_that_save_at_once_none_overwrites_the_other(programs, game, tmp_path):
    scripts = [tmp_path / f"{number}.lua" for number in range(6)]
    for script in scripts:
        write(script, f'editor.add_entity("nature/oak", 50, 50, {{ name = "Oak{script.stem}" }})')
    command = [programs.folder / "kiln", "script", game]
    editors = [subprocess.Popen([*command, script], stderr=subprocess.PIPE, text=True) for script in scripts]
    complaints = [editor.communicate()[1] for editor in editors]
    saved = {str(number) for number, editor in enumerate(editors) if editor.returncode == 0}
    assert saved and set(re.findall(r'name="Oak(\d)"', (game / ISLAND).read_text())) == saved
    assert all("another program has changed it" in complaint for complaint in complaints if complaint)
