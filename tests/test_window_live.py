"""Changing a game while it runs, debugging it, and following other programs' edits, in the real window."""

import os
import wave

import numpy as np
import pytest
from desktop import Editor, wait_for
from PIL import Image
from support import ISLAND, changed_share, pixels, read_entities, read_tree, replace, write

SCRIPT = "simulation/components/Counter.lua"
TEMPLATE = "simulation/templates/counter.xml"
FIELDS = '{ { key = "Step", type = "number", default = 1 }, { key = "Tint", type = "colour", default = "1 0.5 0" } }'
COUNTER = """local Counter = kiln.component { name = "Counter", fields = FIELDS }

function Counter:init()
  self.count = 0
end

function Counter:tick()
  local total = self.count + self.Step
  self.count = total
end
""".replace("FIELDS", FIELDS)
FOLLOWED_HERO = ("view", 0.5, 0.48)


@pytest.fixture
def editor(programs, desktop, game):
    write(game / SCRIPT, COUNTER)
    replace(game / "simulation/templates/characters/hero.xml", "<Ownership/>", "<Ownership/><Agent/>")
    write(game / TEMPLATE, '<Entity parent="props/barrel">\n  <Counter/>\n</Entity>\n')
    replace(
        game / ISLAND,
        "</Entities>",
        '<Entity uid="901" name="Abacus"><Template>counter</Template><Position x="60" z="50"/></Entity>\n</Entities>',
    )
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    return editor


def step(editor, key, tick):
    editor.key(key)
    editor.wait_for_label(f"Paused at tick {tick} ")
    return editor.settle()


def wait_for_text(editor, name, text):
    editor.wait(lambda state: state["texts"].get(name) == text, f"{text!r} in {name}")


def watch_counter(editor):
    step(editor, "shift+F7", 100)
    editor.fill("live-search", "abacus")
    wait_for_text(editor, "Counter/count", "100")


def test_play_is_changed_and_rewound_and_only_chosen_changes_stay(editor, game):
    """Pitfall 15."""
    stored = read_tree(game)
    editor.fill("scene-search", "abacus")
    editor.fill("@placement/X", "61")
    editor.wait_for_step("Change X")
    step(editor, "shift+F7", 100)
    wait_for_text(editor, "@placement/X", "61")

    editor.fill("@placement/Facing", "10")
    editor.click(("timeline", 0.5, 0.5))
    tick = editor.wait(lambda state: state["tick"] < 100 and state["settled"], "the jump")["tick"]
    wait_for_text(editor, "Counter/count", str(tick))
    editor.fill("Counter/Step", "10")
    editor.fill("@placement/X", "63")
    editor.fill("@placement/Z", "52")
    editor.fill("Counter/count", "1000")
    step(editor, "F7", tick + 1)
    wait_for_text(editor, "Counter/count", "1010")

    editor.key("F5")
    state = editor.wait(lambda state: "keep-Counter/Step" in state["widgets"], "the offer to keep changes")
    offered = {name for name in state["widgets"] if name.startswith("keep-")}
    assert offered == {"keep-Counter/Step", "keep-@placement/X", "keep-@placement/Z"}
    editor.desktop.wait_for_window("")
    editor.click_in_dialog("keep-@placement/Z")
    editor.key("alt+k")
    assert editor.wait_for_step("Keep Changes from Play")["steps"] == ["Change X", "Keep Changes from Play"]
    assert read_tree(game) == stored

    editor.key("ctrl+s")
    editor.wait(lambda state: not state["dirty"], "saving")
    kept = read_entities(game / ISLAND)[901]
    assert kept.findtext("Components/Counter/Step") == "10"
    assert (kept.find("Position").get("x"), kept.find("Position").get("z")) == ("63", "50")


@pytest.mark.slow
def test_a_map_closes_in_play_while_a_value_is_half_typed(editor):
    watch_counter(editor)
    editor.click("Counter/Step")
    editor.type("7")
    editor.key("ctrl+w")
    editor.wait(lambda state: not state["tabs"] and not state["playing"], "the map to close")
    assert not editor.settle()["dirty"]


@pytest.mark.full
def test_a_colour_has_its_chooser_in_play(editor):
    watch_counter(editor)
    editor.bounds("pick-Counter/Tint")
    editor.fill("Counter/Tint", "0 0.250 1")
    step(editor, "F7", 101)
    assert [float(word) for word in editor.read()["texts"]["Counter/Tint"].split()] == [0, 0.25, 1]


