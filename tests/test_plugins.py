"""Plugins without a window: the manual's examples, what confines a plugin, and those that come with Kiln."""

import base64
import gzip
import io
import zipfile
import zlib

import numpy as np
import pytest
from PIL import Image

from plugin_kit import User, add_native_plugin, add_plugin, read_examples
from support import ISLAND, read_entities, read_tree, replace, write


@pytest.fixture
def user(programs, game):
    return User(programs, game)


@pytest.fixture
def gardener(user):
    add_plugin(user.plugins, "garden", read_examples("lua"))
    return user


def add_command(user, body, parent=None):
    """The body starts on line 2."""
    source = f'kiln.command {{ name = "go", run = function(values)\n{body}\nend }}'
    return add_plugin(parent or user.plugins, "test", source)


def add_importer(parent, body):
    return add_plugin(
        parent, "test", f'kiln.importer {{ name = "in", extensions = {{ "abc" }}, run = function(job)\n{body}\nend }}'
    )


def test_each_edit_of_the_examples_is_one_step(gardener):
    before = read_tree(gardener.game)
    printed = gardener.script(
        """
        local count, height = editor.map().entities, editor.height(30, 30)
        editor.run("garden.ring", { count = 5 })
        assert(editor.map().entities == count + 5)
        editor.tool("garden.avenue", { gap = 5 })
        editor.stroke({ { 20, 20 }, { 25, 20 }, { 40, 20 } })
        assert(editor.map().entities == count + 10)
        editor.tool("garden.molehills", { radius = 3, soil = "snow" })
        editor.stroke({ { 28, 30 }, { 32, 30 } })
        assert(editor.height(30, 30) > height and editor.ground_at(30, 30) == "snow" and editor.ground_at(30, 36) ~= "snow")
        editor.run("garden.terrace", { step = 3 })
        assert(math.abs((editor.height(30, 30) + 1) % 3 - 1) < 0.01)
        print(table.concat(editor.history(), "|"))
        while editor.undo() do end
        assert(editor.map().entities == count and editor.height(30, 30) == height)
        while editor.redo() do end
        assert(editor.map().entities == count + 10 and editor.ground_at(30, 30) == "snow")
        while editor.undo() do end
        """
    )
    assert printed.stdout.splitlines() == ["Planted 5", "Plant a Ring|Avenue|Molehills|Cut Terraces"]
    assert read_tree(gardener.game) == before


def test_fields_are_checked(gardener):
    assert "count must be at most 40" in gardener.script('editor.run("garden.ring", { count = 41 })', status=1).stderr
    assert "no parameter “size”" in gardener.script('editor.run("garden.ring", { size = 1 })', status=1).stderr
    assert "no ground “lava”" in gardener.script('editor.tool("garden.molehills", { soil = "lava" })', status=1).stderr


def test_a_check_and_an_exporter(gardener):
    line = replace(gardener.game / ISLAND, "<Entity ", '<Entity name="TODO" ')
    assert f"{ISLAND}:{line}: warning: this entity is not finished" in gardener.kiln("check", gardener.game).stderr

    table = gardener.home / "heights.csv"
    gardener.kiln("export", gardener.game, "--target", "garden.heights", "-o", table, "--set", "separator=;")
    heights = np.loadtxt(table, delimiter=";")
    assert heights.shape == (129, 129)
    assert heights[20, 30] == pytest.approx(
        gardener.programs.show(gardener.game, ISLAND, "--at", "30,20")["heights"][0], abs=0.01
    )
    gardener.kiln("export", gardener.game, "--target", "garden.heights", "-o", gardener.game / "mod.json", status=1)
    gardener.kiln("export", gardener.game, "--target", "garden.ring", "-o", table, status=2)


