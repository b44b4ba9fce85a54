"""frames.py BUILD [ROUNDS]: launch time, frame rate and memory on egypt_3pv3p, on low and on high, beside Pyrogenesis.

Each run has a private 1280×720 Xvfb and a fresh home, so shader caches are cold. Kiln's clock stops at the
first frame with nothing left to load. Frames are then counted as the peer's script counts them: for 15 s,
after a warm-up of 5 s and 10 frames. The two take turns, and the medians are reported.
"""

import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Iterable

MAP = "skirmishes/egypt_3pv3p"
CAMERA = "769.6,89.9,1549.0,0,35"
GAME = "/usr/share/games/0ad/mods/public"
PEER = Path(__file__).resolve().parents[3] / "shared/peers/pyrogenesis-frames"
WARM_UP_SECONDS, WARM_UP_FRAMES, COUNTED_SECONDS = 5, 10, 15
COLUMNS = {"first_frame_s": "First frame (s)", "fps": "Frames a second", "peak_rss_mib": "Peak MiB"}
COUNTS = {"calls": "draw calls", "triangles": "triangles", "build_us": "µs to build", "programs": "shaders"}

Figures = dict[str, float]


def time_frames(lines: Iterable[str], start: float) -> Figures:
    warm_up: list[float] = []
    counted: list[float] = []
    for line in lines:
        if not line.startswith("frame whole"):
            continue
        now = time.monotonic() - start
        is_warm = len(warm_up) > WARM_UP_FRAMES and now > warm_up[0] + WARM_UP_SECONDS
        (counted if is_warm else warm_up).append(now)
        if is_warm and now > counted[0] + COUNTED_SECONDS:
            counts = {key: float(value) for key, value in re.findall(r"(\w+)=(\d+)", line)}
            return {"first_frame_s": warm_up[0], "fps": (len(counted) - 1) / (now - counted[0]), **counts}
    sys.exit("kiln-player stopped before the measurement ended")


def run_player(build: Path, home: str, display: str, quality: str) -> Figures:
    command = [
        str(build / "kiln-player"),
        f"{home}/mod",
        "--map",
        f"maps/{MAP}.xml",
        "--camera",
        CAMERA,
        "--quality",
        quality,
        "--trace-frames",
    ]
    env = {
        "HOME": home,
        "DISPLAY": display,
        "LANG": "C.UTF-8",
        "LIBGL_ALWAYS_SOFTWARE": "1",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    }
    start = time.monotonic()
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as player:
        try:
            figures = time_frames(player.stdout or [], start)
            peak_kib = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{player.pid}/status").read_text())[0]
            return {**figures, "peak_rss_mib": int(peak_kib) / 1024}
        finally:
            player.kill()


def measure_kiln(build: Path, quality: str) -> Figures:
    server_command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24"]
    with tempfile.TemporaryDirectory() as home, subprocess.Popen(
        server_command, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            subprocess.run([build / "kiln", "new", f"{home}/mod", "--mod-of", GAME], check=True)
            return run_player(build, home, ":" + next(iter(server.stdout or [])).strip(), quality)
        finally:
            server.terminate()


def measure_peer(quality: str) -> Figures:
    report = json.loads(subprocess.run([PEER, MAP, quality], check=True, stdout=subprocess.PIPE).stdout)
    return {key: report[key] for key in COLUMNS}


def compare(build: Path, quality: str, rounds: int) -> None:
    runs: dict[str, list[Figures]] = {"Kiln": [], "Pyrogenesis": []}
    if not PEER.exists():
        print(f"{PEER} is absent, so only Kiln is measured.")
        del runs["Pyrogenesis"]
    for _ in range(rounds):
        for name, results in runs.items():
            results.append(measure_kiln(build, quality) if name == "Kiln" else measure_peer(quality))
            print(name, {key: round(value, 2) for key, value in results[-1].items()}, flush=True)

    print(f"\n| {MAP}, {quality}, median of {rounds} | " + " | ".join(COLUMNS.values()) + " |")
    for name, results in runs.items():
        medians = [statistics.median(result[key] for result in results) for key in COLUMNS]
        print(f"| {name} | " + " | ".join(f"{median:.2f}" for median in medians) + " |")
    counts = {key: statistics.median(result[key] for result in runs["Kiln"]) for key in COUNTS}
    print("Kiln's frame: " + ", ".join(f"{counts[key]:,.0f} {label}" for key, label in COUNTS.items()) + "\n")


def main(build: Path, rounds: int) -> None:
    for quality in ("low", "high"):
        compare(build, quality, rounds)
    print("Pyrogenesis also loads and runs 0 A.D.'s game rules, which is most of its load time. Kiln does not.")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 3)
