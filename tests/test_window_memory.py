"""What the editor no longer shows, it lets go. The sanitizers hold on to freed memory, so these run without them."""

import pytest
from PIL import Image

from desktop import Editor, wait_for
from support import changed_share, write

pytestmark = pytest.mark.full


def test_closing_the_last_map_frees_its_memory_and_it_opens_as_before(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    picture, with_map = editor.picture(), editor.measure_megabytes()
    editor.key("ctrl+w")
    wait_for(lambda: editor.measure_megabytes() < 0.6 * with_map, f"much of {with_map} MiB to be freed")
    editor.search("maps/island.xml")
    editor.wait(lambda state: "view" in state["widgets"] and not state["loading"], "the map")
    assert changed_share(editor.picture(), picture) < 0.0005


def test_a_texture_saved_again_and_again_is_held_once(programs, desktop, game):
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    memory = []
    for colour in ["red", "blue"] * 12:
        before = editor.picture()
        Image.new("RGB", (1024, 1024), colour).save(game.parent / "grass.png")
        (game.parent / "grass.png").replace(game / "art/textures/terrain/grass.png")
        wait_for(lambda: changed_share(editor.picture(), before) > 0.02, f"{colour} grass")
        memory.append(editor.measure_megabytes())
    print("MiB after each save:", memory)

    # Each copy takes over 5 MiB, and these readings are 16 saves apart.
    assert min(memory[-4:]) - min(memory[4:8]) < 30, memory


def test_a_closed_script_is_let_go(programs, desktop, game):
    write(game / "notes/long.lua", f"-- {'words ' * 15}\n" * 20000)
    editor = Editor(desktop, programs.folder / "kiln", game)
    editor.settle()
    memory = []
    for _ in range(24):
        editor.search("notes/long.lua")
        editor.wait(lambda state: state["tab"] == "notes/long.lua" and state["settled"], "the script")
        editor.key("ctrl+w")
        editor.wait(lambda state: len(state["tabs"]) == 1 and state["settled"], "the tab to close")
        memory.append(editor.measure_megabytes())
    print("MiB after each closing:", memory)

    # The text alone takes nearly 2 MiB, and these readings are 16 openings apart.
    assert min(memory[-4:]) - min(memory[4:8]) < 25, memory
