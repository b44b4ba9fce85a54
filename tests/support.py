"""Running the programs, and reading what they write."""

import json
import os
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
ZERO_AD = Path("/usr/share/games/0ad/mods/public")
ISLAND = "maps/island.xml"


def reference(path):
    """A file from the references beside the checkout."""
    if not (ROOT.parent / "shared" / path).exists():
        pytest.skip(f"../shared/{path} is absent")
    return ROOT.parent / "shared" / path


class Programs:
    def __init__(self, folder):
        self.folder = folder

    def run(self, *command, status=0, env=None):
        without_display = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
        result = subprocess.run(
            list(map(str, command)), env={**without_display, **(env or {})}, capture_output=True, encoding="utf-8"
        )
        assert status is None or result.returncode == status, result.stdout + result.stderr
        return result

    def kiln(self, *arguments, **options):
        return self.run(self.folder / "kiln", *arguments, **options)

    def player(self, *arguments, **options):
        return self.run(self.folder / "kiln-player", *arguments, **options)

    def show(self, *arguments, **options):
        return json.loads(self.kiln("show", *arguments, **options).stdout)

    def play(self, game, ticks, *arguments, **options):
        return json.loads(self.player(game, "--headless", "--ticks", ticks, *arguments, **options).stdout.splitlines()[-1])

    def render(self, project, path, *arguments, **options):
        picture = Path(project).parent / "render.png"
        self.kiln("render", project, path, "-o", picture, *arguments, **options)
        return pixels(Image.open(picture))


def leaks_only_in_glib(report):
    """GLib abandons its table of interned strings each time that fills up, and makes one 16 KiB larger. The stack has no
    name to suppress it by, and a stale pointer may hide any of the tables."""
    summary = re.search(r"AddressSanitizer: (\d+) byte\(s\) leaked in (\d+) allocation\(s\)\.\s*$", report)
    if summary is None:
        return False
    blocks, remainder = divmod(int(summary[1]), 16384)
    return remainder == 0 and blocks >= sum(range(int(summary[2]) + 1))


def pixels(image):
    return np.asarray(image.convert("RGB"), dtype=int)


def changed_share(first, second):
    """The share of pixels that differ visibly."""
    return (np.abs(np.asarray(first, dtype=int) - np.asarray(second, dtype=int)).max(axis=2) > 16).mean()


def placeholder_share(picture):
    red, green, blue = np.moveaxis(np.asarray(picture, dtype=int), 2, 0)
    return ((red > 110) & (blue > 100) & (green * 3 < red) & (green * 3 < blue)).mean()


def read_tree(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()}


def read_entities(map_file):
    return {int(entity.get("uid")): entity for entity in ElementTree.parse(map_file).find("Entities")}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def replace(path, old, new):
    """Changes the first occurrence, and returns its line."""
    text = path.read_text(encoding="utf-8")
    write(path, text.replace(old, new, 1))
    return text[: text.index(old)].count("\n") + 1
