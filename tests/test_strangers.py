"""A stranger's mod reaches nothing outside itself, and meets a limit before it exhausts the machine."""

import os
import re
import shutil
import stat
import struct
import zipfile
import zlib

import pytest

from fuzz.seeds import SEEDS
from modding import make_mod
from support import ROOT, leaks_only_in_glib, read_tree, replace, write

YARD, THING = "maps/yard.xml", "simulation/templates/thing.xml"
SECRET = "<Entity><Secret>4711</Secret></Entity>"
MEMORY_CAP = 1 << 30


@pytest.fixture
def project(tmp_path):
    write(tmp_path / "secret.xml", SECRET)
    return shutil.copytree(ROOT / "tests/formats/project-1", tmp_path / "project")


def add_to_zip(project, name, data, mode=stat.S_IFREG):
    archive = shutil.make_archive(project, "zip", project)
    with zipfile.ZipFile(archive, "a") as file:
        entry = zipfile.ZipInfo(name)
        entry.external_attr = (mode | 0o644) << 16
        file.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return archive


@pytest.mark.parametrize("name", ["../out.xml", "/out.xml", "maps/../../out.xml", "..\\out.xml", "C:/out.xml"])
def test_an_archive_with_a_name_that_leads_outside_is_refused(programs, project, name):
    assert "leads outside" in programs.kiln("check", add_to_zip(project, name, ""), status=1).stderr


def test_links_lead_nowhere_outside(programs, project, tmp_path):
    linked = "simulation/templates/linked.xml"
    archive = add_to_zip(project, linked, str(tmp_path / "secret.xml"), stat.S_IFLNK)
    assert f"{linked}: warning: is a link" in programs.kiln("check", archive).stderr

    (project / linked).symlink_to(tmp_path / "secret.xml")
    (tmp_path / "elsewhere").mkdir()
    (project / "simulation/data").symlink_to(tmp_path / "elsewhere")
    (project / "loop").symlink_to(project)
    os.mkfifo(project / "simulation/templates/pipe.xml")
    assert programs.kiln("pack", project, "-o", tmp_path / "game.kiln").stderr.count("is left out") == 3
    assert linked not in zipfile.ZipFile(tmp_path / "game.kiln").namelist()
    programs.kiln("show", project, linked, status=1)

    write(tmp_path / "edit.lua", "editor.write_file('simulation/data/a.json', '{}')")
    assert "is a link" in programs.kiln("script", project, tmp_path / "edit.lua", status=1).stderr
    write(tmp_path / "edit.lua", f"editor.write_file('{linked}', '<Entity/>')")
    programs.kiln("script", project, tmp_path / "edit.lua", status=None)
    assert not any((tmp_path / "elsewhere").iterdir()) and (tmp_path / "secret.xml").read_text() == SECRET


@pytest.mark.parametrize("path", ["../secret.xml", ".git/hooks/pre-commit", "{}/secret.xml"])
def test_neither_a_script_nor_an_unfinished_save_writes_outside(programs, project, tmp_path, path):
    path = path.format(tmp_path)
    write(project / ".git/hooks/pre-commit", "kept")
    write(tmp_path / "edit.lua", f"editor.write_file('{path}', 'overwritten')")
    before = read_tree(tmp_path)
    programs.kiln("script", project, tmp_path / "edit.lua", status=1)
    write(project / ".kiln/saving/manifest", f"={path}\n")
    write(project / ".kiln/saving/old-0", "overwritten")
    programs.kiln("check", project, status=None)
    assert before.items() <= read_tree(tmp_path).items()


@pytest.mark.parametrize(
    "prologue, body, status",
    [
        ('<!DOCTYPE Entity [<!ENTITY a SYSTEM "{secret}">]>', "&a;", 1),
        ('<!DOCTYPE Entity [<!ENTITY % a SYSTEM "{secret}">%a;]>', "", 1),
        ('<!DOCTYPE Entity [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]>', "&b;", 1),
        ('<!DOCTYPE Entity SYSTEM "{secret}">', "", 0),
        ('<!DOCTYPE Entity SYSTEM "http://example.invalid/a.dtd">', "", 0),
        ("", '<i:include xmlns:i="http://www.w3.org/2001/XInclude" href="{secret}"/>', 0),
    ],
)
def test_xml_reads_no_entity_and_no_network(programs, project, tmp_path, prologue, body, status):
    write(project / THING, f"{prologue}\n<Entity><A>{body}</A></Entity>".format(secret=tmp_path / "secret.xml"))
    watch = ["strace", "-f", "-o", tmp_path / "trace", "--trace=%network,%file"]
    result = programs.run(*watch, programs.folder / "kiln", "show", project, THING, status=status)
    assert not re.search(r"secret\.xml|socket\(", (tmp_path / "trace").read_text()) and "4711" not in result.stdout
    assert status == 0 or result.stderr.startswith(f"{THING}:1: entity declarations")


