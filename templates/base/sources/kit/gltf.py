"""Writes a model as a .glb."""

import io
import json
import struct
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from kit.model import Clip, Model, Part
from kit.palette import COLOURS, N_SWATCHES, SWATCH_PIXELS, WASH, paint_palette
from kit.solid import Solid
from kit.space import Floats, move, unit

COMPONENT_TYPES = {"<f4": 5126, "<u2": 5123}
ACCESSOR_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4"}
FRAMES_PER_SECOND = 30  # As the importer samples them.


def find_material(model: Model) -> str:
    """The importer gives meaning to names that start with "player" and "swaying"."""
    owned = [list(COLOURS).index(colour) for colour in WASH]
    if any(np.isin(part.solid.swatches, owned).any() for part, _ in model.root.walk()):
        return "player"
    return "swaying" if model.sways else "palette"


def to_quaternion(rotation: Floats) -> Floats:
    """The eigenvector of Bar-Itzhack's matrix, which has no special cases."""
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = rotation
    symmetric = np.array(
        [
            [xx - yy - zz, yx + xy, zx + xz, zy - yz],
            [yx + xy, yy - xx - zz, zy + yz, xz - zx],
            [zx + xz, zy + yz, zz - xx - yy, yx - xy],
            [zy - yz, xz - zx, yx - xy, xx + yy + zz],
        ]
    )
    result: Floats = np.linalg.eigh(symmetric)[1][:, -1]
    return result


def to_tracks(matrices: Floats) -> dict[str, Floats]:
    scales = np.linalg.norm(matrices[:, :3, :3], axis=1)
    rotations = np.array([to_quaternion(rotation) for rotation in matrices[:, :3, :3] / scales[:, None]])
    for index in range(len(rotations)):
        before = rotations[index - 1] if index else np.array([0, 0, 0, 1])
        rotations[index] *= -1 if rotations[index] @ before < 0 else 1
    return {"translation": matrices[:, :3, 3], "rotation": rotations, "scale": scales}


class Writer:
    def __init__(self) -> None:
        self.binary = b""
        self.lists: dict[str, list[Any]] = {}
        self.nodes: dict[str, int] = {}

    def add(self, kind: str, item: dict[str, Any]) -> int:
        self.lists.setdefault(kind, []).append(item)
        return len(self.lists[kind]) - 1

    def add_bytes(self, data: bytes) -> int:
        view = self.add("bufferViews", {"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(data)})
        self.binary += data + bytes(-len(data) % 4)
        return view

    def add_values(self, values: NDArray[Any], kind: str = "<f4") -> int:
        rows = (values.round(5) + 0).reshape(len(values), -1).astype(kind)
        return self.add(
            "accessors",
            {
                "bufferView": self.add_bytes(rows.tobytes()),
                "componentType": COMPONENT_TYPES[kind],
                "count": len(rows),
                "type": ACCESSOR_TYPES[rows.shape[1]],
                "min": rows.min(0).tolist(),
                "max": rows.max(0).tolist(),
            },
        )

    def add_mesh(self, solid: Solid) -> int:
        across = (np.repeat(solid.swatches, 3) + 0.5) / N_SWATCHES
        down = (0.5 + (SWATCH_PIXELS - 1) * solid.shades.clip(0.03, 0.97).round(2).reshape(-1)) / SWATCH_PIXELS
        corners = np.column_stack(
            [solid.corners.reshape(-1, 3).round(4), solid.normals.reshape(-1, 3).round(2), across, down]
        )
        vertices, indices = np.unique(corners + 0.0, axis=0, return_inverse=True)
        attributes = {
            "POSITION": self.add_values(vertices[:, :3]),
            "NORMAL": self.add_values(unit(vertices[:, 3:6])),
            "TEXCOORD_0": self.add_values(vertices[:, 6:]),
        }
        primitive = {"attributes": attributes, "indices": self.add_values(indices, "<u2"), "material": 0}
        return self.add("meshes", {"primitives": [primitive]})

    def add_part(self, part: Part, parent_pivot: Floats) -> int:
        pivot = np.array(part.pivot, dtype=float)
        item: dict[str, Any] = {"name": part.name, "translation": (pivot - parent_pivot).round(5).tolist()}
        if len(part.solid.corners):
            item["mesh"] = self.add_mesh(part.solid.placed(move(-pivot)))
        if part.children:
            item["children"] = [self.add_part(child, pivot) for child in part.children]
        self.nodes[part.name] = self.add("nodes", item)
        return self.nodes[part.name]

    def add_clip(self, name: str, clip: Clip, root: Part) -> None:
        shares = np.linspace(0, 1, round(clip.seconds * FRAMES_PER_SECOND) + 1)
        frames = [root.complete(clip.frame_at(share)) for share in shares]
        placings = {
            part.name: np.array([frame[part.name] for frame in frames]) @ move(part.pivot) for part, _ in root.walk()
        }
        times, ends = self.add_values(shares * clip.seconds), self.add_values(np.array([0, clip.seconds]))

        samplers: list[dict[str, int]] = []
        channels = []
        for part, parent in root.walk():
            local = np.linalg.inv(placings[parent.name]) @ placings[part.name] if parent else placings[part.name]
            for path, keys in to_tracks(local).items():
                changes = np.ptp(keys, axis=0).max() > 1e-5
                channels.append({"sampler": len(samplers), "target": {"node": self.nodes[part.name], "path": path}})
                samplers.append(
                    {"input": times if changes else ends, "output": self.add_values(keys if changes else keys[:2])}
                )
        self.add("animations", {"name": name, "samplers": samplers, "channels": channels})

    def add_material(self, name: str) -> None:
        png = io.BytesIO()
        Image.fromarray(paint_palette()).save(png, "PNG")
        image = self.add("images", {"bufferView": self.add_bytes(png.getvalue()), "mimeType": "image/png"})
        texture = {"index": self.add("textures", {"source": image})}
        self.add("materials", {"name": name, "pbrMetallicRoughness": {"baseColorTexture": texture}})


def write_glb(path: Path, model: Model) -> None:
    writer = Writer()
    writer.add_material(find_material(model))
    writer.add("scenes", {"nodes": [writer.add_part(model.root, np.zeros(3))]})
    for name, clip in model.clips.items():
        writer.add_clip(name, clip, model.root)
    writer.add("buffers", {"byteLength": len(writer.binary)})

    text = json.dumps({"asset": {"version": "2.0"}, "scene": 0, **writer.lists}, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(writer.binary), b"BIN") + writer.binary
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
