"""One lopsided model, a metre tall, with two bones and a clip, as glTF and as COLLADA; and readers of what it becomes."""

import math
import struct
import zlib

import numpy as np
from models import Gltf

# In glTF's axes: Y up, +Z the front. The upper half hangs on the elbow, and has a nose at the front and a fin on +X.
POSITIONS = np.array([(0, 0, 0), (0.3, 0, 0), (0, 0.5, 0), (0, 0.5, 0), (0.2, 0.6, 0.4), (0, 1, 0)])
UVS = np.array([(0, 1), (0.75, 1), (0, 0.5), (0, 0.5), (0.5, 0.25), (0, 0)])
NORMALS = np.repeat([(0, 0, 1), (0.8, 0, -0.6)], 3, axis=0)
WEIGHTS = np.array([0, 0, 0.5, 0.5, 1, 1])  # Of the elbow.
ELBOW = np.array([0, 0.5, 0])
BEND_DEGREES = 80  # About +Z, over one second.

# For art/skeletons in a 0 A.D. mod.
SKELETONS = """<skeletons>
  <standard_skeleton id="limb"><bone name="spare"/><bone name="lower"><bone name="upper"/></bone></standard_skeleton>
  <skeleton target="limb"><identifier><root>hip</root></identifier>
    <bone name="hip"><target>lower</target><bone name="elbow"><target>upper</target></bone></bone></skeleton>
</skeletons>"""


def write_gltf(path, clip="bend", has_mesh=True, elbow_name="elbow"):
    model = Gltf()
    joints = [(0, 1, 0, 0)] * len(POSITIONS)
    weights = [(1 - weight, weight, 0, 0) for weight in WEIGHTS]
    mesh = model.mesh({}, POSITION=POSITIONS, TEXCOORD_0=UVS, JOINTS_0=joints, WEIGHTS_0=weights)
    elbow = model.add("nodes", {"name": elbow_name, "translation": ELBOW.tolist()})
    hip = model.add("nodes", {"name": "hip", "children": [elbow]})
    inverse_binds = model.accessor([np.eye(4).flatten(), translation(-ELBOW).T.flatten()])
    skin = model.add("skins", {"joints": [hip, elbow], "inverseBindMatrices": inverse_binds})
    body = model.add("nodes", {"name": "body", "mesh": mesh, "skin": skin} if has_mesh else {"name": "body"})
    if not has_mesh:
        del model.parts["meshes"], model.parts["skins"]
    half = math.radians(BEND_DEGREES / 2)
    if clip is not None:
        model.animate(clip, 1, {elbow: [(0, 0, 0, 1), (0, 0, math.sin(half), math.cos(half))]})
    return model.save(path, model.add("nodes", {"name": "top", "children": [hip, body]}))


def translation(offset):
    matrix = np.eye(4)
    matrix[:3, 3] = offset
    return matrix


def to_matrix(offset, quaternion, scale):
    x, y, z, w = quaternion
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    matrix = translation(offset)
    matrix[:3, :3] = (np.eye(3) + 2 * w * cross + 2 * cross @ cross) * scale
    return matrix


def bend(share):
    """The elbow's matrix, in glTF's axes."""
    cosine, sine = math.cos(math.radians(BEND_DEGREES * share)), math.sin(math.radians(BEND_DEGREES * share))
    return translation(ELBOW) @ np.array([[cosine, -sine, 0, 0], [sine, cosine, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]])


def expected_vertices(share):
    """Where Kiln, whose Z is the other way, must have them at that share of the clip."""
    points = np.c_[POSITIONS, np.ones(len(POSITIONS))]
    bent = points @ (bend(share) @ translation(-ELBOW)).T
    return (points + (bent - points) * WEIGHTS[:, None])[:, :3] * (1, 1, -1)


def source(name, values, *parameters, kind="float"):
    stride = 16 if kind == "float4x4" else len(parameters)
    array = "Name_array" if kind == "name" else "float_array"
    flat = list(np.asarray(values).flatten())
    described = "".join(f'<param name="{parameter}" type="{kind}"/>' for parameter in parameters)
    return f"""<source id="{name}"><{array} id="{name}-all" count="{len(flat)}">{" ".join(map(str, flat))}</{array}>
      <technique_common><accessor source="#{name}-all" count="{len(flat) // stride}" stride="{stride}">{described}</accessor>
      </technique_common></source>"""


