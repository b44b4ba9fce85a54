"""The real window under Xvfb, with real pointer and key events."""

import json
import math
import os
import subprocess
import zipfile

import numpy as np
import pytest
from PIL import Image

from desktop import Editor, wait_for
from support import ISLAND, ZERO_AD, changed_share, placeholder_share, read_entities, read_tree, replace, write

LAWN = ("view", 0.3, 0.76)
HERO = ("view", 0.487, 0.553)


def check_camera(editor):
    start = editor.settle()["camera"]
    editor.drag(("view", 0.5, 0.5), ("view", 0.52, 0.5), button=3)
    orbited = editor.wait(lambda state: state["camera"][3] > start[3] + 0.1, "orbiting") and editor.settle()["camera"]
    editor.drag(("view", 0.52, 0.5), ("view", 0.5, 0.5), button=3)
    assert abs(editor.settle()["camera"][3] - start[3]) < 0.02 and math.dist(orbited[:3], start[:3]) > 3

    editor.drag(("view", 0.5, 0.6), ("view", 0.51, 0.6), button=2)
    panned = editor.settle()["camera"]
    assert panned[0] < start[0] - 0.2 and abs(panned[1] - start[1]) < 0.1

    editor.click(("view", 0.5, 0.5), button=4)
    assert editor.settle()["camera"][1] < panned[1] - 1
    editor.click(("view", 0.5, 0.5), button=5)


def shape_the_ground(editor):
    editor.click("tool-sculpt")
    bare = editor.picture()
    editor.move(("view", 0.7, 0.8))
    editor.settle()
    white = [(np.asarray(image) > 250).all(axis=2).sum() for image in (bare, editor.picture(moves_pointer=False))]
    assert white[1] > white[0] + 200, "the brush's ring is drawn"

    editor.drag(("view", 0.66, 0.82), ("view", 0.8, 0.8))
    editor.wait_for_step("Raise Ground")
    editor.click("sculpt-lower")
    editor.drag(("view", 0.1, 0.7), ("view", 0.14, 0.72))
    editor.wait_for_step("Lower Ground")
    editor.click("sculpt-smooth")
    editor.drag(("view", 0.66, 0.8), ("view", 0.72, 0.78))
    editor.wait_for_step("Smooth Ground")
    editor.click("sculpt-holes")
    editor.drag(("view", 0.1, 0.7), ("view", 0.12, 0.7))
    editor.wait_for_step("Cut Hole")

    editor.click("tool-paint")
    editor.click("ground|snow")
    editor.drag(("view", 0.68, 0.76), ("view", 0.78, 0.76))
    painted = editor.wait_for_step("Paint snow")["steps"]

    before = editor.picture()
    editor.drag(("view", 0.4, 0.6), ("view", 0.5, 0.6), release=False)
    editor.key("Escape")
    editor.desktop.xdotool("mouseup", 1)
    assert editor.settle()["steps"] == painted and changed_share(before, editor.picture()) == 0


def arrange_entities(editor):
    """Returns the id of the cottage that it adds."""
    editor.click("tool-select")
    editor.click("palette-search")
    editor.type("cott")
    editor.wait(lambda state: "buildings/gate" not in state["widgets"], "the palette to be filtered")
    x, y, width, _ = editor.bounds("buildings/cottage")
    editor.settle()
    red, green, _ = np.moveaxis(np.asarray(editor.desktop.screenshot().crop((x, y, x + width, y + 60)), dtype=int), 2, 0)
    assert (red > green + 60).mean() > 0.05, "the thumbnail shows the red roof"

    editor.drag("buildings/cottage", LAWN)
    cottage = editor.wait_for_step("Place Cottage")["selected"]
    editor.drag("buildings/cottage", ("view", 0.85, 0.55))
    editor.wait(lambda state: state["selected"] not in (0, cottage), "a second cottage")
    editor.key("Delete")
    assert editor.wait_for_step("Delete")["selected"] == 0

    editor.click(("view", 0.3, 0.7))
    editor.wait(lambda state: state["selected"] == cottage, "the cottage to be selected")
    editor.drag(("view", 0.3, 0.7), ("view", 0.25, 0.7))
    editor.wait_for_step("Move")
    editor.click("select-rotate")
    editor.drag(editor.find_handle("yaw"), ("view", 0.25, 0.55))
    editor.wait_for_step("Turn")
    return cottage