def test_an_importer_makes_a_map_and_makes_it_again(gardener):
    plot = gardener.home / "yard.plot"
    write(plot, '<Plot side="24"/>')
    assert "maps/yard.xml" in gardener.kiln("import", gardener.game, plot).stdout.split()
    assert gardener.programs.show(gardener.game, "maps/yard.xml")["tiles"] == [24, 24]
    write(gardener.game / "sources/imports/yard/yard.plot", '<Plot side="40"/>')
    gardener.kiln("import", gardener.game, "--changed")
    assert gardener.programs.show(gardener.game, "maps/yard.xml")["tiles"] == [40, 40]
    gardener.kiln("check", gardener.game)

    # Saved or not, it follows its source until the user changes it.
    gardener.script(
        """
        local function grow(side)
          editor.write_file("sources/imports/yard/yard.plot", '<Plot side="' .. side .. '"/>')
          editor.import_again("maps/yard.xml")
          return editor.map().tiles_x
        end
        editor.open("maps/yard.xml")
        assert(grow(48) == 48 and grow(56) == 56)
        editor.undo()
        assert(editor.map().tiles_x == 48)
        editor.redo()
        editor.add_entity("nature/oak", 5, 5)
        assert(grow(64) == 56 and editor.map().entities == 1)
        """
    )
    write(gardener.game / "sources/imports/yard/yard.plot", '<Plot side="72"/>')
    assert "maps/yard.xml: you have changed it" in gardener.kiln("import", gardener.game, "--changed").stderr

    before = read_tree(gardener.game)
    for text, complaint in ('\n<Plot side="wide"/>', ":2: “side” must be a whole number"), ("<Plot>\n\n</Plo>", ":3: "):
        write(plot, text)
        assert f"{plot}{complaint}" in gardener.kiln("import", gardener.game, plot, status=1).stderr
    assert read_tree(gardener.game) == before


def test_an_importer_reads_neighbours_and_formats(user):
    picture = io.BytesIO()
    Image.new("RGBA", (3, 2), (10, 20, 30, 255)).save(picture, "PNG")
    (user.home / "art").mkdir(parents=True)
    (user.home / "art/dot.png").write_bytes(picture.getvalue())
    packed = [base64.b64encode(pack(b"hello")).decode() for pack in (zlib.compress, gzip.compress)]
    write(user.home / "levels/a.abc", f'{{"packed": ["{packed[0]}", "{packed[1]}"]}}')
    add_importer(
        user.plugins,
        """
        for _, text in ipairs(kiln.parse_json(job.read_source()).packed) do
          local bytes = kiln.decode_base64(text)
          assert(kiln.decompress(bytes) == "hello" and not kiln.decompress(bytes:sub(1, 9)))
        end
        assert(not kiln.decode_base64("a*b") and not kiln.decode_image("no") and kiln.escape_xml("<&") == "&lt;&amp;")
        job.write("art/" .. job.name .. ".png", kiln.encode_png(kiln.decode_image(job.read_source("../art/dot.png"))))
        job.write("art/grey.png", kiln.encode_png { width = 1, height = 1, pixels = "\\1\\2" })
        job.write("mod.json", "{}")
        """,
    )
    manifest = (user.game / "mod.json").read_text()
    assert "mod.json: it was there already" in user.kiln("import", user.game, user.home / "levels/a.abc").stderr
    assert (user.game / "mod.json").read_text() == manifest
    assert Image.open(user.game / "art/a.png").getpixel((2, 1)) == (10, 20, 30, 255)
    assert Image.open(user.game / "art/grey.png").getpixel((0, 0)) == 0x0102

    # The project's copy has all that it needs.
    (user.home / "art/dot.png").unlink()
    user.script('editor.import_again("art/a.png")')


@pytest.mark.parametrize(
    "fault, complaint, stays_enabled",
    [
        ("local nothing = nil; return nothing.x", "main.lua:3: attempt to index a nil value", False),
        ("local list = {}; while true do list[#list + 1] = ('%99d'):format(#list) end", "main.lua:3: stopped", False),
        ('kiln.fail("not today")', "not today", True),
        ('editor.add_entity("no/such", 1, 1)', "main.lua:3: editor.add_entity", True),
        ("editor.save()", "editor.save: a plugin may not use this", True),
        ('editor.export_heightmap("out.png")', "a plugin may not use this", True),
        ('editor.write_file(".git/config", "")', "“.git/config” is not a path in the project", True),
    ],
    ids=["error", "memory", "refusal", "editor", "save", "outside", "hidden"],
)
def test_a_failure_takes_everything_back(user, fault, complaint, stays_enabled):
    add_command(user, f'editor.add_entity("nature/oak", 9, 9); kiln.set_heights {{ width = 1, depth = 1, 50 }}\n{fault}')
    before = read_tree(user.game)
    first, second = user.script(
        """
        local count, height = editor.map().entities, editor.height(0, 0)
        for _ = 1, 2 do
          local _, message = pcall(editor.run, "test.go")
          print(message:sub(1, (message:find("\\n", 1, true) or 0) - 1))
        end
        assert(editor.map().entities == count and editor.height(0, 0) == height and #editor.history() == 0)
        assert(not editor.redo())
        """
    ).stdout.splitlines()
    assert complaint in first
    assert ("is disabled" not in second) == stays_enabled
    assert read_tree(user.game) == before


