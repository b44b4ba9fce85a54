"""check.py BUILD [ROUNDS]: `kiln check` of all of 0 A.D., and what the asset browser costs on it."""

import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ZERO_AD = Path("/usr/share/games/0ad/mods/public")


def count_processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(build: Path) -> dict[str, float]:
    """In milliseconds."""
    clock, processor = time.monotonic(), count_processor_seconds()
    report = json.loads(subprocess.run([build / "kiln", "check", ZERO_AD, "--json"], capture_output=True).stdout)
    figures = {
        "`kiln check`, on the clock": 1000 * (time.monotonic() - clock),
        "`kiln check`, on all processors": 1000 * (count_processor_seconds() - processor),
    }
    if report["problems"]:
        sys.exit(f"0 A.D. has no problems, and yet: {report['problems']}")

    with tempfile.TemporaryDirectory() as cache:
        command: list[str | Path] = [build / "tests/bench/bench-assets", ZERO_AD]
        output = subprocess.check_output(command, text=True, env={**os.environ, "XDG_CACHE_HOME": cache})
    return figures | {name: float(value) for name, value in (line.split("\t") for line in output.splitlines())}


def main(build: Path, rounds: int) -> None:
    if not ZERO_AD.exists():
        print("0ad-data is not installed, so the check is not measured.")
        return
    runs = [measure(build) for _ in range(rounds)]
    print(f"| Median of {rounds} | ms |")
    for name in runs[0]:
        print(f"| {name} | {statistics.median(run[name] for run in runs):,.1f} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 3)
