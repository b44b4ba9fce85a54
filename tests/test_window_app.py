"""Tabs, panes, keys and preferences, and what holds for the whole window."""

import collections
import contextlib
import fcntl
import signal

import numpy as np
import pytest

from desktop import Desktop, Editor, wait_for
from stage import project as locate_in_picture
from support import ISLAND, changed_share, read_entities, read_tree, replace

GLADE = "maps/glade.xml"
PLAIN_CAMERA = (64, 50, 50, 0, 75)
PLAIN = """<Scenario version="7" kiln="1">
<Terrain tilesx="128" tilesz="128" tilesize="1" minheight="-32" maxheight="96"><Layer id="grass" type="grass"/></Terrain>
<Camera><Position x="64" y="50" z="50"/><Rotation angle="0"/><Declination angle="1.308997"/></Camera>
<Entities/>
</Scenario>
"""


def show_tab(editor, path, action):
    action()
    return editor.wait(lambda state: state["tab"] == path and "camera" in state, path) and editor.settle()


def answer(editor, heading, key):
    editor.wait(lambda state: heading in state["labels"] and not state["active"], heading)
    labels = editor.catch_up()["labels"]
    editor.key(key)
    editor.wait(lambda state: heading not in state["labels"], "the question to go")
    return "\n".join(labels)


def turn(editor, name):
    editor.search("@" + name)
    count = len(editor.settle()["steps"])
    editor.key("period")
    return editor.wait(lambda state: len(state["steps"]) > count, "a turn")


def test_number_keys_reach_every_tab_and_closed_tabs_are_freed(programs, desktop, game):
    script = "simulation/components/Spinner.lua"
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    show_tab(editor, script, lambda: editor.search("Spinner.lua"))
    show_tab(editor, GLADE, lambda: editor.search(GLADE))
    for key, path in ("alt+1", ISLAND), ("alt+2", script), ("alt+KP_1", ISLAND), ("alt+3", GLADE):
        show_tab(editor, path, lambda: editor.key(key))

    # The map's page was last left from a button, which cannot take the focus back once no map is shown.
    editor.key("Tab")
    for tabs in [ISLAND, script], [ISLAND], []:
        editor.settle()
        editor.key("ctrl+w")
        editor.wait(lambda state: (state["tabs"], state["n_living_pages"]) == (tabs, len(tabs)), "the tab to go")


@pytest.mark.slow
def test_maps_keep_their_places_in_tabs_and_discarding_one_spares_the_other(programs, desktop, game):
    before = read_tree(game)
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    island = turn(editor, "hero")
    glade = show_tab(editor, GLADE, lambda: editor.search(GLADE))
    assert glade["tabs"] == [ISLAND, GLADE] and glade["selected"] == 0 and "• island" in glade["labels"]
    assert "• glade" in turn(editor, "coin")["labels"]

    editor.key("ctrl+z")
    back = show_tab(editor, ISLAND, lambda: editor.key("ctrl+z"))
    assert (back["camera"], back["selected"], back["dirty"]) == (island["camera"], island["selected"], False)
    show_tab(editor, GLADE, lambda: editor.key("ctrl+y", "ctrl+y"))

    show_tab(editor, ISLAND, lambda: editor.key("ctrl+Tab"))
    editor.key("ctrl+w")
    assert ISLAND in answer(editor, "Save Changes?", "Escape")
    assert editor.wait(lambda state: state["active"])["tabs"] == [ISLAND, GLADE]
    editor.key("ctrl+w")
    answer(editor, "Save Changes?", "alt+d")
    assert editor.wait(lambda state: state["active"] and state["tabs"] == [GLADE])["steps"] == ["Turn"]
    editor.key("ctrl+s")
    editor.wait(lambda state: not state["dirty"], "saving")
    assert [path for path, data in read_tree(game).items() if data != before[path]] == [GLADE]

    # Only the probe's own timer wakes it, forty times running.
    editor.wait(lambda state: state["quiet"] >= 40, "the editor to sleep")


def take_lease(file):
    with contextlib.suppress(BlockingIOError):
        return fcntl.fcntl(file, fcntl.F_SETLEASE, fcntl.F_WRLCK) == 0


