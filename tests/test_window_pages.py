"""The designers of pages and styles, in the real window."""

from xml.etree import ElementTree

import pytest
from desktop import Editor
from support import write

PAGE = "gui/pages/trial.xml"
TEXT = """<Page>
  <!-- Kept. -->
  <Panel id="menu" anchor="centre" width="400" layout="column" padding="30" gap="20">
    <Button id="first" text="Quit" height="80" on_click="close"/>
    <Button id="second" text="Second" height="80" style="loud"/>
  </Panel>
</Page>
"""


def open_page(programs, desktop, game):
    write(game / PAGE, TEXT)
    write(game / "gui/styles/trial.xml", '<Styles><Style name="loud" text_size="30"/></Styles>')
    editor = Editor(desktop, programs.folder / "kiln", game, PAGE)
    editor.bounds("page-view")
    editor.settle()
    return editor


def find(editor, widget_id):
    return next(widget for widget in editor.settle()["page"] if widget["id"] == widget_id)


def at(editor, widget_id, across=0.5, down=0.5):
    """A place for the pointer, within a widget of the page."""
    x, y, width, height = find(editor, widget_id)["box"]
    view = editor.bounds("page-view")
    return ("page-view", (x + across * width) / view[2], (y + down * height) / view[3])


def save(editor, path):
    editor.key("ctrl+s")
    editor.wait(lambda state: not state["dirty"], "saving")
    return ElementTree.parse(path).getroot()


def test_a_widget_is_dragged_in_edited_and_moved_out(programs, desktop, game):
    editor = open_page(programs, desktop, game)
    editor.drag("add-Toggle", at(editor, "second", down=0.2))
    editor.wait_for_step("Add Toggle")
    editor.fill("widget-text", "Music")
    editor.wait_for_step("Set Text of Toggle")
    editor.drag(at(editor, "first"), ("page-view", 0.2, 0.3))
    assert editor.wait_for_step("Move Button")["steps"] == ["Add Toggle", "Set Text of Toggle", "Move Button"]

    menu, moved = save(editor, game / PAGE)
    assert [child.get("text") for child in menu] == ["Music", "Second"]
    assert moved.get("id") == "first" and float(moved.get("x")) > 0
    assert "<!-- Kept. -->" in (game / PAGE).read_text()


@pytest.mark.full
def test_keys_and_the_tree_edit_and_undo_restores_the_file(programs, desktop, game):
    editor = open_page(programs, desktop, game)
    editor.click(at(editor, "first"))
    editor.key("ctrl+d")
    editor.wait_for_step("Duplicate Button")
    editor.drag("tree-second", ("tree-first", 0.5, 0.1))
    editor.wait_for_step("Move Button")
    editor.click(at(editor, "first"))
    editor.key("Delete")
    editor.wait_for_step("Delete Button")
    editor.key("Escape", "shift+Right")
    editor.wait_for_step("Move Panel")
    editor.drag(at(editor, "menu", across=1), at(editor, "menu", across=1.2))
    editor.wait_for_step("Resize Panel")
    (menu,) = save(editor, game / PAGE)
    assert [child.get("id") for child in menu] == ["second", "first2"]
    assert menu.get("x") == "10" and 540 < float(menu.get("width")) < 580

    editor.key(*["ctrl+z"] * 5)
    editor.wait(lambda state: not state["steps"], "undoing")
    save(editor, game / PAGE)
    assert (game / PAGE).read_text() == TEXT


@pytest.mark.full
def test_a_page_is_previewed_and_tried(programs, desktop, game):
    write(game / "l10n/af.po", 'msgid "Quit"\nmsgstr "Verlaat"\n')
    editor = open_page(programs, desktop, game)
    editor.click("page-language")
    editor.key("Down", "Return")
    editor.wait(lambda state: any(widget["text"] == "Verlaat" for widget in state["page"]), "the translation")
    editor.click("tree-second")
    editor.click("widget-visible")
    editor.click("tree-first")
    editor.wait(lambda state: all(widget["id"] != "second" for widget in state["page"]), "hiding")
    editor.click("show-hidden")
    assert find(editor, "second")["text"] == "Second"
    editor.click("try-page")
    editor.click(at(editor, "first"))
    editor.wait_for_label("on_click would call close")
    assert editor.settle()["steps"] == ["Set Visible of Button"]


@pytest.mark.full
def test_a_style_is_edited_by_state_and_renamed_everywhere(programs, desktop, game):
    editor = open_page(programs, desktop, game)
    editor.search("gui/styles/trial.xml")
    editor.click("state-Hover")
    editor.fill("style-search", "fill")
    editor.fill("style-fill", "#ff0000")
    editor.wait_for_step("Set Fill of Style loud")
    editor.fill("style-name", "shouting")
    editor.wait_for_step("Set Name of Style loud")
    (style,) = save(editor, game / "gui/styles/trial.xml")
    assert (style.get("name"), style.find("Hover").get("fill")) == ("shouting", "#ff0000")
    assert (game / PAGE).read_text() == TEXT.replace("loud", "shouting")