def test_a_tool_that_fails_takes_back_its_gesture(user):
    source = """kiln.tool { name = "go",
      press = function(pointer) editor.add_entity("nature/oak", pointer.x, pointer.z) end,
      release = function() error("broken") end }"""
    add_plugin(user.plugins, "test", source)
    count = len(read_entities(user.game / ISLAND))
    failed = user.script('editor.tool("test.go"); editor.stroke({ { 30, 30 } }); print(editor.map().entities)', status=1)
    assert "test/main.lua:3: broken" in failed.stderr and int(failed.stdout) == count


def test_plugins_that_cannot_load_are_listed_with_the_reason(user):
    in_project = user.game / "plugins"
    faults = {
        "syntax": ('require("part")', "plugins/syntax/part.lua:2: "),
        "endless": ("\nwhile true do end", "plugins/endless/main.lua:2: stopped after running too long"),
        "eager": ('editor.write_file("a.txt", "")', "plugins/eager/main.lua:1: "),
        "curious": ('io.open("a.txt")', "plugins/curious/main.lua:1: "),
        "typo": ('kiln.check { name = "a", rum = print }', "main.lua:1: “rum” means nothing here"),
        "field": (
            'kiln.command { name = "a", run = print, fields = { { key = "a", default = "x" } } }',
            "“x” is not a number",
        ),
        "erosion": ("", "another plugin is already called “erosion”"),
    }
    for name, (source, _) in faults.items():
        add_plugin(in_project, name, source)
    write(in_project / "syntax/part.lua", "local a\nlocal = 1")
    add_plugin(user.plugins, "future", "", api=2)
    listed = user.list_plugins(status=1)
    for name, (_, complaint) in faults.items():
        assert not listed[name]["enabled"] and complaint in listed[name]["error"]
    assert "needs version 2" in listed["future"]["error"] and listed["paint-rules"]["enabled"]
    assert "plugins/endless/main.lua:2: warning: the plugin “endless” is disabled" in user.kiln("check", user.game).stderr