def test_the_window_answers_while_a_map_loads(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game, "mod.json")
    editor.settle()
    with open(game / GLADE, "rb") as held:
        # A lease holds up whoever opens the file, and tells its holder so with a signal.
        fcntl.fcntl(held, fcntl.F_SETSIG, signal.SIGURG)
        wait_for(lambda: take_lease(held), "the map's readers to finish")
        editor.search(GLADE)
        editor.wait_for_label("Opening the map")
        editor.key("ctrl+b")
        assert "camera" not in editor.wait(lambda state: "left-pane" not in state["widgets"], "the pane to collapse")
    editor.wait(lambda state: "camera" in state, "the map")


@pytest.mark.full
def test_a_broken_map_leaves_the_open_one_as_it_was(programs, desktop, game):
    replace(game / GLADE, "</Scenario>", "")
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    before = turn(editor, "hero")
    editor.search(GLADE)
    assert GLADE + ":" in answer(editor, "The Map Could Not Be Opened", "Escape")
    after = editor.settle()
    assert all(after[key] == before[key] for key in ("tabs", "camera", "selected", "steps"))


@pytest.mark.full
def test_panes_tabs_and_cameras_come_back(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    show_tab(editor, GLADE, lambda: editor.search(GLADE))
    editor.key("ctrl+shift+Prior")
    show_tab(editor, ISLAND, lambda: editor.key("ctrl+shift+Tab"))
    turn(editor, "hero")
    editor.click("page-history")
    editor.key("ctrl+s")
    editor.wait_for_label("Saved")
    for pane, edge, shift in ("left-pane", 1, 60), ("right-pane", 0, -70):
        x, y, width, _ = editor.bounds(pane)
        editor.drag((x + edge * width, y + 300), (x + edge * width + shift, y + 300))
        assert editor.bounds(pane)[2] > width + 50
    editor.click("toggle-bottom-pane")
    left = editor.settle()
    assert left["tabs"] == [GLADE, ISLAND] and "bottom-pane" not in left["widgets"]
    editor.quit()

    editor = Editor(desktop, programs.folder / "kiln", game)
    found = editor.wait(lambda state: "camera" in state) and editor.settle()
    assert all(found[key] == left[key] for key in ("tabs", "tab", "camera"))
    assert all(found["widgets"][name] == left["widgets"][name] for name in ("view", "right-pane", "history-search"))
    editor.key("shift+F11")
    assert editor.bounds("view")[2] > 1580
    editor.key("shift+F11")
    assert editor.bounds("view") == left["widgets"]["view"]
    show_tab(editor, GLADE, lambda: editor.key("ctrl+Tab"))


@pytest.mark.full
def test_the_view_takes_clicks_where_a_collapsed_pane_had_its_edge(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    x, y, width, height = editor.bounds("view")
    editor.search("#barrel")
    editor.key("shift+F11")
    editor.settle()
    for edge in (x - 1, y + height - 100), (x + width, y + height - 100), (x + 100, y + height):
        editor.click(edge)
    assert editor.settle()["steps"] == ["Place Barrel"] * 3


def rebind(editor, label, keys):
    editor.desktop.wait_for_window("Keyboard Shortcuts")
    editor.key("ctrl+a")
    editor.type(label + "\n")
    editor.wait_for_label(f"the shortcut for “{label}”")
    wait_for(lambda: "Shortcuts" not in editor.desktop.xdotool("getactivewindow", "getwindowname", check=False), "focus")
    editor.key(keys)


def close_dialog(editor):
    editor.key("Escape")
    editor.wait(lambda state: state["active"], "the dialog to close")


@pytest.mark.full
def test_keys_are_rebound_and_the_theme_is_kept(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    editor.key("ctrl+question")
    rebind(editor, "Search Anything", "ctrl+b")
    assert "“Left Pane”" in answer(editor, "Reassign the Keys?", "alt+r")
    desktop.wait_for_window("Keyboard Shortcuts")
    close_dialog(editor)
    editor.key("ctrl+comma")
    desktop.wait_for_window("Preferences")
    editor.click_in_dialog("theme-light")
    close_dialog(editor)
    editor.quit()

    editor = Editor(desktop, programs.folder / "kiln", game)
    assert "Ctrl+B" in editor.settle()["labels"]
    assert np.asarray(desktop.screenshot())[20, 500].min() > 200
    editor.key("ctrl+p")
    assert "command-search" not in editor.catch_up()["widgets"]
    editor.key("ctrl+b")
    assert {"command-search", "left-pane"} <= set(editor.settle()["widgets"])
    editor.type("keyboard shortcuts\n")
    desktop.wait_for_window("Keyboard Shortcuts")
    editor.click_in_dialog("reset-all-keys")
    answer(editor, "Reset All Shortcuts?", "alt+r")
    editor.wait(lambda state: "[Keys]" not in open(desktop.env["HOME"] + "/.config/kiln/editor.ini").read())


@pytest.mark.full
def test_a_new_window_is_a_program_of_its_own(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    editor.command("New Window")
    wait_for(lambda: desktop.xdotool("getactivewindow", "getwindowname", check=False) == "Kiln", "the welcome page")
    desktop.xdotool("key", "ctrl+q")
    assert editor.wait(lambda state: state["active"], "the first window")["tabs"] == [ISLAND]


@pytest.mark.full
def test_numbers_take_commas_points_and_sums_in_a_german_locale(programs, desktop, game, tmp_path):
    programs.run("localedef", "-i", "de_DE", "-f", "UTF-8", tmp_path / "de_DE.UTF-8")
    programs.kiln("new", tmp_path / "german")
    trees = []
    for project, locale in (game, {}), (tmp_path / "german", {"LOCPATH": str(tmp_path), "LC_ALL": "de_DE.UTF-8"}):
        desktop.env.update(locale)
        editor = Editor(desktop, programs.folder / "kiln", project)
        editor.settle()
        editor.search("@hero")
        editor.click("page-inspector")
        hero = editor.settle()["selected"]
        for name, text in ("@placement/X", "60,5"), ("@placement/Z", "50.25"), ("@placement/Scale", "0,5*3"):
            editor.fill(name, text)
        editor.click("page-world")
        editor.fill("number-sun_elevation", "22,5*2")
        editor.key("ctrl+s")
        editor.wait(lambda state: len(state["steps"]) == 4 and not state["dirty"], "saving")
        editor.quit()
        trees.append((project / ISLAND).read_bytes())

    entity = read_entities(game / ISLAND)[hero]
    assert entity.find("Position").attrib == {"x": "60.5", "z": "50.25", "scale": "1.5"}
    assert b'<SunElevation angle="0.785' in trees[0] and trees[0] == trees[1]


def test_no_two_default_keys_clash(programs, laptop):
    actions = Editor(laptop, programs.folder / "kiln").read()["actions"]
    owners = collections.defaultdict(list)
    for action in actions:
        keys = action["keys"].split("|") if action["keys"] else []
        assert len(keys) == len(action["default"].split("|") if action["default"] else []), "each names a real key"
        for key in keys:
            owners[key].append(action["label"])
    assert owners["<Control>s"] == ["Save"]
    assert {key: labels for key, labels in owners.items() if len(labels) > 1} == {}
    assert [label for label, count in collections.Counter(each["label"] for each in actions).items() if count > 1] == []


def list_named(editor, prefix):
    return [name for name in editor.catch_up()["widgets"] if name.startswith(prefix)]


@pytest.mark.slow
def test_every_control_has_a_name_and_keyboard_reach_and_fits_a_laptop(programs, laptop, game):
    faults = set()

    def inspect(place):
        state = editor.catch_up()
        faults.update(state["inaccessible"])
        if state["active"] and "right-pane" in state["widgets"]:
            x, y, width, height = state["widgets"]["right-pane"]
            assert x + width <= 1366 and y + height <= 768, place

    editor = Editor(laptop, programs.folder / "kiln")
    inspect("welcome")
    editor.quit()
    editor = Editor(laptop, programs.folder / "kiln", game)
    editor.settle()
    for tool in [name for name in list_named(editor, "tool-") if name.count("-") == 1]:
        editor.click(tool)
        editor.click("page-tool")
        inspect(tool)
        for mode in range(1, 10):
            editor.key(str(mode))
            inspect(f"{tool} {mode}")
    editor.search("@hero")
    for name in [*list_named(editor, "page-"), "page-inspector", "show-xml", "show-template", "show-form"]:
        editor.click(name)
        inspect(name)
    for name in "add-component", "quality", "menu", "search":
        editor.click(name)
        inspect(name)
        editor.key("Escape")

    asking = [action["label"] for action in editor.read()["actions"] if action["asks"]]
    opened = [label for label in [*asking, "Preferences", "Keyboard Shortcuts"] if open_dialog(editor, label, inspect)]
    assert len(opened) > 4
    editor.search("cottage.xml")
    inspect("a text tab")
    assert not faults, "\n".join(sorted(faults))


def open_dialog(editor, label, inspect):
    """False for a command that is not enabled, or whose dialog is GTK's file chooser."""
    editor.search("@hero")
    editor.key("ctrl+p")
    editor.type(">" + label)
    if editor.settle().get("best_finding") != label:
        editor.key("Escape")
        return False
    editor.key("Return")
    editor.wait(lambda state: not state["active"], label)
    is_own = "Other Locations" not in editor.catch_up()["labels"]
    if is_own:
        inspect(label)
    close_dialog(editor)
    return is_own


@pytest.mark.full
@pytest.mark.parametrize("scale", [1, 2])
def test_clicks_and_brushes_land_under_the_pointer_in_every_corner(programs, game, tmp_path, scale):
    (game / "maps/plain.xml").write_text(PLAIN)
    (tmp_path / "home").mkdir()
    desktop = Desktop(tmp_path / "home", 1366 * scale, 768 * scale)
    try:
        desktop.env["GDK_SCALE"] = str(scale)
        editor = Editor(desktop, programs.folder / "kiln", game, "maps/plain.xml")
        editor.settle()
        left, top, width, height = editor.bounds("view")
        corners = [(x, y) for x in (24, width - 24) for y in (70, height - 70)]

        def click(corner):
            editor.click(((left + corner[0]) * scale, (top + corner[1]) * scale))
            return editor.settle()

        def look_at(corner):
            x, y = (left + corner[0]) * scale, (top + corner[1]) * scale
            return desktop.screenshot().crop((x - 4, y - 4, x + 4, y + 4))

        bare = [look_at(corner) for corner in corners]
        editor.search("props/well")
        placed = [click(corner)["selected"] for corner in corners]
        editor.key("q")
        assert [click(corner)["selected"] for corner in corners] == placed and len(set(placed)) == 4
        assert all(changed_share(before, look_at(corner)) > 0.5 for before, corner in zip(bare, corners))

        editor.key("e")
        for corner in corners:
            click(corner)
        editor.key("ctrl+s")
        editor.wait(lambda state: not state["dirty"], "the save")
    finally:
        desktop.close()

    entities = read_entities(game / "maps/plain.xml")
    for uid, corner in zip(placed, corners):
        x, z = (float(entities[uid].find("Position").get(axis)) for axis in "xz")
        row, column = locate_in_picture(np.empty((int(height), int(width))), PLAIN_CAMERA, (x, 0, z))
        assert (column, row) == pytest.approx(corner, abs=2)
        spots = [f"--at={x + east},{z + north}" for east, north in [(0, 0), (3, 0), (-3, 0), (0, 3), (0, -3)]]
        middle, *around = programs.show(game, "maps/plain.xml", *spots)["heights"]
        assert middle > max(around) and middle > 0


@pytest.mark.full
def test_the_keyboard_goes_where_the_next_key_is_meant(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    editor.key("e")
    editor.fill("option-radius", "3")
    editor.move(("view", 0.3, 0.8))
    editor.catch_up()
    editor.key("2")
    editor.click(("view", 0.3, 0.8))
    editor.wait_for_step("Lower Ground")

    for name in "oak", "pine":
        editor.key("ctrl+f")
        editor.type(name + "\n")
        editor.wait(lambda state, row="row-" + name.title(): row in state["widgets"], name)
    assert "row-Oak" not in editor.settle()["widgets"]
