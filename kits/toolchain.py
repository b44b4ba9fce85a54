"""The compilers and flags of each target, and the files that describe them to Meson and CMake."""

import os
from dataclasses import dataclass
from pathlib import Path

from .commands import capture

MINGW = "x86_64-w64-mingw32"


@dataclass(frozen=True)
class Toolchain:
    target: str  # "linux" or "windows"
    cache: Path

    @property
    def is_windows(self) -> bool:
        return self.target == "windows"

    @property
    def folder(self) -> Path:
        return self.cache / self.target

    @property
    def prefix(self) -> Path:
        """Where the libraries are installed for one another and for the player."""
        return self.folder / "prefix"

    def tool(self, name: str) -> str:
        if not self.is_windows:
            return name
        # OpenAL Soft needs std::thread, which only the "posix" compilers have.
        return f"{MINGW}-{name}-posix" if name in ("gcc", "g++") else f"{MINGW}-{name}"

    @property
    def compile_flags(self) -> list[str]:
        flags = ["-ffp-contract=off", f"-ffile-prefix-map={self.cache}=.", f"-I{self.prefix}/include"]
        if self.is_windows:
            # mingw-w64's own printf and strtod round as glibc's do; those of msvcrt.dll do not.
            return [*flags, "-D__USE_MINGW_ANSI_STDIO=1"]
        return [*flags, "-fPIC", "-ffunction-sections", "-fdata-sections"]

    @property
    def link_flags(self) -> list[str]:
        flags = [f"-L{self.prefix}/lib", "-static-libgcc", "-static-libstdc++", "-Wl,--gc-sections"]
        if self.is_windows:
            return [*flags, "-Wl,--no-insert-timestamp"]
        # Mesa brings the system's libstdc++, libffi, libxml2 and zlib into the process, and must never bind to ours.
        return [*flags, "-Wl,--exclude-libs,ALL", "-Wl,--as-needed", "-Wl,-z,relro,-z,now"]

    def environment(self, sees_system: bool = False) -> dict[str, str]:
        """With `sees_system`, pkg-config also finds the headers of what a Linux library loads at run time."""
        kept = ("PATH", "HOME", "TMPDIR")
        environment = {name: os.environ[name] for name in kept if name in os.environ}
        environment |= {"LC_ALL": "C.UTF-8", "SOURCE_DATE_EPOCH": "0"}
        if self.is_windows or not sees_system:
            environment["PKG_CONFIG_LIBDIR"] = str(self.prefix / "lib/pkgconfig")
        return environment

    def describe(self) -> str:
        """Changes whenever the libraries would come out differently."""
        return " ".join([capture(self.tool("gcc"), "-dumpversion"), *self.compile_flags, *self.link_flags])

    def prepare_prefix(self) -> None:
        for folder in ("bin", "include", "lib/pkgconfig"):
            (self.prefix / folder).mkdir(parents=True, exist_ok=True)
        # The linker looks here first, so it takes these archives and no DLL of the compiler's is needed.
        for name in ("libpthread.a", "libwinpthread.a", "libssp.a") if self.is_windows else ():
            if not (self.prefix / "lib" / name).exists():
                (self.prefix / "lib" / name).symlink_to(capture(self.tool("gcc"), f"-print-file-name={name}").strip())

    def meson_arguments(self, name: str, link_flags: tuple[str, ...] = ()) -> list[str]:
        programs: dict[str, str | list[str]] = {
            "c": self.tool("gcc"),
            "cpp": self.tool("g++"),
            "ar": self.tool("ar"),
            "strip": self.tool("strip"),
            "pkgconfig": ["pkg-config", "--static"],
            "glib-compile-resources": "/usr/bin/glib-compile-resources",
            "glib-mkenums": "/usr/bin/glib-mkenums",
            "glib-genmarshal": "/usr/bin/glib-genmarshal",
        }
        options: dict[str, str | list[str]] = {}
        for language in ("c", "cpp"):
            options[f"{language}_args"] = self.compile_flags
            options[f"{language}_link_args"] = [*self.link_flags, *link_flags]
        sections = {"binaries": programs, "built-in options": options}
        if self.is_windows:
            programs["windres"] = self.tool("windres")
            sections["host_machine"] = {"system": "windows", "cpu_family": "x86_64", "cpu": "x86_64", "endian": "little"}
            sections["properties"] = {"pkg_config_libdir": str(self.prefix / "lib/pkgconfig")}

        lines = []
        for section, values in sections.items():
            lines += [f"[{section}]", *(f"{key} = {value!r}" for key, value in values.items())]
        text = "\n".join(lines) + "\n"
        # Meson configures a build again whenever this file is newer than it.
        machine_file = self.folder / f"{name}.ini"
        if not machine_file.exists() or machine_file.read_text() != text:
            machine_file.write_text(text)
        return ["--cross-file" if self.is_windows else "--native-file", str(machine_file), "--wrap-mode=nodownload"]

    def cmake_arguments(self) -> list[str]:
        compile_flags = " ".join(self.compile_flags)
        settings = {
            "CMAKE_C_COMPILER": self.tool("gcc"),
            "CMAKE_CXX_COMPILER": self.tool("g++"),
            "CMAKE_C_FLAGS": compile_flags,
            "CMAKE_CXX_FLAGS": compile_flags,
            "CMAKE_SHARED_LINKER_FLAGS": " ".join(self.link_flags),
            "CMAKE_PREFIX_PATH": str(self.prefix),
            "CMAKE_INSTALL_PREFIX": str(self.prefix),
            "CMAKE_INSTALL_LIBDIR": "lib",
        }
        if self.is_windows:
            settings |= {
                "CMAKE_SYSTEM_NAME": "Windows",
                "CMAKE_SYSTEM_PROCESSOR": "x86_64",
                "CMAKE_RC_COMPILER": self.tool("windres"),
                "CMAKE_FIND_ROOT_PATH": f"{self.prefix};/usr/{MINGW}",
                "CMAKE_FIND_ROOT_PATH_MODE_INCLUDE": "ONLY",
                "CMAKE_FIND_ROOT_PATH_MODE_LIBRARY": "ONLY",
            }
        return [f"-D{key}={value}" for key, value in settings.items()]
