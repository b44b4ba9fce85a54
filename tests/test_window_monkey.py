"""A seeded monkey uses the real window. Criticals are fatal, so the editor must simply live on."""

import os

import pytest

from desktop import Editor
from monkey import Monkey

SEED = int(os.environ.get("KILN_MONKEY_SEED", 1))


def let_loose(programs, laptop, game, n_rounds, n_actions):
    """Gives the monkey, and the memory after each round. Tabs and effects rightly hold memory, so they are reset."""
    editor = Editor(laptop, programs.folder / "kiln", game)
    editor.settle()
    memory = []
    with open(game.parent / "actions.log", "w", encoding="utf-8") as log:
        monkey = Monkey(editor, SEED, log)
        for _ in range(n_rounds):
            for _ in range(n_actions):
                monkey.act()
            monkey.return_to_start()
            editor.catch_up()
            memory.append(editor.measure_megabytes())
    return monkey, memory


@pytest.mark.slow
def test_some_actions(programs, laptop, game):
    assert let_loose(programs, laptop, game, 1, 300)[0].n_plays > 0


@pytest.mark.full
def test_five_thousand_actions_leave_the_memory_level(programs, laptop, game):
    monkey, memory = let_loose(programs, laptop, game, 10, 500)
    print("MiB after every 500 actions:", memory)

    # The first two rounds load what each pane needs. Memory that comes back later is no leak, so floors are compared.
    early, late = min(memory[2:5]), min(memory[-3:])
    assert monkey.n_plays > 100 and late < 1.1 * early, memory
