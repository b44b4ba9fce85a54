"""paths.py BUILD [ROUNDS]: the search that movers use, beside plain A*, on the Moving AI maps.

Times are the processor's, for all of a map's queries. The ratio counts Kiln's preprocessing. The maps take
turns, and the medians are reported.
"""

import re
import statistics
import subprocess
import sys
from pathlib import Path

SAMPLES = Path(__file__).resolve().parents[3] / "shared/samples/movingai"
MAPS = ["16room_000", "Berlin_0_512", "maze512-8-0"]
COLUMNS = {"preprocessing_ms": "Preprocessing (ms)", "search_ms": "Search (ms)", "a_star_ms": "A* (ms)", "ratio": "Ratio"}

Figures = dict[str, float]


def measure(build: Path, name: str) -> Figures:
    command = [build / "bench-paths", SAMPLES / f"{name}.map", SAMPLES / f"{name}.map.scen"]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode != 0:
        sys.exit(result.stderr)
    return {key: float(value) for key, value in re.findall(r"(\w+)=([\d.]+)", result.stderr)}


def main(build: Path, rounds: int) -> None:
    if not SAMPLES.exists():
        print(f"{SAMPLES} is absent, so paths are not measured.")
        return

    runs: dict[str, list[Figures]] = {name: [] for name in MAPS}
    for _ in range(rounds):
        for name, results in runs.items():
            results.append(measure(build, name))
            print(name, results[-1], flush=True)

    print(f"\n| Map, median of {rounds} | Queries | " + " | ".join(COLUMNS.values()) + " |")
    for name, results in runs.items():
        medians = [statistics.median(result[key] for result in results) for key in COLUMNS]
        print(f"| {name} | {results[0]['queries']:.0f} | " + " | ".join(f"{median:.1f}" for median in medians) + " |")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), int(sys.argv[2]) if sys.argv[2:] else 3)