def change_components(editor):
    grounded = editor.picture()
    editor.fill("Position/Altitude", "1,5")
    editor.wait_for_step("Change Position/Altitude")
    lifted = editor.picture()
    assert changed_share(grounded, lifted) > 0.01

    editor.fill("Position/Altitude", "high")
    editor.wait_for_label("is not a number")

    editor.click("show-xml")
    editor.click("inspector.xml")
    editor.key("ctrl+End", "Up", "Home")
    editor.type("<VisualActor><Actor>windmill.xml</Actor></VisualActor>")
    editor.wait_for_step("Edit Entity XML")
    assert changed_share(lifted, editor.picture()) > 0.01

    editor.click("show-form")
    editor.click("add-component")
    editor.bounds("component-search")
    editor.type("spinner\n")
    editor.wait_for_step("Add Spinner")
    editor.fill("Spinner/Speed", "30")
    editor.wait_for_step("Change Spinner/Speed")


def undo_and_redo_everything(editor, untouched):
    editor.click("tool-paint")
    edited, steps = editor.picture(), editor.settle()["steps"]
    for count in reversed(range(len(steps))):
        editor.click("undo") if count % 2 else editor.key("ctrl+z")
        editor.wait(lambda state: state["steps"] == steps[:count], f"undoing {steps[count]}")
    assert not editor.settle()["dirty"] and changed_share(untouched, editor.picture()) == 0

    for count in range(len(steps)):
        editor.click("redo") if count % 2 else editor.key("ctrl+shift+z")
        editor.wait(lambda state: state["steps"] == steps[: count + 1], f"redoing {steps[count]}")
    assert changed_share(edited, editor.picture()) == 0


def check_saved_files(programs, project, before, cottage, old_heights):
    after = read_tree(project)
    changed = {path for path in after if after[path] != before.get(path)}
    snow = next(path for path in changed if "/snow-" in path)
    assert {ISLAND, "maps/island.terrain/height_0_0.png"} < changed and all(path.startswith("maps/") for path in changed)
    alpha = np.asarray(Image.open(project / snow))
    assert alpha.max() > 200 and len(np.unique(alpha)) > 50, "the paint has a soft edge"

    lift = np.asarray(Image.open(project / "maps/island.terrain/height_0_0.png"), dtype=int) - old_heights
    assert lift[:, 64:].max() > 100 and lift[:, :64].min() < -100, "raised in the east, lowered in the west"

    entity = read_entities(project / ISLAND)[cottage]
    assert entity.findtext("Template") == "buildings/cottage"
    assert 1 < float(entity.find("Orientation").get("y")) < 2.4
    assert entity.findtext("Components/Position/Altitude") == "1.5"
    assert entity.findtext("Components/VisualActor/Actor") == "windmill.xml"
    assert entity.findtext("Components/Spinner/Speed") == "30"
    assert programs.show(project, ISLAND)["entities"] == before[ISLAND].count(b"<Entity ") + 1


def play_and_stop(editor):
    """Returns the state hash after 1,000 ticks."""
    editor.key("Escape")
    still, camera = editor.picture(), editor.settle()["camera"]
    editor.click("play")
    started = editor.wait(lambda state: state["playing"] and state["tick"] > 0, "the game to start")["camera"]
    editor.click(("view", 0.8, 0.5))
    editor.wait(lambda state: state["camera"][0] > started[0] + 5, "the camera to follow the walking hero")
    editor.click("play")
    editor.wait(lambda state: not state["playing"], "the game to stop")
    assert editor.settle()["camera"] == camera and changed_share(still, editor.picture()) == 0

    for ticks in range(100, 1001, 100):
        editor.key("shift+F7")
        status = editor.wait_for_label(f"Paused at tick {ticks} ")
    editor.key("F5")
    editor.wait(lambda state: not state["playing"], "the game to stop")
    return status.split()[-1]


