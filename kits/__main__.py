"""What `./dev kit TARGET` runs."""

import argparse
import fcntl
import os
import sys
from pathlib import Path

from .assembly import assemble_kit
from .commands import KitError
from .libraries import build_libraries
from .player import build_player
from .toolchain import Toolchain


def find_user_folder(variable: str, usual: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / usual).absolute()


def build_kit(target: str) -> None:
    cache = find_user_folder("XDG_CACHE_HOME", ".cache") / "kiln/kits"
    kits = Path(os.environ.get("KILN_KITS") or find_user_folder("XDG_DATA_HOME", ".local/share") / "kiln/kits")
    if any(letter.isspace() for letter in str(cache)):
        raise KitError(f"The libraries cannot be built in a path with spaces: {cache}. Set XDG_CACHE_HOME to another.")

    cache.mkdir(parents=True, exist_ok=True)
    with (cache / "lock").open("w") as lock:
        # Other checkouts use the same cache.
        fcntl.flock(lock, fcntl.LOCK_EX)
        tools = Toolchain(target, cache)
        libraries = build_libraries(tools)
        size = assemble_kit(kits / target, build_player(tools), libraries, tools)
    print(f"The kit is {kits / target}. The player and its libraries take {size / 1e6:.1f} MB.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev kit", description="Builds the player and its libraries for export.")
    parser.add_argument("target", choices=["linux", "windows"])
    try:
        build_kit(parser.parse_args().target)
    except (KitError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
