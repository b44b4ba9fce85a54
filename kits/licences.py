"""The notices that go with a game: one file for each library and font in the kit."""

import re
from pathlib import Path

from .commands import KitError
from .libraries import Library
from .player import CHECKOUT
from .toolchain import Toolchain

COMMON_LICENCES = Path("/usr/share/common-licenses")


def add_common_licences(notice: str) -> str:
    """Debian's notices point to files that a game's players do not have, so those are appended."""
    names = sorted(set(re.findall(r"common-licenses/([\w.-]*\w)", notice)))
    paths = [COMMON_LICENCES / name for name in names]
    return "\n\n".join([notice, *(f"==== {path.name} ====\n\n{path.read_text()}" for path in paths if path.exists())])


def describe_library(library: Library) -> str:
    name, version = library.recipe.package.name, library.source.version
    lines = [f"{name} {version}, built from the Debian source package of that name and version."]
    if library.recipe.shared_files:
        lines.append(f"You may replace {', '.join(library.recipe.shared_files)} with another build.")
    paths = [path for pattern in library.recipe.licence_files for path in sorted(library.source.folder.glob(pattern))]
    if len(paths) < len(library.recipe.licence_files):
        raise KitError(f"{library.source.folder} lacks one of {', '.join(library.recipe.licence_files)}")
    return "\n\n".join(["\n".join(lines), *(path.read_text(errors="replace") for path in paths)])


def list_installed_parts(tools: Toolchain) -> dict[str, str]:
    """The fonts and the compiler's own libraries, each with the Debian package that it comes from."""
    parts = {"lato": "fonts-lato", "dejavu": "fonts-dejavu-core"}
    if tools.is_windows:
        return parts | {"gcc": "gcc-mingw-w64-base", "mingw-w64": "mingw-w64-common"}
    return parts | {"gcc": "libgcc-s1"}


def write_licences(folder: Path, libraries: list[Library], tools: Toolchain) -> None:
    notices = {library.recipe.package.name: describe_library(library) for library in libraries}
    for name, package in list_installed_parts(tools).items():
        notices[name] = Path("/usr/share/doc", package, "copyright").read_text()
    notices["kiln"] = (CHECKOUT / "LICENSE").read_text()

    folder.mkdir()
    for name, notice in notices.items():
        (folder / f"{name}.txt").write_text(add_common_licences(notice))
