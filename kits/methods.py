"""The ways in which a library is built and installed into the prefix."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

from .commands import JOBS, Log
from .sources import Source
from .toolchain import MINGW, Toolchain


@dataclass(frozen=True)
class Job:
    source: Source
    folder: Path  # Empty, to build in.
    toolchain: Toolchain
    log: Log

    def run(self, *command: str | Path) -> None:
        self.log.run(command, self.folder)

    def describe_to_pkg_config(self, name: str, **fields: str) -> None:
        fields = {"Name": name, "Description": name, "Version": self.source.version.split(":")[-1], **fields}
        text = "".join(f"{key}: {value}\n" for key, value in fields.items())
        (self.toolchain.prefix / f"lib/pkgconfig/{name}.pc").write_text(text)


@dataclass(frozen=True)
class Meson:
    options: str

    def build(self, job: Job) -> None:
        common = [f"--prefix={job.toolchain.prefix}", "--libdir=lib", "-Doptimization=s", "-Ddebug=false"]
        machine = job.toolchain.meson_arguments("libraries")
        job.run("meson", "setup", *machine, *common, *self.options.split(), ".", job.source.folder)
        job.run("ninja", f"-j{JOBS}", "install")


class OlderMeson(Meson):
    """For a library that asks for a newer Meson than Debian 12's, and uses nothing of it."""

    def build(self, job: Job) -> None:
        copy = shutil.copytree(job.source.folder, job.folder / "source", symlinks=True)
        script = copy / "meson.build"
        script.write_text(re.sub(r"meson_version: '.*'", "meson_version: '>= 1.0'", script.read_text()))
        (job.folder / "build").mkdir()
        super().build(replace(job, source=replace(job.source, folder=copy), folder=job.folder / "build"))


@dataclass(frozen=True)
class LoadingMeson(Meson):
    """For a library that tells pkg-config to link what it really loads at run time."""

    name: str  # As pkg-config and the linker know it.

    def build(self, job: Job) -> None:
        super().build(job)
        job.describe_to_pkg_config(self.name, Libs=f"-L{job.toolchain.prefix}/lib -l{self.name}")


@dataclass(frozen=True)
class CMake:
    on: str = ""
    off: str = ""
    is_for_speed: bool = False  # Otherwise for size.
    precompiled: str = ""  # The arguments of target_precompile_headers, for a target that is named like its project.

    def build(self, job: Job) -> None:
        settings = [f"-D{name}=ON" for name in self.on.split()] + [f"-D{name}=OFF" for name in self.off.split()]
        settings.append("-DCMAKE_BUILD_TYPE=MinSizeRel")
        if self.is_for_speed:
            settings.append("-DCMAKE_C_FLAGS_MINSIZEREL=-O2 -DNDEBUG")
        if self.precompiled:
            script = job.folder / "precompile.cmake"
            script.write_text(f"cmake_language(DEFER CALL target_precompile_headers {self.precompiled})\n")
            settings.append(f"-DCMAKE_PROJECT_{self.precompiled.split()[0]}_INCLUDE={script}")
        job.run("cmake", "-GNinja", *job.toolchain.cmake_arguments(), *settings, job.source.folder)
        job.run("ninja", f"-j{JOBS}", "install")


@dataclass(frozen=True)
class Autotools:
    options: str
    configure: str = "configure"
    made_in: str = "."  # The one folder of the build whose products are wanted.

    def build(self, job: Job) -> None:
        tools = job.toolchain
        settings = [
            f"--prefix={tools.prefix}",
            f"CC={tools.tool('gcc')}",
            f"CXX={tools.tool('g++')}",
            f"CFLAGS=-Os {' '.join(tools.compile_flags)}",
            f"LDFLAGS={' '.join(tools.link_flags)}",
            *([f"--host={MINGW}"] if tools.is_windows else []),
        ]
        job.run(job.source.folder / self.configure, *settings, *self.options.split())
        # Debian's patches leave files newer than what was generated from them, which is still good.
        generators = [f"{name}=true" for name in ("ACLOCAL", "AUTOCONF", "AUTOHEADER", "AUTOMAKE", "MAKEINFO")]
        job.run("make", f"-j{JOBS}", "-C", self.made_in, *generators)
        job.run("make", "-C", self.made_in, *generators, "install")


@dataclass(frozen=True)
class Files:
    """A static library that needs no configuring: its files are compiled as they are."""

    name: str  # As pkg-config knows it.
    sources: str  # Patterns, like `headers`.
    headers: str
    header_folder: str = "."
    left_out: str = ""
    flags: tuple[str, ...] = ("-O2",)
    requires: str = ""
    archive: str = ""  # As the linker knows it, where that is not `name`.
    written_headers: dict[str, str] = field(default_factory=dict)

    def find(self, job: Job, patterns: str) -> list[Path]:
        paths = [path for pattern in patterns.split() for path in sorted(job.source.folder.glob(pattern))]
        return [path for path in paths if path.name not in self.left_out.split()]

    def build(self, job: Job) -> None:
        tools = job.toolchain
        include = tools.prefix / "include" / self.header_folder
        include.mkdir(exist_ok=True)
        for header in self.find(job, self.headers):
            shutil.copy(header, include)
        for name, text in self.written_headers.items():
            (include / name).write_text(text)

        def compile_file(source: Path) -> str:
            job.run(tools.tool("gcc"), "-c", *tools.compile_flags, *self.flags, source, "-o", source.stem + ".o")
            return source.stem + ".o"

        with ThreadPoolExecutor(JOBS) as pool:
            objects = list(pool.map(compile_file, self.find(job, self.sources)))
        library = self.archive or self.name.removeprefix("lib")
        archive = tools.prefix / f"lib/lib{library}.a"
        archive.unlink(missing_ok=True)
        job.run(tools.tool("ar"), "rcsD", archive, *objects)

        job.describe_to_pkg_config(
            self.name, Requires=self.requires, Cflags=f"-I{include}", Libs=f"-L{archive.parent} -l{library}"
        )


@dataclass(frozen=True)
class Headers:
    """A library with nothing to compile."""

    name: str  # As pkg-config knows it.
    path: str  # One header, or a folder of them.

    def build(self, job: Job) -> None:
        job.run("cp", "--recursive", job.source.folder / self.path, job.toolchain.prefix / "include")
        job.describe_to_pkg_config(self.name)


Method = Meson | CMake | Autotools | Files | Headers
