"""Recovering from a crash, saving that fails, and settling a merge, in the real window."""

import json
import resource
import shutil
import signal

import pytest

from desktop import Editor, wait_for
from support import ISLAND, changed_share, read_entities, read_tree, replace, write
from teams import HERO, WELL, Repository, hill

LAWN = ("view", 0.3, 0.76)
MIDDLE = ("view", 0.487, 0.553)


def delete_hero(editor):
    editor.settle()
    editor.click(MIDDLE)
    editor.key("Delete")
    editor.wait_for_step("Delete")


def test_finished_gestures_outlive_two_crashes_and_an_unfinished_one_does_not(programs, desktop, game):
    kiln, before = programs.folder / "kiln", read_tree(game)
    editor = Editor(desktop, kiln, game)
    delete_hero(editor)
    editor.click("tool-sculpt")
    editor.drag(LAWN, ("view", 0.4, 0.76), release=False)
    editor.crash()
    desktop.xdotool("mouseup", 1)

    editor = Editor(desktop, kiln, game, answer="Return")
    assert any(ISLAND in label for label in editor.offer)
    editor.wait_for_label("Your work is back")
    assert editor.settle()["dirty"] and read_tree(game) == before
    editor.crash()

    editor = Editor(desktop, kiln, game, answer="Return")
    editor.settle()
    editor.save()
    assert HERO not in read_entities(game / ISLAND)
    assert [path for path, data in read_tree(game).items() if before[path] != data] == [ISLAND]
    editor.crash()
    assert not Editor(desktop, kiln, game).settle()["dirty"]


@pytest.mark.slow
def test_work_waits_until_it_is_discarded(programs, desktop, game):
    kiln, before = programs.folder / "kiln", read_tree(game)
    editor = Editor(desktop, kiln, game)
    delete_hero(editor)
    editor.crash()

    editor = Editor(desktop, kiln, game, answer="Escape")
    assert not editor.settle()["dirty"]
    editor.key("ctrl+shift+w")
    editor.wait_for_label("Unsaved work")
    editor.quit()
    editor = Editor(desktop, kiln, game, answer="alt+d")
    assert not editor.settle()["dirty"]
    editor.quit()
    assert not Editor(desktop, kiln, game).settle()["dirty"] and read_tree(game) == before


@pytest.mark.slow
def test_a_full_disk_is_named_and_the_edits_are_saved_once_there_is_room(programs, desktop, game):
    room = 1 << 20
    replace(game / ISLAND, "<Entities>", f"<!-- {'x' * room} --><Entities>")
    editor = Editor(desktop, programs.folder / "kiln", game)
    delete_hero(editor)
    editor.click("tool-sculpt")
    editor.drag(LAWN, ("view", 0.4, 0.76))
    before = read_tree(game)
    limits = resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, (room, limits[1]))
    editor.key("ctrl+s")
    editor.wait_for_label("File too large")
    assert editor.read()["dirty"] and read_tree(game) == before

    resource.prlimit(editor.process.pid, resource.RLIMIT_FSIZE, limits)
    editor.wait(lambda state: not state["active"], "the dialog")
    editor.key("Escape")
    editor.wait(lambda state: state["active"], "the dialog to close")
    editor.save()
    assert HERO not in read_entities(game / ISLAND)


@pytest.mark.slow
def test_two_windows_on_one_project_keep_apart(programs, desktop, laptop_beside, game):
    first = Editor(desktop, programs.folder / "kiln", game)
    delete_hero(first)
    second = Editor(laptop_beside, programs.folder / "kiln", game)
    second.settle()
    second.search("@well")
    second.key("Delete")
    second.wait_for_step("Delete")
    second.save()

    first.key("ctrl+s")
    first.wait(lambda state: "Overwrite Outside Changes?" in state["labels"], "the question")
    entities = read_entities(game / ISLAND)
    assert HERO in entities and WELL not in entities and first.read()["dirty"]


