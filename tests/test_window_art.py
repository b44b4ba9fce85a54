"""The designers of actors and other art, in the real window."""

from xml.etree import ElementTree

import pytest
from desktop import Desktop, Editor, wait_for
from support import changed_share, reference, replace, write

HERO = "art/actors/hero.xml"


def open_file(programs, desktop, project, path):
    editor = Editor(desktop, programs.folder / "kiln", project, path)
    editor.bounds("art-form")
    editor.settle()
    return editor


def show(editor, path):
    editor.search(path)
    editor.wait(lambda state: state["tab"] == path, f"the tab of {path}")
    return editor.settle()


def save(editor, path):
    editor.key("ctrl+s")
    editor.wait(lambda state: not state["dirty"], "saving")
    return ElementTree.parse(path).getroot()


def look(editor):
    x, y, width, height = editor.bounds("preview")
    return editor.desktop.screenshot().crop((x, y + 50, x + width, y + height - 40))


def wait_for_change(editor, before, share=0.01):
    wait_for(lambda: changed_share(before, look(editor)) > share, "the preview to change")


def test_variants_and_props_are_edited_one_step_at_a_time(programs, desktop, game):
    replace(game / HERO, "<mesh>", "<!-- Kept. --><odd/><mesh>")
    editor = open_file(programs, desktop, game, HERO)
    editor.click("play-animation")
    editor.click("duplicate-variant")
    editor.wait_for_label("50%")
    editor.drag(("art-frequency-slider", 0.15, 0.5), ("art-frequency-slider", 1, 0.5))
    editor.wait_for_label("95%")
    editor.drag("buildings/tower", ("preview", 0.5, 0.1))
    state = editor.wait_for_step("Attach tower to hat")
    assert state["steps"] == ["Duplicate Variant", "Set Frequency of hero", "Attach tower to hat"]

    first, second = save(editor, game / HERO).find("group")
    assert (first.get("frequency"), second.get("frequency")) == ("1", "20")
    assert first.find("props") is None and second.find("props/prop").attrib == {"actor": "tower.xml", "attachpoint": "hat"}
    assert (game / HERO).read_text().count("<!-- Kept. --><odd/>") == 2


@pytest.mark.full
def test_the_knight_gets_an_event_and_a_prop_without_dragging(programs, desktop, game):
    programs.run(programs.folder / "kiln", "import", game, reference("samples/kaykit/characters/Knight.glb"))
    path = "art/actors/knight.xml"
    editor = open_file(programs, desktop, game, path)
    editor.click("animation-choice")
    editor.type("1h_melee_attack_chop\n")
    editor.settle()
    editor.click(("scrubber", 0.1, 0.7))
    editor.settle()
    early = look(editor)
    editor.click(("scrubber", 0.5, 0.7))
    wait_for_change(editor, early)
    editor.click("add-event")
    editor.wait_for_step("Add Event")
    editor.drag(("scrubber", 0.5, 0.25), ("scrubber", 1, 0.25))
    editor.wait_for_step("Move Event")

    editor.click(("art-form", 0.1, 0.5), button=4, times=30)
    editor.click("art-props-add")
    editor.wait_for_step("Add Prop")
    editor.click("art-prop-point-list")
    editor.type("knight_head\n")
    editor.click("art-prop-actor")
    editor.type("crystal\n")
    assert editor.wait_for_step("Set Actor of knight")["steps"].count("Move Event") == 1

    actor = save(editor, game / path)
    assert actor.find(".//animation[@name='1h_melee_attack_chop']/event").get("at") == "1"
    assert actor.find(".//prop[@actor='crystal.xml']").get("attachpoint") == "Knight_Head"


@pytest.mark.full
def test_a_drag_shows_at_once_and_escape_takes_it_back(programs, desktop, game):
    editor = open_file(programs, desktop, game, "art/terrains/cobbles.xml")
    before = look(editor)
    editor.drag("art-size-slider", ("art-size-slider", 1, 0.5), release=False)
    wait_for_change(editor, before, 0.2)
    editor.key("Escape")
    editor.desktop.xdotool("mouseup", 1)
    state = editor.settle()
    assert state["steps"] == [] and not state["dirty"]
    wait_for(lambda: changed_share(before, look(editor)) < 0.01, "the preview to go back")

    # What is typed is saved without Enter.
    editor.click("art-angle")
    editor.key("ctrl+a")
    editor.type("33")
    editor.key("ctrl+s")
    editor.wait_for_step("Set Angle of cobbles")
    assert save(editor, game / "art/terrains/cobbles.xml").find("props").get("angle") == "33"