@pytest.mark.full
def test_files_saved_here_or_elsewhere_reach_the_running_game(editor, game):
    watch_counter(editor)
    replace(game / TEMPLATE, "<Counter/>", "<Counter><Step>5</Step></Counter>")
    wait_for_text(editor, "Counter/Step", "5")
    step(editor, "F7", 101)
    wait_for_text(editor, "Counter/count", "105")

    replace(game / SCRIPT, "self.count + self.Step", "self.count + + self.Step")
    editor.wait_for_label("keeps its last good version")
    step(editor, "F7", 102)
    wait_for_text(editor, "Counter/count", "110")

    editor.click("page-console")
    assert f"{SCRIPT}:8: unexpected symbol" in editor.settle()["texts"]["console-output"]
    x, y, _, _ = editor.bounds("console-output")
    editor.click((x + 80, y + 30))
    editor.wait(lambda state: state["tab"] == SCRIPT, "the script's tab")
    editor.wait_for_label("Line 8: unexpected symbol")
    editor.key("shift+End")
    editor.type("  local total = self.count - 100")
    editor.wait_for_step("Edit Counter.lua")
    step(editor, "F7", 103)
    wait_for_text(editor, "Counter/count", "115")
    editor.key("ctrl+s")
    editor.wait(lambda state: not state["dirty"], "saving")
    step(editor, "F7", 104)
    wait_for_text(editor, "Counter/count", "15")


@pytest.mark.full
def test_changed_art_shows_in_a_paused_game(editor, game):
    watch_counter(editor)
    before = pixels(editor.picture())
    texture = next(path for path in (game / "art/textures").rglob("grass.png"))
    Image.new("RGB", (8, 8), (200, 30, 30)).save(texture)
    editor.wait(lambda state: changed_share(before, pixels(editor.picture())) > 0.05, "the new texture")

    before = pixels(editor.picture())
    write(game / "art/actors/cottage.xml", (game / "art/actors/barrel.xml").read_text())
    editor.wait(lambda state: changed_share(before, pixels(editor.picture())) > 0.005, "the new actor")
    assert editor.settle()["texts"]["Counter/count"] == "100"


@pytest.mark.full
def test_a_breakpoint_stops_the_script_and_shows_its_locals(editor):
    editor.search("/Counter.lua")
    editor.click(SCRIPT)
    editor.key("ctrl+Home", *["Down"] * 7, "ctrl+F9", "F5")
    editor.wait_for_label("Stopped in a script after tick 0")
    assert editor.settle()["tab"] == SCRIPT and "total" not in editor.settle()["labels"]
    editor.key("F10")
    editor.wait(lambda state: "total" in state["labels"], "the local")
    editor.wait_for_label("Counter.lua:9")
    editor.key("F6")
    editor.wait_for_label("Stopped in a script after tick 1")
    editor.click("clear-breakpoints")
    editor.click("continue")
    editor.wait(lambda state: state["tick"] > 10, "the game to run on")
    editor.key("F5")
    editor.wait(lambda state: not state["playing"], "stopping")


@pytest.mark.full
def test_an_agent_is_picked_and_its_queues_and_the_profile_show(editor):
    step(editor, "F7", 1)
    editor.key("F4")
    editor.click(FOLLOWED_HERO)
    editor.wait_for_label("Task Queues")
    editor.key("F4")
    editor.click(("view", 0.3, 0.7))
    step(editor, "F7", 2)
    editor.wait(lambda state: any(label.startswith("Walk ") for label in state["labels"]), "the order")

    editor.click("page-profiler")
    step(editor, "shift+F7", 102)
    editor.wait(lambda state: {"Counter", "Messages", "Models and ground"} <= set(state["labels"]), "the profile")


@pytest.mark.full
def test_completion_and_search_in_a_script(editor):
    editor.search("/Counter.lua")
    editor.click(SCRIPT)
    editor.key("ctrl+End")
    editor.type("print(kiln.find_ne")
    editor.wait_for_label("find_nearest")
    editor.key("Return")
    editor.type("(qeury))")
    editor.wait_for_label("Line 11: “qeury” is neither a local")
    assert editor.settle()["texts"][SCRIPT].endswith("print(kiln.find_nearest(qeury))")

    editor.key("ctrl+shift+f")
    editor.type('name="abacus"')
    editor.wait_for_label("1 line")
    editor.key("Return")
    editor.wait(lambda state: state["tab"] == ISLAND and state["selected"] == 901, "the entity")