@pytest.mark.slow
def test_paint_that_goes_and_comes_back_with_a_branch_is_shown_again(programs, desktop, game):
    repository = Repository(programs, game)
    repository.git("switch", "--create", "theirs")
    repository.script("editor.delete_layer('cobbles')")
    repository.commit()
    repository.git("switch", "ours")
    editor = Editor(desktop, programs.folder / "kiln", game)
    paved = editor.picture()
    repository.git("switch", "theirs")
    wait_for(lambda: changed_share(editor.picture(), paved) > 0.002, "the cobbles to go")
    repository.git("switch", "ours")
    wait_for(lambda: changed_share(editor.picture(), paved) < 0.0005, "the cobbles to return")


@pytest.mark.slow
def test_typing_reaches_the_journal_without_a_pause(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game, "gui/game.lua")
    editor.settle()
    editor.click("gui/game.lua")
    typist = desktop.start(["xdotool", "type", "--delay", "100", "--", "-" * 100_000], desktop.env)
    editor.wait(lambda state: state["steps"], "the text to reach its document")
    assert typist.poll() is None


@pytest.fixture
def laptop_beside(desktop, tmp_path):
    """A second screen of the same user, whose journals are the same."""
    display = type(desktop)(tmp_path / "beside", 1366, 768)
    display.env["XDG_STATE_HOME"] = desktop.env["HOME"] + "/.local/state"
    yield display
    display.close()


@pytest.mark.slow
def test_conflicts_are_settled_one_by_one_and_undone(programs, desktop, game):
    repository = Repository(programs, game)
    (level,) = programs.show(game, ISLAND, "--at=60,60")["heights"]
    repository.merge(
        hill(60, 60) + f"editor.set({HERO}, 'X', 10) editor.set({HERO}, 'UnitMotion/WalkSpeed', 5, true)",
        hill(60, 60, "lower") + f"editor.set({HERO}, 'X', 20) editor.set({HERO}, 'UnitMotion/WalkSpeed', 6, true)",
    )
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.wait_for_label("conflicts in 2 files")
    editor.settle()
    editor.click("settle-conflicts")
    desktop.wait_for_window("Merge Conflicts")
    editor.click_in_dialog("conflict-show-0")
    editor.wait(lambda state: state["active"] and state["selected"] == HERO, "the hero to be shown")
    editor.click("settle-conflicts")
    desktop.wait_for_window("Merge Conflicts")
    editor.click_in_dialog("conflicts-all-mine")
    editor.wait_for_label("All Settled")
    editor.key("ctrl+z")
    for side, rest in ("theirs", 2), ("mine", 1), ("theirs", 0):
        editor.click_in_dialog(f"conflict-{side}-0")
        editor.wait(lambda state, rest=rest: f"conflict-mine-{rest}" not in state["widgets"], "the row to go")
    editor.save()

    programs.kiln("check", game)
    assert float(read_entities(game / ISLAND)[HERO].find("Position").get("x")) == 20
    assert programs.show(game, ISLAND, "--at=60,60")["heights"][0] > level + 1
    assert programs.show(game, "simulation/templates/characters/hero.xml")["values"]["UnitMotion/WalkSpeed"] == "6"
    repository.commit()


