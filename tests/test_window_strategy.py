"""Hearthhold's HUD, played with a real pointer and keys."""

import json
import math

import pytest

from arena import MAP, Arena, entity
from playing import Player
from support import write

WIDTH, HEIGHT = 800, 450
TOWN = [
    entity(10, "structures/town_hall", 50, 50, player=1),
    *(entity(11 + i, "units/worker", 58 + 1.5 * i, 46, "<Builder><Speed>20</Speed></Builder>", player=1) for i in range(2)),
    entity(20, "nature/gold_mine", 64, 52),
]


class Match(Player):
    """Places are on the ground, which is level."""

    def locate(self, x, z, y=0):
        east, up, north, _, pitch = self.wait(lambda state: state.get("tick", 0) > 5)["camera"]
        depth = (z - north) * math.cos(pitch) - (y - up) * math.sin(pitch)
        above = (z - north) * math.sin(pitch) + (y - up) * math.cos(pitch)
        scale = HEIGHT / 2 / math.tan(math.radians(22.5)) / depth
        return WIDTH / 2 + (x - east) * scale, HEIGHT / 2 - above * scale

    def drag(self, corner, opposite):
        self.move(*corner)
        self.desktop.xdotool("mousedown", 1)
        self.move(*opposite)
        self.desktop.xdotool("mouseup", 1)


@pytest.fixture
def hearthhold(programs, tmp_path):
    programs.kiln("new", tmp_path / "game", "--template", "strategy")
    return tmp_path / "game"


@pytest.fixture
def start(programs, hearthhold, desktop):
    def start_match(*entities):
        Arena(programs, hearthhold).write_map(entities)
        return Match(desktop, programs, hearthhold, "--map", MAP, size=f"{WIDTH}x{HEIGHT}")

    return start_match


def test_workers_are_boxed_grouped_and_told_to_build(start):
    match = start(*TOWN)
    match.widget("idle_count", text="2")
    match.drag(match.locate(62, 49), (40, HEIGHT - 40))  # It ends over the minimap.
    match.widget("many")
    match.key("ctrl+3", "q")
    match.click_at(*match.locate(60, 42))
    match.widget("wood", text="140")
    match.wait_for_text("House is ready")
    match.widget("population", text="2 / 16")
    match.widget("size", text="×2")


@pytest.mark.full
def test_a_unit_is_trained_cancelled_and_refused(start):
    match = start(*TOWN)
    match.click_at(*match.locate(50, 50, 3))
    match.widget("name", text="Town Hall")
    match.key(*"qqqqq")
    match.wait_for_text("Not enough gold")
    x, y, _, height = match.widget("queue")["box"]
    match.click_at(x + 1.5 * height, y + height / 2)
    match.widget("gold", text="50")

    match.click("next_idle_worker")
    match.widget("name", text="Worker")
    match.key("q")
    match.click_at(*match.locate(52, 48))
    match.wait_for_text("That needs clear")
    match.key("Escape", "Escape")
    match.wait_for_modes("play", "pause")


@pytest.mark.full
def test_an_attack_ends_in_victory_an_achievement_and_the_title(start):
    enemy = entity(30, "structures/barracks", 64, 54, "<Health><Max>10</Max></Health>", player=2)
    match = start(TOWN[0], enemy, entity(11, "units/worker", 58, 48, player=1))
    match.click_at(*match.locate(58, 48, 1))
    match.widget("name", text="Worker")
    match.click_at(*match.locate(64, 54, 2), button=3)
    match.widget("verdict", text="Victory")
    match.wait_for_text("Hearthholder")
    assert match.read()["music"].endswith("victory")
    match.click("leave")
    match.wait_for_modes("title")


@pytest.mark.full
def test_shift_trains_five_and_a_group_outlives_loading(start):
    match = start(*TOWN, entity(9, "logic/rules", components="<Rules><Gold>1000</Gold></Rules>"))
    match.click_at(*match.locate(50, 50, 3))
    match.widget("name", text="Town Hall")
    match.widget("armour", text="[icon=armour] 7 melee, 16 ranged")
    match.desktop.xdotool("keydown", "shift", "key", "q")
    match.widget("gold", text="750")
    match.desktop.xdotool("keyup", "shift")
    match.desktop.xdotool("keydown", "Right")
    match.wait(lambda state: state["camera"][0] > 56, "the camera to move")
    match.desktop.xdotool("keyup", "Right")
    match.key("ctrl+4", "F5")
    match.wait_for_text("Game saved")
    match.key("ctrl+2")
    match.widget("number", text="2")

    match.key("F9")
    match.wait(lambda state: [each["text"] for each in state["widgets"] if each.get("id") == "number"] == ["4"])
    match.key("4")
    match.widget("name", text="Town Hall")
    assert match.read()["camera"][0] > 55


@pytest.mark.full
def test_a_defeat_that_is_loaded_is_shown_again_and_counted_once(start):
    match = start(*TOWN, entity(30, "structures/barracks", 90, 90, player=2))
    match.click_at(*match.locate(50, 50, 3))
    match.widget("name", text="Town Hall")
    match.widget("hint")
    match.key("f")
    match.wait_for_text("Press again")
    match.key("f")
    match.widget("verdict", text="Defeat")
    match.widget("load", enabled=False)
    match.key("Escape")
    match.wait_for_modes("play")
    match.key("F5")
    match.wait_for_text("Game saved")

    match.key("F9")
    match.click("load")
    match.wait_for_modes("play", "outcome", "load")
    match.key("Escape", "Escape")
    assert "hint" not in [widget.get("id") for widget in match.wait_for_modes("play")["widgets"]]
    match.key("Escape")
    match.click("quit")
    match.wait_for_exit()
    assert json.loads((match.data / "statistics.json").read_text())["values"] == {"matches": 1}


@pytest.mark.full
def test_hints_follow_the_town_and_news_is_not_repeated(start):
    built = [entity(30, "structures/house", 40, 60, player=1), entity(31, "structures/barracks", 36, 46, player=1)]
    match = start(*TOWN, *built)
    match.drag(match.locate(62, 49), match.locate(56, 43))
    match.widget("many")
    match.click_at(*match.locate(64, 52, 1), button=3)
    match.click_at(*match.locate(50, 50, 3))
    match.widget("name", text="Town Hall")
    match.key("q")
    match.wait_for_text("Click the barracks")

    match.drag(match.locate(66, 55), match.locate(54, 43))
    match.widget("many")
    for x, room in [(60, 22), (55, 28)]:
        match.key("q")
        match.click_at(*match.locate(x, 42))
        match.widget("population", text=f"3 / {room}")
    assert [widget.get("text") for widget in match.read()["widgets"]].count("House is ready") == 1


@pytest.mark.full
def test_a_random_match_is_set_up_from_the_title_in_german(programs, hearthhold, desktop, tmp_path):
    write(tmp_path / "home/.config/kiln/games/game/settings.json", '{"version": 1, "values": {"language": "de"}}')
    player = Player(desktop, programs, hearthhold)
    player.wait_for_text("Hüte deinen Herd")
    player.click("new_game")
    x, y, width, height = player.wait_for_widget(lambda widget: widget.get("text") == "Wildwald", "the random map")["box"]
    player.click_at(x + width / 2, y + height / 2)
    player.widget("shuffle")
    player.click("start")
    assert player.wait_for_modes("play")["map"] == "maps/random/wildwood.lua"
    player.widget("population", text="5 / 10")
    player.wait_for_text("Zieh einen Rahmen")
