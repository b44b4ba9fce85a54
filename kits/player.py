"""Builds the player of this checkout against the libraries in the prefix."""

import hashlib
import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from .commands import JOBS, Log, report_cpu_time
from .toolchain import Toolchain

CHECKOUT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Player:
    program: Path
    version: str


def build_player(tools: Toolchain) -> Player:
    # meshoptimizer is C++, which the C compiler does not know when it links.
    arguments = tools.meson_arguments("player", ("-l:libstdc++.a",))
    arguments += ["-Deditor=false", "-Doptimization=2", "-Ddebug=false"]

    # Checkouts share the libraries, and each has a build of its own. Meson reads the flags only once.
    folder = tools.folder / "players" / hashlib.sha256(bytes(CHECKOUT)).hexdigest()[:16]
    settings_file = folder / "kit-settings"
    settings = " ".join([tools.describe(), *arguments])
    log = Log(tools.folder / "logs/player.log", tools.environment())
    with report_cpu_time("Building the player"):
        if not settings_file.exists() or settings_file.read_text() != settings:
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            log.run(["meson", "setup", *arguments, ".", CHECKOUT], folder)
            settings_file.write_text(settings)
        log.run(["ninja", f"-j{JOBS}"], folder)

    project = json.loads((folder / "meson-info/intro-projectinfo.json").read_text())
    return Player(folder / ("kiln-player.exe" if tools.is_windows else "kiln-player"), project["version"])
