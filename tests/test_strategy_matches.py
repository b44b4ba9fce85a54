"""Whole matches of Hearthhold between computer players."""

import json
import re
from collections import Counter

import pytest

from support import ROOT, read_entities, write

GAME = ROOT / "templates/strategy"
MINUTE = 60 * 20


def seat(*difficulties):
    return "--setup", json.dumps({"players": [{"controller": "computer", "difficulty": each} for each in difficulties]})


def play(programs, ticks, *arguments):
    """The winner and the minutes that it took, or None; and the last line."""
    output = programs.player(GAME, "--headless", "--ticks", ticks, *arguments).stdout
    victory = re.search(r"Player (\d) wins after (\d+) s", output)
    return victory and (int(victory[1]), int(victory[2]) / 60), json.loads(output.splitlines()[-1])


def test_the_template_has_no_problems(programs):
    assert json.loads(programs.kiln("check", GAME, "--json").stdout)["problems"] == []


@pytest.mark.full
def test_the_random_map_has_the_players_of_the_designed_ones(programs, tmp_path):
    programs.kiln("new", tmp_path / "game", "--template", "strategy")
    write(
        tmp_path / "game/gui/scripts/roll.lua",
        """return { init = function()
          for number, player in ipairs(kiln.players()) do print(player.name, kiln.player_colours(kiln.scene())[number]) end
        end }""",
    )
    for path in ("maps/matches/four_hearths.xml", "maps/random/wildwood.lua"):
        lines = programs.player(tmp_path / "game", "--headless", "--ticks", 1, "--map", path).stdout.splitlines()
        assert lines[:-1] == ["Blue\t#3468d6", "Red\t#ce3830", "Yellow\t#ecba32", "Violet\t#8e4ec4"]


def test_a_match_ends_in_a_victory_and_its_replay_matches(programs, tmp_path):
    victory, end = play(programs, 16 * MINUTE, *seat("hard", "easy"), "--record", tmp_path / "replay")
    assert victory and victory[0] == 1
    assert json.loads(programs.player(GAME, "--headless", "--replay", tmp_path / "replay").stdout.splitlines()[-1]) == end


@pytest.mark.full
@pytest.mark.parametrize("minutes", [3, 9])
def test_a_saved_match_goes_on_to_the_same_hash(programs, tmp_path, minutes):
    play(programs, minutes * MINUTE + 7, *seat("hard", "normal"), "--save", tmp_path / "save")
    resumed = play(programs, 3 * MINUTE, "--load", tmp_path / "save")
    assert resumed == play(programs, (minutes + 3) * MINUTE + 7, *seat("hard", "normal"))


@pytest.mark.full
@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("path", ["matches/two_fords.xml", "matches/four_hearths.xml", "random/wildwood.lua"])
def test_the_harder_computer_wins_on_every_map(programs, path, seed):
    victory, _ = play(programs, 25 * MINUTE, "--map", f"maps/{path}", "--seed", seed, *seat("easy", "hard"))
    assert victory and victory[0] == 2 and victory[1] > 8


@pytest.mark.full
@pytest.mark.parametrize(
    "path, players", [("matches/two_fords.xml", 2), ("matches/four_hearths.xml", 4), ("random/wildwood.lua", 4)]
)
def test_equals_do_not_end_in_a_stalemate(programs, path, players):
    assert play(programs, 60 * MINUTE, "--map", f"maps/{path}", "--seed", 4, *seat(*["normal"] * players))[0]


@pytest.mark.parametrize("name, players", [("two_fords", 2), ("four_hearths", 4)])
def test_each_town_has_the_same_things_around_it(name, players):
    things = [
        (entity.findtext("Template"), complex(*(float(entity.find("Position").get(axis)) for axis in "xz")))
        for entity in read_entities(GAME / f"maps/matches/{name}.xml").values()
    ]
    halls = [at for template, at in things if template == "structures/town_hall"]
    surroundings = [Counter(template for template, at in things if abs(at - hall) < 45) for hall in halls]
    assert len(halls) == players and surroundings[0]["nature/gold_mine"] == 2
    assert all(each == surroundings[0] for each in surroundings)
