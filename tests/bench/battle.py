"""battle.py BUILD [ROUNDS]: the simulation's cost in a battle, beside Pyrogenesis; and what idle entities cost.

The armies are those of ../shared/peers/pyrogenesis-battle: ten ranks 3 m apart (six of spearmen, four of
archers), fronts 100 m apart, each unit sent to its mirror position and fighting what it meets. They are made of
base's own components, with the figures of 0 A.D.'s Persian infantry. Cost is the processor time of the whole
player for a minute of play at 10 Hz on one simulation thread, less that of the same run with no ticks.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

PEER = Path(__file__).resolve().parents[3] / "shared/peers/pyrogenesis-battle"
GAME = Path(__file__).resolve().parent / "battle"
SECONDS, TICK_RATE = 60, 10
COUNTS, PEER_COUNT = [1000, 2000, 5000, 10000, 20000], 2000
IDLE_COUNT, IDLE_TICKS = 100000, 100000

MAP = """<Scenario version="7" kiln="1">
  <Terrain tilesx="{tiles}" tilesz="{tiles}" tilesize="4" texels="1"><Layer id="grass" type="grass"/></Terrain>
  <Entities>
    <Entity uid="1"><Template>logic/marker</Template><Components>{component}</Components></Entity>
  </Entities>
</Scenario>
"""

Figures = dict[str, float]


def write_map(game: Path, tiles: int, component: str) -> None:
    (game / "maps/bench.xml").write_text(MAP.format(tiles=tiles, component=component))


def play(build: Path, game: Path, ticks: int) -> tuple[float, float, list[str]]:
    """Processor seconds, peak MiB, and the lines printed."""
    options = ["--mod", str(GAME), "--map", "maps/bench.xml", "--headless", "--ticks", str(ticks)]
    with subprocess.Popen([build / "kiln-player", game, *options], stdout=subprocess.PIPE, text=True) as player:
        lines = list(player.stdout or [])
        _, status, usage = os.wait4(player.pid, 0)
    if status != 0:
        sys.exit("kiln-player failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, lines


def measure_battle(build: Path, game: Path, count: int) -> Figures:
    # The peer's map is 1,024 m across, which holds a front of 6,400 units.
    tiles = 256 * (1 + count // 6400)
    write_map(game, tiles, f"<Armies><Units>{count}</Units></Armies>")
    loading, _, _ = play(build, game, 0)
    total, peak, lines = play(build, game, SECONDS * TICK_RATE)
    alive = [int(line.split()[1]) for line in lines if line.startswith("alive")]
    print(f"Kiln {count}: alive every 5 s {alive}", flush=True)
    return {"cpu": 1000 * (total - loading) / SECONDS, "dead": 100 - 100 * alive[-1] / count, "peak": peak}


def measure_peer() -> Figures:
    turns = str(SECONDS * 5)
    report = json.loads(subprocess.run([PEER, str(PEER_COUNT), turns], check=True, stdout=subprocess.PIPE).stdout)
    alive = report["alive_every_5s"]
    print(f"Pyrogenesis {PEER_COUNT}: alive every 5 s {alive}", flush=True)
    return {"cpu": report["cpu_ms_per_sim_s"], "dead": 100 - 100 * alive[-1] / PEER_COUNT, "peak": report["peak_rss_mib"]}


def measure_idle(build: Path, game: Path) -> float:
    """Microseconds a tick. Both runs include the first seconds, in which the soldiers look around once."""
    write_map(game, 256, f"<Bystanders><Count>{IDLE_COUNT}</Count></Bystanders>")
    settled, _, _ = play(build, game, 100)
    total, _, _ = play(build, game, 100 + IDLE_TICKS)
    return 1e6 * (total - settled) / IDLE_TICKS


def main(build: Path, rounds: int) -> None:
    runs: dict[str, list[Figures]] = {}
    idle = []
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "game")
        subprocess.run([build / "kiln", "new", game], check=True)
        for _ in range(rounds):
            if PEER.exists():
                runs.setdefault(f"Pyrogenesis | {PEER_COUNT}", []).append(measure_peer())
            for count in COUNTS:
                runs.setdefault(f"Kiln | {count}", []).append(measure_battle(build, game, count))
            idle.append(measure_idle(build, game))

    print(f"\n| Battle, median of {rounds} | Units | CPU ms a simulated second | Dead (%) | Peak MiB |")
    for name, results in runs.items():
        medians = [statistics.median(result[key] for result in results) for key in ("cpu", "dead", "peak")]
        print(f"| {name} | " + " | ".join(f"{median:.1f}" for median in medians) + " |")
    print(f"{IDLE_COUNT} idle entities: {statistics.median(idle):.1f} µs a tick")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if sys.argv[2:] else 3)
