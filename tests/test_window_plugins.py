"""Plugins in the real window."""

import pytest

from desktop import Editor
from plugin_kit import add_native_plugin, add_plugin, read_examples
from support import ISLAND, changed_share, read_entities, replace, write
from test_window_assets import drop_files

WEST, EAST = ("view", 0.35, 0.7), ("view", 0.6, 0.7)
FLAKY = """kiln.command { name = "go", label = "Plant Badly", run = function()
  editor.add_entity("nature/oak", 50, 50)
  error("no spade")
end }"""


def start(programs, game, desktop):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    return editor


def list_actions(editor):
    return [action["label"] for action in editor.settle()["actions"]]


def test_the_erosion_panel(programs, game, laptop):
    editor = start(programs, game, laptop)
    editor.command("Erode Terrain")
    editor.fill("plugin-rain", "0.3")
    editor.click("erosion.erode")
    state = editor.wait_for_step("Erode Terrain")
    assert state["steps"] == ["Erode Terrain"] and state["inaccessible"] == []


@pytest.mark.full
def test_the_rules_panel_remembers_its_fields(programs, game, desktop):
    editor = start(programs, game, desktop)
    before = editor.picture()
    editor.command("Paint by Rules")
    editor.click("plugin-base")
    editor.click("plugin-base-search/snow")
    editor.click("paint-rules.paint")
    editor.wait_for_step("Paint the Map")
    assert changed_share(before, editor.picture()) > 0.1
    editor.key("ctrl+z")
    editor.click("close-panel")
    editor.command("Paint by Rules")
    assert editor.settle()["labels"].count("snow") >= 2


@pytest.mark.full
def test_escape_takes_back_a_brushs_stroke(programs, game, desktop):
    add_plugin(game / "plugins", "garden", read_examples("lua"))
    editor = start(programs, game, desktop)
    editor.click("tool-garden.molehills")
    before = editor.picture()
    editor.drag(WEST, EAST, release=False)
    editor.key("Escape")
    desktop.xdotool("mouseup", 1)
    assert changed_share(before, editor.picture()) == 0 and editor.settle()["steps"] == []


@pytest.mark.full
def test_commands_tools_and_brushes(programs, game, desktop):
    desktop.env["GTK_A11Y"] = "test"
    add_plugin(game / "plugins", "garden", read_examples("lua"))
    count = len(read_entities(game / ISLAND))
    editor = start(programs, game, desktop)
    editor.key("ctrl+alt+r")
    desktop.wait_for_window("Plant a Ring")
    editor.click_in_dialog("plugin-count")
    editor.key("ctrl+a")
    editor.type("4")
    editor.click_in_dialog("accept")
    editor.wait_for_label("Planted 4")
    editor.save()
    assert len(read_entities(game / ISLAND)) == count + 4

    editor.click("tool-garden.avenue")
    editor.drag(WEST, EAST)
    editor.wait_for_step("Avenue")
    editor.click("tool-garden.molehills")
    editor.click("option-soil")
    editor.click("option-soil-search/snow")
    editor.drag(WEST, EAST)
    assert editor.wait_for_step("Molehills")["steps"] == ["Plant a Ring", "Avenue", "Molehills"]
    editor.save()
    assert 'type="snow"' in (game / ISLAND).read_text()

    # The tool in hand goes with its plugin.
    editor.command("Manage Plugins")
    desktop.wait_for_window("Plugins")
    editor.type("garden")
    editor.wait(lambda state: "enable-erosion" not in state["widgets"], "the search")
    editor.click_in_dialog("enable-garden")
    editor.wait(lambda state: "tool-garden.molehills" not in state["widgets"], "the tool to go")
    assert "Plant a Ring" not in list_actions(editor)
    editor.click_in_dialog("enable-garden")
    editor.wait(lambda state: "tool-garden.molehills" in state["widgets"], "the tool to come back")


@pytest.mark.full
def test_a_failing_plugin_is_disabled_until_it_is_mended(programs, game, desktop):
    desktop.env["GTK_A11Y"] = "test"
    folder = add_plugin(game / "plugins", "flaky", FLAKY)
    editor = start(programs, game, desktop)
    editor.command("Plant Badly")
    editor.wait_for_label("plugins/flaky/main.lua:3: no spade")
    editor.key("Escape")
    desktop.wait_for_window("Kiln")
    assert editor.settle()["steps"] == [] and not editor.read()["dirty"] and "Plant Badly" not in list_actions(editor)

    editor.wait_for_label("Problems (1)")

    replace(folder / "main.lua", 'error("no spade")', "")
    editor.command("Reload Plugins")
    editor.wait(lambda state: "Problems" in state["labels"], "the problem to go")
    editor.command("Plant Badly")
    editor.wait_for_step("Plant Badly")


@pytest.mark.full
def test_importing_and_exporting(programs, game, desktop, tmp_path):
    add_plugin(game / "plugins", "garden", read_examples("lua"))
    write(tmp_path / "yard.plot", '<Plot side="24"/>')
    editor = start(programs, game, desktop)
    drop_files(editor, tmp_path / "yard.plot")
    editor.wait_for_step("Import yard.xml")
    editor.wait(lambda state: state["tab"] == "maps/yard.xml", "the new map")
    editor.settle()

    editor.command("Export Heights as CSV")
    desktop.wait_for_window("Export Heights as CSV")
    editor.click_in_dialog("accept")
    editor.wait(lambda state: "accept" not in state["widgets"], "the dialog to close")
    desktop.wait_for_window("Export Heights as CSV")
    editor.key("ctrl+a")
    editor.type(f"{tmp_path}/out.csv\n")
    editor.wait_for_label("Exported out.csv")
    assert len((tmp_path / "out.csv").read_text().splitlines()) == 25

    editor.key("ctrl+z")
    editor.wait(lambda state: "maps/yard.xml" not in state["tabs"] and not state["dirty"], "the map to go")


@pytest.mark.full
def test_a_native_command_runs_beside_the_window_and_can_be_cancelled(programs, game, desktop, tmp_path):
    waiting = read_examples("c").replace("  float metres", "  while (kiln->progress(job, 0.5))\n    ;\n  float metres")
    add_native_plugin(tmp_path / "home/.local/share/kiln/plugins", "lift", waiting)
    editor = start(programs, game, desktop)
    editor.command("Lift the Map")
    desktop.wait_for_window("Lift the Map")
    editor.click_in_dialog("accept")
    desktop.wait_for_window("Kiln")
    editor.key("e")
    editor.click(WEST)
    steps = editor.wait(lambda state: state["steps"], "a stroke")["steps"]
    editor.click("cancel-job")
    editor.wait_for_label("Cancelled: Lift the Map")
    assert editor.settle()["steps"] == steps