@pytest.mark.full
def test_the_map_follows_its_art(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    before = editor.picture()
    show(editor, "art/terrains/grass.xml")
    editor.click("art-texture")
    editor.type("snow\n")
    editor.wait_for_step("Set Texture of grass")
    show(editor, "maps/island.xml")
    assert changed_share(before, editor.picture()) > 0.1
    editor.key("ctrl+z")
    assert changed_share(before, editor.picture()) < 0.01


@pytest.mark.full
def test_keys_edit_the_variants_and_spare_the_map_behind(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    editor.click("view")
    editor.key("ctrl+a")
    show(editor, "art/actors/well.xml")
    editor.key("Delete", "ctrl+d")
    editor.click("variant-1-1")
    editor.key("ctrl+d", "ctrl+d", "alt+Up", "Delete")
    steps = editor.wait_for_step("Remove Variant")["steps"]
    assert steps == ["Duplicate Variant", "Duplicate Variant", "Move Variant Up", "Remove Variant"]
    assert [each.get("name") for each in save(editor, game / "art/actors/well.xml").find("group")] == [
        "variant-1",
        "variant-2",
    ]


@pytest.mark.full
def test_a_broken_file_says_why_and_leads_to_its_text(programs, desktop, game):
    write(game / "art/particles/broken.xml", '<particles>\n  <constant name="size" value="2">\n</particles>\n')
    editor = Editor(desktop, programs.folder / "kiln", game, "art/particles/broken.xml")
    editor.wait_for_label("Line 3")
    editor.click("show-fault")
    editor.key("Up", "End", "Left")
    editor.type("/")
    editor.click("show-design")
    editor.drag("art-opacity-curve", ("art-opacity-curve", 0.7, 0))
    state = editor.wait_for_step("Set Opacity over life of broken")
    assert len(state["steps"]) == 2

    particles = save(editor, game / "art/particles/broken.xml")
    assert particles.find("constant").get("value") == "2"
    assert [key.get("value") for key in particles.find("curve")] == ["0", "0.833", "1", "0"]


@pytest.mark.full
def test_a_mod_of_0ad_copies_what_it_changes(programs, desktop, mod_of_0ad):
    path = "art/actors/units/athenians/infantry_spearman_e.xml"
    editor = open_file(programs, desktop, mod_of_0ad, path)
    editor.wait_for_label("A change makes a copy")
    editor.click("show-seeds")
    editor.wait_for_label("12 looks in 12 seeds")
    editor.click("preview")
    editor.fill("variant-search", "corinthian_03")
    editor.click("variant-3-3")
    editor.click("remove-variant")
    editor.wait_for_step("Remove Variant")
    helmets = [variant.get("name") for variant in save(editor, mod_of_0ad / path).findall("group")[2]]
    assert len(helmets) == 9 and "Helmet-Corinthian_03" not in helmets

    editor.click("open-animation-file")
    editor.wait(lambda state: state["tab"] == "art/variants/biped/base_hoplite.xml", "the variant file")
    editor.wait_for_label("46 bones")


@pytest.mark.full
def test_every_designer_fits_a_laptop_has_names_and_closes(programs, tmp_path, game):
    (tmp_path / "home").mkdir(exist_ok=True)
    laptop = Desktop(tmp_path / "home", 1366, 768)
    laptop.env["GTK_A11Y"] = "test"
    try:
        editor = Editor(laptop, programs.folder / "kiln", game)
        editor.settle()
        for path, button in [
            (HERO, "art-name"),
            ("art/materials/glass.xml", "art-two-sided"),
            ("art/terrains/rock.xml", "art-grass-toggle"),
            ("art/particles/fire.xml", "restart-particles"),
            ("art/sprites/walker.xml", "art-columns"),
            ("audio/footstep.xml", "play-group"),
        ]:
            show(editor, path)
            editor.click(button)
            state = editor.settle()
            x, _, width, _ = state["widgets"]["art-form"]
            assert x + width <= 1366 and state["inaccessible"] == [], path
            save(editor, game / path)
            editor.key("ctrl+w")
            editor.wait(lambda state: path not in state["tabs"], "the tab to close")
        assert "USE_TWO_SIDES" in (game / "art/materials/glass.xml").read_text()
        editor.quit()
    finally:
        laptop.close()
