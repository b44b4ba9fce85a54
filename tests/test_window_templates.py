"""A template's tab in the real window: its form, preview, inheritance and table."""

from xml.etree import ElementTree

import pytest

from desktop import Desktop, Editor
from support import ISLAND, replace, write

KNIGHT = "simulation/templates/characters/knight.xml"
HOPLITE = "units/athen/infantry_spearman_e"


def open_template(programs, desktop, game, path):
    editor = Editor(desktop, programs.folder / "kiln", game, path)
    editor.settle()
    return editor


def find_value(editor, words):
    editor.fill("value-search", words)
    editor.settle()


def test_the_preview_follows_the_form_and_the_xml(programs, desktop, game):
    replace(game / KNIGHT, "<Attack>", "<!-- Kept. -->\n  <Attack>")
    editor = open_template(programs, desktop, game, KNIGHT)
    editor.click("scene-Attack")
    editor.wait_for_label(": 20 damage")
    find_value(editor, "attack damage")
    editor.fill("Attack/Damage", "35")
    editor.wait_for_label(": 35 damage")

    editor.click("show-text")
    editor.click(KNIGHT)
    editor.key("ctrl+End", "Up")
    editor.type("<Wander/>")
    editor.click("show-design")
    find_value(editor, "wander")
    editor.bounds("remove-Wander")
    editor.save()
    text = (game / KNIGHT).read_text()
    assert "<!-- Kept. -->\n  <Attack>\n    <Damage>35</Damage>" in text and "<Wander/>" in text


@pytest.mark.full
def test_each_kind_of_value_has_its_editor(programs, desktop, game):
    replace(game / KNIGHT, "</Entity>", "<Light/></Entity>")
    editor = open_template(programs, desktop, game, KNIGHT)
    find_value(editor, "attack/range")
    editor.drag(("slide-Attack/Range", 0.2, 0.5), ("slide-Attack/Range", 0.8, 0.5))
    assert editor.settle()["steps"] == ["Change Attack/Range"]

    find_value(editor, "classes")
    first_place = editor.bounds("Identity/Classes")
    editor.click("Identity/Classes:Unit")
    editor.wait(lambda state: state["widgets"]["Identity/Classes"] != first_place, "room for the revert button")
    editor.fill("Identity/Classes", "Hero")
    editor.bounds("Identity/Classes:Hero")
    find_value(editor, "light col")
    editor.fill("Light/Color", "1 0.5 0")
    find_value(editor, "attack/missile")
    editor.click("Attack/Missile")
    editor.bounds("Attack/Missile-search")
    editor.type("arrow\n")
    editor.wait_for_step("Change Attack/Missile")
    find_value(editor, "footprint height")
    editor.fill("Footprint/Height", "*2")
    editor.wait_for_label("1.8 × 2 here")
    editor.save()

    values = programs.show(game, KNIGHT)["values"]
    assert float(values["Attack/Range"]) > 100 and values["Attack/Missile"] == "props/arrow"
    assert (values["Light/Color/@g"], values["Footprint/Height"]) == ("0.5", "3.6")
    assert ElementTree.parse(game / KNIGHT).find("Identity/Classes").text == "-Unit Hero"

    editor.click("note-Footprint/Height")
    editor.click("origin-simulation/templates/template_unit.xml")
    editor.wait(lambda state: state["tab"] == "simulation/templates/template_unit.xml", "the ancestor's tab")


@pytest.mark.full
def test_a_scripts_colour_has_a_chooser_and_a_removed_component_comes_back(programs, desktop, game):
    script = 'kiln.component { name = "Banner", fields = { { key = "Cloth", type = "colour" } } }'
    write(game / "simulation/components/Banner.lua", script)
    replace(game / KNIGHT, "</Entity>", "<Banner/></Entity>")
    editor = open_template(programs, desktop, game, KNIGHT)
    find_value(editor, "banner")
    editor.bounds("pick-Banner/Cloth")
    editor.fill("Banner/Cloth", "red")
    editor.wait_for_label("is not red, green and blue")
    editor.fill("Banner/Cloth", "1 0.5 0")
    find_value(editor, "vision")
    editor.click("remove-Vision")
    editor.click("revert-Vision")
    editor.bounds("Vision/Range")
    editor.save()
    text = (game / KNIGHT).read_text()
    assert "<Cloth>1 0.5 0</Cloth>" in text and "disable" not in text


