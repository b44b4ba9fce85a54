"""COLLADA in an unpackaged 0 A.D. mod must become what Pyrogenesis's own converter makes of it."""

import subprocess
import sys
from pathlib import Path

import arm
import numpy as np
import pyrogenesis_collada
import pytest
from support import write

pytestmark = pytest.mark.skipif(not pyrogenesis_collada.LIBRARY.exists(), reason="0ad is not installed")
TEST_MODELS = Path("/usr/share/assimp/models/Collada")


def placed(offset, quaternion, scale=1):
    return arm.to_matrix(offset, np.array(quaternion) / np.linalg.norm(quaternion), scale)


class Mod:
    def __init__(self, programs, folder):
        self.programs, self.folder, self.cache = programs, folder / "mod", folder / "cache"
        self.model, self.skeletons = self.folder / "art/meshes/model.dae", self.folder / "art/skeletons/limb.xml"
        write(self.folder / "mod.json", '{"name": "loose", "version": "1", "label": "Loose", "dependencies": []}')
        write(self.skeletons, arm.SKELETONS)
        self.model.parent.mkdir()

    def convert(self, is_animated=False):
        clips = '<animations><animation name="idle" file="model.dae"/></animations>' if is_animated else ""
        actor = f"<actor><group><variant><mesh>model.dae</mesh>{clips}</variant></group></actor>"
        write(self.folder / "art/actors/model.xml", actor)
        if is_animated:
            write(self.folder / "art/animation/model.dae", self.model.read_text())
        self.programs.show(self.folder, "art/actors/model.xml", env={"XDG_CACHE_HOME": str(self.cache)})
        return arm.Mesh(self.read_cached("*.kmesh")), arm.PeerMesh(self.ask_peer("pmd"))

    def read_cached(self, pattern):
        (path,) = self.cache.rglob(pattern)
        return path.read_bytes()

    def ask_peer(self, kind):
        command = [sys.executable, pyrogenesis_collada.__file__, self.model, self.skeletons, kind]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


@pytest.fixture
def mod(programs, tmp_path):
    return Mod(programs, tmp_path)


def assert_same_surface(ours, theirs):
    """Triangles come in the same order and turn the same way."""
    our_corners, their_corners = ours.vertices[ours.indices], theirs.vertices[theirs.indices]
    size = np.abs(their_corners[:, :3]).max()
    assert our_corners[:, :3] == pytest.approx(their_corners[:, :3], abs=1e-4 * size)
    assert our_corners[:, 3:] == pytest.approx(their_corners[:, 3:], abs=1e-3)


def locate_hat(mesh, bones):
    matrix, bone = mesh.points["hat"]
    return matrix if bone == 255 else bones[bone] @ matrix


TURNED = placed((1, 2, 3), (1, 2, 3, 4))
GROWN = placed((0.5, 0, -1), (0, 1, 0, 2), 2.5)


@pytest.mark.parametrize("up", ["Y", "Z"])
@pytest.mark.parametrize(
    "matrices", [{}, {"body": TURNED}, {"body": GROWN, "hat": TURNED}], ids=["plain", "turned", "grown"]
)
def test_a_still_model_and_its_point(mod, up, matrices):
    arm.write_collada(mod.model, units_per_metre=2, unit=0.0254, up=up, is_skinned=False, **matrices)
    ours, theirs = mod.convert()
    assert_same_surface(ours, theirs)
    # Where Pyrogenesis turns a point by a quarter, it is out by a thousandth.
    assert locate_hat(ours, []) == pytest.approx(locate_hat(theirs, []), abs=1e-2)


@pytest.mark.parametrize("up", ["Y", "Z"])
@pytest.mark.parametrize(
    "options",
    [
        pytest.param({}, id="plain"),
        pytest.param({"bent": 0.7}, id="saved in a pose"),
        pytest.param({"start": 0.5}, id="late first key"),
        pytest.param({"rig": TURNED, "shape": TURNED, "bent": 0.3}, id="turned"),
        pytest.param({"rig": GROWN, "shape": GROWN}, id="grown"),
        pytest.param({"body": TURNED}, id="body moved"),
        pytest.param({"hat": TURNED}, id="point turned"),
    ],
)
def test_a_skinned_model_and_its_animation(mod, up, options):
    arm.write_collada(mod.model, units_per_metre=2, unit=0.0254, up=up, **options)
    ours, theirs = mod.convert(is_animated=True)
    assert_same_surface(ours, theirs)

    # Each bone is compared, since a mod's mesh may be moved by the game's animations, and the other way round.
    frames = arm.read_peer_frames(mod.ask_peer("psa"))
    clip = mod.read_cached("*.kanim")
    assert arm.Reader(clip).take("fII")[2] == len(frames)
    for bone in (1, 2):
        assert ours.bones[bone][1] == pytest.approx(theirs.bones[bone][1], abs=1e-3)
    for number, their_bones in enumerate(frames):
        our_bones = arm.pose(clip, number / len(frames))
        assert np.array(our_bones[1:]) == pytest.approx(np.array(their_bones[1:]), abs=1e-3)
        assert ours.skin(our_bones)[ours.indices] == pytest.approx(theirs.skin(their_bones)[theirs.indices], abs=1e-3)
        assert locate_hat(ours, our_bones) == pytest.approx(locate_hat(theirs, their_bones), abs=1e-3)


@pytest.mark.parametrize("name", ["duck_triangulate.dae", "sphere_triangulate.dae", "cube_with_2UVs.DAE"])
def test_files_from_modelling_programs(mod, name):
    if not TEST_MODELS.exists():
        pytest.skip("assimp-testmodels is not installed")
    mod.model.write_bytes((TEST_MODELS / name).read_bytes())
    assert_same_surface(*mod.convert())
