"""kiln script, and the console that shares its API."""

import re

import pytest
from desktop import Editor
from support import ISLAND, ROOT, read_entities, read_tree, write


@pytest.fixture
def script(programs, game):
    def run(source, *arguments, **options):
        write(game.parent / "edit.lua", source)
        return programs.kiln("script", game, game.parent / "edit.lua", *arguments, **options)

    return run


def test_the_manuals_example(programs, game, script):
    (before,) = programs.show(game, ISLAND, "--at", "52,26")["heights"]
    x, height = script((ROOT / "docs/editor/scripts.md").read_text().split("```lua")[1].split("```")[0]).stdout.split()
    assert x == "52" and float(height) > before + 1
    assert programs.show(game, ISLAND, "--at", "52,26")["heights"] == [pytest.approx(float(height), abs=1e-4)]
    entities = read_entities(game / ISLAND).values()
    (tower,) = (entity for entity in entities if entity.get("name") == "Lookout")
    assert tower.findtext("Components/Position/Altitude") == "-0.2"
    assert not any(entity.findtext("Template") == "nature/bush" for entity in entities)
    programs.kiln("check", game)


def test_the_reference_is_current_and_names_are_distinct(programs):
    page = programs.kiln("script", "--reference").stdout
    assert page == (ROOT / "docs/editor/lua-reference.md").read_text()
    names = ["tool", *re.findall(r"### `editor\.(\w+)", page)]
    assert len(names) == len(set(names)) > 30


def test_reading_and_undoing_write_nothing(game, script):
    before = read_tree(game)
    source = """
        local count = editor.map().entities
        local id = editor.add_entity { template = "characters/sheep", x = 60.5, z = 50, player = 2 }
        assert(editor.get(id, "X") == 60.5 and editor.entity(id).player == 2 and editor.get(id, "Nothing/Here") == nil)
        local path = editor.add_entry(id, "Locators")
        editor.set(id, path .. "/@x", 2)
        assert(editor.get(id, path .. "/@x") == 2 and #editor.history() == 3)
        while editor.undo() do end
        assert(editor.map().entities == count)
    """
    script(source)
    script("editor.add_entity('nature/oak', 1, 1)", "--no-save")
    assert read_tree(game) == before


FAULTS = {
    "local = 1": "expected",
    "editor.tool('chisel')": "no tool called “chisel”",
    "editor.tool('sculpt', { radius = 1e9 })": "radius",
    "editor.tool('sculpt', { radios = 1 })": "no option “radios”",
    "editor.stroke { 1, 2, 3 }": "an x and a z",
    "editor.stroke { { x = 1, z = 2 } }": "“points” must be",
    "editor.add_entity('nature/palm', 1, 1)": "no template called “nature/palm”",
    "editor.add_entity('nature/oak', 1)": "“z” is missing",
    "editor.add_entity('nature/oak', 0 / 0, 1)": "number",
    "editor.set('Nobody', 'X', 1)": "“Nobody”",
    "editor.set(oak, 'Position/Altitud', 1)": "no value “Position/Altitud”",
    "editor.set_heights(128, 0, 2, { 1, 2 })": "beyond the map",
    "editor.delete()": "nothing to work on",
    "editor.open('maps/nowhere.xml')": "maps/nowhere.xml",
    "editor.write_file('../outside.txt', '')": "not a path in the project",
    "io.open('anything')": "io",
}


def test_a_fault_names_its_line_and_changes_nothing(game, script):
    before = read_tree(game)
    for line, complaint in FAULTS.items():
        message = script(f"oak = editor.add_entity('nature/oak', 60, 50)\n{line}\n", status=1).stderr
        assert "edit.lua:2: " in message and complaint in message, line
    assert read_tree(game) == before


@pytest.mark.full
def test_an_endless_script_is_stopped(script):
    assert "edit.lua:1: stopped" in script("while true do pcall(editor.map) end", status=1).stderr


def test_the_console(programs, game, desktop):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    editor.key("ctrl+grave")
    editor.type("n = 3\nfor i = 1, n do editor.add_enti\t('nature/oak', 60 + i, 50) end\n")
    assert editor.settle()["steps"] == ["Lua: for i = 1, n do editor.add_entity('natur"]
    editor.type("editor.add_entity('nature/oak', 1, 1) error('no')\n")
    assert len(editor.settle()["steps"]) == 1
    count = len(read_entities(game / ISLAND))
    editor.key("ctrl+s")
    editor.wait(lambda state: not state["dirty"])
    assert len(read_entities(game / ISLAND)) == count + 3
