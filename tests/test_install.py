"""Kiln as users get it: installed, packaged, and built from a clone."""

import json
import shutil
import subprocess

import pytest
from PIL import Image

from desktop import Editor
from support import ROOT, pixels, placeholder_share

# The checkout and the build are covered by empty folders, for the command alone.
HIDE = 'for folder in "$1" "$2"; do mount -t tmpfs tmpfs "$folder" 2>/dev/null; done; shift 2; cd /; exec "$@"'


def install(programs, build, folder):
    """Gives the prefix, which is not where the build meant it to be."""
    programs.run("meson", "install", "-C", build, "--no-rebuild", "--quiet", "--destdir", folder / "staged")
    return next((folder / "staged").rglob("bin")).parent.rename(folder / "Мой Kiln")


def hiding(*folders):
    if subprocess.run(["unshare", "--map-root-user", "--mount", "true"]).returncode != 0:
        pytest.skip("hiding the checkout needs a mount namespace")
    return ["unshare", "--map-root-user", "--mount", "sh", "-c", HIDE, "sh", *folders]


def create_play_and_export(programs, prefix, folder, wrapper=()):
    def run(*command, **options):
        return programs.run(*wrapper, *command, **options).stdout

    kiln, game = prefix / "bin/kiln", folder / "game"
    run(kiln, "new", game)
    (folder / "sail.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
    assert "art/actors/" in run(kiln, "import", game, folder / "sail.obj")
    assert "erosion" in run(kiln, "plugins")
    assert run(kiln, "--help", env={"LC_ALL": "C.UTF-8", "LANGUAGE": "es"}).startswith("Uso")
    played = run(prefix / "bin/kiln-player", game, "--headless", "--ticks", 50)

    assert programs.run(*wrapper, kiln, "export", game, "--target", "linux", "-o", folder / "out").stderr == ""
    picture = ["--size", "320x180", "--screenshot", folder / "game.png"]
    assert run(folder / "out/game", "--headless", "--ticks", 50, *picture) == played
    assert json.loads(played)["entities"] > 10
    assert pixels(Image.open(folder / "game.png")).std() > 20
    assert placeholder_share(pixels(Image.open(folder / "game.png"))) == 0


def complete(programs, prefix, *words):
    script = 'source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _kiln "$1"; echo "${COMPREPLY[*]}"'
    completion = prefix / "share/bash-completion/completions/kiln"
    return programs.run("bash", "-c", script, "bash", completion, prefix / "bin" / words[0], *words[1:]).stdout.split()


def test_an_installed_kiln_can_be_moved_and_is_known_to_the_desktop_and_the_shell(programs, tmp_path):
    prefix = install(programs, programs.folder, tmp_path)
    share = prefix / "share"
    (share / "kiln/templates/blank/installed.txt").write_text("from the installed template")
    create_play_and_export(programs, prefix, tmp_path)
    assert (tmp_path / "game/installed.txt").exists()

    for entry in (share / "applications").glob("*.desktop"):
        assert programs.run("desktop-file-validate", entry).stdout == ""
    assert "GenericName[de]=" in (share / "applications/org.kiln.Kiln.desktop").read_text(encoding="utf-8")
    assert (share / "icons/hicolor/scalable/apps/org.kiln.Kiln.svg").exists()
    programs.run("appstreamcli", "validate", "--no-net", share / "metainfo/org.kiln.Kiln.metainfo.xml")
    programs.run("update-mime-database", share / "mime")
    assert "application/x-kiln-game:*.kiln" in (share / "mime/globs").read_text()

    for page, option in ("kiln.1", "--referenced-only"), ("kiln-player.1", "--replay"):
        typeset = programs.run("groff", "-man", "-ww", "-Tutf8", "-P-cbou", share / "man/man1" / page)
        assert option in typeset.stdout and typeset.stderr == ""
    assert complete(programs, prefix, "kiln", "ex") == ["export"]
    assert complete(programs, prefix, "kiln", "export", "game", "--pre") == ["--precompile"]
    assert complete(programs, prefix, "kiln", "export", "game", "--target", "w") == ["windows"]
    assert complete(programs, prefix, "kiln-player", "game", "--rep") == ["--replay"]
    assert complete(programs, prefix, "kiln", "game", "--") == []


@pytest.mark.full
def test_the_debian_package_works_with_the_checkout_gone(programs, desktop, tmp_path):
    package = programs.run(ROOT / "packaging/deb", programs.folder, tmp_path).stdout.strip()
    assert "libgtk-4-1" in programs.run("dpkg-deb", "--field", package, "Depends").stdout
    assert "Inst kiln" in programs.run("apt-get", "--simulate", "install", package).stdout
    programs.run("dpkg-deb", "--extract", package, tmp_path / "root")
    wrapper = hiding(programs.folder, ROOT)
    assert programs.run(*wrapper, "ls", ROOT).stdout == ""
    create_play_and_export(programs, tmp_path / "root/usr", tmp_path, wrapper)

    editor = Editor(desktop, *wrapper, tmp_path / "root/usr/bin/kiln", tmp_path / "game")
    editor.settle()
    editor.key("F5")
    editor.wait(lambda state: state.get("tick", 0) > 5, "the game to run")


@pytest.mark.full
def test_a_clone_builds_and_installs_a_kiln_that_outlives_it(programs, tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    clone = tmp_path / "clone"
    programs.run("git", "clone", "--quiet", ROOT.as_uri(), clone)
    programs.run("meson", "setup", "--buildtype=plain", f"--prefix={tmp_path / 'prefix'}", clone / "build", clone)
    programs.run("meson", "install", "-C", clone / "build")
    shutil.rmtree(clone)
    create_play_and_export(programs, tmp_path / "prefix", tmp_path)
