"""The designers of pages and styles, in the real window."""

from xml.etree import ElementTree

import pytest
from desktop import Editor
from PIL import Image
from playing import GameInEditor
from support import replace, write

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


def choose_from_menu(editor, place, *keys):
    editor.click(place, button=3)
    editor.wait_for_label("Wrap in Row")
    editor.key(*keys, "Return")


@pytest.mark.full
def test_the_clipboard_and_the_menu(programs, desktop, game):
    editor = open_page(programs, desktop, game)
    editor.click(at(editor, "first"))
    editor.key("ctrl+x")
    editor.wait_for_step("Delete Button")
    editor.key("ctrl+v")
    editor.wait_for_step("Add Button")
    editor.click("tree-second")
    editor.key("ctrl+c", "ctrl+v")
    editor.wait(lambda state: len(state["steps"]) == 3, "the second paste")
    choose_from_menu(editor, at(editor, "first"), *["Up"] * 4)
    editor.wait_for_step("Wrap in Row")

    # It is the first of its siblings, so Move Earlier is passed over.
    choose_from_menu(editor, "tree-second", *["Down"] * 5)
    editor.wait_for_step("Move Button")
    (menu,) = save(editor, game / PAGE)
    assert [each.get("id", each.tag) for each in menu.iter()] == ["menu", "second2", "second", "Row", "first"]

    editor.click("tree-Page")
    editor.key("ctrl+x", "ctrl+d", "Delete")
    editor.click("widget-id")
    editor.type("plain")
    editor.key("ctrl+a", "ctrl+x")
    editor.click("tree-menu")
    editor.key("ctrl+v")
    editor.wait_for_label("The clipboard holds no widget")
    assert len(editor.settle()["steps"]) == 5


@pytest.mark.full
def test_assets_are_dropped_on_a_zoomed_page_of_another_shape(programs, desktop, game):
    (game / "art/textures/ui").mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (64, 32), "gold").save(game / "art/textures/ui/medal.png")
    editor = open_page(programs, desktop, game)
    editor.click("page-screen")
    editor.key("Down", "Down", "Down", "Return")
    _, _, width, height = editor.settle()["page"][0]["box"]
    assert width / height == pytest.approx(4 / 3, abs=0.01)

    corner = at(editor, "menu", 0, 0)
    before = find(editor, "menu")["box"]
    editor.click(corner, button=4)
    after = find(editor, "menu")["box"]
    assert after[2] == pytest.approx(1.2 * before[2], abs=2) and after[:2] == pytest.approx(before[:2], abs=2)

    editor.drag("buildings/tower", at(editor, "first", down=0.1))
    editor.wait_for_step("Add Model")
    editor.click("files-search")
    editor.type("medal")
    editor.click("files/art/textures/ui/medal.png")
    editor.drag("file|art/textures/ui/medal.png", at(editor, "second", down=0.1))
    editor.wait_for_step("Add Image")
    (menu,) = save(editor, game / PAGE)
    assert [child.tag for child in menu] == ["Model", "Button", "Image", "Button"]
    assert menu[0].get("template") == "buildings/tower"
    assert menu[2].attrib == {"picture": "medal.png", "width": "64", "height": "32"}


@pytest.mark.full
def test_a_dragged_colour_reaches_the_xml_which_completes(programs, desktop, game):
    editor = open_page(programs, desktop, game)
    editor.click("tree-first")
    editor.fill("widget-search", "fill")
    editor.click("widget-fill-swatch")
    editor.drag(("colour-chooser", 0.5, 0.6), ("colour-chooser", 0.8, 0.3))
    editor.key("Escape")
    editor.wait_for_label("picture lies over the fill")
    state = editor.settle()
    assert state["steps"] == ["Set Fill of Button"]
    colour = state["texts"]["widget-fill"]

    editor.click("show-text")
    editor.click(PAGE)
    editor.key("ctrl+Home", "End")
    for typed, offered in ("\n<Sl", "Slider"), (" anc", "anchor"), ("bottom_r", "bottom_right"):
        editor.type(typed)
        editor.wait(lambda state: offered in state["labels"], offered)
        editor.key("Return")
    editor.key("End")
    editor.type("/>")
    slider, menu = save(editor, game / PAGE)
    assert (slider.tag, slider.attrib) == ("Slider", {"anchor": "bottom_right"})
    assert menu[0].get("fill") == colour


