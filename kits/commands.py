"""Running the build tools."""

import os
import resource
import shlex
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

JOBS = len(os.sched_getaffinity(0))
LINES_SHOWN = 40


class KitError(Exception):
    """Why a kit cannot be built, in words for the user."""


def capture(*command: str | Path) -> str:
    result = subprocess.run(command, capture_output=True, text=True, env={**os.environ, "LC_ALL": "C"})
    if result.returncode != 0:
        raise KitError(f"{shlex.join(map(str, command))} failed:\n{result.stderr.strip()}")
    return result.stdout


def measure_cpu_seconds() -> float:
    """Of the tools that have run so far."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@contextmanager
def report_cpu_time(step: str) -> Iterator[None]:
    print(step, end="", flush=True)
    start = measure_cpu_seconds()
    try:
        yield
    finally:
        print(f" ({measure_cpu_seconds() - start:.0f} s of CPU)", flush=True)


class Log:
    """Runs commands quietly. Their output goes to a file, whose end is shown if one fails."""

    def __init__(self, path: Path, environment: Mapping[str, str]) -> None:
        self.path = path
        self.environment = environment
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("")

    def run(self, command: Sequence[str | Path], folder: Path) -> None:
        with self.path.open("a") as file:
            print("$", shlex.join(map(str, command)), file=file, flush=True)
            status = subprocess.run(command, cwd=folder, env=self.environment, stdout=file, stderr=file).returncode
        if status != 0:
            end = "\n".join(self.path.read_text(errors="replace").splitlines()[-LINES_SHOWN:])
            raise KitError(f"{end}\n{command[0]} failed. The whole log is {self.path}")