@pytest.mark.full
def test_typing_is_indented_and_escape_there_leaves_the_game_running(editor):
    watch_counter(editor)
    editor.fill("Counter/Step", "7")
    editor.search("/Counter.lua")
    editor.click(SCRIPT)
    editor.key("ctrl+End")
    editor.type("function Counter:mess")
    editor.wait_for_label("message")
    editor.key("Return")
    editor.type("\nif data then\nprint(name)\nend\nend")
    editor.key("Escape", "Escape")
    state = editor.wait_for_step("Edit Counter.lua")
    assert state["texts"][SCRIPT].endswith("Counter:message(name, data)\n  if data then\n    print(name)\n  end\nend")
    assert state["playing"]

    editor.key("ctrl+shift+w")
    editor.wait(lambda state: "keep-Counter/Step" in state["widgets"] and not state["active"], "the offer to keep changes")
    editor.key("Escape")
    editor.wait_for_label("offers them again")
    editor.command("Keep Changes from Play")
    editor.wait(lambda state: "keep-Counter/Step" in state["widgets"] and not state["active"], "the second offer")
    editor.key("alt+k")
    editor.wait_for_step("Change Counter/Step")


def rewrite(path, how, old, new):
    text = path.read_text().replace(old, new)
    target = path.with_name("incoming.tmp") if how == "renamed over" else path
    target.write_text(text)
    if how == "older":
        os.utime(target, (1e9, 1e9))
    target.rename(path)


@pytest.mark.full
def test_a_clean_map_reloads_and_an_edited_one_asks(editor, game):
    """Pitfall 14."""
    name = "Abacus"
    for number, how in enumerate(["in place", "renamed over", "older"]):
        rewrite(game / ISLAND, how, f'"{name}"', f'"Abacus{number}"')
        name = f"Abacus{number}"
        editor.wait(lambda state: f"row-{name}" in state["widgets"], f"the map that was changed {how}")
        assert not editor.settle()["dirty"]

    rewrite(game / ISLAND, "in place", "<Entities>", "<<<<<<< ours")
    editor.wait_for_label("it cannot be read now")
    rewrite(game / ISLAND, "in place", "<<<<<<< ours", "<Entities>")
    editor.wait(lambda state: "keep-mine" not in state["widgets"] and state["settled"], "the mended map")

    editor.fill("scene-search", name)
    editor.fill("@placement/X", "61")
    editor.wait_for_step("Change X")
    rewrite(game / ISLAND, "in place", f'"{name}"', '"Abacus2b"')
    editor.click("keep-mine")
    assert editor.settle()["dirty"] and "Abacus2b" in (game / ISLAND).read_text()
    rewrite(game / ISLAND, "in place", "Abacus2b", "Abacus2c")
    editor.click("reload-theirs")
    editor.wait(lambda state: "row-Abacus2c" in state["widgets"] and not state["dirty"], "their map")


def import_tone(programs, game, hertz):
    """Returns the Ogg file."""
    path = game.parent / f"tone{hertz}.wav"
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        file.writeframes((np.sin(np.arange(22050) * 2 * np.pi * hertz / 22050) * 30000).astype("<i2").tobytes())
    programs.kiln("import", game, path)
    return (game / f"audio/tone{hertz}.ogg").read_bytes()


@pytest.mark.full
def test_a_saved_sound_is_heard_in_the_running_game(programs, desktop, game, tmp_path):
    rate, heard = 44100, tmp_path / "heard.wav"
    low, high = (import_tone(programs, game, hertz) for hertz in (500, 1500))
    (game / "audio/surf.ogg").write_bytes(low)
    settings = f"[general]\nchannels=mono\nsample-type=int16\nfrequency={rate}\n[wave]\nfile={heard}\n"
    write(tmp_path / "alsoft.conf", settings)
    desktop.env.update(ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(tmp_path / "alsoft.conf"))

    def wait_to_hear(hertz):
        """In a quarter of a second that is recorded from now on."""
        start = heard.stat().st_size if heard.exists() else 0

        def is_loudest():
            data = heard.read_bytes() if heard.exists() else b""
            if len(data) < start + rate:
                return False
            spectrum = np.abs(np.fft.rfft(np.frombuffer(data[: len(data) // 2 * 2], "<i2")[-rate // 4 :]))
            return abs(spectrum.argmax() * 4 - hertz) <= 4

        wait_for(is_loudest, f"a tone of {hertz} Hz")

    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    editor.key("F5")
    wait_to_hear(500)
    (game / "audio/surf.ogg").write_bytes(high)
    wait_to_hear(1500)
    replace(game / "audio/surf.xml", "surf.ogg", "tone500.ogg")
    wait_to_hear(500)

    # A sound that loops goes on after the game has taken up a script and a template.
    write(game / SCRIPT, COUNTER)
    replace(game / "simulation/templates/characters/hero.xml", "<Ownership/>", "<Ownership/><Counter/>")
    editor.fill("live-search", "hero")
    wait_for_text(editor, "Counter/Step", "1")
    wait_to_hear(500)