@pytest.mark.full
def test_new_styles_and_every_control_is_named_and_fits_a_laptop(programs, laptop, game):
    faults = set()

    def inspect():
        state = editor.settle()
        faults.update(state["inaccessible"])
        for name in {"widget-search", "style-search"} & set(state["widgets"]):
            x, _, width, _ = state["widgets"][name]
            assert x + width <= 1366

    editor = open_page(programs, laptop, game)
    inspect()
    for kind in [name for name in editor.settle()["widgets"] if name.startswith("add-") and name != "add-Option"]:
        editor.click(kind)
        inspect()
        editor.key("ctrl+z")
    editor.click("tree-first")
    editor.click("widget-style-list")
    inspect()
    editor.key("Escape")
    editor.click(("inspector-sides", 0.8, 0.5))
    editor.bounds("style-name")
    inspect()

    editor.command("New Styles")
    laptop.wait_for_window("New Styles")
    editor.type("Loud\n")
    editor.wait_for_step("New Styles")
    editor.click("add-style")
    editor.wait_for_step("Add Style")
    inspect()
    assert [style.get("name") for style in save(editor, game / "gui/styles/loud.xml")] == ["loud_2", "style"]
    assert faults == set()


@pytest.mark.full
def test_a_new_page_answers_keys_and_follows_its_ids_and_spares_the_map(programs, desktop, game):
    write(game / "new.lua", 'editor.new_page("Shop", true) editor.save()')
    programs.kiln("script", game, game / "new.lua")
    replace(game / "mods/base/gui/modes/play.lua", 'push_mode("pause")', 'push_mode("shop")')
    replace(game / "mod.json", '"format"', '"gui": {"width": 32, "height": 24}, "format"')
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    editor.key("F5")
    view = GameInEditor(editor)
    view.wait_for_modes("play")
    editor.key("Escape")
    assert 20 < view.widget("close")["box"][3] < 80
    editor.key("Return")
    view.wait_for_modes("play")
    editor.key("F5")

    editor.click("view")
    editor.key("ctrl+a")
    editor.search("gui/pages/shop")
    editor.bounds("page-view")
    editor.click(at(editor, "close"))
    editor.key("h")
    editor.fill("widget-id", "leave")
    assert len(editor.wait_for_step("Set Id of Button")["steps"]) == 1
    assert save(editor, game / "gui/pages/shop.xml").get("focus") == "leave"


@pytest.mark.full
def test_a_double_click_reaches_the_text_past_a_search(programs, desktop, game):
    editor = open_page(programs, desktop, game)
    editor.click(at(editor, "second"))
    editor.click("widget-search")
    editor.type("opacity")
    editor.click(at(editor, "first"), times=2)
    editor.type("Bazaar\n")
    editor.wait(lambda state: state["dirty"], "the text to be set")
    (menu,) = save(editor, game / PAGE)
    assert menu[0].get("text") == "Bazaar"


@pytest.mark.full
def test_a_click_gets_through_where_the_divider_of_both_views_was(programs, desktop, game):
    editor = open_page(programs, desktop, game)
    editor.click("show-both")
    x, y, width, height = editor.bounds("page-view")
    editor.click("show-design")
    editor.settle()
    editor.click((x + width / 2, y + height + 2))
    editor.key("Delete")
    editor.wait(lambda state: state["steps"], "a widget to be selected and deleted")


@pytest.mark.full
def test_a_flaw_names_its_present_line_and_the_search_finds_translations(programs, desktop, game):
    write(game / "l10n/af.po", 'msgid "Quit"\nmsgstr "Verlaat"\n')
    editor = open_page(programs, desktop, game)
    editor.click(at(editor, "second"))
    editor.click("add-Include")
    editor.wait_for_label("Line 6: <Include> needs a page")
    editor.search("/af.po")
    editor.wait(lambda state: state["tab"] == "l10n/af.po", "the translation's tab")
