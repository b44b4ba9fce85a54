"""The picture by which the editor offers a template."""

import subprocess
from pathlib import Path

from PIL import Image


def shrink_preview(path: Path) -> None:
    """To 256 colours, which is a third of the bytes."""
    picture = Image.open(path).convert("RGB")
    picture.quantize(palette=picture.quantize(256, kmeans=2)).save(path, optimize=True)


def write_preview(kiln: str, mod: Path, map_path: str, *options: str) -> None:
    path = mod / "sources/preview.png"
    view = ["--size", "720x300", "--effects", "supersampling", *options]
    subprocess.run([kiln, "render", mod, map_path, *view, "-o", path], check=True)
    shrink_preview(path)