def play_standalone(programs, desktop, archive, scratch):
    config = scratch / "alsoft.conf"
    config.write_text(f"[general]\nchannels=stereo\nsample-type=int16\n[wave]\nfile={scratch / 'heard.wav'}\n")
    env = {**desktop.env, "ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(config)}
    with open(scratch / "frames", "w") as frames:
        player = desktop.start(
            [programs.folder / "kiln-player", archive, "--ticks", "1000000", "--trace-frames"], env, frames
        )
    window = desktop.wait_for_window("Loop Test")
    wait_for(lambda: (scratch / "frames").read_text().count("frame whole") > 2, "the player to draw")
    first = desktop.screenshot()
    desktop.xdotool("mousemove", "--window", window, 1000, 400, "click", 1)
    wait_for(lambda: changed_share(first, desktop.screenshot()) > 0.25, "the hero to walk")

    def hears_something():
        samples = (scratch / "heard.wav").read_bytes()[100:]
        return np.abs(np.frombuffer(samples[: len(samples) // 2 * 2], "<i2")).max(initial=0) > 1000

    wait_for(hears_something, "sound")

    desktop.xdotool("key", "alt+F4")
    assert player.wait() == 0
    assert json.loads((scratch / "frames").read_text().splitlines()[-1])["tick"] > 0
    libraries = subprocess.run(["ldd", programs.folder / "kiln-player"], capture_output=True, text=True).stdout
    assert "libSDL2" in libraries and "libopenal" in libraries and "libgtk" not in libraries


def test_the_whole_loop(programs, desktop, tmp_path):
    editor = Editor(desktop, programs.folder / "kiln")
    editor.click("project-name")
    editor.key("ctrl+a")
    editor.type("Loop Test")
    editor.click("create")
    editor.wait(lambda state: "camera" in state, "the map")
    project = tmp_path / "home/Kiln/Loop Test"
    created = read_tree(project)
    heights = np.asarray(Image.open(project / "maps/island.terrain/height_0_0.png"), dtype=int)

    check_camera(editor)
    untouched = editor.picture()
    assert placeholder_share(untouched) == 0 and np.asarray(untouched)[..., 1].mean() > 120
    shape_the_ground(editor)
    cottage = arrange_entities(editor)
    change_components(editor)
    undo_and_redo_everything(editor, untouched)

    editor_hash = play_and_stop(editor)
    assert read_tree(project) == created, "playing writes nothing"
    assert editor_hash != programs.play(project, 1000)["hash"], "the unsaved edits were played"
    editor.click("save")
    editor.wait(lambda state: not state["dirty"], "saving")
    check_saved_files(programs, project, created, cottage, heights)

    editor.quit()
    editor = Editor(desktop, programs.folder / "kiln")
    editor.click("recent-0")
    editor.wait(lambda state: "camera" in state, "the map")
    editor.settle()
    editor.click(("view", 0.24, 0.58))
    editor.wait(lambda state: state["selected"] == cottage, "the saved cottage")
    editor.bounds("Spinner/Speed")
    assert changed_share(untouched, editor.picture()) > 0.05

    editor.command("Pack")
    desktop.wait_for_window("Pack")
    desktop.xdotool("key", "Return")
    editor.wait_for_label("Packed")
    desktop.wait_for_window("Kiln")
    editor.quit()
    archive = tmp_path / "home/Kiln/loop_test.kiln"
    assert zipfile.ZipFile(archive).testzip() is None
    assert programs.play(archive, 1000)["hash"] == editor_hash
    play_standalone(programs, desktop, archive, tmp_path)


def test_a_new_lua_component_is_written_in_a_tab_and_played_unsaved(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    editor.click(HERO)
    editor.click("add-component")
    editor.click("new-component")
    editor.type("Twirl\n")
    editor.wait_for_step("Create Twirl")
    editor.bounds("Twirl/Speed")

    editor.click("simulation/components/Twirl.lua")
    editor.key("ctrl+End")
    editor.type("this is not Lua")
    editor.wait_for_label("Line 28:")
    editor.key("ctrl+z")
    editor.bounds("Twirl/Speed")
    editor.key("ctrl+End")
    editor.type('function Twirl:tick() error("dizzy") end')
    editor.key("F5")
    editor.wait_for_label("Problems (1)")
    editor.click("page-problems")
    assert "\n" not in editor.wait_for_label("simulation/components/Twirl.lua:28: dizzy")
    editor.wait_for_label("at simulation/components/Twirl.lua:28")
    editor.click(("problems-search", 0.3, 1.6))
    editor.bounds("simulation/components/Twirl.lua")
    assert not (game / "simulation/components").exists()


def test_broken_references_show_placeholders_and_survive_saving(programs, desktop, game):
    line = replace(game / ISLAND, "props/well", "props/missing")
    (game / "art/meshes/cottage.kmesh").write_bytes(b"KMSH")
    editor = Editor(desktop, programs.folder / "kiln", game)
    assert placeholder_share(editor.picture()) > 0.001
    editor.click("page-problems")
    editor.wait_for_label(f"{ISLAND}:{line}: simulation/templates/props/missing.xml: no such file")
    editor.wait_for_label("art/actors/cottage.xml:6: art/meshes/cottage.kmesh")

    editor.click(HERO)
    editor.key("period", "ctrl+s")
    editor.wait(lambda state: state["steps"] and not state["dirty"], "saving")
    assert "<Template>props/missing</Template>" in (game / ISLAND).read_text()


def test_a_failed_save_says_why_and_closing_asks(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    editor.click(HERO)
    editor.key("Delete")
    editor.wait_for_step("Delete")
    (game / ".kiln").write_text("in the way")
    before = read_tree(game)
    editor.key("ctrl+s")
    editor.wait_for_label("cannot write in this folder: Not a directory")
    assert editor.read()["dirty"] and read_tree(game) == before

    os.remove(game / ".kiln")
    editor.wait(lambda state: not state["active"], "the dialog")
    editor.key("Escape")
    editor.wait(lambda state: state["active"], "the dialog to close")
    editor.key("ctrl+shift+w")
    editor.wait(lambda state: "Save Changes?" in state["labels"] and not state["active"], "the question")
    editor.key("Return")
    editor.bounds("recent-0")
    assert "characters/hero" not in (game / ISLAND).read_text()


def test_saving_asks_before_overwriting_outside_changes(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    editor.click(HERO)
    editor.key("period", "ctrl+s")
    editor.wait(lambda state: state["steps"] and not state["dirty"], "saving")

    editor.key("period")
    editor.wait(lambda state: state["dirty"], "the second edit")
    replace(game / ISLAND, "<Height>0<", "<Height>1.5<")
    editor.key("ctrl+s")
    editor.wait(lambda state: "Overwrite Outside Changes?" in state["labels"] and not state["active"], "the question")
    assert "<Height>1.5<" in (game / ISLAND).read_text()
    editor.key("alt+o")
    editor.wait(lambda state: not state["dirty"], "saving")
    assert "<Height>0<" in (game / ISLAND).read_text()


def test_the_inspector_keeps_its_place_and_half_written_xml(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    editor.click(HERO)
    editor.click("Footsteps", button=5, times=2)
    place = editor.wait(lambda state: state["widgets"]["@placement"][1] < 100, "scrolling") and editor.bounds("Ambience")
    editor.click("Ambience")
    editor.wait(lambda state: "Ambience/Sound" not in state["widgets"], "folding")
    assert editor.bounds("Ambience") == place

    editor.click("show-xml")
    editor.click("inspector.xml")
    editor.type("<Unfinished")
    editor.wait_for_label("Not applied")
    editor.click(LAWN)
    editor.wait_for_label("Nothing Selected")
    editor.click(HERO)
    editor.wait_for_label("Not applied")
    assert not editor.settle()["dirty"]


def test_a_0ad_map_and_template_are_saved_into_the_mod(programs, desktop, mod_of_0ad):
    path = "maps/scenarios/arcadia.xml"
    editor = Editor(desktop, programs.folder / "kiln", mod_of_0ad)
    editor.click("files-search")
    editor.type("scenarios/arcadia.xml\n")
    editor.wait(lambda state: "camera" in state, "the map")
    editor.settle()
    editor.click("page-scene")
    editor.click("scene-search")
    editor.type("civil_centre\n")
    entity = editor.wait(lambda state: state["selected"], "a selection")["selected"]
    editor.fill("@placement/X", "300")
    editor.wait_for_step("Change X")
    editor.click("show-template")
    editor.click("Obstruction")
    editor.wait(lambda state: "Obstruction/Active" not in state["widgets"], "folding")
    editor.fill("Position/Altitude", "2")
    editor.wait_for_step("Change Position/Altitude")
    editor.key("ctrl+s")
    editor.wait(lambda state: not state["dirty"], "saving")

    name = read_entities(mod_of_0ad / path)[entity].findtext("Template")
    assert set(read_tree(mod_of_0ad)) - {".gitattributes", ".gitignore"} == {
        "mod.json",
        path,
        f"simulation/patches/mod/{name}.xml",
    }
    assert programs.show(mod_of_0ad, f"simulation/templates/{name}.xml")["values"]["Position/Altitude"] == "2"
    old, new = zipfile.ZipFile(ZERO_AD / "public.zip").read(path).split(b"\n"), (mod_of_0ad / path).read_bytes().split(b"\n")
    differing = [line for line, was in zip(new, old) if line != was]
    assert len(new) == len(old) and len(differing) == 1 and b'<Position x="300" z=' in differing[0]


@pytest.mark.full
def test_files_lists_shaders(programs, desktop, game):
    write(game / "art/shaders/banner.glsl", "// Plain.\n")
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.click("page-files")
    editor.click("files-search")
    editor.type("banner.glsl\n")
    editor.wait(lambda state: "art/shaders/banner.glsl" in str(state), "the shader's tab")
