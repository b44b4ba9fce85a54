"""editing.py BUILD [ROUNDS]: the processor time of everyday edits, on a small map and on a huge one.

Both maps have the same hills and the same entities near the camera, so any difference comes from what is out of view.
Each has a flawed entity, as real maps do, so that keeping the list of problems true is part of the cost.
"""

import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

KINDS = ["nature/pine", "nature/oak", "nature/bush", "nature/rocks", "props/barrel", "characters/sheep"]
SMALL_TILES, HUGE_TILES, HUGE_ENTITIES = 256, 2048, 200_000

HILLS = """
editor.open("maps/{name}.xml")
local side = editor.map().tiles_x + 1
for row = 0, side - 1 do
  local heights = {{}}
  for column = 0, side - 1 do
    heights[column + 1] = 6 + 3 * math.sin(column / 17) * math.cos(row / 23)
  end
  editor.set_heights(0, row, side, heights)
end
"""


def list_places(tiles: int) -> list[tuple[str, float, float]]:
    chance = random.Random(1)
    near = HUGE_ENTITIES * SMALL_TILES**2 // HUGE_TILES**2
    places = [(chance.choice(KINDS), chance.uniform(0, SMALL_TILES), chance.uniform(0, SMALL_TILES)) for _ in range(near)]
    while tiles > SMALL_TILES and len(places) < HUGE_ENTITIES:
        x, z = chance.uniform(0, tiles), chance.uniform(0, tiles)
        if max(x, z) > SMALL_TILES:
            places.append((chance.choice(KINDS), x, z))
    return places


def write_map(build: Path, game: Path, name: str, tiles: int, places: list[tuple[str, float, float]]) -> None:
    uids = random.Random(2).sample(range(11, 1 << 29), len(places))
    entities = "\n".join(
        f'<Entity uid="{uid}"><Template>{kind}</Template><Position x="{x:.2f}" z="{z:.2f}"/></Entity>'
        for uid, (kind, x, z) in sorted(zip(uids, places))
    )
    (game / f"maps/{name}.xml").write_text(
        f'<Scenario version="7" kiln="1">\n<Terrain tilesx="{tiles}" tilesz="{tiles}" tilesize="1" texels="2"'
        ' minheight="-32" maxheight="96"><Layer id="grass" type="grass"/></Terrain>\n<Entities>\n'
        '<Entity uid="1" name="Subject"><Template>props/well</Template><Position x="50" z="60"/></Entity>\n'
        '<Entity uid="2"><Template>missing</Template><Position x="55" z="60"/></Entity>\n'
        f"{entities}\n</Entities>\n</Scenario>\n"
    )
    script = game.parent / "hills.lua"
    script.write_text(HILLS.format(name=name))
    subprocess.run([build / "kiln", "script", game, script], check=True)


def measure(build: Path, game: Path, name: str, rounds: int) -> dict[str, list[float]]:
    """For each action, the medians of its figures over the rounds."""
    command: list[str | Path] = [build / "tests/bench/bench-editing", game, f"maps/{name}.xml"]
    runs = [[line.split("\t") for line in subprocess.check_output(command, text=True).splitlines()] for _ in range(rounds)]
    return {
        lines[0][0]: [statistics.median(map(float, column)) for column in zip(*(line[1:] for line in lines))]
        for lines in zip(*runs)
    }


def main(build: Path, rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "game")
        subprocess.run([build / "kiln", "new", game], check=True, stdout=subprocess.DEVNULL)
        write_map(build, game, "small", SMALL_TILES, list_places(SMALL_TILES))
        write_map(build, game, "huge", HUGE_TILES, list_places(HUGE_TILES))
        small, huge = measure(build, game, "small", rounds), measure(build, game, "huge", rounds)

    print("| Action | Small (ms) | Huge (ms) | Ratio | Longest on huge (ms) | Next draw list, small and huge (ms) |")
    for action, figures in huge.items():
        if len(figures) == 1:
            print(f"| {action} | {small[action][0]:,.0f} | {figures[0]:,.0f} |")
            continue
        (base, _, base_frame), (median, longest, frame) = small[action], figures
        times = f"{base / 1000:.3f} | {median / 1000:.3f} | {median / max(base, 1):.1f} | {longest / 1000:.2f}"
        print(f"| {action} | {times} | {base_frame / 1000:.2f}, {frame / 1000:.2f} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 3)
