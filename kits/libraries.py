"""Builds the libraries into the prefix, each only when something that it is made from has changed."""

import hashlib
import shutil
from dataclasses import dataclass

from .commands import Log, report_cpu_time
from .methods import Job
from .recipes import Recipe, list_recipes
from .sources import Source, Sources
from .toolchain import Toolchain


@dataclass(frozen=True)
class Library:
    recipe: Recipe
    source: Source
    stamp: str  # A digest of all that it is made from.


def build_library(library: Library, tools: Toolchain) -> None:
    name = library.recipe.package.name
    stamp_file = tools.folder / "stamps" / name
    if stamp_file.exists() and stamp_file.read_text() == library.stamp:
        return

    stamp_file.unlink(missing_ok=True)
    folder = tools.folder / "work"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    log = Log(tools.folder / "logs" / f"{name}.log", tools.environment(library.recipe.sees_system))
    with report_cpu_time(f"Building {name} {library.source.version}"):
        library.recipe.method.build(Job(library.source, folder, tools, log))
    shutil.rmtree(folder)
    stamp_file.parent.mkdir(exist_ok=True)
    stamp_file.write_text(library.stamp)


def plan_libraries(tools: Toolchain) -> list[Library]:
    """Fetches every source first, so that a missing one is known before the long wait."""
    sources = Sources(tools.cache)
    toolchain = tools.describe()
    libraries: dict[str, Library] = {}
    for recipe in list_recipes(tools):
        source = sources.get(recipe.package)
        inputs = [toolchain, source.version, repr(recipe.method), *(libraries[name].stamp for name in recipe.needs)]
        libraries[recipe.package.name] = Library(recipe, source, hashlib.sha256("\n".join(inputs).encode()).hexdigest())
    return list(libraries.values())


def build_libraries(tools: Toolchain) -> list[Library]:
    libraries = plan_libraries(tools)
    tools.prepare_prefix()
    for library in libraries:
        build_library(library, tools)
    return libraries