def write_collada(path, units_per_metre=100, unit=0.01, up="Z", is_skinned=True, bent=0, start=0, **matrices):
    """With Z up, its front is towards -Y. A point for props is at the top. The scene shows that share of the bend.

    `matrices`, in glTF's axes, may place the `rig` that holds the bones, the `body`, its `shape` and the `hat`.
    """
    upright = np.eye(4) if up == "Y" else np.array([[1, 0, 0, 0], [0, 0, -1, 0], [0, 1, 0, 0], [0, 0, 0, 1]])
    axes = np.diag([units_per_metre] * 3 + [1]) @ upright
    rig, body, shape, hat = (matrices.get(name, np.eye(4)) for name in ("rig", "body", "shape", "hat"))
    binds = [np.linalg.inv(rig), np.linalg.inv(rig @ bend(0))]

    def convert(matrix):
        return axes @ matrix @ np.linalg.inv(axes)

    def matrix(value):
        return f'<matrix sid="transform">{" ".join(map(str, convert(value).flatten()))}</matrix>'

    count, shares = len(POSITIONS), np.linspace(0, 1, 31)
    point = f'<node id="Rig_hat" name="prop-hat">{matrix(translation(ELBOW) @ hat)}</node>'
    nodes = f"""<node id="Rig" name="rig">{matrix(rig)}
      <node id="Rig_hip" name="hip" sid="hip" type="JOINT">{matrix(np.eye(4))}
        <node id="Rig_elbow" name="elbow" sid="elbow" type="JOINT">{matrix(bend(bent))}{point}</node></node></node>
      <node id="body" name="body">{matrix(body)}
        <instance_controller url="#skin"><skeleton>#Rig_hip</skeleton></instance_controller></node>"""
    if not is_skinned:
        nodes = f'<node id="body" name="body">{matrix(body)}<instance_geometry url="#shape"/>{point}</node>'
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        f"""<?xml version="1.0"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
  <asset><unit meter="{unit}"/><up_axis>{up}_UP</up_axis></asset>
  <library_geometries><geometry id="shape"><mesh>
    {source("places", POSITIONS @ axes[:3, :3].T, "X", "Y", "Z")}
    {source("normals", NORMALS @ upright[:3, :3].T, "X", "Y", "Z")}
    {source("uvs", UVS * (1, -1) + (0, 1), "S", "T")}
    <vertices id="corners"><input semantic="POSITION" source="#places"/></vertices>
    <triangles count="{count // 3}"><input semantic="VERTEX" source="#corners" offset="0"/>
      <input semantic="NORMAL" source="#normals" offset="0"/>
      <input semantic="TEXCOORD" source="#uvs" offset="0"/><p>{" ".join(map(str, range(count)))}</p></triangles>
  </mesh></geometry></library_geometries>
  <library_controllers><controller id="skin"><skin source="#shape">
    <bind_shape_matrix>{" ".join(map(str, convert(shape).flatten()))}</bind_shape_matrix>
    {source("joints", ["hip", "elbow"], "JOINT", kind="name")}
    {source("binds", [convert(bind) for bind in binds], "TRANSFORM", kind="float4x4")}
    {source("weights", np.c_[1 - WEIGHTS, WEIGHTS], "WEIGHT")}
    <joints><input semantic="JOINT" source="#joints"/><input semantic="INV_BIND_MATRIX" source="#binds"/></joints>
    <vertex_weights count="{count}"><input semantic="JOINT" source="#joints" offset="0"/>
      <input semantic="WEIGHT" source="#weights" offset="1"/><vcount>{"2 " * count}</vcount>
      <v>{" ".join(f"0 {2 * i} 1 {2 * i + 1}" for i in range(count))}</v></vertex_weights>
  </skin></controller></library_controllers>
  <library_animations><animation id="bend" name="bend">
    {source("times", start + shares, "TIME")}
    {source("poses", [convert(bend(share)) for share in shares], "TRANSFORM", kind="float4x4")}
    {source("curves", ["LINEAR"] * len(shares), "INTERPOLATION", kind="name")}
    <sampler id="keys"><input semantic="INPUT" source="#times"/><input semantic="OUTPUT" source="#poses"/>
      <input semantic="INTERPOLATION" source="#curves"/></sampler>
    <channel source="#keys" target="Rig_elbow/transform"/>
  </animation></library_animations>
  <library_visual_scenes><visual_scene id="scene">{nodes}</visual_scene></library_visual_scenes>
  <scene><instance_visual_scene url="#scene"/></scene>
</COLLADA>"""
    )
    return path