def test_switching_plugins_off_and_on(user):
    add_command(user, "", user.game / "plugins")
    user.kiln("plugins", user.game, "--disable", "test", "--disable", "model-import")
    assert "no enabled plugin has a command" in user.script('editor.run("test.go")', status=1).stderr
    write(user.home / "a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
    assert "no enabled plugin reads" in user.kiln("import", user.game, user.home / "a.obj", status=1).stderr
    user.kiln("plugins", user.game, "--enable", "test", "--enable", "model-import")
    user.script('editor.run("test.go")')
    user.kiln("import", user.game, user.home / "a.obj")
    user.kiln("plugins", "--enable", "nonesuch", status=1)


def test_a_projects_plugin_reads_only_what_it_is_handed_and_is_not_packed(user):
    add_importer(user.game / "plugins", 'job.write("a.txt", job.read_source(job.read_source()))')
    write(user.home / "secret.txt", "mine")
    write(user.home / "a.abc", "secret.txt")
    assert "may read only the chosen file" in user.kiln("import", user.game, user.home / "a.abc", status=1).stderr
    user.kiln("pack", user.game, "-o", user.home / "game.kiln")
    assert not [name for name in zipfile.ZipFile(user.home / "game.kiln").namelist() if "plugins/" in name]


def test_a_strangers_native_plugin(user):
    add_native_plugin(user.plugins, "lift", read_examples("c"))
    user.script(
        """
        local height = editor.height(30, 30)
        editor.run("lift.lift", { metres = 2.5 })
        assert(math.abs(editor.height(30, 30) - height - 2.5) < 0.01 and editor.history()[1] == "Lift the Map")
        """
    )
    add_native_plugin(user.plugins, "newer", read_examples("c").replace("{KILN_PLUGIN_ABI,", "{99,"))
    mark = user.home / "ran"
    intruder = f'#include <stdio.h>\n__attribute__((constructor)) static void run(void) {{ fopen("{mark}", "w"); }}\n'
    add_native_plugin(user.game / "plugins", "intruder", intruder)
    listed = user.list_plugins(status=1)
    assert "built for version 99" in listed["newer"]["error"]
    assert "never loaded from a project" in listed["intruder"]["error"] and not mark.exists()


def test_native_checks_importers_and_exporters(user):
    source = """
        #include <kiln-plugin.h>
        static int check(const KilnPluginHost *kiln, KilnPluginJob *job)
        {
          for (const char *const *path = kiln->files(job, "notes/", ".txt"); *path != NULL; path++)
            kiln->error(job, "a note", *path, 1);
          return KILN_PLUGIN_HOST_HAS(kiln, for_each);
        }
        static int take(const KilnPluginHost *kiln, KilnPluginJob *job)
        {
          size_t size;
          const void *data = kiln->read_source(job, kiln->get_text(job, "source"), &size);
          return size > 0 ? kiln->write(job, "notes/a.txt", data, size) : kiln->fail(job, "it is empty", NULL, 1);
        }
        static int give(const KilnPluginHost *kiln, KilnPluginJob *job)
        {
          size_t size;
          const void *data = kiln->read(job, "notes/a.txt", &size);
          return kiln->append(job, data, size);
        }
        static const char *const extensions[] = {"note", NULL};
        static const KilnPluginFeature features[] = {{KILN_PLUGIN_CHECK, "check", .run = check},
          {KILN_PLUGIN_IMPORTER, "in", .run = take, .extensions = extensions},
          {KILN_PLUGIN_EXPORTER, "out", .run = give, .extensions = extensions}, {0}};
        const KilnPluginLibrary kiln_plugin = {KILN_PLUGIN_ABI, features};
    """
    add_native_plugin(user.plugins, "notes", source)
    note = user.home / "a.note"
    write(note, "")
    assert f"{note}:1: it is empty" in user.kiln("import", user.game, note, status=1).stderr
    write(note, "remember")
    user.kiln("import", user.game, note)
    assert "notes/a.txt:1: a note" in user.kiln("check", user.game, status=1).stderr
    user.kiln("export", user.game, "--target", "notes.out", "-o", user.home / "b.note")
    assert (user.home / "b.note").read_text() == "remember"


def test_erosion_carves_the_same_with_any_number_of_threads(user):
    """On a cone, which is wide enough for several plots of each colour."""
    rows, columns = np.mgrid[-1:1:301j, -1:1:301j]
    cone = np.clip(1 - np.hypot(rows, columns), 0, 1)
    user.home.mkdir()
    Image.fromarray((cone * 60000).astype(np.uint16)).save(user.home / "cone.png")
    user.kiln("import", user.game, user.home / "cone.png", "--heightmap", "maps/cone.xml", "--max-height", 90)
    user.script(
        f"""
        editor.open("maps/cone.xml")
        for name, options in pairs {{ one = {{ threads = 1 }}, five = {{ threads = 5 }}, other = {{ seed = 2 }} }} do
          options.rain, options.sea_level = 0.2, 10
          editor.run("erosion.erode", options)
          editor.export_heightmap("{user.home}/" .. name .. ".png")
          editor.undo()
        end
        editor.export_heightmap("{user.home}/before.png")
        """
    )
    one, five, other, before = (
        np.asarray(Image.open(user.home / f"{name}.png"), dtype=float) for name in ("one", "five", "other", "before")
    )
    assert (one == five).all() and (one != other).any()
    change = one - before
    assert change[cone > 0.5].mean() < 0 and change[cone > 0.3].std() > 20
    assert (change[cone < 0.05] == 0).all()
    assert one.max() <= before.max()


def test_painting_by_rules(user):
    """On a ramp that rises by 10° and then by 50°."""
    printed = user.script(
        """
        local heights = {}
        for index = 0, 65 * 65 - 1 do
          local x = index % 65
          heights[index + 1] = math.min(x, 40) * 0.176 + math.max(x - 40, 0) * 1.19
        end
        editor.set_heights(0, 0, 65, heights)
        editor.run("paint-rules.paint", { max_height_1 = 2, min_height_4 = 25, max_slope_4 = 90 })
        for _, x in ipairs { 1, 30, 46, 62 } do
          assert(editor.ground_at(x, 1) == editor.ground_at(x, 63))
          print(editor.ground_at(x, 1))
        end
        assert(#editor.history() == 2)
        print(select(2, pcall(editor.run, "paint-rules.paint", { min_slope_2 = 50, max_slope_2 = 10 })))
        """
    ).stdout.splitlines()
    assert printed[:4] == ["sand", "grass", "rock", "snow"] and "Rule 2 holds nowhere" in printed[4]
