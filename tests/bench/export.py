"""export.py BUILD [ROUNDS]: how long each template takes to export, with the kits that there are."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TEMPLATES = ["blank", "strategy"]
CHOICES = [["linux"], ["linux", "--referenced-only", "--precompile"], ["linux", "--zip"], ["windows"], ["windows", "--zip"]]


def measure(kiln: Path, project: Path, choice: list[str]) -> tuple[float, float] | None:
    """Seconds and megabytes, or None if there is no kit for it."""
    with tempfile.TemporaryDirectory() as folder:
        start = time.monotonic()
        command: list[str | Path] = [kiln, "export", project, "-o", Path(folder, "out"), "--target", *choice]
        if subprocess.run(command, capture_output=True).returncode != 0:
            return None
        seconds = time.monotonic() - start
        return seconds, sum(path.stat().st_size for path in Path(folder).rglob("*") if path.is_file()) / 1e6


def main(build: Path, rounds: int) -> None:
    print(f"| Median of {rounds} | Export | s | MB |")
    for template in TEMPLATES:
        with tempfile.TemporaryDirectory() as folder:
            project = Path(folder, template)
            subprocess.run([build / "kiln", "new", project, "--template", template], check=True)
            for choice in CHOICES:
                runs = [run for _ in range(rounds) if (run := measure(build / "kiln", project, choice))]
                figures = f"{statistics.median(run[0] for run in runs):.2f} | {runs[0][1]:.1f}" if runs else "failed |"
                print(f"| {template} | {' '.join(choice)} | {figures} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 5)
