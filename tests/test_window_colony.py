"""Beacon Bay's HUD, played with a real pointer and keys."""

import pytest

from playing import Player
from support import replace

WIDTH, HEIGHT, SPAN = 960, 540, 22.5
HEARTH = 42.5, 29.5


class Colony(Player):
    """Places are in metres east and north of the hearth."""

    def locate(self, east, north):
        x, _, z, *_ = self.wait(lambda state: state.get("tick", 0) > 2)["camera"]
        scale = HEIGHT / SPAN
        return WIDTH / 2 + (HEARTH[0] + east - x) * scale, HEIGHT / 2 - (HEARTH[1] + north - z) * scale

    def drag(self, tool, corner, opposite):
        self.click(tool)
        self.widget("explanation")
        self.move(*self.locate(*corner))
        self.desktop.xdotool("mousedown", 1)
        self.move(*self.locate(*opposite))
        self.desktop.xdotool("mouseup", 1)


@pytest.fixture
def bay(programs, tmp_path):
    programs.kiln("new", tmp_path / "game", "--template", "colony")
    return tmp_path / "game"


@pytest.fixture
def start(programs, bay, desktop):
    return lambda *arguments: Colony(desktop, programs, bay, *arguments, size=f"{WIDTH}x{HEIGHT}")


@pytest.mark.slow
def test_plans_are_dragged_out_while_time_stands_still_and_a_colonist_shows_their_queues(start):
    colony = start("--seed", 0)
    colony.locate(0, 0)
    colony.key("space")
    colony.drag("stockpile", (-4, -2), (-2, -4))
    colony.wait_for_text("You mark the work")
    colony.drag("mine", (2, -2), (3, -3))
    colony.wait_for_text("There is no rock there")
    colony.drag("structure_1", (2, -2), (4, -4))
    colony.wait_for_text("/16")

    colony.key("Escape", "Tab", "Tab", "Tab", "Tab")
    colony.widget("name", text="Tilda")
    colony.key("space", "period")
    colony.wait_for_text("Build: Palisade\n")


@pytest.mark.full
def test_the_beacon_is_lit_and_the_rescue_is_announced(start, bay):
    replace(bay / "simulation/components/Beacon.lua", "default = 80", "default = 2")
    colony = start("--map", "maps/random/village.lua")
    colony.click("ignite")
    colony.widget("verdict", text="Rescued!")
    colony.click("leave")
    colony.wait_for_modes("title")