HOSTS = {
    "simulation/components/Hostile.lua": 'local Hostile = kiln.component { name = "Hostile" }',
    "gui/scripts/hostile.lua": "",
    "maps/random/hostile.lua": "",
}
ATTACKS = {
    "io.open('mod.json')": "io",
    "os.execute('true')": "os",
    "package.loadlib('libc.so.6', 'puts')": "package",
    "debug.sethook()": "debug",
    "load(string.dump(print))": "dump",
    "dofile('mod.json')": "dofile",
    "setmetatable({}, { __gc = function() while true do end end })": "__gc|setmetatable",
    "while true do pcall(function() while true do end end) end": "endless loop",
    "local s = 'x' while true do s = s .. s end": "MiB of memory",
}


@pytest.fixture
def capped(programs):
    """Runs one of the programs with little memory. The sanitizers reserve terabytes, and so have a cap of their own."""
    is_sanitized = b"__asan_init" in (programs.folder / "kiln").read_bytes()
    cap = [] if is_sanitized else ["prlimit", f"--data={MEMORY_CAP}"]
    env = {"ASAN_OPTIONS": os.environ["ASAN_OPTIONS"] + f":hard_rss_limit_mb={3 * MEMORY_CAP >> 20}"}
    return lambda program, *arguments: programs.run(*cap, programs.folder / program, *arguments, status=1, env=env).stderr


@pytest.mark.sampled
@pytest.mark.parametrize("attack", ATTACKS)
@pytest.mark.parametrize("host", HOSTS)
def test_a_mods_script_is_stopped_with_mod_file_and_line(capped, project, tmp_path, host, attack):
    mod = make_mod(tmp_path / "stranger", files={host: f"{HOSTS[host]}\n{attack}\nreturn {{}}"})
    if host.startswith("simulation/"):
        replace(project / THING, "<Position/>", "<Position/><Hostile/>")
    start = ["--map", host] if host.startswith("maps/") else []
    report = capped("kiln-player", project, "--mod", mod, *start, "--headless", "--ticks", 2)
    assert re.search(rf"^{host}:2: .*({ATTACKS[attack]}).*\(mod stranger\)", report, re.M), report


def sparse(path, size):
    def apply(project):
        write(project / path, "")
        os.truncate(project / path, size)

    return apply


def writing(path, make_text):
    return lambda project: write(project / path, make_text())


def replacing(path, old, make_text):
    return lambda project: replace(project / path, old, make_text()) and None


def picture(path, width, height):
    def apply(project):
        header = b"IHDR" + struct.pack(">II5B", width, height, 8, 6, 0, 0, 0)
        rest = (project / path).read_bytes()[33:]
        (project / path).write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\x0d" + header + struct.pack(">I", zlib.crc32(header)) + rest)

    return apply


def directory(count, size):
    """An archive's directory, whose entries all share one small file and claim that size."""

    def apply(project):
        names = [b"mod.json", *(b"%d" % number for number in range(count - 1))]
        entry = struct.Struct("<4s6H3I5H2I")
        listing = b"".join(
            entry.pack(b"PK\1\2", 20, 20, 0, 8, 0, 0, 0, 2, size, len(name), *[0] * 6) + name for name in names
        )
        data = b"PK\3\4" + bytes(26) + b"\3\0"
        wide = struct.pack("<4sQHHIIQQQQ", b"PK\6\6", 44, 45, 45, 0, 0, count, count, len(listing), len(data))
        end = struct.pack("<4sIQI", b"PK\6\7", 0, len(data + listing), 1) + b"PK\5\6\0\0\0\0" + b"\xff" * 12 + b"\0\0"
        (project / "bomb.zip").write_bytes(data + listing + wide + end)
        return project / "bomb.zip"

    return apply


def understated_zip(project):
    archive = project.with_suffix(".zip")
    (project / THING).unlink()
    add_to_zip(project, THING, bytes(50 << 20))
    archive.write_bytes(archive.read_bytes().replace(struct.pack("<I", 50 << 20), struct.pack("<I", 50)))
    return archive


def mod_chain(project):
    for number in range(300):
        make_mod(project.parent / f"m{number}", *([f"m{number - 1}"] if number else []))
    return project.parent / "m299"


def doubling_templates(project):
    for number in range(40):
        parent = f' parent="t{number - 1}|t{number - 1}"' if number else ""
        write(project / f"simulation/templates/t{number}.xml", f"<Entity{parent}/>")


def doubling_props(project):
    for number in range(15):
        props = f'<prop actor="a{number + 1}.xml" attachpoint="root"/>' * 8 if number < 14 else ""
        variant = f"<variant><mesh>arrow.kmesh</mesh><props>{props}</props></variant>"
        write(project / f"art/actors/a{number}.xml", f'<actor version="1"><group>{variant}</group></actor>')


