"""Gathers the player, the shared libraries and the licences into the folder that export copies."""

import json
import re
import shutil
from pathlib import Path

from .commands import KitError, capture
from .libraries import Library
from .licences import write_licences
from .player import Player
from .toolchain import Toolchain

KIT_FORMAT = 1

# What every system of the target has. Graphics, display and sound libraries are loaded at run time.
LINUX_LIBRARIES = "libc.so.6 libm.so.6 ld-linux-x86-64.so.2 ld-linux-aarch64.so.1"
WINDOWS_LIBRARIES = (
    "advapi32.dll avrt.dll dnsapi.dll gdi32.dll imm32.dll iphlpapi.dll kernel32.dll msvcrt.dll ole32.dll oleaut32.dll "
    "setupapi.dll shell32.dll shlwapi.dll user32.dll version.dll winmm.dll ws2_32.dll"
)


def copy_stripped(source: Path, destination: Path, tools: Toolchain) -> Path:
    destination.parent.mkdir(parents=True, exist_ok=True)
    # Keeping the dates keeps the time of day out of a Windows program's header.
    capture(tools.tool("strip"), "--strip-all", "--preserve-dates", "-o", destination, source)
    return destination


def copy_programs(folder: Path, player: Player, libraries: list[Library], tools: Toolchain) -> list[Path]:
    built, shipped = ("bin", ".") if tools.is_windows else ("lib", "lib")
    names = [name for library in libraries for name in library.recipe.shared_files]
    copies = [copy_stripped(tools.prefix / built / name, folder / shipped / name, tools) for name in names]
    program = copy_stripped(player.program, folder / player.program.name, tools)
    if not tools.is_windows:
        # Unlike RUNPATH, RPATH also serves the libraries when they look for one another.
        capture("patchelf", "--force-rpath", "--set-rpath", "$ORIGIN/lib", program)
    return [program, *copies]


def check_needs(programs: list[Path], tools: Toolchain) -> None:
    """A library that only this machine has would go unnoticed until the game was on another."""
    known = set((WINDOWS_LIBRARIES if tools.is_windows else LINUX_LIBRARIES).split())
    known |= {program.name.lower() for program in programs}
    for program in programs:
        headers = capture(tools.tool("objdump"), "--private-headers", program)
        for name in re.findall(r"^\s*(?:NEEDED|DLL Name:)\s+(\S+)$", headers, re.MULTILINE):
            if name.lower() not in known:
                raise KitError(f"{program.name} needs {name}, which is neither in the kit nor part of every system.")


def assemble_kit(folder: Path, player: Player, libraries: list[Library], tools: Toolchain) -> int:
    """Replaces `folder` once the new kit is whole. Returns the bytes of the player and its libraries."""
    draft = folder.with_name(f".{folder.name}-new")
    shutil.rmtree(draft, ignore_errors=True)
    programs = copy_programs(draft, player, libraries, tools)
    check_needs(programs, tools)
    write_licences(draft / "licences", libraries, tools)
    manifest = {"format": KIT_FORMAT, "target": tools.target, "kiln": player.version, "player": player.program.name}
    (draft / "kit.json").write_text(json.dumps(manifest, indent=2) + "\n")
    size = sum(program.stat().st_size for program in programs)

    if (folder / "kit.json").exists():
        shutil.rmtree(folder)
    elif folder.exists() and any(folder.iterdir()):
        shutil.rmtree(draft)
        raise KitError(f"{folder} is in the way, and is not a kit. Move it, or name another folder in KILN_KITS.")
    draft.rename(folder)
    return size
