"""Lanternfall, played from its first scene to its ending by the commands that its screens give."""

import json

import pytest

from pilgrimage import BY_FORCE, KINDLY, RASHLY, send_pilgrim

TICKS = 11000


@pytest.fixture
def lanternfall(programs, tmp_path):
    programs.kiln("new", tmp_path / "game", "--template", "adventure")
    return tmp_path / "game"


def read(result):
    """The battles and the ending, and then the last state."""
    assert result.stderr == ""
    *lines, state = result.stdout.splitlines()
    return [line.split("\t") for line in lines], json.loads(state)


def play(programs, game, ticks, *arguments):
    return read(programs.player(game, "--headless", "--ticks", ticks, *arguments))


def test_the_story_ends_alike_unbroken_after_a_save_and_from_an_export(programs, lanternfall, tmp_path):
    send_pilgrim(lanternfall, KINDLY)
    events, state = play(programs, lanternfall, TICKS)
    assert [event[:2] for event in events[:-1]] == [["won", "Wolves"], ["won", "Slimes"], ["won", "Vault"]]
    name, _, party, spared = events[-1]
    assert (name, party, spared) == ("ending", "3", "1")

    save = tmp_path / "middle.ksave"
    before, _ = play(programs, lanternfall, TICKS // 2, "--save", save)
    after, resumed = play(programs, lanternfall, TICKS // 2, "--load", save)
    assert before and before + after == events and resumed == state

    programs.kiln("export", lanternfall, "--target", "linux", "-o", tmp_path / "out", "--referenced-only")
    assert read(programs.run(tmp_path / "out/game", "--headless", "--ticks", TICKS)) == (events, state)


@pytest.mark.slow
def test_a_save_at_any_moment_goes_on_to_the_same_end(programs, lanternfall, tmp_path):
    """The pieces begin in cut-scenes, dialogues, fades and battles."""
    send_pilgrim(lanternfall, BY_FORCE)
    events, state = play(programs, lanternfall, TICKS)
    assert [event[1] for event in events[:-1]] == ["Wolves", "Slimes", "Camp", "Vault"]
    assert events[-1][2:] == ["3", "0"]

    save = tmp_path / "piece.ksave"
    pieces = [play(programs, lanternfall, 275, "--save", save, *(["--load", save] if n else [])) for n in range(TICKS // 275)]
    assert pieces[-1][1] == state


@pytest.mark.full
def test_going_alone_and_careless_is_fatal(programs, lanternfall):
    send_pilgrim(lanternfall, RASHLY)
    assert play(programs, lanternfall, 6000)[0] == [["lost", "Slimes"]]
