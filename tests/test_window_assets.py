"""The Files, Assets, Uses and Problems panes, and importing, in the real window."""

import sys
import zipfile

import arm
import pytest
from desktop import Editor, wait_for
from PIL import Image
from support import ISLAND, ROOT, ZERO_AD, changed_share, read_entities, read_tree, replace, write


def choose_from_menu(editor, entry, row):
    """The menu opens on its first row."""
    editor.click(entry, button=3)
    editor.bounds("file-menu")
    editor.key(*["Down"] * row, "Return")


def fill_dialog(editor, title, text):
    editor.desktop.wait_for_window(title)
    editor.type(text + "\n")


def test_a_file_is_renamed_and_a_problem_fixed(programs, desktop, game):
    write(game / "simulation/lib/pick.lua", 'return function(kind) return "buildings/" .. kind end\n')
    line = replace(game / ISLAND, "props/well", "props/Well")
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.wait_for_label("Problems (1)")
    editor.click("page-problems")
    editor.wait_for_label("Use “props/well”")
    editor.click(("problems-search", 0.3, 1.6))
    uid = editor.wait(lambda state: state["selected"], f"the entity of line {line}")["selected"]
    assert read_entities(game / ISLAND)[uid].findtext("Template") == "props/Well"
    editor.click("row-button")
    assert "Problems" in editor.wait_for_step("Fix: Use “props/well”")["labels"]

    editor.click("page-assets")
    choose_from_menu(editor, "buildings/cottage", 3)
    fill_dialog(editor, "Rename or Move", "hut")
    editor.wait_for_step("Rename cottage.xml")
    editor.wait_for_label("simulation/lib/pick.lua:1")
    editor.key("ctrl+s")
    editor.wait(lambda state: not state["dirty"], "saving")
    assert "buildings/hut" in (game / ISLAND).read_text() and programs.kiln("check", game).stderr == ""


@pytest.mark.full
def test_an_open_map_is_moved_by_dragging_and_comes_back(programs, desktop, game):
    before = read_tree(game)
    editor = Editor(desktop, programs.folder / "kiln", game)
    camera = editor.settle()["camera"]
    editor.click("page-files")
    editor.drag(f"files/{ISLAND}", "files/maps/random/")
    editor.wait_for_step("Move island.xml")
    assert editor.wait(lambda state: state["tabs"] == ["maps/random/island.xml"] and "camera" in state)["camera"] == camera
    editor.key("ctrl+z")
    state = editor.wait(lambda state: state["tabs"] == [ISLAND] and state["settled"], "the old tab")
    assert not state["dirty"] and read_tree(game) == before


