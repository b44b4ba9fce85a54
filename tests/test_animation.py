"""Skeletons, props, cross-fades, events, instancing and levels of detail, as they are drawn."""

import math

import numpy as np
import pytest

from models import Gltf, turn
from stage import OVERHEAD, seen_at, where
from support import changed_share, replace, write

CAMERA = (32, 50, 32, 0, 90)


@pytest.fixture
def arm(stage):
    """A red upper arm and a green forearm of 8 metres each, along the north, with a blue cube in hand."""
    model = Gltf()
    hand = model.add("nodes", {"name": "hand", "translation": [0, 0, 8]})
    forearm = model.box((-1, 0, 0), (1, 1, 8), (0, 1, 0))
    elbow = model.add("nodes", {"name": "elbow", "translation": [0, 0, 8], "mesh": forearm, "children": [hand]})
    shoulder = model.add(
        "nodes", {"name": "shoulder", "mesh": model.box((-1, 0, 0), (1, 1, 8), (1, 0, 0)), "children": [elbow]}
    )
    model.animate("idle", 1, {shoulder: [turn(0)] * 2, elbow: [turn(0)] * 2})
    model.animate("bent", 1, {shoulder: [turn(90)] * 2, elbow: [turn(0)] * 2})
    model.animate("curl", 1, {shoulder: [turn(0), turn(90)], elbow: [turn(0), turn(90)]})
    stage.programs.kiln("import", stage.game, model.save(stage.game.parent / "arm.gltf", shoulder))
    actor = stage.game / "art/actors/arm.xml"
    replace(actor, "<props>", '<props><prop attachpoint="hand" actor="blue_cube.xml"/>')
    return actor


def find_hand(picture):
    """Metres from the shoulder, to the west and to the north."""
    rows, columns = np.nonzero(where(picture, "blue"))
    metres = 2 * 47 * math.tan(math.pi / 8) / len(picture)
    return np.array([len(picture) / 2 - 0.5 - columns.mean(), len(picture) / 2 - 0.5 - rows.mean()]) * metres


def play(stage, animation):
    return stage.entity("arm", script=f'kiln.play_animation(self.entity, "{animation}")')


def test_a_bone_follows_its_parent_and_a_prop_its_bone(stage, arm):
    replace(arm, 'name="curl"', 'name="curl" loop="false"')
    frames = stage.film(play(stage, "curl"), ticks=24, camera=CAMERA, effects="-cross-fades")
    for tick, degrees in {0: 0, 11: 45, 24: 90}.items():
        upper, fore = (
            np.array([math.sin(math.radians(angle)), math.cos(math.radians(angle))]) for angle in (degrees, 2 * degrees)
        )
        assert find_hand(frames[tick]) == pytest.approx(8 * upper + 8 * fore, abs=1)
        for colour, (west, north) in {"red": 4 * upper, "green": 8 * upper + 2 * fore}.items():
            assert seen_at(where(frames[tick], colour), CAMERA, (32 - west, 1, 32 + north))


def test_a_cross_fade_turns_the_limb_and_keeps_its_length(stage, arm):
    faded = [find_hand(frame) for frame in stage.film(play(stage, "bent"), ticks=6, camera=CAMERA)]
    cut = [find_hand(frame) for frame in stage.film(play(stage, "bent"), ticks=6, camera=CAMERA, effects="-cross-fades")]
    assert cut[3] == pytest.approx([16, 0], abs=0.7)
    assert faded[3] == pytest.approx([16 / math.sqrt(2)] * 2, abs=0.7)
    assert faded[6] == pytest.approx([16, 0], abs=0.7)


def test_an_event_is_heard_once_in_each_play(stage, arm):
    replace(arm, 'curl.kanim"/>', 'curl.kanim"><event name="thud" at="0.5"/></animation>')
    write(
        stage.game / "gui/scripts/ear.lua", "return { animation_event = function(_, entity, name) print(entity, name) end }"
    )
    stage.film(play(stage, "curl"), ticks=62, camera=CAMERA, size="16x16")
    assert stage.printed == ["1\tthud"] * 3


def test_draw_calls_do_not_grow_with_a_crowd_that_is_out_of_step(stage, arm):
    def count(n_arms):
        one = stage.entity("arm", script='kiln.play_animation(self.entity, "curl")')
        crowd = [one.replace('uid="', f'uid="{n + 1}0').replace('x="32"', f'x="{20 + n % 25}"') for n in range(n_arms)]
        return stage.film(*crowd, ticks=4, camera=OVERHEAD, effects="-detail-levels")[-1], stage.counts[-1]

    (_, few), (picture, many) = count(2), count(200)
    assert many["calls"] == few["calls"]
    assert many["instances"] == 100 * few["instances"]
    assert len(set(np.nonzero(where(picture, "blue"))[0])) > 50


def test_a_far_mesh_has_fewer_triangles_and_the_same_look(stage):
    angles = np.linspace(0, math.pi, 49)
    point = [
        [(math.sin(a) * math.cos(2 * b), 1 + math.cos(a), math.sin(a) * math.sin(2 * b)) for b in angles] for a in angles
    ]
    corners = [
        (i + di, j + dj) for i in range(48) for j in range(48) for di, dj in ((0, 0), (0, 1), (1, 1), (0, 0), (1, 1), (1, 0))
    ]
    positions = np.array([point[i][j] for i, j in corners]).round(5)
    model = Gltf()
    mesh = model.mesh({}, POSITION=positions * 3, NORMAL=positions - (0, 1, 0))
    stage.programs.kiln(
        "import", stage.game, model.save(stage.game.parent / "ball.gltf", model.add("nodes", {"mesh": mesh}))
    )

    def draw(*entities, effects=None):
        return stage.film(*entities, ticks=0, effects=effects)[0], stage.counts[0]["triangles"]

    ball = stage.entity("ball")
    simple, n_simple = draw(ball)
    whole, n_whole = draw(ball, effects="-detail-levels")
    assert n_simple - draw()[1] < (n_whole - draw(effects="-detail-levels")[1]) / 4
    assert changed_share(simple, whole) < 0.002
