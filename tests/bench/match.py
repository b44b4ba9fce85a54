"""match.py BUILD [ROUNDS]: what a match of the strategy template costs, and what its HUD adds to a frame.

Two hard computer players play Two Fords. The HUD is measured over the minute after the tenth, updated once for each
tick, less the same run with a mode that does nothing. That covers scripts, layout and the list of what to draw.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

MANIFEST = Path(__file__).resolve().parents[2] / "templates/strategy/mod.json"
TICK_RATE = json.loads(MANIFEST.read_text())["kiln"]["tick_rate"]
MATCH_SECONDS, HUD_SECONDS = 600, 60
SETUP = json.dumps({"players": [{"controller": "computer", "difficulty": "hard"}] * 2})
NEW_MATCH = ["--map", "maps/matches/two_fords.xml", "--setup", SETUP]


def measure_player(build: Path, game: Path, ticks: int, options: list[str]) -> float:
    """Processor seconds."""
    command = [str(build / "kiln-player"), str(game), "--headless", "--ticks", str(ticks), *options]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as player:
        _, status, usage = os.wait4(player.pid, 0)
    if status != 0:
        sys.exit("kiln-player failed")
    return float(usage.ru_utime + usage.ru_stime)


def play(build: Path, game: Path, seconds: int, options: list[str]) -> float:
    return measure_player(build, game, seconds * TICK_RATE, options)


def write_mod(folder: Path, files: dict[str, str]) -> list[str]:
    """The options that mount it."""
    manifest = {"name": folder.name, "version": "1", "label": folder.name, "dependencies": [], "kiln": {"format": 1}}
    for path, text in {"mod.json": json.dumps(manifest), **files}.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    return ["--mod", str(folder)]


def main(build: Path, rounds: int) -> None:
    matches, huds = [], []
    with tempfile.TemporaryDirectory() as folder:
        game, save = Path(folder, "game"), str(Path(folder, "save"))
        subprocess.run([build / "kiln", "new", game, "--template", "strategy"], check=True)
        every_tick = write_mod(Path(folder, "every_tick"), {"gui/scripts/empty.lua": "return {}"})
        no_hud = write_mod(Path(folder, "no_hud"), {"gui/modes/play.lua": "return {}"})
        for _ in range(rounds):
            whole = play(build, game, MATCH_SECONDS, [*NEW_MATCH, "--save", save])
            matches.append(1000 * (whole - play(build, game, 0, NEW_MATCH)) / MATCH_SECONDS)
            shown = play(build, game, HUD_SECONDS, ["--load", save, *every_tick])
            hidden = play(build, game, HUD_SECONDS, ["--load", save, *every_tick, *no_hud])
            huds.append(1000 * (shown - hidden) / (HUD_SECONDS * TICK_RATE))

    print(f"The first {MATCH_SECONDS // 60} minutes of a match: {statistics.median(matches):.1f} ms a simulated second")
    print(f"Its HUD: {statistics.median(huds):.2f} ms a frame, before drawing")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if sys.argv[2:] else 3)
