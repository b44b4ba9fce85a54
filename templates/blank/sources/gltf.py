"""Writes a tree of nodes, with looping animations, as a .glb."""

import io
import json
import struct
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from shapes import Floats, Node, find_normals, paint_palette

FLOAT = 5126
ACCESSOR_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4"}


@dataclass
class Clip:
    """Keys are evenly spaced, and the last repeats the first."""
    seconds: float
    turns: dict[str, tuple[str, Floats]]  # Node to axis and degrees.
    lifts: dict[str, Floats] = field(default_factory=dict)  # Node to metres.


@dataclass
class Model:
    root: Node
    clips: dict[str, Clip] = field(default_factory=dict)
    material: str = "palette"  # The importer gives meaning to "player" and "swaying".


class Writer:
    def __init__(self) -> None:
        self.binary = b""
        self.lists: dict[str, list[Any]] = {}
        self.nodes: dict[str, tuple[int, Node]] = {}

    def add(self, kind: str, item: dict[str, Any]) -> int:
        self.lists.setdefault(kind, []).append(item)
        return len(self.lists[kind]) - 1

    def add_bytes(self, data: bytes) -> int:
        view = self.add("bufferViews", {"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(data)})
        self.binary += data + bytes(-len(data) % 4)
        return view

    def add_values(self, values: Floats, width: int) -> int:
        rows = values.reshape(-1, width).astype("<f4")
        return self.add("accessors", {
            "bufferView": self.add_bytes(rows.tobytes()), "componentType": FLOAT, "count": len(rows),
            "type": ACCESSOR_TYPES[width], "min": rows.min(0).tolist(), "max": rows.max(0).tolist()})

    def add_node(self, node: Node) -> int:
        normals = find_normals(node.solid.triangles)
        normals /= np.linalg.norm(normals, axis=1, keepdims=True)
        attributes = {"POSITION": self.add_values(node.solid.triangles, 3),
                      "NORMAL": self.add_values(np.repeat(normals, 3, axis=0), 3),
                      "TEXCOORD_0": self.add_values(node.solid.uvs, 2)}
        mesh = self.add("meshes", {"primitives": [{"attributes": attributes, "material": 0}]})
        item = {"name": node.name, "mesh": mesh, "translation": node.origin}
        if node.children:
            item["children"] = [self.add_node(child) for child in node.children]
        self.nodes[node.name] = (self.add("nodes", item), node)
        return self.nodes[node.name][0]

    def add_clip(self, name: str, clip: Clip) -> None:
        tracks = []
        for node, (axis, degrees) in clip.turns.items():
            quaternions = np.zeros((len(degrees), 4))
            quaternions[:, "xyz".index(axis)] = np.sin(np.radians(degrees) / 2)
            quaternions[:, 3] = np.cos(np.radians(degrees) / 2)
            tracks.append((node, "rotation", quaternions))
        for node, metres in clip.lifts.items():
            tracks.append((node, "translation", np.outer(metres, (0, 1, 0)) + self.nodes[node][1].origin))

        samplers = [{"input": self.add_values(np.linspace(0, clip.seconds, len(keys)), 1),
                     "output": self.add_values(keys, keys.shape[1])} for _, _, keys in tracks]
        channels = [{"sampler": index, "target": {"node": self.nodes[node][0], "path": path}}
                    for index, (node, path, _) in enumerate(tracks)]
        self.add("animations", {"name": name, "samplers": samplers, "channels": channels})

    def add_material(self, name: str) -> None:
        png = io.BytesIO()
        Image.fromarray(paint_palette()).save(png, "PNG")
        image = self.add("images", {"bufferView": self.add_bytes(png.getvalue()), "mimeType": "image/png"})
        texture = {"index": self.add("textures", {"source": image})}
        self.add("materials", {"name": name, "pbrMetallicRoughness": {"baseColorTexture": texture}})


def write_glb(path: Path, model: Model) -> None:
    writer = Writer()
    writer.add_material(model.material)
    writer.add("scenes", {"nodes": [writer.add_node(model.root)]})
    for name, clip in model.clips.items():
        writer.add_clip(name, clip)
    writer.add("buffers", {"byteLength": len(writer.binary)})

    text = json.dumps({"asset": {"version": "2.0"}, "scene": 0, **writer.lists}).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(writer.binary), b"BIN") + writer.binary
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)