def repeated(pattern, count):
    return "".join(pattern.format(number, number + 1) for number in range(100, 100 + count))


CHILD = '<Entity uid="{}" parent="{}"><Template>thing</Template></Entity>'
EXCESSES = {
    "file": (sparse("art/meshes/arrow.kmesh", 5 << 30), "512 MiB"),
    "XML file": (sparse(THING, 300 << 20), "256 MiB"),
    "Lua file": (sparse("simulation/components/Counter.lua", 400 << 20), "32 MiB"),
    "JSON file": (sparse("mod.json", 400 << 20), "32 MiB"),
    "archived file": (directory(1, 3 << 30), "32 MiB"),
    "archived files": (directory(500_001, 0), "500000 files"),
    "unpacked size": (directory(100, 500 << 20), "32 GiB"),
    "understated size": (understated_zip, "damaged"),
    "folders": (writing("a/" * 40 + "b", str), "32 deep"),
    "mods": (mod_chain, "256 mods"),
    "XML depth": (writing(THING, lambda: "<Entity>" * 100_000), "200 deep"),
    "XML elements": (writing(THING, lambda: f"<Entity>{'<a/>' * 8_000_001}</Entity>"), "8000000 elements"),
    "XML attributes": (writing(THING, lambda: "<Entity" + repeated(' a{}=""', 500_000) + "/>"), "256 attributes"),
    "JSON depth": (writing("mod.json", lambda: '{"a":' * 100_000), "200 deep"),
    "JSON values": (writing("mod.json", lambda: '{"a":[' + "0," * 10_000_000 + "0]}"), "5000000 values"),
    "tiles": (replacing(YARD, 'tilesx="16"', lambda: 'tilesx="1000000"'), "4096"),
    "texels": (replacing(YARD, 'texels="2"', lambda: 'texels="1000"'), "16"),
    "layers": (replacing(YARD, "<Layer ", lambda: repeated('<Layer id="l{}" type="dirt"/>', 99_999) + "<Layer "), "1024"),
    "entities": (replacing(YARD, "<Entity ", lambda: repeated('<Entity uid="{}"/>', 1_000_001) + "<Entity "), "1000000"),
    "ancestors": (replacing(YARD, "<Entity ", lambda: repeated(CHILD, 5000) + "<Entity "), "more than 64"),
    "tile layers": (replacing(YARD, "<TileLayers>", lambda: "<TileLayers>" + '<TileLayer set="glade.xml"/>' * 999), "16"),
    "inheritance": (doubling_templates, "100 parents"),
    "template values": (writing(THING, lambda: f"<Entity><A>{repeated('<b{}/>', 500_000)}</A></Entity>"), "4096 values"),
    "image side": (picture("art/textures/terrain/grass.png", 100_000, 1), "16384 pixels"),
    "image pixels": (picture("art/textures/terrain/grass.png", 16384, 16384), "67108864 pixels"),
    "page of terrain": (picture("maps/yard.terrain/height_0_0.png", 16384, 16384), "17"),
    "props": (doubling_props, "4096"),
    "frames": (replacing("art/sprites/coin.xml", 'columns="4"', lambda: 'columns="2000" rows="2000"'), "2048"),
    "widgets": (replacing("gui/pages/hello.xml", "<Label", lambda: "<Label/>" * 500_000 + "<Label"), "20000 widgets"),
}


@pytest.mark.sampled
@pytest.mark.parametrize("excess", EXCESSES)
def test_past_a_limit_is_a_clear_refusal_within_little_memory(capped, project, excess):
    apply, words = EXCESSES[excess]
    report = capped("kiln", "check", apply(project) or project)
    assert words in report, report[:2000]


def test_the_manual_has_the_limits_of_the_code(programs):
    page = programs.run("python3", ROOT / "data/manual/limits.py").stdout
    assert page == (ROOT / "docs/limits.md").read_text()
    assert page.count("\n| ") - page.count("| What |") == len(
        re.findall("KILN_MAX_", (ROOT / "shared/base/limits.h").read_text())
    )


@pytest.mark.parametrize("target", SEEDS)
def test_the_fuzzers_seeds_and_findings_leak_nothing(programs, tmp_path, target):
    """The fuzzers themselves run without the check for leaks."""
    files = sorted(ROOT.glob(f"tests/fuzz/findings/{target}/*"))
    for number, seed in enumerate(SEEDS[target](programs.folder, tmp_path)):
        files.append(tmp_path / f"seed-{number}")
        files[-1].write_bytes(seed)
    env = {"KILN_FUZZ_TARGET": target, "ASAN_OPTIONS": "detect_leaks=1", "G_SLICE": "always-malloc"}
    result = programs.run(programs.folder / "tests/fuzz/kiln-fuzz", *files, env=env, status=None)
    assert files and (result.returncode == 0 or leaks_only_in_glib(result.stderr)), result.stderr
