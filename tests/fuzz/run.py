"""Runs the libFuzzer targets. What they learn is kept in the fuzzing build, to go on from next time."""

import argparse
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from seeds import MOST_BYTES, ROOT, SEEDS

# A target that plays a game for each input is about a hundred times slower than the others.
QUICK_RUNS = {"map": 300, "save": 300, "replay": 300}
DEFAULT_QUICK_RUNS = 10000


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev fuzz", description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--fuzzing", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--quick", action="store_true", help="a fixed number of inputs, from the seeds alone")
    parser.add_argument("--seconds", type=int, default=600, help="for each target")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("targets", nargs="*", help=", ".join(SEEDS))
    options = parser.parse_args()
    if not set(options.targets) <= set(SEEDS):
        parser.error("choose from: " + ", ".join(SEEDS))
    return options


def fuzz(target: str, options: argparse.Namespace) -> bool:
    folder = options.fuzzing / ("quick" if options.quick else "corpus") / target
    if options.quick:
        shutil.rmtree(folder, ignore_errors=True)
    inputs = folder / "inputs"
    inputs.mkdir(parents=True, exist_ok=True)
    findings = [file.read_bytes() for file in sorted(ROOT.glob(f"tests/fuzz/findings/{target}/*"))]
    for number, seed in enumerate([*SEEDS[target](options.build, folder), *findings]):
        (inputs / f"seed-{number}").write_bytes(seed)

    length = [f"-max_total_time={options.seconds}"]
    if options.quick:
        length = ["-seed=1", f"-runs={QUICK_RUNS.get(target, DEFAULT_QUICK_RUNS)}"]
    limits = [f"-max_len={MOST_BYTES}", "-timeout=60", "-rss_limit_mb=3000", "-malloc_limit_mb=1100"]
    command = [options.fuzzing / "tests/fuzz/kiln-fuzz", *length, *limits, f"-artifact_prefix={folder}/", inputs]

    # GLib abandons its table of interned strings whenever that grows, which a leak check cannot tell from a fault.
    # It ends on a critical with SIGTRAP, and libFuzzer keeps the input only if the sanitizer handles that signal.
    checks = {"ASAN_OPTIONS": "detect_leaks=0:handle_sigtrap=1", "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1"}
    env = {**os.environ, **checks, "KILN_FUZZ_TARGET": target, "G_SLICE": "always-malloc"}
    with open(folder / "log", "w", encoding="utf-8") as log:
        status = subprocess.run(command, env=env, stdout=subprocess.DEVNULL, stderr=log, check=False).returncode

    report = (folder / "log").read_text(encoding="utf-8", errors="replace")
    summary = re.search(r"#(\d+)\s+DONE\s+cov: (\d+)", report)
    if status != 0 or summary is None:
        print(f"{target}: FAILED; see {folder / 'log'}\n{report[-6000:]}", flush=True)
        return False
    print(f"{target}: {int(summary[1]):,} inputs, {int(summary[2]):,} edges, no finding", flush=True)
    return True


def main() -> int:
    options = parse_arguments()
    with ThreadPoolExecutor(options.jobs) as pool:
        outcomes = list(pool.map(lambda target: fuzz(target, options), options.targets or SEEDS))
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
