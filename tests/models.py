"""Writes small glTF models."""

import base64
import io
import json
import math

import numpy as np
from PIL import Image

BOX_FACES = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]


def to_uri(data, kind):
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def turn(degrees):
    """A quaternion about the vertical."""
    return [0, math.sin(math.radians(degrees / 2)), 0, math.cos(math.radians(degrees / 2))]


class Gltf:
    def __init__(self):
        self.data = b""
        self.parts = {"accessors": [], "bufferViews": [], "meshes": [], "nodes": [], "materials": []}

    def add(self, kind, item):
        self.parts.setdefault(kind, []).append(item)
        return len(self.parts[kind]) - 1

    def accessor(self, values, dtype="<f4"):
        array = np.asarray(values, dtype=dtype).reshape(len(values), -1)
        view = self.add("bufferViews", {"buffer": 0, "byteOffset": len(self.data), "byteLength": array.nbytes})
        self.data += array.tobytes()
        shape = {"type": {1: "SCALAR", 16: "MAT4"}.get(array.shape[1], f"VEC{array.shape[1]}"), "count": len(array)}
        limits = {"min": array.min(axis=0).tolist(), "max": array.max(axis=0).tolist()}
        return self.add(
            "accessors", {"bufferView": view, "componentType": {"<f4": 5126, "<u2": 5123}[dtype], **shape, **limits}
        )

    def texture(self, texels):
        file = io.BytesIO()
        Image.fromarray(np.asarray(texels, dtype=np.uint8)).save(file, "PNG")
        return self.add("textures", {"source": self.add("images", {"uri": to_uri(file.getvalue(), "image/png")})})

    def mesh(self, material, **attributes):
        """Each attribute has three entries for each triangle."""
        accessors = {
            name: self.accessor(values, "<u2" if name == "JOINTS_0" else "<f4") for name, values in attributes.items()
        }
        return self.add("meshes", {"primitives": [{"attributes": accessors, "material": self.add("materials", material)}]})

    def box(self, low, high, colour):
        corners = [(x, y, z) for x in (low[0], high[0]) for y in (low[1], high[1]) for z in (low[2], high[2])]
        positions = [corners[face[i]] for face in BOX_FACES for i in (0, 1, 2, 0, 2, 3)]
        return self.mesh({"pbrMetallicRoughness": {"baseColorFactor": [*colour, 1]}}, POSITION=positions)

    def animate(self, name, seconds, rotations):
        """`rotations` has a list of quaternions for each node, spread evenly over the time."""
        samplers = [
            {"input": self.accessor(np.linspace(0, seconds, len(keys))), "output": self.accessor(keys)}
            for keys in rotations.values()
        ]
        channels = [{"sampler": i, "target": {"node": node, "path": "rotation"}} for i, node in enumerate(rotations)]
        self.add("animations", {"name": name, "samplers": samplers, "channels": channels})

    def save(self, path, root):
        buffer = {"byteLength": len(self.data), "uri": to_uri(self.data, "application/octet-stream")}
        document = {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [root]}], "buffers": [buffer]}
        path.write_text(json.dumps({**document, **self.parts}))
        return path