class Reader:
    def __init__(self, data):
        is_kilns = data[:4] in (b"KMSH", b"KANM")
        self.data, self.at = zlib.decompress(data[16:]) if is_kilns else data, 12

    def take(self, layout):
        values = struct.unpack_from("<" + layout, self.data, self.at)
        self.at += struct.calcsize("<" + layout)
        return values

    def name(self):
        return self.take(f"{self.take('I')[0]}s")[0].decode()

    def name_and_matrix(self):
        return self.name(), np.reshape(self.take("16f"), (4, 4)).T


class Mesh:
    """A .kmesh, as docs/formats.md describes it."""

    def __init__(self, data):
        file = Reader(data)
        n_vertices, n_indices, n_bones, n_points = file.take("4I")
        self.vertices = np.reshape(file.take(f"{8 * n_vertices}f"), (-1, 8))
        self.influences = [(file.take("4B"), file.take("4f")) for _ in range(n_vertices if n_bones else 0)]
        self.indices = list(file.take(f"{n_indices}I"))
        self.bones = [file.name_and_matrix() for _ in range(n_bones)]
        points = [(*file.name_and_matrix(), *file.take("B")) for _ in range(n_points)]
        self.points = {name: (matrix, bone) for name, matrix, bone in points}

    def skin(self, bones):
        """The place of each vertex, with the bones at these model-space matrices."""
        moves = [now @ np.linalg.inv(rest) for now, (_, rest) in zip(bones, self.bones, strict=True)] + [np.eye(4)]
        matrices = [sum(moves[bone] * weight for bone, weight in zip(*influence)) for influence in self.influences]
        return np.array([(matrix @ (*vertex[:3], 1))[:3] for matrix, vertex in zip(matrices, self.vertices)])


def pose(data, share):
    """The model-space matrices of a .kanim's bones."""
    file = Reader(data)
    _, n_bones, n_frames = file.take("fII")
    parents = file.take(f"{n_bones}B")
    file.at += round(share * n_frames) * n_bones * 40
    matrices = []
    for parent in parents:
        matrix = to_matrix(file.take("3f"), file.take("4f"), file.take("3f"))
        matrices.append(matrix if parent == 255 else matrices[parent] @ matrix)
    return matrices


def take_pose(file):
    return to_matrix(file.take("3f"), file.take("4f"), 1)


class PeerMesh(Mesh):
    """A PMD, with its texture coordinates turned Kiln's way up."""

    def __init__(self, data):
        file = Reader(data)
        n_vertices, n_sets = file.take("2I")
        rows = [(file.take(f"{6 + 2 * n_sets}f"), file.take("4B"), file.take("4f")) for _ in range(n_vertices)]
        self.vertices = np.array([(*values[:7], 1 - values[7]) for values, _, _ in rows])
        self.influences = [([bone if bone != 255 else 0 for bone in bones], weights) for _, bones, weights in rows]
        self.indices = list(file.take(f"{3 * file.take('I')[0]}H"))
        self.bones = [("", take_pose(file)) for _ in range(file.take("I")[0])]
        points = [(file.name(), take_pose(file), *file.take("B")) for _ in range(file.take("I")[0])]
        self.points = {name: (matrix, bone) for name, matrix, bone in points}


def read_peer_frames(data):
    file = Reader(data)
    file.name()
    _, n_bones, n_frames = file.take("fII")
    return [[take_pose(file) for _ in range(n_bones)] for _ in range(n_frames)]
