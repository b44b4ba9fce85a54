"""Sculpting, painting and the list of layers, in the real window."""

from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from desktop import Editor
from support import ISLAND, changed_share, read_tree

LAWN = ("view", 0.3, 0.76)


@pytest.fixture
def editor(programs, game, desktop):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    return editor


def test_the_layer_list(editor, game):
    editor.key("r")
    editor.click("layer/dirt")
    editor.key("alt+Page_Up")
    editor.wait_for_step("Raise Layer dirt")
    editor.click("layer/rock/eye")
    editor.wait_for_step("Hide Layer rock")
    editor.click("layer/sand")
    editor.click("swap-layer")
    editor.click("grounds/snow")
    editor.wait_for_step("Swap sand for snow")
    editor.click("ground|sand")
    editor.wait_for_label("Sand gets a layer when you paint with it")
    editor.click("layer/meadow")
    editor.click("delete-layer")
    editor.wait_for_step("Delete Layer meadow")
    editor.click("add-layer")
    editor.click("new-grounds/sand")
    editor.wait_for_step("Add Layer sand")
    editor.save()
    layers = ElementTree.parse(game / ISLAND).find("Terrain")
    assert [layer.get("type") for layer in layers] == ["grass", "cobbles", "dirt", "rock", "snow", "sand"]
    assert [layer.get("id") for layer in layers if layer.get("hidden")] == ["rock"]


@pytest.mark.full
def test_dragging_a_layer_and_seeing_its_alpha_map(editor):
    editor.key("r")
    editor.drag("layer/meadow", "layer/sand")
    editor.wait_for_step("Raise Layer meadow")
    assert editor.bounds("layer/meadow")[1] < editor.bounds("layer/sand")[1]

    editor.click("layer/dirt")
    plain = editor.picture()
    editor.key("backslash")
    alpha = np.asarray(editor.picture())
    assert (alpha.max(axis=2) < 90).mean() > 0.3 and (alpha.min(axis=2) > 200).mean() > 0.02
    editor.key("backslash")
    assert changed_share(plain, editor.picture()) == 0


@pytest.mark.full
def test_every_mode_is_one_step_and_undoes(editor, game):
    files, before = read_tree(game), editor.picture()
    steps = ["Raise Ground", "Lower Ground", "Smooth Ground", "Flatten Ground", "Lay Ramp", "Roughen Ground"]
    steps += ["Terrace Ground", "Stamp Ground", "Cut Hole"]
    editor.key("e")
    for digit, step in enumerate(steps, 1):
        editor.key(str(digit))
        editor.drag(LAWN, ("view", 0.4, 0.7))
        editor.wait_for_step(step)
    assert editor.settle()["steps"] == steps and changed_share(before, editor.picture()) > 0.1

    editor.key(*["ctrl+z"] * len(steps), "q")
    assert changed_share(before, editor.picture()) == 0
    editor.save()
    assert read_tree(game) == files


@pytest.mark.full
def test_a_mask_shows_what_it_protects(editor, game):
    editor.key("r")
    editor.click("ground|snow")
    editor.click("option-slope_mask")
    editor.bounds("option-min_slope")
    editor.move(LAWN)
    editor.wait_for_label("The masks protect")
    editor.key("3")
    editor.click(LAWN)
    editor.wait_for_step("Fill with snow")

    editor.click("option-slope_mask")
    editor.wait(lambda state: "option-min_slope" not in state["widgets"], "the mask to go off")
    editor.save()
    (page,) = (game / "maps/island.terrain").glob("snow*")
    assert 0.01 < (np.asarray(Image.open(page)) > 127).mean() < 0.3


@pytest.mark.full
def test_the_first_stroke_paints_and_the_wheel_leaves_the_sliders_alone(editor):
    editor.key("r")
    editor.click(LAWN)
    editor.wait_for_step("Paint sand")

    x, y, width, height = editor.bounds("option-radius")
    number = (x + 4, y + 4, x + width - 4, y + height - 4)
    before = editor.desktop.screenshot().crop(number)
    editor.click((x - 60, y + height / 2), button=4, times=3)
    editor.settle()
    assert changed_share(before, editor.desktop.screenshot().crop(number)) == 0


@pytest.mark.full
def test_the_keys_go_on_from_the_chosen_layer(editor):
    editor.key("r")
    editor.click("layer/dirt")
    editor.key("alt+Page_Up", "alt+Page_Up", "Down", "Delete", "Down", "space")
    steps = editor.wait_for_step("Hide Layer meadow")["steps"]
    assert steps[2:] == ["Delete Layer rock", "Hide Layer meadow"]