@pytest.mark.full
def test_a_search_shows_its_first_match(programs, desktop, game):
    editor = open_template(programs, desktop, game, KNIGHT)
    find_value(editor, "a")
    top = editor.bounds("Identity")[1]
    editor.move(("Identity", 0.02, 0.5))
    desktop.xdotool("click", "--repeat", 5, 5)
    editor.wait(lambda state: state["widgets"]["Identity"][1] < top, "the form to scroll")
    editor.settle()
    find_value(editor, "e")
    assert editor.bounds("Identity")[1] == top


@pytest.mark.full
def test_actions_are_buttons(programs, desktop, game):
    replace(
        game / "mods/base/simulation/components/Health.lua",
        "  local armour =",
        '  print("hurt by", amount)\n  local armour =',
    )
    editor = open_template(programs, desktop, game, KNIGHT)
    editor.click("call-Hurt")
    editor.fill("argument-Amount", "12")
    editor.wait_for_label("hurt by\t12")
    editor.click("call-Kill")
    editor.wait_for_label("hurt by\t188")


@pytest.mark.full
def test_a_placed_entitys_value_goes_to_its_template(programs, desktop, game):
    editor = open_template(programs, desktop, game, ISLAND)
    editor.search("@hero")
    editor.click("@placement")
    editor.fill("ClickToWalk/Speed", "7")
    editor.click("apply-ClickToWalk/Speed")
    editor.wait_for_step("Apply ClickToWalk/Speed to the Template")
    editor.click("open-template")
    assert editor.wait(lambda state: state["tab"] != ISLAND)["tab"] == "simulation/templates/characters/hero.xml"
    editor.save()
    assert programs.show(game, "simulation/templates/characters/hero.xml")["values"]["ClickToWalk/Speed"] == "7"
    assert "<Speed>" not in (game / ISLAND).read_text()


@pytest.mark.full
def test_0ad_is_patched_derived_and_balanced(programs, tmp_path, mod_of_0ad):
    (tmp_path / "home").mkdir()
    laptop = Desktop(tmp_path / "home", 1366, 768)
    try:
        balance_hoplites(open_template(programs, laptop, mod_of_0ad, f"simulation/templates/{HOPLITE}.xml"))
    finally:
        laptop.screenshot().save(tmp_path / "last-screen.png")
        laptop.close()

    def get_values(name):
        return programs.show(mod_of_0ad, f"simulation/templates/{name}.xml")["values"]

    assert [get_values(f"units/athen/infantry_spearman_{rank}")["Health/Max"] for rank in "bae"] == ["110"] * 3
    assert get_values("units/brit/infantry_spearman_b")["Health/Max"] == "100"
    assert get_values(HOPLITE)["Attack/Melee/Damage/Fire"] == "2"
    assert "Attack/Melee/Damage/Fire" not in get_values("units/athen/guard")
    assert [path.name for path in (mod_of_0ad / "simulation/templates").rglob("*.xml")] == ["guard.xml"]


def balance_hoplites(editor):
    find_value(editor, "attack/melee/damage")
    editor.click("add-value-Attack/Melee/Damage")
    editor.bounds("value-name")
    editor.type("Fire\n2\n")
    editor.wait_for_step("Add Attack/Melee/Damage/Fire")

    find_value(editor, "health/max")
    editor.click("note-Health/Max")
    editor.click("compare-Health/Max")
    editor.settle()
    editor.fill("sheet-search", "athen/infantry")
    editor.click(("sheet", 0.27, 0.25))
    editor.key("ctrl+a")
    editor.type("*1.1\n")
    editor.wait_for_step("Change 3 Values")

    editor.click("derive")
    editor.bounds("derived-name")
    editor.type("guard\n")
    editor.wait_for_step("Derive Template Guard")
    editor.click("template-inheritance")
    editor.click("template-parent")
    editor.bounds("template-parent-search")
    editor.type("athen/infantry_spearman_b\n")
    editor.wait_for_step("Change Parent Template")
    editor.save()
    editor.click("kin-template_unit")
    editor.wait(lambda state: state["tab"] == "simulation/templates/template_unit.xml", "the ancestor's tab")


@pytest.mark.full
def test_a_components_very_name_wins_over_those_that_mention_it(programs, desktop, game):
    editor = open_template(programs, desktop, game, KNIGHT)
    editor.click("add-component")
    editor.bounds("component-search")
    editor.type("usable\n")
    editor.wait_for_step("Add Usable")