@pytest.mark.slow
def test_names_are_shown_as_they_are(programs, desktop, game, tmp_path):
    """Markup that does not parse is a warning in GTK."""
    name = '<b>%s%n &amp "it\'s"'
    project = shutil.move(game, tmp_path / name)
    write(project / "mod.json", json.dumps(json.loads((project / "mod.json").read_text()) | {"label": name}))
    quoted = f"[[{name}]]"
    Repository(programs, project).merge(
        f"editor.set({HERO}, 'Name', {quoted}) editor.move_to_group({quoted}, {HERO}) editor.set_player(1, {quoted})"
        f"editor.set_bookmark({quoted})",
        f"editor.set({HERO}, 'Name', '<i>&')",
    )
    shutil.copy(project / "simulation/templates/nature/oak.xml", project / f"simulation/templates/{name}.xml")
    desktop.program_env = {"G_DEBUG": "fatal-warnings"}
    editor = Editor(desktop, programs.folder / "kiln", project)
    editor.settle()
    editor.search("@%s%n")
    editor.key("period")
    for page in [widget for widget in editor.settle()["widgets"] if widget.startswith("page-")]:
        editor.click(page)
    editor.click("settle-conflicts")
    assert name in editor.wait_for_label("Theirs: name = <i>&")
    editor.crash()
    editor = Editor(desktop, programs.folder / "kiln", project, answer="Escape")
    editor.settle()
    editor.search('%s%n &amp "it\'s".xml')
    editor.key("ctrl+shift+w")
    editor.wait_for_label(name)


def test_a_click_goes_through_a_tooltip(programs, laptop, game):
    editor = Editor(laptop, programs.folder / "kiln", game)
    editor.settle()
    editor.move((80, 250))
    editor.wait_for_label("Uid ")
    laptop.xdotool("mousemove", "--window", editor.window, 80, 298, "click", 1)
    editor.wait(lambda state: state["n_selected"] == 1, "the row under the tooltip to be selected")


def test_keys_still_act_after_f6_returns_to_a_closed_menu(programs, laptop, game):
    editor = Editor(laptop, programs.folder / "kiln", game)
    editor.settle()
    editor.click("palette-add")
    editor.settle()
    for _ in range(2):
        editor.click(("view", 0.1, 0.9))
        editor.settle()
    editor.key("F6", "ctrl+w")
    editor.wait(lambda state: not state["tabs"], "the map to close")


def test_keys_still_act_after_a_menu_opens_on_a_card_that_is_going(programs, laptop, game):
    editor = Editor(laptop, programs.folder / "kiln", game)
    editor.settle()
    editor.click("tool-paint")
    editor.settle()
    editor.click(("layers", 0.5, 0.4))
    editor.settle()

    # The first key takes another tool, and the last asks for the layer's ground.
    laptop.xdotool("type", "--delay", 0, "--", "oak\r")
    editor.settle()
    editor.key("Escape")
    editor.command("Paint")
    editor.wait(lambda state: "layers" in state["widgets"], "the paint tool")


def test_drags_in_the_outliner_follow_one_another(programs, laptop, game):
    editor = Editor(laptop, programs.folder / "kiln", game)
    editor.settle()
    for _ in range(3):
        editor.drag((80, 250), (80, 135))
        editor.drag((80, 300), (600, 300))
    assert editor.settle()["steps"].count("Change Parent") == 3


def test_a_drag_let_go_just_past_its_target_ends(programs, laptop, game):
    def list_windows():
        return set(laptop.xdotool("search", "--onlyvisible", "--maxdepth", 1, "--name", "").split())

    editor = Editor(laptop, programs.folder / "kiln", game)
    editor.settle()
    before, header = list_windows(), (450, 28)
    editor.drag("buildings/cottage", LAWN, release=False)
    # GDK also makes a window off the screen, and keeps it.
    (icon,) = (new for new in list_windows() - before if "Position: -" not in laptop.xdotool("getwindowgeometry", new))

    # Both events are then read before the editor can say that the header takes nothing.
    editor.process.send_signal(signal.SIGSTOP)
    try:
        laptop.xdotool("mousemove", "--window", editor.window, *header, "mouseup", 1)
    finally:
        editor.process.send_signal(signal.SIGCONT)
    wait_for(lambda: icon not in list_windows(), "the drag's icon to go")
    assert not editor.settle()["dirty"]
    editor.drag("buildings/cottage", LAWN)
    editor.wait(lambda state: state["dirty"], "the next drag to place a cottage")
