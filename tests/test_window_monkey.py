"""A seeded monkey uses the real window. Criticals are fatal, so the editor must simply live on."""

import os
import re
import statistics
from pathlib import Path

import pytest

from desktop import Editor
from monkey import Monkey

SEED = int(os.environ.get("KILN_MONKEY_SEED", 1))


def measure_megabytes(editor):
    status = Path(f"/proc/{editor.process.pid}/status").read_text()
    return int(re.search(r"RssAnon:\s*(\d+)", status)[1]) >> 10


def let_loose(programs, laptop, game, n_actions):
    """Gives the monkey, and the editor's memory after each action."""
    editor = Editor(laptop, programs.folder / "kiln", game)
    editor.settle()
    memory = []
    with open(game.parent / "actions.log", "w", encoding="utf-8") as log:
        monkey = Monkey(editor, SEED, log)
        for _ in range(n_actions):
            monkey.act()
            memory.append(measure_megabytes(editor))
    editor.catch_up()
    return monkey, memory


@pytest.mark.slow
def test_some_actions(programs, laptop, game):
    assert let_loose(programs, laptop, game, 300)[0].n_plays > 0


@pytest.mark.full
def test_five_thousand_actions_leave_the_memory_level(programs, laptop, game):
    monkey, memory = let_loose(programs, laptop, game, 5000)
    fifths = [statistics.median(memory[start : start + 1000]) for start in range(0, 5000, 1000)]
    print("MiB in each thousand actions:", fifths)

    # The first ones open tabs and compile shaders, and every step stays in the history.
    assert monkey.n_plays > 100 and fifths[4] < 1.15 * fifths[2], fifths
