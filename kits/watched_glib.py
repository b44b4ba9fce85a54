"""python -m kits.watched_glib FOLDER: builds GLib with ThreadSanitizer, and leaves the library in FOLDER/lib.

Debian's GLib locks with bare futexes, which the sanitizer cannot see. With this one it also sees into GLib's tables.
"""

import shutil
import sys
from pathlib import Path

from .commands import KitError, capture
from .sources import SourcePackage, Sources

LIBRARIES = ["glib", "gobject", "gio"]
OPTIONS = "-Db_sanitize=thread -Db_lundef=false -Doptimization=1 -Dtests=false -Dnls=disabled -Dglib_debug=disabled"


def build(folder: Path) -> None:
    source = Sources(folder).get(SourcePackage("glib2.0")).folder
    work = folder / "work"
    shutil.rmtree(work, ignore_errors=True)
    capture("meson", "setup", work, source, "--prefix=/usr", *OPTIONS.split())
    (work / "lib").mkdir()
    for name in LIBRARIES:
        (library,) = (target for target in list_targets(work) if target.startswith(f"{name}/lib{name}-2.0.so.0."))
        capture("ninja", "-C", work, library)
        shutil.copy(work / library, work / f"lib/lib{name}-2.0.so.0")
    (work / "lib").rename(folder / "lib")


def list_targets(work: Path) -> list[str]:
    lines = capture("ninja", "-C", work, "-t", "targets", "all").splitlines()
    return [line.removesuffix(": c_LINKER") for line in lines if line.endswith(": c_LINKER")]


if __name__ == "__main__":
    try:
        if not Path(sys.argv[1], "lib").exists():
            build(Path(sys.argv[1]).resolve())
    except KitError as error:
        sys.exit(str(error))
