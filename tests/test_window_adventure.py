"""Lanternfall's screens, played with keys alone and with a gamepad alone."""

import math

import pytest

from arena import MAP, Arena, entity, wall
from desktop import wait_for
from playing import Pad, Player
from support import pixels

WREN = entity(2, "party/wren", 50, 50, name="Wren")
PAD_BUTTONS = {
    "Return": "a", "space": "a", "Escape": "b", "Down": "dpdown", "Right": "dpright", "i": "y", "f": "x", "j": "back",
}


class Session(Player):
    """It presses keys, or the buttons that stand for them."""

    pad = None

    def press(self, *keys):
        if self.pad:
            self.pad.press(*(PAD_BUTTONS[key] for key in keys))
        else:
            self.key(*keys)

    def walk_forward(self, walks):
        if self.pad:
            self.pad.send(f"lefty {-32767 if walks else 0}")
        else:
            self.desktop.xdotool("keydown" if walks else "keyup", "w")

    def choose(self, first, *ids):
        """Goes down from the row that has the focus, and takes the last."""
        self.widget(first, focused=True)
        for name in ids:
            self.press("Down")
            self.widget(name, focused=True)
        self.press("Return")


@pytest.fixture
def start(programs, desktop, tmp_path):
    programs.kiln("new", tmp_path / "game", "--template", "adventure")
    arena = Arena(programs, tmp_path / "game")

    def start_game(*entities, device="keys", quality="low"):
        pad = Pad(desktop, programs) if device == "pad" else None
        arena.write_map([WREN, *entities])
        game = Session(desktop, programs, arena.game, "--map", MAP, size="640x360", quality=quality)
        game.wait_for_text("Find Maud")
        if pad:
            game.pad = pad
            pad.send("plug")
            game.wait(lambda state: state["pads"] == 1)
        return game

    start_game.arena = arena
    return start_game


@pytest.mark.parametrize("device", ["keys", pytest.param("pad", marks=pytest.mark.full)])
def test_talking_shopping_and_putting_on_a_vest(start, device):
    coins = entity(4, "things/coins", 50, 51.5)
    game = start(entity(3, "people/tobin", 50, 57, name="Tobin"), coins, wall(5, 50, 55.5, 4, 1), device=device)
    game.walk_forward(True)
    game.widget("verb", text="Talk")
    game.walk_forward(False)
    game.press("space")
    game.choose("trade")
    game.wait_for_modes("play", "trade")
    game.choose("buy_items/potion", *(f"buy_items/{name}" for name in ("ether", "feather", "steel_sword", "leather_vest")))
    game.widget("money", text="2")
    game.press("Escape")
    game.wait_for_modes("play")

    game.press("i")
    game.widget("Defence", text="2")
    game.press("Right")
    game.choose("items/coins", "items/leather_vest")
    game.widget("Defence", text="4")
    game.press("Escape")
    game.wait_for_modes("play")
    game.press("j")
    game.wait_for_text("great lantern is dark")


@pytest.mark.full
@pytest.mark.parametrize("device", ["keys", "pad"])
def test_a_first_strike_opens_a_battle_that_is_saved_loaded_and_won(start, device):
    blind = "<Foe><Encounter>Den</Encounter></Foe><Faction><Range>0</Range></Faction><Wander><Radius>0</Radius></Wander>"
    game = start(entity(3, "foes/wolf", 50, 51.5, blind), entity(4, "logic/encounter", 50, 52, name="Den"), device=device)
    game.press("f")
    game.wait_for_modes("play", "battle")
    game.widget("health", text="44 / 44")
    game.choose("abilities/attack", "abilities/lunge")
    game.widget("spirit", text="7 / 10")
    game.widget("abilities/attack", focused=True)

    game.key("F5")
    game.wait_for_text("Game saved")
    game.choose("abilities/attack", "abilities/lunge", "abilities/cleave", "abilities/guard")
    game.widget("spirit", text="9 / 10")
    game.key("F9")
    game.widget("spirit", text="7 / 10")
    game.choose("abilities/attack", "abilities/lunge")
    game.choose("collect")
    game.wait_for_modes("play")
    game.widget("coins", text="21")


@pytest.mark.full
def test_the_camera_stays_within_walls_and_a_door_fades_to_the_next_map(start):
    start.arena.write_map([entity(7, x=20, z=20, name="Inside")], path="maps/inn.xml")
    door = entity(3, "logic/door", 50, 51, "<Teleport><Map>inn.xml</Map><Destination>Inside</Destination></Teleport>")
    yard = [wall(4, 50, 46.5, 8, 1), wall(5, 50, 53.5, 8, 1), wall(6, 46.5, 50, 1, 8), wall(7, 53.5, 50, 1, 8)]
    game = start(door, *(side.replace("</Footprint>", "<Height>20</Height></Footprint>") for side in yard))
    game.wait(lambda state: 2 < max(abs(state["camera"][0] - 50), abs(state["camera"][2] - 50)) < 3, "a camera in the yard")
    game.press("space")
    game.wait(lambda state: state["map"] == "maps/inn.xml")
    x, _, z, _, _ = game.wait_for_modes("play")["camera"]
    assert math.dist((x, z), (20, 20)) == pytest.approx(7.4, abs=0.2)
    game.press("Escape")
    game.widget("load", enabled=True)


@pytest.mark.full
def test_a_player_with_no_settings_draws_the_effects_of_a_preset(start, desktop):
    def shows_the_stain():
        picture = pixels(desktop.screenshot())
        return ((picture[..., 0] > 90) & (picture[..., 0] > 2.5 * picture[..., 1])).sum() > 3000

    stains = [entity(3 + n, "effects/blood_stain", 50, 52, "<Lifetime><Seconds>9999</Seconds></Lifetime>") for n in range(3)]
    start(*(stain.replace('z="52"', 'z="52" scale="5"') for stain in stains), quality=None)
    wait_for(shows_the_stain, "a decal, which every preset draws")
