"""crowd.py BUILD [ROUNDS]: the processor time to build a frame of 10,000 animated units among 100,000 trees.

The units are 50 of 0 A.D.'s actors with their props, each out of step with its neighbours. One figure is for frames
built one after another. The other is for ROUNDS frames that are really drawn, which on software GL takes many seconds
each and leaves every cache cold. A run with a tenth of the units shows that draw calls do not follow their number.
"""

import math
import random
import re
import statistics
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

GAME = "/usr/share/games/0ad/mods/public"
TREES = ["oak", "pine", "carob", "olive", "mediterranean_cypress"]
N_TREES, N_ACTORS = 100_000, 50
TILES, METRES, CAMP_METRES = 256, 1024, 300
CAMERAS = {"all of it": "512,1000,-150,0,58", "in play": "512,70,420,0,35"}
SIZE = "1920x1080"


def list_units() -> list[str]:
    with zipfile.ZipFile(f"{GAME}/public.zip") as archive:
        names = [re.fullmatch(r"art/actors/(units/\w+/infantry_\w+_b\.xml)", name) for name in archive.namelist()]
    return sorted(name[1] for name in names if name)[:N_ACTORS]


def write_map(mod: Path, n_units: int) -> None:
    chance = random.Random(1)
    units, ranks = list_units(), math.isqrt(n_units)
    corner, spacing = (METRES - CAMP_METRES) / 2, CAMP_METRES / ranks
    places = [(units[n % N_ACTORS], corner + n % ranks * spacing, corner + n // ranks * spacing) for n in range(n_units)]
    for _ in range(N_TREES):
        places.append((f"flora/trees/{chance.choice(TREES)}.xml", chance.uniform(0, METRES), chance.uniform(0, METRES)))

    entities = "\n".join(
        f'<Entity uid="{uid}"><Template>actor|{actor}</Template><Position x="{x:.2f}" z="{z:.2f}"/>'
        f'<Actor seed="{chance.randrange(65536)}"/></Entity>'
        for uid, (actor, x, z) in enumerate(places, 1)
    )
    (mod / "maps").mkdir(exist_ok=True)
    (mod / "maps/crowd.xml").write_text(
        f'<Scenario version="7" kiln="1"><Terrain tilesx="{TILES}" tilesz="{TILES}" tilesize="4" texels="1">'
        f'<Layer id="grass" type="medit_grass_field"/></Terrain><Entities>{entities}</Entities></Scenario>'
    )


def measure_building(build: Path, mod: Path, camera: str, quality: str) -> float:
    """Milliseconds."""
    view = ["--camera", camera, "--quality", quality, "--size", SIZE]
    return float(subprocess.check_output([build / "tests/bench/bench-scene", mod, "maps/crowd.xml", *view])) / 1000


def measure_drawing(build: Path, mod: Path, camera: str, quality: str, n_frames: int) -> dict[str, float]:
    view = ["--map", "maps/crowd.xml", "--camera", camera, "--quality", quality, "--size", SIZE]
    film = ["--headless", "--ticks", str(n_frames), "--film", str(mod.parent / "film"), "--trace-frames"]
    output = subprocess.run([build / "kiln-player", mod, *view, *film], check=True, stdout=subprocess.PIPE, text=True).stdout
    frames = [dict(re.findall(r"(\w+)=(\d+)", line)) for line in output.splitlines() if line.startswith("frame")]
    return {key: statistics.median(float(frame[key]) for frame in frames[1:]) for key in frames[0]}


def main(build: Path, rounds: int) -> None:
    print("| Units | View | Preset | Build (ms) | After a drawn frame (ms) | Parts | Draw calls | Triangles |")
    with tempfile.TemporaryDirectory() as folder:
        mod = Path(folder, "mod")
        subprocess.run([build / "kiln", "new", mod, "--mod-of", GAME], check=True, stdout=subprocess.DEVNULL)
        runs = [(10_000, view, quality) for view in CAMERAS for quality in ("low", "high")] + [(1_000, "all of it", "low")]
        for n_units, view, quality in runs:
            write_map(mod, n_units)
            figures = measure_drawing(build, mod, CAMERAS[view], quality, rounds)
            counts = " | ".join(f"{figures[key]:,.0f}" for key in ("instances", "calls", "triangles"))
            times = f"{measure_building(build, mod, CAMERAS[view], quality):.1f} | {figures['build_us'] / 1000:.1f}"
            print(f"| {n_units:,} | {view} | {quality} | {times} | {counts} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 3)
