"""growth.py BUILD [ROUNDS]: how time and memory grow, on 0 A.D.'s largest map and on ten times as much of it."""

import math
import os
import re
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import numpy as np

ZERO_AD = Path("/usr/share/games/0ad/mods/public")
SOURCE, MAP = "maps/skirmishes/egypt_3pv3p", "maps/skirmishes/grown"
FACTORS = [1, 3, 10]
PATCH_TILES = 16


def grow_terrain(pmp: bytes, factor: int) -> tuple[bytes, float]:
    """Repeats the ground until it has `factor` times the area. Also gives how much longer a side has become."""
    (patches,) = struct.unpack_from("<I", pmp, 12)
    side, grown = patches * PATCH_TILES + 1, round(patches * math.sqrt(factor))
    names_start, tiles_start = 16 + 2 * side**2, len(pmp) - 8 * (side - 1) ** 2
    heights = np.frombuffer(pmp[16:names_start], "<u2").reshape(side, side)
    tiles = np.frombuffer(pmp[tiles_start:], "<u8").reshape(patches, patches, -1)
    more = grown - patches
    body = struct.pack("<I", grown) + np.pad(heights, (0, more * PATCH_TILES), "wrap").tobytes()
    body += pmp[names_start:tiles_start] + np.pad(tiles, ((0, more), (0, more), (0, 0)), "wrap").tobytes()
    return pmp[:8] + struct.pack("<I", len(body)) + body, grown / patches


def grow_entities(xml: str, factor: int, stretch: float) -> str:
    """Spreads them over the larger ground, with each copy a metre from the last."""
    start, end = xml.index("<Entities>") + len("<Entities>"), xml.index("</Entities>")

    def copy(number: int) -> str:
        def move(match: re.Match[str]) -> str:
            return f'<Position x="{float(match[1]) * stretch + number:.3f}" z="{float(match[2]) * stretch:.3f}"'

        renumbered = re.sub(r'uid="(\d+)"', lambda match: f'uid="{int(match[1]) + number * 1_000_000}"', xml[start:end])
        return re.sub(r'<Position x="([^"]*)" z="([^"]*)"', move, renumbered)

    return re.sub(r"<Terrain[^>]*/>", "", xml[:start]) + "".join(map(copy, range(factor))) + xml[end:]


def run(*command: object) -> tuple[float, float]:
    """Processor seconds, and the peak memory in MiB."""
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def write_map(mod: Path, factor: int) -> None:
    with zipfile.ZipFile(ZERO_AD / "public.zip") as archive:
        pmp, stretch = grow_terrain(archive.read(SOURCE + ".pmp"), factor)
        xml = grow_entities(archive.read(SOURCE + ".xml").decode(), factor, stretch)
    (mod / MAP).parent.mkdir(parents=True, exist_ok=True)
    (mod / f"{MAP}.pmp").write_bytes(pmp)
    (mod / f"{MAP}.xml").write_text(xml)
    (mod.parent / "ours").write_text(xml.replace("<Player>0<", "<Player>1<"))
    (mod.parent / "theirs").write_text(xml.replace("<Orientation y=", '<Orientation roll="1" y='))


def measure(build: Path, mod: Path) -> dict[str, tuple[float, float]]:
    kiln, scratch, path = build / "kiln", mod.parent, f"{MAP}.xml"
    edit = "editor.set_heights(0, 0, 1, { editor.height(0, 0) + 1 }) editor.add_entity('gaia/fauna_chicken', 9, 9)"
    (scratch / "edit.lua").write_text(f"editor.open('{path}') {edit}")
    merged = shutil.copy(scratch / "ours", scratch / "merged")
    return {
        "Reading it, with `kiln show`": run(kiln, "show", mod, path),
        "Opening, editing and saving it": run(kiln, "script", mod, scratch / "edit.lua"),
        "Starting to play it": run(build / "kiln-player", mod, "--map", path, "--headless", "--ticks", 1),
        "`kiln check`, with all of 0 A.D.": run(kiln, "check", mod),
        "Merging two branches that each changed nearly every entity": run(
            kiln, "merge", mod / path, merged, scratch / "theirs"
        ),
    }


def main(build: Path, rounds: int) -> None:
    if not ZERO_AD.exists():
        print("0ad-data is not installed, so growth is not measured.")
        return
    rows: dict[str, list[str]] = {}
    with tempfile.TemporaryDirectory() as scratch:
        mod = Path(scratch, "mod")
        run(build / "kiln", "new", mod, "--mod-of", ZERO_AD)
        for factor in FACTORS:
            # In a process of its own, since a child's peak memory starts from its parent's.
            subprocess.run([sys.executable, __file__, "--write", mod, str(factor)], check=True)
            runs = [measure(build, mod) for _ in range(rounds)]
            for name in runs[0]:
                seconds, memory = (statistics.median(each[name][index] for each in runs) for index in (0, 1))
                rows.setdefault(name, []).append(f"{seconds:.2f} s, {memory:,.0f} MiB")
    print(f"| Median of {rounds} | " + " | ".join(f"{factor}×" for factor in FACTORS) + " |")
    for name, cells in rows.items():
        print(f"| {name} | " + " | ".join(cells) + " |")


if __name__ == "__main__":
    if sys.argv[1] == "--write":
        write_map(Path(sys.argv[2]), int(sys.argv[3]))
    else:
        main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 3)