@pytest.mark.full
def test_uses_lead_to_their_place_and_deleting_asks_first(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    choose_from_menu(editor, "buildings/windmill", 2)
    editor.wait_for_label("Uses of windmill.xml")
    editor.fill("uses-search", "island.xml")
    uid = editor.wait(lambda state: state.get("selected"), "the windmill")["selected"]
    assert read_entities(game / ISLAND)[uid].findtext("Template") == "buildings/windmill"

    editor.click("page-assets")
    choose_from_menu(editor, "buildings/windmill", 5)
    editor.wait_for_label("files use it")
    editor.key("alt+d")
    editor.wait_for_step("Delete windmill.xml")
    editor.wait(lambda state: any(label.startswith("Problems (") for label in state["labels"]), "its problems")
    editor.key("ctrl+z")
    editor.wait(lambda state: "Problems" in state["labels"] and "buildings/windmill" in state["widgets"], "its return")


@pytest.mark.full
def test_thumbnails_are_cached_and_follow_what_they_show(programs, desktop, game, tmp_path):
    def look():
        editor.settle()
        x, y, width, _ = editor.bounds("buildings/cottage")
        return desktop.screenshot().crop((x, y, x + width, y + 60))

    def list_cache():
        return {path: path.stat().st_mtime_ns for path in (tmp_path / "home/.cache/kiln/thumbnails").iterdir()}

    editor = Editor(desktop, programs.folder / "kiln", game)
    first, cached = look(), list_cache()
    editor.quit()
    editor = Editor(desktop, programs.folder / "kiln", game)
    assert changed_share(look(), first) == 0 and list_cache() == cached and len(cached) > 5

    Image.new("RGB", (4, 4), "blue").save(game / "art/textures/skins/cottage.png")
    wait_for(lambda: changed_share(look(), first) > 0.05, "a blue cottage")
    assert len(list_cache()) == len(cached) + 1


@pytest.mark.full
def test_inherited_and_overridden_files_are_marked(programs, desktop, game):
    write(game / "art/materials/glass.xml", "<material/>")
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.click("page-files")
    editor.click("files-search")
    editor.type("materials glass")
    row = editor.bounds("files/art/materials/glass.xml")
    assert row[1] < editor.bounds("overrides")[1] < row[1] + row[3]
    choose_from_menu(editor, "files/art/materials/glass.xml", 4)
    assert "overrides" not in editor.wait_for_step("Revert glass.xml")["widgets"]
    editor.key("ctrl+s")
    wait_for(lambda: not list(game.glob("art/materials/glass*")), "the file to go")


def drop_files(editor, *paths):
    desktop = editor.desktop
    source = desktop.start([sys.executable, ROOT / "tests/drag_source.py", *paths], desktop.env)
    window = desktop.wait_for_window("Drag source")
    desktop.xdotool("windowmove", "--sync", window, 10, 300)
    desktop.xdotool("mousemove", "--window", window, 60, 60, "mousedown", 1)
    for x in range(100, 700, 40):
        desktop.xdotool("mousemove", x, 360)
        editor.catch_up()
    desktop.xdotool("mouseup", 1)
    editor.wait(lambda state: state["steps"], "the import")
    source.terminate()
    desktop.xdotool("windowactivate", "--sync", editor.window)


@pytest.mark.full
def test_dropped_files_are_imported_resized_and_followed(programs, desktop, game, tmp_path):
    def measure():
        editor.key("ctrl+s")
        editor.wait(lambda state: not state["dirty"], "saving")
        return arm.Mesh((game / "art/meshes/arm.kmesh").read_bytes()).vertices[:, :3].max(axis=0)

    Image.new("RGB", (4, 4), "teal").save(tmp_path / "moss.png")
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    drop_files(editor, arm.write_collada(tmp_path / "arm.dae"), tmp_path / "moss.png")
    editor.wait_for_step("Import 2 Files")
    assert measure() == pytest.approx([0.3, 1, 0], abs=1e-4) and (game / "art/textures/skins/moss.png").exists()

    choose_from_menu(editor, "actor|arm.xml", 3)
    desktop.wait_for_window("arm.dae")
    editor.click_in_dialog("import-height")
    editor.key("ctrl+a")
    editor.type("3")
    editor.click_in_dialog("accept")
    editor.wait_for_step("Import arm.xml")
    assert measure() == pytest.approx([0.9, 3, 0], abs=1e-4)

    replace(game / "sources/models/arm/arm.dae", " 30.0 ", " 60.0 ")
    editor.wait(lambda state: state["steps"].count("Import arm.xml") == 2, "importing it again")
    assert measure() == pytest.approx([1.8, 3, 0], abs=1e-4)


@pytest.mark.full
def test_thousands_of_actors_scroll_evenly(programs, desktop, mod_of_0ad):
    def find_top():
        top = editor.bounds("palette-search")[1]
        shown = [(box[1], box[0], name) for name, box in editor.settle()["widgets"].items() if "|" in name and top < box[1]]
        return actors.index("art/actors/" + min(shown)[2].split("|")[1])

    with zipfile.ZipFile(ZERO_AD / "public.zip") as archive:
        actors = sorted(name for name in archive.namelist() if name.startswith("art/actors/") and name.endswith(".xml"))
    editor = Editor(desktop, programs.folder / "kiln", mod_of_0ad)
    editor.click("palette-kind")
    editor.key("Down", "Return")
    editor.move(("bottom-pane", 0.5, 0.6))
    tops = [0]
    for _ in range(8):
        desktop.xdotool("click", "--repeat", 20, "--delay", 1, 5)
        tops.append(find_top())
    assert all(50 < later - earlier < 200 for earlier, later in zip(tops, tops[1:])), tops


@pytest.mark.full
def test_a_files_tab_follows_its_new_name(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.click("palette-kind")
    editor.key(*["Down"] * 4, "Return")
    editor.click("palette-search")
    editor.type("actors barrel")
    editor.settle()
    editor.click("file|art/actors/barrel.xml", times=2)
    editor.wait(lambda state: state["tab"] == "art/actors/barrel.xml", "its tab")
    editor.click("file|art/actors/barrel.xml")
    editor.key("F2")
    fill_dialog(editor, "Rename or Move", "pine")
    editor.wait_for_label("There is already a file art/actors/pine.xml")
    editor.key("ctrl+a")
    editor.type("cask\n")
    editor.wait_for_step("Rename barrel.xml")
    editor.wait(lambda state: state["tabs"] == [ISLAND, state["tab"]] and "cask" in state["tab"], "the new tab")
    editor.key("ctrl+z")
    editor.wait(lambda state: state["tabs"] == [ISLAND, state["tab"]] and "barrel" in state["tab"], "the old tab")
    editor.key("ctrl+shift+z")
    editor.wait(lambda state: state["tabs"] == [ISLAND, state["tab"]] and "cask" in state["tab"], "the new tab again")

    # Away from the lists, F2 means the file that is shown.
    editor.click("art-mesh")
    editor.bounds("art-mesh-search")
    editor.key("Escape", "F2")
    fill_dialog(editor, "Rename or Move", "keg")
    editor.wait_for_step("Rename cask.xml")


@pytest.mark.full
def test_an_import_that_was_undone_stays_undone(programs, desktop, game, tmp_path):
    Image.new("RGB", (4, 4), "teal").save(tmp_path / "moss.png")
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    drop_files(editor, tmp_path / "moss.png", arm.write_collada(tmp_path / "arm.dae"))
    editor.wait_for_step("Import 2 Files")
    Image.new("RGB", (4, 4), "red").save(tmp_path / "moss.png")
    drop_files(editor, tmp_path / "moss.png")
    editor.wait_for_step("Import moss.png")
    editor.key("ctrl+z")

    # The next look at the sources finds this one, and must pass over the picture.
    replace(tmp_path / "arm.dae", " 30.0 ", " 60.0 ")
    write(game / "note.txt", "")
    assert editor.wait_for_step("Import arm.xml")["steps"] == ["Import 2 Files", "Import arm.xml"]
