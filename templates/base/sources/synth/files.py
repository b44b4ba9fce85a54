"""Writes sounds into a mod: Ogg Vorbis files, and the groups that name them."""

import subprocess
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .signals import RATE, Random, Signal, normalise, trim


@dataclass(frozen=True)
class Group:
    """A sound group, whose variants are made by calling `make` again."""

    name: str
    make: Callable[[Random], Signal]
    gain: float
    variants: int = 1
    pitch_spread: float = 0
    priority: int = 0
    limit: int = 0
    bus: str = ""
    loops: bool = False
    is_everywhere: bool = False


def describe(group: Group, folder: str, files: list[str]) -> str:
    settings: dict[str, object] = {"Gain": group.gain}
    if group.pitch_spread:
        settings.update(RandPitch=1, PitchLower=f"{1 - group.pitch_spread:g}", PitchUpper=f"{1 + group.pitch_spread:g}")
    settings.update(Looping=int(group.loops), Omnipresent=int(group.is_everywhere))
    settings.update(Bus=group.bus, Priority=group.priority, Limit=group.limit, Path=f"{folder}/")
    lines = [f"  <{key}>{value}</{key}>\n" for key, value in settings.items() if value]
    lines += [f"  <Sound>{file}</Sound>\n" for file in files]
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<SoundGroup>\n{"".join(lines)}</SoundGroup>\n'


class Recorder:
    def __init__(self, mod: Path) -> None:
        self.mod = mod

    def write_sound(self, path: str, signal: Signal, quality: float) -> None:
        """`path` is in the mod. The stream's serial number is fixed, so that the same sound gives the same bytes."""
        channels = np.atleast_2d(signal)
        samples = np.round(channels.T * 32767).astype("<i2").tobytes()
        file = self.mod / path
        file.parent.mkdir(parents=True, exist_ok=True)
        layout = ["--raw", f"--raw-chan={len(channels)}", f"--raw-rate={RATE}"]
        encode = ["oggenc", "--quiet", "--serial=1", f"--quality={quality}", *layout, f"--output={file}", "-"]
        subprocess.run(encode, input=samples, check=True)

    def write_group(self, group: Group) -> None:
        random = np.random.default_rng(zlib.crc32(group.name.encode()))
        stem = Path(group.name).name
        folder = str(Path("audio", group.name).parent) if "/" in group.name else "audio/effects"
        files = [f"{stem}_{number + 1}.ogg" for number in range(group.variants)] if group.variants > 1 else [f"{stem}.ogg"]
        for file in files:
            signal = group.make(random)
            signal = normalise(signal if group.loops else trim(signal), 0.8)
            self.write_sound(f"{folder}/{file}", signal, 1 if group.loops else 3)
        (self.mod / "audio" / f"{group.name}.xml").write_text(describe(group, folder, files))
