"""live.py BUILD [ROUNDS]: how soon Play starts, a saved file shows in the game, and a rewind lands.

The map has 5,000 entities on hills, of which 1,000 are sheep that run a script and walk about.
"""

import random
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from editing import write_map

TILES, N_ENTITIES, N_SHEEP = 256, 5000, 1000
SCENERY = ["nature/pine", "nature/oak", "nature/bush", "nature/rocks", "props/barrel"]
SCRIPT, TEMPLATE = "simulation/components/Wander.lua", "simulation/templates/characters/sheep.xml"

# The program changes the digit after this one's first five.
MARKED_NUMBER = "1.23450"


def make_game(build: Path, game: Path) -> None:
    subprocess.run([build / "kiln", "new", game], check=True, stdout=subprocess.DEVNULL)
    chance = random.Random(1)
    kinds = ["characters/sheep"] * N_SHEEP + chance.choices(SCENERY, k=N_ENTITIES - N_SHEEP - 2)  # write_map adds two.
    write_map(build, game, "live", TILES, [(kind, chance.uniform(0, TILES), chance.uniform(0, TILES)) for kind in kinds])
    (game / SCRIPT).parent.mkdir(exist_ok=True)
    shutil.copy(game / "mods/base" / SCRIPT, game / SCRIPT)
    for path, number in [(game / SCRIPT, "= 4,"), (game / TEMPLATE, ">0.9<")]:
        path.write_text(path.read_text().replace(number, number[0] + MARKED_NUMBER + number[-1]))


def main(build: Path, rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "game")
        make_game(build, game)
        command: list[str | Path] = [build / "tests/bench/bench-live", game, "maps/live.xml", SCRIPT, TEMPLATE]
        runs = [subprocess.check_output(command, text=True).splitlines() for _ in range(rounds)]

    print("| Action | Median (ms) | Longest (ms) |")
    for lines in zip(*runs):
        names, medians, longest = zip(*(line.split("\t") for line in lines))
        print(f"| {names[0]} | {statistics.median(map(int, medians)) / 1000:.0f} | {max(map(int, longest)) / 1000:.0f} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 3)
